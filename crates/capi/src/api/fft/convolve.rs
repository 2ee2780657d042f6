//! Convolutions and correlations.

use std::convert::identity;

use cupola_fft::Convolution;

use super::{Method, Mode};
use crate::api::prelude::*;

/// A convolution or a correlation. Axes before those that it works along broadcast.
#[derive(SmartDefault)]
pub struct ConvolveOptions {
    /// Which part of the full result is wanted.
    #[default(Mode::Full)]
    pub mode: Mode,
    /// How it is computed.
    #[default(Method::Auto)]
    pub method: Method,
}

macro_rules! convolutions {
    ($($(#[$doc:meta])* $name:ident: $new:ident, $into:ident, $axes:expr;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            x: &Array,
            h: &Array,
            out: Output,
            options: &ConvolveOptions,
        ) -> Result<Option<Array>> {
            let how = $axes(Convolution::new(options.mode).method(options.method));
            for_type!(Field, x.dtype(), T => {
                let (x, h) = (x.get::<T>()?, h.get()?);
                out.by(|| how.$new(stream, x, h), |out| how.$into(stream, x, h, out))
            })
        }
    )+};
}

convolutions! {
    /// The convolution of `x` and `h` along the last axis.
    convolve: convolve, convolve_into, identity;
    /// The convolution of `x` with `h` reversed and conjugated, along the last axis.
    correlate: correlate, correlate_into, identity;
    /// `convolve` along the last two axes.
    convolve2d: convolve, convolve_into, Convolution::in_2d;
    /// `correlate` along the last two axes.
    correlate2d: correlate, correlate_into, Convolution::in_2d;
}
