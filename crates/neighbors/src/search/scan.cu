// Ranks rows by the direct formula: a query's candidates, or if it has too many or none were listed,
// all the rows that it may have.
#include "formula.cuh"
#include "selection.cuh"

struct Scanning {
  const Query* queries;
  const f32* query_lengths;
  const Row* rows;
  const f32* row_lengths;
  const u32* allowed;  // or null
  // All null, or each list's rows, each row's id, and each query's lists.
  const u32 *offsets, *ids;
  const i64* probes;
  const u32 *counts, *candidates;  // or null
  u64* keys;
  u64 query_count, row_count, dimensions, probes_each, most_candidates, splits, capacity, k;

  INLINE u32 id_of(u32 row) const { return ids ? ids[row] : row; }

  INLINE bool allows(u32 row) const { return !allowed || allowed[id_of(row) / 32] >> id_of(row) % 32 & 1; }

  INLINE u64 key(f32 total, u64 query, u32 row) const {
    return key_of(ordered(ranked(total, query_lengths + query, row_lengths + row)), id_of(row));
  }

  // Gives `visit` each run of the query's rows: a list of them or null, and the range of it or of all.
  template <class Visit> INLINE void each_run(u64 query, Visit visit) const {
    // Only a filter or the probes may leave a query with no row: callers index by what it finds.
    const bool is_listed = counts && counts[query] <= most_candidates && (counts[query] || allowed || probes);
    for (u32 run = 0; run < (probes && !is_listed ? probes_each : 1); run++) {
      u32 start = 0, end = is_listed ? counts[query] : row_count;
      if (probes && !is_listed) {
        const i64 list = probes[query * probes_each + run];
        if (list < 0) continue;
        start = offsets[list], end = offsets[list + 1];
      }
      visit(is_listed ? candidates + query * most_candidates : nullptr, start, end);
    }
  }
};

constexpr u32 NO_ROW = ~0u;

// A block has one query, and every `splits`th 256 of its rows. Each thread chooses one, and a team
// computes its eight together. Blocks go through the queries first, and so share rows in the cache.
extern "C" __global__ void __launch_bounds__(THREADS) scan(const Scanning a) {
  const u64 query = blockIdx.x % a.query_count, split = blockIdx.x / a.query_count;
  Selection selection(a.capacity, a.k);
  a.each_run(query, [&](const u32* listed, u32 start, u32 end) {
    for (u64 first = start + split * THREADS; first < end; first += a.splits * THREADS) {
      const u64 at = first + threadIdx.x;
      u32 own = at >= end ? NO_ROW : listed ? listed[at] : at;
      if (own != NO_ROW && !a.allows(own)) own = NO_ROW;
      f32 total = 0;
      if (__any_sync(WHOLE_WARP, own != NO_ROW)) {
        u32 rows[TEAM];
        Sum<> sums[TEAM];
        UNROLLED for (u32 i = 0; i < TEAM; i++) rows[i] = __shfl_sync(WHOLE_WARP, own == NO_ROW ? 0 : own, i, TEAM);
        for (u32 column = first_column(); column < a.dimensions; column += SPAN) {
          const Four x = four_of(a.queries + query * a.dimensions, column, a.dimensions);
          UNROLLED for (u32 i = 0; i < TEAM; i++) sums[i].add(x, four_of(a.rows + rows[i] * a.dimensions, column, a.dimensions));
        }
        UNROLLED for (u32 i = 0; i < TEAM; i++) {
          const f32 shared = sums[i].total();
          if (threadIdx.x % TEAM == i) total = shared;
        }
      }
      selection.offer(own == NO_ROW ? NO_KEY : a.key(total, query, own));
    }
  });
  selection.finish(a.keys + (query * a.splits + split) * a.k);
}

// For k = 1 among few rows, a team is enough for a query.
extern "C" __global__ void __launch_bounds__(THREADS) scan_for_one(const Scanning a) {
  const u64 query = (u64(blockIdx.x) * THREADS + threadIdx.x) / TEAM;
  if (query >= a.query_count) return;
  u64 least = NO_KEY;
  a.each_run(query, [&](const u32* listed, u32 start, u32 end) {
    for (u32 at = start; at < end; at++) {
      const u32 row = listed ? listed[at] : at;
      if (!a.allows(row)) continue;
      Sum<> sum;
#pragma unroll 4
      for (u32 column = first_column(); column < a.dimensions; column += SPAN) {
        sum.add(four_of(a.queries + query * a.dimensions, column, a.dimensions), four_of(a.rows + row * a.dimensions, column, a.dimensions));
      }
      least = min(least, a.key(sum.total(team_mask()), query, row));
    }
  });
  if (threadIdx.x % TEAM == 0) a.keys[query] = least;
}
