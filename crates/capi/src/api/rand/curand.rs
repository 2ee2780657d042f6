//! The generators of cuRAND.

use parking_lot::Mutex;

use super::{FloatOptions, draw};
use crate::api::prelude::*;

mirror! { cupola_rand:
    /// One of cuRAND's pseudorandom engines.
    enum Engine { Xorwow, Mrg32k3a, Mtgp32, Mt19937, Philox }
}

/// A generator of cuRAND's, for matching other programs that use it. The host needs cuRAND too.
pub struct Curand(Mutex<cupola_rand::Curand>);

/// Sobol's points, which fill a cube more evenly than random ones. A draw has the shape
/// `[points, dimensions]`. The host needs cuRAND too.
pub struct Sobol(Mutex<cupola_rand::Sobol>);

impl Curand {
    /// A generator on the stream's device, in cuRAND's default ordering.
    pub fn new(stream: &Stream, engine: Engine, seed: u64) -> Result<Self> {
        Ok(Self(cupola_rand::Curand::new(stream, engine, seed)?.into()))
    }

    /// The engine's words, as u32.
    pub fn words(&self, stream: &Stream, out: Shaped) -> Result<Option<Array>> {
        out.by(stream, |out| self.0.lock().words_into(stream, out))
    }

    /// Uniform numbers from `low` to before `high`, scaled from cuRAND's.
    pub fn uniform(
        &self,
        stream: &Stream,
        low: f64,
        high: f64,
        out: Shaped,
        options: &FloatOptions,
    ) -> Result<Option<Array>> {
        draw!(self.uniform_into(stream, out, options), |low, high| low..high)
    }

    /// Normal numbers with this mean and standard deviation.
    pub fn normal(
        &self,
        stream: &Stream,
        mean: f64,
        deviation: f64,
        out: Shaped,
        options: &FloatOptions,
    ) -> Result<Option<Array>> {
        draw!(self.normal_into(stream, out, options), |mean, deviation| mean, deviation)
    }

    /// Numbers whose logarithms are normal.
    pub fn log_normal(
        &self,
        stream: &Stream,
        mean: f64,
        deviation: f64,
        out: Shaped,
        options: &FloatOptions,
    ) -> Result<Option<Array>> {
        draw!(self.log_normal_into(stream, out, options), |mean, deviation| mean, deviation)
    }
}

impl Sobol {
    /// The plain sequence, in 1 to 20,000 dimensions.
    pub fn new(stream: &Stream, dimensions: usize) -> Result<Self> {
        Ok(Self(cupola_rand::Sobol::new(stream, dimensions)?.into()))
    }

    /// The scrambled sequence, which has 2^32 points and no seed.
    pub fn scrambled(stream: &Stream, dimensions: usize) -> Result<Self> {
        Ok(Self(cupola_rand::Sobol::scrambled(stream, dimensions)?.into()))
    }

    /// Moves to the point with this index.
    pub fn seek(&self, stream: &Stream, point: u64) -> Result<()> {
        self.0.lock().seek(stream, point)
    }

    /// The next points, with every coordinate from `low` to before `high`.
    pub fn uniform(
        &self,
        stream: &Stream,
        low: f64,
        high: f64,
        out: Shaped,
        options: &FloatOptions,
    ) -> Result<Option<Array>> {
        draw!(self.uniform_into(stream, out, options), |low, high| low..high)
    }

    /// The next points, with each coordinate turned into its quantile of a normal distribution.
    pub fn normal(
        &self,
        stream: &Stream,
        mean: f64,
        deviation: f64,
        out: Shaped,
        options: &FloatOptions,
    ) -> Result<Option<Array>> {
        draw!(self.normal_into(stream, out, options), |mean, deviation| mean, deviation)
    }
}
