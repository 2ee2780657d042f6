"""Dense factorisations and solvers, with the meanings of `numpy.linalg`. Axes before the last
two are batches. Elements are f32, f64 or complex.

Generated from crates/capi/src/api by `cargo xtask bindings`.
"""

from __future__ import annotations

import ctypes
from typing import Literal, NamedTuple, TypeAlias

import cupola
from cupola import _native

__all__ = [
    "Factors",
    "Status",
    "Lu",
    "Cholesky",
    "Lstsq",
    "Eigen",
    "WithStatus",
    "LuWithStatus",
    "CholeskyWithStatus",
    "Slogdet",
    "qr",
    "svd",
    "svdvals",
    "lstsq",
    "pinv",
    "matrix_rank",
    "eigh",
    "eigvalsh",
    "eigh_generalized",
    "eig",
    "eigvals",
    "solve",
    "solve_with_status",
    "inv",
    "inv_with_status",
    "det",
    "slogdet",
    "lu",
    "lu_with_status",
    "cholesky",
    "cholesky_with_status",
]

Factors: TypeAlias = Literal["thin", "full"]
"""How much of a factor with orthonormal columns is wanted: `min(m, n)` of them, or all."""
_FACTORS = _native.Choices[Factors]("thin", "full")


class Qr(_native.Handle):
    """The factors of `a = q r`."""

    __slots__ = ()
    _free = _native.destructor("cupola_solver_qr_free")

    @property
    def q(self) -> cupola.Array:
        """The factor with orthonormal columns."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_qr_q(_native.pointer(self, cupola.solver.Qr, "qr"), result_):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    @property
    def r(self) -> cupola.Array:
        """The upper triangular factor."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_qr_r(_native.pointer(self, cupola.solver.Qr, "qr"), result_):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def solve(self, b: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """The `x` that minimises the norm of `a x - b`, for a matrix whose columns are
        independent.
        """
        stream = _native.stream_for(stream, self, b)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_qr_solve(
            stream._pointer,
            _native.pointer(self, cupola.solver.Qr, "qr"),
            _native.pointer(b, cupola.Array, "b"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)


class Svd(_native.Handle):
    """The factors of `a = u diag(s) vh`."""

    __slots__ = ()
    _free = _native.destructor("cupola_solver_svd_free")

    @property
    def u(self) -> cupola.Array:
        """The left singular vectors, as columns."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_svd_u(
            _native.pointer(self, cupola.solver.Svd, "svd"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    @property
    def s(self) -> cupola.Array:
        """The singular values, from the largest."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_svd_s(
            _native.pointer(self, cupola.solver.Svd, "svd"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    @property
    def vh(self) -> cupola.Array:
        """The conjugates of the right singular vectors, as rows."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_svd_vh(
            _native.pointer(self, cupola.solver.Svd, "svd"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def solve(
        self, b: cupola.Array, *, rtol: float | None = None, stream: cupola.Stream | None = None
    ) -> cupola.Array:
        """The `x` of `lstsq`.

        Keyword Args:
            rtol: As a share of the largest. By default a few epsilons, by the matrix's
                size.
        """
        stream = _native.stream_for(stream, self, b)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_svd_solve(
            stream._pointer,
            _native.pointer(self, cupola.solver.Svd, "svd"),
            _native.pointer(b, cupola.Array, "b"),
            _rank_options(rtol),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)


class Status(_native.Handle):
    """What became of each matrix of a batch. It stays on the device until it is looked at."""

    __slots__ = ()
    _free = _native.destructor("cupola_solver_status_free")

    @property
    def info(self) -> cupola.Array:
        """For each matrix 0, or else the first pivot that failed, counted from 1."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_status_info(
            _native.pointer(self, cupola.solver.Status, "status"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def check(self, *, stream: cupola.Stream | None = None) -> None:
        """An error that names the first matrix that failed, and its pivot. Synchronises."""
        stream = _native.stream_for(stream, self)
        if failed_ := _cupola_solver_status_check(
            stream._pointer, _native.pointer(self, cupola.solver.Status, "status")
        ):
            raise _native.failure(failed_)


class Lu(_native.Handle):
    """The factors of `a[order] = l u`."""

    __slots__ = ()
    _free = _native.destructor("cupola_solver_lu_free")

    @property
    def order(self) -> cupola.Array:
        """For each row of `l u`, the row of the matrix that it is."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_lu_order(
            _native.pointer(self, cupola.solver.Lu, "lu"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def l(self, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """The lower factor, with ones on its diagonal."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_lu_l(
            stream._pointer, _native.pointer(self, cupola.solver.Lu, "lu"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def u(self, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """The upper factor."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_lu_u(
            stream._pointer, _native.pointer(self, cupola.solver.Lu, "lu"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def solve(self, b: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """The `x` for which `a x = b`."""
        stream = _native.stream_for(stream, self, b)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_lu_solve(
            stream._pointer,
            _native.pointer(self, cupola.solver.Lu, "lu"),
            _native.pointer(b, cupola.Array, "b"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def det(self, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """The determinant."""
        stream = _native.stream_for(stream, self)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_lu_det(
            stream._pointer, _native.pointer(self, cupola.solver.Lu, "lu"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def slogdet(self, *, stream: cupola.Stream | None = None) -> cupola.solver.Slogdet:
        """`det` in a form that does not overflow."""
        stream = _native.stream_for(stream, self)
        sign_ = ctypes.c_void_p()
        logabsdet_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_lu_slogdet(
            stream._pointer, _native.pointer(self, cupola.solver.Lu, "lu"), sign_, logabsdet_
        ):
            raise _native.failure(failed_)
        return Slogdet(
            cupola.Array._adopted(sign_, stream._place),
            cupola.Array._adopted(logabsdet_, stream._place),
        )


class Cholesky(_native.Handle):
    """The factor of `a = l adjoint(l)`."""

    __slots__ = ()
    _free = _native.destructor("cupola_solver_cholesky_free")

    @property
    def l(self) -> cupola.Array:
        """The lower triangular factor."""
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_cholesky_l(
            _native.pointer(self, cupola.solver.Cholesky, "cholesky"), result_
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, _native.place_of(self))

    def solve(self, b: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
        """The `x` for which `a x = b`."""
        stream = _native.stream_for(stream, self, b)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_solver_cholesky_solve(
            stream._pointer,
            _native.pointer(self, cupola.solver.Cholesky, "cholesky"),
            _native.pointer(b, cupola.Array, "b"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)


_FACTORS_OPTIONS = _native.Options(ctypes.c_int32)


def _factors_options(factors: object) -> object:
    return _FACTORS_OPTIONS(_FACTORS.code(factors, "factors"))


_RANK_OPTIONS = _native.Options(ctypes.c_double)


def _rank_options(rtol: object) -> object:
    return _RANK_OPTIONS(_native.UNSET if rtol is None else _native.real(rtol, "rtol"))


class Lstsq(NamedTuple):
    """A least-squares fit."""

    x: cupola.Array
    """The shortest `x` that minimises the norm of `a x - b`."""
    residuals: cupola.Array
    """The squared norm of what is left of each right-hand side."""
    rank: cupola.Array
    """The singular values that counted."""
    singular_values: cupola.Array
    """All of them, from the largest."""


class Eigen(NamedTuple):
    """Eigenvalues, and their vectors."""

    eigenvalues: cupola.Array
    """Rising and real for a Hermitian matrix, and otherwise complex."""
    eigenvectors: cupola.Array
    """One column for each."""


class WithStatus(NamedTuple):
    """A result that has not been checked."""

    x: cupola.Array
    """It means nothing for a matrix that failed."""
    status: cupola.solver.Status
    """Which did."""


class LuWithStatus(NamedTuple):
    """LU factors that have not been checked."""

    factors: cupola.solver.Lu
    """They mean nothing for a matrix that failed."""
    status: cupola.solver.Status
    """Which did."""


class CholeskyWithStatus(NamedTuple):
    """A Cholesky factor that has not been checked."""

    factors: cupola.solver.Cholesky
    """It means nothing for a matrix that failed."""
    status: cupola.solver.Status
    """Which did."""


class Slogdet(NamedTuple):
    """A determinant as `sign exp(logabsdet)`."""

    sign: cupola.Array
    """Of length 1, or 0 for a singular matrix."""
    logabsdet: cupola.Array
    """The logarithm of the absolute value."""


def qr(
    a: cupola.Array, *, factors: cupola.solver.Factors = "thin", stream: cupola.Stream | None = None
) -> cupola.solver.Qr:
    """A matrix that is not finite is an error. Synchronises.

    Keyword Args:
        factors: How many orthonormal columns they have.
    """
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_qr(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), _factors_options(factors), result_
    ):
        raise _native.failure(failed_)
    return cupola.solver.Qr._adopted(result_, stream._place)


def svd(
    a: cupola.Array, *, factors: cupola.solver.Factors = "thin", stream: cupola.Stream | None = None
) -> cupola.solver.Svd:
    """The singular value decomposition, which unlike NumPy's is thin by default. A matrix that
    is not finite is an error. Synchronises.

    Keyword Args:
        factors: How many orthonormal columns they have.
    """
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_svd(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), _factors_options(factors), result_
    ):
        raise _native.failure(failed_)
    return cupola.solver.Svd._adopted(result_, stream._place)


def svdvals(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The singular values alone, from the largest. Synchronises."""
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_svdvals(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def lstsq(
    a: cupola.Array,
    b: cupola.Array,
    *,
    rtol: float | None = None,
    stream: cupola.Stream | None = None,
) -> cupola.solver.Lstsq:
    """Fits `a x` to `b`. Synchronises.

    Keyword Args:
        rtol: As a share of the largest. By default a few epsilons, by the matrix's size.
    """
    stream = _native.stream_for(stream, a, b)
    x_ = ctypes.c_void_p()
    residuals_ = ctypes.c_void_p()
    rank_ = ctypes.c_void_p()
    singular_values_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_lstsq(
        stream._pointer,
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _rank_options(rtol),
        x_,
        residuals_,
        rank_,
        singular_values_,
    ):
        raise _native.failure(failed_)
    return Lstsq(
        cupola.Array._adopted(x_, stream._place),
        cupola.Array._adopted(residuals_, stream._place),
        cupola.Array._adopted(rank_, stream._place),
        cupola.Array._adopted(singular_values_, stream._place),
    )


def pinv(
    a: cupola.Array, *, rtol: float | None = None, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The Moore-Penrose inverse. Synchronises.

    Keyword Args:
        rtol: As a share of the largest. By default a few epsilons, by the matrix's size.
    """
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_pinv(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), _rank_options(rtol), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def matrix_rank(
    a: cupola.Array, *, rtol: float | None = None, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The number of singular values that do not count as 0. Synchronises.

    Keyword Args:
        rtol: As a share of the largest. By default a few epsilons, by the matrix's size.
    """
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_matrix_rank(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), _rank_options(rtol), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def eigh(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.solver.Eigen:
    """For a Hermitian matrix, of which it reads only the lower triangle. Synchronises."""
    stream = _native.stream_for(stream, a)
    eigenvalues_ = ctypes.c_void_p()
    eigenvectors_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_eigh(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), eigenvalues_, eigenvectors_
    ):
        raise _native.failure(failed_)
    return Eigen(
        cupola.Array._adopted(eigenvalues_, stream._place),
        cupola.Array._adopted(eigenvectors_, stream._place),
    )


def eigvalsh(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The values of `eigh` alone. Synchronises."""
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_eigvalsh(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def eigh_generalized(
    a: cupola.Array, b: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.solver.Eigen:
    """Solves `a v = w b v` for a positive definite `b`. Reads only the lower triangles.
    Synchronises.
    """
    stream = _native.stream_for(stream, a, b)
    eigenvalues_ = ctypes.c_void_p()
    eigenvectors_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_eigh_generalized(
        stream._pointer,
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        eigenvalues_,
        eigenvectors_,
    ):
        raise _native.failure(failed_)
    return Eigen(
        cupola.Array._adopted(eigenvalues_, stream._place),
        cupola.Array._adopted(eigenvectors_, stream._place),
    )


def eig(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.solver.Eigen:
    """For any square matrix. On a GPU it needs CUDA 12.6 Update 2. Synchronises."""
    stream = _native.stream_for(stream, a)
    eigenvalues_ = ctypes.c_void_p()
    eigenvectors_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_eig(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), eigenvalues_, eigenvectors_
    ):
        raise _native.failure(failed_)
    return Eigen(
        cupola.Array._adopted(eigenvalues_, stream._place),
        cupola.Array._adopted(eigenvectors_, stream._place),
    )


def eigvals(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The values of `eig` alone. Synchronises."""
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_eigvals(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def solve(a: cupola.Array, b: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The `x` for which `a x = b`. A matrix that is singular or not finite is an error.
    Synchronises.
    """
    stream = _native.stream_for(stream, a, b)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_solve(
        stream._pointer,
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def solve_with_status(
    a: cupola.Array, b: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.solver.WithStatus:
    """`solve` with no wait and no check. Up to 32 by 32 it can be recorded."""
    stream = _native.stream_for(stream, a, b)
    x_ = ctypes.c_void_p()
    status_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_solve_with_status(
        stream._pointer,
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        x_,
        status_,
    ):
        raise _native.failure(failed_)
    return WithStatus(
        cupola.Array._adopted(x_, stream._place),
        cupola.solver.Status._adopted(status_, stream._place),
    )


def inv(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The inverse. A matrix that is singular or not finite is an error. Synchronises."""
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_inv(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def inv_with_status(
    a: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.solver.WithStatus:
    """`inv` with no wait and no check. Up to 32 by 32 it can be recorded."""
    stream = _native.stream_for(stream, a)
    x_ = ctypes.c_void_p()
    status_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_inv_with_status(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), x_, status_
    ):
        raise _native.failure(failed_)
    return WithStatus(
        cupola.Array._adopted(x_, stream._place),
        cupola.solver.Status._adopted(status_, stream._place),
    )


def det(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The determinant."""
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_det(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def slogdet(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.solver.Slogdet:
    """`det` in a form that does not overflow."""
    stream = _native.stream_for(stream, a)
    sign_ = ctypes.c_void_p()
    logabsdet_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_slogdet(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), sign_, logabsdet_
    ):
        raise _native.failure(failed_)
    return Slogdet(
        cupola.Array._adopted(sign_, stream._place),
        cupola.Array._adopted(logabsdet_, stream._place),
    )


def lu(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.solver.Lu:
    """Factors with partial pivoting. A pivot that is 0 or not finite is an error. Synchronises."""
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_lu(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), result_
    ):
        raise _native.failure(failed_)
    return cupola.solver.Lu._adopted(result_, stream._place)


def lu_with_status(
    a: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.solver.LuWithStatus:
    """`lu` with no wait and no check. Up to 32 by 32 it can be recorded."""
    stream = _native.stream_for(stream, a)
    factors_ = ctypes.c_void_p()
    status_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_lu_with_status(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), factors_, status_
    ):
        raise _native.failure(failed_)
    return LuWithStatus(
        cupola.solver.Lu._adopted(factors_, stream._place),
        cupola.solver.Status._adopted(status_, stream._place),
    )


def cholesky(a: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.solver.Cholesky:
    """Reads only the lower triangle. A matrix that is not positive definite is an error.
    Synchronises.
    """
    stream = _native.stream_for(stream, a)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_cholesky(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), result_
    ):
        raise _native.failure(failed_)
    return cupola.solver.Cholesky._adopted(result_, stream._place)


def cholesky_with_status(
    a: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.solver.CholeskyWithStatus:
    """`cholesky` with no wait and no check. Up to 32 by 32 it can be recorded."""
    stream = _native.stream_for(stream, a)
    factors_ = ctypes.c_void_p()
    status_ = ctypes.c_void_p()
    if failed_ := _cupola_solver_cholesky_with_status(
        stream._pointer, _native.pointer(a, cupola.Array, "a"), factors_, status_
    ):
        raise _native.failure(failed_)
    return CholeskyWithStatus(
        cupola.solver.Cholesky._adopted(factors_, stream._place),
        cupola.solver.Status._adopted(status_, stream._place),
    )


_cupola_solver_qr = _native.function(
    "cupola_solver_qr",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_svd = _native.function(
    "cupola_solver_svd",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_svdvals = _native.function(
    "cupola_solver_svdvals", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_lstsq = _native.function(
    "cupola_solver_lstsq",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_pinv = _native.function(
    "cupola_solver_pinv",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_matrix_rank = _native.function(
    "cupola_solver_matrix_rank",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_eigh = _native.function(
    "cupola_solver_eigh",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_eigvalsh = _native.function(
    "cupola_solver_eigvalsh", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_eigh_generalized = _native.function(
    "cupola_solver_eigh_generalized",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_eig = _native.function(
    "cupola_solver_eig",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_eigvals = _native.function(
    "cupola_solver_eigvals", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_solve = _native.function(
    "cupola_solver_solve",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_solve_with_status = _native.function(
    "cupola_solver_solve_with_status",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_inv = _native.function(
    "cupola_solver_inv", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_inv_with_status = _native.function(
    "cupola_solver_inv_with_status",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_det = _native.function(
    "cupola_solver_det", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_slogdet = _native.function(
    "cupola_solver_slogdet",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_lu = _native.function(
    "cupola_solver_lu", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_lu_with_status = _native.function(
    "cupola_solver_lu_with_status",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_cholesky = _native.function(
    "cupola_solver_cholesky", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_cholesky_with_status = _native.function(
    "cupola_solver_cholesky_with_status",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_cholesky_l = _native.function(
    "cupola_solver_cholesky_l", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_cholesky_solve = _native.function(
    "cupola_solver_cholesky_solve",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_lu_order = _native.function(
    "cupola_solver_lu_order", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_lu_l = _native.function(
    "cupola_solver_lu_l", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_lu_u = _native.function(
    "cupola_solver_lu_u", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_lu_solve = _native.function(
    "cupola_solver_lu_solve",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_lu_det = _native.function(
    "cupola_solver_lu_det", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_lu_slogdet = _native.function(
    "cupola_solver_lu_slogdet",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_qr_q = _native.function(
    "cupola_solver_qr_q", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_qr_r = _native.function(
    "cupola_solver_qr_r", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_qr_solve = _native.function(
    "cupola_solver_qr_solve",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_solver_status_info = _native.function(
    "cupola_solver_status_info", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_status_check = _native.function(
    "cupola_solver_status_check", ctypes.c_void_p, ctypes.c_void_p
)
_cupola_solver_svd_u = _native.function(
    "cupola_solver_svd_u", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_svd_s = _native.function(
    "cupola_solver_svd_s", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_svd_vh = _native.function(
    "cupola_solver_svd_vh", ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_solver_svd_solve = _native.function(
    "cupola_solver_svd_solve",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
