// Scores 64 queries against tiles of rows on the tensor cores, one warp at a time, and stores no score.
//
// `bound` puts the rows into buckets, and keeps each bucket's best lower score. So k rows score at least
// as well as the kth best bucket, which `threshold` finds. `sift` then lists every row whose upper score
// reaches that. Sketches lie as `mma` wants them, so nothing passes through shared memory.
#include "keys.cuh"

constexpr u32 WARPS = 4, QUERIES = 8;  // of a block, and of a lane
// With few dimensions a warp holds its queries in registers. Otherwise it uses each for four tiles.
constexpr u32 TILES = HELD_STEPS ? 1 : 4;
// The scores that a lane has for one query in one tile.
constexpr u32 SCORES = 4;

struct Sifting {
  const uint2* queries;
  const f32* margins;
  const uint4* rows;
  const f32* biases;
  // All null, or each list's rows; each group's queries, counted from 1; and its list.
  const u32 *offsets, *members, *lists;
  u32 *best, *counts, *candidates;
  u64 query_count, row_count, steps, groups, splits, stride, buckets, capacity, k;
};

INLINE void multiply_add(f32 (&low)[2], f32 (&high)[2], uint2 a_low, uint2 a_high, u32 b0, u32 b1) {
#if __CUDA_ARCH__ >= 800
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : "+f"(low[0]), "+f"(low[1]), "+f"(high[0]), "+f"(high[1])
      : "r"(a_low.x), "r"(a_high.x), "r"(a_low.y), "r"(a_high.y), "r"(b0), "r"(b1));
#else
  UNROLLED for (u32 half = 0; half < 2; half++) {
    asm("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
        : "+f"(low[0]), "+f"(low[1]), "+f"(high[0]), "+f"(high[1])
        : "r"(half ? a_low.y : a_low.x), "r"(half ? a_high.y : a_high.x), "r"(half ? b1 : b0));
  }
#endif
}

// One warp's share: a group of queries, and every `splits`th of some rows' tiles.
struct Share {
  const Sifting& a;
  u32 lane, group, split, list = 0, start = 0, end;

  INLINE Share(const Sifting& a) : a(a), lane(threadIdx.x % WARP), end(a.row_count) {
    const u32 warp = blockIdx.x * WARPS + threadIdx.x / WARP;
    group = warp % u32(a.groups), split = warp / u32(a.groups);
    if (split >= a.splits || (a.members && !a.members[u64(group) * 64])) {
      end = 0;
    } else if (a.members) {
      list = a.lists[group], start = a.offsets[list], end = a.offsets[list + 1];
    }
  }

  // At least `query_count` where the group has none.
  INLINE u32 query(u32 own) const {
    const u64 place = u64(group) * 64 + own * 8 + lane / 4;
    return a.members ? a.members[place] - 1 : u32(place);
  }

  INLINE u32 row(u32 tile, u32 score) const { return tile * 16 + score / 2 * 8 + lane % 4 * 2 + score % 2; }

  // Gives `take` each tile's number and scores. Those of rows outside the share are NaN.
  template <class Take> INLINE void each_tile(Take take) const {
    const u32 steps = HELD_STEPS ? HELD_STEPS : a.steps, last = (end - 1) / 16, hop = a.splits * a.stride * TILES;
    const auto rows_at = [&](u32 tile, u32 step) { return __ldg(a.rows + (u64(min(tile, last)) * steps + step) * WARP + lane); };
    const auto biases_at = [&](u32 tile, u32 half) { return __ldg(reinterpret_cast<const float2*>(a.biases + row(min(tile, last), 2 * half))); };
    const auto queries_of = [&](u32 own) {
      const u32 q = min(query(own), u32(a.query_count - 1));
      return a.queries + u64(q / 16) * steps * 64 + q % 8 * 8 + lane % 4 * 2 + q / 8 % 2;
    };

    u32 tile = start / 16 + split * a.stride * TILES;
    if (tile > last) return;
    uint2 held[HELD_STEPS + 1][QUERIES];
    uint4 ahead[HELD_STEPS + 1];
    float2 biases[TILES][2];
    const uint2* queries[QUERIES];
    UNROLLED for (u32 own = 0; own < QUERIES; own++) {
      queries[own] = queries_of(own);
      UNROLLED for (int step = 0; step < HELD_STEPS; step++) held[step][own] = __ldg(queries[own] + step * 64);
    }
    UNROLLED for (int step = 0; step < HELD_STEPS; step++) ahead[step] = rows_at(tile, step);
    UNROLLED for (u32 t = 0; t < TILES; t++) UNROLLED for (u32 half = 0; half < 2; half++) biases[t][half] = biases_at(tile + t, half);

    for (; tile <= last; tile += hop) {
      f32 scores[TILES][QUERIES][2][2];
      UNROLLED for (u32 t = 0; t < TILES; t++) UNROLLED for (u32 score = 0; score < SCORES; score++) {
        const f32 bias = score % 2 ? biases[t][score / 2].y : biases[t][score / 2].x;
        const f32 masked = row(tile + t, score) - start < end - start ? bias : NOT_A_NUMBER;
        UNROLLED for (u32 own = 0; own < QUERIES; own++) scores[t][own][score / 2][score % 2] = masked;
      }
      UNROLLED for (u32 t = 0; t < TILES; t++) UNROLLED for (u32 half = 0; half < 2; half++) biases[t][half] = biases_at(tile + hop + t, half);

      const auto add_step = [&](u32 t, const uint2(&left)[QUERIES], uint4 right) {
        UNROLLED for (u32 own = 0; own < QUERIES; own += 2) {
          multiply_add(scores[t][own][0], scores[t][own + 1][0], left[own], left[own + 1], right.x, right.y);
          multiply_add(scores[t][own][1], scores[t][own + 1][1], left[own], left[own + 1], right.z, right.w);
        }
      };
      UNROLLED for (int step = 0; step < HELD_STEPS; step++) {
        add_step(0, held[step], ahead[step]);
        ahead[step] = rows_at(tile + hop, step);
      }
#pragma unroll 2
      for (u32 step = HELD_STEPS; step < steps; step++) {
        uint2 left[QUERIES];
        UNROLLED for (u32 own = 0; own < QUERIES; own++) left[own] = __ldg(queries[own] + step * 64);
        UNROLLED for (u32 t = 0; t < TILES; t++) add_step(t, left, rows_at(tile + t, step));
      }
      UNROLLED for (u32 t = 0; t < TILES; t++) take(tile + t, scores[t]);
    }
  }
};

