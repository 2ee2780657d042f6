//! Parts of a graph.

use super::{Graph, for_graph};
use crate::api::prelude::*;

/// Some of a graph's edges, with the vertices at their ends.
pub struct Subgraph {
    /// It has the direction of the whole.
    pub graph: Graph,
    /// The number that each of its vertices has in the whole. They rise.
    pub vertices: Array,
}

/// The graph of these distinct vertices, of i32 or i64, and all edges among them. Its vertex `i` is
/// `vertices[i]`.
pub fn subgraph_by_vertices(stream: &Stream, graph: &Graph, vertices: &Array) -> Result<Graph> {
    // Widened first, so that the routine is compiled for one type of them.
    let vertices = for_type!(Index, vertices.dtype(), V => {
        vertices.get::<V>()?.expr().cast::<i64>().eval(stream)
    })?;
    for_graph!(graph => cupola_graph::subgraph_by_vertices(stream, graph, &vertices).map(Graph::of))
}

/// The graph of the edges that are `kept`, which has a bool for each entry of the graph's `matrix`.
/// An undirected edge is kept if either of its entries is.
pub fn subgraph_by_edges(stream: &Stream, graph: &Graph, kept: &Array) -> Result<Subgraph> {
    for_graph!(graph => {
        let part = cupola_graph::subgraph_by_edges(stream, graph, kept.get()?)?;
        Ok(Subgraph { graph: Graph::of(part.graph), vertices: part.vertices.into() })
    })
}
