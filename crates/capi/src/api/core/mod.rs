//! Devices, streams, arrays, expressions, and kernels of your own.

mod array;
mod binary;
mod choices;
mod create;
mod device;
mod doctor;
mod expr;
mod functions;
mod graph;
mod interop;
mod kernel;
mod memory;
mod program;
mod reduce;
mod stream;
mod views;

pub use array::*;
pub use binary::*;
pub use choices::*;
pub use create::*;
pub use device::*;
pub use doctor::*;
pub use expr::*;
pub use graph::*;
pub use kernel::*;
pub use memory::*;
pub use program::*;
pub use reduce::*;
pub use stream::*;
