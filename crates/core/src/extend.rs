//! What Cupola's library crates need from core, and users do not.
//!
//! Nothing here is covered by the compatibility promise. A library describes itself with a
//! [`Library`] and [`entry_points!`], checks its arguments once, and gives an [`Operation`] to
//! [`submit`]. Its own kernels are [`KernelSpec`]s.

use bytemuck::Pod;

use crate::{
    Array, ArrayRef, DType, Device, Element, Expr, Result, Stream, element::ScalarBits,
    layout::Layout, storage::RawArray,
};
pub use crate::{
    array::{Assign, expect_output, room, take_along, write_output, write_outputs},
    decision::{decide, overruling},
    driver::{Function, output},
    element::{Untyped, for_field},
    error::{bail, described, named},
    expr::{current, evaluate, update, update_with},
    file::{io_error, read_file, write_file},
    graph::{Recording, spans_of, through_graphs},
    interop::{Detached, lend},
    kernel::{Argument, Declared, DynamicKernel, KernelSpec, Precompiler, Source, Walk, Words},
    layout::{Dims, JointAxis, broadcast_shapes, coalesce, resolve_axes, resolve_axis},
    stream::{
        Keeper, Operation, PlanCache, PlanSpec, Reads, Submission, Writes, rehearse, submit,
        submit_now,
    },
    toolkit::exports::*,
};
#[cfg(feature = "cudarc-0-19")]
pub use cudarc;

/// The functions that this crate calls, by library.
pub static ENTRY_POINTS: &[&EntryPoints] =
    &[&crate::driver::api::ENTRY_POINTS, &crate::kernel::nvrtc::ENTRY_POINTS];

/// The array, with its element type known only at run time.
#[inline]
pub fn untyped<T>(array: &ArrayRef<T>) -> &ArrayRef<Untyped> {
    array.untyped()
}

/// [`untyped`], mutably.
#[inline]
pub fn untyped_mut<T>(array: &mut ArrayRef<T>) -> &mut ArrayRef<Untyped> {
    array.untyped_mut()
}

/// [`untyped`], for an owner.
pub fn into_untyped<T>(array: Array<T>) -> Array<Untyped> {
    Array::from_raw(array.into_raw())
}

/// The array as one of `T`, if that is what it holds.
pub fn typed<T: Element>(array: &ArrayRef<Untyped>) -> Result<&ArrayRef<T>> {
    if array.dtype() != T::DTYPE {
        bail!(InvalidArgument, "{array:?} does not hold {}", T::DTYPE);
    }
    Ok(array.raw.as_array())
}

/// [`typed`], mutably.
pub fn typed_mut<T: Element>(array: &mut ArrayRef<Untyped>) -> Result<&mut ArrayRef<T>> {
    typed::<T>(array)?;
    Ok(array.raw.as_array_mut())
}

/// Each element's index along `axis` of `shape`.
pub fn indices_along(axis: usize, shape: &[usize]) -> Result<Expr<'static, i64>> {
    let mut layout = Layout::contiguous(shape)?;
    layout.strides.iter_mut().zip(0..).for_each(|(stride, own)| *stride = (own == axis).into());
    Ok(Expr::offsets(layout))
}

/// A value's bytes as a kernel's argument, padded with zeros.
pub fn words_of<T: Element>(value: T) -> [u64; 2] {
    ScalarBits::of(value).0
}

/// Whether operations on `stream` are given a [`Submission`]: on a GPU, and in a rehearsal.
pub fn runs_kernels(stream: &Stream) -> bool {
    !stream.computes_on_host()
}

/// The row-major position of the first flag that is set. Synchronises.
pub fn first_set(stream: &Stream, flags: &Expr<'_, bool>) -> Result<Option<usize>> {
    if !flags.any(..).item(stream)? {
        return Ok(None);
    }
    Ok(Some(flags.argmax(..).item(stream)? as usize))
}

/// Refuses arrays of another device, before an operation of several steps changes anything.
pub fn check_devices(stream: &Stream, arrays: &Reads<'_>) -> Result<()> {
    stream.check_devices(arrays, &[])
}

/// Refuses a recording, for work that synchronises.
pub fn check_waitable(stream: &Stream) -> Result<()> {
    stream.waitable().map(drop)
}

