//! What the three formats have in common.

use std::sync::Arc;

use cupola_sparse::{Field, Sparse, SparseIndex, extend::AnyFormat};

use super::{Coo, Csc, Csr, for_matrix};
use crate::api::prelude::*;

/// How a sparse matrix is stored: as compressed rows, compressed columns, or coordinates.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Csr,
    Csc,
    Coo,
}

/// A sparse matrix of any format. Its pattern was checked and never changes. Routines work by rows,
/// so the first use of another format synchronises: convert one that is used often.
#[derive(Clone)]
pub struct Matrix {
    typed: Arc<Erased>,
    format: Format,
    shape: [usize; 2],
    values: Array,
    /// The offsets and the indices, or the rows and the columns.
    pattern: [Array; 2],
}

impl Matrix {
    /// How it is stored.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The rows and the columns.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The number of stored values.
    pub fn nnz(&self) -> usize {
        self.values.size()
    }

    /// The type of the values.
    pub fn dtype(&self) -> DType {
        self.values.dtype()
    }

    /// The type of the offsets and indices.
    pub fn index_dtype(&self) -> DType {
        self.pattern[0].dtype()
    }

    /// The stored values, in the format's order. Writing them changes the matrix.
    pub fn values(&self) -> Array {
        self.values.clone()
    }

    /// Where each compressed row or column starts among the entries, and where the last one ends.
    pub fn offsets(&self) -> Result<Array> {
        self.part("offsets", (self.format != Format::Coo).then_some(0))
    }

    /// The row of each entry, unless the rows are compressed.
    pub fn rows(&self) -> Result<Array> {
        let place = (self.format == Format::Csc).into();
        self.part("rows", (self.format != Format::Csr).then_some(place))
    }

    /// The column of each entry, unless the columns are compressed.
    pub fn columns(&self) -> Result<Array> {
        self.part("columns", (self.format != Format::Csc).then_some(1))
    }

    /// A matrix with a copy of other values, of any type, which shares this pattern and its analysis.
    pub fn with_values(&self, stream: &Stream, values: &Array) -> Result<Self> {
        for_matrix!(self, matrix: <T, I> => for_type!(Field, values.dtype(), U => {
            let values = values.get::<U>()?.copy(stream)?;
            Ok(Self::of(match matrix {
                AnyFormat::Csr(matrix) => AnyFormat::Csr(matrix.with_values(values)?),
                AnyFormat::Csc(matrix) => AnyFormat::Csc(matrix.with_values(values)?),
                AnyFormat::Coo(matrix) => AnyFormat::Coo(matrix.with_values(values)?),
            }))
        }))
    }

    /// A copy by rows.
    pub fn to_csr(&self, stream: &Stream) -> Result<Csr> {
        for_matrix!(self, matrix: <T, I> => matrix.to_csr(stream).map(Into::into))
    }

    /// A copy by columns. Synchronises.
    pub fn to_csc(&self, stream: &Stream) -> Result<Csc> {
        for_matrix!(self, matrix: <T, I> => matrix.to_csc(stream).map(Into::into))
    }

    /// A copy as coordinates. Synchronises.
    pub fn to_coo(&self, stream: &Stream) -> Result<Coo> {
        for_matrix!(self, matrix: <T, I> => matrix.to_coo(stream).map(Into::into))
    }

    /// A copy with all of its zeros.
    pub fn to_dense(&self, stream: &Stream) -> Result<Array> {
        for_matrix!(self, matrix: <T, I> => matrix.to_dense(stream).map(Into::into))
    }

    /// The transpose, not conjugated. Synchronises.
    pub fn transpose(&self, stream: &Stream) -> Result<Csr> {
        for_matrix!(self, matrix: <T, I> => matrix.transpose(stream).map(Into::into))
    }

    /// The main diagonal, with 0 where nothing is stored.
    pub fn diagonal(&self, stream: &Stream) -> Result<Array> {
        for_matrix!(self, matrix: <T, I> => matrix.diagonal(stream).map(Into::into))
    }

    pub(super) fn of<T: Field, I: SparseIndex>(matrix: AnyFormat<T, I>) -> Self {
        let (format, pattern) = match &matrix {
            AnyFormat::Csr(matrix) => (Format::Csr, [matrix.offsets(), matrix.columns()]),
            AnyFormat::Csc(matrix) => (Format::Csc, [matrix.offsets(), matrix.rows()]),
            AnyFormat::Coo(matrix) => (Format::Coo, [matrix.rows(), matrix.columns()]),
        };
        let pattern = pattern.map(|indices| Array::of(indices).read_only());
        let (shape, values) = (matrix.shape(), Array::of(matrix.values()));
        Self { typed: Arc::new(Erased::new(T::DTYPE, matrix)), format, shape, values, pattern }
    }

    pub(crate) fn get<T: Field, I: SparseIndex>(&self) -> Result<&AnyFormat<T, I>> {
        let (values, indices) = (self.dtype(), self.index_dtype());
        if (values, indices) != (T::DTYPE, I::DTYPE) {
            let [wanted, index] = [T::DTYPE, I::DTYPE];
            bail!(
                InvalidArgument,
                "a matrix has {values} at {indices}, and not {wanted} at {index}"
            );
        }
        self.typed.get()
    }

    fn part(&self, name: &str, place: Option<usize>) -> Result<Array> {
        match place {
            Some(place) => Ok(self.pattern[place].clone()),
            None => bail!(InvalidArgument, "this format stores no {name}; convert the matrix"),
        }
    }
}

impl Holds for Matrix {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        each(&self.values);
    }
}
