//! Bad arguments are named.

use anyhow::Result;
use cupola_graph::{Direction::*, ErrorKind::*, *};

use crate::cases::support::*;

pub(super) fn refusals(t: &Trial) -> Result<()> {
    let of = |values: &[f32], direction, weights| {
        let dense = Array::from_slice(t, values, [values.len() / 2, 2])?;
        Graph::new(t, &Csr::<f32>::from_dense(t, &dense)?, direction, weights)
    };
    let weighted = |values: &[f32], direction| of(values, direction, Weights::Stored);
    let (good, negative) =
        (weighted(&[0.0, 1.0, 0.0, 0.0], Directed)?, weighted(&[0.0, 1.0, -2.0, 0.0], Directed)?);
    let personal = |values: &[f32]| {
        PageRank::new()
            .personalization(&Array::from_slice(t, values, [values.len()])?)
            .run(t, &good)
            .map(drop)
    };
    let part = |vertices: [i32; 2]| {
        subgraph_by_vertices(t, &good, &Array::from_slice(t, &vertices, [2])?).map(drop)
    };
    let is_negative = "the weight -2 of the edge from 1 to 0 is negative";
    t.refuses([
        (weighted(&[1.0; 6], Directed).map(drop), Shape, "must be square"),
        (
            weighted(&[0.0, f32::NAN, 0.0, 0.0], Directed).map(drop),
            NotFinite,
            "NaN of the edge from 0 to 1",
        ),
        (
            weighted(&[0.0, 1.0, 2.0, 0.0], Undirected).map(drop),
            InvalidArgument,
            "is 2 the other way",
        ),
        (bfs(t, &good, 2).map(drop), OutOfBounds, "bfs: the source is 2, and there are 2 vertices"),
        (shortest_paths(t, &negative, 0).map(drop), InvalidArgument, is_negative),
        (widest_paths(t, &negative, 0).map(drop), InvalidArgument, is_negative),
        (pagerank(t, &negative).map(drop), InvalidArgument, is_negative),
        (PageRank::new().damping(1.5).run(t, &good).map(drop), InvalidArgument, "cannot be 1.5"),
        (
            PageRank::new().max_iterations(2).run(t, &good).map(drop),
            NotConverged,
            "after 2 iterations",
        ),
        (personal(&[1.0]), Shape, "`personalization` must have shape [2]"),
        (personal(&[1.0, -1.0]), InvalidArgument, "has -1 for vertex 1"),
        (personal(&[0.0, 0.0]), InvalidArgument, "adds up to 0"),
        (part([0, 2]), OutOfBounds, "`vertices` has 2"),
        (part([1, 1]), InvalidArgument, "has 1 twice"),
        (
            subgraph_by_edges(t, &good, &Array::zeros(t, [2])?).map(drop),
            Shape,
            "`kept` must have shape [1]",
        ),
        (Stream::record(t, |stream| bfs(stream, &good, 0)).map(drop), Unsupported, "recorded"),
    ])?;
    let unit = of(&[0.0, f32::NAN, -2.0, 0.0], Undirected, Weights::Unit)?;
    same(&shortest_paths(t, &unit, 1)?.distances.to_vec(t)?, &[1.0, 0.0])
}
