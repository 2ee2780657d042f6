//! From CUDA source to a loaded kernel: the disk caches first, and NVRTC where they have nothing.

mod cache;
mod launch;
pub(crate) mod nvrtc;
mod precompile;
#[cfg(unix)]
pub(crate) mod signals;
mod source;
mod user;
mod walk;

use std::{
    hash::Hash,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

pub use launch::{Extent, Launch};
pub use precompile::Precompiler;
pub use source::Source;
pub use user::{
    Argument, Declared, DynamicKernel, Global, In, InOut, Kernel, MacroValue, Module, Occupancy,
    Out, Parameter, Parameters, Program, Struct,
};
pub use walk::{Walk, Words};

use crate::{
    Result,
    driver::{Context, Function, RawModule},
    toolkit::NVRTC,
};

/// One instance of a kernel, as a key that is cheap to build and to hash.
pub trait KernelSpec: Hash + Eq + Send + 'static {
    /// Its source. A stream asks once per instance.
    fn source(&self) -> Source;
}

/// Machine code for one architecture.
struct Binary {
    cubin: Vec<u8>,
    /// For a user's program, the names in it.
    notes: String,
}

impl Binary {
    fn of_ours(source: &Source, capability: (u32, u32)) -> Result<Self> {
        Ok(Self { cubin: nvrtc::compile(source, capability)?.cubin()?, notes: String::new() })
    }
}

/// Where this process's kernels came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct KernelStats {
    /// Modules that NVRTC compiled.
    pub compiled: usize,
    /// Modules found in the bundle's disk cache, or the user's.
    pub cached: usize,
}

static COMPILED: AtomicUsize = AtomicUsize::new(0);
static CACHED: AtomicUsize = AtomicUsize::new(0);

/// Counts the kernels that this process has loaded so far.
pub fn kernel_stats() -> KernelStats {
    KernelStats { compiled: COMPILED.load(Relaxed), cached: CACHED.load(Relaxed) }
}

/// `context` must be current.
pub(crate) fn load(context: &Context, source: &Source) -> Result<Function> {
    let capability = context.gpu.capability;
    let digest = source.digest(capability, NVRTC.toolkit_major()?);
    let module = context.modules.get_or_load(digest, || {
        let binary = match cached(&digest) {
            Some(binary) => binary,
            None => {
                let binary = Binary::of_ours(source, capability)?;
                COMPILED.fetch_add(1, Relaxed);
                cache::write(&digest, &binary);
                binary
            }
        };
        // SAFETY: the cubin comes whole from NVRTC, or from a file whose checksum holds.
        unsafe { RawModule::load(&binary.cubin) }
    })?;
    module.function(source.entry)
}

fn cached(digest: &[u8; 32]) -> Option<Binary> {
    cache::read(digest).inspect(|_| _ = CACHED.fetch_add(1, Relaxed))
}
