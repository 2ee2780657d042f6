//! Making matrices. Each constructor copies and checks its arrays, and so synchronises.

use cupola_sparse::{Field, SparseIndex, extend::AnyFormat};

use super::Matrix;
use crate::api::prelude::*;

/// A sparse matrix as compressed rows: the format to compute with.
pub struct Csr(pub Matrix);

/// A sparse matrix as compressed columns.
pub struct Csc(pub Matrix);

/// A sparse matrix as a row, a column and a value for each entry, in row-major order.
pub struct Coo(pub Matrix);

/// The type of a new matrix's indices.
#[derive(SmartDefault)]
pub struct IndexOptions {
    /// i32 or i64. It has to hold both lengths, and the number of entries.
    #[default(DType::I32)]
    pub index_dtype: DType,
}

/// Calls a constructor that takes a shape and three arrays, each through `$take`.
macro_rules! construct {
    ($format:ident::$name:ident($stream:ident, $shape:ident, $a:ident, $b:ident, $values:ident) $($take:tt)*) => {{
        let Ok(shape) = $shape.try_into() else {
            bail!(Shape, "a sparse matrix has two axes, and not {:?}", $shape);
        };
        for_type!(Field, $values.dtype(), T => for_type!(Index, $a.dtype(), I => {
            let (a, b) = ($a.get::<I>()?$($take)*, $b.get::<I>()?$($take)*);
            cupola_sparse::$format::$name($stream, shape, a, b, $values.get::<T>()?$($take)*).map(Into::into)
        }))
    }};
}

macro_rules! from_dense {
    ($format:ident($stream:ident, $dense:ident, $options:ident)) => {
        for_type!(Field, $dense.dtype(), T => for_type!(Index, $options.index_dtype, I => {
            cupola_sparse::$format::<T, I>::from_dense($stream, $dense.get()?).map(Into::into)
        }))
    };
}

impl Csr {
    /// Row `i` has the entries from `offsets[i]` to `offsets[i + 1]`, whose columns must rise.
    pub fn from_parts(
        stream: &Stream,
        shape: &[usize],
        offsets: &Array,
        columns: &Array,
        values: &Array,
    ) -> Result<Self> {
        construct!(Csr::from_parts(stream, shape, offsets, columns, values).copy(stream)?)
    }

    /// `from_parts` for columns in any order. Duplicates are summed.
    pub fn from_unsorted_parts(
        stream: &Stream,
        shape: &[usize],
        offsets: &Array,
        columns: &Array,
        values: &Array,
    ) -> Result<Self> {
        construct!(Csr::from_unsorted_parts(stream, shape, offsets, columns, values).copy(stream)?)
    }

    /// From entries in any order. Duplicates are summed.
    pub fn from_triplets(
        stream: &Stream,
        shape: &[usize],
        rows: &Array,
        columns: &Array,
        values: &Array,
    ) -> Result<Self> {
        construct!(Csr::from_triplets(stream, shape, rows, columns, values))
    }

    /// From the elements that are not 0.
    pub fn from_dense(stream: &Stream, dense: &Array, options: &IndexOptions) -> Result<Self> {
        from_dense!(Csr(stream, dense, options))
    }
}

impl Csc {
    /// Column `j` has the entries from `offsets[j]` to `offsets[j + 1]`, whose rows must rise.
    pub fn from_parts(
        stream: &Stream,
        shape: &[usize],
        offsets: &Array,
        rows: &Array,
        values: &Array,
    ) -> Result<Self> {
        construct!(Csc::from_parts(stream, shape, offsets, rows, values).copy(stream)?)
    }

    /// `from_parts` for rows in any order. Duplicates are summed.
    pub fn from_unsorted_parts(
        stream: &Stream,
        shape: &[usize],
        offsets: &Array,
        rows: &Array,
        values: &Array,
    ) -> Result<Self> {
        construct!(Csc::from_unsorted_parts(stream, shape, offsets, rows, values).copy(stream)?)
    }

    /// From entries in any order. Duplicates are summed.
    pub fn from_triplets(
        stream: &Stream,
        shape: &[usize],
        rows: &Array,
        columns: &Array,
        values: &Array,
    ) -> Result<Self> {
        construct!(Csc::from_triplets(stream, shape, rows, columns, values))
    }

    /// From the elements that are not 0.
    pub fn from_dense(stream: &Stream, dense: &Array, options: &IndexOptions) -> Result<Self> {
        from_dense!(Csc(stream, dense, options))
    }
}

impl Coo {
    /// From entries in any order. Duplicates are summed.
    pub fn from_triplets(
        stream: &Stream,
        shape: &[usize],
        rows: &Array,
        columns: &Array,
        values: &Array,
    ) -> Result<Self> {
        construct!(Coo::from_triplets(stream, shape, rows, columns, values))
    }

    /// From the elements that are not 0.
    pub fn from_dense(stream: &Stream, dense: &Array, options: &IndexOptions) -> Result<Self> {
        from_dense!(Coo(stream, dense, options))
    }
}

macro_rules! conversions {
    ($($format:ident),+) => {$(
        impl<T: Field, I: SparseIndex> From<cupola_sparse::$format<T, I>> for $format {
            fn from(matrix: cupola_sparse::$format<T, I>) -> Self {
                Self(Matrix::of(AnyFormat::$format(matrix)))
            }
        }
    )+};
}
conversions!(Csr, Csc, Coo);
