//! The three formats. Each is a pattern that was validated, never changes and can be shared, and a
//! vector of values. Every computation works on a matrix [`ByRows`].

mod any;
mod compressed;
mod coo;
mod entries;
mod pattern;

use std::{ops::Deref, sync::Arc};

pub use any::AnyFormat;
pub use compressed::{Csc, Csr};
pub use coo::Coo;
use cupola_core::extend::{bail, named, take_along};
pub(crate) use entries::Entries;
pub(crate) use pattern::{Pattern, RowLengths, cached};

use crate::{
    Array, ArrayRef, Device, Element, Field, Result, SparseIndex, Stream, product, s,
    scatter::scatter,
};

/// What [`Csr`], [`Csc`] and [`Coo`] have in common. Every routine takes any of them.
///
/// Routines work by rows. So the first use of a `Csc` or a `Coo` works out its rows, which
/// synchronises, and each use of a `Csc` reorders its values: convert one that is used often.
pub trait Sparse: sealed::Sealed {
    /// The type of the values.
    type Value: Field;
    /// The type of the offsets and indices.
    type Index: SparseIndex;

    /// The rows and the columns.
    fn shape(&self) -> [usize; 2];

    /// The stored values, in the format's order. Some may be 0.
    fn values(&self) -> &ArrayRef<Self::Value>;

    /// To change the values. The pattern stays, and so does all that was worked out about it.
    fn values_mut(&mut self) -> &mut ArrayRef<Self::Value>;

    #[doc(hidden)]
    fn by_rows(&self, stream: &Stream) -> Result<ByRows<'_, Self::Value, Self::Index>>;

    /// The number of stored values.
    fn nnz(&self) -> usize {
        self.values().len()
    }

    /// The device that it is on.
    fn device(&self) -> Device {
        self.values().device()
    }

    /// A copy by rows.
    fn to_csr(&self, stream: &Stream) -> Result<Csr<Self::Value, Self::Index>> {
        named("to_csr", || self.by_rows(stream)?.into_csr(stream))
    }

    /// A copy by columns. Synchronises.
    fn to_csc(&self, stream: &Stream) -> Result<Csc<Self::Value, Self::Index>> {
        named("to_csc", || Ok(self.by_rows(stream)?.transposed(stream)?.into_transpose()))
    }

    /// A copy as coordinates. Synchronises.
    fn to_coo(&self, stream: &Stream) -> Result<Coo<Self::Value, Self::Index>> {
        named("to_coo", || Coo::of(stream, self.by_rows(stream)?.entries(stream)?))
    }

    /// A copy with all of its zeros.
    fn to_dense(&self, stream: &Stream) -> Result<Array<Self::Value>> {
        named("to_dense", || {
            let ByRows { pattern, values } = self.by_rows(stream)?;
            scatter(stream, pattern.shape, &pattern.keys(stream)?, &values)
        })
    }

    /// The transpose, not conjugated, by rows. Synchronises.
    fn transpose(&self, stream: &Stream) -> Result<Csr<Self::Value, Self::Index>> {
        named("transpose", || self.by_rows(stream)?.transposed(stream))
    }

    /// The main diagonal, with 0 where nothing is stored.
    fn diagonal(&self, stream: &Stream) -> Result<Array<Self::Value>> {
        named("diagonal", || self.by_rows(stream)?.diagonal(stream))
    }
}

mod sealed {
    pub trait Sealed {}
}

/// A matrix as compressed rows. The values are contiguous, and one for each entry.
#[derive(Debug)]
pub struct ByRows<'a, T, I> {
    pub(crate) pattern: &'a Arc<Pattern<I>>,
    pub(crate) values: Values<'a, T>,
}

#[derive(Debug)]
pub(crate) enum Values<'a, T> {
    Borrowed(&'a Array<T>),
    Reordered(Array<T>),
}

impl<T> Deref for Values<'_, T> {
    type Target = ArrayRef<T>;

    fn deref(&self) -> &ArrayRef<T> {
        match self {
            Self::Borrowed(values) => values,
            Self::Reordered(values) => values,
        }
    }
}

impl<T: Field, I: SparseIndex> ByRows<'_, T, I> {
    pub(crate) fn into_csr(self, stream: &Stream) -> Result<Csr<T, I>> {
        let values = match self.values {
            Values::Borrowed(values) => values.copy(stream)?,
            Values::Reordered(values) => values,
        };
        Ok(Csr { pattern: self.pattern.clone(), values })
    }

    pub(crate) fn entries(self, stream: &Stream) -> Result<Entries<T>> {
        let (shape, keys) = (self.pattern.shape, self.pattern.keys(stream)?);
        Ok(Entries { shape, keys, values: self.into_csr(stream)?.values })
    }

    pub(crate) fn transposed(&self, stream: &Stream) -> Result<Csr<T, I>> {
        let (pattern, order) = self.pattern.transposed(stream)?;
        Ok(Csr { pattern, values: gather(stream, &self.values, &order)? })
    }

    pub(crate) fn diagonal(&self, stream: &Stream) -> Result<Array<T>> {
        let (pattern, [rows, columns]) = (self.pattern, self.pattern.shape);
        let entry_rows = pattern.rows(stream)?;
        let kept =
            entry_rows.expr().eq(&pattern.indices).select(&*self.values, T::ZERO).eval(stream)?;
        product::row_sums(stream, pattern, &kept)?.slice(s![..rows.min(columns)])?.copy(stream)
    }
}

/// The row of each entry.
pub fn entry_rows<T, I: SparseIndex>(stream: &Stream, matrix: &Csr<T, I>) -> Result<Array<I>> {
    matrix.pattern.rows(stream)
}

/// Elements of a vector. Unlike `take`, it does not synchronise.
pub fn gather<T: Element, I: SparseIndex>(
    stream: &Stream,
    table: &ArrayRef<T>,
    indices: &ArrayRef<I>,
) -> Result<Array<T>> {
    take_along(stream, table, 0, &indices.expr().cast(), indices.shape())
}

fn check_vector<T>(name: &str, array: &ArrayRef<T>, len: usize) -> Result<()> {
    if array.shape() != [len] {
        bail!(Shape, "the {name} must have shape [{len}]: got {:?}", array.shape());
    }
    Ok(())
}

/// For values that a matrix is about to own.
fn check_values<T, I>(values: &Array<T>, indices: &Array<I>) -> Result<()> {
    if values.device() != indices.device() {
        bail!(
            WrongDevice,
            "the values are on {}, and the indices on {}",
            values.device(),
            indices.device()
        );
    }
    check_vector("values", values, indices.len())
}
