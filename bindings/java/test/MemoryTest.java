import static cupola.ErrorKind.INVALID_ARGUMENT;
import static cupola.ErrorKind.SHAPE;
import static cupola.ErrorKind.TOO_LARGE;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import cupola.Array;
import cupola.Blas;
import cupola.DType;
import cupola.Managed;
import cupola.Memory;
import cupola.Pinned;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

/** Copies between Java's memory and arrays. */
public final class MemoryTest extends Fixture {
    private static ByteBuffer direct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    private static List<ByteBuffer> buffers() {
        ByteBuffer withOffset = ByteBuffer.wrap(new byte[21], 5, 16).slice();
        return Arrays.asList(direct(16), ByteBuffer.allocate(16), withOffset);
    }

    @Test
    public void primitiveArrays() {
        byte[] bytes = {Byte.MIN_VALUE, 1, 2};
        assertArrayEquals(bytes, Array.of(stream, bytes).toByteArray(stream));
        short[] shorts = {Short.MIN_VALUE, 1, 2};
        assertArrayEquals(shorts, Array.of(stream, shorts).toShortArray(stream));
        int[] ints = {Integer.MIN_VALUE, 1, 2};
        assertArrayEquals(ints, Array.of(stream, ints).toIntArray(stream));
        long[] longs = {Long.MIN_VALUE, 1, 2};
        assertArrayEquals(longs, Array.of(stream, longs).toLongArray(stream));
        double[] doubles = {Double.MIN_VALUE, Double.NaN, 2};
        assertArrayEquals(doubles, Array.of(stream, doubles).toDoubleArray(stream), 0);
        float[] transposed = matrix(1, 2, 3, 4).transpose().toFloatArray(stream);
        assertArrayEquals(new float[] {1, 3, 2, 4}, transposed, 0);
    }

    @Test
    public void nothingIsCopiedToo() {
        assertEquals(0, vector().toFloatArray(stream).length);
        assertEquals(0, Array.fromMemory(stream, Memory.of(direct(0)), dims(0), DType.F32).size());
    }

    @Test
    public void aBufferIsItsBytesFromPositionToLimit() {
        for (ByteBuffer buffer : buffers()) {
            // Floats at an odd address.
            buffer.order(ByteOrder.nativeOrder()).put(2, (byte) 7).put(11, (byte) 8);
            buffer.position(3).limit(11);
            vector(1.5f, -2).read(stream, Memory.of(buffer));
            assertEquals(3, buffer.position());
            assertEquals(-2, buffer.getFloat(7), 0);
            for (ByteBuffer source : Arrays.asList(buffer, buffer.asReadOnlyBuffer())) {
                holds(Array.fromMemory(stream, Memory.of(source), dims(2), DType.F32), 1.5, -2);
                assertEquals(8, source.remaining());
            }
            buffer.clear();
            assertArrayEquals(new byte[] {7, 8}, new byte[] {buffer.get(2), buffer.get(11)});
        }
    }

    @Test
    public void aReadOnlyBufferIsNotWritten() {
        for (ByteBuffer buffer : buffers()) {
            Memory memory = Memory.of(buffer.asReadOnlyBuffer());
            refused(INVALID_ARGUMENT, "read-only", () -> vector(1, 2, 3, 4).read(stream, memory));
            assertEquals(ByteBuffer.allocate(16), buffer);
        }
    }

    @Test
    public void buffersOfNumbers() {
        for (FloatBuffer all : Arrays.asList(FloatBuffer.allocate(4), direct(16).asFloatBuffer())) {
            all.position(1).limit(3);
            vector(5, 6).read(stream, Memory.of(all));
            all.clear();
            assertEquals(FloatBuffer.wrap(new float[] {0, 5, 6, 0}), all);
        }
        Memory ints = Memory.of(IntBuffer.wrap(new int[] {1, 2, 3}, 1, 2));
        holds(Array.fromMemory(stream, ints, dims(2), DType.I32), 2, 3);
        Memory longs = Memory.of(LongBuffer.wrap(new long[] {1, 2, 3}, 1, 2));
        holds(Array.fromMemory(stream, longs, dims(2), DType.I64), 2, 3);
        Memory doubles = Memory.of(DoubleBuffer.wrap(new double[] {1, 2, 3}, 1, 2));
        holds(Array.fromMemory(stream, doubles, dims(2), DType.F64), 2, 3);
    }

    @Test
    public void buffersOfNumbersThatCannotBeCopiedAreRefused() {
        FloatBuffer swapped = ByteBuffer.allocateDirect(8).asFloatBuffer();
        refused(INVALID_ARGUMENT, "nativeOrder", () -> Memory.of(swapped));
        FloatBuffer hidden = FloatBuffer.allocate(2).asReadOnlyBuffer();
        refused(INVALID_ARGUMENT, "hides its array", () -> Memory.of(hidden));
    }

    @Test
    public void sizesAndTypesMustAgree() {
        float[] three = {7, 8, 9};
        refused(SHAPE, "the memory 12", () -> vector(1, 2).read(stream, Memory.of(three)));
        assertArrayEquals(new float[] {7, 8, 9}, three, 0);
        refused(SHAPE, "the memory 12", () -> zeros(4).write(stream, Memory.of(three)));
        refused(SHAPE, "the memory 12", () -> Array.of(stream, three, 2, 2));
        refused(INVALID_ARGUMENT, "does not hold ints", () -> zeros(2).toIntArray(stream));
        Array huge = zeros(1).broadcastTo(1L << 31);
        refused(TOO_LARGE, "read it in slices", () -> huge.toFloatArray(stream));
    }

    @Test
    public void pinnedAndManagedMemory() {
        Pinned pinned = Pinned.zeros(device, dims(2), DType.F32);
        pinned.write(Memory.of(new float[] {1, 2}));
        Array array = Managed.zeros(device, dims(2), DType.F32).array();
        array.copyFromPinned(stream, pinned);
        Blas.scal(stream, 3, array);
        array.copyToPinned(stream, pinned);
        float[] back = new float[2];
        pinned.read(Memory.of(back));
        assertArrayEquals(new float[] {3, 6}, back, 0);
    }
}
