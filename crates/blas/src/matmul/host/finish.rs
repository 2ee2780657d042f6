//! The epilogue, as `epilogue.cuh` has it.

use std::{
    convert::identity,
    f64::consts::FRAC_1_SQRT_2,
    ops::{Add, Mul},
};

use bytemuck::Pod;
use cupola_core::extend::{Untyped, host_pack, host_slice, host_slice_mut};
use rayon::prelude::*;

use super::WORK_PER_TASK;
use crate::{
    Activation, ArrayRef, Complex32, Complex64, DType, Result, arguments::Factor, bf16, f16,
    matmul::product::Epilogue,
};

/// `sums` and `c` are contiguous, and have one shape.
pub(super) fn run(
    sums: &ArrayRef<Untyped>,
    epilogue: &Epilogue<'_>,
    c: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let double = |x: f64| epilogue.activation.map_or(x, |activation| activated(activation, x));
    let single = |x: f32| double(x.into()) as f32;
    match c.dtype() {
        DType::F16 => finish(sums, epilogue, c, f16::to_f32, |x| f16::from_f32(single(x))),
        DType::Bf16 => finish(sums, epilogue, c, bf16::to_f32, |x| bf16::from_f32(single(x))),
        DType::F32 => finish(sums, epilogue, c, identity, single),
        DType::F64 => finish(sums, epilogue, c, identity, double),
        DType::I32 => finish(sums, epilogue, c, f64::from, |x| double(x) as i32),
        DType::Complex32 => finish::<Complex32, _>(sums, epilogue, c, identity, identity),
        _ => finish::<Complex64, _>(sums, epilogue, c, identity, identity),
    }
}

fn activated(activation: Activation, x: f64) -> f64 {
    match activation {
        Activation::Relu if x < 0.0 => 0.0,
        Activation::Relu => x,
        Activation::GeluTanh => {
            x / (1.0 + (-1.595_769_121_605_730_8 * (x + 0.044_715 * x * x * x)).exp())
        }
        Activation::Gelu => x / 2.0 * libm::erfc(-x * FRAC_1_SQRT_2),
        Activation::Silu => x / (1.0 + (-x).exp()),
        Activation::Sigmoid => 1.0 / (1.0 + (-x).exp()),
        Activation::Tanh => x.tanh(),
    }
}

/// `store` activates, and rounds.
fn finish<T, Sum>(
    sums: &ArrayRef<Untyped>,
    epilogue: &Epilogue<'_>,
    c: &mut ArrayRef<Untyped>,
    widen: impl Fn(T) -> Sum + Sync,
    store: impl Fn(Sum) -> T + Sync,
) -> Result<()>
where
    T: Pod + Send + Sync,
    Sum: Pod + Sync + PartialEq + Add<Output = Sum> + Mul<Output = Sum>,
{
    let value = |factor: Factor<'_>| -> Result<Sum> {
        Ok(match factor {
            Factor::Value(bits) => bytemuck::cast_slice(&bits.0)[0],
            Factor::Array(array) => host_slice(array)?[0],
        })
    };
    let zero = Sum::zeroed();
    let (alpha, beta) = match epilogue.scales {
        Some([alpha, beta]) => (Some(value(alpha)?), value(beta)?),
        None => (None, zero),
    };
    let bias = epilogue.bias.map(host_pack).transpose()?;
    let bias = bias.as_deref().map(host_slice::<T>).transpose()?;

    let columns = c.shape()[c.rank() - 1];
    let rows = host_slice_mut::<T>(c)?.par_chunks_mut(columns);
    let rows = rows.zip(host_slice::<Sum>(sums)?.par_chunks(columns));
    rows.with_min_len(WORK_PER_TASK.div_ceil(columns)).for_each(|(row, sums)| {
        for (column, (element, &sum)) in row.iter_mut().zip(sums).enumerate() {
            let scaled = alpha.map_or(sum, |alpha| if alpha == zero { zero } else { alpha * sum });
            let total = if beta == zero { scaled } else { scaled + beta * widen(*element) };
            *element = store(bias.map_or(total, |bias| total + widen(bias[column])));
        }
    });
    Ok(())
}
