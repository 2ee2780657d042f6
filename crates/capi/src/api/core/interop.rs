//! Working with other libraries' streams and memory.

use std::ffi::c_void;

use cupola_core::extend::{self, Detached};

use super::Device;
use crate::{
    api::prelude::*,
    c::Callback,
    dlpack::{self, DLManagedTensor, DLManagedTensorVersioned},
};

const PER_THREAD_STREAM: usize = 2;

impl Stream {
    /// A stream whose operations go straight to another library's `cudaStream_t`, which must be of
    /// the device's primary context. Null is the legacy default stream. It must live until this
    /// stream and every array that was used on it are gone.
    pub unsafe fn from_raw(device: &Device, raw: *mut c_void) -> Result<Self> {
        if raw.addr() == PER_THREAD_STREAM {
            bail!(InvalidArgument, "the per-thread default stream differs from thread to thread");
        }
        // SAFETY: the caller's promise.
        unsafe { cupola_core::Stream::from_raw(&device.0, raw, ()) }.map(Self)
    }

    /// Gives `callback` a `cudaStream_t`, or on the host null. Work that it queues there on the
    /// `address` of these arrays is ordered like any operation, and keeps their memory alive.
    pub fn lend(&self, reads: &[Array], writes: &mut [Array], callback: Callback) -> Result<()> {
        let reads: Vec<_> = reads.iter().map(|array| &**array.view()).collect();
        let mut writes = writes.iter_mut().map(Array::view_mut).collect::<Result<Vec<_>>>()?;
        extend::lend(self, &reads, &mut writes, |raw| callback.call(raw))
    }
}

impl Array {
    /// Where the element whose indices are all 0 lies. Touch it only while a stream lends the array.
    pub fn address(&self) -> *mut c_void {
        extend::address(self.view()) as *mut c_void
    }

    /// A view of another library's memory, which must outlive it and its views. `first` is the element
    /// whose indices are all 0, and `strides` count elements. It is ordered as by `from_dlpack`.
    pub unsafe fn from_raw_parts(
        stream: &Stream,
        first: *mut c_void,
        shape: &[usize],
        strides: &[i64],
        dtype: DType,
    ) -> Result<Self> {
        let strides = bytemuck::cast_slice(strides);
        // SAFETY: the caller's promise, and calls claim what they touch by address.
        let view =
            unsafe { Detached::from_raw_parts(stream, first as u64, dtype, shape, strides) }?;
        Ok(Self::borrowed(view, true, ()))
    }

    /// A view of another library's tensor, which works on it through `stream`. Each operation on the
    /// view runs after all that is on that stream, and before all that is put there later.
    ///
    /// Unless this fails, it takes over the tensor, and calls its deleter once the last view is gone.
    /// Work on it may then still be queued, in the order of `stream`.
    pub unsafe fn from_dlpack(
        stream: &Stream,
        tensor: *mut DLManagedTensorVersioned,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { dlpack::import(stream, tensor) }
    }

    /// `from_dlpack`, for a tensor from before DLPack 1.0.
    pub unsafe fn from_legacy_dlpack(
        stream: &Stream,
        tensor: *mut DLManagedTensor,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { dlpack::import(stream, tensor) }
    }

    /// A tensor for another library, which works on it through `stream`, and must call its deleter.
    /// From now on each operation on this memory runs after all that is on that stream, and before
    /// all that is put there later.
    pub fn to_dlpack(&self, stream: &Stream) -> Result<*mut DLManagedTensorVersioned> {
        dlpack::export(stream, self)
    }

    /// `to_dlpack`, for a library from before DLPack 1.0. The array must be writable.
    pub fn to_legacy_dlpack(&self, stream: &Stream) -> Result<*mut DLManagedTensor> {
        dlpack::export(stream, self)
    }
}
