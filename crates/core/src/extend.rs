//! What Cupola's library crates need from core, and users do not.
//!
//! Nothing here is covered by the compatibility promise. A library describes itself with a
//! [`Library`] and [`entry_points!`], checks its arguments once, and gives an [`Operation`] to
//! [`submit`]. Its own kernels are [`KernelSpec`]s.

use bytemuck::Pod;

use crate::{Array, ArrayRef, DType, Result, storage::RawArray};
pub use crate::{
    array::{Assign, write_output},
    driver::{Function, output},
    element::Untyped,
    error::{bail, error, named},
    kernel::{KernelSpec, Source, Walk, Words},
    layout::{Dims, JointAxis, broadcast_shapes, coalesce, resolve_axis},
    stream::{Operation, Reads, Submission, Writes, submit},
    toolkit::exports::*,
};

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

/// A contiguous array of zeros on the host.
pub fn host_temporary(dtype: DType, shape: &[usize]) -> Result<Array<Untyped>> {
    RawArray::uninit(None, dtype, shape).map(Array::from_raw)
}
