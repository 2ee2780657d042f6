/*
 * Dense factorisations and solvers, with the meanings of `numpy.linalg`. Axes before the last
 * two are batches. Elements are f32, f64 or complex.
 *
 * Generated from crates/capi/src/api by `cargo xtask bindings`.
 */

#ifndef CUPOLA_SOLVER_H
#define CUPOLA_SOLVER_H

#include <cupola/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* How much of a factor with orthonormal columns is wanted: `min(m, n)` of them, or all. */
typedef int32_t cupola_solver_factors_t;
enum {
    CUPOLA_SOLVER_FACTORS_THIN = 0,
    CUPOLA_SOLVER_FACTORS_FULL = 1
};

/* The factors of `a = q r`. */
typedef struct cupola_solver_qr_t cupola_solver_qr_t;
void cupola_solver_qr_free(cupola_solver_qr_t *handle);

/* The factors of `a = u diag(s) vh`. */
typedef struct cupola_solver_svd_t cupola_solver_svd_t;
void cupola_solver_svd_free(cupola_solver_svd_t *handle);

/* What became of each matrix of a batch. It stays on the device until it is looked at. */
typedef struct cupola_solver_status_t cupola_solver_status_t;
void cupola_solver_status_free(cupola_solver_status_t *handle);

/* The factors of `a[order] = l u`. */
typedef struct cupola_solver_lu_t cupola_solver_lu_t;
void cupola_solver_lu_free(cupola_solver_lu_t *handle);

/* The factor of `a = l adjoint(l)`. */
typedef struct cupola_solver_cholesky_t cupola_solver_cholesky_t;
void cupola_solver_cholesky_free(cupola_solver_cholesky_t *handle);

/* The size of the factors. */
typedef struct cupola_solver_factors_options_t {
    size_t size;
    /* How many orthonormal columns they have. */
    cupola_solver_factors_t factors;
} cupola_solver_factors_options_t;
#define CUPOLA_SOLVER_FACTORS_OPTIONS_INIT \
    {offsetof(cupola_solver_factors_options_t, factors) + sizeof(cupola_solver_factors_t), \
     CUPOLA_SOLVER_FACTORS_THIN}

/* What counts as a singular value of 0. */
typedef struct cupola_solver_rank_options_t {
    size_t size;
    /* As a share of the largest. By default a few epsilons, by the matrix's size. */
    double rtol;
} cupola_solver_rank_options_t;
#define CUPOLA_SOLVER_RANK_OPTIONS_INIT \
    {offsetof(cupola_solver_rank_options_t, rtol) + sizeof(double), \
     (double)CUPOLA_UNSET}

/* A matrix that is not finite is an error. Synchronises. */
cupola_status_t cupola_solver_qr(
    const cupola_stream_t *stream, const cupola_array_t *a,
    const cupola_solver_factors_options_t *options, cupola_solver_qr_t **result);

/*
 * The singular value decomposition, which unlike NumPy's is thin by default. A matrix that is
 * not finite is an error. Synchronises.
 */
cupola_status_t cupola_solver_svd(
    const cupola_stream_t *stream, const cupola_array_t *a,
    const cupola_solver_factors_options_t *options, cupola_solver_svd_t **result);

/* The singular values alone, from the largest. Synchronises. */
cupola_status_t cupola_solver_svdvals(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **result);

/*
 * Fits `a x` to `b`. Synchronises.
 *
 * `x`: The shortest `x` that minimises the norm of `a x - b`. `residuals`: The squared norm of
 * what is left of each right-hand side. `rank`: The singular values that counted.
 * `singular_values`: All of them, from the largest.
 */
cupola_status_t cupola_solver_lstsq(
    const cupola_stream_t *stream, const cupola_array_t *a, const cupola_array_t *b,
    const cupola_solver_rank_options_t *options, cupola_array_t **x, cupola_array_t **residuals,
    cupola_array_t **rank, cupola_array_t **singular_values);

