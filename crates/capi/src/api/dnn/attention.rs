//! Attention.

use cupola_dnn::DnnFloat;

use super::single;
use crate::api::prelude::*;

mirror! { cupola_dnn:
    /// Where the diagonal of a causal mask lies, if there are not as many queries as keys.
    enum Causal { UpperLeft, LowerRight }
}

/// Which keys a query sees, and how. By default it sees them all.
#[derive(SmartDefault)]
pub struct AttentionOptions {
    /// Hides each query's later keys.
    pub causal: Option<Causal>,
    /// Hides the keys where it is false. It broadcasts to `[batch, heads, queries, keys]`.
    pub mask: Option<Array>,
    /// Is added to the scaled scores, and broadcasts likewise.
    pub bias: Option<Array>,
    /// The factor of the dot products. By default one over the root of their length.
    pub scale: Option<f64>,
    /// Asks for the same gradients on every run, which is slower.
    pub deterministic: bool,
}

/// What `attention_with_logsumexp` gives.
pub struct Attended {
    /// The result of `attention`.
    pub output: Array,
    /// The logarithm of each query's sum of exponentials, as f32.
    pub logsumexp: Array,
}

/// What `attention_backward` gives.
pub struct AttentionGradients {
    /// That of the queries.
    pub q: Array,
    /// That of the keys.
    pub k: Array,
    /// That of the values.
    pub v: Array,
}

impl AttentionOptions {
    fn typed<T: DnnFloat>(&self) -> Result<cupola_dnn::AttentionOptions<'_, T>> {
        let options = cupola_dnn::AttentionOptions::new().deterministic(self.deterministic);
        Ok(with_given!(options, self; causal, mask(Array::get), bias(Array::get), scale(single)))
    }
}

/// PyTorch's `scaled_dot_product_attention`. The arrays are `[batch, heads, positions, depth]`.
pub fn attention(
    stream: &Stream,
    q: &Array,
    k: &Array,
    v: &Array,
    out: Output,
    options: &AttentionOptions,
) -> Result<Option<Array>> {
    for_type!(DnnFloat, q.dtype(), T => {
        let (q, k, v, options) = (q.get::<T>()?, k.get()?, v.get()?, &options.typed()?);
        out.by(
            || cupola_dnn::attention(stream, q, k, v, options),
            |out| cupola_dnn::attention_into(stream, q, k, v, options, out),
        )
    })
}

/// `attention`, with what `attention_backward` needs.
pub fn attention_with_logsumexp(
    stream: &Stream,
    q: &Array,
    k: &Array,
    v: &Array,
    options: &AttentionOptions,
) -> Result<Attended> {
    for_type!(DnnFloat, q.dtype(), T => {
        let (q, k, v) = (q.get::<T>()?, k.get()?, v.get()?);
        let own = cupola_dnn::attention_with_logsumexp(stream, q, k, v, &options.typed()?)?;
        Ok(Attended { output: own.output.into(), logsumexp: own.logsumexp.into() })
    })
}

/// The gradients of the inputs, given what `attention_with_logsumexp` made of them.
#[allow(clippy::too_many_arguments)]
pub fn attention_backward(
    stream: &Stream,
    grad: &Array,
    q: &Array,
    k: &Array,
    v: &Array,
    output: &Array,
    logsumexp: &Array,
    options: &AttentionOptions,
) -> Result<AttentionGradients> {
    for_type!(DnnFloat, q.dtype(), T => {
        let (grad, inputs) = (grad.get::<T>()?, [q.get()?, k.get()?, v.get()?]);
        let (output, logsumexp, options) = (output.get()?, logsumexp.get()?, &options.typed()?);
        let own = cupola_dnn::attention_backward(stream, grad, inputs, output, logsumexp, options)?;
        Ok(AttentionGradients { q: own.q.into(), k: own.k.into(), v: own.v.into() })
    })
}
