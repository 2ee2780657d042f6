//! Ownership of cuBLASLt's opaque objects.

use std::{ffi::c_void, ptr};

use cupola_core::extend::output;

use crate::Result;

pub(super) struct Object<T> {
    pub(super) raw: *mut T,
    destroy: unsafe fn(*mut T) -> Result<()>,
}

// SAFETY: cuBLASLt's objects belong to no thread.
unsafe impl<T> Send for Object<T> {}

impl<T> Object<T> {
    /// # Safety
    /// `create` must write a new object, which `destroy` releases.
    pub(super) unsafe fn new(
        create: impl FnOnce(*mut *mut T) -> Result<()>,
        destroy: unsafe fn(*mut T) -> Result<()>,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        Ok(Self { raw: unsafe { output(create) }?, destroy })
    }

    /// # Safety
    /// `set` must be this kind of object's `SetAttribute`, and `value` must have the attribute's type.
    pub(super) unsafe fn set<Attribute, Value>(
        &self,
        set: unsafe fn(*mut T, Attribute, *const c_void, usize) -> Result<()>,
        attribute: Attribute,
        value: Value,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { set(self.raw, attribute, ptr::from_ref(&value).cast(), size_of::<Value>()) }
    }
}

impl<T> Drop for Object<T> {
    fn drop(&mut self) {
        // SAFETY: we own the object.
        _ = unsafe { (self.destroy)(self.raw) };
    }
}
