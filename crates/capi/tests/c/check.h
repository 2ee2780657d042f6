/* What the tests share. They run on the device that CUPOLA_DEVICE names. */

#include <assert.h>
#include <cupola/core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK(call) expect(call, CUPOLA_OK, "", __LINE__)
#define REFUSED(call, status, words) expect(call, CUPOLA_ERROR_##status, words, __LINE__)
#define COUNTED(type, ...) (const type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}) / sizeof(type)
#define SIZES(...) COUNTED(size_t, __VA_ARGS__)
#define VECTOR(...) vector(COUNTED(double, __VA_ARGS__))
#define MATRIX(rows, ...) matrix(rows, VECTOR(__VA_ARGS__))
#define HOLDS(array, ...) holds(array, COUNTED(double, __VA_ARGS__), __LINE__)

static cupola_device_t *device;
static cupola_stream_t *stream;

static inline void expect(cupola_status_t status, cupola_status_t expected, const char *words, int line) {
    if (status != expected || !strstr(cupola_last_error(), words)) {
        fprintf(stderr, "line %d: status %d: %s\n", line, (int)status, cupola_last_error());
        exit(1);
    }
}

static inline void start(void) {
    OK(cupola_device_best(&device));
    OK(cupola_device_stream(device, &stream));
}

static inline cupola_array_t *vector(const double *elements, size_t count) {
    cupola_array_t *array;
    OK(cupola_array_from_memory(stream, elements, count * sizeof(double), &count, 1, CUPOLA_F64, &array));
    return array;
}

static inline cupola_array_t *matrix(int64_t rows, cupola_array_t *flat) {
    cupola_array_t *array;
    OK(cupola_array_reshape(flat, COUNTED(int64_t, rows, -1), &array));
    cupola_array_free(flat);
    return array;
}

static inline cupola_array_t *cast(const cupola_array_t *array, cupola_dtype_t dtype) {
    cupola_expr_t *own, *converted;
    cupola_array_t *result;
    OK(cupola_array_expr(array, &own));
    OK(cupola_expr_cast(own, dtype, &converted));
    cupola_expr_free(own);
    OK(cupola_expr_eval(stream, converted, &result));
    cupola_expr_free(converted);
    return result;
}

static inline void holds(const cupola_array_t *array, const double *expected, size_t count, int line) {
    double found[16];
    cupola_array_t *wide = cast(array, CUPOLA_F64);
    expect(cupola_array_read(stream, wide, found, count * sizeof(double)), CUPOLA_OK, "", line);
    cupola_array_free(wide);
    for (size_t i = 0; i < count; i++) {
        if (!(found[i] - expected[i] < 1e-9 && expected[i] - found[i] < 1e-9)) {
            fprintf(stderr, "line %d: element %zu is %g, not %g\n", line, i, found[i], expected[i]);
            exit(1);
        }
    }
}
