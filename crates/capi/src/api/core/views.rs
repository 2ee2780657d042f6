//! Other shapes and strides over the same memory.

use cupola_core::{Complex, Slice, extend::resolve_axis};

use crate::api::prelude::*;

impl Array {
    /// A view of every `step`th position of `axis` from `start` to before `stop`, by Python's rules
    /// for slices: either may be left out, or count from the end.
    pub fn slice(
        &self,
        axis: i64,
        start: Option<i64>,
        stop: Option<i64>,
        step: i64,
    ) -> Result<Self> {
        let [start, end] = [start, stop].map(|bound| bound.map(|bound| bound as isize));
        self.along(
            resolve_axis(axis, self.shape())?,
            Slice::Range { start, end, step: step as isize },
        )
    }

    /// A view of one position of `axis`, without that axis.
    pub fn at(&self, axis: i64, index: i64) -> Result<Self> {
        self.along(resolve_axis(axis, self.shape())?, Slice::At(index as isize))
    }

    /// A view with a new axis of length 1, which becomes `axis` of the result.
    pub fn expand_dims(&self, axis: i64) -> Result<Self> {
        self.along(resolve_axis(axis, &[self.shape(), &[1]].concat())?, Slice::NewAxis)
    }

    /// A view with the axes in reverse order: the transpose of a matrix.
    pub fn transpose(&self) -> Result<Self> {
        Ok(self.with_view(&self.view().t()))
    }

    /// A view whose axis `i` is axis `order[i]`.
    pub fn permute(&self, order: &[i64]) -> Result<Self> {
        Ok(self.with_view(&self.view().permute(order)?))
    }

    /// A view with two axes exchanged.
    pub fn swap_axes(&self, a: i64, b: i64) -> Result<Self> {
        Ok(self.with_view(&self.view().swap_axes(a, b)?))
    }

    /// A view of the same elements under another shape, of which one length may be -1. It never
    /// copies: where no strides can do that, it is an error.
    pub fn reshape(&self, shape: &[i64]) -> Result<Self> {
        let known = shape.iter().filter(|&&len| len != -1).map(|&len| usize::try_from(len).ok());
        let rest = known.clone().try_fold(1usize, |product, len| product.checked_mul(len?));
        let missing = match (shape.len() - known.count(), rest) {
            (0, Some(_)) => 0,
            (1, Some(rest @ 1..)) if self.size().is_multiple_of(rest) => self.size() / rest,
            _ => bail!(Shape, "{:?} cannot become {shape:?}", self.shape()),
        };
        let shape: Vec<_> = shape.iter().map(|&len| len.try_into().unwrap_or(missing)).collect();
        Ok(self.with_view(&self.view().reshape(shape)?))
    }

    /// A read-only view that repeats the array to `shape`, by NumPy's rules.
    pub fn broadcast_to(&self, shape: &[usize]) -> Result<Self> {
        Ok(self.with_view(&self.view().broadcast_to(shape)?).read_only())
    }

    /// A read-only view of the runs of `length` along `axis` that start every `step` positions. That
    /// axis counts the runs, and a new last axis goes through each.
    pub fn windows(&self, axis: i64, length: usize, step: usize) -> Result<Self> {
        Ok(self.with_view(&self.view().windows(axis, length, step)?).read_only())
    }

    /// A view in which the last axis, of length 2, has become each number's two parts.
    pub fn as_complex(&self) -> Result<Self> {
        for_type!(RealField, self.dtype(), T => Ok(self.with_view(&self.get::<T>()?.as_complex()?)))
    }

    /// A view with one more axis at the end, which holds each complex number's two parts.
    pub fn as_real(&self) -> Result<Self> {
        for_type!(RealField, self.dtype().part(), T => {
            Ok(self.with_view(&self.get::<Complex<T>>()?.as_real()?))
        })
    }

    fn along(&self, axis: usize, slice: Slice) -> Result<Self> {
        let mut slices = vec![Slice::from(..); axis];
        slices.push(slice);
        Ok(self.with_view(&self.view().slice(slices)?))
    }
}
