//! Cupola's own generator.

use parking_lot::Mutex;

use super::{FloatOptions, draw};
use crate::api::prelude::*;

/// Random numbers from Philox4x32-10. An element's value depends only on the seed, the substream
/// and its position in the sequence. In a recorded graph, each replay draws new ones.
pub struct Generator(pub(crate) Mutex<cupola_rand::Generator>);

/// Which of a seed's sequences to use.
#[derive(SmartDefault)]
pub struct GeneratorOptions {
    /// Below 2^32. Give each process or GPU of a job its own.
    pub substream: usize,
}

/// A range of integers.
#[derive(SmartDefault)]
pub struct IntegerOptions {
    /// Whether `high` itself may come.
    pub endpoint: bool,
    /// An integer type. By default i64, or that of the output.
    pub dtype: Option<DType>,
}

impl Generator {
    /// A generator on the stream's device.
    pub fn new(stream: &Stream, seed: u64, options: &GeneratorOptions) -> Result<Self> {
        let substream = Value::Integer(options.substream as i128).number()?;
        Self::at(stream, cupola_rand::State::new(seed, substream))
    }

    /// A generator on the stream's device that goes on from a `state`, wherever that was saved.
    pub fn from_state(stream: &Stream, state: &str) -> Result<Self> {
        Self::at(stream, state.parse()?)
    }

    /// All that its future numbers depend on, as one line of text. Synchronises.
    pub fn state(&self, stream: &Stream) -> Result<String> {
        Ok(self.0.lock().state(stream)?.to_string())
    }

    /// Moves on as drawing `count` elements would, in constant time.
    pub fn skip(&self, stream: &Stream, count: u64) -> Result<()> {
        self.0.lock().skip(stream, count)
    }

    /// Moves to `position`, ahead or back.
    pub fn seek(&self, stream: &Stream, position: u64) -> Result<()> {
        self.0.lock().seek(stream, position)
    }

    /// A generator on the stream's device whose numbers are independent of this one's.
    pub fn spawn(&self, stream: &Stream) -> Result<Self> {
        Ok(Self(self.0.lock().spawn(stream)?.into()))
    }

    /// Uniform numbers from `low` to before `high`.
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

    /// Exponential numbers, whose mean is `scale`.
    pub fn exponential(
        &self,
        stream: &Stream,
        scale: f64,
        out: Shaped,
        options: &FloatOptions,
    ) -> Result<Option<Array>> {
        draw!(self.exponential_into(stream, out, options), |scale| scale)
    }

    /// Gamma numbers with the shape parameter `alpha`. Their mean is `alpha * scale`.
    pub fn gamma(
        &self,
        stream: &Stream,
        alpha: f64,
        scale: f64,
        out: Shaped,
        options: &FloatOptions,
    ) -> Result<Option<Array>> {
        draw!(self.gamma_into(stream, out, options), |alpha, scale| alpha, scale)
    }

    /// Poisson counts of i64 with this mean.
    pub fn poisson(&self, stream: &Stream, mean: f64, out: Shaped) -> Result<Option<Array>> {
        out.by(stream, |out| self.0.lock().poisson_into(stream, mean, out))
    }

    /// Bools that are true with this probability.
    pub fn bernoulli(
        &self,
        stream: &Stream,
        probability: f64,
        out: Shaped,
    ) -> Result<Option<Array>> {
        out.by(stream, |out| self.0.lock().bernoulli_into(stream, probability, out))
    }

    /// Integers from `low` to before `high`, each exactly as likely as any other.
    pub fn integers(
        &self,
        stream: &Stream,
        low: &Value,
        high: &Value,
        out: Shaped,
        options: &IntegerOptions,
    ) -> Result<Option<Array>> {
        // The end may be one past the type's range.
        let last = match (low, high) {
            (Value::Integer(start), Value::Integer(end)) if !options.endpoint && start >= end => {
                bail!(InvalidArgument, "the range from {start} to before {end} is empty")
            }
            (_, Value::Integer(end)) if !options.endpoint => &Value::Integer(end - 1),
            _ => high,
        };
        for_type!(Integer, out.dtype(options.dtype, DType::I64)?, T => {
            let range = low.number::<T>()?..=last.number()?;
            out.by(stream, |out| self.0.lock().integers_into(stream, range, out))
        })
    }

    /// The positions along the last axis, as i64, in a random order for each row.
    pub fn permutation(&self, stream: &Stream, out: Shaped) -> Result<Option<Array>> {
        out.by(stream, |out| self.0.lock().permutation_into(stream, out))
    }

    fn at(stream: &Stream, state: cupola_rand::State) -> Result<Self> {
        Ok(Self(cupola_rand::Generator::from_state(stream, state)?.into()))
    }
}
