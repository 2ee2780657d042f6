//! Generated from crates/capi/src/api by `cargo xtask bindings`.

#![allow(
    unused_imports,
    unused_mut,
    unused_unsafe,
    clippy::let_unit_value,
    clippy::needless_borrow,
    clippy::too_many_arguments,
    clippy::unit_arg,
    clippy::undocumented_unsafe_blocks
)]

mod blas;
mod core;
mod dnn;
mod fft;
mod graph;
mod neighbors;
mod rand;
mod solver;
mod sparse;

use super::{
    Status,
    arguments::{Callback, FromC, List, RawCallback, RawValue},
    call, free,
    options::{Fields, Options, RawOptions},
    results::{Code, Out, Owned},
};
use crate::dlpack::{DLManagedTensor, DLManagedTensorVersioned};
use crate::{
    api,
    claims::claim,
    output::{Output, Shaped, made},
    value::Value,
};
use cupola_core::Result;
use std::ffi::{c_char, c_void};
use std::{path::PathBuf, sync::Arc};
