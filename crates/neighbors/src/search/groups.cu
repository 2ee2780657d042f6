// Gathers the queries that probe each list into groups of 64, and hides the rows that are not allowed.
#include "keys.cuh"

INLINE u64 thread_index() { return u64(blockIdx.x) * THREADS + threadIdx.x; }

struct Grouping {
  const i64* probes;
  // Zeros: the groups so far; each list's probes, and later its first group; each group's queries.
  u32 *groups, *counts, *members;
  u32 *lists, *places;
  u64 probe_count, probes_each, list_count;
};

// A query that is not finite may lack lists.
extern "C" __global__ void __launch_bounds__(THREADS) count_probes(const Grouping a) {
  const u64 probe = thread_index();
  if (probe < a.probe_count && a.probes[probe] >= 0) a.places[probe] = atomicAdd(a.counts + a.probes[probe], 1);
}

extern "C" __global__ void __launch_bounds__(THREADS) reserve_groups(const Grouping a) {
  const u64 list = thread_index();
  if (list < a.list_count && a.counts[list]) a.counts[list] = atomicAdd(a.groups, (a.counts[list] + 63) / 64);
}

extern "C" __global__ void __launch_bounds__(THREADS) place_probes(const Grouping a) {
  const u64 probe = thread_index();
  if (probe >= a.probe_count || a.probes[probe] < 0) return;
  const u64 list = a.probes[probe], place = u64(a.counts[list]) * 64 + a.places[probe];
  a.members[place] = probe / a.probes_each + 1;
  if (place % 64 == 0) a.lists[place / 64] = list;
}

struct Hiding {
  const f32* biases;
  const u32 *allowed, *ids;
  f32* hidden;
  u64 row_count, padded_count;
};

extern "C" __global__ void __launch_bounds__(THREADS) hide(const Hiding a) {
  const u64 row = thread_index();
  if (row >= a.padded_count) return;
  const u32 id = a.ids && row < a.row_count ? a.ids[row] : row;
  const bool is_allowed = row < a.row_count && a.allowed[id / 32] >> id % 32 & 1;
  for (u64 at = row; at < 2 * a.padded_count; at += a.padded_count) a.hidden[at] = is_allowed ? a.biases[at] : NOT_A_NUMBER;
}
