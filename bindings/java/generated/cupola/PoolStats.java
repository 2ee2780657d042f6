// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** The memory that Cupola holds on a device, in bytes. */
public final class PoolStats {
    /** What arrays and workspaces take. */
    public final long inUse;

    /** The most that has been in use. */
    public final long peak;

    /** What is in use or kept for reuse. */
    public final long reserved;

    PoolStats(long inUse, long peak, long reserved) {
        this.inUse = inUse;
        this.peak = peak;
        this.reserved = reserved;
    }
}
