//! The reference type that arrays and views deref to.

use std::{marker::PhantomData, ops::Range, ptr, sync::Arc};

use super::Storage;
use crate::{DType, Result, driver::Queue, element::Untyped, layout::Layout};

/// A window on an allocation. It knows nothing of borrowing: the types that wrap it see to it that
/// while a `&mut ArrayRef` exists, no other reference reaches any of its elements.
#[derive(Clone)]
pub(crate) struct RawArray {
    pub(crate) storage: Arc<Storage>,
    pub(crate) layout: Layout,
    pub(crate) dtype: DType,
}

impl RawArray {
    /// A contiguous array in memory that `allocate` gives.
    #[inline]
    pub(crate) fn new(
        dtype: DType,
        shape: &[usize],
        allocate: impl FnOnce(usize) -> Result<Storage>,
    ) -> Result<Self> {
        let layout = Layout::contiguous(shape)?;
        Ok(Self { storage: Arc::new(allocate(layout.len() * dtype.size())?), layout, dtype })
    }

    /// A contiguous array on `queue`'s device, or on the host.
    #[inline]
    pub(crate) fn uninit(
        queue: Option<&Arc<Queue>>,
        dtype: DType,
        shape: &[usize],
    ) -> Result<Self> {
        Self::new(dtype, shape, |bytes| match queue {
            Some(queue) => Storage::on_device(queue, bytes),
            None => Storage::on_host(bytes),
        })
    }

    /// `layout` must have been derived from this array's.
    pub(crate) fn with_layout(&self, layout: Layout) -> Self {
        Self { storage: self.storage.clone(), layout, dtype: self.dtype }
    }

    /// The address of the element whose indices are all 0.
    #[inline]
    pub(crate) fn address(&self) -> u64 {
        self.storage.address() + (self.layout.offset * self.dtype.size()) as u64
    }

    /// The addresses from its lowest byte to past its highest.
    #[inline]
    pub(crate) fn span(&self) -> Range<u64> {
        let address = |position| self.storage.address() + (position * self.dtype.size()) as u64;
        let elements = self.layout.span();
        address(elements.start)..address(elements.end)
    }

    /// The bytes that its elements would take if they were contiguous.
    #[inline]
    pub(crate) fn byte_len(&self) -> usize {
        self.layout.len() * self.dtype.size()
    }

    #[inline]
    pub(crate) fn as_array<T>(&self) -> &ArrayRef<T> {
        // SAFETY: an `ArrayRef` is a `RawArray` followed by nothing.
        unsafe { &*(ptr::slice_from_raw_parts(self, 0) as *const ArrayRef<T>) }
    }

    #[inline]
    pub(crate) fn as_array_mut<T>(&mut self) -> &mut ArrayRef<T> {
        // SAFETY: an `ArrayRef` is a `RawArray` followed by nothing.
        unsafe { &mut *(ptr::slice_from_raw_parts_mut(self, 0) as *mut ArrayRef<T>) }
    }
}

/// An array or a view, borrowed. It is to [`Array`](crate::Array) what `[T]` is to `Vec<T>`:
/// functions take `&ArrayRef<T>` or `&mut ArrayRef<T>`, and most methods live here.
///
/// It is unsized, so that a view cannot be swapped into the place of an owner:
///
/// ```compile_fail,E0277
/// # use cupola_core::*;
/// fn trade(owner: &mut Array<f32>, view: &mut ArrayViewMut<'_, f32>) {
///     std::mem::swap::<ArrayRef<f32>>(owner, view);
/// }
/// ```
#[repr(C)]
pub struct ArrayRef<T> {
    pub(crate) raw: RawArray,
    element: PhantomData<T>,
    _unsized: [()],
}

impl<T> ArrayRef<T> {
    #[inline]
    pub(crate) fn untyped(&self) -> &ArrayRef<Untyped> {
        self.raw.as_array()
    }

    #[inline]
    pub(crate) fn untyped_mut(&mut self) -> &mut ArrayRef<Untyped> {
        self.raw.as_array_mut()
    }
}
