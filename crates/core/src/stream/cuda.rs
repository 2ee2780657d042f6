//! A stream's CUDA side: ordering a submission, and what an operation may do during one.

use std::{
    any::{Any, TypeId},
    collections::hash_map::Entry,
    ffi::c_void,
    fmt,
    mem::ManuallyDrop,
    ptr,
    sync::Arc,
};

use cudarc::driver::sys::CUstream;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Operation, Reads, Writes};
use crate::{
    Array, ArrayRef, DType, Launch, Result,
    array::Assign,
    driver::{Context, Function, Queue, api},
    element::Untyped,
    kernel::{self, KernelSpec},
    storage::{Access, RawArray},
};

type Resources = FxHashMap<TypeId, Box<dyn Any + Send>>;

/// A CUDA stream, and the handles, workspaces and plans that belong to it.
pub(super) struct Lane {
    pub(super) queue: Arc<Queue>,
    /// Held for a whole submission, so that the steps of two operations never interleave.
    resources: ManuallyDrop<Mutex<Resources>>,
}

impl Lane {
    pub(super) fn new(context: &Arc<Context>) -> Result<Self> {
        Ok(Self { queue: Queue::new(context)?, resources: ManuallyDrop::default() })
    }

    #[inline]
    pub(super) fn submit<R>(
        &self,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
        enqueue: impl FnOnce(&mut Submission<'_>, &mut Writes<'_>) -> Result<R>,
    ) -> Result<R> {
        /// Notes the uses however `enqueue` ends, since part of its work may be on the queue.
        struct InFlight<'a, 'w> {
            queue: &'a Arc<Queue>,
            reads: &'a [&'a ArrayRef<Untyped>],
            writes: &'a mut [&'w mut ArrayRef<Untyped>],
        }
        impl Drop for InFlight<'_, '_> {
            #[inline]
            fn drop(&mut self) {
                self.reads.iter().for_each(|a| a.raw.storage.note_use(self.queue, Access::Read));
                self.writes.iter().for_each(|a| a.raw.storage.note_use(self.queue, Access::Write));
            }
        }

        let queue = &self.queue;
        queue.context.enter(|| {
            let mut resources = self.resources.lock();
            reads.iter().try_for_each(|a| a.raw.storage.order_before(queue, Access::Read))?;
            writes.iter().try_for_each(|a| a.raw.storage.order_before(queue, Access::Write))?;
            let in_flight = InFlight { queue, reads, writes };
            enqueue(&mut Submission { queue, resources: &mut resources }, in_flight.writes)
        })
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        // In a forked child this does not run, and no vendor handle is touched.
        self.queue.context.release(|| {
            let waited = self.queue.synchronize();
            drop(std::mem::take(self.resources.get_mut()));
            waited.and(self.queue.close_free_list())
        });
    }
}

/// An operation's turn on a CUDA stream. The context is current, and the waits are in place.
pub struct Submission<'a> {
    pub(crate) queue: &'a Arc<Queue>,
    resources: &'a mut Resources,
}

impl Submission<'_> {
    /// The stream to give to vendor routines.
    #[inline]
    pub fn raw(&self) -> CUstream {
        self.queue.raw()
    }

    /// The GPU's number of multiprocessors.
    pub fn multiprocessors(&self) -> usize {
        self.queue.context.multiprocessors
    }

    /// The GPU's compute capability.
    pub fn capability(&self) -> (u32, u32) {
        self.queue.context.gpu.capability
    }

    /// Uninitialised memory for this stream alone. It may be dropped as soon as the work that uses
    /// it is enqueued, or be kept in a [resource](Self::resource).
    pub fn temporary(&self, dtype: DType, shape: &[usize]) -> Result<Array<Untyped>> {
        RawArray::uninit(Some(self.queue), dtype, shape).map(Array::from_raw)
    }

    /// A contiguous [temporary](Self::temporary) copy of `array`, which is not empty.
    pub fn pack(&mut self, array: &ArrayRef<Untyped>) -> Result<Array<Untyped>> {
        let mut packed = self.temporary(array.dtype(), array.shape())?;
        Assign.cuda(self, &[array], &mut [&mut packed])?;
        Ok(packed)
    }

    /// This stream's one value of type `R`, such as a vendor's handle, made on first use. It is
    /// dropped with the stream, after all work and with the context current.
    #[inline]
    pub fn resource<R: Send + 'static>(
        &mut self,
        make: impl FnOnce() -> Result<R>,
    ) -> Result<&mut R> {
        let resource = match self.resources.entry(TypeId::of::<R>()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Box::new(make()?)),
        };
        Ok(resource.downcast_mut().expect("resources are filed under their own type"))
    }

    /// The kernel that `spec` describes, from this stream, the context, the disk cache or NVRTC.
    #[inline]
    pub fn kernel<K: KernelSpec>(&mut self, spec: K) -> Result<Function> {
        let context = &self.queue.context;
        match self.resource(|| Ok(FxHashMap::<K, Function>::default()))?.entry(spec) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => {
                let function = kernel::load(context, &new.key().source())?;
                Ok(*new.insert(function))
            }
        }
    }

    /// Launches a kernel whose one parameter is a struct.
    ///
    /// # Safety
    /// `function` must be of this device, `arguments` must have the struct's layout, and the kernel
    /// may touch only what this submission reads and writes, and its temporaries.
    #[inline]
    pub unsafe fn launch<A: ?Sized>(
        &self,
        function: Function,
        launch: Launch,
        arguments: &A,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            self.launch_with(function, launch, &mut [ptr::from_ref(arguments).cast_mut().cast()])
        }
    }

    /// # Safety
    /// As for [`launch`](Self::launch), with a pointer to each parameter's value.
    #[inline]
    pub(crate) unsafe fn launch_with(
        &self,
        function: Function,
        launch: Launch,
        parameters: &mut [*mut c_void],
    ) -> Result<()> {
        let Some(launch) = launch.checked()? else { return Ok(()) };
        let ([gx, gy, gz], [bx, by, bz], shared) = (launch.grid, launch.block, launch.shared_bytes);
        let (parameters, extra) = (parameters.as_mut_ptr(), ptr::null_mut());
        // SAFETY: the caller's promise. The driver copies the parameters before it returns.
        unsafe {
            api::cuLaunchKernel(
                function.0.0,
                gx,
                gy,
                gz,
                bx,
                by,
                bz,
                shared,
                self.raw(),
                parameters,
                extra,
            )
        }
    }
}

impl fmt::Debug for Submission<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Submission(cuda:{})", self.queue.context.gpu.ordinal)
    }
}
