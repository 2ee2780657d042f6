// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** What a block has besides its threads. */
public final class LaunchOptions extends Options {
    /** The defaults. */
    public LaunchOptions() {
        super(1);
    }

    /** The dynamic shared memory of each block. */
    public LaunchOptions sharedBytes(long sharedBytes) {
        values[0] = sharedBytes;
        return this;
    }
}
