// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** An element type. A bool is one byte, and a complex number two floats. */
public enum DType {
    BOOL,
    U8,
    I8,
    U16,
    I16,
    U32,
    I32,
    U64,
    I64,
    F16,
    BF16,
    F32,
    F64,
    COMPLEX_F32,
    COMPLEX_F64,
}
