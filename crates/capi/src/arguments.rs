//! Checking what C passes.

use std::{mem::MaybeUninit, ptr, slice};

use cupola_core::{Result, extend::bail};

use crate::status::guarded;

/// Where a function puts a result. It has the layout of a pointer, and may be null.
pub(crate) type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

pub(crate) fn required<T>(name: &str, pointer: Option<T>) -> Result<T> {
    pointer.map_or_else(|| bail!(InvalidArgument, "`{name}` is null"), Ok)
}

pub(crate) fn put<T>(name: &str, out: Out<'_, T>, value: T) -> Result<()> {
    required(name, out)?.write(value);
    Ok(())
}

/// Leaves a new handle in `out`, or null if `make` fails.
pub(crate) fn put_handle<T>(
    name: &str,
    out: Out<'_, *mut T>,
    make: impl FnOnce() -> Result<T>,
) -> Result<()> {
    let out = required(name, out)?.write(ptr::null_mut());
    *out = Box::into_raw(Box::new(make()?));
    Ok(())
}

pub(crate) fn free<T>(handle: Option<Box<T>>) {
    guarded(|| {
        drop(handle);
        Ok(())
    });
}

/// # Safety
/// Unless it is null, `first` must point to `len` values that nothing changes meanwhile.
pub(crate) unsafe fn list<'a, T>(name: &str, first: *const T, len: usize) -> Result<&'a [T]> {
    let first = start_of(name, first.cast_mut(), len)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts(first, len) })
}

/// # Safety
/// Unless it is null, `first` must point to `len` values that nothing else touches meanwhile.
pub(crate) unsafe fn list_mut<'a, T>(name: &str, first: *mut T, len: usize) -> Result<&'a mut [T]> {
    let first = start_of(name, first, len)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts_mut(first, len) })
}

/// C passes null for an empty list, which Rust's slices do not allow.
fn start_of<T>(name: &str, first: *mut T, len: usize) -> Result<*mut T> {
    match len {
        0 => Ok(ptr::dangling_mut()),
        _ if len > isize::MAX as usize / size_of::<T>() => {
            bail!(TooLarge, "`{name}` cannot have {len} values")
        }
        _ => required(name, (!first.is_null()).then_some(first)),
    }
}
