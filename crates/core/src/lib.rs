//! Devices, streams, arrays, fused expressions and kernels for NVIDIA GPUs.

mod error;

pub use error::{Error, ErrorKind, Result};
