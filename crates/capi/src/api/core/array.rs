//! Arrays, and the operations that only move their elements.

use std::{any::Any, path::Path, sync::Arc};

use cupola_core::{
    ArrayRef, Element,
    extend::{self, Detached, Untyped},
};

use super::Device;
use crate::api::prelude::*;

/// Elements on one device, or a view of them. The memory lives as long as any of its views.
#[derive(Clone)]
pub struct Array {
    view: Detached,
    is_writable: bool,
    /// What keeps another library's memory alive. It is dropped after the view, which may wait.
    owner: Option<Arc<dyn Any + Send + Sync>>,
}

/// The axis to work along.
#[derive(SmartDefault)]
pub struct AxisOptions {
    /// A negative one counts from the end.
    #[default(-1)]
    pub axis: i64,
}

/// How to sort.
#[derive(SmartDefault)]
pub struct SortOptions {
    /// A negative one counts from the end.
    #[default(-1)]
    pub axis: i64,
}

impl Array {
    /// The element type.
    pub fn dtype(&self) -> DType {
        self.view.dtype()
    }

    /// The length of each axis.
    pub fn shape(&self) -> &[usize] {
        self.view.shape()
    }

    /// The distance between neighbours along each axis, in elements.
    pub fn strides(&self) -> &[i64] {
        bytemuck::cast_slice(self.view.strides())
    }

    /// The number of elements.
    pub fn size(&self) -> usize {
        self.view.len()
    }

    /// Whether the elements lie in row-major order, with no gaps.
    pub fn is_contiguous(&self) -> bool {
        self.view.is_contiguous()
    }

    /// False for broadcasts and windows, the indices of a sparse matrix, and imports that are
    /// read-only or may overlap themselves.
    pub fn is_writable(&self) -> bool {
        self.is_writable
    }

    /// Where the elements are.
    pub fn device(&self) -> Device {
        Device(self.view.device())
    }

    /// False if the two share no element.
    pub fn may_overlap(&self, other: &Self) -> bool {
        self.view.may_overlap(&other.view)
    }

    /// A contiguous copy.
    pub fn copy(&self, stream: &Stream) -> Result<Self> {
        for_type!(Element, self.dtype(), T => Ok(self.get::<T>()?.copy(stream)?.into()))
    }

    /// A contiguous copy on the stream's device, from whichever device the array is on. To or from
    /// the host it synchronises.
    pub fn to_device(&self, stream: &Stream) -> Result<Self> {
        for_type!(Element, self.dtype(), T => Ok(self.get::<T>()?.to_device(stream)?.into()))
    }

    /// Overwrites the elements with those of `source`, which is broadcast to this shape.
    pub fn copy_from(&mut self, stream: &Stream, source: &Self) -> Result<()> {
        for_type!(Element, self.dtype(), T => self.get_mut::<T>()?.copy_from(stream, source.get()?))
    }

    /// Sets every element to a number.
    pub fn fill(&mut self, stream: &Stream, value: &Value) -> Result<()> {
        for_type!(Element, self.dtype(), T => self.get_mut::<T>()?.fill(stream, value.number()?))
    }

    /// Overwrites the elements from ordinary memory of the same size, in row-major order. The memory
    /// has been read when this returns. Above 256 KiB it synchronises.
    pub fn write(&mut self, stream: &Stream, memory: &[u8]) -> Result<()> {
        self.refuse_within(memory)?;
        extend::copy_from_bytes(stream, self.view_mut()?, memory)
    }

    /// Copies the elements to ordinary memory of the same size, in row-major order. Synchronises.
    pub fn read(&self, stream: &Stream, memory: &mut [u8]) -> Result<()> {
        self.refuse_within(memory)?;
        extend::copy_to_bytes(stream, &self.view, memory)
    }

    /// Writes a `.npy` file. One that exists is replaced only once the new one is whole.
    /// Synchronises.
    pub fn save_npy(&self, stream: &Stream, path: &Path) -> Result<()> {
        for_type!(Element, self.dtype(), T => self.get::<T>()?.save_npy(stream, path))
    }

    /// The positions `indices` of `axis`. Negative ones count from the end. Synchronises.
    pub fn take(&self, stream: &Stream, indices: &Self, axis: i64) -> Result<Self> {
        for_type!(Integer, indices.dtype(), I => for_type!(Element, self.dtype(), T => {
            Ok(self.get::<T>()?.take(stream, indices.get::<I>()?, axis)?.into())
        }))
    }
}

macro_rules! sorts {
    ($($(#[$doc:meta])* $name:ident, $into:ident;)+) => {
        impl Array {$(
            $(#[$doc])*
            pub fn $name(&self, stream: &Stream, out: Output, options: &SortOptions) -> Result<Option<Self>> {
                for_type!(Ordered, self.dtype(), T => {
                    let (x, axis) = (self.get::<T>()?, options.axis);
                    out.by(|| x.$name(stream, axis), |out| x.$into(stream, axis, out))
                })
            }
        )+}
    };
}

sorts! {
    /// A copy in rising order along an axis. It is stable, and NaNs come last.
    sort, sort_into;
    /// The positions along an axis that `sort` takes its elements from.
    argsort, argsort_into;
}

impl Array {
    /// A view of elements that a handle owns, and that calls reach only under a claim.
    pub(crate) fn of<T>(array: &ArrayRef<T>) -> Self {
        // SAFETY: claims keep a write apart from every other use.
        Self { view: unsafe { Detached::of(array) }, is_writable: true, owner: None }
    }

    pub(crate) fn borrowed(
        mut view: Detached,
        is_writable: bool,
        owner: impl Any + Send + Sync,
    ) -> Self {
        let is_writable = is_writable && view.as_output().is_ok();
        Self { view, is_writable, owner: Some(Arc::new(owner)) }
    }

    pub(crate) fn read_only(self) -> Self {
        Self { is_writable: false, ..self }
    }

    /// `view` must be one of this array.
    pub(crate) fn with_view<T>(&self, view: &ArrayRef<T>) -> Self {
        Self { is_writable: self.is_writable, owner: self.owner.clone(), ..Self::of(view) }
    }

    fn refuse_within(&self, memory: &[u8]) -> Result<()> {
        let (own, start) = (self.view.span(), memory.as_ptr() as u64);
        if own.start.max(start) < own.end.min(start + memory.len() as u64) {
            bail!(InvalidArgument, "`memory` overlaps the array");
        }
        Ok(())
    }

    pub(crate) fn view(&self) -> &Detached {
        &self.view
    }

    pub(crate) fn view_mut(&mut self) -> Result<&mut ArrayRef<Untyped>> {
        self.view.as_output()
    }

    pub(crate) fn get<T: Element>(&self) -> Result<&ArrayRef<T>> {
        extend::typed(&self.view)
    }

    pub(crate) fn get_mut<T: Element>(&mut self) -> Result<&mut ArrayRef<T>> {
        extend::typed_mut(self.view_mut()?)
    }
}

impl<T> From<cupola_core::Array<T>> for Array {
    fn from(array: cupola_core::Array<T>) -> Self {
        Self::of(&array)
    }
}

impl Holds for Array {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        each(self);
    }
}
