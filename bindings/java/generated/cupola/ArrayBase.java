// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** Elements on one device, or a view of them. The memory lives as long as any of its views. */
public abstract class ArrayBase extends Handle {
    static {
        Library.bind(ArrayBase.class, "Array");
    }

    ArrayBase(long id) {
        super(id);
    }

    /** The element type. */
    public native DType dtype();

    /** The length of each axis. */
    public native long[] shape();

    /** The distance between neighbours along each axis, in elements. */
    public native long[] strides();

    /** The number of elements. */
    public native long size();

    /** Whether the elements lie in row-major order, with no gaps. */
    public native boolean isContiguous();

    /**
     * False for broadcasts and windows, the indices of a sparse matrix, and imports that are
     * read-only or may overlap themselves.
     */
    public native boolean isWritable();

    /** Where the elements are. */
    public native Device device();

    /** False if the two share no element. */
    public native boolean mayOverlap(Array other);

    /** A contiguous copy. */
    public native Array copy(Stream stream);

    /**
     * A contiguous copy on the stream's device, from whichever device the array is on. To or
     * from the host it synchronises.
     */
    public native Array toDevice(Stream stream);

    /** Overwrites the elements with those of {@code source}, which is broadcast to this shape. */
    public native void copyFrom(Stream stream, Array source);

    /**
     * Sets every element to a number.
     *
     * <p>{@code value} is a value: see {@link Values}.
     */
    public native void fill(Stream stream, Object value);

    /**
     * Overwrites the elements from ordinary memory of the same size, in row-major order. The
     * memory has been read when this returns. Above 256 KiB it synchronises.
     */
    public native void write(Stream stream, Memory memory);

    /**
     * Copies the elements to ordinary memory of the same size, in row-major order.
     * Synchronises.
     */
    public native void read(Stream stream, Memory memory);

    /**
     * Writes a {@code .npy} file. One that exists is replaced only once the new one is whole.
     * Synchronises.
     */
    public native void saveNpy(Stream stream, java.nio.file.Path path);

    /**
     * The positions {@code indices} of {@code axis}. Negative ones count from the end.
     * Synchronises.
     */
    public native Array take(Stream stream, Array indices, long axis);

    /** A copy in rising order along an axis. It is stable, and NaNs come last. */
    public native Array sort(Stream stream, SortOptions options);

    /** A copy in rising order along an axis. It is stable, and NaNs come last. */
    public Array sort(Stream stream) {
        return sort(stream, (SortOptions) null);
    }

    /** {@code sort} into {@code out}. */
    public native void sortInto(Stream stream, Array out, SortOptions options);

    /** {@code sort} into {@code out}. */
    public void sortInto(Stream stream, Array out) {
        sortInto(stream, out, (SortOptions) null);
    }

    /** The positions along an axis that {@code sort} takes its elements from. */
    public native Array argsort(Stream stream, SortOptions options);

    /** The positions along an axis that {@code sort} takes its elements from. */
    public Array argsort(Stream stream) {
        return argsort(stream, (SortOptions) null);
    }

    /** {@code argsort} into {@code out}. */
    public native void argsortInto(Stream stream, Array out, SortOptions options);

    /** {@code argsort} into {@code out}. */
    public void argsortInto(Stream stream, Array out) {
        argsortInto(stream, out, (SortOptions) null);
    }

    /**
     * One function of this array and {@code other}, with no expression to build.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Array binary(Stream stream, Binary function, Object other);

    /**
     * {@code binary} into {@code out}.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native void binaryInto(Stream stream, Binary function, Object other, Array out);

    /**
     * {@code binary}, with {@code other} on the left.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native Array binaryReflected(Stream stream, Binary function, Object other);

    /**
     * {@code binaryReflected} into {@code out}.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native void binaryReflectedInto(Stream stream, Binary function, Object other, Array out);

    /**
     * Replaces the elements with their {@code binary}.
     *
     * <p>{@code other} is a value: see {@link Values}.
     */
    public native void binaryInPlace(Stream stream, Binary function, Object other);

    /** An array of zeros. */
    public static native Array zeros(Stream stream, long[] shape, DType dtype);

    /**
     * An array with a number everywhere.
     *
     * <p>{@code value} is a value: see {@link Values}.
     */
    public static native Array full(Stream stream, long[] shape, Object value, DType dtype);

    /** The {@code n} by {@code n} identity matrix. */
    public static native Array eye(Stream stream, long n, DType dtype);

    /**
     * {@code start}, {@code start + step} and so on, stopping before {@code stop}.
     *
     * <p>{@code start} is a value: see {@link Values}. {@code stop} is a value: see {@link
     * Values}. {@code step} is a value: see {@link Values}.
     */
    public static native Array arange(
        Stream stream, Object start, Object stop, Object step, DType dtype);

    /** A copy of ordinary memory that holds the elements in row-major order. */
    public static native Array fromMemory(Stream stream, Memory memory, long[] shape, DType dtype);

    /** Reads a {@code .npy} file, of whatever element type it has. */
    public static native Array loadNpy(Stream stream, java.nio.file.Path path);

    /** The array as the start of an expression. */
    public native Expr expr();

    /**
     * Replaces the elements with {@code expr}, in which the expression {@code current} stands
     * for them.
     */
    public native void update(Stream stream, Expr expr);

    /** Queues a copy from pinned memory of the same shape and type. */
    public native void copyFromPinned(Stream stream, Pinned source);

    /** Queues a copy to pinned memory of the same shape and type. */
    public native void copyToPinned(Stream stream, Pinned target);

    /**
     * A view of every {@code step}th position of {@code axis} from {@code start} to before
     * {@code stop}, by Python's rules for slices: either may be left out, or count from the
     * end.
     *
     * <p>{@code start} may be null. {@code stop} may be null.
     */
    public native Array slice(long axis, Long start, Long stop, long step);

    /**
     * A view of every {@code step}th position of {@code axis} from {@code start} to before
     * {@code stop}, by Python's rules for slices: either may be left out, or count from the
     * end.
     */
    public Array slice(long axis, long start, long stop, long step) {
        return slice(axis, (Long) start, (Long) stop, step);
    }

    /** A view of one position of {@code axis}, without that axis. */
    public native Array at(long axis, long index);

    /** A view with a new axis of length 1, which becomes {@code axis} of the result. */
    public native Array expandDims(long axis);

    /** A view with the axes in reverse order: the transpose of a matrix. */
    public native Array transpose();

    /** A view whose axis {@code i} is axis {@code order[i]}. */
    public native Array permute(long... order);

    /** A view with two axes exchanged. */
    public native Array swapAxes(long a, long b);

    /**
     * A view of the same elements under another shape, of which one length may be -1. It never
     * copies: where no strides can do that, it is an error.
     */
    public native Array reshape(long... shape);

    /** A read-only view that repeats the array to {@code shape}, by NumPy's rules. */
    public native Array broadcastTo(long... shape);

    /**
     * A read-only view of the runs of {@code length} along {@code axis} that start every {@code
     * step} positions. That axis counts the runs, and a new last axis goes through each.
     */
    public native Array windows(long axis, long length, long step);

    /** A view in which the last axis, of length 2, has become each number's two parts. */
    public native Array asComplex();

    /** A view with one more axis at the end, which holds each complex number's two parts. */
    public native Array asReal();
}
