//! Paths from one vertex.

use super::{Graph, for_graph};
use crate::api::prelude::*;

/// The best paths from a source.
pub struct Paths {
    /// How far each vertex is. If it cannot be reached, that is -1 hops, or an infinite length.
    pub distances: Array,
    /// The vertex before each, or -1 for the source and where there is no path. Of the best paths it is
    /// on one with the fewest hops, and then it is the lowest.
    pub predecessors: Array,
}

/// The widest paths from a source.
pub struct WidestPaths {
    /// The least weight along each vertex's path: infinite for the source, and 0 where there is none.
    pub widths: Array,
    /// The vertex before each, or -1 for the source and where there is no path.
    pub predecessors: Array,
}

/// Breadth-first search: the paths of the fewest edges, whatever those weigh. Distances are i64.
pub fn bfs(stream: &Stream, graph: &Graph, source: usize) -> Result<Paths> {
    for_graph!(graph => cupola_graph::bfs(stream, graph, source).map(Into::into))
}

/// The paths whose weights add up to the least. A negative weight is an error.
pub fn shortest_paths(stream: &Stream, graph: &Graph, source: usize) -> Result<Paths> {
    for_graph!(graph => cupola_graph::shortest_paths(stream, graph, source).map(Into::into))
}

/// The paths whose least weight is the greatest. A negative weight is an error.
pub fn widest_paths(stream: &Stream, graph: &Graph, source: usize) -> Result<WidestPaths> {
    for_graph!(graph => {
        let paths = cupola_graph::widest_paths(stream, graph, source)?;
        Ok(WidestPaths { widths: paths.widths.into(), predecessors: paths.predecessors.into() })
    })
}

impl<D> From<cupola_graph::Paths<D>> for Paths {
    fn from(paths: cupola_graph::Paths<D>) -> Self {
        Self { distances: paths.distances.into(), predecessors: paths.predecessors.into() }
    }
}
