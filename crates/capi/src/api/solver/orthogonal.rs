//! QR, singular values and least squares.

use super::{for_factors, solve_with};
use crate::api::prelude::*;

mirror! { cupola_solver:
    /// How much of a factor with orthonormal columns is wanted: `min(m, n)` of them, or all.
    enum Factors { Thin, Full }
}

/// The size of the factors.
#[derive(SmartDefault)]
pub struct FactorsOptions {
    /// How many orthonormal columns they have.
    #[default(Factors::Thin)]
    pub factors: Factors,
}

/// What counts as a singular value of 0.
#[derive(SmartDefault)]
pub struct RankOptions {
    /// As a share of the largest. By default a few epsilons, by the matrix's size.
    pub rtol: Option<f64>,
}

/// The factors of `a = q r`.
pub struct Qr {
    factors: Erased,
    arrays: [Array; 2],
}

/// The factors of `a = u diag(s) vh`.
pub struct Svd {
    factors: Erased,
    arrays: [Array; 3],
}

/// A least-squares fit.
pub struct Lstsq {
    /// The shortest `x` that minimises the norm of `a x - b`.
    pub x: Array,
    /// The squared norm of what is left of each right-hand side.
    pub residuals: Array,
    /// The singular values that counted.
    pub rank: Array,
    /// All of them, from the largest.
    pub singular_values: Array,
}

/// A matrix that is not finite is an error. Synchronises.
pub fn qr(stream: &Stream, a: &Array, options: &FactorsOptions) -> Result<Qr> {
    solve_with!(qr(stream, a; options.factors), |qr| Qr {
        arrays: [Array::of(&qr.q), Array::of(&qr.r)],
        factors: Erased::new(a.dtype(), qr),
    })
}

/// The singular value decomposition, which unlike NumPy's is thin by default. A matrix that is not
/// finite is an error. Synchronises.
pub fn svd(stream: &Stream, a: &Array, options: &FactorsOptions) -> Result<Svd> {
    solve_with!(svd(stream, a; options.factors), |svd| Svd {
        arrays: [Array::of(&svd.u), Array::of(&svd.s), Array::of(&svd.vh)],
        factors: Erased::new(a.dtype(), svd),
    })
}

/// The singular values alone, from the largest. Synchronises.
pub fn svdvals(stream: &Stream, a: &Array) -> Result<Array> {
    solve_with!(svdvals(stream, a), Into::into)
}

/// Fits `a x` to `b`. Synchronises.
pub fn lstsq(stream: &Stream, a: &Array, b: &Array, options: &RankOptions) -> Result<Lstsq> {
    solve_with!(lstsq(stream, a, b; options.rtol), |fit| Lstsq {
        x: fit.x.into(),
        residuals: fit.residuals.into(),
        rank: fit.rank.into(),
        singular_values: fit.singular_values.into(),
    })
}

/// The Moore-Penrose inverse. Synchronises.
pub fn pinv(stream: &Stream, a: &Array, options: &RankOptions) -> Result<Array> {
    solve_with!(pinv(stream, a; options.rtol), Into::into)
}

/// The number of singular values that do not count as 0. Synchronises.
pub fn matrix_rank(stream: &Stream, a: &Array, options: &RankOptions) -> Result<Array> {
    solve_with!(matrix_rank(stream, a; options.rtol), Into::into)
}

impl Qr {
    /// The factor with orthonormal columns.
    pub fn q(&self) -> Array {
        self.arrays[0].clone()
    }

    /// The upper triangular factor.
    pub fn r(&self) -> Array {
        self.arrays[1].clone()
    }

    /// The `x` that minimises the norm of `a x - b`, for a matrix whose columns are independent.
    pub fn solve(&self, stream: &Stream, b: &Array) -> Result<Array> {
        for_factors!(self.factors, Qr, |qr| qr.solve(stream, b.get()?).map(Into::into))
    }
}

impl Svd {
    /// The left singular vectors, as columns.
    pub fn u(&self) -> Array {
        self.arrays[0].clone()
    }

    /// The singular values, from the largest.
    pub fn s(&self) -> Array {
        self.arrays[1].clone()
    }

    /// The conjugates of the right singular vectors, as rows.
    pub fn vh(&self) -> Array {
        self.arrays[2].clone()
    }

    /// The `x` of `lstsq`.
    pub fn solve(&self, stream: &Stream, b: &Array, options: &RankOptions) -> Result<Array> {
        for_factors!(self.factors, Svd, |svd| svd
            .solve(stream, b.get()?, options.rtol)
            .map(Into::into))
    }
}

impl Holds for Qr {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        self.arrays.iter().for_each(each);
    }
}

impl Holds for Svd {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        self.arrays.iter().for_each(each);
    }
}
