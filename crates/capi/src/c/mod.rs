//! The C side: statuses, and the few functions that are the same for any API.
//!
//! Every exported function has the same conditions, which `core.h` states once: a pointer is null or
//! valid, and a handle is not used during or after its `free`.

mod arguments;
mod capsule;
mod generated;
mod options;
mod results;

use std::{
    cell::RefCell,
    ffi::{CString, c_char},
};

pub use arguments::Callback;
pub(crate) use arguments::{handle, list};
use cupola_core::Result;

use crate::{api::Choice, failure::guarded};

/// 0, or one more than the code of an `ErrorKind`.
type Status = i32;

thread_local!(static MESSAGE: RefCell<CString> = RefCell::default());

#[inline]
fn call(name: &'static str, body: impl FnOnce() -> Result<()>) -> Status {
    let Err(failure) = guarded(name, body) else { return 0 };
    // A thread that is ending has nowhere to keep it.
    _ = MESSAGE.try_with(|last| last.replace(c_string(&failure.message)));
    failure.kind.code() + 1
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).unwrap_or_default()
}

/// # Safety
/// `handle` must be null, or from a box that nothing uses any more.
pub(crate) unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: the caller's promise.
        let handle = unsafe { Box::from_raw(handle) };
        _ = guarded("free", || {
            drop(handle);
            Ok(())
        });
    }
}

#[unsafe(no_mangle)]
extern "C" fn cupola_last_error() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_text_free(text: *mut c_char) {
    // SAFETY: unless it is null, it is a result of ours.
    drop((!text.is_null()).then(|| unsafe { CString::from_raw(text) }));
}

#[cfg(test)]
mod tests {
    use std::{ffi::CStr, thread};

    use super::*;
    use crate::api::core::ErrorKind;

    fn last_error() -> String {
        // SAFETY: it is a C string, and nothing fails meanwhile.
        unsafe { CStr::from_ptr(cupola_last_error()) }.to_str().unwrap().to_owned()
    }

    #[test]
    fn a_panic_is_a_status_whose_message_only_its_thread_sees() {
        assert_eq!(call("f", || panic!("a\0b")), ErrorKind::Internal.code() + 1);
        assert_eq!(last_error(), "f: a fault in Cupola: a\\0b");
        assert_eq!(thread::spawn(last_error).join().unwrap(), "");
    }
}
