/* Each misuse gives its status and a message that names it, and changes nothing. */

#include <cupola/blas.h>
#include <cupola/fft.h>
#include <cupola/solver.h>

#include "check.h"

static void arguments(void) {
    cupola_array_t *a = MATRIX(2, 1, 2, 2, 4), *bools = cast(a, CUPOLA_BOOL), *made = a;
    cupola_device_t *other;
    double read[4];
    REFUSED(cupola_device_new("gpu", &other), INVALID_ARGUMENT, "names no device");
    REFUSED(cupola_device_new("\xff", &other), INVALID_ARGUMENT, "`name` is not UTF-8");
    REFUSED(cupola_device_new("host", NULL), INVALID_ARGUMENT, "`result` is null");
    REFUSED(cupola_array_zeros(stream, NULL, 0, 99, &made), INVALID_ARGUMENT, "99, which is no DType");
    assert(made == NULL);
    REFUSED(cupola_array_zeros(stream, SIZES(SIZE_MAX, 2), CUPOLA_U8, &made), TOO_LARGE, "overflows");
    REFUSED(cupola_array_zeros(stream, (size_t[]){1}, SIZE_MAX, CUPOLA_U8, &made), TOO_LARGE, "`shape`");
    REFUSED(cupola_array_zeros(stream, NULL, 2, CUPOLA_U8, &made), INVALID_ARGUMENT, "`shape` is null");
    REFUSED(cupola_array_read(stream, a, read, 8), SHAPE, "32 bytes");
    REFUSED(cupola_blas_matmul(stream, bools, bools, &made), INVALID_ARGUMENT, "float or complex");
    REFUSED(cupola_blas_matmul(stream, a, bools, &made), INVALID_ARGUMENT, "does not hold f64");
    REFUSED(cupola_array_fill(stream, bools, cupola_int(2)), INVALID_ARGUMENT, "bool can hold");
    REFUSED(cupola_array_fill(stream, a, cupola_complex(1, 1)), INVALID_ARGUMENT, "f64 can hold");
    REFUSED(cupola_array_fill(stream, a, cupola_of_array(NULL)), INVALID_ARGUMENT, "`value` is null");
    REFUSED(cupola_array_fill(stream, a, (cupola_value_t){0, {{0, 0}}}), INVALID_ARGUMENT, "its kind is 0");
    REFUSED(cupola_solver_inv(stream, a, &made), SINGULAR, "inv: ");
    HOLDS(a, 1, 2, 2, 4);
}

static void overlaps(void) {
    cupola_array_t *a = MATRIX(2, 1, 2, 3, 4), *b = MATRIX(2, 1, 0, 0, 1), *view, *left, *right;
    cupola_expr_t *expr;
    OK(cupola_array_transpose(a, &view));
    OK(cupola_array_expr(view, &expr));
    REFUSED(cupola_blas_matmul_into(stream, b, a, a), INVALID_ARGUMENT, "`out` overlaps `b`");
    REFUSED(cupola_blas_matmul_into(stream, view, b, a), INVALID_ARGUMENT, "`out` overlaps `a`");
    REFUSED(cupola_expr_eval_into(stream, expr, a), INVALID_ARGUMENT, "`out` overlaps `expr`");

    OK(cupola_array_at(a, 1, 0, &left));
    OK(cupola_array_at(a, 1, 1, &right));
    OK(cupola_array_at(right, 0, 0, &view));
    REFUSED(cupola_blas_scal(stream, cupola_of_array(view), a), INVALID_ARGUMENT, "`x` overlaps `alpha`");
    REFUSED(cupola_blas_rot(stream, cupola_int(0), cupola_int(1), left, left), INVALID_ARGUMENT, "`x` overlaps `y`");
    OK(cupola_array_broadcast_to(left, SIZES(1, 2), &view));
    REFUSED(cupola_array_fill(stream, view, cupola_int(0)), INVALID_ARGUMENT, "`array` is read-only");
    HOLDS(a, 1, 2, 3, 4);

    /* Columns interleave, and share nothing. */
    OK(cupola_blas_axpy(stream, cupola_int(10), left, right, NULL));
    HOLDS(a, 1, 12, 3, 34);
}

static void options(void) {
    cupola_array_t *x = VECTOR(1, 1, 1, 1), *spectrum;
    struct {
        cupola_fft_fft_options_t known;
        int64_t later;
    } grown = {CUPOLA_FFT_FFT_OPTIONS_INIT, 0};
    cupola_fft_fft_options_t *options = &grown.known;
    const size_t whole = options->size;

    /* A program from before `axis` and `norm` gets their defaults, whatever lies there. */
    options->size = offsetof(cupola_fft_fft_options_t, axis);
    options->n = 2, options->axis = 77, options->norm = 77;
    OK(cupola_fft_fft(stream, x, options, &spectrum));
    HOLDS(spectrum, 2, 0);

    options->size = whole, options->axis = 0;
    REFUSED(cupola_fft_fft(stream, x, options, &spectrum), INVALID_ARGUMENT, "`norm` is 77");
    options->norm = CUPOLA_FFT_NORM_FORWARD, options->n = -2;
    REFUSED(cupola_fft_fft(stream, x, options, &spectrum), INVALID_ARGUMENT, "`n` cannot be -2");
    options->n = CUPOLA_UNSET;
    OK(cupola_fft_fft(stream, x, options, &spectrum));
    HOLDS(spectrum, 1, 0, 0, 0);

    options->size = whole + 1;
    REFUSED(cupola_fft_fft(stream, x, options, &spectrum), UNSUPPORTED, "a later release");
    options->size = 0;
    REFUSED(cupola_fft_fft(stream, x, options, &spectrum), INVALID_ARGUMENT, "_INIT");
}

int main(void) {
    start();
    arguments();
    overlaps();
    options();
    puts("done");
    return 0;
}
