// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** The half of a square matrix, diagonal included, that a routine reads or writes. */
public enum Triangle {
    LOWER,
    UPPER,
}