/// Has `compute` make arrays whose sizes only the GPU knows, as temporaries. It waits for them, so
/// they then serve any stream.
pub fn compute_on_gpu<const N: usize>(
    stream: &Stream,
    reads: &Reads<'_>,
    compute: impl FnOnce(&mut Submission<'_>) -> Result<[Array<Untyped>; N]>,
) -> Result<[Array<Untyped>; N]> {
    stream.check_devices(reads, &[])?;
    stream.submit_cuda(reads, &mut [], |cuda, _| {
        let arrays = compute(cuda)?;
        cuda.queue()?.synchronize().map(|()| arrays)
    })
}

/// [`typed`], for an owner.
pub fn into_typed<T: Element>(array: Array<Untyped>) -> Result<Array<T>> {
    typed::<T>(&array)?;
    Ok(Array::from_raw(array.into_raw()))
}

/// [`Array::zeros`], for a type that is known only at run time.
pub fn zeros(stream: &Stream, dtype: DType, shape: &[usize]) -> Result<Array<Untyped>> {
    named("zeros", || Array::zeros_of(stream, dtype, shape))
}

/// [`ArrayRef::copy_from_slice`], from the elements' bytes.
pub fn copy_from_bytes(stream: &Stream, array: &mut ArrayRef<Untyped>, bytes: &[u8]) -> Result<()> {
    check_byte_len(array, bytes.len())?;
    array.copy_from_bytes(stream, bytes)
}

/// [`ArrayRef::copy_to_slice`], to the elements' bytes.
pub fn copy_to_bytes(stream: &Stream, array: &ArrayRef<Untyped>, bytes: &mut [u8]) -> Result<()> {
    check_byte_len(array, bytes.len())?;
    array.copy_to_bytes(stream, bytes)?;
    array.dtype().normalize(bytes);
    Ok(())
}

fn check_byte_len(array: &ArrayRef<Untyped>, given: usize) -> Result<()> {
    let own = array.raw.byte_len();
    if own != given {
        bail!(Shape, "{array:?} has {own} bytes, and the memory {given}");
    }
    Ok(())
}

/// The device address of the element whose indices are all 0.
#[inline]
pub fn address(array: &ArrayRef<Untyped>) -> u64 {
    array.raw.address()
}

/// Whether the elements have no gaps or repeats, in some order of the axes.
pub fn is_dense(array: &ArrayRef<Untyped>) -> bool {
    array.raw.layout.is_dense()
}

/// The elements of a [dense](is_dense) array on the host, in the order in which they lie in memory.
pub fn host_slice<P: Pod>(array: &ArrayRef<Untyped>) -> Result<&[P]> {
    array.host_slice()
}

/// [`host_slice`], mutably.
pub fn host_slice_mut<P: Pod>(array: &mut ArrayRef<Untyped>) -> Result<&mut [P]> {
    array.host_slice_mut()
}

/// Sets `array`, which is not empty, to zeros, as one step of an operation.
pub fn clear(cuda: &mut Submission<'_>, array: &mut ArrayRef<Untyped>) -> Result<()> {
    let zero = crate::element::ScalarBits([0; 2]);
    crate::expr::Map::fill(array.dtype(), zero)?.cuda(cuda, &[], &mut [array])
}

/// A contiguous array of zeros on the host.
pub fn host_temporary(dtype: DType, shape: &[usize]) -> Result<Array<Untyped>> {
    RawArray::uninit(None, dtype, shape).map(Array::from_raw)
}

/// A contiguous copy of `array`, which is on the host, as one step of an operation.
pub fn host_pack(array: &ArrayRef<Untyped>) -> Result<Array<Untyped>> {
    let mut packed = host_temporary(array.dtype(), array.shape())?;
    Assign.host(&[array], &mut [&mut packed]).map(|()| packed)
}

/// [`host_pack`], unless `array` is contiguous.
pub fn host_pack_if_needed(array: &ArrayRef<Untyped>) -> Result<Option<Array<Untyped>>> {
    (!array.is_contiguous()).then(|| host_pack(array)).transpose()
}

/// Lets `work` have a contiguous array on the host: `array`, or else one that is then copied to it.
/// That starts with `array`'s elements if `reads` is set.
pub fn host_contiguously(
    array: &mut ArrayRef<Untyped>,
    reads: bool,
    work: impl FnOnce(&mut ArrayRef<Untyped>) -> Result<()>,
) -> Result<()> {
    if array.is_contiguous() {
        return work(array);
    }
    let mut packed =
        if reads { host_pack(array) } else { host_temporary(array.dtype(), array.shape()) }?;
    work(&mut packed)?;
    Assign.host(&[&packed], &mut [array])
}

/// Whether an operation that was given `array` may leave anything in it. A graph, be it one that
/// holds the array or the one that `stream` records, would read that on its next replay.
pub fn may_overwrite<T>(stream: &Stream, array: &Array<T>) -> bool {
    !is_recording(stream) && !array.raw.storage.is_in_graph()
}

/// Waits for CUDA's default stream, which none of ours follows. A context must be current.
pub fn wait_for_default_stream() -> Result<()> {
    // SAFETY: null is that stream, which always exists.
    unsafe { crate::driver::api::cuStreamSynchronize(std::ptr::null_mut()) }
}

/// Runs vendor calls that may wait for the whole device, which would end a capture on another thread.
/// `calls` must not drop a stream.
pub fn apart_from_captures<R>(device: &Device, calls: impl FnOnce() -> R) -> R {
    let _no_captures = device.context.as_ref().map(|context| context.captures.write());
    calls()
}

/// Whether what `stream` is given may run many times.
pub fn is_recording(stream: &Stream) -> bool {
    stream.recorder().is_some()
}
