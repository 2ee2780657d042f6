//! Launching a user's kernel, whatever its parameters.

use std::{fmt, mem};

use cudarc::driver::sys::{CUdevice_attribute, CUfunction_attribute};
use parking_lot::Mutex;
use smallvec::SmallVec;

use super::{
    Module,
    arguments::{Bound, Values},
};
use crate::{
    Launch, Result, Stream,
    driver::Function,
    error::bail,
    storage::RawArray,
    stream::{Operation, Reads, Submission, Writes, submit},
};

#[derive(Clone)]
pub(super) struct UntypedKernel {
    pub function: Function,
    /// Keeps the function loaded.
    pub module: Module,
    pub max_block: usize,
    pub max_shared_bytes: usize,
    name: String,
}

impl UntypedKernel {
    /// The module's context must be current.
    pub(super) fn new(module: &Module, name: &str, function: Function) -> Result<Self> {
        use CUfunction_attribute::{
            CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK as MAX_BLOCK,
            CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES as STATIC_SHARED_BYTES,
        };
        let per_block = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
        let max_shared_bytes = gpu_attribute(module, per_block)?
            .saturating_sub(function.attribute(STATIC_SHARED_BYTES)?);
        // It is only a limit: a launch takes no more than it asks for.
        function.allow_shared_bytes(max_shared_bytes)?;
        let (module, max_block) = (module.clone(), function.attribute(MAX_BLOCK)?);
        Ok(Self { function, module, max_block, max_shared_bytes, name: name.into() })
    }

    #[inline]
    pub(super) fn check_block(&self, threads: usize, shared_bytes: usize) -> Result<()> {
        let Self { max_block, max_shared_bytes, .. } = self;
        if threads == 0 || threads > *max_block {
            bail!(
                InvalidArgument,
                "{self:?} takes blocks of 1 to {max_block} threads, not {threads}"
            );
        }
        if shared_bytes > *max_shared_bytes {
            bail!(
                TooLarge,
                "{self:?} can have {max_shared_bytes} bytes of dynamic shared memory, not {shared_bytes}"
            );
        }
        Ok(())
    }

    /// # Safety
    /// The arguments must fit the kernel's parameters, and it must keep to them.
    #[inline]
    pub(super) unsafe fn launch(
        &self,
        stream: &Stream,
        launch: Launch,
        Bound { values, reads, writes }: &mut Bound<'_>,
    ) -> Result<()> {
        if stream.device() != self.module.device() {
            bail!(WrongDevice, "{self:?} cannot run on a stream of {}", stream.device());
        }
        self.check_block(launch.block_len(), launch.shared_bytes)?;
        // A recording would find a wrong size only at its end, and lose all its other work.
        launch.checked()?;
        let (function, variables) = (self.function, &self.module.0.variables);
        // Moving the values into an operation would take as long as all the rest.
        if variables.is_none() && stream.enqueues_at_once() {
            stream.check_devices(reads, writes)?;
            // SAFETY: as in `Call::cuda`.
            return stream.submit_cuda(reads, writes, |cuda, _| unsafe {
                values.with_pointers(|pointers| cuda.launch_with(function, launch, pointers))
            });
        }
        let call = Call { function, launch, values: mem::take(values) };
        match variables {
            None => submit(stream, call, reads, writes),
            Some(variables) => self.submit_with(variables, stream, call, reads, writes),
        }
    }

    #[inline(never)]
    fn submit_with(
        &self,
        variables: &Mutex<RawArray>,
        stream: &Stream,
        call: Call,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
    ) -> Result<()> {
        let mut variables = variables.lock();
        let mut reads: SmallVec<[_; 17]> = reads.iter().copied().collect();
        let mut writes: SmallVec<[_; 17]> = writes.iter_mut().map(|array| &mut **array).collect();
        if self.module.0.symbols.mutable.is_empty() {
            reads.push(variables.as_array());
        } else {
            writes.push(variables.as_array_mut());
        }
        submit(stream, call, &reads, &mut writes)
    }
}

pub(super) fn gpu_attribute(module: &Module, attribute: CUdevice_attribute) -> Result<usize> {
    crate::driver::gpu_attribute(module.context()?.gpu, attribute)
}

/// One launch. Its values hold the addresses of the arrays that it is submitted with.
struct Call {
    function: Function,
    launch: Launch,
    values: Values,
}

impl Operation for Call {
    #[inline]
    fn cuda(&self, cuda: &mut Submission<'_>, _: &Reads<'_>, _: &mut Writes<'_>) -> Result<()> {
        // SAFETY: the function is of this device, and its module is owned by the context or by one
        // of the arrays. The rest is the promise of `launch`'s caller.
        unsafe {
            self.values
                .with_pointers(|pointers| cuda.launch_with(self.function, self.launch, pointers))
        }
    }

    fn has_side_effects(&self) -> bool {
        true
    }
}

impl fmt::Debug for UntypedKernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kernel({} on {})", self.name, self.module.device())
    }
}
