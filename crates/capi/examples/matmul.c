/* Squares a matrix on the best device. */
#include <cupola/blas.h>
#include <stdio.h>
#include <stdlib.h>

static void check(cupola_status status) {
  if (status != CUPOLA_OK) {
    fprintf(stderr, "%s\n", cupola_last_error());
    exit(1);
  }
}

int main(void) {
  const size_t shape[] = {2, 2};
  float elements[] = {1, 2, 3, 4};
  cupola_device *device;
  cupola_stream *stream;
  cupola_array *a, *square;
  const char *name;

  check(cupola_device_open(NULL, &device));
  check(cupola_device_name(device, &name));
  check(cupola_stream_new(device, &stream));
  check(cupola_array_zeros(stream, CUPOLA_F32, shape, 2, &a));
  check(cupola_array_write(stream, a, elements, sizeof elements));
  check(cupola_blas_matmul(stream, a, a, &square));
  check(cupola_array_read(stream, square, elements, sizeof elements));
  printf("%s: %g %g %g %g\n", name, elements[0], elements[1], elements[2], elements[3]);

  cupola_array_free(square);
  cupola_array_free(a);
  cupola_stream_free(stream);
  cupola_device_free(device);
  return 0;
}
