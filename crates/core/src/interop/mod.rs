//! Working with other libraries: using their streams and memory, and lending them ours.

mod borrow;
#[cfg(feature = "cudarc-0-19")]
mod cudarc;
mod detached;
mod lend;
#[cfg(feature = "ndarray-0-17")]
mod ndarray;

pub use detached::Detached;
pub use lend::{Loan, lend};
