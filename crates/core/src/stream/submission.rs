//! What an operation may do during its turn on a CUDA stream.

use std::{collections::hash_map::Entry, ffi::c_void, fmt, ptr, sync::Arc};

use cudarc::driver::sys::CUstream;
use rustc_hash::FxHashMap;

use super::{Keeper, Operation, PlanCache, PlanSpec, Resources};
use crate::{
    Array, ArrayRef, DType, Error, ErrorKind, Launch, Result,
    array::Assign,
    driver::{Function, Handle, Queue, api},
    element::Untyped,
    graph::Capture,
    kernel::{self, KernelSpec, Source},
    storage::RawArray,
};

/// An operation's turn on a CUDA stream. The context is current, and the waits are in place.
pub struct Submission<'a>(pub(super) Stage<'a>);

pub(super) enum Stage<'a> {
    Gpu {
        queue: &'a Arc<Queue>,
        resources: &'a mut Resources,
        /// If set, the work goes to this, and only memory comes from the queue.
        capture: Option<&'a Capture>,
    },
    /// Nothing runs, and the kernels that are asked for are noted. See [`rehearse`](super::rehearse).
    Rehearsal(&'a mut Vec<Source>),
}

impl<'a> Submission<'a> {
    #[inline]
    pub(crate) fn on_gpu(
        queue: &'a Arc<Queue>,
        resources: &'a mut Resources,
        capture: Option<&'a Capture>,
    ) -> Self {
        Self(Stage::Gpu { queue, resources, capture })
    }

