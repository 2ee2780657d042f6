//! Square systems: LU and Cholesky.

use cupola_solver::Field;

use super::{for_factors, solve_with};
use crate::api::prelude::*;

/// What became of each matrix of a batch. It stays on the device until it is looked at.
pub struct Status(cupola_solver::Status);

/// The factors of `a[order] = l u`.
pub struct Lu {
    factors: Erased,
    order: Array,
}

/// The factor of `a = l adjoint(l)`.
pub struct Cholesky {
    factors: Erased,
    l: Array,
}

/// A result that has not been checked.
pub struct WithStatus {
    /// It means nothing for a matrix that failed.
    pub x: Array,
    /// Which did.
    pub status: Status,
}

/// LU factors that have not been checked.
pub struct LuWithStatus {
    /// They mean nothing for a matrix that failed.
    pub factors: Lu,
    /// Which did.
    pub status: Status,
}

/// A Cholesky factor that has not been checked.
pub struct CholeskyWithStatus {
    /// It means nothing for a matrix that failed.
    pub factors: Cholesky,
    /// Which did.
    pub status: Status,
}

/// A determinant as `sign exp(logabsdet)`.
pub struct Slogdet {
    /// Of length 1, or 0 for a singular matrix.
    pub sign: Array,
    /// The logarithm of the absolute value.
    pub logabsdet: Array,
}

/// The `x` for which `a x = b`. A matrix that is singular or not finite is an error. Synchronises.
pub fn solve(stream: &Stream, a: &Array, b: &Array) -> Result<Array> {
    solve_with!(solve(stream, a, b), Into::into)
}

/// `solve` with no wait and no check. Up to 32 by 32 it can be recorded.
pub fn solve_with_status(stream: &Stream, a: &Array, b: &Array) -> Result<WithStatus> {
    solve_with!(solve_with_status(stream, a, b), with_status)
}

/// The inverse. A matrix that is singular or not finite is an error. Synchronises.
pub fn inv(stream: &Stream, a: &Array) -> Result<Array> {
    solve_with!(inv(stream, a), Into::into)
}

/// `inv` with no wait and no check. Up to 32 by 32 it can be recorded.
pub fn inv_with_status(stream: &Stream, a: &Array) -> Result<WithStatus> {
    solve_with!(inv_with_status(stream, a), with_status)
}

/// The determinant.
pub fn det(stream: &Stream, a: &Array) -> Result<Array> {
    solve_with!(det(stream, a), Into::into)
}

/// `det` in a form that does not overflow.
pub fn slogdet(stream: &Stream, a: &Array) -> Result<Slogdet> {
    solve_with!(slogdet(stream, a), Slogdet::of)
}

/// Factors with partial pivoting. A pivot that is 0 or not finite is an error. Synchronises.
pub fn lu(stream: &Stream, a: &Array) -> Result<Lu> {
    solve_with!(lu(stream, a), Lu::of)
}

/// `lu` with no wait and no check. Up to 32 by 32 it can be recorded.
pub fn lu_with_status(stream: &Stream, a: &Array) -> Result<LuWithStatus> {
    solve_with!(lu_with_status(stream, a), |(factors, status)| LuWithStatus {
        factors: Lu::of(factors),
        status: Status(status),
    })
}

/// Reads only the lower triangle. A matrix that is not positive definite is an error. Synchronises.
pub fn cholesky(stream: &Stream, a: &Array) -> Result<Cholesky> {
    solve_with!(cholesky(stream, a), Cholesky::of)
}

/// `cholesky` with no wait and no check. Up to 32 by 32 it can be recorded.
pub fn cholesky_with_status(stream: &Stream, a: &Array) -> Result<CholeskyWithStatus> {
    solve_with!(cholesky_with_status(stream, a), |(factors, status)| CholeskyWithStatus {
        factors: Cholesky::of(factors),
        status: Status(status),
    })
}

fn with_status<T>((x, status): (cupola_solver::Array<T>, cupola_solver::Status)) -> WithStatus {
    WithStatus { x: x.into(), status: Status(status) }
}

impl Status {
    /// For each matrix 0, or else the first pivot that failed, counted from 1.
    pub fn info(&self) -> Array {
        Array::of(self.0.info()).read_only()
    }

    /// An error that names the first matrix that failed, and its pivot. Synchronises.
    pub fn check(&self, stream: &Stream) -> Result<()> {
        self.0.check(stream)
    }
}

impl Lu {
    /// For each row of `l u`, the row of the matrix that it is.
    pub fn order(&self) -> Array {
        self.order.clone()
    }

    /// The lower factor, with ones on its diagonal.
    pub fn l(&self, stream: &Stream) -> Result<Array> {
        for_factors!(self.factors, Lu, |lu| lu.l(stream).map(Into::into))
    }

    /// The upper factor.
    pub fn u(&self, stream: &Stream) -> Result<Array> {
        for_factors!(self.factors, Lu, |lu| lu.u(stream).map(Into::into))
    }

    /// The `x` for which `a x = b`.
    pub fn solve(&self, stream: &Stream, b: &Array) -> Result<Array> {
        for_factors!(self.factors, Lu, |lu| lu.solve(stream, b.get()?).map(Into::into))
    }

    /// The determinant.
    pub fn det(&self, stream: &Stream) -> Result<Array> {
        for_factors!(self.factors, Lu, |lu| lu.det(stream).map(Into::into))
    }

    /// `det` in a form that does not overflow.
    pub fn slogdet(&self, stream: &Stream) -> Result<Slogdet> {
        for_factors!(self.factors, Lu, |lu| lu.slogdet(stream).map(Slogdet::of))
    }

    fn of<T: Field>(lu: cupola_solver::Lu<T>) -> Self {
        Self { order: Array::of(lu.order()).read_only(), factors: Erased::new(T::DTYPE, lu) }
    }
}

impl Cholesky {
    /// The lower triangular factor.
    pub fn l(&self) -> Array {
        self.l.clone()
    }

    /// The `x` for which `a x = b`.
    pub fn solve(&self, stream: &Stream, b: &Array) -> Result<Array> {
        for_factors!(self.factors, Cholesky, |own| own.solve(stream, b.get()?).map(Into::into))
    }

    fn of<T: Field>(factors: cupola_solver::Cholesky<T>) -> Self {
        Self { l: Array::of(&factors.l), factors: Erased::new(T::DTYPE, factors) }
    }
}

impl Holds for Cholesky {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        each(&self.l);
    }
}

impl Slogdet {
    fn of<T: Field>(own: cupola_solver::Slogdet<T>) -> Self {
        Self { sign: own.sign.into(), logabsdet: own.logabsdet.into() }
    }
}
