// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * Unified memory, which the CPU and one GPU work on in place, and which may be larger than the
 * GPU's. It is slow to allocate and to release, so keep it.
 */
public final class Managed extends Handle {
    static {
        Library.bind(Managed.class, "Managed");
    }

    Managed(long id) {
        super(id);
    }

    /** Zeros, whose pages start on the host. */
    public static native Managed zeros(Device device, long[] shape, DType dtype);

    /** The memory as an array, for any operation. */
    public native Array array();

    /** Queues a move of pages, which is much faster than having them move on first touch. */
    public native void prefetch(Stream stream, PrefetchOptions options);

    /** Queues a move of pages, which is much faster than having them move on first touch. */
    public void prefetch(Stream stream) {
        prefetch(stream, (PrefetchOptions) null);
    }
}