/* The Moore-Penrose inverse. Synchronises. */
cupola_status_t cupola_solver_pinv(
    const cupola_stream_t *stream, const cupola_array_t *a,
    const cupola_solver_rank_options_t *options, cupola_array_t **result);

/* The number of singular values that do not count as 0. Synchronises. */
cupola_status_t cupola_solver_matrix_rank(
    const cupola_stream_t *stream, const cupola_array_t *a,
    const cupola_solver_rank_options_t *options, cupola_array_t **result);

/*
 * For a Hermitian matrix, of which it reads only the lower triangle. Synchronises.
 *
 * `eigenvalues`: Rising and real for a Hermitian matrix, and otherwise complex. `eigenvectors`:
 * One column for each.
 */
cupola_status_t cupola_solver_eigh(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **eigenvalues,
    cupola_array_t **eigenvectors);

/* The values of `eigh` alone. Synchronises. */
cupola_status_t cupola_solver_eigvalsh(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **result);

/*
 * Solves `a v = w b v` for a positive definite `b`. Reads only the lower triangles.
 * Synchronises.
 *
 * `eigenvalues`: Rising and real for a Hermitian matrix, and otherwise complex. `eigenvectors`:
 * One column for each.
 */
cupola_status_t cupola_solver_eigh_generalized(
    const cupola_stream_t *stream, const cupola_array_t *a, const cupola_array_t *b,
    cupola_array_t **eigenvalues, cupola_array_t **eigenvectors);

/*
 * For any square matrix. On a GPU it needs CUDA 12.6 Update 2. Synchronises.
 *
 * `eigenvalues`: Rising and real for a Hermitian matrix, and otherwise complex. `eigenvectors`:
 * One column for each.
 */
cupola_status_t cupola_solver_eig(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **eigenvalues,
    cupola_array_t **eigenvectors);

/* The values of `eig` alone. Synchronises. */
cupola_status_t cupola_solver_eigvals(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **result);

/*
 * The `x` for which `a x = b`. A matrix that is singular or not finite is an error.
 * Synchronises.
 */
cupola_status_t cupola_solver_solve(
    const cupola_stream_t *stream, const cupola_array_t *a, const cupola_array_t *b,
    cupola_array_t **result);

/*
 * `solve` with no wait and no check. Up to 32 by 32 it can be recorded.
 *
 * `x`: It means nothing for a matrix that failed. `status`: Which did.
 */
cupola_status_t cupola_solver_solve_with_status(
    const cupola_stream_t *stream, const cupola_array_t *a, const cupola_array_t *b,
    cupola_array_t **x, cupola_solver_status_t **status);

/* The inverse. A matrix that is singular or not finite is an error. Synchronises. */
cupola_status_t cupola_solver_inv(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **result);

/*
 * `inv` with no wait and no check. Up to 32 by 32 it can be recorded.
 *
 * `x`: It means nothing for a matrix that failed. `status`: Which did.
 */
cupola_status_t cupola_solver_inv_with_status(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **x,
    cupola_solver_status_t **status);

/* The determinant. */
cupola_status_t cupola_solver_det(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **result);

/*
 * `det` in a form that does not overflow.
 *
 * `sign`: Of length 1, or 0 for a singular matrix. `logabsdet`: The logarithm of the absolute
 * value.
 */
cupola_status_t cupola_solver_slogdet(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_array_t **sign,
    cupola_array_t **logabsdet);

/* Factors with partial pivoting. A pivot that is 0 or not finite is an error. Synchronises. */
cupola_status_t cupola_solver_lu(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_solver_lu_t **result);

/*
 * `lu` with no wait and no check. Up to 32 by 32 it can be recorded.
 *
 * `factors`: They mean nothing for a matrix that failed. `status`: Which did.
 */
cupola_status_t cupola_solver_lu_with_status(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_solver_lu_t **factors,
    cupola_solver_status_t **status);

/*
 * Reads only the lower triangle. A matrix that is not positive definite is an error.
 * Synchronises.
 */
