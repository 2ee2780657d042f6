/*
 * Matrix products, and the routines of BLAS. Transposes are views, and a factor such as `alpha`
 * is a number or a 0-d array. Where `beta` is 0, what the output held does not matter.
 *
 * Generated from crates/capi/src/api by `cargo xtask bindings`.
 */

#ifndef CUPOLA_BLAS_H
#define CUPOLA_BLAS_H

#include <cupola/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Where the square matrix stands in a product. */
typedef int32_t cupola_blas_side_t;
enum {
    CUPOLA_BLAS_SIDE_LEFT = 0,
    CUPOLA_BLAS_SIDE_RIGHT = 1
};

/* A function that is applied to each element last. */
typedef int32_t cupola_blas_activation_t;
enum {
    CUPOLA_BLAS_ACTIVATION_RELU = 0,
    CUPOLA_BLAS_ACTIVATION_GELU = 1,
    CUPOLA_BLAS_ACTIVATION_GELU_TANH = 2,
    CUPOLA_BLAS_ACTIVATION_SILU = 3,
    CUPOLA_BLAS_ACTIVATION_SIGMOID = 4,
    CUPOLA_BLAS_ACTIVATION_TANH = 5
};

/*
 * `activation(a b + bias)`, which can be tuned. The bias has the length of the result's last
 * axis.
 */
typedef struct cupola_blas_matmul_plan_t cupola_blas_matmul_plan_t;
void cupola_blas_matmul_plan_free(cupola_blas_matmul_plan_t *handle);

/* Whether the first array counts as its complex conjugate. */
typedef struct cupola_blas_conj_options_t {
    size_t size;
    /* Conjugates it, at no cost. */
    bool conj;
} cupola_blas_conj_options_t;
#define CUPOLA_BLAS_CONJ_OPTIONS_INIT \
    {offsetof(cupola_blas_conj_options_t, conj) + sizeof(bool), \
     false}

/* Which of the two factors count as their complex conjugates. */
typedef struct cupola_blas_factor_options_t {
    size_t size;
    /* Conjugates the first, at no cost. */
    bool conj_a;
    /* Conjugates the second. */
    bool conj_b;
} cupola_blas_factor_options_t;
#define CUPOLA_BLAS_FACTOR_OPTIONS_INIT \
    {offsetof(cupola_blas_factor_options_t, conj_b) + sizeof(bool), \
     false, false}

/* What a plan computes. */
typedef struct cupola_blas_matmul_options_t {
    size_t size;
    /*
     * The type of the result and the bias: the factors' own, f32 for f16 and bf16, and always
     * i32 for i8.
     */
    cupola_dtype_t out_dtype;
    /* What is applied to each element, after the bias. */
    cupola_blas_activation_t activation;
    /* Lets a GPU cut f32 factors to 11 significant bits, for its tensor cores. */
    bool allow_tf32;
} cupola_blas_matmul_options_t;
#define CUPOLA_BLAS_MATMUL_OPTIONS_INIT \
    {offsetof(cupola_blas_matmul_options_t, allow_tf32) + sizeof(bool), \
     CUPOLA_NO_CHOICE, CUPOLA_NO_CHOICE, false}

/* `y = alpha a x + beta y`. */
cupola_status_t cupola_blas_gemv(
    const cupola_stream_t *stream, cupola_value_t alpha, const cupola_array_t *a,
    const cupola_array_t *x, cupola_value_t beta, cupola_array_t *y,
    const cupola_blas_conj_options_t *options);

/* Adds `alpha` times the outer product of `x` and `y` to `a`. */
cupola_status_t cupola_blas_ger(
    const cupola_stream_t *stream, cupola_value_t alpha, const cupola_array_t *x,
    const cupola_array_t *y, cupola_array_t *a, const cupola_blas_factor_options_t *options);

/* `c = alpha a transpose(a) + beta c`, in one triangle of `c`. */
cupola_status_t cupola_blas_syrk(
    const cupola_stream_t *stream, cupola_triangle_t triangle, cupola_value_t alpha,
    const cupola_array_t *a, cupola_value_t beta, cupola_array_t *c);

