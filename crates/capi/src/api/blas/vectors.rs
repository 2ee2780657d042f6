//! Level 1: vectors.

use cupola_blas::Element;

use super::{ConjOptions, operand};
use crate::api::prelude::*;

/// The sum of `x[i] y[i]`, as a 0-d array.
pub fn dot(
    stream: &Stream,
    x: &Array,
    y: &Array,
    out: Output,
    options: &ConjOptions,
) -> Result<Option<Array>> {
    for_type!(Field, x.dtype(), T => {
        let (x, y) = (|| operand::<T>(x, options.conj), y.get()?);
        out.by(|| cupola_blas::dot(stream, x()?, y), |out| cupola_blas::dot_into(stream, x()?, y, out))
    })
}

/// The inner product of complex vectors: `dot` with `x` conjugated.
pub fn dotc(stream: &Stream, x: &Array, y: &Array, out: Output) -> Result<Option<Array>> {
    dot(stream, x, y, out, &ConjOptions { conj: true })
}

macro_rules! measures {
    ($($(#[$doc:meta])* $name:ident, $into:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &Array, out: Output) -> Result<Option<Array>> {
            for_type!(Field, x.dtype(), T => {
                let x = x.get::<T>()?;
                out.by(|| cupola_blas::$name(stream, x), |out| cupola_blas::$into(stream, x, out))
            })
        }
    )+};
}

measures! {
    /// The Euclidean norm, as a 0-d array. No square on the way to it overflows or underflows.
    nrm2, nrm2_into;
    /// The sum of the absolute values of all real and imaginary parts, as a 0-d array.
    asum, asum_into;
    /// The position, from 0, of the first element with the greatest `asum`, as a 0-d array.
    iamax, iamax_into;
}

/// `y = alpha x + y`, for two arrays of any one shape.
pub fn axpy(
    stream: &Stream,
    alpha: &Value,
    x: &Array,
    y: &mut Array,
    options: &ConjOptions,
) -> Result<()> {
    for_type!(Field, x.dtype(), T => {
        cupola_blas::axpy::<T>(stream, alpha.scalar()?, operand(x, options.conj)?, y.get_mut()?)
    })
}

/// `x = alpha x`, for an array of any shape.
pub fn scal(stream: &Stream, alpha: &Value, x: &mut Array) -> Result<()> {
    for_type!(Field, x.dtype(), T => cupola_blas::scal::<T>(stream, alpha.scalar()?, x.get_mut()?))
}

/// Rotates each pair of elements: `x = c x + s y` and `y = c y - conj(s) x`, with a real `c`.
pub fn rot(stream: &Stream, c: &Value, s: &Value, x: &mut Array, y: &mut Array) -> Result<()> {
    for_type!(Field, x.dtype(), T => {
        let c = c.scalar::<<T as Element>::Part>()?;
        cupola_blas::rot::<T>(stream, c, s.scalar()?, x.get_mut()?, y.get_mut()?)
    })
}
