// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** The axis to work along. */
public final class AxisOptions extends Options {
    /** The defaults. */
    public AxisOptions() {
        super(1);
    }

    /** A negative one counts from the end. By default {@code -1}. */
    public AxisOptions axis(long axis) {
        values[0] = axis;
        return this;
    }
}
