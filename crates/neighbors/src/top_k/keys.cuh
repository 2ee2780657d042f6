// A value and its index as one integer, which is less for a lesser value, and then for a lower index.
#pragma once
#include "prelude.cuh"

constexpr u64 NO_KEY = ~0ull;
constexpr u32 SIGN = 1u << 31;
#define INFINITE __uint_as_float(0x7f800000)
#define NOT_A_NUMBER __uint_as_float(0x7fffffff)

// NaN is the greatest, and -0 is 0.
INLINE u32 ordered(f32 value) {
  const u32 bits = __float_as_uint(value == 0 ? 0.0f : value);
  return value != value ? ~0u : bits & SIGN ? ~bits : bits | SIGN;
}

INLINE f32 unordered(u32 rank) { return __uint_as_float(rank & SIGN ? rank ^ SIGN : ~rank); }
INLINE u64 key_of(u32 rank, u32 index) { return u64(rank) << 32 | index; }