using Scores = const f32[QUERIES][2][2];

extern "C" __global__ void __launch_bounds__(WARPS * WARP, 2) bound(const Sifting a) {
  const Share share(a);
  if (share.start == share.end) return;
  f32 best[QUERIES][SCORES];
  UNROLLED for (auto& line : best) UNROLLED for (f32& score : line) score = -INFINITE;
  share.each_tile([&](u32, Scores& scores) {
    UNROLLED for (u32 own = 0; own < QUERIES; own++) UNROLLED for (u32 score = 0; score < SCORES; score++) {
      best[own][score] = fmaxf(best[own][score], scores[own][score / 2][score % 2]);
    }
  });

  // There is one bucket, or a multiple of 16.
  const u32 first = ((share.list * u32(a.splits) + share.split) * 16 + share.lane % 4) % u32(a.buckets);
  UNROLLED for (u32 own = 0; own < QUERIES; own++) {
    const u32 query = share.query(own);
    f32 all = fmaxf(fmaxf(best[own][0], best[own][1]), fmaxf(best[own][2], best[own][3]));
    all = fmaxf(all, shuffle_xor(all, 1));
    all = fmaxf(all, shuffle_xor(all, 2));
    if (query >= a.query_count || all == -INFINITE) continue;
    if (a.buckets == 1) {
      if (share.lane % 4 == 0) atomicMax(a.best + query, ordered(all));
    } else {
      UNROLLED for (u32 score = 0; score < SCORES; score++) atomicMax(a.best + query * a.buckets + first + 4 * score, ordered(best[own][score]));
    }
  }
}

// A warp leaves a query's kth best in its first bucket.
extern "C" __global__ void __launch_bounds__(THREADS) threshold(const Sifting a) {
  const u64 query = (u64(blockIdx.x) * THREADS + threadIdx.x) / WARP;
  if (query >= a.query_count) return;
  u32 *best = a.best + query * a.buckets, kth = 0;
  for (u32 bit = SIGN; bit; bit /= 2) {
    u32 count = 0;
    for (u32 bucket = threadIdx.x % WARP; bucket < a.buckets; bucket += WARP) count += best[bucket] >= (kth | bit);
    if (shuffle_from(running_sum_in_warp(count), WARP - 1) >= a.k) kth |= bit;
  }
  __syncwarp();
  if (threadIdx.x % WARP == 0) *best = kth;
}

extern "C" __global__ void __launch_bounds__(WARPS * WARP, 2) sift(const Sifting a) {
  const Share share(a);
  if (share.start == share.end) return;
  f32 least[QUERIES];
  UNROLLED for (u32 own = 0; own < QUERIES; own++) {
    const u32 query = share.query(own);
    least[own] = NOT_A_NUMBER;
    if (query < a.query_count) least[own] = __fsub_rd(unordered(max(a.best[query * a.buckets], ordered(-INFINITE))), a.margins[query]);
  }
  share.each_tile([&](u32 tile, Scores& scores) {
    bool is_any = false;
    UNROLLED for (u32 own = 0; own < QUERIES; own++) {
      is_any |= fmaxf(fmaxf(scores[own][0][0], scores[own][0][1]), fmaxf(scores[own][1][0], scores[own][1][1])) >= least[own];
    }
    if (!is_any) return;
    u32 hits = 0;
    UNROLLED for (u32 i = 0; i < QUERIES * SCORES; i++) hits |= u32(scores[i / SCORES][i / 2 % 2][i % 2] >= least[i / SCORES]) << i;
    u32 overflows = 0;
    for (; hits; hits &= hits - 1) {
      const u32 i = __ffs(hits) - 1, query = share.query(i / SCORES), place = atomicAdd(a.counts + query, 1);
      if (place < a.capacity) a.candidates[query * a.capacity + place] = share.row(tile, i % SCORES);
      else overflows |= 1 << i / SCORES;
    }
    // A query with too many gets a scan of all its rows, and so needs no more.
    UNROLLED for (u32 own = 0; own < QUERIES; own++) if (overflows >> own & 1) least[own] = NOT_A_NUMBER;
  });
}
