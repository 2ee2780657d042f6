//! Cupola's C interface. Each module that exports functions goes into a header of `include/cupola`.
//!
//! Every function has the same conditions, which the headers state once: a pointer is null or valid,
//! and a handle is not used during or after its `free`.

#![allow(non_camel_case_types, clippy::missing_safety_doc)]

mod arguments;
pub mod array;
pub mod blas;
pub mod device;
pub mod dtype;
pub mod status;
