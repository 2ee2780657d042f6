// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * A sequence of operations on one device. On a GPU they return once they are queued, unless
 * they say that they synchronise. Any array may be used on any stream of its device, from any
 * thread. Releasing a stream waits for the work that is left.
 */
public final class Stream extends Handle {
    static {
        Library.bind(Stream.class, "Stream");
    }

    Stream(long id) {
        super(id);
    }

    /** Begins a recording. This stream stays as it is. */
    public native Recording record();

    /** The device that it runs on. */
    public native Device device();

    /** Blocks until all work queued so far has finished, and reports any fault in it. */
    public native void synchronize();

    /** An event that is done when all work queued so far is. */
    public native Event event();

    /** Makes later work on this stream wait for {@code event}, which may be of another device. */
    public native void wait(Event event);
}
