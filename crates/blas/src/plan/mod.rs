//! Products with options. `matmul`'s code runs them on both devices.

mod operation;
pub(crate) mod tune;

use std::marker::PhantomData;

use cupola_core::extend::{named, untyped, untyped_mut, write_output};
use operation::{Inputs, Options};
use tune::Winners;

use crate::{Array, ArrayRef, Element, Inexact, Output, Result, Stream, Uninit, bf16, f16};

/// A function that a product applies to each element, after the bias and before rounding. All but
/// `Relu` are for real floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activation {
    /// `max(x, 0)`, for real types.
    Relu,
    /// `x (1 + erf(x / √2)) / 2`, PyTorch's default GELU.
    Gelu,
    /// `x (1 + tanh(√(2/π) (x + 0.044715 x³))) / 2`, PyTorch's GELU with `approximate="tanh"`.
    ///
    /// Where the output is `f16` or `bf16`, or TF32 is allowed, a GPU may take the tanh to 11 bits.
    GeluTanh,
    /// `x / (1 + exp(-x))`.
    Silu,
    /// `1 / (1 + exp(-x))`.
    Sigmoid,
    /// `tanh(x)`.
    Tanh,
}

/// A type that products of `T` can have: a float or complex `T` itself, `f32` for `f16` and `bf16`,
/// and `i32` for `i8`.
///
/// ```compile_fail,E0277
/// # use cupola_blas::*;
/// fn narrowing(plan: MatmulPlan<f64, f32>) {}
/// ```
pub trait ProductOf<T: Element>: Element {}

impl<T: Inexact> ProductOf<T> for T {}
impl ProductOf<f16> for f32 {}
impl ProductOf<bf16> for f32 {}
impl ProductOf<i8> for i32 {}

/// `activation(a × b + bias)` for factors of type `T` and a result of type `Out`.
///
/// Shapes are those of [`matmul`](crate::matmul()), and the bias has the length of the result's last
/// axis. Floats are summed in at least `f32`, and rounded once. Sums of `i8` are exact and must have
/// fewer than 2^17 terms; adding their bias saturates.
///
/// A plan serves any shapes, views, streams and devices. Only [`tune`](Self::tune) synchronises.
///
/// ```
/// # use cupola_blas::*;
/// # let stream = Device::best()?.stream()?;
/// let x = Array::from_slice(&stream, &[1.0, 2.0].map(bf16::from_f32), [1, 2])?;
/// let weights = Array::from_slice(&stream, &[1.0, 1.0, 1.0, -2.0].map(bf16::from_f32), [2, 2])?;
/// let bias = Array::full(&stream, [2], 0.5)?;
///
/// let layer = MatmulPlan::<bf16, f32>::new().activation(Activation::Relu);
/// let y = layer.run(&stream, &x, &weights.t(), Some(&bias))?;
/// assert_eq!(y.to_vec(&stream)?, [3.5, 0.0]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MatmulPlan<T: Element, Out: ProductOf<T> = T> {
    options: Options,
    winners: Winners,
    types: PhantomData<fn(T) -> Out>,
}

impl<T: Element, Out: ProductOf<T>> MatmulPlan<T, Out> {
    /// A plan with no activation and no TF32.
    pub fn new() -> Self {
        Self::with(Options::default())
    }

    /// Applies `activation` to each element, or nothing if it is `None`. Forgets any tuning.
    #[must_use]
    pub fn activation(self, activation: impl Into<Option<Activation>>) -> Self {
        Self::with(Options { activation: activation.into(), ..self.options })
    }

    /// Lets a GPU cut `f32` and `Complex32` factors to 11 significant bits, for its tensor cores.
    /// Small products and the host keep every bit. Forgets any tuning.
    #[must_use]
    pub fn allow_tf32(self, allows_tf32: bool) -> Self {
        Self::with(Options { allows_tf32, ..self.options })
    }

    fn with(options: Options) -> Self {
        Self { options, winners: Winners::default(), types: PhantomData }
    }

    /// Computes the result into a new array.
    pub fn run(
        &self,
        stream: &Stream,
        a: &ArrayRef<T>,
        b: &ArrayRef<T>,
        bias: Option<&ArrayRef<Out>>,
    ) -> Result<Array<Out>> {
        let output = named("MatmulPlan::run", || self.output(stream, inputs(a, b, bias)))?;
        self.run_into(stream, a, b, bias, output)
    }

    /// Computes the result into `output`, which must have its shape.
    pub fn run_into<O: Output<Out>>(
        &self,
        stream: &Stream,
        a: &ArrayRef<T>,
        b: &ArrayRef<T>,
        bias: Option<&ArrayRef<Out>>,
        output: O,
    ) -> Result<O::Written> {
        named("MatmulPlan::run", || {
            write_output(output, |c| {
                let (inputs, c) = (inputs(a, b, bias), untyped_mut(c));
                self.options.run(stream, self.winners.get(stream, inputs, c), inputs, c)
            })
        })
    }

    /// Times cuBLASLt's best few algorithms on these inputs, and keeps the fastest. Synchronises.
    ///
    /// The winner serves later runs on this GPU whose inputs have the same shapes, strides and
    /// alignment, and whose output is contiguous. A plan keeps one for each such case that it is
    /// tuned for. Timing decides, so the last bits of results may differ from one tuning to the next.
    ///
    /// It writes only a temporary. On the host it checks the arguments, and has nothing to choose.
    pub fn tune(
        &mut self,
        stream: &Stream,
        a: &ArrayRef<T>,
        b: &ArrayRef<T>,
        bias: Option<&ArrayRef<Out>>,
    ) -> Result<()> {
        named("MatmulPlan::tune", || {
            let inputs = inputs(a, b, bias);
            let scratch = self.output(stream, inputs)?;
            let tune = |c: &mut ArrayRef<Out>| {
                self.winners.tune(stream, self.options, inputs, untyped_mut(c))
            };
            write_output(scratch, tune).map(drop)
        })
    }

    fn output(&self, stream: &Stream, inputs: Inputs<'_>) -> Result<Uninit<Out>> {
        Uninit::new(stream, crate::matmul::check(inputs.a.shape(), inputs.b.shape())?)
    }
}

impl<T: Element, Out: ProductOf<T>> Default for MatmulPlan<T, Out> {
    fn default() -> Self {
        Self::new()
    }
}

fn inputs<'a, T, Out>(
    a: &'a ArrayRef<T>,
    b: &'a ArrayRef<T>,
    bias: Option<&'a ArrayRef<Out>>,
) -> Inputs<'a> {
    Inputs { a: untyped(a), b: untyped(b), bias: bias.map(untyped) }
}
