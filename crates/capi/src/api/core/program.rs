//! CUDA source, and the modules that it compiles to.

use std::path::Path;

use cupola_core::extend::DynamicKernel;

use super::{Device, Kernel};
use crate::api::prelude::*;

/// CUDA source, with its macros, headers and options. Each of those gives a new program.
pub struct Program(cupola_core::Program);

/// Kernels that were loaded together, and the variables that they share.
pub struct KernelModule(pub(super) cupola_core::Module);

impl Program {
    /// A program in C++17. It may include the toolkit's headers, where those are installed.
    pub fn new(source: &str) -> Result<Self> {
        Ok(Self(source.into()))
    }

    /// With what errors and profilers call the source, in place of `kernel.cu`.
    pub fn file_name(&self, name: &str) -> Result<Self> {
        Ok(Self(self.0.clone().file_name(name)))
    }

    /// With a macro that stands for one line of code.
    pub fn define(&self, name: &str, code: &str) -> Result<Self> {
        Ok(Self(self.0.clone().define(name, code)))
    }

    /// With `text` for each `#include` that spells out `name`.
    pub fn header(&self, name: &str, text: &str) -> Result<Self> {
        Ok(Self(self.0.clone().header(name, text)))
    }

    /// With a folder that `#include` looks in, before the toolkit's.
    pub fn include_folder(&self, folder: &Path) -> Result<Self> {
        Ok(Self(self.0.clone().include_folder(folder)))
    }

    /// With one of NVRTC's options, such as `--use_fast_math`.
    pub fn option(&self, option: &str) -> Result<Self> {
        Ok(Self(self.0.clone().option(option)))
    }

    /// With a kernel declared by its C++ name, which the compiler holds to `signature`.
    pub fn kernel(&self, name: &str, signature: &str) -> Result<Self> {
        DynamicKernel::declare(self.0.clone(), name, signature).map(Self)
    }

    /// Compiles the program, or finds it in the kernel cache, and loads it.
    pub fn compile(&self, device: &Device) -> Result<KernelModule> {
        self.0.compile(&device.0).map(KernelModule)
    }
}

impl KernelModule {
    /// Has the driver compile PTX.
    pub fn from_ptx(device: &Device, ptx: &str) -> Result<Self> {
        cupola_core::Module::from_ptx(&device.0, ptx).map(Self)
    }

    /// Loads a cubin, a fatbin or PTX, which must be as NVIDIA's tools made it.
    pub unsafe fn from_image(device: &Device, image: &[u8]) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { cupola_core::Module::from_images(&device.0, &[image]) }.map(Self)
    }

    /// The kernel called `name`. A program's has the signature that it was declared with. Of an
    /// image's, only the number and sizes of the parameters are checked.
    pub fn kernel(&self, name: &str, signature: &str) -> Result<Kernel> {
        DynamicKernel::new(&self.0, name, signature).map(Kernel)
    }

    /// Overwrites the `__device__` or `__constant__` variable `name` with the elements of `source`.
    pub fn write_global(&self, stream: &Stream, name: &str, source: &Array) -> Result<()> {
        for_type!(Element, source.dtype(), T => {
            self.0.global::<T>(name)?.copy_from(stream, source.get()?)
        })
    }

    /// A copy of the `__device__` or `__constant__` variable `name`, as a row of `dtype`.
    pub fn read_global(&self, stream: &Stream, name: &str, dtype: DType) -> Result<Array> {
        for_type!(Element, dtype, T => {
            let global = self.0.global::<T>(name)?;
            Ok(global.copy_into(stream, cupola_core::Uninit::new(stream, [global.len()])?)?.into())
        })
    }
}
