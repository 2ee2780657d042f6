"""Matrix products, and the routines of BLAS. Transposes are views, and a factor such as `alpha`
is a number or a 0-d array. Where `beta` is 0, what the output held does not matter.

Generated from crates/capi/src/api by `cargo xtask bindings`.
"""

from __future__ import annotations

import ctypes
from typing import Literal, TypeAlias

import cupola
from cupola import _native
from cupola._generated import core as _core

__all__ = [
    "Side",
    "Activation",
    "MatmulPlan",
    "gemv",
    "ger",
    "syrk",
    "herk",
    "syr2k",
    "symv",
    "hemv",
    "symm",
    "hemm",
    "trmv",
    "trsv",
    "trmm",
    "trsm",
    "matmul",
    "matmul_into",
    "gemm",
    "dot",
    "dot_into",
    "dotc",
    "dotc_into",
    "nrm2",
    "nrm2_into",
    "asum",
    "asum_into",
    "iamax",
    "iamax_into",
    "axpy",
    "scal",
    "rot",
]

Side: TypeAlias = Literal["left", "right"]
"""Where the square matrix stands in a product."""
_SIDE = _native.Choices[Side]("left", "right")

Activation: TypeAlias = Literal["relu", "gelu", "gelu_tanh", "silu", "sigmoid", "tanh"]
"""A function that is applied to each element last."""
_ACTIVATION = _native.Choices[Activation]("relu", "gelu", "gelu_tanh", "silu", "sigmoid", "tanh")


class MatmulPlan(_native.Handle):
    """`activation(a b + bias)`, which can be tuned. The bias has the length of the result's
    last axis.
    """

    __slots__ = ()
    _free = _native.destructor("cupola_blas_matmul_plan_free")

    def __init__(
        self,
        dtype: cupola.DTypeLike,
        *,
        out_dtype: cupola.DTypeLike | None = None,
        activation: cupola.blas.Activation | None = None,
        allow_tf32: bool = False,
    ) -> None:
        """A plan for factors of `dtype`.

        Keyword Args:
            out_dtype: The type of the result and the bias: the factors' own, f32 for f16
                and bf16, and always i32 for i8.
            activation: What is applied to each element, after the bias.
            allow_tf32: Lets a GPU cut f32 factors to 11 significant bits, for its tensor
                cores.
        """
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_blas_matmul_plan_new(
            _core._DTYPE.code(_native.dtype_word(dtype, "dtype"), "dtype"),
            _matmul_options(out_dtype, activation, allow_tf32),
            result_,
        ):
            raise _native.failure(failed_)
        self._adopt(result_, None)

    def run(
        self,
        a: cupola.Array,
        b: cupola.Array,
        bias: cupola.Array | None = None,
        *,
        stream: cupola.Stream | None = None,
    ) -> cupola.Array:
        """Computes the result."""
        stream = _native.stream_for(stream, self, a, b)
        result_ = ctypes.c_void_p()
        if failed_ := _cupola_blas_matmul_plan_run(
            stream._pointer,
            _native.pointer(self, cupola.blas.MatmulPlan, "matmul_plan"),
            _native.pointer(a, cupola.Array, "a"),
            _native.pointer(b, cupola.Array, "b"),
            None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
            result_,
        ):
            raise _native.failure(failed_)
        return cupola.Array._adopted(result_, stream._place)

    def run_into(
        self,
        a: cupola.Array,
        b: cupola.Array,
        out: cupola.Array,
        bias: cupola.Array | None = None,
        *,
        stream: cupola.Stream | None = None,
    ) -> None:
        """`run` into `out`."""
        stream = _native.stream_for(stream, self, a, b, out)
        if failed_ := _cupola_blas_matmul_plan_run_into(
            stream._pointer,
            _native.pointer(self, cupola.blas.MatmulPlan, "matmul_plan"),
            _native.pointer(a, cupola.Array, "a"),
            _native.pointer(b, cupola.Array, "b"),
            _native.pointer(out, cupola.Array, "out"),
            None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        ):
            raise _native.failure(failed_)

    def tune(
        self,
        a: cupola.Array,
        b: cupola.Array,
        bias: cupola.Array | None = None,
        *,
        stream: cupola.Stream | None = None,
    ) -> None:
        """Times cuBLASLt's best few algorithms on these inputs, and keeps the fastest for
        inputs of the same shapes and layout. Synchronises.
        """
        stream = _native.stream_for(stream, self, a, b)
        if failed_ := _cupola_blas_matmul_plan_tune(
            stream._pointer,
            _native.pointer(self, cupola.blas.MatmulPlan, "matmul_plan"),
            _native.pointer(a, cupola.Array, "a"),
            _native.pointer(b, cupola.Array, "b"),
            None if bias is None else _native.pointer(bias, cupola.Array, "bias"),
        ):
            raise _native.failure(failed_)


