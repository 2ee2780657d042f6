//! A matrix whose format is known only at run time.

use super::{ByRows, sealed::Sealed};
use crate::{
    ArrayRef, Coo, Csc, Csr, Field, Operator, Result, Sparse, SparseIndex, Stream, spmv_into,
};

/// Any of the three formats, so that a routine is compiled once for them all.
#[allow(missing_docs, missing_debug_implementations)]
pub enum AnyFormat<T, I> {
    Csr(Csr<T, I>),
    Csc(Csc<T, I>),
    Coo(Coo<T, I>),
}

impl<T: Field, I: SparseIndex> AnyFormat<T, I> {
    fn inner(&self) -> &dyn Sparse<Value = T, Index = I> {
        match self {
            Self::Csr(matrix) => matrix,
            Self::Csc(matrix) => matrix,
            Self::Coo(matrix) => matrix,
        }
    }
}

impl<T, I> Sealed for AnyFormat<T, I> {}

impl<T: Field, I: SparseIndex> Sparse for AnyFormat<T, I> {
    type Value = T;
    type Index = I;

    fn shape(&self) -> [usize; 2] {
        self.inner().shape()
    }

    fn values(&self) -> &ArrayRef<T> {
        self.inner().values()
    }

    fn values_mut(&mut self) -> &mut ArrayRef<T> {
        match self {
            Self::Csr(matrix) => matrix.values_mut(),
            Self::Csc(matrix) => matrix.values_mut(),
            Self::Coo(matrix) => matrix.values_mut(),
        }
    }

    fn by_rows(&self, stream: &Stream) -> Result<ByRows<'_, T, I>> {
        self.inner().by_rows(stream)
    }

    fn to_csc(&self, stream: &Stream) -> Result<Csc<T, I>> {
        self.inner().to_csc(stream)
    }

    fn to_coo(&self, stream: &Stream) -> Result<Coo<T, I>> {
        self.inner().to_coo(stream)
    }

    fn transpose(&self, stream: &Stream) -> Result<Csr<T, I>> {
        self.inner().transpose(stream)
    }
}

impl<T: Field, I: SparseIndex> Operator<T> for AnyFormat<T, I> {
    fn apply(&self, stream: &Stream, x: &ArrayRef<T>, y: &mut ArrayRef<T>) -> Result<()> {
        spmv_into(stream, self, x, y)
    }
}
