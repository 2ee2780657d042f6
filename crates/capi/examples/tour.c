/* Multiplies, transforms, solves and launches a kernel, on a GPU if there is one. */

#include <cupola/blas.h>
#include <cupola/fft.h>
#include <cupola/solver.h>
#include <stdio.h>
#include <stdlib.h>

static const char SOURCE[] =
    "__global__ void affine(float scale, const float* x, float* y, unsigned n) {\n"
    "    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;\n"
    "    if (i < n) y[i] = scale * x[i] + 1;\n"
    "}";

static void check(cupola_status_t status) {
    if (status != CUPOLA_OK) {
        fprintf(stderr, "%s\n", cupola_last_error());
        exit(1);
    }
}

/* Prints an array of so many floats, and frees it. */
static void show(const cupola_stream_t *stream, const char *name, cupola_array_t *array, size_t count) {
    float parts[6];
    cupola_dtype_t dtype;
    check(cupola_array_dtype(array, &dtype));
    check(cupola_array_read(stream, array, parts, count * sizeof(float)));
    printf("%s:", name);
    for (size_t i = 0; i < count; i++) {
        printf(dtype == CUPOLA_COMPLEX_F32 && i % 2 == 1 ? "%+.4gi" : " %.4g", parts[i] + 0.0);
    }
    printf("\n");
    cupola_array_free(array);
}

static void launch(const cupola_device_t *device, const cupola_stream_t *stream, const cupola_array_t *x) {
    const size_t length = 4, grid = 1, block = 32;
    cupola_kernel_t *affine;
    cupola_array_t *y;
    check(cupola_kernel_compile(device, SOURCE, "affine", "f32, In<f32>, Out<f32>, u32", &affine));
    check(cupola_array_zeros(stream, &length, 1, CUPOLA_F32, &y));
    cupola_value_t arguments[] = {cupola_real(2), cupola_of_array(x), cupola_of_array(y), cupola_int(4)};
    check(cupola_kernel_launch(stream, affine, &grid, 1, &block, 1, arguments, 4, NULL));
    show(stream, "kernel", y, 4);
    cupola_kernel_free(affine);
}

int main(void) {
    const float matrix[] = {1, 2, 3, 4}, right_side[] = {5, 11};
    const size_t shape[] = {2, 2};
    const int64_t flat = 4;
    cupola_device_t *device;
    cupola_stream_t *stream;
    cupola_array_t *a, *b, *row, *result;
    bool is_host;

    check(cupola_device_best(&device));
    check(cupola_device_stream(device, &stream));
    check(cupola_array_from_memory(stream, matrix, sizeof matrix, shape, 2, CUPOLA_F32, &a));
    check(cupola_array_from_memory(stream, right_side, sizeof right_side, shape, 1, CUPOLA_F32, &b));
    check(cupola_array_reshape(a, &flat, 1, &row));

    check(cupola_blas_matmul(stream, a, a, &result));
    show(stream, "product", result, 4);
    check(cupola_fft_rfft(stream, row, NULL, &result));
    show(stream, "spectrum", result, 6);
    check(cupola_solver_solve(stream, a, b, &result));
    show(stream, "solution", result, 2);

    check(cupola_device_is_host(device, &is_host));
    if (is_host) {
        printf("kernel: needs a GPU\n");
    } else {
        launch(device, stream, a);
    }

    cupola_array_free(row);
    cupola_array_free(b);
    cupola_array_free(a);
    cupola_stream_free(stream);
    cupola_device_free(device);
    return 0;
}
