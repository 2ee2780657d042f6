//! A random matrix product, its check, and the same product by faer alone.

use std::fmt;

use anyhow::{Context, Result};
use cupola_blas::{Array, ArrayRef, Stream, bf16, matmul_into};
use faer::{Accum, MatMut, MatRef, Par, traits::ComplexField};
use rayon::prelude::*;

use super::{
    CUPOLA, Trial,
    data::{Expected, Value, check_samples, poisoned, random, sampled_positions},
    trial::median_us,
};

/// `batch` products of m×k by k×n.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    batch: Option<usize>,
    m: usize,
    k: usize,
    n: usize,
}

impl Sizes {
    pub(super) fn new(m: usize, k: usize, n: usize) -> Self {
        Self { batch: None, m, k, n }
    }

    pub(super) fn cube(side: usize) -> Self {
        Self::new(side, side, side)
    }

    pub(super) fn batch(self, count: usize) -> Self {
        Self { batch: Some(count), ..self }
    }

    /// Of the two factors, and of the result.
    fn shapes(self) -> [Vec<usize>; 3] {
        let Self { batch, m, k, n } = self;
        [[m, k], [k, n], [m, n]].map(|matrix| batch.into_iter().chain(matrix).collect())
    }
}

impl fmt::Debug for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, _] = self.shapes();
        write!(f, "{a:?} × {b:?}")
    }
}

/// Times a product into an existing array.
pub(super) fn time_matmul_into<T: Factor>(
    trial: &mut Trial<'_>,
    on_gpu: Sizes,
    on_host: Sizes,
) -> Result<()> {
    let (stream, sizes) = (trial.stream, trial.size(on_gpu, on_host));
    let product = Product::<T>::random(stream, sizes)?;
    let mut c = poisoned::<T>(stream, &product.shape)?;
    trial.time(CUPOLA, || matmul_into(stream, &product.a, &product.b, &mut c))?;
    product.check(stream, &c)?;
    product.time_faer_on_host(trial, Destination::Existing)
}

/// Where each call puts its result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Existing,
    New,
}

pub(super) struct Product<T: Factor> {
    pub a: Array<T>,
    pub b: Array<T>,
    a_values: Vec<T>,
    b_values: Vec<T>,
    sizes: Sizes,
    /// Of the result.
    shape: Vec<usize>,
}

impl<T: Factor> Product<T> {
    pub(super) fn random(stream: &Stream, sizes: Sizes) -> Result<Self> {
        let [a_shape, b_shape, shape] = sizes.shapes();
        let (a, a_values) = random(stream, &a_shape, 1)?;
        let (b, b_values) = random(stream, &b_shape, 2)?;
        Ok(Self { a, b, a_values, b_values, sizes, shape })
    }

    pub(super) fn check(&self, stream: &Stream, result: &ArrayRef<T>) -> Result<()> {
        check_samples(stream, result, &self.shape, |position| self.expected(position))
    }

    pub(super) fn check_values(&self, result: &[T]) -> Result<()> {
        sampled_positions(self.shape.iter().product())
            .try_for_each(|position| self.expected(position).check(position, result[position]))
    }

    /// The tolerance allows for rounding the result and for accumulating in at least f32.
    /// Factors rounded to TF32 fall outside it.
    fn expected(&self, position: usize) -> Expected {
        let Sizes { m, k, n, .. } = self.sizes;
        let row = &self.a_values[position / n * k..][..k];
        let column = self.b_values[position / (m * n) * k * n + position % n..].iter().step_by(n);
        let (mut value, mut magnitudes, mut squares) = (0.0, 0.0, 0.0);
        for (&a, &b) in row.iter().zip(column) {
            let term: f64 = a.into() * b.into();
            value += term;
            magnitudes += term.abs();
            squares += term * term;
        }
        let rounding = T::EPSILON * (f64::abs(value) + f64::sqrt(squares));
        let accumulating = 8.0 * T::EPSILON.min(f32::EPSILON.into()) * magnitudes;
        Expected { value, tolerance: rounding + accumulating }
    }

