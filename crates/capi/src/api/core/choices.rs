//! The enums that several libraries share.

use crate::api::prelude::mirror;

mirror! { cupola_core:
    /// An element type. A bool is one byte, and a complex number two floats.
    enum DType {
        Bool, U8, I8, U16, I16, U32, I32, U64, I64, F16, Bf16, F32, F64,
        ComplexF32 = Complex32, ComplexF64 = Complex64,
    }
    /// The half of a square matrix, diagonal included, that a routine reads or writes.
    enum Triangle { Lower, Upper }
    /// Whether a triangular matrix has the diagonal that is stored, or ones.
    enum Diagonal { Stored, Unit }
}

/// What went wrong. Later releases may add more.
#[derive(Clone, Copy, PartialEq)]
pub enum ErrorKind {
    /// Shapes, axes or layouts do not fit the operation.
    Shape,
    /// An index lies outside its axis.
    OutOfBounds,
    /// A size overflows, or passes a documented limit.
    TooLarge,
    /// A missing argument, a wrong element type, an output that overlaps an input, or the like.
    InvalidArgument,
    /// An array belongs to another device than the stream.
    WrongDevice,
    /// The device, or the host, has too little free memory.
    OutOfMemory,
    /// The machine has no NVIDIA driver, or not the GPU that was asked for.
    NoDevice,
    /// The driver, a toolkit library or one of its symbols is missing or unusable.
    Load,
    /// NVRTC refused a kernel.
    Compile,
    /// The driver or a vendor library returned a failure.
    Vendor,
    /// An earlier fault ended all work on this GPU. Only a new process recovers.
    ContextLost,
    /// The process was forked after CUDA started.
    Forked,
    /// This device cannot do what was asked.
    Unsupported,
    /// A file could not be read or written.
    Io,
    /// A file's contents are damaged, or are not what was asked for.
    Format,
    /// Something else is using an array, and waiting could deadlock. Later it may work.
    Busy,
    /// A matrix has a pivot of 0.
    Singular,
    /// A matrix is not positive definite.
    NotPositiveDefinite,
    /// An input holds a NaN or an infinity.
    NotFinite,
    /// An iteration did not reach its tolerance.
    NotConverged,
    /// A fault in Cupola itself.
    Internal,
}

impl From<cupola_core::ErrorKind> for ErrorKind {
    fn from(kind: cupola_core::ErrorKind) -> Self {
        macro_rules! same {
            ($($name:ident)+) => {
                match kind {
                    $(cupola_core::ErrorKind::$name => Self::$name,)+
                    _ => Self::Internal,
                }
            };
        }
        same! {
            Shape OutOfBounds TooLarge InvalidArgument WrongDevice OutOfMemory NoDevice Load Compile
            Vendor ContextLost Forked Unsupported Io Format Busy Singular NotPositiveDefinite
            NotFinite NotConverged
        }
    }
}
