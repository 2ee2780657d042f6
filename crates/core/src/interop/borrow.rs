//! Streams and memory that another library owns.

use std::{any::Any, ffi::c_void, sync::Arc};

use crate::{
    ArrayView, ArrayViewMut, DType, Device, Element, Result, Stream,
    driver::Queue,
    error::{bail, named},
    layout::Layout,
    storage::{ForeignEvent, RawArray, Storage},
    stream::{Engine, Lane},
};

impl Stream {
    /// A stream whose operations go straight to another library's `CUstream`, or `cudaStream_t`.
    /// Null is the legacy default stream.
    ///
    /// # Safety
    /// `raw` must be a stream of the device's primary context, and not the per-thread default stream.
    /// It must stay alive until `owner` is dropped, which happens once this stream and every array that
    /// was used on it are gone. Nobody may be capturing it while Cupola uses it.
    pub unsafe fn from_raw(
        device: &Device,
        raw: *mut c_void,
        owner: impl Any + Send + Sync,
    ) -> Result<Self> {
        named("Stream::from_raw", || {
            let Some(context) = &device.context else {
                bail!(Unsupported, "the host has no CUDA streams");
            };
            // SAFETY: the caller's promise.
            let queue = unsafe { Queue::borrowed(context, raw.cast(), Box::new(owner)) };
            Ok(Self::with(Engine::Cuda(Lane::on(queue)), device))
        })
    }

    /// For standing in for another library's stream.
    pub(super) fn only_lane(&self) -> Result<&Lane> {
        match self.waitable()? {
            Engine::Cuda(lane) => Ok(lane),
            _ => bail!(InvalidArgument, "the owner must be one CUDA stream, and not {self:?}"),
        }
    }
}

impl<T: Element> ArrayView<'_, T> {
    /// A view of memory that another library owns, and works on through the stream `owner`.
    /// `first` is the element whose indices are all 0, and `strides` count elements.
    ///
    /// Each operation on the view runs after all that is on `owner`, and before all that is put there
    /// later, whichever stream it is given. It cannot be recorded, as a graph would outlive the view.
    ///
    /// # Safety
    /// While the view lives, all its elements must be initialised memory of `owner`'s device, which
    /// others write only in `owner`'s order, and on the host not at all. No mutable view may overlap it.
    pub unsafe fn from_raw_parts(
        owner: &Stream,
        first: *const T,
        shape: impl AsRef<[usize]>,
        strides: impl AsRef<[isize]>,
    ) -> Result<Self> {
        let raw = || foreign(owner, first as u64, T::DTYPE, shape.as_ref(), strides.as_ref(), None);
        named("from_raw_parts", raw).map(Self::of)
    }
}

impl<T: Element> ArrayViewMut<'_, T> {
    /// As [`ArrayView::from_raw_parts`]. Strides by which elements might overlap are refused.
    ///
    /// # Safety
    /// As there. The memory must be writable, no other view may overlap it, and others may read it
    /// only in `owner`'s order, and on the host not at all.
    pub unsafe fn from_raw_parts(
        owner: &Stream,
        first: *mut T,
        shape: impl AsRef<[usize]>,
        strides: impl AsRef<[isize]>,
    ) -> Result<Self> {
        let (shape, strides) = (shape.as_ref(), strides.as_ref());
        named("from_raw_parts", || {
            let raw = foreign(owner, first as u64, T::DTYPE, shape, strides, None)?;
            if raw.layout.may_repeat() {
                bail!(Shape, "shape {shape:?} with strides {strides:?} may overlap itself");
            }
            Ok(Self::of(raw))
        })
    }
}

pub(super) fn foreign(
    owner: &Stream,
    first: u64,
    dtype: DType,
    shape: &[usize],
    strides: &[isize],
    event: Option<ForeignEvent>,
) -> Result<RawArray> {
    let layout = Layout::strided(shape, strides)?;
    if !matches!(owner.waitable()?, Engine::Host) {
        owner.only_lane()?;
    }
    // A GPU loads a complex number with one instruction.
    let alignment = if owner.device().is_host() { dtype.part().size() } else { dtype.size() };
    let is_usable = first != 0 && first.is_multiple_of(alignment as u64);
    let start = first.checked_sub((layout.offset * dtype.size()) as u64);
    let start = match start.filter(|_| is_usable) {
        _ if layout.len() == 0 => 0,
        Some(start) => start,
        None => {
            bail!(InvalidArgument, "{first:#x} is no address of {dtype}, aligned to {alignment}")
        }
    };
    Ok(RawArray { storage: Arc::new(Storage::foreign(start, owner.queue(), event)), layout, dtype })
}
