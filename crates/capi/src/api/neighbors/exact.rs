//! Exact search, and what all searches share.

use super::{Metric, MetricOptions};
use crate::api::{core::Device, prelude::*};

/// The nearest rows to each query, from the nearest, in the shape `[queries, k]`.
pub struct Neighbors {
    /// The rows' numbers, or -1 where a filter or the probes leave fewer than `k`.
    pub indices: Array,
    /// Their values of the metric, which are infinite where there is no row.
    pub distances: Array,
}

/// A copy of vectors, prepared for exact searches.
pub struct ExactIndex {
    typed: Erased,
    data: Array,
    metric: Metric,
}

/// The `k` rows of `data` that are nearest to each row of `queries`, exactly. `k` is at most 2048.
/// For repeated searches, an `ExactIndex` is faster. Synchronises.
pub fn knn(
    stream: &Stream,
    data: &Array,
    queries: &Array,
    k: usize,
    options: &MetricOptions,
) -> Result<Neighbors> {
    for_type!(Component, data.dtype(), T => {
        cupola_neighbors::knn::<T>(stream, data.get()?, queries.get()?, k, options.metric).map(Into::into)
    })
}

/// A vector of bools as the u32 bitset that `search_among` takes: row `i` is bit `i % 32` of word
/// `i / 32`.
pub fn bitset(stream: &Stream, flags: &Array) -> Result<Array> {
    cupola_neighbors::bitset(stream, flags.get()?).map(Into::into)
}

impl ExactIndex {
    /// An index of the rows of `data`. Synchronises.
    pub fn new(stream: &Stream, data: &Array, options: &MetricOptions) -> Result<Self> {
        for_type!(Component, data.dtype(), T => {
            let index = cupola_neighbors::ExactIndex::<T>::new(stream, data.get()?, options.metric)?;
            let data = Array::of(index.data()).read_only();
            Ok(Self { typed: Erased::new(data.dtype(), index), data, metric: options.metric })
        })
    }

    /// The `k` nearest rows to each row of `queries`. Synchronises.
    pub fn search(&self, stream: &Stream, queries: &Array, k: usize) -> Result<Neighbors> {
        for_type!(Component, self.typed.dtype, T => {
            self.get::<T>()?.search(stream, queries.get()?, k).map(Into::into)
        })
    }

    /// `search` among the rows whose bit is set in `allowed`, which `bitset` makes.
    pub fn search_among(
        &self,
        stream: &Stream,
        queries: &Array,
        k: usize,
        allowed: &Array,
    ) -> Result<Neighbors> {
        for_type!(Component, self.typed.dtype, T => {
            self.get::<T>()?.search_among(stream, queries.get()?, k, allowed.get()?).map(Into::into)
        })
    }

    /// The vectors, read-only.
    pub fn data(&self) -> Array {
        self.data.clone()
    }

    /// How they are compared.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// Where it is.
    pub fn device(&self) -> Device {
        self.data.device()
    }

    fn get<T: 'static>(&self) -> Result<&cupola_neighbors::ExactIndex<T>> {
        self.typed.get()
    }
}

impl From<cupola_neighbors::Neighbors> for Neighbors {
    fn from(found: cupola_neighbors::Neighbors) -> Self {
        Self { indices: found.indices.into(), distances: found.distances.into() }
    }
}
