import cupola.Array;
import cupola.Blas;
import cupola.DType;
import cupola.Device;
import cupola.Fft;
import cupola.Kernel;
import cupola.Solver;
import cupola.Stream;
import java.util.Locale;

/** Multiplies, transforms, solves and launches a kernel, on a GPU if there is one. */
public final class Tour {
    private static final String SOURCE =
        "__global__ void affine(float scale, const float* x, float* y, unsigned n) {\n"
            + "    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;\n"
            + "    if (i < n) y[i] = scale * x[i] + 1;\n"
            + "}";

    private Tour() {}

    public static void main(String[] arguments) {
        try (Device device = Device.best();
            Stream stream = device.stream();
            Array a = Array.of(stream, new float[] {1, 2, 3, 4}, 2, 2);
            Array b = Array.of(stream, new float[] {5, 11});
            Array row = a.reshape(4);
            Array product = Blas.matmul(stream, a, a);
            Array spectrum = Fft.rfft(stream, row);
            Array solution = Solver.solve(stream, a, b)) {
            show(stream, "product", product);
            show(stream, "spectrum", spectrum);
            show(stream, "solution", solution);
            if (device.isHost()) {
                System.out.println("kernel: needs a GPU");
                return;
            }
            String signature = "f32, In<f32>, Out<f32>, u32";
            try (Kernel affine = Kernel.compile(device, SOURCE, "affine", signature);
                Array y = Array.zeros(stream, new long[] {4}, DType.F32)) {
                affine.launch(stream, new long[] {1}, new long[] {32}, 2.0, a, y, 4);
                show(stream, "kernel", y);
            }
        }
    }

    private static void show(Stream stream, String name, Array array) {
        float[] parts = array.toFloatArray(stream);
        StringBuilder line = new StringBuilder(name + ":");
        for (int i = 0; i < parts.length; i++) {
            boolean isImaginary = array.dtype() == DType.COMPLEX_F32 && i % 2 == 1;
            String format = isImaginary ? "%+di" : " %d";
            line.append(String.format(Locale.ROOT, format, Math.round(parts[i])));
        }
        System.out.println(line);
    }
}
