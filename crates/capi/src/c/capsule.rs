//! The destructor of Python's DLPack capsules. One written in Python would run while an exception is
//! being raised, and lose it.

use std::{
    ffi::{CStr, c_char, c_int, c_void},
    sync::OnceLock,
};

use crate::dlpack::{DLManagedTensor, DLManagedTensorVersioned, Managed, Owner};

type IsValid = unsafe extern "C" fn(*mut c_void, *const c_char) -> c_int;
type GetPointer = unsafe extern "C" fn(*mut c_void, *const c_char) -> *mut c_void;

static PYTHON: OnceLock<(IsValid, GetPointer)> = OnceLock::new();

#[unsafe(no_mangle)]
extern "C" fn cupola_capsule_destructor(
    is_valid: Option<IsValid>,
    get_pointer: Option<GetPointer>,
) -> Option<unsafe extern "C" fn(*mut c_void)> {
    _ = PYTHON.set((is_valid?, get_pointer?));
    Some(destroy)
}

/// A consumer renames the capsule whose tensor it has taken over.
unsafe extern "C" fn destroy(capsule: *mut c_void) {
    // SAFETY: Python passes a live capsule, and those with these names hold these tensors.
    unsafe {
        delete::<DLManagedTensor>(capsule, c"dltensor");
        delete::<DLManagedTensorVersioned>(capsule, c"dltensor_versioned");
    }
}

unsafe fn delete<M: Managed>(capsule: *mut c_void, name: &CStr) {
    let Some((is_valid, get_pointer)) = PYTHON.get() else { return };
    // SAFETY: as in `destroy`.
    unsafe {
        if is_valid(capsule, name.as_ptr()) != 0 {
            drop(Owner(get_pointer(capsule, name.as_ptr()).cast::<M>()));
        }
    }
}
