//! Finding and loading the driver and the toolkit, on machines made of mock libraries.

#![cfg(target_os = "linux")]

mod calls;
mod choice;
mod dependencies;
mod driver;
mod layouts;
mod libraries;

use cupola_core::{Error, ErrorKind, extend::Library};
use cupola_testkit::{
    Machine,
    mock::{self, Gpu},
};

/// A machine with one recent GPU, and a driver that supports CUDA up to `version`.
fn machine_with_driver(version: i32) -> Machine {
    let machine = Machine::new();
    machine.install(Machine::SYSTEM_LIBRARIES, &mock::driver(version, &[Gpu::HOPPER]));
    machine
}

/// Loads `library`, and gives the version that it reports.
#[track_caller]
fn version_of(library: &Library) -> String {
    library.version().unwrap().unwrap().to_string()
}

#[track_caller]
fn load_error(library: &Library) -> Error {
    let error = library.version().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Load, "{error}");
    error
}
