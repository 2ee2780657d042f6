//! Components, triangles and subgraphs.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use cupola_graph::*;

use super::{Edges, Sample, edges_of};
use crate::cases::support::*;

pub(super) fn check<W: Weight, I: SparseIndex>(t: &Trial, sample: &Sample<W, I>) -> Result<()> {
    let Sample { graph, count, edges } = sample;
    same(&edges_of(t, graph)?, &Vec::from_iter(edges.clone())).context("the edges")?;
    let mut around = vec![BTreeSet::new(); *count];
    for &[from, to] in edges.keys() {
        around[from].insert(to);
        around[to].insert(from);
    }

    let (mut labels, mut components) = (vec![-1; *count], 0);
    for first in 0..*count {
        let mut waiting = vec![first];
        components += i64::from(labels[first] < 0);
        while let Some(vertex) = waiting.pop() {
            if labels[vertex] < 0 {
                labels[vertex] = components - 1;
                waiting.extend(&around[vertex]);
            }
        }
    }
    let found = connected_components(t, graph)?;
    same(&found.labels.to_vec(t)?, &labels)
        .and(same(&[found.count as i64], &[components]))
        .context("components")?;

    let above = |vertex: usize| around[vertex].range(vertex + 1..).copied();
    let closing =
        |a: usize| above(a).flat_map(above).filter(|c| around[a].contains(c)).count() as u64;
    same(&[triangle_count(t, graph)?], &[(0..*count).map(closing).sum()]).context("triangles")?;
    subgraphs(t, sample).context("subgraphs")
}

fn subgraphs<W: Weight, I: SparseIndex>(
    t: &Trial,
    Sample { graph, count, edges }: &Sample<W, I>,
) -> Result<()> {
    let among = |vertices: &[i64], least: f32| {
        let mut places = vec![None; *count];
        vertices
            .iter()
            .enumerate()
            .for_each(|(place, &vertex)| places[vertex as usize] = Some(place));
        let heavy = edges.iter().filter(|(_, weight)| **weight >= least);
        let kept =
            heavy.filter_map(|(&[from, to], &weight)| Some(([places[from]?, places[to]?], weight)));
        Vec::from_iter(Edges::from_iter(kept))
    };
    let vertices = Vec::from_iter((0..*count as i64).rev().filter(|vertex| vertex % 3 != 1));
    let part = subgraph_by_vertices(t, graph, &Array::from_slice(t, &vertices, [vertices.len()])?)?;
    same(&edges_of(t, &part)?, &among(&vertices, 0.0))
        .and(same(&[part.vertex_count()], &[vertices.len()]))?;

    // One of an undirected edge's two entries is enough.
    let is_directed = graph.direction() == Direction::Directed;
    let kept = Vec::from_iter(
        edges.iter().map(|(&[from, to], &weight)| weight >= 5.0 && (is_directed || from <= to)),
    );
    let part = subgraph_by_edges(t, graph, &Array::from_slice(t, &kept, [kept.len()])?)?;
    let ends = edges
        .keys()
        .zip(kept)
        .filter(|&(_, is_kept)| is_kept)
        .flat_map(|(ends, _)| ends.map(|end| end as i64));
    let vertices = Vec::from_iter(BTreeSet::from_iter(ends));
    same(&part.vertices.to_vec(t)?, &vertices)
        .and(same(&edges_of(t, &part.graph)?, &among(&vertices, 5.0)))
}
