//! Convolutions.

use cupola_dnn::{DnnFloat, Epilogue};

use super::per_axis;
use crate::api::{blas::Activation, prelude::*};

/// The geometry of a convolution, and how a GPU may compute it.
#[derive(SmartDefault)]
pub struct ConvOptions {
    /// The distance between windows. By default 1.
    pub stride: Option<Vec<usize>>,
    /// The zeros at both ends of an axis. A transposed convolution cuts as many from its result.
    pub padding: Option<Vec<usize>>,
    /// What a transposed convolution adds at the end of an axis.
    pub output_padding: Option<Vec<usize>>,
    /// The distance between a window's elements. By default 1.
    pub dilation: Option<Vec<usize>>,
    /// Splits the channels into groups that do not mix.
    #[default(1)]
    pub groups: usize,
    /// Lets a GPU cut f32 factors to 11 significant bits, for its tensor cores.
    pub allow_tf32: bool,
    /// Asks for the same bits on every run with one kind of GPU and one cuDNN.
    pub deterministic: bool,
    /// Times cuDNN's likeliest engines when these shapes first come, which synchronises.
    pub benchmark: bool,
    /// Leaves out engines that need more bytes of temporary memory.
    pub max_workspace: Option<usize>,
}

impl ConvOptions {
    fn typed(&self) -> Result<cupola_dnn::ConvOptions> {
        let options =
            cupola_dnn::ConvOptions::new().groups(self.groups).allow_tf32(self.allow_tf32);
        let options = options.deterministic(self.deterministic).benchmark(self.benchmark);
        Ok(with_given!(options, self;
            stride(per_axis), padding(per_axis), output_padding(per_axis), dilation(per_axis), max_workspace
        ))
    }
}

fn epilogue<'a, T: DnnFloat>(
    bias: Option<&'a Array>,
    residual: Option<&'a Array>,
    activation: Option<Activation>,
) -> Result<Epilogue<'a, T>> {
    let [bias, residual] = [bias, residual].map(|array| array.map(Array::get).transpose());
    let epilogue = bias?.into_iter().fold(Epilogue::new().activation(activation), Epilogue::bias);
    Ok(residual?.into_iter().fold(epilogue, Epilogue::residual))
}

macro_rules! of_any_rank {
    ($($(#[$doc:meta])* $name:ident, $into:ident;)+) => {$(
        $(#[$doc])*
        #[allow(clippy::too_many_arguments)]
        pub fn $name(
            stream: &Stream,
            x: &Array,
            weight: &Array,
            out: Output,
            bias: Option<&Array>,
            residual: Option<&Array>,
            activation: Option<Activation>,
            options: &ConvOptions,
        ) -> Result<Option<Array>> {
            let options = &options.typed()?;
            for_type!(DnnFloat, x.dtype(), T => {
                let (x, weight, then) = (x.get::<T>()?, weight.get()?, epilogue(bias, residual, activation)?);
                out.by(
                    || cupola_dnn::$name(stream, x, weight, then, options),
                    |out| cupola_dnn::$into(stream, x, weight, then, options, out),
                )
            })
        }
    )+};
}

of_any_rank! {
    /// `activation(convolution + bias + residual)`, where `x` is `[batch, channels, ...]` and `weight`
    /// is `[filters, channels / groups, ...]`. The kernel is not flipped.
    conv, conv_into;
    /// As `conv`, transposed, where `weight` is `[channels, filters / groups, ...]`.
    conv_transpose, conv_transpose_into;
}

macro_rules! of_one_rank {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            x: &Array,
            weight: &Array,
            bias: Option<&Array>,
            options: &ConvOptions,
        ) -> Result<Array> {
            for_type!(DnnFloat, x.dtype(), T => {
                let bias = bias.map(Array::get).transpose()?;
                cupola_dnn::$name::<T>(stream, x.get()?, weight.get()?, bias, &options.typed()?).map(Into::into)
            })
        }
    )+};
}

of_one_rank! {
    /// `conv` of `[batch, channels, length]`.
    conv1d;
    /// `conv` of `[batch, channels, height, width]`.
    conv2d;
    /// `conv` of `[batch, channels, depth, height, width]`.
    conv3d;
    /// `conv_transpose` of `[batch, channels, length]`.
    conv_transpose1d;
    /// `conv_transpose` of `[batch, channels, height, width]`.
    conv_transpose2d;
    /// `conv_transpose` of `[batch, channels, depth, height, width]`.
    conv_transpose3d;
}

macro_rules! input_gradients {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            grad: &Array,
            input_shape: &[usize],
            weight: &Array,
            options: &ConvOptions,
        ) -> Result<Array> {
            for_type!(DnnFloat, grad.dtype(), T => {
                cupola_dnn::$name::<T>(stream, grad.get()?, input_shape, weight.get()?, &options.typed()?)
                    .map(Into::into)
            })
        }
    )+};
}

input_gradients! {
    /// The gradient of the input of `conv`, from that of its sums before any activation.
    conv_backward_input;
    /// The gradient of the input of `conv_transpose`.
    conv_transpose_backward_input;
}

macro_rules! weight_gradients {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            grad: &Array,
            x: &Array,
            weight: &Array,
            options: &ConvOptions,
        ) -> Result<Array> {
            for_type!(DnnFloat, grad.dtype(), T => {
                cupola_dnn::$name::<T>(stream, grad.get()?, x.get()?, weight.get()?, &options.typed()?)
                    .map(Into::into)
            })
        }
    )+};
}

weight_gradients! {
    /// The gradient of the weight of `conv`.
    conv_backward_weight;
    /// The gradient of the weight of `conv_transpose`.
    conv_transpose_backward_weight;
}

/// The gradient of the bias of a convolution, transposed or not.
pub fn conv_backward_bias(stream: &Stream, grad: &Array) -> Result<Array> {
    for_type!(DnnFloat, grad.dtype(), T => {
        cupola_dnn::conv_backward_bias::<T>(stream, grad.get()?).map(Into::into)
    })
}
