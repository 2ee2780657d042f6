// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/**
 * A point in a stream. Arrays need no events to be safe across streams: these are for timing,
 * and for orders that no array expresses.
 */
public final class Event extends Handle {
    static {
        Library.bind(Event.class, "Event");
    }

    Event(long id) {
        super(id);
    }

    /** Whether the work before this event has finished. Never blocks. */
    public native boolean isDone();

    /** Blocks until the work before this event has finished. */
    public native void synchronize();

    /** The seconds from {@code start} to this event on their device. Waits for both. */
    public native double durationSince(Event start);
}
