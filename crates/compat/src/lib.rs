//! Versions and binary requirements of CUDA toolkits and Linux systems.
//!
//! Nothing here loads or runs anything: it reads files, and compares what they need with what
//! others provide.

#![forbid(unsafe_code)]

mod cuda;
mod elf;
mod version;

pub use cuda::CudaSeries;
pub use elf::{ElfFile, VersionNeed};
pub use version::{SymbolVersion, Version};