cupola_status_t cupola_solver_cholesky(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_solver_cholesky_t **result);

/*
 * `cholesky` with no wait and no check. Up to 32 by 32 it can be recorded.
 *
 * `factors`: It means nothing for a matrix that failed. `status`: Which did.
 */
cupola_status_t cupola_solver_cholesky_with_status(
    const cupola_stream_t *stream, const cupola_array_t *a, cupola_solver_cholesky_t **factors,
    cupola_solver_status_t **status);

/* The lower triangular factor. */
cupola_status_t cupola_solver_cholesky_l(
    const cupola_solver_cholesky_t *cholesky, cupola_array_t **result);

/* The `x` for which `a x = b`. */
cupola_status_t cupola_solver_cholesky_solve(
    const cupola_stream_t *stream, const cupola_solver_cholesky_t *cholesky,
    const cupola_array_t *b, cupola_array_t **result);

/* For each row of `l u`, the row of the matrix that it is. */
cupola_status_t cupola_solver_lu_order(const cupola_solver_lu_t *lu, cupola_array_t **result);

/* The lower factor, with ones on its diagonal. */
cupola_status_t cupola_solver_lu_l(
    const cupola_stream_t *stream, const cupola_solver_lu_t *lu, cupola_array_t **result);

/* The upper factor. */
cupola_status_t cupola_solver_lu_u(
    const cupola_stream_t *stream, const cupola_solver_lu_t *lu, cupola_array_t **result);

/* The `x` for which `a x = b`. */
cupola_status_t cupola_solver_lu_solve(
    const cupola_stream_t *stream, const cupola_solver_lu_t *lu, const cupola_array_t *b,
    cupola_array_t **result);

/* The determinant. */
cupola_status_t cupola_solver_lu_det(
    const cupola_stream_t *stream, const cupola_solver_lu_t *lu, cupola_array_t **result);

/*
 * `det` in a form that does not overflow.
 *
 * `sign`: Of length 1, or 0 for a singular matrix. `logabsdet`: The logarithm of the absolute
 * value.
 */
cupola_status_t cupola_solver_lu_slogdet(
    const cupola_stream_t *stream, const cupola_solver_lu_t *lu, cupola_array_t **sign,
    cupola_array_t **logabsdet);

/* The factor with orthonormal columns. */
cupola_status_t cupola_solver_qr_q(const cupola_solver_qr_t *qr, cupola_array_t **result);

/* The upper triangular factor. */
cupola_status_t cupola_solver_qr_r(const cupola_solver_qr_t *qr, cupola_array_t **result);

/* The `x` that minimises the norm of `a x - b`, for a matrix whose columns are independent. */
cupola_status_t cupola_solver_qr_solve(
    const cupola_stream_t *stream, const cupola_solver_qr_t *qr, const cupola_array_t *b,
    cupola_array_t **result);

/* For each matrix 0, or else the first pivot that failed, counted from 1. */
cupola_status_t cupola_solver_status_info(
    const cupola_solver_status_t *status, cupola_array_t **result);

/* An error that names the first matrix that failed, and its pivot. Synchronises. */
cupola_status_t cupola_solver_status_check(
    const cupola_stream_t *stream, const cupola_solver_status_t *status);

/* The left singular vectors, as columns. */
cupola_status_t cupola_solver_svd_u(const cupola_solver_svd_t *svd, cupola_array_t **result);

/* The singular values, from the largest. */
cupola_status_t cupola_solver_svd_s(const cupola_solver_svd_t *svd, cupola_array_t **result);

/* The conjugates of the right singular vectors, as rows. */
cupola_status_t cupola_solver_svd_vh(const cupola_solver_svd_t *svd, cupola_array_t **result);

/* The `x` of `lstsq`. */
cupola_status_t cupola_solver_svd_solve(
    const cupola_stream_t *stream, const cupola_solver_svd_t *svd, const cupola_array_t *b,
    const cupola_solver_rank_options_t *options, cupola_array_t **result);

#ifdef __cplusplus
}
#endif

#endif
