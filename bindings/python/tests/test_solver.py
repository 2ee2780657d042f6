"""`cupola.solver` against `numpy.linalg`. Factors with a free sign are multiplied back."""

import numpy as np
import scipy.linalg
from cupola import solver
from hypothesis import given
from hypothesis import strategies as st
from support import adjoint, call, close, complex_of, each, fails, real_of, same, sample, wide

TYPES = each("dtype", ["float32", "complex128"])
SHAPES = st.tuples(st.sampled_from([1, 3, 6]), st.sampled_from([1, 3, 6]))
# Of a square matrix: two are within the sizes of our own kernels, and one is beyond.
SIZES = each("batch, n", [((), 1), ((2,), 4), ((), 40)])


def conditioned(dtype, m, n, batch=()):
    """Its singular values lie from 1 to 2, so that no error is amplified."""
    u, _, vh = np.linalg.svd(wide(sample(dtype, (*batch, m, n))), full_matrices=False)
    return (u * np.linspace(2, 1, min(m, n)) @ vh).astype(dtype)


def definite(dtype, n, batch=()):
    a = conditioned(dtype, n, n, batch)
    gram = a @ adjoint(a)
    return (gram + adjoint(gram)) / 2


def near(actual, expected, dtype, n=8):
    """A factorisation's error grows with its size."""
    close(actual, expected, dtype, 16 * max(n, 8))


def unchecked(function, *arguments):
    result, status = call(function, *arguments)
    status.check()
    assert not status.info.numpy().any()
    return result


@TYPES
@SIZES
def test_square_systems(dtype, batch, n):
    a, b = conditioned(dtype, n, n, batch), sample(dtype, (*batch, n, 2))
    x, inverse = np.linalg.solve(wide(a), b), np.linalg.inv(wide(a))
    near(call(solver.solve, a, b), x, dtype, n)
    near(unchecked(solver.solve_with_status, a, b), x, dtype, n)
    near(call(solver.inv, a), inverse, dtype, n)
    near(unchecked(solver.inv_with_status, a), inverse, dtype, n)
    for lu in call(solver.lu, a), unchecked(solver.lu_with_status, a):
        rows = np.take_along_axis(a, lu.order.numpy()[..., None], -2)
        near(np.tril(lu.l()) @ np.triu(lu.u()), rows, dtype, n)
        near(call(lu.solve, b), x, dtype, n)
    sign, logabsdet = np.linalg.slogdet(wide(a))
    for det in call(solver.det, a), lu.det():
        near(det, np.linalg.det(wide(a)), dtype, n)
    for result in call(solver.slogdet, a), lu.slogdet():
        near(result.sign, sign, dtype, n)
        near(result.logabsdet, logabsdet, real_of(dtype), n)


@TYPES
@SIZES
def test_hermitian_matrices_are_read_from_below(dtype, batch, n):
    a, b = definite(dtype, n, batch), sample(dtype, (*batch, n, 2))
    lower, values = np.tril(a), np.linalg.eigvalsh(wide(a))
    for factors in call(solver.cholesky, lower), unchecked(solver.cholesky_with_status, lower):
        near(factors.l, np.linalg.cholesky(wide(a)), dtype, n)
        near(call(factors.solve, b), np.linalg.solve(wide(a), b), dtype, n)
    w, v = map(np.asarray, call(solver.eigh, lower))
    near(w, values, real_of(dtype), n)
    near(call(solver.eigvalsh, lower), values, real_of(dtype), n)
    near(v * w[..., None, :] @ adjoint(v), a, dtype, n)


@TYPES
def test_generalised_eigenvalues(dtype):
    a, b = definite(dtype, 4)[::-1, ::-1], definite(dtype, 4)
    w, v = map(np.asarray, call(solver.eigh_generalized, a, b))
    near(w, scipy.linalg.eigvalsh(wide(a), wide(b)), real_of(dtype))
    near(b @ v * w, wide(a) @ v, dtype)


@TYPES
def test_eigenvalues_of_any_matrix(dtype):
    a = conditioned(dtype, 4, 4)
    w, v = map(np.asarray, call(solver.eig, a))
    near(v * w, wide(a) @ v, complex_of(dtype))
    near(np.linalg.norm(v, axis=0), np.ones(4), real_of(dtype))
    expected = np.linalg.eigvals(wide(a))
    for values in w, call(solver.eigvals, a).numpy():
        near(values[np.abs(values - expected[:, None]).argmin(1)], expected, complex_of(dtype))


@TYPES
@given(SHAPES, st.sampled_from(["thin", "full"]))
def test_qr_and_svd(dtype, shape, factors):
    a, k = conditioned(dtype, *shape), min(shape)
    m, n = shape if factors == "full" else (k, k)
    q, r = map(np.asarray, call(solver.qr, a, factors=factors))
    near(q @ np.triu(r), a, dtype)
    u, s, vh = map(np.asarray, call(solver.svd, a, factors=factors))
    near(u[:, :k] * s @ vh[:k], a, dtype)
    for basis, size in (q, m), (u, m), (adjoint(vh), n):
        near(adjoint(basis) @ basis, np.eye(size), dtype)
    near(call(solver.svdvals, a), np.linspace(2, 1, k), real_of(dtype))


@TYPES
def test_least_squares(dtype):
    a, b = conditioned(dtype, 6, 3), sample(dtype, (6, 2), seed=1)
    x, residuals, rank, values = np.linalg.lstsq(wide(a), wide(b), rcond=None)
    fit = call(solver.lstsq, a, b)
    for result in fit.x, call(call(solver.qr, a).solve, b), call(call(solver.svd, a).solve, b):
        near(result, x, dtype)
    near(fit.residuals, residuals, real_of(dtype))
    near(fit.singular_values, values, real_of(dtype))
    assert fit.rank.item() == call(solver.matrix_rank, a).item() == rank


def test_rtol_drops_small_singular_values():
    a, b = conditioned("float32", 6, 3), sample("float32", 6)
    inverse = np.linalg.pinv(wide(a), 0.6)
    near(call(solver.pinv, a, rtol=0.6), inverse, "float32")
    near(call(solver.lstsq, a, b, rtol=0.6).x, inverse @ b, "float32")
    near(call(call(solver.svd, a).solve, b, rtol=0.6), inverse @ b, "float32")
    assert call(solver.matrix_rank, a, rtol=0.6).item() == 2


def test_a_status_names_the_matrix_that_failed():
    a = np.float32([np.eye(4), np.diag([1, 1, 0, 1])])
    x, status = call(solver.inv_with_status, a)
    same(x[0], a[0])
    assert status.info.tolist() == [0, 3]
    with fails("singular"):
        status.check()
