//! cuBLASLt's opaque objects, and their attributes.

use std::{ffi::c_void, ptr};

use cupola_core::extend::Owned;

use crate::Result;

pub(super) type Object<T> = Owned<*mut T>;

pub(super) trait Attributes<T> {
    /// # Safety
    /// `set` must be this kind of object's `SetAttribute`, and `value` must have the attribute's type.
    unsafe fn set<Attribute, Value>(
        &self,
        set: unsafe fn(*mut T, Attribute, *const c_void, usize) -> Result<()>,
        attribute: Attribute,
        value: Value,
    ) -> Result<()>;
}

impl<T> Attributes<T> for Object<T> {
    unsafe fn set<Attribute, Value>(
        &self,
        set: unsafe fn(*mut T, Attribute, *const c_void, usize) -> Result<()>,
        attribute: Attribute,
        value: Value,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { set(self.raw(), attribute, ptr::from_ref(&value).cast(), size_of::<Value>()) }
    }
}
