//! Levels 2 and 3, but for the general product.

// They are those of BLAS.
#![allow(clippy::too_many_arguments)]

use cupola_blas::Element;

use super::{ConjOptions, FactorOptions, Side, operand};
use crate::api::{
    core::{Diagonal, Triangle},
    prelude::*,
};

/// `y = alpha a x + beta y`.
pub fn gemv(
    stream: &Stream,
    alpha: &Value,
    a: &Array,
    x: &Array,
    beta: &Value,
    y: &mut Array,
    options: &ConjOptions,
) -> Result<()> {
    for_type!(Field, a.dtype(), T => {
        let a = operand(a, options.conj)?;
        cupola_blas::gemv::<T>(stream, alpha.scalar()?, a, x.get()?, beta.scalar()?, y.get_mut()?)
    })
}

/// Adds `alpha` times the outer product of `x` and `y` to `a`.
pub fn ger(
    stream: &Stream,
    alpha: &Value,
    x: &Array,
    y: &Array,
    a: &mut Array,
    options: &FactorOptions,
) -> Result<()> {
    for_type!(Field, a.dtype(), T => {
        let (x, y) = (operand(x, options.conj_a)?, operand(y, options.conj_b)?);
        cupola_blas::ger::<T>(stream, alpha.scalar()?, x, y, a.get_mut()?)
    })
}

/// `c = alpha a transpose(a) + beta c`, in one triangle of `c`.
pub fn syrk(
    stream: &Stream,
    triangle: Triangle,
    alpha: &Value,
    a: &Array,
    beta: &Value,
    c: &mut Array,
) -> Result<()> {
    for_type!(Field, a.dtype(), T => {
        let (alpha, beta) = (alpha.scalar()?, beta.scalar()?);
        cupola_blas::syrk::<T>(stream, triangle, alpha, a.get()?, beta, c.get_mut()?)
    })
}

/// `c = alpha a adjoint(a) + beta c`, in one triangle of `c`, with real factors.
pub fn herk(
    stream: &Stream,
    triangle: Triangle,
    alpha: &Value,
    a: &Array,
    beta: &Value,
    c: &mut Array,
    options: &ConjOptions,
) -> Result<()> {
    for_type!(Field, a.dtype(), T => {
        let (alpha, beta) = (alpha.scalar::<<T as Element>::Part>()?, beta.scalar()?);
        cupola_blas::herk::<T>(stream, triangle, alpha, operand(a, options.conj)?, beta, c.get_mut()?)
    })
}

/// `c = alpha (a transpose(b) + b transpose(a)) + beta c`, in one triangle of `c`.
pub fn syr2k(
    stream: &Stream,
    triangle: Triangle,
    alpha: &Value,
    a: &Array,
    b: &Array,
    beta: &Value,
    c: &mut Array,
) -> Result<()> {
    for_type!(Field, a.dtype(), T => {
        let (alpha, beta) = (alpha.scalar()?, beta.scalar()?);
        cupola_blas::syr2k::<T>(stream, triangle, alpha, a.get()?, b.get()?, beta, c.get_mut()?)
    })
}

macro_rules! symmetric_by_vector {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            triangle: Triangle,
            alpha: &Value,
            a: &Array,
            x: &Array,
            beta: &Value,
            y: &mut Array,
        ) -> Result<()> {
            for_type!(Field, a.dtype(), T => {
                let (alpha, beta) = (alpha.scalar()?, beta.scalar()?);
                cupola_blas::$name::<T>(stream, triangle, alpha, a.get()?, x.get()?, beta, y.get_mut()?)
            })
        }
    )+};
}

symmetric_by_vector! {
    /// `gemv` for the symmetric matrix that has this triangle of `a`.
    symv;
    /// `gemv` for the Hermitian matrix that has this triangle of `a`.
    hemv;
}

macro_rules! symmetric_by_matrix {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            side: Side,
            triangle: Triangle,
            alpha: &Value,
            a: &Array,
            b: &Array,
            beta: &Value,
            c: &mut Array,
        ) -> Result<()> {
            for_type!(Field, a.dtype(), T => {
                let (alpha, beta, c) = (alpha.scalar()?, beta.scalar()?, c.get_mut()?);
                cupola_blas::$name::<T>(stream, side, triangle, alpha, a.get()?, b.get()?, beta, c)
            })
        }
    )+};
}

symmetric_by_matrix! {
    /// `c = alpha a b + beta c`, or with `b a`, for the symmetric matrix that has this triangle of `a`.
    symm;
    /// `symm` for a Hermitian matrix.
    hemm;
}

macro_rules! triangular_by_vector {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            triangle: Triangle,
            diagonal: Diagonal,
            a: &Array,
            x: &mut Array,
            options: &ConjOptions,
        ) -> Result<()> {
            for_type!(Field, a.dtype(), T => {
                cupola_blas::$name::<T>(stream, triangle, diagonal, operand(a, options.conj)?, x.get_mut()?)
            })
        }
    )+};
}

triangular_by_vector! {
    /// Multiplies `x` by this triangle of `a`.
    trmv;
    /// Multiplies `x` by the inverse of this triangle of `a`. A zero on the diagonal is no error.
    trsv;
}

macro_rules! triangular_by_matrix {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(
            stream: &Stream,
            side: Side,
            triangle: Triangle,
            diagonal: Diagonal,
            alpha: &Value,
            a: &Array,
            b: &mut Array,
            options: &ConjOptions,
        ) -> Result<()> {
            for_type!(Field, a.dtype(), T => {
                let (alpha, a) = (alpha.scalar()?, operand(a, options.conj)?);
                cupola_blas::$name::<T>(stream, side, triangle, diagonal, alpha, a, b.get_mut()?)
            })
        }
    )+};
}

triangular_by_matrix! {
    /// Multiplies `b` by `alpha`, and on one side by this triangle of `a`.
    trmm;
    /// `trmm` with the inverse of the triangle. A zero on the diagonal is no error.
    trsm;
}
