//! The host computes on contiguous `f32`.

use std::borrow::Cow;

use cupola_core::extend::{
    Assign, Operation, Untyped, host_pack, host_slice, host_slice_mut, host_temporary,
};
use rayon::prelude::*;

use crate::{ArrayRef, DType, Result, bf16, f16};

/// Less than this many elements are not worth another thread.
pub(crate) const WORK_PER_TASK: usize = 1 << 14;

/// The elements in row-major order.
pub(crate) fn widened(array: &ArrayRef<Untyped>) -> Result<Cow<'_, [f32]>> {
    if array.is_empty() {
        return Ok(Cow::default());
    }
    if !array.is_contiguous() {
        return Ok(widened(&host_pack(array)?)?.into_owned().into());
    }
    Ok(match array.dtype() {
        DType::F16 => host_slice::<f16>(array)?.iter().map(|x| x.to_f32()).collect(),
        DType::Bf16 => host_slice::<bf16>(array)?.iter().map(|x| x.to_f32()).collect(),
        _ => host_slice(array)?.into(),
    })
}

/// Has `write` set the elements in row-major order, starting from zeros, and rounds them.
pub(crate) fn narrowed(
    array: &mut ArrayRef<Untyped>,
    write: impl FnOnce(&mut [f32]) -> Result<()>,
) -> Result<()> {
    let mut sums = host_temporary(DType::F32, array.shape())?;
    write(host_slice_mut(&mut sums)?)?;
    if array.dtype() == DType::F32 {
        return Assign.host(&[&sums], &mut [array]);
    }
    let mut rounded = host_temporary(array.dtype(), array.shape())?;
    let round = match array.dtype() {
        DType::F16 => |x: f32| f16::from_f32(x).to_bits(),
        _ => |x: f32| bf16::from_f32(x).to_bits(),
    };
    let pairs = host_slice_mut::<u16>(&mut rounded)?.par_iter_mut().zip(host_slice::<f32>(&sums)?);
    pairs.with_min_len(WORK_PER_TASK).for_each(|(bits, &sum)| *bits = round(sum));
    Assign.host(&[&rounded], &mut [array])
}

/// Has `write` set each run of `len` elements, given its number.
pub(crate) fn write_runs(
    array: &mut ArrayRef<Untyped>,
    len: usize,
    write: impl Fn(usize, &mut [f32]) + Sync,
) -> Result<()> {
    narrowed(array, |all| {
        let runs = all.par_chunks_mut(len).enumerate().with_min_len(WORK_PER_TASK.div_ceil(len));
        runs.for_each(|(number, run)| write(number, run));
        Ok(())
    })
}

/// Adds in `f64`, so that a long row loses nothing.
pub(crate) fn sum(terms: impl Iterator<Item = f32>) -> f32 {
    terms.map(f64::from).sum::<f64>() as f32
}

/// A row's largest element, and the sum of `exp(x - largest)`.
pub(crate) fn exponentials(row: &[f32]) -> (f32, f32) {
    let largest = row.iter().copied().fold(f32::MIN, f32::max);
    (largest, sum(row.iter().map(|x| (x - largest).exp())))
}
