// A team of threads has one edge, and looks for each target of one end among those of the other.
#include "prelude.cuh"

using Index = INDEX;
constexpr u32 TEAM = 8;

struct Counting {
  const Index *offsets, *sources, *targets;
  u64* total;
  u64 edges;
};

INLINE bool contains(const Index* sorted, u32 len, Index wanted) {
  u32 low = 0;
  for (u32 high = len; low < high;) {
    const u32 middle = (low + high) / 2;
    if (sorted[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return low < len && sorted[low] == wanted;
}

extern "C" __global__ void count_triangles(const Counting a) {
  u64 count = 0;
  const u64 teams = u64(gridDim.x) * blockDim.x / TEAM;
  for (u64 edge = (u64(blockIdx.x) * blockDim.x + threadIdx.x) / TEAM; edge < a.edges; edge += teams) {
    const auto len_of = [&](Index vertex) { return u32(a.offsets[vertex + 1] - a.offsets[vertex]); };
    const Index from = a.sources[edge], to = a.targets[edge];
    const Index few = len_of(from) < len_of(to) ? from : to, many = few == from ? to : from;
    for (u32 i = threadIdx.x % TEAM; i < len_of(few); i += TEAM) {
      count += contains(a.targets + a.offsets[many], len_of(many), a.targets[a.offsets[few] + i]);
    }
  }
  count = running_sum_in_warp(count);
  if (threadIdx.x % WARP == WARP - 1 && count) atomicAdd(a.total, count);
}
