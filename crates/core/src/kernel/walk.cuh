// Turns a position into each operand's offset. walk.rs writes these structs.
// WIDE says whether positions or offsets need more than 31 bits.
#pragma once
#include "prelude.cuh"

using Index = Either<WIDE, u64, u32>;
using Offset = Either<WIDE, i64, i32>;

struct Divisor {
  u64 value;
  u32 multiplier, shift;

  INLINE u32 quotient(u32 n) const { return (__umulhi(n, multiplier) + n) >> shift; }
  INLINE u64 quotient(u64 n) const { return n / value; }
};

// A position stands for LANES neighbours along the innermost axis.
template <int AXES, int OPERANDS, int LANES = 1> struct Walk {
  u64 count, inner_len;
  struct {
    Divisor len;
    i64 strides[OPERANDS];
  } inner_to_outer[AXES];

  // Adds to `offsets`, and returns how many of the position's lanes exist.
  INLINE int advance(Index position, Offset (&offsets)[OPERANDS]) const {
    int lanes = LANES;
    UNROLLED for (int axis = 0; axis < AXES; axis++) {
      const auto& along = inner_to_outer[axis];
      Index index = position;
      if (axis < AXES - 1) {
        position = along.len.quotient(position);
        index -= position * Index(along.len.value);
      }
      if (axis == 0 && LANES > 1) {
        index *= LANES;
        lanes = min(Index(inner_len) - index, Index(LANES));
      }
      UNROLLED for (int i = 0; i < OPERANDS; i++) offsets[i] += Offset(index) * Offset(along.strides[i]);
    }
    return lanes;
  }

  INLINE Offset inner_stride(int operand) const { return Offset(inner_to_outer[0].strides[operand]); }
};
