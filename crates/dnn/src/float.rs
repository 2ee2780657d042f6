//! The element types of layers.

use crate::{Float, bf16, f16};

/// `f32`, `f16` or `bf16`. All three are computed in `f32`.
///
/// ```compile_fail,E0277
/// # use cupola_dnn::*;
/// fn too_wide(stream: &Stream, x: &Array<f64>) -> Result<Array<f64>> {
///     relu(stream, x)
/// }
/// ```
pub trait DnnFloat: Float<Sum = Self, Mean = Self> {}

impl DnnFloat for f32 {}
impl DnnFloat for f16 {}
impl DnnFloat for bf16 {}

/// Calls a generic function with the type that a `DType` of a [`DnnFloat`] stands for.
macro_rules! for_float {
    ($dtype:expr, $function:ident $arguments:tt) => {
        match $dtype {
            $crate::DType::F16 => $function::<$crate::f16> $arguments,
            $crate::DType::Bf16 => $function::<$crate::bf16> $arguments,
            _ => $function::<f32> $arguments,
        }
    };
}
pub(crate) use for_float;
