import static cupola.ErrorKind.INVALID_ARGUMENT;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import cupola.Array;
import cupola.Blas;
import cupola.Complex;
import cupola.DType;
import java.math.BigInteger;
import org.junit.Test;

/** What a parameter of type Object takes. */
public final class ValuesTest extends Fixture {
    private Array of(Object value, DType dtype) {
        return Array.full(stream, dims(1), value, dtype);
    }

    @Test
    public void anyBoxedNumberTakesTheTypeThatIsNeeded() {
        for (Object value : new Object[] {(byte) -3, (short) -3, -3, -3L, -3f, -3.0}) {
            holds(of(value, DType.F32), -3);
        }
        assertArrayEquals(new byte[] {1}, of(true, DType.BOOL).toByteArray(stream));
        assertArrayEquals(new short[] {0x3c00}, of(1, DType.F16).toShortArray(stream));
    }

    @Test
    public void noBitIsLost() {
        long odd = Long.MIN_VALUE + 1;
        assertEquals(odd, of(odd, DType.I64).toLongArray(stream)[0]);
        assertEquals(odd, of(BigInteger.valueOf(odd), DType.I64).toLongArray(stream)[0]);
        BigInteger largest = new BigInteger("ffffffffffffffff", 16);
        assertEquals(-1, of(largest, DType.U64).toLongArray(stream)[0]);
        assertEquals(Math.PI, of(Math.PI, DType.F64).toDoubleArray(stream)[0], 0);
        Array z = of(new Complex(0.1, -0.2), DType.COMPLEX_F64);
        assertArrayEquals(new double[] {0.1, -0.2}, z.toDoubleArray(stream), 0);
    }

    @Test
    public void factorsMayBeComplexOrOnTheDevice() {
        Array z = matrix(1, 2, 3, 4).asComplex();
        Blas.scal(stream, new Complex(0, 1), z);
        assertArrayEquals(new float[] {-2, 1, -4, 3}, z.toFloatArray(stream), 0);
        Array x = vector(1, 2);
        Blas.scal(stream, Blas.nrm2(stream, vector(3, 4)), x);
        holds(x, 5, 10);
    }

    @Test
    public void whatDoesNotFitIsRefused() {
        refused(INVALID_ARGUMENT, "u8 can hold, and got 256", () -> of(256, DType.U8));
        refused(INVALID_ARGUMENT, "u64 can hold, and got -1", () -> of(-1L, DType.U64));
        refused(INVALID_ARGUMENT, "i32 can hold, and got 1.5", () -> of(1.5, DType.I32));
        refused(INVALID_ARGUMENT, "f32 can hold", () -> of(new Complex(1, 1), DType.F32));
        refused(INVALID_ARGUMENT, "got 3 bytes", () -> of(new byte[3], DType.F32));
        for (Object odd : new Object[] {"1", new float[1], stream, BigInteger.ONE.shiftLeft(64)}) {
            refused(INVALID_ARGUMENT, "`value` must be a number", () -> of(odd, DType.U64));
        }
    }
}
