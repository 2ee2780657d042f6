// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** Whether a triangular matrix has the diagonal that is stored, or ones. */
public enum Diagonal {
    STORED,
    UNIT,
}
