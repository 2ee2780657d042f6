//! Paths, against Bellman and Ford's rounds.

use anyhow::{Context, Result};
use cupola_graph::*;

use super::{Edges, Sample, reals};
use crate::cases::support::*;

pub(super) fn check<W: Weight, I: SparseIndex>(t: &Trial, sample: &Sample<W, I>) -> Result<()> {
    let Sample { graph, count, edges } = sample;
    for source in (0..*count).step_by(count / 2 + 1) {
        let start = |own, others| {
            Vec::from_iter((0..*count).map(|v| if v == source { own } else { others }))
        };
        let tree = |edges: &Edges| {
            let hops = settle(edges, start(0.0, f64::INFINITY), |hops, _| hops + 1.0, f64::min);
            let mut predecessors = vec![-1; *count];
            for &[from, to] in edges.keys().rev() {
                if hops[to].is_finite() && hops[from] + 1.0 == hops[to] {
                    predecessors[to] = from as i64;
                }
            }
            (hops, predecessors)
        };
        let (found, (hops, predecessors)) = (bfs(t, graph, source)?, tree(edges));
        let hops = Vec::from_iter(
            hops.iter().map(|&hops| if hops.is_finite() { hops as i64 } else { -1 }),
        );
        same(&found.distances.to_vec(t)?, &hops).context("hops")?;
        same(&found.predecessors.to_vec(t)?, &predecessors).context("the breadth-first tree")?;

        let compare = |values: &Array<W>,
                       found: &Array<i64>,
                       [own, none]: [f64; 2],
                       step: Step,
                       best: Step| {
            let expected = settle(edges, start(own, none), step, best);
            same(&reals(t, values)?, &expected)?;
            let mut tight = edges.clone();
            tight.retain(|&[from, to], &mut weight| {
                step(expected[from], weight.into()) == expected[to]
            });
            same(&found.to_vec(t)?, &tree(&tight).1).context("the tree")
        };
        let found = shortest_paths(t, graph, source)?;
        compare(
            &found.distances,
            &found.predecessors,
            [0.0, f64::INFINITY],
            |a, b| a + b,
            f64::min,
        )
        .context("shortest")?;
        let found = widest_paths(t, graph, source)?;
        compare(&found.widths, &found.predecessors, [f64::INFINITY, 0.0], f64::min, f64::max)
            .context("widest")?;
    }
    Ok(())
}

type Step = fn(f64, f64) -> f64;

fn settle(edges: &Edges, mut values: Vec<f64>, step: Step, best: Step) -> Vec<f64> {
    loop {
        let before = values.clone();
        for (&[from, to], &weight) in edges {
            values[to] = best(values[to], step(values[from], weight.into()));
        }
        if values == before {
            return values;
        }
    }
}
