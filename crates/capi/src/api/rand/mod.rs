//! Random numbers. A seed gives the same ones on every device, and in every language.

mod curand;
mod generator;

pub use curand::*;
pub use generator::*;

use super::prelude::*;

/// The type of the numbers.
#[derive(SmartDefault)]
pub struct FloatOptions {
    /// A float type. By default f32, or that of the output.
    pub dtype: Option<DType>,
}

/// Draws floats from the locked generator in `self`, with the numbers between the bars as their type.
macro_rules! draw {
    ($self:ident.$into:ident($stream:ident, $out:ident, $options:ident), |$($given:ident),+| $($argument:expr),+) => {
        for_type!(Float, $out.dtype($options.dtype, DType::F32)?, T => {
            $(let $given = Value::Real($given).number::<T>()?;)+
            $out.by::<T>($stream, |out| $self.0.lock().$into($stream, $($argument,)+ out))
        })
    };
}
use draw;
