"""Operators, the functions of expressions, and reductions."""

import operator

import cupola
import numpy as np
import pytest
from cupola import asarray
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp
from scipy import special
from support import both, close, complex_of, each, junk, real_of, same, sample, wide

COMPARISONS = ["lt", "le", "gt", "ge", "eq", "ne"]
ARITHMETIC = ["add", "sub", "mul", "floordiv", "mod", "pow", "and", "or", "xor", "lshift", "rshift"]


@each("name", ARITHMETIC + COMPARISONS)
def test_operators_on_integers(name):
    apply, x, y = getattr(operator, f"__{name}__"), np.int32([-7, 0, 5, 3]), np.int32([2, 3, 1, 3])
    same(apply(asarray(x), asarray(y)), apply(x, y))
    same(apply(asarray(x).expr(), asarray(y)).eval(), apply(x, y))
    for number in 3, np.int32(3):
        same(apply(number, asarray(y)), apply(np.full(4, 3, "int32"), y))


@each("name", [*ARITHMETIC, "truediv"])
def test_in_place_operators_keep_the_memory(name):
    apply = getattr(operator, f"__i{name}__")
    x = np.array([-7, 0, 5], "float32" if name == "truediv" else "int32")
    array = asarray(x)
    assert apply(array, 2) is array
    same(array, apply(x, 2))


@given(hnp.mutually_broadcastable_shapes(num_shapes=2, max_dims=2, min_side=0))
def test_division_broadcasts_and_is_correctly_rounded(shapes):
    x, y = sample("float32", *shapes.input_shapes)
    same(asarray(x) / asarray(y), x / y)


@given(st.integers(0, 6), st.integers(0, 6), st.booleans(), st.booleans())
def test_in_place_with_an_overlap_reads_the_old_values(first, second, is_reversed, is_lazy):
    x = sample("int32", 12)
    array, step = asarray(x), -1 if is_reversed else 1
    other = array[second : second + 6][::step]
    array[first : first + 6] += other.expr() if is_lazy else other
    x[first : first + 6] += x[second : second + 6][::step].copy()
    same(array, x)


def test_operators_of_one_argument():
    x = np.int8([-128, -3, 0, 127])
    for apply in operator.neg, operator.pos, abs, operator.invert:
        same(apply(asarray(x)), apply(x))
    same(~asarray(x > 0), x <= 0)
    same(1 / asarray([4.0]), [0.25])
    assert (asarray(x) == "text") is False and (asarray(x) != None) is True  # noqa: E711


OTHER_NAMES = {
    **{f"a{name}": f"arc{name}" for name in ["sin", "cos", "tan", "sinh", "cosh", "tanh"]},
    "is_nan": "isnan",
    "is_infinite": "isinf",
    "is_finite": "isfinite",
    "lgamma": "gammaln",
}
ROUNDED = """sqrt exp log sin cos tan sinh cosh tanh cbrt exp2 expm1 log2 log10 log1p asin acos atan
    asinh acosh atanh erf erfc gamma lgamma"""
EXACT = "neg abs square sign floor ceil trunc round is_nan is_infinite is_finite"


def reference(name):
    name = {"neg": "negative", "atan2": "arctan2", **OTHER_NAMES}.get(name, name)
    return getattr(np, name, None) or getattr(special, name)


@each("name", ROUNDED.split())
def test_functions_that_round(name):
    x = np.linspace(0.05, 0.95, 19, dtype="float32") + np.float32(name == "acosh")
    close(getattr(asarray(x).expr(), name)().eval(), reference(name)(wide(x)), "float32", 8)


@each("name", EXACT.split())
def test_functions_that_are_exact(name):
    x = np.array([-2.5, -0.7, 0, 0.5, 1.5, 3.2, np.inf, -np.inf, np.nan])
    same(getattr(asarray(x).expr(), name)().eval(), reference(name)(x))


