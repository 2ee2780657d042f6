package cupola;

import java.util.Arrays;

/** Elements on one device, or a view of them. The memory lives until its last view is closed. */
public final class Array extends ArrayBase {
    /** The longest array that every JVM can make. */
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 8;

    Array(long id) {
        super(id);
    }

    /** A copy of the elements, as F32, in row-major order. With no shape it is a vector. */
    public static Array of(Stream stream, float[] elements, long... shape) {
        return copyOf(stream, Memory.of(elements), elements.length, shape, DType.F32);
    }

    /** A copy of the elements, as F64, in row-major order. With no shape it is a vector. */
    public static Array of(Stream stream, double[] elements, long... shape) {
        return copyOf(stream, Memory.of(elements), elements.length, shape, DType.F64);
    }

    /** A copy of the elements, as I32, in row-major order. With no shape it is a vector. */
    public static Array of(Stream stream, int[] elements, long... shape) {
        return copyOf(stream, Memory.of(elements), elements.length, shape, DType.I32);
    }

    /** A copy of the elements, as I64, in row-major order. With no shape it is a vector. */
    public static Array of(Stream stream, long[] elements, long... shape) {
        return copyOf(stream, Memory.of(elements), elements.length, shape, DType.I64);
    }

    /** A copy of the elements, as I16, in row-major order. With no shape it is a vector. */
    public static Array of(Stream stream, short[] elements, long... shape) {
        return copyOf(stream, Memory.of(elements), elements.length, shape, DType.I16);
    }

    /** A copy of the elements, as I8, in row-major order. With no shape it is a vector. */
    public static Array of(Stream stream, byte[] elements, long... shape) {
        return copyOf(stream, Memory.of(elements), elements.length, shape, DType.I8);
    }

    /** The elements of F32, or pairs of them for COMPLEX_F32, in row-major order. Synchronises. */
    public float[] toFloatArray(Stream stream) {
        float[] elements = new float[length("float", DType.F32, DType.COMPLEX_F32)];
        read(stream, Memory.of(elements));
        return elements;
    }

    /** The elements of F64, or pairs of them for COMPLEX_F64, in row-major order. Synchronises. */
    public double[] toDoubleArray(Stream stream) {
        double[] elements = new double[length("double", DType.F64, DType.COMPLEX_F64)];
        read(stream, Memory.of(elements));
        return elements;
    }

    /** The elements of I32 or U32, in row-major order. Synchronises. */
    public int[] toIntArray(Stream stream) {
        int[] elements = new int[length("int", DType.I32, DType.U32)];
        read(stream, Memory.of(elements));
        return elements;
    }

    /** The elements of I64 or U64, in row-major order. Synchronises. */
    public long[] toLongArray(Stream stream) {
        long[] elements = new long[length("long", DType.I64, DType.U64)];
        read(stream, Memory.of(elements));
        return elements;
    }

    /** The elements of I16 or U16, or the bits of F16 or BF16, in row-major order. Synchronises. */
    public short[] toShortArray(Stream stream) {
        short[] elements = new short[length("short", DType.I16, DType.U16, DType.F16, DType.BF16)];
        read(stream, Memory.of(elements));
        return elements;
    }

    /** The elements of I8, U8 or BOOL, in row-major order. Synchronises. */
    public byte[] toByteArray(Stream stream) {
        byte[] elements = new byte[length("byte", DType.I8, DType.U8, DType.BOOL)];
        read(stream, Memory.of(elements));
        return elements;
    }

    /** Describes the array, and does not touch its elements. */
    @Override
    public String toString() {
        try (Device device = device()) {
            String place = device.isHost() ? "host" : "cuda:" + device.ordinal();
            return "Array<" + dtype() + ">(" + Arrays.toString(shape()) + " on " + place + ")";
        } catch (CupolaException closed) {
            return "Array(closed)";
        }
    }

    private static Array copyOf(Stream stream, Memory memory, int size, long[] shape, DType dtype) {
        boolean isVector = shape != null && shape.length == 0;
        return fromMemory(stream, memory, isVector ? new long[] {size} : shape, dtype);
    }

    /** How many of a primitive type its elements make, if they are of one of the types that fit. */
    private int length(String primitive, DType... fitting) {
        DType dtype = dtype();
        if (!Arrays.asList(fitting).contains(dtype)) {
            String message = this + " does not hold " + primitive + "s; cast its expr() first";
            throw new CupolaException(ErrorKind.INVALID_ARGUMENT, message);
        }
        long length = size() * (dtype == DType.COMPLEX_F32 || dtype == DType.COMPLEX_F64 ? 2 : 1);
        if (length > MAX_LENGTH) {
            String message = this + " is too long for one Java array; read it in slices";
            throw new CupolaException(ErrorKind.TOO_LARGE, message);
        }
        return (int) length;
    }
}
