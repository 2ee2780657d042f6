// What real and complex numbers have in common.
#pragma once
#include "prelude.cuh"

template <class Real> INLINE Real imaginary_part(Real) { return 0; }
template <class Real> INLINE Real imaginary_part(Complex<Real> z) { return z.im; }

template <class Real, class Change> INLINE Real each_part(Real x, Change change) { return change(x); }
template <class Real, class Change> INLINE Complex<Real> each_part(Complex<Real> z, Change change) {
  return {change(z.re), change(z.im)};
}

using Real = decltype(real_part(VALUE{}));

// Every part is named: in a conditional, NVRTC 13.0 leaves the rest of `VALUE{x}` undefined.
INLINE Real with_real_part(Real, Real x) { return x; }
INLINE Complex<Real> with_real_part(Complex<Real>, Real x) { return {x, 0}; }
INLINE VALUE from_real(Real x) { return with_real_part(VALUE{}, x); }

INLINE Real infinity() { return __int_as_float(0x7f800000); }

// The larger part. It is infinite for a NaN too.
INLINE Real size_of(VALUE value) {
  const Real re = fabs(real_part(value)), im = fabs(imaginary_part(value));
  return re == re && im == im ? fmax(re, im) : infinity();
}

INLINE bool is_usable(Real size) { return size > 0 && size < infinity(); }

// Any view of a batch. A `Walk` gives each matrix's offset.
struct Matrices {
  const VALUE* first;
  i64 row_stride, column_stride;

  INLINE const VALUE* at(i64 matrix, i64 row, i64 column) const { return first + matrix + row * row_stride + column * column_stride; }
};
