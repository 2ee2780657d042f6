//! Iterative solvers, and their preconditioners.

use std::sync::Arc;

use cupola_sparse::{Field, Iterative, Operator, Outcome};

use super::{Matrix, for_matrix};
use crate::api::prelude::*;

/// An approximation of a matrix's inverse.
#[derive(Clone)]
pub struct Preconditioner(Arc<Erased>);

/// Division by a matrix's diagonal.
pub struct Jacobi(pub Preconditioner);

/// The incomplete LU factorisation that keeps a matrix's own pattern.
pub struct Ilu0(pub Preconditioner);

/// The incomplete Cholesky factorisation that keeps the pattern of a Hermitian matrix.
pub struct Ic0(pub Preconditioner);

/// An iterative solve. It has converged when the residual's norm is at most `rtol` times that of
/// `b`, or `atol`.
#[derive(SmartDefault)]
pub struct IterativeOptions {
    /// The relative tolerance.
    #[default(1e-5)]
    pub rtol: f64,
    /// The absolute tolerance.
    pub atol: f64,
    /// By default ten for each unknown.
    pub max_iterations: Option<usize>,
    /// The iterations after which GMRES starts again.
    #[default(20)]
    pub restart: usize,
    /// The first guess, in place of zeros.
    pub start: Option<Array>,
    /// An approximation of the inverse.
    pub preconditioner: Option<Preconditioner>,
    /// Gives where it got to, and no error, if it does not converge.
    pub keep_last: bool,
}

/// Where an iterative solve got to.
pub struct Solution {
    x: Array,
    converged: bool,
    iterations: usize,
    residual: f64,
    relative_residual: f64,
}

impl Solution {
    /// The solution.
    pub fn x(&self) -> Array {
        self.x.clone()
    }

    /// Whether it is within the tolerance.
    pub fn converged(&self) -> bool {
        self.converged
    }

    /// How many it took.
    pub fn iterations(&self) -> usize {
        self.iterations
    }

    /// The norm of `b - a x`.
    pub fn residual(&self) -> f64 {
        self.residual
    }

    /// The residual, as a share of the norm of `b`.
    pub fn relative_residual(&self) -> f64 {
        self.relative_residual
    }
}

type Boxed<T> = Box<dyn Operator<T> + Send + Sync>;

impl Preconditioner {
    /// Overwrites `y` with the approximate inverse times `x`.
    pub fn apply(&self, stream: &Stream, x: &Array, y: &mut Array) -> Result<()> {
        for_type!(Field, self.0.dtype, T => self.get::<T>()?.apply(stream, x.get()?, y.get_mut()?))
    }

    fn of<T: Field>(operator: impl Operator<T> + Send + Sync + 'static) -> Self {
        Self(Arc::new(Erased::new(T::DTYPE, Box::new(operator) as Boxed<T>)))
    }

    fn get<T: Field>(&self) -> Result<&dyn Operator<T>> {
        Ok(&**self.0.get::<Boxed<T>>()?)
    }
}

impl Jacobi {
    /// Fails if a diagonal element is 0 or not finite.
    pub fn new(stream: &Stream, a: &Matrix) -> Result<Self> {
        for_matrix!(a, a: <T, I> => Ok(Self(Preconditioner::of(cupola_sparse::Jacobi::new(stream, a)?))))
    }
}

impl Ilu0 {
    /// Fails if a pivot is 0 or not finite.
    pub fn new(stream: &Stream, a: &Matrix) -> Result<Self> {
        for_matrix!(a, a: <T, I> => Ok(Self(Preconditioner::of(cupola_sparse::Ilu0::new(stream, a)?))))
    }
}

impl Ic0 {
    /// Reads only the lower triangle. Fails if a pivot is not positive.
    pub fn new(stream: &Stream, a: &Matrix) -> Result<Self> {
        for_matrix!(a, a: <T, I> => Ok(Self(Preconditioner::of(cupola_sparse::Ic0::new(stream, a)?))))
    }
}

impl IterativeOptions {
    fn typed<T: Field>(&self) -> Result<Iterative<'_, T>> {
        let settings = Iterative::new().rtol(self.rtol).atol(self.atol).restart(self.restart);
        Ok(
            with_given!(settings, self; max_iterations, start(Array::get), preconditioner(Preconditioner::get)),
        )
    }

    fn solution<T>(&self, outcome: Outcome<T>) -> Result<Solution> {
        let converged = matches!(outcome, Outcome::Converged(_));
        let last = if self.keep_last { outcome.into_last() } else { outcome.converged()? };
        let cupola_sparse::Solution { x, iterations, residual, relative_residual, .. } = last;
        Ok(Solution { x: x.into(), converged, iterations, residual, relative_residual })
    }
}

macro_rules! solvers {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, a: &Matrix, b: &Array, options: &IterativeOptions) -> Result<Solution> {
            for_matrix!(a, a: <T, I> => options.solution(options.typed::<T>()?.$name(stream, a, b.get()?)?))
        }
    )+};
}

solvers! {
    /// Conjugate gradients, for a Hermitian positive definite `a`. Synchronises.
    cg;
    /// BiCGSTAB, for any square `a`. Synchronises.
    bicgstab;
    /// Restarted GMRES, preconditioned from the right, for any square `a`. Synchronises.
    gmres;
}
