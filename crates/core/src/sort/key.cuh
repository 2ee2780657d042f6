// Elements are moved as their bits, and compared by an unsigned key of the same order.
#pragma once
#include "prelude.cuh"

using Bits = BITS;
constexpr Bits LAST_KEY = Bits(~0ull);

INLINE Bits key_of(Bits bits) {
  if (IS_BOOL) return bits != 0;
  if (INFINITE == 0) return bits ^ Bits(SIGN);
  const Bits magnitude = bits & Bits(~SIGN);
  return magnitude > Bits(INFINITE) ? LAST_KEY : bits & Bits(SIGN) ? Bits(SIGN) - magnitude : Bits(SIGN) + magnitude;
}
