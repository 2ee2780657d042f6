//! Random inputs, and checking results on sampled entries.

use std::{f64::consts::TAU, iter};

use anyhow::{Result, ensure};
use cupola_core::{Array, ArrayRef, Element, Stream, bf16, f16};
use fastrand::Rng;
use rayon::prelude::*;

const SAMPLES: usize = 256;

/// An element type that benchmarks run on.
pub(super) trait Value: Element + Into<f64> {
    /// The distance from 1 to the next value.
    const EPSILON: f64;

    fn nearest(value: f64) -> Self;
}

impl Value for bf16 {
    const EPSILON: f64 = bf16::EPSILON.to_f64_const();

    fn nearest(value: f64) -> Self {
        Self::from_f64(value)
    }
}

impl Value for f16 {
    const EPSILON: f64 = f16::EPSILON.to_f64_const();

    fn nearest(value: f64) -> Self {
        Self::from_f64(value)
    }
}

impl Value for f32 {
    const EPSILON: f64 = f32::EPSILON as f64;

    fn nearest(value: f64) -> Self {
        value as f32
    }
}

impl Value for f64 {
    const EPSILON: f64 = f64::EPSILON;

    fn nearest(value: f64) -> Self {
        value
    }
}

/// Unit normal values, as the peers use: a GPU's speed depends on the bits that it is fed.
///
/// They are drawn from a table, since computing 2^28 of them would outlast the benchmark.
pub(super) fn normals<T: Value>(len: usize, seed: u64) -> Vec<T> {
    let mut rng = Rng::with_seed(seed);
    let draw = || (-2.0 * (1.0 - rng.f64()).ln()).sqrt() * (TAU * rng.f64()).cos();
    // Both signs of each value, so that a long sum does not drift.
    let signed = iter::repeat_with(draw).flat_map(|value| [value, -value].map(T::nearest));
    let table: Vec<T> = signed.take(1 << 16).collect();
    let mut values = vec![T::ZERO; len];
    values.par_chunks_mut(1 << 20).enumerate().for_each(|(index, chunk)| {
        let mut rng = Rng::with_seed(seed << 32 | index as u64);
        chunk.fill_with(|| table[usize::from(rng.u64(..) as u16)]);
    });
    values
}

/// A random array, and its elements.
pub(super) fn random<T: Value>(
    stream: &Stream,
    shape: &[usize],
    seed: u64,
) -> Result<(Array<T>, Vec<T>)> {
    let values = normals(shape.iter().product(), seed);
    Ok((Array::from_slice(stream, &values, shape)?, values))
}

/// An output in which an entry that is never written fails its check.
pub(super) fn poisoned<T: Value>(stream: &Stream, shape: &[usize]) -> Result<Array<T>> {
    Ok(Array::full(stream, shape, T::nearest(f64::NAN))?)
}

/// A reference value, and how far from it a correct result may lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Expected {
    pub value: f64,
    pub tolerance: f64,
}

impl Expected {
    pub(super) fn exactly(value: impl Into<f64>) -> Self {
        Self { value: value.into(), tolerance: 0.0 }
    }

    pub(super) fn check(self, position: usize, found: impl Into<f64>) -> Result<()> {
        let (Self { value, tolerance }, found) = (self, found.into());
        ensure!(
            (found - value).abs() <= tolerance,
            "entry {position} is {found}, and should be {value} ± {tolerance:.1e}"
        );
        Ok(())
    }
}

/// Both ends, where tails go wrong, and some positions between.
pub(super) fn sampled_positions(len: usize) -> impl Iterator<Item = usize> {
    let mut rng = Rng::with_seed(len as u64);
    [0, len - 1].into_iter().chain(iter::repeat_with(move || rng.usize(..len)).take(SAMPLES))
}

/// Checks the shape, and sampled entries against `expected` of their row-major position.
pub(super) fn check_samples<T: Value>(
    stream: &Stream,
    result: &ArrayRef<T>,
    shape: &[usize],
    expected: impl Fn(usize) -> Expected,
) -> Result<()> {
    ensure!(result.shape() == shape, "the result has shape {:?}, not {shape:?}", result.shape());
    sampled_positions(shape.iter().product()).try_for_each(|position| {
        let coordinate =
            |axis: usize| position / shape[axis + 1..].iter().product::<usize>() % shape[axis];
        let index: Vec<usize> = (0..shape.len()).map(coordinate).collect();
        expected(position).check(position, result.get(stream, &index)?)
    })
}

#[cfg(test)]
mod tests {
    use cupola_core::Device;

    use super::*;

    #[test]
    fn inputs_are_unit_normal_and_differ_by_seed() {
        let (values, others) = (normals::<f64>(100_000, 1), normals::<f64>(100_000, 2));
        let moment = |power| values.iter().map(|x| x.powi(power)).sum::<f64>() / 1e5;
        assert!(moment(1).abs() < 0.02 && (moment(2) - 1.0).abs() < 0.05);
        assert!((moment(4) - 3.0).abs() < 0.3);
        assert!(values.iter().zip(&others).all(|(x, y)| x != y && *x != 0.0));
    }

    #[test]
    fn the_check_catches_a_wrong_last_entry_and_an_unwritten_output() -> Result<()> {
        let (stream, shape) = (Device::host().stream()?, [30, 20, 10]);
        let (array, mut values) = random::<f32>(&stream, &shape, 1)?;
        check_samples(&stream, &array, &shape, |at| Expected::exactly(values[at]))?;

        values[5999] += 1.0;
        let wrong = check_samples(&stream, &array, &shape, |at| Expected::exactly(values[at]));
        assert!(wrong.unwrap_err().to_string().starts_with("entry 5999 is"));

        let anything = |_| Expected { value: 0.0, tolerance: f64::MAX };
        let unwritten =
            check_samples(&stream, &*poisoned::<f32>(&stream, &shape)?, &shape, anything);
        assert!(unwritten.unwrap_err().to_string().starts_with("entry 0 is NaN"));
        Ok(())
    }
}
