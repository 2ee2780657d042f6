//! Functions of single elements or rows.

use crate::api::{
    blas::Activation,
    core::{AxisOptions, Expr},
    prelude::*,
    rand::Generator,
};

/// An activation as part of an expression, where it costs no kernel of its own.
pub fn activated(activation: Activation, x: &Expr) -> Result<Expr> {
    for_type!(DnnFloat, x.dtype(), T => x.then(cupola_dnn::activated::<T>(activation, x.get()?), &[]))
}

macro_rules! of_each_element {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &Array) -> Result<Array> {
            for_type!(DnnFloat, x.dtype(), T => cupola_dnn::$name::<T>(stream, x.get()?).map(Into::into))
        }
    )+};
}

of_each_element! {
    /// Each element, or 0 if that is more.
    relu;
    /// Each element times the normal distribution's share below it.
    gelu;
    /// The approximation of `gelu` by `tanh`.
    gelu_tanh;
    /// Each element times its sigmoid.
    silu;
    /// `1 / (1 + exp(-x))`.
    sigmoid;
    /// The hyperbolic tangent.
    tanh;
    /// A copy in which the channels are neighbours in memory: the fastest for f16 and bf16.
    channels_last;
}

macro_rules! gradients {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, grad: &Array, saved: &Array) -> Result<Array> {
            for_type!(DnnFloat, grad.dtype(), T => {
                cupola_dnn::$name::<T>(stream, grad.get()?, saved.get()?).map(Into::into)
            })
        }
    )+};
}

gradients! {
    /// The gradient of the input of `relu`. What is `saved` is its input or its output.
    relu_backward;
    /// The gradient of the input of `gelu`. What is `saved` is its input.
    gelu_backward;
    /// The gradient of the input of `gelu_tanh`. What is `saved` is its input.
    gelu_tanh_backward;
    /// The gradient of the input of `silu`. What is `saved` is its input.
    silu_backward;
    /// The gradient of the input of `sigmoid`. What is `saved` is its output.
    sigmoid_backward;
    /// The gradient of the input of `tanh`. What is `saved` is its output.
    tanh_backward;
}

macro_rules! of_each_row {
    ($($(#[$doc:meta])* $name:ident, $into:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &Array, out: Output, options: &AxisOptions) -> Result<Option<Array>> {
            for_type!(DnnFloat, x.dtype(), T => {
                let (x, axis) = (x.get::<T>()?, options.axis);
                out.by(|| cupola_dnn::$name(stream, x, axis), |out| cupola_dnn::$into(stream, x, axis, out))
            })
        }
    )+};
}

of_each_row! {
    /// `exp(x) / sum(exp(x))` along an axis. No exponential overflows.
    softmax, softmax_into;
    /// The logarithm of `softmax`, which stays finite where that underflows.
    log_softmax, log_softmax_into;
}

macro_rules! gradients_of_rows {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, grad: &Array, output: &Array, options: &AxisOptions) -> Result<Array> {
            for_type!(DnnFloat, grad.dtype(), T => {
                cupola_dnn::$name::<T>(stream, grad.get()?, output.get()?, options.axis).map(Into::into)
            })
        }
    )+};
}

gradients_of_rows! {
    /// The gradient of the input of `softmax`, from its output.
    softmax_backward;
    /// The gradient of the input of `log_softmax`, from its output.
    log_softmax_backward;
}

/// What `dropout` gives.
pub struct Dropped {
    /// The elements that were kept, scaled, and zeros.
    pub output: Array,
    /// Which were kept.
    pub mask: Array,
}

/// Sets each element to zero with probability `p`, and scales the others to keep the mean.
pub fn dropout(stream: &Stream, x: &Array, p: f64, generator: &Generator) -> Result<Dropped> {
    for_type!(DnnFloat, x.dtype(), T => {
        let dropped = cupola_dnn::dropout::<T>(stream, x.get()?, p, &mut generator.0.lock())?;
        Ok(Dropped { output: dropped.output.into(), mask: dropped.mask.into() })
    })
}

/// The gradient of the input of `dropout`.
pub fn dropout_backward(stream: &Stream, grad: &Array, mask: &Array, p: f64) -> Result<Array> {
    for_type!(DnnFloat, grad.dtype(), T => {
        cupola_dnn::dropout_backward::<T>(stream, grad.get()?, mask.get()?, p).map(Into::into)
    })
}
