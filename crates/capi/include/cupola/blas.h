/* Generated from crates/capi by cbindgen.
 *
 * A function that can fail returns a cupola_status, and cupola_last_error() then says why. A new
 * handle is NULL after a failure. Handles may be used from any threads at once, until they are
 * freed; freeing NULL does nothing. Any other null pointer is refused, but for an empty list. */

#ifndef CUPOLA_BLAS_H
#define CUPOLA_BLAS_H

#include <cupola/core.h>

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/*
 The matrix product as a new array, with the meanings of NumPy's matmul. `a` and `b` have one
 float or complex type. Axes before the last two are batches, and broadcast.
 */
cupola_status cupola_blas_matmul(const cupola_stream *stream,
                                 const cupola_array *a,
                                 const cupola_array *b,
                                 cupola_array **product);

/*
 `cupola_blas_matmul` into an array of the result's shape and type, which is neither `a` nor `b`.
 */
cupola_status cupola_blas_matmul_into(const cupola_stream *stream,
                                      const cupola_array *a,
                                      const cupola_array *b,
                                      cupola_array *product);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CUPOLA_BLAS_H */
