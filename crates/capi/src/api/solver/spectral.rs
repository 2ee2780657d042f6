//! Eigenvalues.

use cupola_solver::Field;

use super::solve_with;
use crate::api::prelude::*;

/// Eigenvalues, and their vectors.
pub struct Eigen {
    /// Rising and real for a Hermitian matrix, and otherwise complex.
    pub eigenvalues: Array,
    /// One column for each.
    pub eigenvectors: Array,
}

/// For a Hermitian matrix, of which it reads only the lower triangle. Synchronises.
pub fn eigh(stream: &Stream, a: &Array) -> Result<Eigen> {
    solve_with!(eigh(stream, a), hermitian)
}

/// The values of `eigh` alone. Synchronises.
pub fn eigvalsh(stream: &Stream, a: &Array) -> Result<Array> {
    solve_with!(eigvalsh(stream, a), Into::into)
}

/// Solves `a v = w b v` for a positive definite `b`. Reads only the lower triangles. Synchronises.
pub fn eigh_generalized(stream: &Stream, a: &Array, b: &Array) -> Result<Eigen> {
    solve_with!(eigh_generalized(stream, a, b), hermitian)
}

/// For any square matrix. On a GPU it needs CUDA 12.6 Update 2. Synchronises.
pub fn eig(stream: &Stream, a: &Array) -> Result<Eigen> {
    solve_with!(eig(stream, a), |own| Eigen {
        eigenvalues: own.eigenvalues.into(),
        eigenvectors: own.eigenvectors.into(),
    })
}

/// The values of `eig` alone. Synchronises.
pub fn eigvals(stream: &Stream, a: &Array) -> Result<Array> {
    solve_with!(eigvals(stream, a), Into::into)
}

fn hermitian<T: Field>(own: cupola_solver::Eigh<T>) -> Eigen {
    Eigen { eigenvalues: own.eigenvalues.into(), eigenvectors: own.eigenvectors.into() }
}
