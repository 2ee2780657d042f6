// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** The function of an expression that has this name. */
public enum Binary {
    ADD,
    SUB,
    MUL,
    DIV,
    FLOOR_DIV,
    REM,
    POW,
    BITAND,
    BITOR,
    BITXOR,
    SHL,
    SHR,
    EQ,
    NE,
    LT,
    LE,
    GT,
    GE,
    MINIMUM,
    MAXIMUM,
}
