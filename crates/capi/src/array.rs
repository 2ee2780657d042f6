//! Arrays. C has no borrows, so a lock per array keeps a write apart from any other use.

use std::{ffi::c_void, mem::MaybeUninit, ptr};

use cupola_core::{
    Array, DType, Result,
    extend::{self, Reads, Untyped, bail},
};
use parking_lot::RwLock;

use crate::{
    arguments::{free, list, list_mut, put, put_handle, required},
    device::cupola_stream,
    dtype::{self, cupola_dtype},
    status::{cupola_status, guarded},
};

/// Elements on one device, in row-major order. It may be used on any stream of that device.
#[derive(Debug)]
pub struct cupola_array {
    pub(crate) dtype: DType,
    shape: Box<[usize]>,
    elements: RwLock<Array<Untyped>>,
}

impl cupola_array {
    pub(crate) fn new(array: Array<Untyped>) -> Self {
        Self { dtype: array.dtype(), shape: array.shape().into(), elements: RwLock::new(array) }
    }
}

/// Lends the arrays of one call. They are locked in the order of their addresses, so that two calls
/// never wait for each other.
pub(crate) fn borrow<R>(
    inputs: &[&cupola_array],
    output: Option<&cupola_array>,
    work: impl FnOnce(&Reads<'_>, Option<&mut Array<Untyped>>) -> Result<R>,
) -> Result<R> {
    let address = |array: &cupola_array| ptr::from_ref(array).addr();
    let mut distinct = inputs.to_vec();
    distinct.sort_by_key(|array| address(array));
    distinct.dedup_by_key(|array| address(array));
    let place = |array| distinct.binary_search_by_key(&address(array), |other| address(other));
    let (before, after) = match output.map(place) {
        Some(Ok(_)) => bail!(InvalidArgument, "the output is also an input"),
        Some(Err(position)) => distinct.split_at(position),
        None => distinct.split_at(0),
    };
    let mut reading: Vec<_> = before.iter().map(|array| array.elements.read()).collect();
    let mut writing = output.map(|array| array.elements.write());
    reading.extend(after.iter().map(|array| array.elements.read()));
    let reads: Vec<_> =
        inputs.iter().flat_map(|array| place(array)).map(|place| &**reading[place]).collect();
    work(&reads, writing.as_deref_mut())
}

/// A new array of zeros, with `rank` axes whose lengths are in `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cupola_array_zeros(
    stream: Option<&cupola_stream>,
    dtype: cupola_dtype,
    shape: *const usize,
    rank: usize,
    array: Option<&mut MaybeUninit<*mut cupola_array>>,
) -> cupola_status {
    guarded(|| {
        put_handle("array", array, || {
            // SAFETY: the caller's promise.
            let shape = unsafe { list("shape", shape, rank) }?;
            extend::zeros(&required("stream", stream)?.stream, dtype::decode(dtype)?, shape)
                .map(cupola_array::new)
        })
    })
}

/// Overwrites the elements from ordinary memory. `bytes` must be the array's size. The memory has
/// been read when this returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cupola_array_write(
    stream: Option<&cupola_stream>,
    array: *mut cupola_array,
    from: *const c_void,
    bytes: usize,
) -> cupola_status {
    guarded(|| {
        // SAFETY: the caller's promise.
        let (array, from) = unsafe { (array.as_ref(), list("from", from.cast(), bytes)?) };
        let stream = &required("stream", stream)?.stream;
        extend::copy_from_bytes(stream, &mut required("array", array)?.elements.write(), from)
    })
}

/// Copies the elements to ordinary memory, and waits for them. `bytes` must be the array's size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cupola_array_read(
    stream: Option<&cupola_stream>,
    array: Option<&cupola_array>,
    to: *mut c_void,
    bytes: usize,
) -> cupola_status {
    guarded(|| {
        // SAFETY: the caller's promise.
        let to = unsafe { list_mut("to", to.cast(), bytes) }?;
        let stream = &required("stream", stream)?.stream;
        extend::copy_to_bytes(stream, &required("array", array)?.elements.read(), to)
    })
}

/// The element type.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_array_dtype(
    array: Option<&cupola_array>,
    dtype: Option<&mut MaybeUninit<cupola_dtype>>,
) -> cupola_status {
    guarded(|| put("dtype", dtype, dtype::encode(required("array", array)?.dtype)?))
}

/// The lengths of the axes, which are valid as long as the handle, and their number.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_array_shape(
    array: Option<&cupola_array>,
    shape: Option<&mut MaybeUninit<*const usize>>,
    rank: Option<&mut MaybeUninit<usize>>,
) -> cupola_status {
    guarded(|| {
        let lengths = &required("array", array)?.shape;
        put("shape", shape, lengths.as_ptr())?;
        put("rank", rank, lengths.len())
    })
}

/// Work that is already queued on the array is not affected.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_array_free(array: Option<Box<cupola_array>>) {
    free(array);
}
