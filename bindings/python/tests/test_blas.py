"""`cupola.blas` against NumPy."""

import numpy as np
from cupola import asarray, blas
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as hnp
from scipy import special
from support import FIELDS, adjoint, both, call, close, each, real_of, same, sample, wide

TYPES = each("dtype", ["float32", "complex128"])


def changed(function, *arguments, **options):
    """What a routine leaves in its last argument."""
    out = asarray(arguments[-1])
    assert call(function, *arguments[:-1], out, **options) is None
    return out.numpy()


def half(a, triangle):
    return np.tril(a) if triangle == "lower" else np.triu(a)


@each("dtype", ["float16", *FIELDS])
@given(hnp.mutually_broadcastable_shapes(signature=np.matmul.signature, max_dims=1, max_side=5))
def test_matmul(dtype, shapes):
    a, b = sample(dtype, *shapes.input_shapes)
    scale = np.max(np.abs(wide(a)) @ np.abs(wide(b)))
    close(both(blas, "matmul", a, b), wide(a) @ wide(b), dtype, 8, scale)


def test_a_large_product_of_views():
    a, b = sample("float32", (300, 200), (300, 500))
    close(asarray(a).T @ asarray(b)[:, ::2], wide(a).T @ wide(b)[:, ::2], "float32")


@TYPES
@given(st.booleans(), st.booleans())
def test_gemm_and_ger(dtype, conj_a, conj_b):
    a, b, c = sample(dtype, (3, 4), (4, 5), (3, 5))
    left, right = wide(a.conj() if conj_a else a), wide(b.conj() if conj_b else b)
    options = {"conj_a": conj_a, "conj_b": conj_b}
    close(changed(blas.gemm, 2, a, b, 0.5, c, **options), 2 * left @ right + c / 2, dtype)
    outer = np.outer(left[:, 0], right[0])
    close(changed(blas.ger, 2, a[:, 0], b[0], c, **options), 2 * outer + c, dtype)


def test_a_factor_may_be_an_array_and_a_zero_beta_drops_nans():
    a, alpha = sample("float32", (3, 3), ())
    close(changed(blas.gemm, alpha, a, a, 0, a * np.nan), alpha * wide(a) @ a, "float32")


@each(
    "activation, function",
    [(None, lambda x: x), ("relu", lambda x: x.clip(0)), ("sigmoid", special.expit)],
)
def test_plans(activation, function):
    a, b, bias = sample("float32", (3, 4), (4, 5), 5)
    plan = blas.MatmulPlan("float32", activation=activation)
    call(plan.tune, a, b, bias)
    close(both(plan, "run", a, b, bias=bias), function(wide(a) @ b + bias), "float32")


def test_plans_with_a_wider_result():
    a, b = sample("int8", (3, 4), (4, 5))
    exact = a.astype("int32") @ b
    same(call(blas.MatmulPlan("int8").run, a, b), exact)
    plan = blas.MatmulPlan("float16", out_dtype="float32")
    same(call(plan.run, np.float16(a), np.float16(b)), np.float32(exact))


@TYPES
@given(st.integers(1, 300))
def test_vectors(dtype, n):
    x, y = sample(dtype, n, n, seed=n)
    u, part, scale = wide(x), real_of(dtype), np.abs(x) @ np.abs(y)
    close(both(blas, "dot", x, y), u @ y, dtype, 8, scale)
    close(both(blas, "dot", x, y, conj=True), np.vdot(u, y), dtype, 8, scale)
    close(both(blas, "dotc", x, y), np.vdot(u, y), dtype, 8, scale)
    close(both(blas, "nrm2", x), np.linalg.norm(u), part)
    sizes = np.abs(u.real) + np.abs(u.imag)
    close(both(blas, "asum", x), sizes.sum(), part)
    same(both(blas, "iamax", x), sizes.argmax())
    close(changed(blas.axpy, 2, x, y, conj=True), 2 * u.conj() + y, dtype)
    close(changed(blas.scal, -3, x), -3 * u, dtype)


@TYPES
def test_rot_and_gemv(dtype):
    x, y, s, a = sample(dtype, 4, 4, (), (4, 4))
    first, second = asarray(x), asarray(y)
    blas.rot(0.5, s[()], first, second)
    close(first, 0.5 * x + s * wide(y), dtype)
    close(second, 0.5 * y - s.conj() * wide(x), dtype)
    close(changed(blas.gemv, 2, a, x, 3, y, conj=True), 2 * wide(a).conj() @ x + 3 * y, dtype)


@TYPES
@each("triangle", ["lower", "upper"])
def test_rank_updates_leave_the_other_triangle(dtype, triangle):
    a, b, c = sample(dtype, (4, 3), (4, 3), (4, 4))
    np.fill_diagonal(c, c.diagonal().real)
    u = wide(a)
    for result, product in [
        (changed(blas.syrk, triangle, 2, a, 3, c), u @ u.T),
        (changed(blas.herk, triangle, 2, a, 3, c), u @ adjoint(u)),
        (changed(blas.herk, triangle, 2, a, 3, c, conj=True), u.conj() @ u.T),
        (changed(blas.syr2k, triangle, 2, a, b, 3, c), u @ b.T + b @ u.T),
    ]:
        close(result, c + half(2 * product + 2 * c, triangle), dtype)


@TYPES
@each("triangle", ["lower", "upper"])
@each("kind, mirror", [("sy", np.transpose), ("he", adjoint)])
def test_symmetric_products_read_one_triangle(dtype, triangle, kind, mirror):
    a, b, c = sample(dtype, (4, 4), (4, 4), (4, 4))
    whole = a + mirror(a)
    a, whole = half(whole, triangle), wide(whole)
    by_vector, by_matrix = getattr(blas, f"{kind}mv"), getattr(blas, f"{kind}mm")
    close(changed(by_vector, triangle, 2, a, b[0], 3, c[0]), 2 * whole @ b[0] + 3 * c[0], dtype)
    close(changed(by_matrix, "left", triangle, 2, a, b, 3, c), 2 * whole @ b + 3 * c, dtype)
    close(changed(by_matrix, "right", triangle, 2, a, b, 3, c), 2 * b @ whole + 3 * c, dtype)


@TYPES
@given(st.sampled_from(["lower", "upper"]), st.sampled_from(["stored", "unit"]), st.booleans())
def test_triangular_products_and_solves(dtype, triangle, diagonal, conj):
    a, b = sample(dtype, (4, 4), (4, 4))
    a = a / 4 + 2 * np.eye(4, dtype=dtype)
    t = half(wide(a.conj() if conj else a), triangle)
    if diagonal == "unit":
        np.fill_diagonal(t, 1)
    for kind, m in ("m", t), ("s", np.linalg.inv(t)):
        by_vector, by_matrix = getattr(blas, f"tr{kind}v"), getattr(blas, f"tr{kind}m")
        close(changed(by_vector, triangle, diagonal, a, b[0], conj=conj), m @ b[0], dtype)
        for side, product in ("left", m @ b), ("right", b @ m):
            result = changed(by_matrix, side, triangle, diagonal, 2, a, b, conj=conj)
            close(result, 2 * product, dtype)
