//! Users' own kernels.
//!
//! A `program` is compiled, or an `image` checked, into a `module`. Its kernels are `untyped`: they
//! take their `signature` and `arguments` as values. `typed` and `parameter` are a thin shell that
//! makes those values from a tuple of types, and `dynamic` makes them from text.

mod arguments;
mod dynamic;
mod global;
mod image;
mod includes;
mod macro_value;
mod module;
mod occupancy;
mod parameter;
mod program;
mod signature;
mod symbols;
mod typed;
mod untyped;

pub use dynamic::{Argument, DynamicKernel};
pub use global::Global;
pub use macro_value::MacroValue;
pub use module::Module;
pub use occupancy::Occupancy;
pub use parameter::{In, InOut, Out, Parameter, Parameters, Struct};
pub use program::Program;
pub use signature::Declared;
pub use typed::Kernel;