    #[inline]
    fn capture(&self) -> Option<&'a Capture> {
        match self.0 {
            Stage::Gpu { capture, .. } => capture,
            Stage::Rehearsal(_) => None,
        }
    }

    #[inline]
    pub(crate) fn queue(&self) -> Result<&'a Arc<Queue>> {
        match self.0 {
            Stage::Gpu { queue, .. } => Ok(queue),
            Stage::Rehearsal(_) => Err(needs_a_gpu()),
        }
    }

    #[inline]
    pub(crate) fn is_rehearsal(&self) -> bool {
        matches!(self.0, Stage::Rehearsal(_))
    }

    /// The stream to give to vendor routines.
    #[inline]
    pub fn raw(&self) -> Result<CUstream> {
        Ok(self.capture().map_or(self.queue()?.raw(), Capture::raw))
    }

    /// Uninitialised memory for this stream alone. It may be dropped as soon as the work that uses
    /// it is enqueued, or be kept in a [resource](Self::resource).
    pub fn temporary(&self, dtype: DType, shape: &[usize]) -> Result<Array<Untyped>> {
        match self.capture() {
            Some(capture) => capture.temporary(self.queue()?, dtype, shape),
            None => RawArray::uninit(self.queue().ok(), dtype, shape),
        }
        .map(Array::from_raw)
    }

    /// A [temporary](Self::temporary) with its axes in `order`, from the outermost in memory.
    pub fn temporary_in(
        &self,
        dtype: DType,
        shape: &[usize],
        order: &[usize],
    ) -> Result<Array<Untyped>> {
        self.temporary(dtype, shape)?.laid_out(order)
    }

    /// A contiguous [temporary](Self::temporary) copy of `array`, which is not empty.
    pub fn pack(&mut self, array: &ArrayRef<Untyped>) -> Result<Array<Untyped>> {
        let mut packed = self.temporary(array.dtype(), array.shape())?;
        Assign.cuda(self, &[array], &mut [&mut packed])?;
        Ok(packed)
    }

    /// [`pack`](Self::pack), with the axes in `order` from the outermost in memory.
    pub fn pack_in(
        &mut self,
        array: &ArrayRef<Untyped>,
        order: &[usize],
    ) -> Result<Array<Untyped>> {
        let mut packed = self.temporary_in(array.dtype(), array.shape(), order)?;
        Assign.cuda(self, &[array], &mut [&mut packed])?;
        Ok(packed)
    }

    /// Has `write` fill a contiguous array: `target`, which is not empty, or else a temporary that
    /// is then copied to it.
    pub fn write_packed(
        &mut self,
        target: &mut ArrayRef<Untyped>,
        write: impl FnOnce(&mut Self, &mut ArrayRef<Untyped>) -> Result<()>,
    ) -> Result<()> {
        if target.is_contiguous() {
            return write(self, target);
        }
        let mut packed = self.temporary(target.dtype(), target.shape())?;
        write(self, &mut packed)?;
        Assign.cuda(self, &[&packed], &mut [target])
    }

    /// This stream's one value of type `R`, such as a vendor's handle, made on first use. It is
    /// dropped with the stream, after all work and with the context current. No two live graphs share one.
    ///
    /// Work that an operation enqueues may be discarded and asked for again, so nothing here may
    /// remember that some was done.
    #[inline]
    pub fn resource<R: Send + 'static>(
        &mut self,
        make: impl FnOnce() -> Result<R>,
    ) -> Result<&mut R> {
        let Stage::Gpu { resources, capture, .. } = &mut self.0 else { return Err(needs_a_gpu()) };
        resources.get_or_make(|| set_up(*capture, make))
    }

    /// This stream's plan for `spec`, made on first use. Making one may drop older ones, which
    /// waits for the stream. A graph keeps all of its own.
    pub fn plan<S: PlanSpec>(&mut self, spec: &S, keeper: Option<&Keeper>) -> Result<&mut S::Plan> {
        if !self.plans::<S>()?.contains(spec) {
            self.make_room_for(spec)?;
            let context = &self.queue()?.context;
            let plan = set_up(self.capture(), || {
                let _no_captures = spec.excludes_captures().then(|| context.captures.write());
                #[cfg(unix)]
                let _signals = kernel::signals::SavedSignals::new();
                spec.make()
            })?;
            self.plans()?.insert(spec.clone(), plan, spec.bytes());
        }
        Ok(self.plans()?.get(spec, keeper).expect("it was there, or was just added"))
    }

    fn plans<S: PlanSpec>(&mut self) -> Result<&mut PlanCache<S, S::Plan>> {
        self.resource(|| Ok(PlanCache::default()))
    }

    fn make_room_for<S: PlanSpec>(&mut self, spec: &S) -> Result<()> {
        if self.plans::<S>()?.has_room_for(spec.bytes()) {
            return Ok(());
        }
        if let Stage::Gpu { resources, capture: Some(_), .. } = &mut self.0 {
            resources.is_overfull = true;
            return Ok(());
        }
        let queue = self.queue()?;
        queue.synchronize()?;
        // Destroying a vendor's plan may wait for the whole device, which ends any capture.
        let _no_captures = queue.context.captures.write();
        self.plans::<S>()?.make_room(spec.bytes());
        Ok(())
    }

    /// The kernel that `spec` describes, from this stream, the context, a disk cache or NVRTC.
    #[inline]
    pub fn kernel<K: KernelSpec>(&mut self, spec: K) -> Result<Function> {
        let (context, capture) = match &mut self.0 {
            Stage::Gpu { queue, capture, .. } => (&queue.context, *capture),
            Stage::Rehearsal(sources) => {
                sources.push(spec.source());
                return Ok(Function(Handle(ptr::null_mut())));
            }
        };
        match self.resource(|| Ok(FxHashMap::<K, Function>::default()))?.entry(spec) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => {
                let function = set_up(capture, || kernel::load(context, &new.key().source()))?;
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
        let (Some(launch), Stage::Gpu { .. }) = (launch.checked()?, &self.0) else {
            return Ok(());
        };
        let ([gx, gy, gz], [bx, by, bz], shared) = (launch.grid, launch.block, launch.shared_bytes);
        let (function, stream) = (function.0.0, self.raw()?);
        let (values, extra) = (parameters.as_mut_ptr(), ptr::null_mut());
        // SAFETY: the caller's promise. The driver copies the parameters before it returns.
        unsafe {
            api::cuLaunchKernel(function, gx, gy, gz, bx, by, bz, shared, stream, values, extra)
        }
    }
}

#[cold]
fn set_up<R>(capture: Option<&Capture>, make: impl FnOnce() -> Result<R>) -> Result<R> {
    match capture {
        Some(capture) => capture.set_up(make),
        None => make(),
    }
}

#[cold]
fn needs_a_gpu() -> Error {
    Error::new(ErrorKind::Unsupported, "this calls NVIDIA's own code, and so cannot be rehearsed")
}

impl fmt::Debug for Submission<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Stage::Gpu { queue, .. } => write!(f, "Submission(cuda:{})", queue.context.gpu.ordinal),
            Stage::Rehearsal(_) => f.write_str("Submission(rehearsal)"),
        }
    }
}