    /// Records the faster of faer on one thread and faer on all of them.
    pub(super) fn time_faer_on_host(
        &self,
        trial: &mut Trial<'_>,
        destination: Destination,
    ) -> Result<()> {
        if !trial.stream.device().is_host() {
            return Ok(());
        }
        let mut fastest = f64::INFINITY;
        for threads in [Par::Seq, Par::rayon(0)] {
            let mut c = vec![T::nearest(f64::NAN); self.shape.iter().product()];
            fastest = fastest.min(median_us(trial.stream, || {
                if destination == Destination::New {
                    c = vec![T::ZERO; c.len()];
                }
                T::multiply(self.sizes, &self.a_values, &self.b_values, &mut c, threads);
                Ok(())
            })?);
            self.check_values(&c).context("faer's result")?;
        }
        trial.record("faer", fastest);
        Ok(())
    }
}

/// A type that both Cupola and, one way or another, faer can multiply.
pub(super) trait Factor: Value + cupola_blas::Inexact {
    fn multiply(sizes: Sizes, a: &[Self], b: &[Self], c: &mut [Self], threads: Par);
}

impl Factor for f32 {
    fn multiply(sizes: Sizes, a: &[Self], b: &[Self], c: &mut [Self], threads: Par) {
        multiply_by_faer(sizes, a, b, c, threads);
    }
}

impl Factor for f64 {
    fn multiply(sizes: Sizes, a: &[Self], b: &[Self], c: &mut [Self], threads: Par) {
        multiply_by_faer(sizes, a, b, c, threads);
    }
}

/// faer has no bf16, so its caller converts.
impl Factor for bf16 {
    fn multiply(sizes: Sizes, a: &[Self], b: &[Self], c: &mut [Self], threads: Par) {
        let [a, b] = [a, b].map(|narrow| Vec::from_iter(narrow.iter().map(|x| x.to_f32())));
        let mut wide = vec![0.0; c.len()];
        multiply_by_faer(sizes, &a, &b, &mut wide, threads);
        c.iter_mut().zip(wide).for_each(|(narrow, wide)| *narrow = Self::from_f32(wide));
    }
}

fn multiply_by_faer<T: Value + ComplexField>(
    Sizes { batch, m, k, n }: Sizes,
    a: &[T],
    b: &[T],
    c: &mut [T],
    threads: Par,
) {
    let multiply = |(index, c): (usize, &mut [T]), threads| {
        let a = MatRef::from_row_major_slice(&a[index * m * k..][..m * k], m, k);
        let b = MatRef::from_row_major_slice(&b[index * k * n..][..k * n], k, n);
        let c = MatMut::from_row_major_slice_mut(c, m, n);
        faer::linalg::matmul::matmul(c, Accum::Replace, a, b, T::ONE, threads);
    };
    if batch.is_some() && threads != Par::Seq {
        c.par_chunks_mut(m * n).enumerate().for_each(|item| multiply(item, Par::Seq));
    } else {
        c.chunks_mut(m * n).enumerate().for_each(|item| multiply(item, threads));
    }
}

#[cfg(test)]
mod tests {
    use cupola_blas::Device;

    use super::*;

    #[test]
    fn the_check_passes_f32_and_catches_tf32() -> Result<()> {
        let sizes = Sizes::new(5, 4096, 7).batch(2);
        let product = Product::<f32>::random(&Device::host().stream()?, sizes)?;
        let keeping = |bits: u32| {
            let cut = |x: &f32| f32::from_bits(x.to_bits() & u32::MAX << (23 - bits));
            let [a, b] = [&product.a_values, &product.b_values].map(|x| x.iter().map(cut));
            let mut c = [f32::NAN; 2 * 5 * 7];
            f32::multiply(sizes, &Vec::from_iter(a), &Vec::from_iter(b), &mut c, Par::Seq);
            product.check_values(&c)
        };
        keeping(23)?;
        assert!(keeping(10).unwrap_err().to_string().contains("and should be"));
        Ok(())
    }
}
