// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** A compute capability. */
public final class Capability {
    /** 9 for an H100, and 0 for the host. */
    public final long major;

    /** The number after the point. */
    public final long minor;

    Capability(long major, long minor) {
        this.major = major;
        this.minor = minor;
    }
}
