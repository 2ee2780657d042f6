//! Normalisations.

use cupola_dnn::DnnFloat;

use super::single;
use crate::api::prelude::*;

/// The parameters of `layer_norm` and `rms_norm`. The arrays have the normalised shape.
#[derive(SmartDefault)]
pub struct NormOptions {
    /// A factor for each normalised element.
    pub weight: Option<Array>,
    /// A term for each.
    pub bias: Option<Array>,
    /// What is added under the root. By default 1e-5 for `layer_norm`, and the epsilon of f32 for
    /// `rms_norm`.
    pub eps: Option<f64>,
}

/// The parameters of a batch normalisation. They and its statistics are f32.
#[derive(SmartDefault)]
pub struct BatchNormOptions {
    /// A factor for each channel.
    pub weight: Option<Array>,
    /// A term for each channel.
    pub bias: Option<Array>,
    /// What is added to the variance.
    #[default(1e-5)]
    pub eps: f64,
    /// The share of a batch in the running statistics.
    #[default(0.1)]
    pub momentum: f64,
}

/// The gradients of a normalisation.
pub struct NormGradients {
    /// That of its input.
    pub input: Array,
    /// That of its weight, if it has one.
    pub weight: Option<Array>,
    /// That of its bias, if it has one.
    pub bias: Option<Array>,
}

/// What `batch_norm_training` gives.
pub struct BatchNormalized {
    /// The normalised batch.
    pub output: Array,
    /// Its mean for each channel.
    pub mean: Array,
    /// Its variance for each channel, with no correction.
    pub var: Array,
}

/// The parameters of one convolution that also does a batch normalisation's work.
pub struct FusedConv {
    /// The scaled weight.
    pub weight: Array,
    /// The shifted bias.
    pub bias: Array,
}

impl NormOptions {
    fn typed<T: DnnFloat>(&self) -> Result<cupola_dnn::NormOptions<'_, T>> {
        let options = cupola_dnn::NormOptions::new();
        Ok(with_given!(options, self; weight(Array::get), bias(Array::get), eps(single)))
    }
}

impl BatchNormOptions {
    fn typed(&self) -> Result<cupola_dnn::BatchNormOptions<'_>> {
        let options = cupola_dnn::BatchNormOptions::new();
        let options = options.eps(self.eps as f32).momentum(self.momentum as f32);
        Ok(with_given!(options, self; weight(Array::get), bias(Array::get)))
    }
}

impl NormGradients {
    fn of<T, Parameter>(own: cupola_dnn::NormGradients<T, Parameter>) -> Self {
        let (weight, bias) = (own.weight.map(Into::into), own.bias.map(Into::into));
        Self { input: own.input.into(), weight, bias }
    }
}

macro_rules! norms {
    ($($(#[$doc:meta])* $name:ident, $into:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            x: &Array,
            normalized_shape: &[usize],
            out: Output,
            options: &NormOptions,
        ) -> Result<Option<Array>> {
            for_type!(DnnFloat, x.dtype(), T => {
                let (x, options) = (x.get::<T>()?, &options.typed()?);
                out.by(
                    || cupola_dnn::$name(stream, x, normalized_shape, options),
                    |out| cupola_dnn::$into(stream, x, normalized_shape, options, out),
                )
            })
        }
    )+};
}

norms! {
    /// Gives the last axes, which have `normalized_shape`, a mean of 0 and a variance of 1.
    layer_norm, layer_norm_into;
    /// Divides by the root of the mean square over the last axes, which have `normalized_shape`.
    rms_norm, rms_norm_into;
}

macro_rules! gradients {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            grad: &Array,
            x: &Array,
            normalized_shape: &[usize],
            options: &NormOptions,
        ) -> Result<NormGradients> {
            for_type!(DnnFloat, x.dtype(), T => {
                cupola_dnn::$name::<T>(stream, grad.get()?, x.get()?, normalized_shape, &options.typed()?)
                    .map(NormGradients::of)
            })
        }
    )+};
}

gradients! {
    /// The gradients of `layer_norm`.
    layer_norm_backward;
    /// The gradients of `rms_norm`.
    rms_norm_backward;
}

/// Normalises each channel with given statistics, as in inference.
pub fn batch_norm(
    stream: &Stream,
    x: &Array,
    mean: &Array,
    var: &Array,
    options: &BatchNormOptions,
) -> Result<Array> {
    for_type!(DnnFloat, x.dtype(), T => {
        cupola_dnn::batch_norm::<T>(stream, x.get()?, mean.get()?, var.get()?, &options.typed()?)
            .map(Into::into)
    })
}

/// `batch_norm` with the statistics of `x` itself, which it blends into any running ones.
pub fn batch_norm_training(
    stream: &Stream,
    x: &Array,
    running_mean: Option<&mut Array>,
    running_var: Option<&mut Array>,
    options: &BatchNormOptions,
) -> Result<BatchNormalized> {
    let running = match (running_mean, running_var) {
        (Some(mean), Some(var)) => Some((mean.get_mut()?, var.get_mut()?)),
        (None, None) => None,
        _ => bail!(InvalidArgument, "give both `running_mean` and `running_var`, or neither"),
    };
    for_type!(DnnFloat, x.dtype(), T => {
        let own = cupola_dnn::batch_norm_training::<T>(stream, x.get()?, running, &options.typed()?)?;
        Ok(BatchNormalized { output: own.output.into(), mean: own.mean.into(), var: own.var.into() })
    })
}

macro_rules! batch_gradients {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            grad: &Array,
            x: &Array,
            mean: &Array,
            var: &Array,
            options: &BatchNormOptions,
        ) -> Result<NormGradients> {
            let (mean, var, options) = (mean.get()?, var.get()?, &options.typed()?);
            for_type!(DnnFloat, x.dtype(), T => {
                cupola_dnn::$name::<T>(stream, grad.get()?, x.get()?, mean, var, options)
                    .map(NormGradients::of)
            })
        }
    )+};
}

batch_gradients! {
    /// The gradients of `batch_norm`, whose statistics are constants.
    batch_norm_inference_backward;
    /// The gradients of `batch_norm_training`, given the statistics that it gave.
    batch_norm_training_backward;
}

/// Folds a `batch_norm` into the `conv` before it, which may have a bias. The
/// options are those of the normalisation.
pub fn fuse_conv_bn_weights(
    stream: &Stream,
    conv_weight: &Array,
    conv_bias: Option<&Array>,
    mean: &Array,
    var: &Array,
    options: &BatchNormOptions,
) -> Result<FusedConv> {
    let (mean, var, options) = (mean.get()?, var.get()?, &options.typed()?);
    for_type!(DnnFloat, conv_weight.dtype(), T => {
        let (weight, bias) = (conv_weight.get::<T>()?, conv_bias.map(Array::get).transpose()?);
        let own = cupola_dnn::fuse_conv_bn_weights(stream, weight, bias, mean, var, options)?;
        Ok(FusedConv { weight: own.weight.into(), bias: own.bias.into() })
    })
}
