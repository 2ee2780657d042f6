//! What "near" means.

/// How vectors are compared.
///
/// Every device computes the formula directly, in `f32`, with no fused multiply-add and in one order:
/// term `j` is added to partial sum `j % 32`, for rising `j`, and those 32 are then added in adjacent
/// pairs, five times over. Neighbours are ranked by that value, and ties go to the lower index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// The root of [`SquaredEuclidean`](Self::SquaredEuclidean), by which it is ranked.
    #[default]
    Euclidean,
    /// `Σ (x - y)²`.
    SquaredEuclidean,
    /// `Σ x y`, which is no distance: the nearest has the largest.
    InnerProduct,
    /// `1 - Σ x y / (√Σ x² √Σ y²)`, kept from 0 to 2. It is 1 if either vector has length 0.
    Cosine,
}

/// The value that is ranked, of which the least is the nearest. `formula.cuh` has the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Formula {
    #[default]
    SquaredDifference,
    NegatedProduct,
    Cosine,
}

impl Metric {
    pub(crate) fn formula(self) -> Formula {
        match self {
            Self::Euclidean | Self::SquaredEuclidean => Formula::SquaredDifference,
            Self::InnerProduct => Formula::NegatedProduct,
            Self::Cosine => Formula::Cosine,
        }
    }

    /// What the user gets for a value of the formula.
    #[cfg(feature = "host")]
    pub(crate) fn reported(self, ranked: f32) -> f32 {
        match self {
            Self::Euclidean => ranked.sqrt(),
            Self::InnerProduct => 0.0 - ranked,
            _ => ranked,
        }
    }
}
