// Fetches an expression's inputs and computes it. The generated steps.cuh gives EACH_INPUT(X),
// which calls X(number, stored type, reach) per input, the types Value and Out, and evaluate().
#pragma once
#include "ops.cuh"
#include "walk.cuh"

enum Reach { Packed, Same, Strided, Counted, Tiled };

#include "steps.cuh"

// Walks have a column per input, and one more for the output.
constexpr int OUTPUT = INPUTS;
using Offsets = Offset[INPUTS + 1];

struct Formula {
  void* arrays[INPUTS + TABLES + 1];
  u64 scalars[SCALARS + 1];

  INLINE Out* output() const { return static_cast<Out*>(arrays[INPUTS + TABLES]); }
};

// A lane that does not exist repeats the last that does.
template <Reach REACH, class T>
INLINE void fetch_lanes(Pack<T, PACK>& pack, const void* array, Offset first, Offset stride, int lanes) {
  const T* from = static_cast<const T*>(array);
  if constexpr (REACH == Packed) {
    if (!RAGGED || lanes == PACK) return pack.load(from + first);
  }
  UNROLLED for (int lane = 0; lane < PACK; lane++) {
    const Offset offset = REACH == Same ? first : first + (RAGGED ? min(lane, lanes - 1) : lane) * stride;
    if constexpr (REACH == Counted) pack[lane] = offset;
    else if constexpr (REACH != Tiled) pack[lane] = from[offset];
  }
}

// One position's inputs. Kernels fetch several before they compute any, to keep loads in flight.
struct Fetched {
#define X(i, T, REACH) Pack<T, PACK> x##i;
  EACH_INPUT(X)
#undef X

  template <class Along>
  INLINE void fetch(const Formula& formula, const Offsets& at, const Along& walk, int lanes = PACK) {
#define X(i, T, REACH) fetch_lanes<REACH>(x##i, formula.arrays[i], at[i], walk.inner_stride(i), lanes);
    EACH_INPUT(X)
#undef X
  }

  INLINE Value value(const Formula& formula, int lane = 0) const {
#define X(i, T, REACH) , x##i[lane]
    return evaluate(formula.arrays, formula.scalars EACH_INPUT(X));
#undef X
  }
};

// `base`, moved to `position` of `walk`. Returns how many lanes exist there.
template <class Along> INLINE int locate(Offsets& at, const Offsets& base, const Along& walk, Index position) {
  UNROLLED for (int i = 0; i <= INPUTS; i++) at[i] = base[i];
  return walk.advance(position, at);
}
