//! Cross-entropy.

use crate::api::prelude::*;

mirror! { cupola_dnn:
    /// What becomes of the samples' losses.
    enum LossReduction { Mean, Sum, None }
}

/// How the samples and the classes count.
#[derive(SmartDefault)]
pub struct CrossEntropyOptions {
    /// A weight for each class, as f32.
    pub weight: Option<Array>,
    /// The target of samples that have no loss and no gradient.
    #[default(-100)]
    pub ignore_index: i64,
    /// The share of each target, from 0 to 1, that is spread evenly over the classes.
    pub label_smoothing: f64,
    /// What becomes of the samples' losses.
    #[default(LossReduction::Mean)]
    pub reduction: LossReduction,
}

impl CrossEntropyOptions {
    fn typed(&self) -> Result<cupola_dnn::CrossEntropyOptions<'_>> {
        let options = cupola_dnn::CrossEntropyOptions::new().ignore_index(self.ignore_index);
        let options =
            options.label_smoothing(self.label_smoothing as f32).reduction(self.reduction);
        Ok(with_given!(options, self; weight(Array::get)))
    }
}

/// `-log_softmax(logits)[target]`, as f32. The classes are axis 1, and `target` holds i64. A target
/// that is neither a class nor ignored makes its sample's loss NaN.
pub fn cross_entropy(
    stream: &Stream,
    logits: &Array,
    target: &Array,
    options: &CrossEntropyOptions,
) -> Result<Array> {
    for_type!(DnnFloat, logits.dtype(), T => {
        cupola_dnn::cross_entropy::<T>(stream, logits.get()?, target.get()?, &options.typed()?)
            .map(Into::into)
    })
}

/// The gradient of the logits. `grad` is that of the loss: a number, or an array of its shape.
pub fn cross_entropy_backward(
    stream: &Stream,
    grad: &Value,
    logits: &Array,
    target: &Array,
    options: &CrossEntropyOptions,
) -> Result<Array> {
    let (grad, target, options) = (grad.expr::<f32>()?, target.get()?, &options.typed()?);
    for_type!(DnnFloat, logits.dtype(), T => {
        cupola_dnn::cross_entropy_backward::<T>(stream, grad, logits.get()?, target, options)
            .map(Into::into)
    })
}
