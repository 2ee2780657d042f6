//! Versions and binary requirements of CUDA toolkits and Linux systems.
//!
//! Nothing here loads or runs anything: it reads files, and compares what they need with what
//! others provide.

#![forbid(unsafe_code)]

mod cuda;
mod elf;
#[cfg(feature = "matrix")]
pub mod matrix;
mod version;

pub use cuda::CudaSeries;
pub use elf::{ElfFile, VersionNeed};
pub use version::{SymbolVersion, Version};
