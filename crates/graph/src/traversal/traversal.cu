// Improves the vertices' labels outwards from a source, in rounds, until none changes. A vertex that
// improved queues its edges in pieces, so that a million of them are shared out like any others. One
// block runs round after round while they are small, and hands each large one to the whole GPU.
#include "prelude.cuh"

enum Measure { Hops, Length, Width };
using Index = INDEX;
using Weight = WEIGHT;
// Weights are not negative, so their bits are in their order.
using Bits = Either<sizeof(Weight) == 4, u32, u64>;

// The threads that share a piece.
constexpr u32 TEAM = 8;
// The most pieces in a small round, and the most of those rounds in one launch.
constexpr u32 SMALL = 512, ROUNDS_PER_LAUNCH = 1 << 14;

struct Piece { u32 vertex, number; };

struct Traversal {
  const Index *offsets, *targets;
  const Weight* weights;
  // The lengths or widths. A tree only reads them, and has each vertex's hops above its predecessor.
  Bits* values;
  u64* tree;
  // The last round in which each vertex was queued. Rounds count from 1.
  u32* stamps;
  Piece* queues;
  // The pieces in each queue; the round; and whether it is a large one that is under way.
  u64 *counts, capacity, source;

  INLINE u64& round() const { return counts[2]; }
  INLINE u64& is_large() const { return counts[3]; }
};

template <class T> INLINE T fresh(const T& value) { return *const_cast<const volatile T*>(&value); }

INLINE void enqueue(const Traversal& a, u32 vertex, u64 round) {
  const u64 pieces = (u64(a.offsets[vertex + 1] - a.offsets[vertex]) + PIECE - 1) / PIECE;
  if (pieces == 0) return;
  Piece* own = a.queues + round % 2 * a.capacity + atomicAdd(a.counts + round % 2, pieces);
  for (u32 number = 0; number < pieces; number++) own[number] = {vertex, number};
}

INLINE Bits extended(Bits value, Weight weight) {
  return bits_as<Bits>(MEASURE == Length ? bits_as<Weight>(value) + weight : min(bits_as<Weight>(value), weight));
}

// Tells whether `to` has to pass the news on.
INLINE bool relax(const Traversal& a, u32 from, Bits value, u64 edge, u32 to, u64 round) {
  const Bits offer = MEASURE == Hops ? 0 : extended(value, a.weights[edge]);
  if (IS_TREE) {
    // Only edges that lie on best paths. Of those from the round before, the lowest vertex wins.
    if (MEASURE != Hops && (offer != a.values[to] || (MEASURE == Length && isinf(bits_as<Weight>(offer))))) return false;
    const u64 label = round << 32 | from;
    return label < fresh(a.tree[to]) && atomicMin(a.tree + to, label) >> 32 > round;
  }
  const bool is_better = MEASURE == Length ? offer < fresh(a.values[to]) && offer < atomicMin(a.values + to, offer)
                                           : offer > fresh(a.values[to]) && offer > atomicMax(a.values + to, offer);
  return is_better && atomicExch(a.stamps + to, u32(round)) != u32(round);
}

INLINE void run_round(const Traversal& a, u64 round, u64 count) {
  const u64 teams = u64(gridDim.x) * blockDim.x / TEAM;
  for (u64 at = (u64(blockIdx.x) * blockDim.x + threadIdx.x) / TEAM; at < count; at += teams) {
    const Piece piece = a.queues[round % 2 * a.capacity + at];
    const u64 start = a.offsets[piece.vertex] + u64(piece.number) * PIECE, end = min(start + PIECE, u64(a.offsets[piece.vertex + 1]));
    const Bits value = MEASURE == Hops ? 0 : fresh(a.values[piece.vertex]);
    for (u64 edge = start + threadIdx.x % TEAM; edge < end; edge += TEAM) {
      const u32 to = a.targets[edge];
      if (relax(a, piece.vertex, value, edge, to, round)) enqueue(a, to, round + 1);
    }
  }
}

extern "C" __global__ void __launch_bounds__(1024) small_rounds(const Traversal a) {
  u64 round = a.round();
  const bool follows_large = a.is_large();
  __syncthreads();
  if (threadIdx.x == 0 && round == 0) enqueue(a, a.source, 1);
  bool is_large = false, has_run = round == 0 || follows_large;
  for (u32 done = 0;; done++) {
    if (has_run) {
      if (threadIdx.x == 0) atomicExch(a.counts + round % 2, 0);
      round++;
    }
    __syncthreads();
    const u64 count = fresh(a.counts[round % 2]);
    is_large = count > SMALL;
    if (count == 0 || is_large || done == ROUNDS_PER_LAUNCH) break;
    run_round(a, round, count);
    has_run = true;
    __syncthreads();
  }
  if (threadIdx.x == 0) a.round() = round, a.is_large() = is_large;
}

extern "C" __global__ void __launch_bounds__(256) large_round(const Traversal a) {
  if (a.is_large()) run_round(a, a.round(), a.counts[a.round() % 2]);
}
