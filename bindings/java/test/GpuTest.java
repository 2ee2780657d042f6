import static cupola.ErrorKind.COMPILE;
import static cupola.ErrorKind.INVALID_ARGUMENT;
import static cupola.ErrorKind.WRONG_DEVICE;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import cupola.Array;
import cupola.Blas;
import cupola.Complex;
import cupola.Cupola;
import cupola.DType;
import cupola.Device;
import cupola.Kernel;
import cupola.LaunchOptions;
import cupola.Managed;
import cupola.Memory;
import cupola.KernelModule;
import cupola.Pinned;
import cupola.PrefetchOptions;
import cupola.Program;
import cupola.Rand;
import cupola.RecordedGraph;
import cupola.Recording;
import cupola.Scope;
import cupola.Stream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.Test;

/** What has no counterpart on the host. AllTests leaves it out unless CUPOLA_DEVICE names a GPU. */
public final class GpuTest extends Fixture {
    private static final long[] ONE = {1};
    private static final String AFFINE = "f32, In<f32>, Out<f32>, u32";
    private static final String SOURCE =
        "__global__ void affine(float scale, const float* x, float* y, unsigned n) {\n"
            + "    if (threadIdx.x < n) y[threadIdx.x] = scale * x[threadIdx.x] + 1;\n"
            + "}";

    private Kernel compile(String source, String signature) {
        return Kernel.compile(device, source, "k", signature);
    }

    @Test
    public void theManualIsRight() {
        Manual.device = device;
        Manual.stream = stream;
        Manual.onGpu();
    }

    @Test
    public void theGpuDescribesItself() {
        assertFalse(device.isHost());
        assertTrue(device.ordinal() >= 0 && device.ordinal() < Cupola.gpuCount());
        assertTrue(device.capability().major >= 3);
        mentions(Cupola.doctor().text, device.name());
    }

    @Test
    public void arraysMoveBetweenDevicesOnlyWhenAsked() {
        Array onHost = Array.of(Device.host().stream(), new float[] {3, 4});
        refused(WRONG_DEVICE, "host", () -> Blas.nrm2(stream, onHost));
        holds(Blas.nrm2(stream, onHost.toDevice(stream)), 5);
    }

    @Test
    public void everyLaunchIsHeldToTheSignature() {
        Kernel affine = Kernel.compile(device, SOURCE, "affine", AFFINE);
        Array x = vector(1, 2);
        Array y = zeros(2);
        affine.launch(stream, ONE, dims(32), 2, x, y, 2);
        holds(y, 3, 5);

        Array closed = zeros(2);
        closed.close();
        rejects(affine, "got 3 argument", 5, x, y);
        rejects(affine, "argument 1 must be", x, x, y, 2);
        rejects(affine, "argument 2 must be", 5, 1.0, y, 2);
        rejects(affine, "argument 2 must be", 5, Array.of(stream, new double[2]), y, 2);
        rejects(affine, "argument 4 must be", 5, x, y, -1);
        rejects(affine, "argument 4 must be", 5, x, y, 2.5);
        rejects(affine, "must be a number", 5, new float[2], y, 2);
        rejects(affine, "is null", 5, null, y, 2);
        rejects(affine, "is closed", 5, closed, y, 2);
        rejects(affine, "overlaps", 5, y, y, 2);
        rejects(affine, "read-only", 5, x, zeros(1).broadcastTo(2), 2);
        refused(INVALID_ARGUMENT, "one to three", () -> affine.launch(stream, dims(), ONE));
        holds(y, 3, 5);
    }

    private void rejects(Kernel kernel, String words, Object... arguments) {
        refused(INVALID_ARGUMENT, words, () -> kernel.launch(stream, ONE, dims(32), arguments));
    }

    @Test
    public void theCompilerHoldsTheCodeToTheSignature() {
        String wrong = "f64, In<f32>, Out<f32>, u32";
        refused(COMPILE, "affine", () -> Kernel.compile(device, SOURCE, "affine", wrong));
        refused(COMPILE, "nowhere", () -> compile("__global__ void k(int) { nowhere(); }", "i32"));
    }

    @Test
    public void numbersOfEveryWidthAndStructsArrive() {
        Kernel kernel = compile(
            "struct Pair { int count; float weight; };\n"
                + "__global__ void k(bool a, signed char b, unsigned long long c, double d,\n"
                + "                  float2 e, Pair f, double* out) {\n"
                + "    out[0] = a; out[1] = b; out[2] = c >> 60; out[3] = d;\n"
                + "    out[4] = e.y; out[5] = f.count; out[6] = f.weight;\n"
                + "}",
            "bool, i8, u64, f64, Complex32, Struct<8>, Out<f64>");
        ByteBuffer pair = ByteBuffer.allocate(8).order(ByteOrder.nativeOrder());
        pair.putInt(-7).putFloat(-1.5f);
        Array out = Array.zeros(stream, dims(7), DType.F64);
        BigInteger top = BigInteger.ONE.shiftLeft(63);
        kernel.launch(stream, ONE, ONE, true, -3, top, 0.25, new Complex(1, 2), pair.array(), out);
        holds(out, 1, -3, 8, 0.25, 2, -7, -1.5);
        rejects(kernel, "argument 6 must be", true, -3, top, 0.25, 1, new byte[4], out);
    }

