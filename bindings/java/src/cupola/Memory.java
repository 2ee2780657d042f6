package cupola;

import java.nio.ByteBuffer;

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

    private static Memory ofArray(Object array, int length, long elementSize) {
        return new Memory(array, 0, length * elementSize, false, true);
    }

    /** All of an array. */
    public static Memory of(byte[] array) {
        return ofArray(array, array.length, Byte.BYTES);
    }

    /** All of an array. */
    public static Memory of(short[] array) {
        return ofArray(array, array.length, Short.BYTES);
    }

    /** All of an array. */
    public static Memory of(int[] array) {
        return ofArray(array, array.length, Integer.BYTES);
    }

    /** All of an array. */
    public static Memory of(long[] array) {
        return ofArray(array, array.length, Long.BYTES);
    }

    /** All of an array. */
    public static Memory of(float[] array) {
        return ofArray(array, array.length, Float.BYTES);
    }

    /** All of an array. */
    public static Memory of(double[] array) {
        return ofArray(array, array.length, Double.BYTES);
    }

    /** A buffer from its position to its limit. Those stay as they are. */
    public static Memory of(ByteBuffer buffer) {
        ByteBuffer own = buffer.slice();
        if (own.isDirect()) {
            return new Memory(own, 0, own.capacity(), true, !own.isReadOnly());
        } else if (own.hasArray()) {
            return new Memory(own.array(), own.arrayOffset(), own.capacity(), false, true);
        }
        byte[] copy = new byte[own.capacity()];
        own.get(copy);
        return new Memory(copy, 0, copy.length, false, false);
    }
}
