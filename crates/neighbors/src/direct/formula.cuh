// The direct formulas, in the order that `Metric` promises. A team of 8 threads shares a sum, and each
// has four of its 32 partial sums.
#pragma once
#include "prelude.cuh"

enum Formula { SquaredDifference, NegatedProduct, Cosine };
enum Metric { Euclidean, SquaredEuclidean, InnerProduct };

using Query = QUERY;
using Row = ROW;
using Four = Pack<f32, 4>;
constexpr u32 TEAM = 8, SPAN = 4 * TEAM;

INLINE u32 team_mask() { return 0xffu << (threadIdx.x & 24); }
INLINE u32 first_column() { return threadIdx.x % TEAM * 4; }

// Zeros past the end, which change no sum.
template <class T> INLINE Four four_of(const T* vector, u32 column, u32 dimensions) {
  Four four = {};
  if (!PACKED) {
    UNROLLED for (u32 i = 0; i < 4; i++) if (column + i < dimensions) four[i] = f32(vector[column + i]);
  } else if (column < dimensions) {
    Pack<T, 4> stored;
    stored.load(vector + column);
    UNROLLED for (u32 i = 0; i < 4; i++) four[i] = f32(stored[i]);
  }
  return four;
}

template <Formula KIND = FORMULA> struct Sum {
  Four partial = {};

  INLINE void add(Four x, Four y) {
    UNROLLED for (u32 i = 0; i < 4; i++) {
      const f32 difference = __fsub_rn(x[i], y[i]);
      const f32 term = KIND == SquaredDifference ? __fmul_rn(difference, difference) : __fmul_rn(x[i], y[i]);
      partial[i] = __fadd_rn(partial[i], term);
    }
  }

  // Every thread of the team gets it.
  INLINE f32 total(u32 mask = WHOLE_WARP) const {
    f32 sum = __fadd_rn(__fadd_rn(partial[0], partial[1]), __fadd_rn(partial[2], partial[3]));
    UNROLLED for (u32 other = 1; other < TEAM; other *= 2) sum = __fadd_rn(sum, __shfl_xor_sync(mask, sum, other));
    return sum;
  }
};

// The value that is ranked, given where the two squared lengths are.
INLINE f32 ranked(f32 total, const f32* query_length, const f32* row_length) {
  if (FORMULA == SquaredDifference) return total;
  if (FORMULA == NegatedProduct) return 0 - total;
  const f32 lengths = __fmul_rn(__fsqrt_rn(*query_length), __fsqrt_rn(*row_length));
  return lengths == 0 ? 1 : fminf(fmaxf(__fsub_rn(1, __fdiv_rn(total, lengths)), 0), 2);
}

INLINE f32 reported(f32 ranked, u64 metric) {
  return metric == Euclidean ? __fsqrt_rn(ranked) : metric == InnerProduct ? 0 - ranked : ranked;
}
