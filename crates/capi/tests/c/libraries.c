/* Every library from C, with each kind of argument and result. Python's tests cover each function. */

#include <cupola/blas.h>
#include <cupola/dnn.h>
#include <cupola/fft.h>
#include <cupola/rand.h>
#include <cupola/solver.h>
#include <cupola/sparse.h>

#include "check.h"

static void dense(void) {
    cupola_array_t *a = MATRIX(2, 2, 1, 1, 2), *c = MATRIX(2, 1, 1, 1, 1), *values, *vectors;
    cupola_fft_convolve_options_t valid = CUPOLA_FFT_CONVOLVE_OPTIONS_INIT;
    cupola_solver_svd_t *svd;
    OK(cupola_blas_gemm(stream, cupola_real(0.5), a, a, cupola_uint(10), c, NULL));
    HOLDS(c, 12.5, 12, 12, 12.5);
    OK(cupola_solver_eigh(stream, a, &values, &vectors));
    HOLDS(values, 1, 3);
    OK(cupola_solver_svd(stream, a, NULL, &svd));
    OK(cupola_solver_svd_s(svd, &values));
    cupola_solver_svd_free(svd);
    HOLDS(values, 3, 1);
    valid.mode = CUPOLA_FFT_MODE_VALID;
    OK(cupola_fft_convolve(stream, VECTOR(1, 2, 4), VECTOR(1, -1), &valid, &values));
    HOLDS(values, 1, 2);
}

static void sparse(void) {
    cupola_sparse_iterative_options_t options = CUPOLA_SPARSE_ITERATIVE_OPTIONS_INIT;
    cupola_sparse_preconditioner_t *exact;
    cupola_sparse_matrix_t *a;
    cupola_array_t *x;
    size_t iterations;
    cupola_sparse_solution_t *solution;
    OK(cupola_sparse_csr_from_dense(stream, MATRIX(2, 4, 1, 1, 3), NULL, &a));
    OK(cupola_sparse_ic0_new(stream, a, &exact));
    options.preconditioner = exact;
    OK(cupola_sparse_cg(stream, a, VECTOR(6, 7), &options, &solution));
    OK(cupola_sparse_solution_x(solution, &x));
    OK(cupola_sparse_solution_iterations(solution, &iterations));
    HOLDS(x, 1, 2);
    assert(iterations == 1);
    OK(cupola_sparse_matrix_columns(a, &x));
    HOLDS(x, 0, 1, 0, 1);
    REFUSED(cupola_array_fill(stream, x, cupola_int(9)), INVALID_ARGUMENT, "read-only");
}

static void drawing(void) {
    cupola_rand_generator_t *generator, *resumed;
    cupola_array_t *drawn;
    float first[3], second[3];
    char *state;
    OK(cupola_rand_generator_new(stream, 42, NULL, &generator));
    OK(cupola_rand_generator_state(stream, generator, &state));
    OK(cupola_rand_generator_uniform(stream, generator, 0, 1, SIZES(3), NULL, &drawn));
    OK(cupola_array_read(stream, drawn, first, sizeof first));
    OK(cupola_rand_generator_from_state(stream, state, &resumed));
    cupola_text_free(state);
    OK(cupola_array_fill(stream, drawn, cupola_int(7)));
    OK(cupola_rand_generator_uniform_into(stream, resumed, 0, 1, drawn, NULL));
    OK(cupola_array_read(stream, drawn, second, sizeof second));
    assert(memcmp(first, second, sizeof first) == 0 && first[0] != first[1]);
}

static void layers(void) {
    cupola_dnn_pool_options_t options = CUPOLA_DNN_POOL_OPTIONS_INIT;
    cupola_array_t *x, *result, *weight, *bias;
    const size_t step = 1, *shape;
    size_t rank;
    OK(cupola_array_reshape(cast(VECTOR(1, 5, 2, 3), CUPOLA_F32), COUNTED(int64_t, 1, 1, 4), &x));
    options.stride = &step, options.stride_count = 1;
    OK(cupola_dnn_max_pool(stream, x, SIZES(2), &options, &result));
    HOLDS(result, 5, 5, 3);
    OK(cupola_array_shape(result, &shape, &rank));
    assert(rank == 3 && shape[2] == 3);
    OK(cupola_dnn_layer_norm_backward(stream, x, x, SIZES(4), NULL, &result, &weight, &bias));
    assert(result != NULL && weight == NULL && bias == NULL);
}

static void graphs_and_streams(void) {
    cupola_array_t *x = VECTOR(1, 2);
    cupola_stream_t *concurrent, *recorder;
    cupola_recording_t *recording;
    cupola_recorded_graph_t *graph;
    cupola_expr_t *old, *doubled;
    cupola_event_t *before, *after;
    double seconds;
    OK(cupola_expr_current(CUPOLA_F64, &old));
    OK(cupola_expr_mul(old, cupola_int(2), &doubled));
    OK(cupola_stream_record(stream, &recording));
    OK(cupola_recording_stream(recording, &recorder));
    OK(cupola_array_update(recorder, x, doubled));
    REFUSED(cupola_stream_synchronize(recorder), UNSUPPORTED, "cannot be recorded");
    OK(cupola_recording_finish(recording, &graph));
    REFUSED(cupola_array_update(recorder, x, doubled), INVALID_ARGUMENT, "has ended");
    HOLDS(x, 1, 2);

    OK(cupola_device_concurrent_stream(device, &concurrent));
    OK(cupola_stream_event(concurrent, &before));
    for (int round = 0; round < 3; round++) OK(cupola_recorded_graph_replay(concurrent, graph));
    OK(cupola_stream_event(concurrent, &after));
    OK(cupola_event_duration_since(after, before, &seconds));
    assert(seconds > 0);
    HOLDS(x, 8, 16);
}

static void doctor(void) {
    char *text, *json;
    bool is_healthy;
    OK(cupola_doctor(&is_healthy, &text, &json));
    assert(strstr(text, "Toolkits") && strstr(json, is_healthy ? "\"healthy\":true" : "\"healthy\":false"));
}

int main(void) {
    start();
    dense();
    sparse();
    drawing();
    layers();
    graphs_and_streams();
    doctor();
    puts("done");
    return 0;
}
