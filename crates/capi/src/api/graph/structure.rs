//! Components and triangles.

use super::{Graph, for_graph};
use crate::api::prelude::*;

/// What `connected_components` found.
pub struct Components {
    labels: Array,
    count: usize,
}

/// The groups of vertices that edges join, whatever their direction: the weak components.
pub fn connected_components(stream: &Stream, graph: &Graph) -> Result<Components> {
    let found = for_graph!(graph => cupola_graph::connected_components(stream, graph))?;
    Ok(Components { labels: found.labels.into(), count: found.count })
}

/// The number of sets of three vertices that edges join to each other, whatever their direction.
pub fn triangle_count(stream: &Stream, graph: &Graph) -> Result<usize> {
    for_graph!(graph => cupola_graph::triangle_count(stream, graph).map(|count| count as usize))
}

impl Components {
    /// The component of each vertex. They are numbered from 0, in the order of their lowest vertices.
    pub fn labels(&self) -> Array {
        self.labels.clone()
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }
}
