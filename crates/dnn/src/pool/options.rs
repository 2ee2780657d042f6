//! The window of a pool.

use cupola_core::extend::bail;

use super::{Axis, Pool, Windows};
use crate::{
    PerAxis, Result,
    slide::{Slide, spatial, spatial_axes},
};

/// The window of [`max_pool`](super::max_pool) or [`avg_pool`](super::avg_pool). The defaults are PyTorch's.
#[derive(Clone, Debug)]
#[must_use]
pub struct PoolOptions {
    kernel: PerAxis,
    stride: PerAxis,
    padding: PerAxis,
    dilation: PerAxis,
    ceil_mode: bool,
    count_include_pad: bool,
}

impl PoolOptions {
    /// Windows of this size, side by side.
    pub fn new(kernel: impl Into<PerAxis>) -> Self {
        let (kernel, padding, dilation) = (kernel.into(), 0.into(), 1.into());
        Self {
            stride: kernel.clone(),
            kernel,
            padding,
            dilation,
            ceil_mode: false,
            count_include_pad: true,
        }
    }

    /// The distance between windows: by default their size.
    pub fn stride(self, stride: impl Into<PerAxis>) -> Self {
        Self { stride: stride.into(), ..self }
    }

    /// What is added at both ends of an axis: at most half the kernel.
    pub fn padding(self, padding: impl Into<PerAxis>) -> Self {
        Self { padding: padding.into(), ..self }
    }

    /// The distance between a window's elements, for a maximum.
    pub fn dilation(self, dilation: impl Into<PerAxis>) -> Self {
        Self { dilation: dilation.into(), ..self }
    }

    /// Whether a last window may hang over the end.
    pub fn ceil_mode(self, ceil_mode: bool) -> Self {
        Self { ceil_mode, ..self }
    }

    /// Whether padding counts as zeros in an average, as it does by default.
    pub fn count_include_pad(self, count_include_pad: bool) -> Self {
        Self { count_include_pad, ..self }
    }

    pub(super) fn resolve(&self, is_max: bool, shape: &[usize]) -> Result<Pool> {
        let settings = [&self.kernel, &self.stride, &self.padding, &self.dilation];
        let (slides, inputs) =
            (Slide::resolve(spatial_axes("x", shape)?, settings)?, spatial(shape, 1));
        let axis = |i: usize| {
            let slide @ Slide { kernel, padding, dilation, .. } = slides[i];
            if padding > kernel / 2 {
                bail!(
                    InvalidArgument,
                    "`padding` must be at most half the kernel of {kernel}: got {padding}"
                );
            }
            if dilation > 1 && !is_max {
                bail!(InvalidArgument, "an average needs a `dilation` of 1: got {dilation}");
            }
            Ok(Axis { inputs: inputs[i], outputs: slide.places(inputs[i], self.ceil_mode)?, slide })
        };
        let windows = if self.count_include_pad && !is_max {
            Windows::SlidingWithPadding
        } else {
            Windows::Sliding
        };
        Ok(Pool { axes: [axis(0)?, axis(1)?, axis(2)?], windows, is_max, is_backward: false })
    }
}
