// Generated from crates/capi/src/api by `cargo xtask bindings`.

package cupola;

/** What went wrong. Later releases may add more. */
public enum ErrorKind {
    /** Shapes, axes or layouts do not fit the operation. */
    SHAPE,
    /** An index lies outside its axis. */
    OUT_OF_BOUNDS,
    /** A size overflows, or passes a documented limit. */
    TOO_LARGE,
    /** A missing argument, a wrong element type, an output that overlaps an input, or the like. */
    INVALID_ARGUMENT,
    /** An array belongs to another device than the stream. */
    WRONG_DEVICE,
    /** The device, or the host, has too little free memory. */
    OUT_OF_MEMORY,
    /** The machine has no NVIDIA driver, or not the GPU that was asked for. */
    NO_DEVICE,
    /** The driver, a toolkit library or one of its symbols is missing or unusable. */
    LOAD,
    /** NVRTC refused a kernel. */
    COMPILE,
    /** The driver or a vendor library returned a failure. */
    VENDOR,
    /** An earlier fault ended all work on this GPU. Only a new process recovers. */
    CONTEXT_LOST,
    /** The process was forked after CUDA started. */
    FORKED,
    /** This device cannot do what was asked. */
    UNSUPPORTED,
    /** A file could not be read or written. */
    IO,
    /** A file's contents are damaged, or are not what was asked for. */
    FORMAT,
    /** Something else is using an array, and waiting could deadlock. Later it may work. */
    BUSY,
    /** A matrix has a pivot of 0. */
    SINGULAR,
    /** A matrix is not positive definite. */
    NOT_POSITIVE_DEFINITE,
    /** An input holds a NaN or an infinity. */
    NOT_FINITE,
    /** An iteration did not reach its tolerance. */
    NOT_CONVERGED,
    /** A fault in Cupola itself. */
    INTERNAL,
}
