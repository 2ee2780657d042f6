//! Functions of one element, as expressions.

use std::f32::consts::FRAC_1_SQRT_2;

use cupola_core::extend::named;

use crate::{
    Activation, Array, ArrayRef, DnnFloat, Expr, Result, Stream, Uninit, layout::expect_shape,
};

/// `(1 + tanh(u)) / 2` is the sigmoid of `2u`, which is `LINEAR x + CUBIC x³` for GELU's `u`.
const LINEAR: f32 = 1.595_769_2;
const CUBIC: f32 = LINEAR * 0.044_715;
const FRAC_1_SQRT_TAU: f32 = 0.398_942_3;

/// An activation as part of an expression, where it costs no kernel of its own.
///
/// ```
/// # use cupola_dnn::*;
/// # let stream = Device::best()?.stream()?;
/// let mut gate = Array::from_slice(&stream, &[0.0f32, 30.0], [2])?;
/// let up = Array::full(&stream, [2], 2.0)?;
/// gate.update(&stream, |gate| activated(Activation::Silu, gate) * &up)?;
/// assert_eq!(gate.to_vec(&stream)?, [0.0, 60.0]);
/// # Ok::<(), Error>(())
/// ```
pub fn activated<'a, T: DnnFloat>(
    activation: Activation,
    x: impl Into<Expr<'a, T>>,
) -> Expr<'a, T> {
    let x = x.into().cast::<f32>();
    match activation {
        Activation::Relu => x.maximum(0.0),
        Activation::Gelu => &x * normal_cdf(&x),
        Activation::GeluTanh => &x * logistic(&gelu_argument(&x)),
        Activation::Silu => &x * logistic(&x),
        Activation::Sigmoid => logistic(&x),
        Activation::Tanh => x.tanh(),
        other => unreachable!("{other:?} is newer than this crate, which is released with it"),
    }
    .cast()
}

fn logistic<'a>(x: &Expr<'a, f32>) -> Expr<'a, f32> {
    1.0 / ((-x).exp() + 1.0)
}

fn normal_cdf<'a>(x: &Expr<'a, f32>) -> Expr<'a, f32> {
    (x * -FRAC_1_SQRT_2).erfc() * 0.5
}

fn gelu_argument<'a>(x: &Expr<'a, f32>) -> Expr<'a, f32> {
    x * (x.square() * CUBIC + LINEAR)
}

/// `known` is the input, but for `Sigmoid` and `Tanh` the output.
fn gradient<'a>(
    activation: Activation,
    grad: Expr<'a, f32>,
    known: Expr<'a, f32>,
) -> Expr<'a, f32> {
    // The slope of `x` times the sigmoid of `u`.
    let gated = |u: &Expr<'a, f32>, x_du: Expr<'a, f32>| {
        let gate = logistic(u);
        &gate * ((1.0 - &gate) * x_du + 1.0)
    };
    let x = &known;
    let slope = match activation {
        Activation::Relu => return x.le(0.0).select(0.0, grad),
        Activation::Gelu => normal_cdf(x) + x * (x.square() * -0.5).exp() * FRAC_1_SQRT_TAU,
        Activation::GeluTanh => gated(&gelu_argument(x), x * (x.square() * (3.0 * CUBIC) + LINEAR)),
        Activation::Silu => gated(x, x.clone()),
        Activation::Sigmoid => x * (1.0 - x),
        _ => 1.0 - x.square(),
    };
    grad * slope
}

fn forward<T: DnnFloat>(
    stream: &Stream,
    function: Activation,
    x: &ArrayRef<T>,
) -> Result<Array<T>> {
    activated(function, x).eval_into(stream, Uninit::like(stream, x)?)
}

fn backward<T: DnnFloat>(
    stream: &Stream,
    function: Activation,
    grad: &ArrayRef<T>,
    known: &ArrayRef<T>,
) -> Result<Array<T>> {
    expect_shape("grad", grad, known.shape())?;
    let gradient = gradient(function, grad.expr().cast(), known.expr().cast());
    gradient.cast().eval_into(stream, Uninit::like(stream, known)?)
}

macro_rules! activations {
    ($($variant:ident: $forward:ident, $backward:ident($known:ident), $from:literal;)+) => {$(
        #[doc = concat!("[`Activation::", stringify!($variant), "`] of each element.")]
        pub fn $forward<T: DnnFloat>(stream: &Stream, x: &ArrayRef<T>) -> Result<Array<T>> {
            named(stringify!($forward), || forward(stream, Activation::$variant, x))
        }

        #[doc = concat!("The gradient of [`", stringify!($forward), "`]'s input, from ", $from, ".")]
        pub fn $backward<T: DnnFloat>(
            stream: &Stream,
            grad: &ArrayRef<T>,
            $known: &ArrayRef<T>,
        ) -> Result<Array<T>> {
            named(stringify!($backward), || backward(stream, Activation::$variant, grad, $known))
        }
    )+};
}

activations! {
    Relu: relu, relu_backward(x), "its input or its output";
    Gelu: gelu, gelu_backward(x), "its input";
    GeluTanh: gelu_tanh, gelu_tanh_backward(x), "its input";
    Silu: silu, silu_backward(x), "its input";
    Sigmoid: sigmoid, sigmoid_backward(output), "its **output**";
    Tanh: tanh, tanh_backward(output), "its **output**";
}
