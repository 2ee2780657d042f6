//! A failure to load, with its remedy kept apart so that `doctor` can show it.

use std::fmt::Display;

use crate::{Error, ErrorKind};

#[derive(Clone, Debug)]
pub(super) struct Problem {
    pub kind: ErrorKind,
    pub message: String,
    pub remedy: String,
    pub status: Option<i32>,
    /// Whether only a library that no toolkit comes with is not installed.
    pub is_optional: bool,
}

impl Problem {
    pub(super) fn load(message: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (message, remedy) = (message.into(), remedy.into());
        Self { kind: ErrorKind::Load, message, remedy, status: None, is_optional: false }
    }

    pub(super) fn no_device(message: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { kind: ErrorKind::NoDevice, ..Self::load(message, remedy) }
    }

    /// Adds an indented line for each detail.
    pub(super) fn with_details(mut self, details: impl IntoIterator<Item: Display>) -> Self {
        self.message.extend(details.into_iter().map(|detail| format!("\n  {detail}")));
        self
    }
}

impl From<Problem> for Error {
    fn from(Problem { kind, message, remedy, status, .. }: Problem) -> Self {
        // A lone line stays a lone line: it is also `Device::best`'s reason for taking the host.
        let separator = if message.contains('\n') { "\n" } else { ". " };
        let error = Self::new(kind, format!("{message}{separator}To fix this, {remedy}."));
        match status {
            Some(status) => error.with_status(super::DRIVER.name, status),
            None => error,
        }
    }
}
