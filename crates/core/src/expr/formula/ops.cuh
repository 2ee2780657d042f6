// The operations of op.rs, defined for every input: C++ leaves several of them undefined.
#pragma once
#include "prelude.cuh"

template <class T> constexpr bool is_signed = T(-1) < T(0);

template <class T> INLINE T highest() {
  if constexpr (is_float<T>) return __int_as_float(0x7f800000);
  else return T(~0ull >> (64 - 8 * sizeof(T) + is_signed<T>));
}

template <class T> INLINE T lowest() {
  if constexpr (is_float<T>) return -highest<T>();
  else return is_signed<T> ? T(-i64(highest<T>()) - 1) : T(0);
}

namespace op {

// The type in which T's arithmetic wraps. Floats and complex numbers are their own.
template <class T> using Wrapping = Either<is_float<T> || __is_class(T), T, Either<sizeof(T) == 8, u64, u32>>;

template <class T> INLINE T Add(T a, T b) { return T(Wrapping<T>(a) + Wrapping<T>(b)); }
template <class T> INLINE T Sub(T a, T b) { return T(Wrapping<T>(a) - Wrapping<T>(b)); }
template <class T> INLINE T Mul(T a, T b) { return T(Wrapping<T>(a) * Wrapping<T>(b)); }
template <class T> INLINE T Neg(T a) { return T(-Wrapping<T>(a)); }
template <class T> INLINE T Div(T a, T b) { return a / b; }

template <class T> INLINE T Abs(T a) {
  if constexpr (is_float<T>) return fabs(a);
  else return a < T(0) ? Neg(a) : a;
}

template <class T> INLINE T truncated_remainder(T a, T b) {
  if constexpr (is_float<T>) return fmod(a, b);
  else return b == 0 || (is_signed<T> && b == T(-1)) ? 0 : a % b;
}

template <class T> INLINE bool signs_differ(T remainder, T b) {
  return remainder != T(0) && (remainder < T(0)) != (b < T(0));
}

template <class T> INLINE T Rem(T a, T b) {
  const T remainder = truncated_remainder(a, b);
  if constexpr (is_float<T>) {
    if (remainder == 0) return copysign(T(0), b);
  }
  return signs_differ(remainder, b) ? remainder + b : remainder;
}

template <class T> INLINE T FloorDiv(T a, T b) {
  const T remainder = truncated_remainder(a, b), below = signs_differ(remainder, b);
  if constexpr (is_float<T>) {
    // From the exact remainder, since a / b can round up to a whole number.
    const T quotient = rint((a - remainder) / b) - below;
    return b == 0 ? a / b : quotient == 0 ? copysign(T(0), a / b) : quotient;
  } else {
    return b == 0 ? 0 : is_signed<T> && b == T(-1) ? Neg(a) : a / b - below;
  }
}

// In f32 the subtraction would round, and large quotients be off by several.
INLINE f32 FloorDiv(f32 a, f32 b) { return FloorDiv<f64>(a, b); }

template <class T> INLINE T Pow(T base, T exponent) {
  if constexpr (is_float<T>) {
    return pow(base, exponent);
  } else {
    if (exponent < T(0)) return Abs(base) != 1 ? 0 : exponent & 1 ? base : 1;
    T power = 1;
    for (; exponent; exponent >>= 1, base = Mul(base, base))
      if (exponent & 1) power = Mul(power, base);
    return power;
  }
}

template <class T> INLINE T Min(T a, T b) { return b < a || b != b ? b : a; }
template <class T> INLINE T Max(T a, T b) { return b > a || b != b ? b : a; }

template <class T> INLINE T And(T a, T b) { return a & b; }
template <class T> INLINE T Or(T a, T b) { return a | b; }
template <class T> INLINE T Xor(T a, T b) { return a ^ b; }
template <class T> INLINE T Shl(T a, T count) { return u64(count) < 8 * sizeof(T) ? T(Wrapping<T>(a) << count) : 0; }
template <class T> INLINE T Shr(T a, T count) { return u64(count) < 8 * sizeof(T) ? a >> count : -T(a < T(0)); }

template <class T> INLINE bool Eq(T a, T b) { return a == b; }
template <class T> INLINE bool Lt(T a, T b) { return a < b; }
template <class T> INLINE bool Le(T a, T b) { return a <= b; }
template <class T> INLINE T Select(bool which, T yes, T no) { return which ? yes : no; }

template <class To, class From> INLINE To Cast(From a) {
  if constexpr (is_float<From> && !is_float<To>) {
    if (a != a) return 0;
    if (a >= From(highest<To>())) return highest<To>();
    if (a <= From(lowest<To>())) return lowest<To>();
  }
  return To(a);
}

INLINE f32 RoundToOdd(f64 a) {
  const f32 truncated = __double2float_rz(a);
  return __uint_as_float(__float_as_uint(truncated) | (truncated != a));
}
INLINE f32 RoundToF16(f32 a) { return f32(f16(a)); }
INLINE f32 RoundToBf16(f32 a) { return f32(bf16(a)); }

template <class Part> INLINE Part Re(Complex<Part> z) { return z.re; }
template <class Part> INLINE Part Im(Complex<Part> z) { return z.im; }
template <class Part> INLINE Complex<Part> Compose(Part re, Part im) { return {re, im}; }

}  // namespace op
