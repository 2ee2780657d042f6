// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** A device's memory, in bytes, counting all processes. */
public final class MemoryInfo {
    /** What is not in use. */
    public final long available;

    /** All that it has. */
    public final long total;

    MemoryInfo(long available, long total) {
        this.available = available;
        this.total = total;
    }
}
