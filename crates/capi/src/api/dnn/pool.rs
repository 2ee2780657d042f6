//! Pooling. The input is `[batch, channels, ...]`, and all later axes are pooled.

use super::per_axis;
use crate::api::prelude::*;

/// The windows of a pooling.
#[derive(SmartDefault)]
pub struct PoolOptions {
    /// The distance between windows. By default their size.
    pub stride: Option<Vec<usize>>,
    /// What is added at both ends of an axis: at most half the kernel.
    pub padding: Option<Vec<usize>>,
    /// The distance between a window's elements, for a maximum.
    pub dilation: Option<Vec<usize>>,
    /// Whether a last window may hang over the end.
    pub ceil_mode: bool,
    /// Whether padding counts as zeros in an average.
    #[default(true)]
    pub count_include_pad: bool,
}

impl PoolOptions {
    fn typed(&self, kernel: &[usize]) -> Result<cupola_dnn::PoolOptions> {
        let options = cupola_dnn::PoolOptions::new(per_axis(kernel)?).ceil_mode(self.ceil_mode);
        let options = options.count_include_pad(self.count_include_pad);
        Ok(with_given!(options, self; stride(per_axis), padding(per_axis), dilation(per_axis)))
    }
}

macro_rules! pools {
    ($($(#[$doc:meta])* $name:ident, $into:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            x: &Array,
            kernel: &[usize],
            out: Output,
            options: &PoolOptions,
        ) -> Result<Option<Array>> {
            let options = &options.typed(kernel)?;
            for_type!(DnnFloat, x.dtype(), T => {
                let x = x.get::<T>()?;
                out.by(|| cupola_dnn::$name(stream, x, options), |out| cupola_dnn::$into(stream, x, options, out))
            })
        }
    )+};
}

pools! {
    /// The largest element of each window of `[batch, channels, ...]`, or NaN if it has one.
    max_pool, max_pool_into;
    /// The average of each window of `[batch, channels, ...]`.
    avg_pool, avg_pool_into;
}

/// Averages of windows that are chosen to give `output_size`.
pub fn adaptive_avg_pool(stream: &Stream, x: &Array, output_size: &[usize]) -> Result<Array> {
    for_type!(DnnFloat, x.dtype(), T => {
        cupola_dnn::adaptive_avg_pool::<T>(stream, x.get()?, per_axis(output_size)?).map(Into::into)
    })
}

/// The gradient of the input of `max_pool`. Of equal maxima the first gets it all.
pub fn max_pool_backward(
    stream: &Stream,
    grad: &Array,
    x: &Array,
    kernel: &[usize],
    options: &PoolOptions,
) -> Result<Array> {
    for_type!(DnnFloat, x.dtype(), T => {
        cupola_dnn::max_pool_backward::<T>(stream, grad.get()?, x.get()?, &options.typed(kernel)?)
            .map(Into::into)
    })
}

/// The gradient of the input of `avg_pool`.
pub fn avg_pool_backward(
    stream: &Stream,
    grad: &Array,
    input_shape: &[usize],
    kernel: &[usize],
    options: &PoolOptions,
) -> Result<Array> {
    for_type!(DnnFloat, grad.dtype(), T => {
        cupola_dnn::avg_pool_backward::<T>(stream, grad.get()?, input_shape, &options.typed(kernel)?)
            .map(Into::into)
    })
}

/// The gradient of the input of `adaptive_avg_pool`.
pub fn adaptive_avg_pool_backward(
    stream: &Stream,
    grad: &Array,
    input_shape: &[usize],
) -> Result<Array> {
    for_type!(DnnFloat, grad.dtype(), T => {
        cupola_dnn::adaptive_avg_pool_backward::<T>(stream, grad.get()?, input_shape).map(Into::into)
    })
}
