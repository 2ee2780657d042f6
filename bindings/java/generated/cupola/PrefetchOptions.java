// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** The elements to move, counted in row-major order, and where to. */
public final class PrefetchOptions extends Options {
    /** The defaults. */
    public PrefetchOptions() {
        super(3);
    }

    /** The first. */
    public PrefetchOptions start(long start) {
        values[0] = start;
        return this;
    }

    /** The one after the last. By default, the end. */
    public PrefetchOptions stop(long stop) {
        values[1] = stop;
        return this;
    }

    /** Moves them to the CPU, and not to the GPU. */
    public PrefetchOptions toHost(boolean toHost) {
        values[2] = toHost;
        return this;
    }
}
