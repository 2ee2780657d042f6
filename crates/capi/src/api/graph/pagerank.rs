//! PageRank.

use cupola_graph::{PageRank, Weight};

use super::{Graph, for_graph};
use crate::api::prelude::*;

/// The settings of PageRank, with NetworkX's meanings. Each array has a weight for each vertex, of the
/// graph's type, and need not add up to 1.
#[derive(SmartDefault)]
pub struct PagerankOptions {
    /// The chance that the walk follows an edge, from 0 to 1: NetworkX's `alpha`.
    #[default(0.85)]
    pub damping: f64,
    /// It ends once an iteration changes the ranks by at most this in all. Unlike NetworkX's, it is not
    /// multiplied by the number of vertices. With 0, it runs every iteration.
    #[default(1e-6)]
    pub tolerance: f64,
    /// Reaching it is an error, unless the tolerance is 0.
    #[default(1000)]
    pub max_iterations: usize,
    /// How likely a jump is to land on each vertex, in place of evenly.
    pub personalization: Option<Array>,
    /// Where the walk goes from a vertex with no edges, in place of where a jump does.
    pub dangling: Option<Array>,
    /// The first guess, in place of even ranks.
    pub start: Option<Array>,
}

/// What `pagerank` found.
pub struct Ranking {
    ranks: Array,
    iterations: usize,
}

/// Ranks the vertices by a random walk, which leaves a vertex by each edge in proportion to its
/// weight. A negative weight is an error.
pub fn pagerank(stream: &Stream, graph: &Graph, options: &PagerankOptions) -> Result<Ranking> {
    for_graph!(graph => {
        let ranking = options.typed()?.run(stream, graph)?;
        Ok(Ranking { ranks: ranking.ranks.into(), iterations: ranking.iterations })
    })
}

impl Ranking {
    /// The share of its time that the walk spends at each vertex. They add up to 1.
    pub fn ranks(&self) -> Array {
        self.ranks.clone()
    }

    /// How many it took.
    pub fn iterations(&self) -> usize {
        self.iterations
    }
}

impl PagerankOptions {
    fn typed<W: Weight>(&self) -> Result<PageRank<'_, W>> {
        let settings = PageRank::new().damping(self.damping).tolerance(self.tolerance);
        let settings = settings.max_iterations(self.max_iterations);
        Ok(
            with_given!(settings, self; personalization(Array::get), dangling(Array::get), start(Array::get)),
        )
    }
}
