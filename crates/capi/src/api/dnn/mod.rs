//! The layers of neural networks and their gradients, with the meanings of PyTorch's. Elements are
//! f32, f16 or bf16. A setting of the spatial axes is one number for all of them, or one for each.

mod activations;
mod attention;
mod conv;
mod loss;
mod norm;
mod pool;

pub use activations::*;
pub use attention::*;
pub use conv::*;
use cupola_dnn::PerAxis;
pub use loss::*;
pub use norm::*;
pub use pool::*;

use super::prelude::Result;

fn per_axis(numbers: impl AsRef<[usize]>) -> Result<PerAxis> {
    Ok(match numbers.as_ref() {
        &[all] => all.into(),
        each => each.into(),
    })
}

fn single(number: &f64) -> Result<f32> {
    Ok(*number as f32)
}
