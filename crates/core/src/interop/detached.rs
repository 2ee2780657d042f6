//! Views that own their memory, for languages that have no borrows.

use std::ops::{Deref, Range};

use super::borrow::foreign;
use crate::{
    ArrayRef, DType, Element, Expr, Result, Stream,
    element::Untyped,
    error::bail,
    extend::typed,
    storage::{Access, RawArray},
};

/// A view that keeps its memory alive and borrows nothing. Clones see the same elements.
#[derive(Clone)]
pub struct Detached(RawArray);

impl Detached {
    /// # Safety
    /// The caller takes over from the borrow rules. While an operation writes any of the elements,
    /// no other may be given them: through `array`, this view, or whatever is made of either.
    pub unsafe fn of<T>(array: &ArrayRef<T>) -> Self {
        Self(array.raw.clone())
    }

    /// [`ArrayView::from_raw_parts`](crate::ArrayView::from_raw_parts), typed at run time.
    ///
    /// # Safety
    /// As there, and as for [`of`](Self::of).
    pub unsafe fn from_raw_parts(
        owner: &Stream,
        first: u64,
        dtype: DType,
        shape: &[usize],
        strides: &[isize],
    ) -> Result<Self> {
        foreign(owner, first, dtype, shape, strides, None).map(Self)
    }

    /// The view as an output, unless it may reach an element twice.
    pub fn as_output(&mut self) -> Result<&mut ArrayRef<Untyped>> {
        if !self.is_contiguous() && self.0.layout.may_repeat() {
            bail!(InvalidArgument, "{:?} may overlap itself, and so cannot be written", &**self);
        }
        Ok(self.0.as_array_mut())
    }

    /// The view as an expression, if it holds `T`s.
    pub fn to_expr<T: Element>(&self) -> Result<Expr<'static, T>> {
        typed::<T>(self).map(|_| Expr::load(&self.0))
    }

    /// The addresses from its lowest byte to past its highest. Those of all devices are distinct.
    #[inline]
    pub fn span(&self) -> Range<u64> {
        self.0.span()
    }

    /// False if the two share no byte. It is true of a few intricate pairs that share none.
    pub fn may_overlap(&self, other: &Self) -> bool {
        let [a, b] = [self, other].map(|view| (view.span(), &view.0.layout, view.dtype().size()));
        crate::layout::may_overlap(a, b)
    }

    /// Orders the memory for another library that works on it through `stream`, for as long as it
    /// lives: each of our operations comes after all that is on `stream`, and before what follows.
    pub fn share_with(&self, stream: &Stream) -> Result<()> {
        stream.check_device(self)?;
        stream.waitable()?;
        if stream.device().is_host() {
            return Ok(());
        }
        let lane = stream.only_lane()?;
        let storage = &self.0.storage;
        lane.ordered(&[], &mut [], |queue, _| {
            // In this order, a use on another thread either sees the sharer or is waited for.
            storage.note_sharer(queue);
            storage.order_before(queue, Access::Write)
        })
    }
}

impl Deref for Detached {
    type Target = ArrayRef<Untyped>;

    #[inline]
    fn deref(&self) -> &ArrayRef<Untyped> {
        self.0.as_array()
    }
}

impl std::fmt::Debug for Detached {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (**self).fmt(f)
    }
}
