#include "formula.cuh"

INLINE u64 team_index() { return (u64(blockIdx.x) * THREADS + threadIdx.x) / TEAM; }

struct Lengths {
  const Row* rows;
  f32* squared_lengths;
  u64 count, dimensions;
};

extern "C" __global__ void __launch_bounds__(THREADS) squared_lengths(const Lengths a) {
  const u64 row = team_index();
  if (row >= a.count) return;
  Sum<NegatedProduct> sum;
#pragma unroll 4
  for (u32 column = first_column(); column < a.dimensions; column += SPAN) {
    const Four x = four_of(a.rows + row * a.dimensions, column, a.dimensions);
    sum.add(x, x);
  }
  const f32 total = sum.total(team_mask());
  if (threadIdx.x % TEAM == 0) a.squared_lengths[row] = total;
}

struct Pairs {
  const Query* queries;
  const f32* query_lengths;
  const Row* rows;
  const f32* row_lengths;
  f32* distances;
  u64 query_count, row_count, dimensions, metric;
};

// A team has a square of 4 by 4 pairs, and a block 4 by 8 such squares. Blocks go through the queries
// first, so that those which run together share their rows.
extern "C" __global__ void __launch_bounds__(THREADS) pairwise(const Pairs a) {
  const u64 across = (a.query_count + 15) / 16;
  const u64 first_query = blockIdx.x % across * 16 + threadIdx.x / 64 * 4;
  const u64 first_row = blockIdx.x / across * 32 + threadIdx.x / TEAM % 8 * 4;
  if (first_query >= a.query_count) return;
  Sum<> sums[4][4];
  for (u32 column = first_column(); column < a.dimensions; column += SPAN) {
    Four queries[4], rows[4];
    UNROLLED for (u32 i = 0; i < 4; i++) {
      queries[i] = four_of(a.queries + min(first_query + i, a.query_count - 1) * a.dimensions, column, a.dimensions);
      rows[i] = four_of(a.rows + min(first_row + i, a.row_count - 1) * a.dimensions, column, a.dimensions);
    }
    UNROLLED for (u32 i = 0; i < 4; i++) UNROLLED for (u32 j = 0; j < 4; j++) sums[i][j].add(queries[i], rows[j]);
  }
  UNROLLED for (u32 half = 0; half < 2; half++) {
    const u32 own = threadIdx.x % TEAM;
    f32 total = 0;
    UNROLLED for (u32 pair = 0; pair < TEAM; pair++) {
      const f32 shared = sums[2 * half + pair / 4][pair % 4].total();
      if (pair == own) total = shared;
    }
    const u64 query = first_query + 2 * half + own / 4, row = first_row + own % 4;
    if (query < a.query_count && row < a.row_count) {
      a.distances[query * a.row_count + row] = reported(ranked(total, a.query_lengths + query, a.row_lengths + row), a.metric);
    }
  }
}
