//! `libcupola.so`. Each signature is written once, as Rust in [`api`]. From those
//! `cargo xtask bindings` makes the exported functions of [`c`], the native methods of [`java`], the
//! headers, and most of the Python package and of the Java classes.

// In `api`, `pub` is what marks an item for the generator.
#![allow(unreachable_pub, missing_debug_implementations)]

mod api;
mod c;
mod claims;
mod dispatch;
mod dlpack;
mod failure;
mod java;
mod output;
mod value;