@each("name", ["minimum", "maximum", "atan2", "hypot", "copysign"])
def test_functions_of_two_arguments(name):
    x, y = sample("float64", 20, 20)
    close(getattr(asarray(x).expr(), name)(asarray(y)).eval(), reference(name)(x, y), "float64", 4)


@each("name", ["real", "imag", "conj", "angle", "abs", "exp"])
def test_complex_functions(name):
    z = sample("complex64", 20)
    dtype = z.dtype if name in ("conj", "exp") else real_of(z.dtype)
    close(getattr(asarray(z).expr(), name)().eval(), reference(name)(wide(z)), dtype, 8)


def test_a_long_expression_reads_its_arrays_when_evaluated():
    x, y = sample("float32", (3, 4), 4)
    a, b = cupola.zeros((3, 4), "float32"), asarray(y)
    expr = (a.expr() > 0).select(a.expr().clip(0.2, 0.9), 2 - b.expr()).complex(b) * 1j
    a[...] = x
    expected = (np.where(x > 0, x.clip(0.2, 0.9), 2 - y) + 1j * y) * 1j
    close(both(expr, "eval"), expected, complex_of("float32"), 1)
    assert repr(expr) == "<Expr of complex64>"


def test_update():
    x, y = sample("int32", 5, 5)
    array = asarray(x)
    array.update(lambda own: own * 2 + asarray(y))
    array.update(cupola.Expr.current("int32") - cupola.Expr.of(1, "int32"))
    same(array, x * 2 + y - 1)


def test_casts():
    same(asarray([-1.9, 1.9, 1e9, np.nan]).astype("int8"), np.int8([-1, 1, 127, 0]))
    same(asarray([-1, 257]).astype(np.uint8), np.uint8([255, 1]))
    same(asarray([0.1, 1e9]).astype(cupola.DType.float16), np.float16([0.1, np.inf]))


@each("name", ["sum", "prod", "mean", "any", "all", "min", "max", "argmin", "argmax"])
def test_reductions(name):
    # Rows of 4 small integers have exact means.
    x = np.int32([[0, 0, 0, 0], [1, -2, 3, 3], [2, 0, -5, 1], [-1, 4, 4, -1]])
    array, theirs = asarray(x), getattr(np, name)
    same(getattr(array, name)(), theirs(x))
    same(getattr(array, name)(axis=1, keepdims=True), theirs(x, 1, keepdims=True))
    same(getattr(array.expr(), name)(-1), theirs(x, -1))
    same(both(array.expr(), name, axes=[1], keep_dims=True), theirs(x, 1, keepdims=True))


@given(st.data(), hnp.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=6))
def test_sums_over_any_axes(data, shape):
    x, axes = sample("float32", shape), data.draw(hnp.valid_tuple_axes(len(shape)))
    scale = np.abs(x).sum(axes).max(initial=0)
    close(asarray(x).sum(axes), wide(x).sum(axes), "float32", 4, scale)


def test_a_nan_is_the_extreme():
    x = asarray([1, np.nan, 3])
    assert np.isnan(x.max().item()) and x.argmin().item() == 1


@each("axis", [0, -1])
def test_cumsum(axis):
    x = sample("int32", (3, 5))
    same(both(asarray(x).expr(), "cumsum", axis=axis), x.cumsum(axis))
    same(asarray(x).cumsum(axis), x.cumsum(axis))


def test_numpy_does_not_compute_on_ours_in_silence():
    with pytest.raises(TypeError):
        np.sin(junk(2, "float32"))


@each("name, expected", [("minimum", [1, 2]), ("maximum", [2, 5]), ("sub", [-1, 3])])
def test_one_function_in_one_call(name, expected):
    x, out = cupola.asarray([1, 5]), cupola.zeros(2, "int64")
    x.binary_into(name, 2, out)
    assert out.tolist() == expected
    cupola.asarray([2, 2]).binary_reflected_into(name, x, out)
    assert out.tolist() == expected
