//! Dense factorisations and solvers, with the meanings of `numpy.linalg`. Axes before the last two
//! are batches. Elements are f32, f64 or complex.

mod orthogonal;
mod spectral;
mod square;

pub use orthogonal::*;
pub use spectral::*;
pub use square::*;

/// Calls the function of this name with the stream, these arrays, and the arguments after the `;`.
macro_rules! solve_with {
    ($name:ident($stream:ident, $a:ident $(, $other:ident)* $(; $more:expr)?), $finish:expr) => {
        for_type!(Field, $a.dtype(), T => {
            cupola_solver::$name::<T>($stream, $a.get()? $(, $other.get()?)* $(, $more)?).map($finish)
        })
    };
}
use solve_with;

/// Calls a method of the factors of type `$kind` that `$erased` holds.
macro_rules! for_factors {
    ($erased:expr, $kind:ident, |$factors:ident| $body:expr) => {
        for_type!(Field, $erased.dtype, T => {
            let $factors = $erased.get::<cupola_solver::$kind<T>>()?;
            $body
        })
    };
}
use for_factors;
