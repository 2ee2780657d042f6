//! PageRank is the vector that one more step of the walk leaves as it is.

use anyhow::{Result, ensure};
use cupola_graph::*;

use super::{Sample, reals, vector};
use crate::cases::support::*;

pub(super) fn check<W: Weight, I: SparseIndex>(t: &Trial, sample: &Sample<W, I>) -> Result<()> {
    let Sample { graph, count, edges } = sample;
    let mut leaving = vec![0.0; *count];
    edges.iter().for_each(|(&[from, _], &weight)| leaving[from] += f64::from(weight));
    // Every `step`th vertex has the same weight.
    let weights =
        |step: usize| vector::<W>(t, (0..*count).map(|v| if v % step == 0 { 3.0 } else { 0.0 }));
    let share =
        |step: usize, v: usize| f64::from(v.is_multiple_of(step)) / count.div_ceil(step) as f64;
    let check =
        |label: &str, ranks: &[f64], from: &[f64], damping: f64, [jumps, dangling]: [usize; 2]| {
            let stranded: f64 = (0..*count).filter(|&v| leaving[v] == 0.0).map(|v| from[v]).sum();
            let base =
                |v| (1.0 - damping) * share(jumps, v) + damping * stranded * share(dangling, v);
            let mut next = Vec::from_iter((0..*count).map(base));
            for (&[source, to], &weight) in edges.iter().filter(|(_, weight)| **weight > 0.0) {
                next[to] += damping * from[source] * f64::from(weight) / leaving[source];
            }
            let change: f64 = next.iter().zip(ranks).map(|(a, b)| (a - b).abs()).sum();
            ensure!(
                ranks.len() == *count && change <= 1e-6 + 4.0 * epsilon(W::DTYPE),
                "{label}: off by {change:e}"
            );
            Ok(())
        };
    let (thirds, fifths) = (weights(3)?, weights(5)?);
    let personal = PageRank::new().damping(0.5).personalization(&thirds);
    for (label, settings, damping, steps) in [
        ("plain", PageRank::new(), 0.85, [1, 1]),
        ("personalised", personal, 0.5, [3, 3]),
        ("dangling", personal.dangling(&fifths), 0.5, [3, 5]),
    ] {
        let ranks = reals(t, &settings.run(t, graph)?.ranks)?;
        check(label, &ranks, &ranks, damping, steps)?;
    }
    let once = personal.start(&fifths).tolerance(0.0).max_iterations(1).run(t, graph)?;
    check(
        "one step",
        &reals(t, &once.ranks)?,
        &Vec::from_iter((0..*count).map(|v| share(5, v))),
        0.5,
        [3, 3],
    )
}
