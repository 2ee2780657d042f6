// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * Host memory that one GPU can copy to and from while the CPU goes on working. It is slow to
 * allocate and to release, so keep it.
 */
public final class Pinned extends Handle {
    static {
        Library.bind(Pinned.class, "Pinned");
    }

    Pinned(long id) {
        super(id);
    }

    /** Zeroed memory for copies to and from {@code device}. */
    public static native Pinned zeros(Device device, long[] shape, DType dtype);

    /** The element type. */
    public native DType dtype();

    /** The length of each axis. */
    public native long[] shape();

    /**
     * Waits for all copies of the memory, and overwrites it from ordinary memory of the same
     * size.
     */
    public native void write(Memory memory);

    /** Waits for all copies of the memory, and copies it to ordinary memory of the same size. */
    public native void read(Memory memory);
}
