import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import cupola.Array;
import cupola.Cupola;
import cupola.DType;
import cupola.Expr;
import cupola.Memory;
import cupola.ReduceOptions;
import java.util.Arrays;
import org.junit.Test;

/** Arrays, views, expressions and options. */
public final class ArraysTest extends Fixture {
    @Test
    public void anArrayDescribesItself() {
        Array view = zeros(2, 3).transpose();
        assertArrayEquals(dims(3, 2), view.shape());
        assertArrayEquals(dims(1, 3), view.strides());
        assertEquals(6, view.size());
        assertFalse(view.isContiguous());
        assertTrue(view.isWritable());
        String place = device.isHost() ? "host" : "cuda:" + device.ordinal();
        assertEquals("Array<F32>([3, 2] on " + place + ")", view.toString());
    }

    @Test
    public void everyElementTypeCrossesBothWays() {
        int[] sizes = {1, 1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8, 8, 16};
        for (DType dtype : DType.values()) {
            Array array = Array.zeros(stream, dims(1), dtype);
            assertEquals(dtype, array.dtype());
            array.read(stream, Memory.of(new byte[sizes[dtype.ordinal()]]));
        }
    }

    @Test
    public void viewsShareElements() {
        Array x = Array.arange(stream, 0, 6, 1, DType.F32);
        holds(x.slice(0, null, null, -2), 5, 3, 1);
        holds(x.slice(0, 1L, -3L, 1), 1, 2);
        x.reshape(2, -1).at(1, -1).fill(stream, 9);
        holds(x, 0, 1, 9, 3, 4, 9);
    }

    @Test
    public void manyArraysAreOneArgument() {
        // More than the local references that JNI grants.
        Array[] parts = new Array[100];
        Arrays.fill(parts, vector(1, 2));
        holds(Cupola.concatenate(stream, parts, 0).expr().sum(stream), 300);
    }

    @Test
    public void expressions() {
        Array x = matrix(1, -2, 3, -4);
        holds(x.expr().mul(vector(10, 100)).add(x.expr().abs()).eval(stream), 11, -198, 33, -396);
        holds(x.expr().gt(0).select(x, 0.5).eval(stream), 1, 0.5, 3, 0.5);
        x.update(stream, Expr.current(DType.F32).square());
        holds(x, 1, 4, 9, 16);
    }

    @Test
    public void optionsKeepACopyAndNullIsTheDefault() {
        Expr x = matrix(1, 2, 3, 4).expr();
        long[] axes = {0};
        ReduceOptions options = new ReduceOptions().axes(axes).keepDims(true);
        axes[0] = 1;
        Array sums = x.sum(stream, options);
        assertArrayEquals(dims(1, 2), sums.shape());
        holds(sums, 4, 6);
        holds(x.sum(stream, options.axes((long[]) null)), 10);
        holds(x.sum(stream, null), 10);
    }
}