    @Test
    public void gridsAndSharedMemory() {
        Kernel kernel = compile(
            "__global__ void k(unsigned* out) {\n"
                + "    asm(\"mov.u32 %0, %%dynamic_smem_size;\" : \"=r\"(out[0]));\n"
                + "    out[1] = gridDim.y; out[2] = blockDim.z;\n"
                + "}",
            "Out<u32>");
        Array out = Array.zeros(stream, dims(3), DType.U32);
        LaunchOptions shared = new LaunchOptions().sharedBytes(1024);
        kernel.launch(stream, dims(1, 2), dims(1, 1, 3), new Object[] {out}, shared);
        holds(out, 1024, 2, 3);
        assertEquals(1024, kernel.maxBlock());
        assertEquals(64, kernel.occupancy(64L).block);
        assertTrue(kernel.occupancy().residentBlocks > 0);
    }

    @Test
    public void aProgramHasHeadersMacrosAndVariables() throws IOException {
        Path headers = folder.newFolder("größe").toPath();
        Files.write(headers.resolve("disk.h"), Arrays.asList("#define HUNDRED 100"));
        KernelModule module = Program.create(
                "#include \"disk.h\"\n#include \"text.h\"\n"
                    + "__constant__ float weights[2];\n__device__ float total;\n"
                    + "__global__ void k(float x) {\n"
                    + "    total = x + weights[0] * TEN + weights[1] * HUNDRED + THOUSAND;\n"
                    + "}")
            .includeFolder(headers)
            .header("text.h", "#define TEN 10\n")
            .define("THOUSAND", "1000")
            .kernel("k", "f32")
            .compile(device);
        module.writeGlobal(stream, "weights", vector(2, 3));
        module.kernel("k", "f32").launch(stream, ONE, ONE, 4);
        holds(module.readGlobal(stream, "total", DType.F32), 1324);
    }

    @Test
    public void ptxLoadsAsTextAndAsAnImage() {
        String ptx = ".version 7.0\n.target sm_52\n.address_size 64\n"
            + ".visible .entry seven(.param .u64 out) {\n"
            + "    .reg .u64 %address;\n    .reg .u32 %value;\n"
            + "    ld.param.u64 %address, [out];\n    mov.u32 %value, 7;\n"
            + "    st.u32 [%address], %value;\n    ret;\n}\n";
        Memory image = Memory.of(ptx.getBytes(StandardCharsets.US_ASCII));
        for (KernelModule module :
            Arrays.asList(
                KernelModule.fromPtx(device, ptx), KernelModule.fromImage(device, image))) {
            Array out = Array.of(stream, new int[1]);
            module.kernel("seven", "Out<i32>").launch(stream, ONE, ONE, out);
            holds(out, 7);
        }
    }

    @Test
    public void aRecordedLaunchOutlivesItsKernel() {
        Array x = vector(1);
        RecordedGraph graph = Scope.keep(() -> {
            Kernel kernel = compile("__global__ void k(float* x) { *x *= 3; }", "InOut<f32>");
            Recording recording = stream.record();
            kernel.launch(recording.stream(), ONE, ONE, x);
            return recording.finish();
        });
        graph.replay(stream);
        graph.replay(stream);
        holds(x, 9);
    }

    @Test
    public void curandGivesTheSameWordsAsOnTheHost() {
        Stream host = Device.host().stream();
        int[] words = words(stream, 42);
        assertArrayEquals(words(host, 42), words);
        assertFalse(Arrays.equals(words, words(stream, 43)));
    }

    private static int[] words(Stream on, long seed) {
        return Rand.Curand.create(on, Rand.Engine.XORWOW, seed).words(on, 8).toIntArray(on);
    }

    @Test
    public void sobolHalvesTheInterval() {
        Rand.Sobol sobol = Rand.Sobol.create(stream, 1);
        sobol.seek(stream, 1);
        holds(sobol.uniform(stream, 0, 1, 3, 1), 0.5, 0.75, 0.25);
    }

    @Test
    public void aKernelWorksOnManagedMemoryFedFromPinned() {
        Pinned pinned = Pinned.zeros(device, dims(2), DType.F32);
        pinned.write(Memory.of(new float[] {1, 2}));
        Array x = zeros(2);
        x.copyFromPinned(stream, pinned);
        Managed managed = Managed.zeros(device, dims(2), DType.F32);
        managed.prefetch(stream);
        Kernel affine = Kernel.compile(device, SOURCE, "affine", AFFINE);
        affine.launch(stream, ONE, dims(32), 2, x, managed.array(), 2);
        managed.prefetch(stream, new PrefetchOptions().start(0).stop(2).toHost(true));
        managed.array().copyToPinned(stream, pinned);
        float[] back = new float[2];
        pinned.read(Memory.of(back));
        assertArrayEquals(new float[] {3, 5}, back, 0);
    }
}
