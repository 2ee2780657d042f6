// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** How to sort. */
public final class SortOptions extends Options {
    /** The defaults. */
    public SortOptions() {
        super(1);
    }

    /** A negative one counts from the end. By default {@code -1}. */
    public SortOptions axis(long axis) {
        values[0] = axis;
        return this;
    }
}
