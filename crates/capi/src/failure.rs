//! Errors and panics, as they leave the library.

use std::panic::{self, AssertUnwindSafe};

use cupola_core::{Result, extend::described};

use crate::api::core::ErrorKind;

pub(crate) struct Failure {
    pub kind: ErrorKind,
    pub message: String,
}

/// Runs the body of the exported function `name`.
#[inline]
pub(crate) fn guarded<R>(
    name: &'static str,
    body: impl FnOnce() -> Result<R>,
) -> Result<R, Failure> {
    match panic::catch_unwind(AssertUnwindSafe(|| described(name, body))) {
        Ok(result) => result.map_err(Failure::of_error),
        Err(panic) => Err(Failure::of_panic(name, &*panic)),
    }
}

impl Failure {
    #[cold]
    fn of_error(error: cupola_core::Error) -> Self {
        Self { kind: error.kind().into(), message: error.to_string() }
    }

    #[cold]
    fn of_panic(name: &str, panic: &dyn std::any::Any) -> Self {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Self { kind: ErrorKind::Internal, message: format!("{name}: a fault in Cupola: {text}") }
    }
}
