//! Handing results to C.

use std::{ffi::c_char, ptr};

use cupola_core::Result;

use super::{arguments::null, c_string};
use crate::api::Choice;

/// Where a result goes. It is checked and zeroed before any work is done.
pub(super) struct Out<Raw>(*mut Raw);

impl<Raw> Out<Raw> {
    /// # Safety
    /// `pointer` must be null or writable, and zeros must be a `Raw`.
    #[inline]
    pub(super) unsafe fn new(name: &str, pointer: *mut Raw) -> Result<Self> {
        if pointer.is_null() {
            return null(name);
        }
        // SAFETY: the caller's promise.
        unsafe { pointer.write_bytes(0, 1) };
        Ok(Self(pointer))
    }

    #[inline]
    pub(super) fn put(self, result: impl IntoC<Raw>) {
        // SAFETY: `new` was promised that it is writable.
        unsafe { self.0.write(result.into_c()) }
    }
}

pub(super) trait IntoC<Raw> {
    fn into_c(self) -> Raw;
}

/// A number, a flag or a pointer.
impl<T: Copy> IntoC<T> for T {
    fn into_c(self) -> T {
        self
    }
}

/// A handle's pointer, apart from the raw ones that cross as they are.
#[repr(transparent)]
pub(super) struct Owned<T>(*mut T);

impl<T> IntoC<Owned<T>> for T {
    fn into_c(self) -> Owned<T> {
        Owned(Box::into_raw(Box::new(self)))
    }
}

impl<T> IntoC<Owned<T>> for Option<T> {
    fn into_c(self) -> Owned<T> {
        self.map_or(Owned(ptr::null_mut()), IntoC::into_c)
    }
}

#[repr(transparent)]
pub(super) struct Code(i32);

impl<C: Choice> IntoC<Code> for C {
    fn into_c(self) -> Code {
        Code(self.code())
    }
}

impl IntoC<*mut c_char> for String {
    fn into_c(self) -> *mut c_char {
        c_string(&self).into_raw()
    }
}

impl IntoC<*mut c_char> for Option<String> {
    fn into_c(self) -> *mut c_char {
        self.map_or(ptr::null_mut(), IntoC::into_c)
    }
}
