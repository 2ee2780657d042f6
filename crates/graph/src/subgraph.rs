//! Parts of a graph.

use cupola_core::extend::{bail, check_waitable, first_set, named};
use cupola_sparse::extend::{entry_rows, gather, positions};

use crate::{
    Array, ArrayRef, Csr, Direction, Expr, Graph, Integer, Result, Sparse, SparseIndex, Stream,
    Weight, concatenate, graph::both_ways, s,
};

/// Some of a graph's edges, with the vertices at their ends.
#[derive(Debug)]
#[non_exhaustive]
pub struct Subgraph<W: Weight, I: SparseIndex = i32> {
    /// It has the direction of the whole.
    pub graph: Graph<W, I>,
    /// The number that each of its vertices has in the whole. They rise.
    pub vertices: Array<i64>,
}

/// The graph of these distinct vertices and all edges among them. Its vertex `i` is `vertices[i]`.
pub fn subgraph_by_vertices<W: Weight, I: SparseIndex>(
    stream: &Stream,
    graph: &Graph<W, I>,
    vertices: &ArrayRef<impl Integer>,
) -> Result<Graph<W, I>> {
    named("subgraph_by_vertices", || {
        check_waitable(stream)?;
        let count = graph.vertex_count();
        if vertices.rank() != 1 {
            bail!(Shape, "`vertices` must be a vector: got shape {:?}", vertices.shape());
        }
        let wanted = vertices.expr().cast::<i64>().eval(stream)?;
        if let Some(place) =
            first_set(stream, &(wanted.expr().lt(0) | wanted.expr().ge(count as i64)))?
        {
            bail!(
                OutOfBounds,
                "`vertices` has {}, and there are {count}",
                vertices.get(stream, [place])?
            );
        }
        let sorted = wanted.sort(stream, 0)?;
        if let Some(place) =
            first_set(stream, &sorted.slice(s![1..])?.expr().eq(sorted.slice(s![..-1])?))?
        {
            bail!(InvalidArgument, "`vertices` has {} twice", sorted.get(stream, [place])?);
        }
        let edges = Edges::of(stream, graph.matrix())?.among(stream, &wanted, count)?;
        Graph::of(stream, edges.to_matrix(stream, wanted.len())?, graph.direction())
    })
}

/// The graph of the edges that are `kept`, which has a flag for each entry of
/// [`Graph::matrix`]. An undirected edge is kept if either of its entries is.
///
/// ```
/// # use cupola_graph::*;
/// # let stream = Device::best()?.stream()?;
/// # let weights = Array::from_slice(&stream, &[0f32, 1.0, 0.0, 0.0, 0.0, 5.0, 0.0, 0.0, 0.0], [3, 3])?;
/// # let graph = Graph::new(&stream, &Csr::<f32>::from_dense(&stream, &weights)?, Direction::Directed, Weights::Stored)?;
/// let is_heavy = graph.matrix().values().expr().gt(2.0).eval(&stream)?;
/// assert_eq!(subgraph_by_edges(&stream, &graph, &is_heavy)?.vertices.to_vec(&stream)?, [1, 2]);
/// # Ok::<(), Error>(())
/// ```
pub fn subgraph_by_edges<W: Weight, I: SparseIndex>(
    stream: &Stream,
    graph: &Graph<W, I>,
    kept: &ArrayRef<bool>,
) -> Result<Subgraph<W, I>> {
    named("subgraph_by_edges", || {
        check_waitable(stream)?;
        let entries = graph.matrix().nnz();
        if kept.shape() != [entries] {
            bail!(Shape, "`kept` must have shape [{entries}]: got {:?}", kept.shape());
        }
        let edges = Edges::of(stream, graph.matrix())?.keep(stream, &kept.expr())?;
        let ends = concatenate(stream, &[&edges.sources, &edges.targets], 0)?
            .expr()
            .cast()
            .eval(stream)?;
        let uses =
            spread(stream, &ends, &Array::full(stream, ends.shape(), 1.0)?, graph.vertex_count())?;
        let vertices = positions(stream, &uses.expr().gt(0.0))?;
        let mut matrix = edges
            .among(stream, &vertices, graph.vertex_count())?
            .to_matrix(stream, vertices.len())?;
        if graph.direction() == Direction::Undirected {
            matrix = both_ways(stream, &matrix)?;
        }
        Ok(Subgraph { graph: Graph::of(stream, matrix, graph.direction())?, vertices })
    })
}

/// A vector of `len`, with the sum of the values at each of their places.
fn spread(
    stream: &Stream,
    places: &ArrayRef<i64>,
    values: &ArrayRef<f64>,
    len: usize,
) -> Result<Array<f64>> {
    let first_row = Array::zeros(stream, places.shape())?;
    Csr::from_triplets(stream, [1, len], &first_row, places, values)?
        .to_dense(stream)?
        .into_shape([len])
}

/// Distinct edges, as a list.
pub(crate) struct Edges<W, I> {
    pub(crate) sources: Array<I>,
    pub(crate) targets: Array<I>,
    weights: Array<W>,
}

impl<W: Weight, I: SparseIndex> Edges<W, I> {
    pub(crate) fn of(stream: &Stream, matrix: &Csr<W, I>) -> Result<Self> {
        let (targets, weights) = (matrix.columns().copy(stream)?, matrix.values().copy(stream)?);
        Ok(Self { sources: entry_rows(stream, matrix)?, targets, weights })
    }

    pub(crate) fn keep(&self, stream: &Stream, flags: &Expr<'_, bool>) -> Result<Self> {
        let kept = positions(stream, flags)?;
        let (sources, targets) =
            (gather(stream, &self.sources, &kept)?, gather(stream, &self.targets, &kept)?);
        Ok(Self { sources, targets, weights: gather(stream, &self.weights, &kept)? })
    }

    /// Those between distinct `vertices` of the `count`, whose places become their numbers.
    fn among(self, stream: &Stream, vertices: &ArrayRef<i64>, count: usize) -> Result<Self> {
        let from_one = Array::arange(stream, 1.0, vertices.len() as f64 + 1.0, 1.0)?;
        let numbers =
            (spread(stream, vertices, &from_one, count)?.expr() - 1.0).cast::<I>().eval(stream)?;
        let (sources, targets) =
            (gather(stream, &numbers, &self.sources)?, gather(stream, &numbers, &self.targets)?);
        let all = Self { sources, targets, ..self };
        all.keep(stream, &all.sources.expr().minimum(&all.targets).ge(I::ZERO))
    }

    pub(crate) fn to_matrix(&self, stream: &Stream, vertices: usize) -> Result<Csr<W, I>> {
        Csr::from_triplets(stream, [vertices; 2], &self.sources, &self.targets, &self.weights)
    }
}
