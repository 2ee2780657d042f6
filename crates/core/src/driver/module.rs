//! Compiled code, loaded into a context for as long as that lives.

use std::{ffi::CStr, sync::Arc};

use cudarc::driver::sys::{CUfunc_st, CUmod_st};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Handle, api, output};
use crate::Result;

/// A loaded kernel. It is valid as long as its device is open.
#[derive(Clone, Copy, Debug)]
pub struct Function(pub(crate) Handle<CUfunc_st>);

#[derive(Clone)]
struct Module {
    raw: Handle<CUmod_st>,
    /// The mangled name of a user's kernel.
    symbol: Option<Arc<CStr>>,
}

/// A context's modules, by the digest of what they were compiled from. Each has its own lock, so
/// that threads compile different kernels at once, and the same kernel only once.
#[derive(Default)]
pub(crate) struct Modules(Mutex<FxHashMap<[u8; 32], Entry>>);

type Entry = Arc<Mutex<Option<Module>>>;

impl Modules {
    /// The kernel `name`, or the one that `build` names, in the module that `build` compiles if it
    /// is not loaded yet. The context must be current.
    ///
    /// # Safety
    /// `build` must return a whole cubin, since the driver is not told its length.
    pub(crate) unsafe fn function(
        &self,
        digest: [u8; 32],
        name: &CStr,
        build: impl FnOnce() -> Result<(Vec<u8>, Option<Arc<CStr>>)>,
    ) -> Result<Function> {
        let entry = self.0.lock().entry(digest).or_default().clone();
        let module = match &mut *entry.lock() {
            Some(module) => module.clone(),
            empty => {
                let (cubin, symbol) = build()?;
                // SAFETY: the caller's promise. The driver copies what it needs.
                let raw =
                    unsafe { output(|raw| api::cuModuleLoadData(raw, cubin.as_ptr().cast())) }?;
                empty.insert(Module { raw: Handle(raw), symbol }).clone()
            }
        };
        let symbol = module.symbol.as_deref().unwrap_or(name);
        // SAFETY: the module is loaded, and the name is a C string.
        unsafe {
            output(|function| api::cuModuleGetFunction(function, module.raw.0, symbol.as_ptr()))
        }
        .map(|function| Function(Handle(function)))
    }

    /// For the context's destructor.
    pub(super) fn unload(&self) {
        for module in self.0.lock().drain().filter_map(|(_, entry)| entry.lock().take()) {
            // SAFETY: we own the module, and nothing is running.
            _ = unsafe { api::cuModuleUnload(module.raw.0) };
        }
    }
}
