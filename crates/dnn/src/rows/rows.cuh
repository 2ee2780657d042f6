// Work on each row of some arrays, by a team of threads. mod.rs writes the arguments.
//
// A thread has up to TURNS packs of PACK neighbours. If IS_HELD, that covers the row, which is then
// loaded once and stays in registers. Otherwise each pass loads it again.
#pragma once
#include "walk.cuh"

constexpr u32 OPERANDS = 5;

struct Arguments {
  void* arrays[OPERANDS];  // Null for one that is absent.
  i64 steps[OPERANDS];     // Along the row.
  u64 len;
  f64 real;
  i64 integer;
  Walk<RANK, OPERANDS> rows;
};

using Numbers = Pack<f32, PACK>;

#define EACH_LANE(i) UNROLLED for (u32 i = 0; i < PACK; i++)

// The halves cannot tell the hardware's approximation from the exact value.
INLINE f32 exponential(f32 x) { return sizeof(VALUE) == 2 ? __expf(x) : expf(x); }

// One of a thread's packs.
struct Spot {
  u32 turn;
  Index column;
};

struct Row {
  const Arguments& arguments;
  Offset offsets[OPERANDS] = {};
  // 0 for a team with no row, which still has to take part in reductions.
  Index len;

  INLINE explicit Row(const Arguments& arguments) : arguments(arguments) {
    const u64 row = u64(blockIdx.x) * (THREADS / TEAM) + threadIdx.x / TEAM;
    len = row < arguments.rows.count ? arguments.len : 0;
    arguments.rows.advance(len > 0 ? row : 0, offsets);
  }

  INLINE bool has(u32 operand) const { return arguments.arrays[operand] != nullptr; }
  INLINE bool is_leader() const { return len > 0 && threadIdx.x % TEAM == 0; }

  template <class T> INLINE T* at(u32 operand, Index column = 0) const {
    const Offset step = PACK > 1 ? 1 : Offset(arguments.steps[operand]);
    return static_cast<T*>(arguments.arrays[operand]) + (offsets[operand] + Offset(column) * step);
  }

  template <class Visit> INLINE void each(Visit visit) const {
    Index first = threadIdx.x % TEAM * PACK;
    do {
      UNROLLED for (u32 turn = 0; turn < TURNS; turn++)
        if (const Index column = first + turn * TEAM * PACK; column < len) visit(Spot{turn, column});
      first += TURNS * TEAM * PACK;
    } while (!IS_HELD && first < len);
  }

  INLINE Pack<VALUE, PACK> load(u32 operand, Spot spot) const {
    using Word = typename Pack<VALUE, PACK>::Word;
    return bits_as<Pack<VALUE, PACK>>(__ldg(reinterpret_cast<const Word*>(at<VALUE>(operand, spot.column))));
  }

  INLINE static Numbers widened(Pack<VALUE, PACK> pack) {
    Numbers numbers;
    EACH_LANE(i) numbers[i] = f32(pack[i]);
    return numbers;
  }

  INLINE Numbers read(u32 operand, Spot spot) const { return widened(load(operand, spot)); }

  INLINE void write(u32 operand, Spot spot, Numbers numbers) const {
    Pack<VALUE, PACK> pack;
    EACH_LANE(i) pack[i] = VALUE(numbers[i]);
    pack.store(at<VALUE>(operand, spot.column));
  }

  // Every thread of the team gets the same bits, if `combine` is commutative.
  template <class T, class Combine> INLINE T reduce(T value, Combine combine) const {
    UNROLLED for (u32 distance = 1; distance < TEAM && distance < WARP; distance *= 2)
      value = combine(value, shuffle_xor(value, distance));
    if constexpr (TEAM > WARP) {
      __shared__ T parts[THREADS / WARP];
      __syncthreads();
      if (threadIdx.x % WARP == 0) parts[threadIdx.x / WARP] = value;
      __syncthreads();
      value = parts[threadIdx.x / TEAM * (TEAM / WARP) + threadIdx.x % (TEAM / WARP)];
      UNROLLED for (u32 distance = 1; distance < TEAM / WARP; distance *= 2)
        value = combine(value, shuffle_xor(value, distance));
    }
    return value;
  }

  template <class T> INLINE T sum(T value) const {
    return reduce(value, [](T a, T b) { return a + b; });
  }
};

// An operand that is read in more than one pass.
struct Line {
  const Row& row;
  const u32 operand;
  Pack<VALUE, PACK> held[TURNS];

  INLINE Line(const Row& row, u32 operand) : row(row), operand(operand) {
    if (IS_HELD) row.each([&](Spot spot) { held[spot.turn] = row.load(operand, spot); });
  }

  INLINE Numbers operator[](Spot spot) const { return Row::widened(IS_HELD ? held[spot.turn] : row.load(operand, spot)); }
};

// The largest element, and the sum of exp(x - largest).
struct Exponentials {
  f32 largest, sum;

  INLINE static Exponentials of(const Line& x) {
    // Starting from a finite number keeps -inf from being subtracted from itself.
    Exponentials own = {-3.402823466e38f, 0};
    x.row.each([&](Spot spot) {
      const Numbers numbers = x[spot];
      f32 largest = own.largest;
      EACH_LANE(i) largest = fmaxf(largest, numbers[i]);
      own = {largest, own.sum * exponential(own.largest - largest)};
      EACH_LANE(i) own.sum += exponential(numbers[i] - largest);
    });
    return x.row.reduce(own, [](Exponentials a, Exponentials b) {
      const Exponentials high = a.largest > b.largest ? a : b, low = a.largest > b.largest ? b : a;
      return Exponentials{high.largest, high.sum + low.sum * exponential(low.largest - high.largest)};
    });
  }
};
