//! Sparse matrices, their products, and iterative solvers. Values are f32, f64 or complex, and
//! indices i32 or i64.

mod formats;
mod iterative;
mod market;
mod matrix;
mod products;

pub use formats::*;
pub use iterative::*;
pub use market::*;
pub use matrix::*;
pub use products::*;

/// [`for_type`](crate::dispatch::for_type) for a matrix, which `$typed` then names.
macro_rules! for_matrix {
    ($matrix:expr, $typed:ident: <$T:ident, $I:ident> => $body:expr) => {
        for_type!(Field, $matrix.dtype(), $T => for_type!(Index, $matrix.index_dtype(), $I => {
            let $typed = $matrix.get::<$T, $I>()?;
            $body
        }))
    };
}
use for_matrix;
