//! PageRank.

use anyhow::Result;
use cupola_graph::{Direction, Graph, PageRank, Sparse, Weights};

use super::{
    Benchmark, CUPOLA, Trial,
    data::{Expected, check_samples},
    sparse::skewed,
};

pub(super) const BENCHMARKS: &[Benchmark] = &[Benchmark::new("graph.pagerank", pagerank)];

const ITERATIONS: usize = 20;

fn pagerank(trial: &mut Trial<'_>) -> Result<()> {
    // Each entry is an edge from its column to its row.
    let (stream, (links, entries)) = (trial.stream, skewed(trial)?);
    let graph =
        Graph::new(stream, &links.transpose(stream)?, Direction::Directed, Weights::Stored)?;
    let settings = PageRank::new().tolerance(0.0).max_iterations(ITERATIONS);
    trial.time(CUPOLA, || settings.run(stream, &graph))?;

    let n = graph.vertex_count();
    let (mut leaving, mut ranks) = (vec![0.0; n], vec![1.0 / n as f64; n]);
    entries.iter().for_each(|&(_, from)| leaving[from as usize] += 1.0);
    for _ in 0..ITERATIONS {
        let stranded: f64 = (0..n).filter(|&v| leaving[v] == 0.0).map(|v| ranks[v]).sum();
        let shares = Vec::from_iter((0..n).map(|v| 0.85 * ranks[v] / leaving[v]));
        ranks.fill((0.85 * stranded + 0.15) / n as f64);
        entries.iter().for_each(|&(to, from)| ranks[to as usize] += shares[from as usize]);
    }
    check_samples(stream, &settings.run(stream, &graph)?.ranks, &[n], |v| Expected {
        value: ranks[v],
        tolerance: 1e-5 * ranks[v],
    })
}
