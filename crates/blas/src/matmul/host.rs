//! faer computes each product. `f16` and `bf16` pass through `f32`.

use bytemuck::Pod;
use cupola_core::extend::{
    Assign, Operation, Untyped, host_slice, host_slice_mut, host_temporary, is_dense,
};
use faer::{Accum, MatMut, MatRef, Par, traits::ComplexField};
use rayon::prelude::*;

use super::problem::{Major, Matrix, Problem};
use crate::{Array, ArrayRef, Complex32, Complex64, DType, Result, bf16, f16};

/// Fewer multiplications than this are not worth another thread.
const WORK_PER_TASK: usize = 1 << 17;

pub(super) fn run(
    a: &ArrayRef<Untyped>,
    b: &ArrayRef<Untyped>,
    c: &mut ArrayRef<Untyped>,
) -> Result<()> {
    if !c.is_contiguous() {
        let mut packed = host_temporary(c.dtype(), c.shape())?;
        run(a, b, &mut packed)?;
        return Assign.host(&[&packed], &mut [c]);
    }
    if a.is_empty() {
        host_slice_mut(c)?.fill(0u8);
        return Ok(());
    }
    let problem = Problem::new(a, b, c);
    match (
        is_dense(a).then(|| problem.a.major()).flatten(),
        is_dense(b).then(|| problem.b.major()).flatten(),
    ) {
        (_, None) => run(a, &pack(b)?, c),
        (None, _) => run(&pack(a)?, b, c),
        (Some(a_major), Some(b_major)) => {
            let product = Product { problem, a_major, b_major };
            match c.dtype() {
                DType::F16 => product.widened(a, b, c, f16::to_f32, f16::from_f32),
                DType::Bf16 => product.widened(a, b, c, bf16::to_f32, bf16::from_f32),
                DType::F32 => product.compute::<f32>(a, b, c),
                DType::F64 => product.compute::<f64>(a, b, c),
                DType::Complex32 => product.compute::<Complex32>(a, b, c),
                _ => product.compute::<Complex64>(a, b, c),
            }
        }
    }
}

fn pack(array: &ArrayRef<Untyped>) -> Result<Array<Untyped>> {
    let mut packed = host_temporary(array.dtype(), array.shape())?;
    Assign.host(&[array], &mut [&mut packed])?;
    Ok(packed)
}

/// A problem with dense inputs and a contiguous output.
struct Product {
    problem: Problem,
    a_major: Major,
    b_major: Major,
}

impl Product {
    fn compute<T: ComplexField + Pod>(
        &self,
        a: &ArrayRef<Untyped>,
        b: &ArrayRef<Untyped>,
        c: &mut ArrayRef<Untyped>,
    ) -> Result<()> {
        let (a, b, c) = (host_slice::<T>(a)?, host_slice::<T>(b)?, host_slice_mut::<T>(c)?);
        let [m, n, k] = self.problem.sizes();
        let work = (m * n).saturating_mul(k);
        let batch_fills_the_threads = || self.problem.count() >= 4 * rayon::current_num_threads();
        let threads = if work < WORK_PER_TASK || batch_fills_the_threads() {
            Par::Seq
        } else {
            Par::rayon(0)
        };
        let one = |(position, c): (usize, &mut [T])| {
            let [a_offset, b_offset, _] = self.problem.offsets(position);
            let a = view(&a[a_offset as usize..], self.problem.a, self.a_major);
            let b = view(&b[b_offset as usize..], self.problem.b, self.b_major);
            let c = MatMut::from_row_major_slice_mut(c, m, n);
            faer::linalg::matmul::matmul(c, Accum::Replace, a, b, T::one_impl(), threads);
        };
        match self.problem.count() {
            1 => one((0, c)),
            _ => c
                .par_chunks_mut(m * n)
                .enumerate()
                .with_min_len(WORK_PER_TASK.div_ceil(work))
                .for_each(one),
        }
        Ok(())
    }

    fn widened<Half: Pod + Send + Sync>(
        &self,
        a: &ArrayRef<Untyped>,
        b: &ArrayRef<Untyped>,
        c: &mut ArrayRef<Untyped>,
        widen: impl Fn(Half) -> f32 + Sync,
        narrow: impl Fn(f32) -> Half + Sync,
    ) -> Result<()> {
        let wide = |array: &ArrayRef<Untyped>| host_temporary(DType::F32, array.shape());
        let (mut wide_a, mut wide_b, mut wide_c) = (wide(a)?, wide(b)?, wide(c)?);
        convert(a, &mut wide_a, &widen)?;
        convert(b, &mut wide_b, &widen)?;
        self.compute::<f32>(&wide_a, &wide_b, &mut wide_c)?;
        convert(&wide_c, c, &narrow)
    }
}

/// Between dense arrays, keeping the order in memory.
fn convert<From: Pod + Sync, To: Pod + Send>(
    from: &ArrayRef<Untyped>,
    to: &mut ArrayRef<Untyped>,
    convert: &(impl Fn(From) -> To + Sync),
) -> Result<()> {
    let parts = host_slice_mut(to)?
        .par_chunks_mut(WORK_PER_TASK)
        .zip(host_slice(from)?.par_chunks(WORK_PER_TASK));
    parts
        .for_each(|(to, from)| to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from)));
    Ok(())
}

fn view<T>(elements: &[T], Matrix { rows, columns, .. }: Matrix, major: Major) -> MatRef<'_, T> {
    match major {
        Major::Row(leading) => {
            MatRef::from_row_major_slice_with_stride(elements, rows, columns, leading)
        }
        Major::Column(leading) => {
            MatRef::from_column_major_slice_with_stride(elements, rows, columns, leading)
        }
    }
}
