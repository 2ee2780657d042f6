// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** A GPU, or the host's processors. Its streams and arrays outlive the handle. */
public final class Device extends Handle {
    static {
        Library.bind(Device.class, "Device");
    }

    Device(long id) {
        super(id);
    }

    /** Opens "host", "cuda" or "cuda:N". */
    public static native Device create(String name);

    /**
     * The first GPU, or the host if there is none, unless the variable CUPOLA_DEVICE names a
     * device. A GPU that is present and unusable is an error.
     */
    public static native Device best();

    /** The host's processors. Operations on it finish before they return. */
    public static native Device host();

    /** The GPU with this number among the visible ones. */
    public static native Device cuda(long ordinal);

    /** A new stream. */
    public native Stream stream();

    /**
     * A new stream on which operations overlap unless one writes an array that the other uses.
     * The results are those of running them in order.
     */
    public native Stream concurrentStream();

    /** The GPU's product name, or "CPU". */
    public native String name();

    /** Whether this is the host. */
    public native boolean isHost();

    /** The N of "cuda:N", or -1 for the host. */
    public native long ordinal();

    /** Why {@code best} gave the host, if it did so for want of a GPU. */
    public native String fallbackReason();

    /** The compute capability. */
    public native Capability capability();

    /** The free and the total memory. */
    public native MemoryInfo memory();

    /** The memory that Cupola holds here. */
    public native PoolStats poolStats();

    /**
     * Gives memory that is kept for reuse back to the driver. Synchronises the device's
     * streams.
     */
    public native void trim();
}
