//! The extremes along an axis.

use crate::api::prelude::*;

mirror! { cupola_neighbors:
    /// Which end of the order is wanted.
    enum Extreme { Largest, Smallest }
}

/// Which elements `top_k` picks.
#[derive(SmartDefault)]
pub struct TopOptions {
    /// A negative one counts from the end.
    #[default(-1)]
    pub axis: i64,
    /// Which end of the order is wanted.
    #[default(Extreme::Largest)]
    pub extreme: Extreme,
}

/// The extremes along an axis.
pub struct TopK {
    /// The elements, from the most extreme.
    pub values: Array,
    /// Where each lies along the axis.
    pub indices: Array,
}

/// The `k` largest or smallest elements along an axis, in order. Ties go to the lower index, and NaN
/// counts as the largest.
pub fn top_k(stream: &Stream, x: &Array, k: usize, options: &TopOptions) -> Result<TopK> {
    for_type!(Component, x.dtype(), T => {
        let top = cupola_neighbors::top_k::<T>(stream, x.get()?, k, options.axis, options.extreme)?;
        Ok(TopK { values: top.values.into(), indices: top.indices.into() })
    })
}
