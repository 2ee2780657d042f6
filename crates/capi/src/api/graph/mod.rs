//! Graph analytics on sparse matrices. Weights are f32 or f64, and the vertices in results i64. Every
//! function that takes a stream synchronises.

mod handle;
mod pagerank;
mod paths;
mod structure;
mod subgraph;

pub use handle::*;
pub use pagerank::*;
pub use paths::*;
pub use structure::*;
pub use subgraph::*;

/// [`for_type`](crate::dispatch::for_type) for a graph, whose name then stands for the typed one.
macro_rules! for_graph {
    ($graph:ident => $body:expr) => {
        for_type!(RealField, $graph.dtype(), W => for_type!(Index, $graph.index_dtype(), I => {
            let $graph = $graph.get::<W, I>()?;
            $body
        }))
    };
}
use for_graph;
