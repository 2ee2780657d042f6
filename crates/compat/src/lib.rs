//! Versions and binary requirements of CUDA toolkits and Linux systems.
//!
//! Nothing here loads or runs anything: it reads files, and compares what they need with what
//! others provide.

#![forbid(unsafe_code)]

mod abi;
mod cuda;
mod elf;
#[cfg(feature = "matrix")]
pub mod matrix;
mod policy;
mod version;

pub use abi::{
    Abi, AbiFamily, AbiLevels, AbiNeed, AbiSearch, MissingLibrary, ProvidedLibrary,
    system_library_folders,
};
pub use cuda::CudaSeries;
pub use elf::{ElfFile, VersionNeed};
pub use policy::Policy;
pub use version::{SymbolVersion, Version};
