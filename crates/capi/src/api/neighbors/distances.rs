//! How vectors are compared.

use crate::api::prelude::*;

mirror! { cupola_neighbors:
    /// How vectors are compared. Ties go to the lower index.
    enum Metric {
        /// The root of the sum of the squared differences.
        Euclidean,
        /// That sum itself.
        SquaredEuclidean,
        /// The sum of the products. The nearest has the largest.
        InnerProduct,
        /// 1 less the cosine, and 1 if either vector has length 0.
        Cosine,
    }
}

/// What near means.
#[derive(SmartDefault)]
pub struct MetricOptions {
    /// How vectors are compared.
    #[default(Metric::Euclidean)]
    pub metric: Metric,
}

/// The metric of each row of `x` with each row of `y`. To find neighbours, `knn` is far faster.
/// Synchronises.
pub fn pairwise_distances(
    stream: &Stream,
    x: &Array,
    y: &Array,
    out: Output,
    options: &MetricOptions,
) -> Result<Option<Array>> {
    for_type!(Component, x.dtype(), T => {
        let (x, y, metric) = (x.get::<T>()?, y.get()?, options.metric);
        out.by(
            || cupola_neighbors::pairwise_distances(stream, x, y, metric),
            |out| cupola_neighbors::pairwise_distances_into(stream, x, y, metric, out),
        )
    })
}
