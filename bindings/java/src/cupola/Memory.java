package cupola;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;

/**
 * Ordinary memory that elements are copied from or to, as bytes in the machine's order. A direct
 * buffer is the fastest, since anything else is copied once more on the way.
 */
public final class Memory {
    final Object owner;
    final long offset;
    final long size;
    final boolean direct;
    final boolean writable;

    private Memory(Object owner, long offset, long size, boolean direct, boolean writable) {
        this.owner = owner;
        this.offset = offset;
        this.size = size;
        this.direct = direct;
        this.writable = writable;
    }

    /** All of an array. */
    public static Memory of(byte[] array) {
        return ofArray(array, Byte.BYTES);
    }

    /** All of an array. */
    public static Memory of(short[] array) {
        return ofArray(array, Short.BYTES);
    }

    /** All of an array. */
    public static Memory of(int[] array) {
        return ofArray(array, Integer.BYTES);
    }

    /** All of an array. */
    public static Memory of(long[] array) {
        return ofArray(array, Long.BYTES);
    }

    /** All of an array. */
    public static Memory of(float[] array) {
        return ofArray(array, Float.BYTES);
    }

    /** All of an array. */
    public static Memory of(double[] array) {
        return ofArray(array, Double.BYTES);
    }

    /**
     * A buffer from its position to its limit. Those stay as they are. Its {@code order} is not
     * looked at, so set it to {@link ByteOrder#nativeOrder} before you put or get numbers. One that
     * is read-only and not direct is copied now.
     */
    public static Memory of(ByteBuffer buffer) {
        ByteBuffer own = given("buffer", buffer).slice();
        if (own.isDirect() || own.hasArray()) {
            return ofSlice(own, ByteOrder.nativeOrder(), Byte.BYTES);
        }
        byte[] copy = new byte[own.capacity()];
        own.get(copy);
        return new Memory(copy, 0, copy.length, false, false);
    }

    /** A direct or array-backed buffer in the machine's order, from its position to its limit. */
    public static Memory of(IntBuffer buffer) {
        return ofSlice(given("buffer", buffer).slice(), buffer.order(), Integer.BYTES);
    }

    /** A direct or array-backed buffer in the machine's order, from its position to its limit. */
    public static Memory of(LongBuffer buffer) {
        return ofSlice(given("buffer", buffer).slice(), buffer.order(), Long.BYTES);
    }

    /** A direct or array-backed buffer in the machine's order, from its position to its limit. */
    public static Memory of(FloatBuffer buffer) {
        return ofSlice(given("buffer", buffer).slice(), buffer.order(), Float.BYTES);
    }

    /** A direct or array-backed buffer in the machine's order, from its position to its limit. */
    public static Memory of(DoubleBuffer buffer) {
        return ofSlice(given("buffer", buffer).slice(), buffer.order(), Double.BYTES);
    }

    private static Memory ofArray(Object array, long elementSize) {
        int length = java.lang.reflect.Array.getLength(given("array", array));
        return new Memory(array, 0, length * elementSize, false, true);
    }

    private static Memory ofSlice(Buffer slice, ByteOrder order, long elementSize) {
        long size = slice.capacity() * elementSize;
        if (order != ByteOrder.nativeOrder()) {
            throw invalid("the buffer is " + order + "; give it ByteOrder.nativeOrder()");
        } else if (slice.isDirect()) {
            return new Memory(slice, 0, size, true, !slice.isReadOnly());
        } else if (slice.hasArray()) {
            return new Memory(slice.array(), slice.arrayOffset() * elementSize, size, false, true);
        }
        throw invalid("the buffer is not direct and hides its array; pass a ByteBuffer or a copy");
    }

    private static <T> T given(String name, T argument) {
        if (argument == null) {
            throw invalid("`" + name + "` is null");
        }
        return argument;
    }

    private static CupolaException invalid(String message) {
        return new CupolaException(ErrorKind.INVALID_ARGUMENT, message);
    }
}
