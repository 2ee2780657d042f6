//! Graphs, and making them.

use cupola_graph::{Sparse, SparseIndex, Weight};

use super::for_graph;
use crate::api::{
    core::Device,
    prelude::*,
    sparse::{Csr, Matrix},
};

mirror! { cupola_graph:
    /// What a matrix's entry in row `i` and column `j` is.
    enum Direction {
        /// An edge from `i` to `j`.
        Directed,
        /// An edge between them. If its mirror image is stored too, that must have the same weight.
        Undirected,
    }
    /// What the edges weigh.
    enum Weights {
        /// The matrix's values, which must be finite.
        Stored,
        /// 1, whatever is stored.
        Unit,
    }
}

/// How a matrix is read as a graph.
#[derive(SmartDefault)]
pub struct EdgeOptions {
    /// Whether an entry is an edge from its row to its column, or both ways.
    #[default(Direction::Directed)]
    pub direction: Direction,
    /// Whether an edge weighs its entry's value, or 1.
    #[default(Weights::Stored)]
    pub weights: Weights,
}

/// Vertices from 0 up, and weighted edges. It never changes.
pub struct Graph {
    typed: Erased,
    index_dtype: DType,
    vertex_count: usize,
    direction: Direction,
    device: cupola_core::Device,
}

impl Graph {
    /// From a square matrix, whose values it copies. Every stored entry is an edge, even a 0.
    pub fn new(stream: &Stream, matrix: &Matrix, options: &EdgeOptions) -> Result<Self> {
        let EdgeOptions { direction, weights } = *options;
        for_type!(RealField, matrix.dtype(), W => for_type!(Index, matrix.index_dtype(), I => {
            cupola_graph::Graph::new(stream, matrix.get::<W, I>()?, direction, weights).map(Self::of)
        }))
    }

    /// A copy whose row `i` has the edges that leave vertex `i`. An undirected edge is in it both ways.
    pub fn matrix(&self, stream: &Stream) -> Result<Csr> {
        let graph = self;
        for_graph!(graph => graph.matrix().to_csr(stream).map(Into::into))
    }

    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    /// Whether its edges have a direction.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// The type of the weights.
    pub fn dtype(&self) -> DType {
        self.typed.dtype
    }

    /// The type of its matrix's offsets and indices.
    pub fn index_dtype(&self) -> DType {
        self.index_dtype
    }

    /// Where it is.
    pub fn device(&self) -> Device {
        Device(self.device.clone())
    }

    pub(super) fn of<W: Weight, I: SparseIndex>(graph: cupola_graph::Graph<W, I>) -> Self {
        Self {
            index_dtype: I::DTYPE,
            vertex_count: graph.vertex_count(),
            direction: graph.direction(),
            device: graph.device(),
            typed: Erased::new(W::DTYPE, graph),
        }
    }

    pub(super) fn get<W: Weight, I: SparseIndex>(&self) -> Result<&cupola_graph::Graph<W, I>> {
        self.typed.get()
    }
}
