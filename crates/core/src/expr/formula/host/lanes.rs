//! The host computes in 64-bit lanes: `u64`, `i64` or `f64`, and two `f64`s per complex number.
//! Rounding or wrapping to the narrow type after each step gives what that type's arithmetic would.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use half::{bf16, f16};

use crate::DType;

pub(in crate::expr) fn per_element(dtype: DType) -> usize {
    if dtype.is_complex() { 2 } else { 1 }
}

/// `len` bytes, aligned for any element.
pub(in crate::expr) fn scratch(buffer: &mut Vec<u64>, len: usize) -> &mut [u8] {
    buffer.resize(len.div_ceil(8), 0);
    &mut cast_slice_mut(buffer)[..len]
}

fn convert<A: Pod, B: Pod>(from: &[impl Pod], to: &mut [impl Pod], convert: impl Fn(A) -> B) {
    for (to, &from) in cast_slice_mut(to).iter_mut().zip(cast_slice(from)) {
        *to = convert(from);
    }
}

/// From elements as stored to lanes.
pub(super) fn widen(dtype: DType, from: &[u8], to: &mut [u64]) {
    match dtype.part() {
        DType::Bool => convert(from, to, |x: u8| u64::from(x != 0)),
        DType::U8 => convert::<u8, u64>(from, to, From::from),
        DType::I8 => convert::<i8, i64>(from, to, From::from),
        DType::U16 => convert::<u16, u64>(from, to, From::from),
        DType::I16 => convert::<i16, i64>(from, to, From::from),
        DType::U32 => convert::<u32, u64>(from, to, From::from),
        DType::I32 => convert::<i32, i64>(from, to, From::from),
        DType::F16 => convert::<f16, f64>(from, to, From::from),
        DType::Bf16 => convert::<bf16, f64>(from, to, From::from),
        DType::F32 => convert::<f32, f64>(from, to, From::from),
        _ => cast_slice_mut(to).copy_from_slice(from),
    }
}

/// From lanes to elements as stored, in `buffer`.
pub(in crate::expr) fn narrow<'a>(
    dtype: DType,
    from: &[u64],
    buffer: &'a mut Vec<u64>,
) -> &'a [u8] {
    let to = scratch(buffer, from.len() * dtype.part().size());
    match dtype.part() {
        DType::Bool | DType::U8 | DType::I8 => convert(from, to, |x: u64| x as u8),
        DType::U16 | DType::I16 => convert(from, to, |x: u64| x as u16),
        DType::U32 | DType::I32 => convert(from, to, |x: u64| x as u32),
        DType::F16 => convert(from, to, |x: f64| f16::from_f32(x as f32)),
        DType::Bf16 => convert(from, to, |x: f64| bf16::from_f32(x as f32)),
        DType::F32 => convert(from, to, |x: f64| x as f32),
        _ => to.copy_from_slice(cast_slice(from)),
    }
    to
}

/// Rounds or wraps each lane to a value of `dtype`.
pub(super) fn fit(dtype: DType, lanes: &mut [u64]) {
    fn each<A: Pod>(lanes: &mut [u64], fit: impl Fn(A) -> A) {
        cast_slice_mut(lanes).iter_mut().for_each(|lane| *lane = fit(*lane));
    }
    match (dtype.part(), 64 - 8 * dtype.part().size()) {
        (_, 0) => {}
        (DType::Bool, _) => each(lanes, |x: u64| x & 1),
        (DType::F32, _) => each(lanes, |x: f64| f64::from(x as f32)),
        (dtype, spare) if dtype.is_signed_integer() => each(lanes, |x: i64| x << spare >> spare),
        (_, spare) => each(lanes, |x: u64| x << spare >> spare),
    }
}