/* `c = alpha a adjoint(a) + beta c`, in one triangle of `c`, with real factors. */
cupola_status_t cupola_blas_herk(
    const cupola_stream_t *stream, cupola_triangle_t triangle, cupola_value_t alpha,
    const cupola_array_t *a, cupola_value_t beta, cupola_array_t *c,
    const cupola_blas_conj_options_t *options);

/* `c = alpha (a transpose(b) + b transpose(a)) + beta c`, in one triangle of `c`. */
cupola_status_t cupola_blas_syr2k(
    const cupola_stream_t *stream, cupola_triangle_t triangle, cupola_value_t alpha,
    const cupola_array_t *a, const cupola_array_t *b, cupola_value_t beta, cupola_array_t *c);

/* `gemv` for the symmetric matrix that has this triangle of `a`. */
cupola_status_t cupola_blas_symv(
    const cupola_stream_t *stream, cupola_triangle_t triangle, cupola_value_t alpha,
    const cupola_array_t *a, const cupola_array_t *x, cupola_value_t beta, cupola_array_t *y);

/* `gemv` for the Hermitian matrix that has this triangle of `a`. */
cupola_status_t cupola_blas_hemv(
    const cupola_stream_t *stream, cupola_triangle_t triangle, cupola_value_t alpha,
    const cupola_array_t *a, const cupola_array_t *x, cupola_value_t beta, cupola_array_t *y);

/*
 * `c = alpha a b + beta c`, or with `b a`, for the symmetric matrix that has this triangle of
 * `a`.
 */
cupola_status_t cupola_blas_symm(
    const cupola_stream_t *stream, cupola_blas_side_t side, cupola_triangle_t triangle,
    cupola_value_t alpha, const cupola_array_t *a, const cupola_array_t *b, cupola_value_t beta,
    cupola_array_t *c);

/* `symm` for a Hermitian matrix. */
cupola_status_t cupola_blas_hemm(
    const cupola_stream_t *stream, cupola_blas_side_t side, cupola_triangle_t triangle,
    cupola_value_t alpha, const cupola_array_t *a, const cupola_array_t *b, cupola_value_t beta,
    cupola_array_t *c);

/* Multiplies `x` by this triangle of `a`. */
cupola_status_t cupola_blas_trmv(
    const cupola_stream_t *stream, cupola_triangle_t triangle, cupola_diagonal_t diagonal,
    const cupola_array_t *a, cupola_array_t *x, const cupola_blas_conj_options_t *options);

/* Multiplies `x` by the inverse of this triangle of `a`. A zero on the diagonal is no error. */
cupola_status_t cupola_blas_trsv(
    const cupola_stream_t *stream, cupola_triangle_t triangle, cupola_diagonal_t diagonal,
    const cupola_array_t *a, cupola_array_t *x, const cupola_blas_conj_options_t *options);

/* Multiplies `b` by `alpha`, and on one side by this triangle of `a`. */
cupola_status_t cupola_blas_trmm(
    const cupola_stream_t *stream, cupola_blas_side_t side, cupola_triangle_t triangle,
    cupola_diagonal_t diagonal, cupola_value_t alpha, const cupola_array_t *a,
    cupola_array_t *b, const cupola_blas_conj_options_t *options);

/* `trmm` with the inverse of the triangle. A zero on the diagonal is no error. */
cupola_status_t cupola_blas_trsm(
    const cupola_stream_t *stream, cupola_blas_side_t side, cupola_triangle_t triangle,
    cupola_diagonal_t diagonal, cupola_value_t alpha, const cupola_array_t *a,
    cupola_array_t *b, const cupola_blas_conj_options_t *options);

/*
 * The matrix product, with the meanings of NumPy's `matmul`. Axes before the last two are
 * batches, and broadcast. f32 is computed in f32, never TF32.
 */
cupola_status_t cupola_blas_matmul(
    const cupola_stream_t *stream, const cupola_array_t *a, const cupola_array_t *b,
    cupola_array_t **result);