_CONJ_OPTIONS = _native.Options(ctypes.c_bool)


def _conj_options(conj: object) -> object:
    return _CONJ_OPTIONS(_native.flag(conj, "conj"))


_FACTOR_OPTIONS = _native.Options(ctypes.c_bool, ctypes.c_bool)


def _factor_options(conj_a: object, conj_b: object) -> object:
    return _FACTOR_OPTIONS(_native.flag(conj_a, "conj_a"), _native.flag(conj_b, "conj_b"))


_MATMUL_OPTIONS = _native.Options(ctypes.c_int32, ctypes.c_int32, ctypes.c_bool)


def _matmul_options(out_dtype: object, activation: object, allow_tf32: object) -> object:
    return _MATMUL_OPTIONS(
        _native.NO_CHOICE
        if out_dtype is None
        else _core._DTYPE.code(_native.dtype_word(out_dtype, "out_dtype"), "out_dtype"),
        _native.NO_CHOICE if activation is None else _ACTIVATION.code(activation, "activation"),
        _native.flag(allow_tf32, "allow_tf32"),
    )


def gemv(
    alpha: cupola.Value,
    a: cupola.Array,
    x: cupola.Array,
    beta: cupola.Value,
    y: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """`y = alpha a x + beta y`.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, a, x, y)
    if failed_ := _cupola_blas_gemv(
        stream._pointer,
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(x, cupola.Array, "x"),
        _native.value(beta, "beta"),
        _native.pointer(y, cupola.Array, "y"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def ger(
    alpha: cupola.Value,
    x: cupola.Array,
    y: cupola.Array,
    a: cupola.Array,
    *,
    conj_a: bool = False,
    conj_b: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """Adds `alpha` times the outer product of `x` and `y` to `a`.

    Keyword Args:
        conj_a: Conjugates the first, at no cost.
        conj_b: Conjugates the second.
    """
    stream = _native.stream_for(stream, x, y, a)
    if failed_ := _cupola_blas_ger(
        stream._pointer,
        _native.value(alpha, "alpha"),
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(y, cupola.Array, "y"),
        _native.pointer(a, cupola.Array, "a"),
        _factor_options(conj_a, conj_b),
    ):
        raise _native.failure(failed_)


def syrk(
    triangle: cupola.Triangle,
    alpha: cupola.Value,
    a: cupola.Array,
    beta: cupola.Value,
    c: cupola.Array,
    *,
    stream: cupola.Stream | None = None,
) -> None:
    """`c = alpha a transpose(a) + beta c`, in one triangle of `c`."""
    stream = _native.stream_for(stream, a, c)
    if failed_ := _cupola_blas_syrk(
        stream._pointer,
        _core._TRIANGLE.code(triangle, "triangle"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.value(beta, "beta"),
        _native.pointer(c, cupola.Array, "c"),
    ):
        raise _native.failure(failed_)


def herk(
    triangle: cupola.Triangle,
    alpha: cupola.Value,
    a: cupola.Array,
    beta: cupola.Value,
    c: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """`c = alpha a adjoint(a) + beta c`, in one triangle of `c`, with real factors.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, a, c)
    if failed_ := _cupola_blas_herk(
        stream._pointer,
        _core._TRIANGLE.code(triangle, "triangle"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.value(beta, "beta"),
        _native.pointer(c, cupola.Array, "c"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def syr2k(
    triangle: cupola.Triangle,
    alpha: cupola.Value,
    a: cupola.Array,
    b: cupola.Array,
    beta: cupola.Value,
    c: cupola.Array,
    *,
    stream: cupola.Stream | None = None,
) -> None:
    """`c = alpha (a transpose(b) + b transpose(a)) + beta c`, in one triangle of `c`."""
    stream = _native.stream_for(stream, a, b, c)
    if failed_ := _cupola_blas_syr2k(
        stream._pointer,
        _core._TRIANGLE.code(triangle, "triangle"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _native.value(beta, "beta"),
        _native.pointer(c, cupola.Array, "c"),
    ):
        raise _native.failure(failed_)


def symv(
    triangle: cupola.Triangle,
    alpha: cupola.Value,
    a: cupola.Array,
    x: cupola.Array,
    beta: cupola.Value,
    y: cupola.Array,
    *,
    stream: cupola.Stream | None = None,
) -> None:
    """`gemv` for the symmetric matrix that has this triangle of `a`."""
    stream = _native.stream_for(stream, a, x, y)
    if failed_ := _cupola_blas_symv(
        stream._pointer,
        _core._TRIANGLE.code(triangle, "triangle"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(x, cupola.Array, "x"),
        _native.value(beta, "beta"),
        _native.pointer(y, cupola.Array, "y"),
    ):
        raise _native.failure(failed_)


def hemv(
    triangle: cupola.Triangle,
    alpha: cupola.Value,
    a: cupola.Array,
    x: cupola.Array,
    beta: cupola.Value,
    y: cupola.Array,
    *,
    stream: cupola.Stream | None = None,
) -> None:
    """`gemv` for the Hermitian matrix that has this triangle of `a`."""
    stream = _native.stream_for(stream, a, x, y)
    if failed_ := _cupola_blas_hemv(
        stream._pointer,
        _core._TRIANGLE.code(triangle, "triangle"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(x, cupola.Array, "x"),
        _native.value(beta, "beta"),
        _native.pointer(y, cupola.Array, "y"),
    ):
        raise _native.failure(failed_)


def symm(
    side: cupola.blas.Side,
    triangle: cupola.Triangle,
    alpha: cupola.Value,
    a: cupola.Array,
    b: cupola.Array,
    beta: cupola.Value,
    c: cupola.Array,
    *,
    stream: cupola.Stream | None = None,
) -> None:
    """`c = alpha a b + beta c`, or with `b a`, for the symmetric matrix that has this triangle
    of `a`.
    """
    stream = _native.stream_for(stream, a, b, c)
    if failed_ := _cupola_blas_symm(
        stream._pointer,
        _SIDE.code(side, "side"),
        _core._TRIANGLE.code(triangle, "triangle"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _native.value(beta, "beta"),
        _native.pointer(c, cupola.Array, "c"),
    ):
        raise _native.failure(failed_)


def hemm(
    side: cupola.blas.Side,
    triangle: cupola.Triangle,
    alpha: cupola.Value,
    a: cupola.Array,
    b: cupola.Array,
    beta: cupola.Value,
    c: cupola.Array,
    *,
    stream: cupola.Stream | None = None,
) -> None:
    """`symm` for a Hermitian matrix."""
    stream = _native.stream_for(stream, a, b, c)
    if failed_ := _cupola_blas_hemm(
        stream._pointer,
        _SIDE.code(side, "side"),
        _core._TRIANGLE.code(triangle, "triangle"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _native.value(beta, "beta"),
        _native.pointer(c, cupola.Array, "c"),
    ):
        raise _native.failure(failed_)


def trmv(
    triangle: cupola.Triangle,
    diagonal: cupola.Diagonal,
    a: cupola.Array,
    x: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """Multiplies `x` by this triangle of `a`.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, a, x)
    if failed_ := _cupola_blas_trmv(
        stream._pointer,
        _core._TRIANGLE.code(triangle, "triangle"),
        _core._DIAGONAL.code(diagonal, "diagonal"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(x, cupola.Array, "x"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def trsv(
    triangle: cupola.Triangle,
    diagonal: cupola.Diagonal,
    a: cupola.Array,
    x: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """Multiplies `x` by the inverse of this triangle of `a`. A zero on the diagonal is no
    error.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, a, x)
    if failed_ := _cupola_blas_trsv(
        stream._pointer,
        _core._TRIANGLE.code(triangle, "triangle"),
        _core._DIAGONAL.code(diagonal, "diagonal"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(x, cupola.Array, "x"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def trmm(
    side: cupola.blas.Side,
    triangle: cupola.Triangle,
    diagonal: cupola.Diagonal,
    alpha: cupola.Value,
    a: cupola.Array,
    b: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """Multiplies `b` by `alpha`, and on one side by this triangle of `a`.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, a, b)
    if failed_ := _cupola_blas_trmm(
        stream._pointer,
        _SIDE.code(side, "side"),
        _core._TRIANGLE.code(triangle, "triangle"),
        _core._DIAGONAL.code(diagonal, "diagonal"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def trsm(
    side: cupola.blas.Side,
    triangle: cupola.Triangle,
    diagonal: cupola.Diagonal,
    alpha: cupola.Value,
    a: cupola.Array,
    b: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """`trmm` with the inverse of the triangle. A zero on the diagonal is no error.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, a, b)
    if failed_ := _cupola_blas_trsm(
        stream._pointer,
        _SIDE.code(side, "side"),
        _core._TRIANGLE.code(triangle, "triangle"),
        _core._DIAGONAL.code(diagonal, "diagonal"),
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def matmul(
    a: cupola.Array, b: cupola.Array, *, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The matrix product, with the meanings of NumPy's `matmul`. Axes before the last two are
    batches, and broadcast. f32 is computed in f32, never TF32.
    """
    stream = _native.stream_for(stream, a, b)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_blas_matmul(
        stream._pointer,
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def matmul_into(
    a: cupola.Array, b: cupola.Array, out: cupola.Array, *, stream: cupola.Stream | None = None
) -> None:
    """`matmul` into `out`."""
    stream = _native.stream_for(stream, a, b, out)
    if failed_ := _cupola_blas_matmul_into(
        stream._pointer,
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _native.pointer(out, cupola.Array, "out"),
    ):
        raise _native.failure(failed_)


def gemm(
    alpha: cupola.Value,
    a: cupola.Array,
    b: cupola.Array,
    beta: cupola.Value,
    c: cupola.Array,
    *,
    conj_a: bool = False,
    conj_b: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """`c = alpha a b + beta c`, with the shapes of `matmul`.

    Keyword Args:
        conj_a: Conjugates the first, at no cost.
        conj_b: Conjugates the second.
    """
    stream = _native.stream_for(stream, a, b, c)
    if failed_ := _cupola_blas_gemm(
        stream._pointer,
        _native.value(alpha, "alpha"),
        _native.pointer(a, cupola.Array, "a"),
        _native.pointer(b, cupola.Array, "b"),
        _native.value(beta, "beta"),
        _native.pointer(c, cupola.Array, "c"),
        _factor_options(conj_a, conj_b),
    ):
        raise _native.failure(failed_)


def dot(
    x: cupola.Array, y: cupola.Array, *, conj: bool = False, stream: cupola.Stream | None = None
) -> cupola.Array:
    """The sum of `x[i] y[i]`, as a 0-d array.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, x, y)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_blas_dot(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(y, cupola.Array, "y"),
        _conj_options(conj),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def dot_into(
    x: cupola.Array,
    y: cupola.Array,
    out: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """`dot` into `out`.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, x, y, out)
    if failed_ := _cupola_blas_dot_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(y, cupola.Array, "y"),
        _native.pointer(out, cupola.Array, "out"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def dotc(x: cupola.Array, y: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The inner product of complex vectors: `dot` with `x` conjugated."""
    stream = _native.stream_for(stream, x, y)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_blas_dotc(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(y, cupola.Array, "y"),
        result_,
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def dotc_into(
    x: cupola.Array, y: cupola.Array, out: cupola.Array, *, stream: cupola.Stream | None = None
) -> None:
    """`dotc` into `out`."""
    stream = _native.stream_for(stream, x, y, out)
    if failed_ := _cupola_blas_dotc_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(y, cupola.Array, "y"),
        _native.pointer(out, cupola.Array, "out"),
    ):
        raise _native.failure(failed_)


def nrm2(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The Euclidean norm, as a 0-d array. No square on the way to it overflows or underflows."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_blas_nrm2(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def nrm2_into(x: cupola.Array, out: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
    """`nrm2` into `out`."""
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_blas_nrm2_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
    ):
        raise _native.failure(failed_)


def asum(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The sum of the absolute values of all real and imaginary parts, as a 0-d array."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_blas_asum(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def asum_into(x: cupola.Array, out: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
    """`asum` into `out`."""
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_blas_asum_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
    ):
        raise _native.failure(failed_)


def iamax(x: cupola.Array, *, stream: cupola.Stream | None = None) -> cupola.Array:
    """The position, from 0, of the first element with the greatest `asum`, as a 0-d array."""
    stream = _native.stream_for(stream, x)
    result_ = ctypes.c_void_p()
    if failed_ := _cupola_blas_iamax(
        stream._pointer, _native.pointer(x, cupola.Array, "x"), result_
    ):
        raise _native.failure(failed_)
    return cupola.Array._adopted(result_, stream._place)


def iamax_into(x: cupola.Array, out: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
    """`iamax` into `out`."""
    stream = _native.stream_for(stream, x, out)
    if failed_ := _cupola_blas_iamax_into(
        stream._pointer,
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(out, cupola.Array, "out"),
    ):
        raise _native.failure(failed_)


def axpy(
    alpha: cupola.Value,
    x: cupola.Array,
    y: cupola.Array,
    *,
    conj: bool = False,
    stream: cupola.Stream | None = None,
) -> None:
    """`y = alpha x + y`, for two arrays of any one shape.

    Keyword Args:
        conj: Conjugates it, at no cost.
    """
    stream = _native.stream_for(stream, x, y)
    if failed_ := _cupola_blas_axpy(
        stream._pointer,
        _native.value(alpha, "alpha"),
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(y, cupola.Array, "y"),
        _conj_options(conj),
    ):
        raise _native.failure(failed_)


def scal(alpha: cupola.Value, x: cupola.Array, *, stream: cupola.Stream | None = None) -> None:
    """`x = alpha x`, for an array of any shape."""
    stream = _native.stream_for(stream, x)
    if failed_ := _cupola_blas_scal(
        stream._pointer, _native.value(alpha, "alpha"), _native.pointer(x, cupola.Array, "x")
    ):
        raise _native.failure(failed_)


def rot(
    c: cupola.Value,
    s: cupola.Value,
    x: cupola.Array,
    y: cupola.Array,
    *,
    stream: cupola.Stream | None = None,
) -> None:
    """Rotates each pair of elements: `x = c x + s y` and `y = c y - conj(s) x`, with a real
    `c`.
    """
    stream = _native.stream_for(stream, x, y)
    if failed_ := _cupola_blas_rot(
        stream._pointer,
        _native.value(c, "c"),
        _native.value(s, "s"),
        _native.pointer(x, cupola.Array, "x"),
        _native.pointer(y, cupola.Array, "y"),
    ):
        raise _native.failure(failed_)


_cupola_blas_gemv = _native.function(
    "cupola_blas_gemv",
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_ger = _native.function(
    "cupola_blas_ger",
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_syrk = _native.function(
    "cupola_blas_syrk",
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_blas_herk = _native.function(
    "cupola_blas_herk",
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_syr2k = _native.function(
    "cupola_blas_syr2k",
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_blas_symv = _native.function(
    "cupola_blas_symv",
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_blas_hemv = _native.function(
    "cupola_blas_hemv",
    ctypes.c_void_p,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_blas_symm = _native.function(
    "cupola_blas_symm",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_blas_hemm = _native.function(
    "cupola_blas_hemm",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
)
_cupola_blas_trmv = _native.function(
    "cupola_blas_trmv",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_trsv = _native.function(
    "cupola_blas_trsv",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_int32,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_trmm = _native.function(
    "cupola_blas_trmm",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_int32,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_trsm = _native.function(
    "cupola_blas_trsm",
    ctypes.c_void_p,
    ctypes.c_int32,
    ctypes.c_int32,
    ctypes.c_int32,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_matmul = _native.function(
    "cupola_blas_matmul",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_blas_matmul_into = _native.function(
    "cupola_blas_matmul_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_blas_gemm = _native.function(
    "cupola_blas_gemm",
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_dot = _native.function(
    "cupola_blas_dot",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_blas_dot_into = _native.function(
    "cupola_blas_dot_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_dotc = _native.function(
    "cupola_blas_dotc",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_blas_dotc_into = _native.function(
    "cupola_blas_dotc_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_blas_nrm2 = _native.function(
    "cupola_blas_nrm2", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_blas_nrm2_into = _native.function(
    "cupola_blas_nrm2_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_blas_asum = _native.function(
    "cupola_blas_asum", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_blas_asum_into = _native.function(
    "cupola_blas_asum_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_blas_iamax = _native.function(
    "cupola_blas_iamax", ctypes.c_void_p, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_blas_iamax_into = _native.function(
    "cupola_blas_iamax_into", ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)
_cupola_blas_axpy = _native.function(
    "cupola_blas_axpy",
    ctypes.c_void_p,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_scal = _native.function(
    "cupola_blas_scal", ctypes.c_void_p, _native.RawValue, ctypes.c_void_p
)
_cupola_blas_rot = _native.function(
    "cupola_blas_rot",
    ctypes.c_void_p,
    _native.RawValue,
    _native.RawValue,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_matmul_plan_new = _native.function(
    "cupola_blas_matmul_plan_new", ctypes.c_int32, ctypes.c_void_p, ctypes.POINTER(ctypes.c_void_p)
)
_cupola_blas_matmul_plan_run = _native.function(
    "cupola_blas_matmul_plan_run",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.POINTER(ctypes.c_void_p),
)
_cupola_blas_matmul_plan_run_into = _native.function(
    "cupola_blas_matmul_plan_run_into",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
_cupola_blas_matmul_plan_tune = _native.function(
    "cupola_blas_matmul_plan_tune",
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
    ctypes.c_void_p,
)
