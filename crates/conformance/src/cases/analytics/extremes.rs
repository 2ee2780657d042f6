//! The shapes that stall work which is divided by vertices, or by rounds.

use anyhow::{Result, ensure};
use cupola_graph::*;

use crate::{Case, cases::support::*};

pub(super) fn cases() -> [Case; 2] {
    [case("graph.star", star), case("graph.chain", chain)]
}

/// Each vertex from 1 on is joined to the one that `parent` gives.
fn tree(
    t: &Trial,
    parent: fn(Expr<'_, i64>) -> Expr<'_, i64>,
) -> Result<(Graph<f32, i64>, Array<i64>)> {
    let count = if t.device().is_host() { 30_001 } else { 1_000_001 };
    let vertices = Array::arange(t, 0, count, 1)?;
    let children = vertices.slice(s![1..])?;
    let (parents, weights) =
        (parent(children.expr()).eval(t)?, Array::full(t, children.shape(), 2.0)?);
    let matrix = Csr::from_triplets(t, [count as usize; 2], &parents, &children, &weights)?;
    Ok((Graph::new(t, &matrix, Direction::Undirected, Weights::Stored)?, vertices))
}

fn check(
    t: &Trial,
    graph: &Graph<f32, i64>,
    source: usize,
    hops: Expr<'_, i64>,
    before: Expr<'_, i64>,
) -> Result<()> {
    let (hops, before) = (hops.eval(t)?.to_vec(t)?, before.eval(t)?.to_vec(t)?);
    let (shape, near, short) =
        ([hops.len()], bfs(t, graph, source)?, shortest_paths(t, graph, source)?);
    t.holds("hops", &near.distances, &shape, &hops);
    t.holds(
        "lengths",
        &short.distances,
        &shape,
        &Vec::from_iter(hops.iter().map(|&own| 2.0 * own as f32)),
    );
    t.holds("the breadth-first tree", &near.predecessors, &shape, &before);
    t.holds("the shortest paths", &short.predecessors, &shape, &before);
    same(&[connected_components(t, graph)?.count as u64, triangle_count(t, graph)?], &[1, 0])
}

fn star(t: &Trial) -> Result<()> {
    let (graph, vertices) = tree(t, |child| child.minimum(0))?;
    let by_role = |[hub, source, others]: [i64; 3]| {
        vertices.expr().eq(0).select(hub, vertices.expr().eq(7).select(source, others))
    };
    check(t, &graph, 7, by_role([1, 0, 2]), by_role([7, -1, 0]))?;
    let hub = pagerank(t, &graph)?.ranks.get(t, [0])?;
    let expected = (0.85 + 0.15 / vertices.len() as f32) / 1.85;
    ensure!((hub - expected).abs() < 1e-4, "the hub's rank is {hub}, and not {expected}");
    Ok(())
}

fn chain(t: &Trial) -> Result<()> {
    let (graph, vertices) = tree(t, |child| child - 1)?;
    check(t, &graph, 0, vertices.expr(), vertices.expr() - 1)
}