/* `matmul` into `out`. */
cupola_status_t cupola_blas_matmul_into(
    const cupola_stream_t *stream, const cupola_array_t *a, const cupola_array_t *b,
    cupola_array_t *out);

/* `c = alpha a b + beta c`, with the shapes of `matmul`. */
cupola_status_t cupola_blas_gemm(
    const cupola_stream_t *stream, cupola_value_t alpha, const cupola_array_t *a,
    const cupola_array_t *b, cupola_value_t beta, cupola_array_t *c,
    const cupola_blas_factor_options_t *options);

/* The sum of `x[i] y[i]`, as a 0-d array. */
cupola_status_t cupola_blas_dot(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *y,
    const cupola_blas_conj_options_t *options, cupola_array_t **result);

/* `dot` into `out`. */
cupola_status_t cupola_blas_dot_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *y,
    cupola_array_t *out, const cupola_blas_conj_options_t *options);

/* The inner product of complex vectors: `dot` with `x` conjugated. */
cupola_status_t cupola_blas_dotc(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *y,
    cupola_array_t **result);

/* `dotc` into `out`. */
cupola_status_t cupola_blas_dotc_into(
    const cupola_stream_t *stream, const cupola_array_t *x, const cupola_array_t *y,
    cupola_array_t *out);

/* The Euclidean norm, as a 0-d array. No square on the way to it overflows or underflows. */
cupola_status_t cupola_blas_nrm2(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* `nrm2` into `out`. */
cupola_status_t cupola_blas_nrm2_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out);

/* The sum of the absolute values of all real and imaginary parts, as a 0-d array. */
cupola_status_t cupola_blas_asum(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* `asum` into `out`. */
cupola_status_t cupola_blas_asum_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out);

/* The position, from 0, of the first element with the greatest `asum`, as a 0-d array. */
cupola_status_t cupola_blas_iamax(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t **result);

/* `iamax` into `out`. */
cupola_status_t cupola_blas_iamax_into(
    const cupola_stream_t *stream, const cupola_array_t *x, cupola_array_t *out);

/* `y = alpha x + y`, for two arrays of any one shape. */
cupola_status_t cupola_blas_axpy(
    const cupola_stream_t *stream, cupola_value_t alpha, const cupola_array_t *x,
    cupola_array_t *y, const cupola_blas_conj_options_t *options);

/* `x = alpha x`, for an array of any shape. */
cupola_status_t cupola_blas_scal(
    const cupola_stream_t *stream, cupola_value_t alpha, cupola_array_t *x);

/* Rotates each pair of elements: `x = c x + s y` and `y = c y - conj(s) x`, with a real `c`. */
cupola_status_t cupola_blas_rot(
    const cupola_stream_t *stream, cupola_value_t c, cupola_value_t s, cupola_array_t *x,
    cupola_array_t *y);

/* A plan for factors of `dtype`. */
cupola_status_t cupola_blas_matmul_plan_new(
    cupola_dtype_t dtype, const cupola_blas_matmul_options_t *options,
    cupola_blas_matmul_plan_t **result);

/*
 * Computes the result.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_blas_matmul_plan_run(
    const cupola_stream_t *stream, const cupola_blas_matmul_plan_t *matmul_plan,
    const cupola_array_t *a, const cupola_array_t *b, const cupola_array_t *bias,
    cupola_array_t **result);

/*
 * `run` into `out`.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_blas_matmul_plan_run_into(
    const cupola_stream_t *stream, const cupola_blas_matmul_plan_t *matmul_plan,
    const cupola_array_t *a, const cupola_array_t *b, cupola_array_t *out,
    const cupola_array_t *bias);

/*
 * Times cuBLASLt's best few algorithms on these inputs, and keeps the fastest for inputs of the
 * same shapes and layout. Synchronises.
 *
 * `bias` may be NULL.
 */
cupola_status_t cupola_blas_matmul_plan_tune(
    const cupola_stream_t *stream, const cupola_blas_matmul_plan_t *matmul_plan,
    const cupola_array_t *a, const cupola_array_t *b, const cupola_array_t *bias);

#ifdef __cplusplus
}
#endif

#endif
