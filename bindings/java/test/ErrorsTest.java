import static cupola.ErrorKind.INVALID_ARGUMENT;
import static cupola.ErrorKind.NOT_POSITIVE_DEFINITE;
import static cupola.ErrorKind.NO_DEVICE;
import static cupola.ErrorKind.OUT_OF_BOUNDS;
import static cupola.ErrorKind.OUT_OF_MEMORY;
import static cupola.ErrorKind.SHAPE;
import static cupola.ErrorKind.SINGULAR;
import static cupola.ErrorKind.TOO_LARGE;
import static cupola.ErrorKind.UNSUPPORTED;

import cupola.Array;
import cupola.Blas;
import cupola.Cupola;
import cupola.DType;
import cupola.Device;
import cupola.Fft;
import cupola.Kernel;
import cupola.Memory;
import cupola.Program;
import cupola.Solver;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.junit.Test;

/** Mistakes are exceptions, with a kind and the library's message. */
public final class ErrorsTest extends Fixture {
    private final Array a = matrix(1, 2, 3, 4);

    @Test
    public void nulls() {
        refused(INVALID_ARGUMENT, "matmul: `stream` is null", () -> Blas.matmul(null, a, a));
        refused(INVALID_ARGUMENT, "`b` is null", () -> Blas.matmul(stream, a, null));
        refused(INVALID_ARGUMENT, "`out` is null", () -> Blas.matmulInto(stream, a, a, null));
        refused(INVALID_ARGUMENT, "`shape` is null", () -> zeros((long[]) null));
        refused(INVALID_ARGUMENT, "`dtype` is null", () -> Array.eye(stream, 1, null));
        refused(INVALID_ARGUMENT, "`name` is null", () -> Device.create(null));
        refused(INVALID_ARGUMENT, "`path` is null", () -> a.saveNpy(stream, null));
        refused(INVALID_ARGUMENT, "`value` is null", () -> a.fill(stream, null));
        refused(INVALID_ARGUMENT, "`memory` is null", () -> a.read(stream, null));
        refused(INVALID_ARGUMENT, "null", () -> Cupola.concatenate(stream, new Array[1], 0));
        refused(INVALID_ARGUMENT, "`array` is null", () -> vector((float[]) null));
        refused(INVALID_ARGUMENT, "`buffer` is null", () -> Memory.of((ByteBuffer) null));
        refused(INVALID_ARGUMENT, "`buffer` is null", () -> Memory.of((FloatBuffer) null));
    }

    @Test
    public void sizes() {
        refused(INVALID_ARGUMENT, "`shape` cannot be -1", () -> zeros(2, -1));
        refused(INVALID_ARGUMENT, "`n` cannot be -2", () -> Array.eye(stream, -2, DType.F32));
        Fft.FftOptions negative = new Fft.FftOptions().n(-3);
        refused(INVALID_ARGUMENT, "`n` cannot be -3", () -> Fft.rfft(stream, a, negative));
        refused(TOO_LARGE, "overflows", () -> zeros(1L << 62, 8));
        refused(OUT_OF_MEMORY, "out of memory", () -> zeros(1L << 50));
        refused(SHAPE, "[2, 2] × [1, 4]", () -> Blas.matmul(stream, a, a.reshape(1, 4)));
        refused(OUT_OF_BOUNDS, "index 2 is outside axis 0", () -> a.at(0, 2));
    }

    @Test
    public void types() {
        Array doubles = Array.eye(stream, 2, DType.F64);
        refused(INVALID_ARGUMENT, "does not hold f32", () -> Blas.matmul(stream, a, doubles));
        refused(INVALID_ARGUMENT, "f64", () -> a.expr().add(doubles));
        refused(INVALID_ARGUMENT, "i32", () -> Solver.inv(stream, Array.eye(stream, 2, DType.I32)));
        refused(INVALID_ARGUMENT, "is no parameter", () -> Program.create("").kernel("k", "int*"));
    }

    @Test
    public void outputsThatOverlapOrAreReadOnly() {
        Array b = zeros(2, 2);
        refused(INVALID_ARGUMENT, "`out` overlaps `a`", () -> Blas.matmulInto(stream, a, b, a));
        refused(INVALID_ARGUMENT, "overlaps", () -> a.copyFrom(stream, a.transpose()));
        refused(INVALID_ARGUMENT, "overlaps", () -> a.expr().neg().evalInto(stream, a));
        refused(INVALID_ARGUMENT, "read-only", () -> a.broadcastTo(3, 2, 2).fill(stream, 0));
        holds(a, 1, 2, 3, 4);
        a.at(0, 0).copyFrom(stream, a.at(0, 1));
        holds(a, 3, 4, 3, 4);
    }

    @Test
    public void mathematics() {
        refused(SINGULAR, "singular", () -> Solver.inv(stream, zeros(2, 2)));
        refused(NOT_POSITIVE_DEFINITE, "minor 2", () -> Solver.cholesky(stream, a));
    }

    @Test
    public void devices() {
        refused(NO_DEVICE, "Device.cuda", () -> Device.cuda(999));
        refused(UNSUPPORTED, "needs a GPU", () -> Kernel.compile(Device.host(), "", "k", "f32"));
    }
}
