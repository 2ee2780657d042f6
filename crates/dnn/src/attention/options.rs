//! Which keys a query sees, and how its scores are scaled.

use crate::ArrayRef;

/// The settings of [`attention`](super::attention). By default each query sees every key.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct AttentionOptions<'a, T> {
    pub(super) causal: Option<Causal>,
    pub(super) mask: Option<&'a ArrayRef<bool>>,
    pub(super) bias: Option<&'a ArrayRef<T>>,
    pub(super) scale: Option<f32>,
    pub(super) is_deterministic: bool,
}

/// Where the diagonal of a causal mask lies. It matters only if there are not as many queries as keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Causal {
    /// The first query sees the first key: PyTorch's `is_causal`.
    UpperLeft,
    /// The last query sees all keys, as when decoding with a cache.
    LowerRight,
}

impl<T> Default for AttentionOptions<'_, T> {
    fn default() -> Self {
        Self { causal: None, mask: None, bias: None, scale: None, is_deterministic: false }
    }
}

impl<'a, T> AttentionOptions<'a, T> {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Hides each query's later keys.
    pub fn causal(self, causal: impl Into<Option<Causal>>) -> Self {
        Self { causal: causal.into(), ..self }
    }

    /// Hides the keys where this is false. It broadcasts to `[batch, heads, queries, keys]`.
    pub fn mask(self, mask: &'a ArrayRef<bool>) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Adds this to the scaled scores, as PyTorch does with a float mask. It broadcasts likewise.
    ///
    /// A mask is turned into such terms first, so the two together take memory for their common shape.
    pub fn bias(self, bias: &'a ArrayRef<T>) -> Self {
        Self { bias: Some(bias), ..self }
    }

    /// The factor of the dot products: by default one over the root of their length.
    pub fn scale(self, scale: f32) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// Asks for the same gradients on every run. cuDNN adds atomically, so they then come from
    /// Cupola's slower kernel. The forward pass is always repeatable.
    pub fn deterministic(self, is_deterministic: bool) -> Self {
        Self { is_deterministic, ..self }
    }
}
