/* Each misuse gives its status and a message that names it, and leaves everything usable. */
#include <assert.h>
#include <cupola/blas.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK(call) assert((call) == CUPOLA_OK)
#define REFUSED(call, status, words) refused(call, CUPOLA_ERROR_##status, words, __LINE__)

static void refused(cupola_status status, cupola_status expected, const char *words, int line) {
  if (status != expected || !strstr(cupola_last_error(), words)) {
    fprintf(stderr, "line %d: status %d: %s\n", line, (int)status, cupola_last_error());
    exit(1);
  }
}

static cupola_stream *stream;
static cupola_array *identity, *pair[2];

/* Two of these, each writing what the other reads, would deadlock without an order of locks. */
static void *copy_over(void *to) {
  const int side = to == pair[1];
  for (int round = 0; round < 2000; round++)
    OK(cupola_blas_matmul_into(stream, pair[!side], identity, pair[side]));
  return NULL;
}

static cupola_array *matrix(cupola_dtype dtype, const void *elements, size_t bytes) {
  const size_t shape[] = {2, 2};
  cupola_array *array;
  OK(cupola_array_zeros(stream, dtype, shape, 2, &array));
  OK(cupola_array_write(stream, array, elements, bytes));
  return array;
}

int main(void) {
  cupola_device *device;
  int32_t ordinal;
  REFUSED(cupola_device_open("gpu", &device), INVALID_ARGUMENT, "names no device");
  assert(device == NULL);
  REFUSED(cupola_device_open("host", NULL), INVALID_ARGUMENT, "`device` is null");
  OK(cupola_device_open(" Host ", &device));
  OK(cupola_device_ordinal(device, &ordinal));
  assert(ordinal == -1);
  OK(cupola_stream_new(device, &stream));
  cupola_device_free(device);

  const double ones[] = {1, 0, 0, 1}, values[] = {1, 2, 3, 4};
  uint8_t flags[] = {0, 1, 2, 255};
  identity = matrix(CUPOLA_F64, ones, sizeof ones);
  for (int side = 0; side < 2; side++) pair[side] = matrix(CUPOLA_F64, values, sizeof values);
  cupola_array *bools = matrix(CUPOLA_BOOL, flags, 4), *made, *scalar;
  OK(cupola_array_read(stream, bools, flags, 4));
  assert(memcmp(flags, "\0\1\1\1", 4) == 0);

  const size_t huge[] = {SIZE_MAX, 2}, *shape;
  size_t rank;
  cupola_dtype dtype;
  double read[4];
  OK(cupola_array_zeros(stream, CUPOLA_F64, NULL, 0, &scalar));
  REFUSED(cupola_array_zeros(stream, 99, huge, 0, &made), INVALID_ARGUMENT, "99 is no cupola_dtype");
  REFUSED(cupola_array_zeros(stream, CUPOLA_U8, huge, 2, &made), TOO_LARGE, "overflows");
  REFUSED(cupola_array_zeros(stream, CUPOLA_U8, huge, SIZE_MAX, &made), TOO_LARGE, "`shape`");
  REFUSED(cupola_array_zeros(stream, CUPOLA_U8, NULL, 2, &made), INVALID_ARGUMENT, "`shape` is null");
  REFUSED(cupola_array_read(stream, identity, read, 8), SHAPE, "32 bytes");
  REFUSED(cupola_array_write(stream, identity, NULL, 32), INVALID_ARGUMENT, "`from` is null");
  REFUSED(cupola_blas_matmul(NULL, identity, identity, &made), INVALID_ARGUMENT, "`stream` is null");
  REFUSED(cupola_blas_matmul(stream, bools, bools, &made), INVALID_ARGUMENT, "float or complex");
  REFUSED(cupola_blas_matmul(stream, identity, bools, &made), INVALID_ARGUMENT, "bool");
  REFUSED(cupola_blas_matmul(stream, identity, scalar, &made), SHAPE, "0-d");
  REFUSED(cupola_blas_matmul_into(stream, identity, pair[0], pair[0]), INVALID_ARGUMENT, "also an input");
  REFUSED(cupola_blas_matmul_into(stream, identity, identity, NULL), INVALID_ARGUMENT, "`product` is null");
  cupola_array_free(made);

  pthread_t threads[2];
  for (int side = 0; side < 2; side++) pthread_create(&threads[side], NULL, copy_over, pair[side]);
  for (int side = 0; side < 2; side++) pthread_join(threads[side], NULL);

  OK(cupola_array_read(stream, pair[0], read, sizeof read));
  OK(cupola_array_shape(pair[0], &shape, &rank));
  OK(cupola_array_dtype(pair[0], &dtype));
  assert(memcmp(read, values, sizeof read) == 0 && rank == 2 && shape[1] == 2 && dtype == CUPOLA_F64);
  puts("done");
  return 0;
}
