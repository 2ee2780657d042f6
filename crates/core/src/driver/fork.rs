//! Noticing that this process is a fork of one that had started CUDA.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::{Result, error::bail};

static FORKED: AtomicBool = AtomicBool::new(false);

/// Call once the driver has started.
pub(crate) fn watch() {
    static REGISTER: std::sync::Once = std::sync::Once::new();
    extern "C" fn in_child() {
        FORKED.store(true, Ordering::Relaxed);
    }
    // SAFETY: the handler only stores to an atomic.
    REGISTER.call_once(|| unsafe { call_in_children(in_child) });
}

/// # Safety
/// `handler` may do only what a signal handler may.
pub(crate) unsafe fn call_in_children(_handler: extern "C" fn()) {
    // SAFETY: the caller's promise.
    #[cfg(unix)]
    unsafe {
        libc::pthread_atfork(None, None, Some(_handler));
    }
}

/// Comes before any lock is taken: its holder may not exist in the child.
#[inline]
pub(super) fn check() -> Result<()> {
    if FORKED.load(Ordering::Relaxed) {
        bail!(
            Forked,
            "this process was forked after CUDA was initialised, and cannot use it; \
             fork before the first GPU call, or start a new process"
        );
    }
    Ok(())
}
