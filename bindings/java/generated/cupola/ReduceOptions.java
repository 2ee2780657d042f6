// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** The axes to fold. */
public final class ReduceOptions extends Options {
    /** The defaults. */
    public ReduceOptions() {
        super(2);
    }

    /** By default all of them. */
    public ReduceOptions axes(long... axes) {
        values[0] = axes == null ? null : axes.clone();
        return this;
    }

    /** Leaves the folded axes in the result, with length 1. */
    public ReduceOptions keepDims(boolean keepDims) {
        values[1] = keepDims;
        return this;
    }
}
