// The least keys of each line, from values or from other keys, and what they stand for.
#include "formula.cuh"
#include "selection.cuh"

// Each of a line's `splits` blocks writes k keys.
struct Lines {
  const void* from;
  u64* keys;
  u64 len, splits, capacity, k, is_reversed;
};

template <class KeyAt> INLINE void select_from(const Lines& a, KeyAt key_at) {
  constexpr u32 EACH = 8;
  Selection selection(a.capacity, a.k);
  const u64 line = blockIdx.x / a.splits * a.len;
  for (u64 start = blockIdx.x % a.splits * EACH * THREADS; start < a.len; start += a.splits * EACH * THREADS) {
    u64 keys[EACH], least = NO_KEY;
    UNROLLED for (u32 i = 0; i < EACH; i++) {
      const u64 at = start + i * THREADS + threadIdx.x;
      keys[i] = at < a.len ? key_at(line, at) : NO_KEY;
      least = min(least, keys[i]);
    }
    if (!__syncthreads_or(least < selection.limit)) continue;
    UNROLLED for (u32 i = 0; i < EACH; i++) selection.offer(keys[i]);
  }
  selection.finish(a.keys + blockIdx.x * a.k);
}

extern "C" __global__ void __launch_bounds__(THREADS) select_values(const Lines a) {
  const u32 flip = a.is_reversed ? ~0u : 0;
  select_from(a, [&](u64 line, u64 at) { return key_of(ordered(f32(static_cast<const Row*>(a.from)[line + at])) ^ flip, at); });
}

extern "C" __global__ void __launch_bounds__(THREADS) select_keys(const Lines a) {
  select_from(a, [&](u64 line, u64 at) { return static_cast<const u64*>(a.from)[line + at]; });
}

struct Decoding {
  const u64* keys;
  i64* indices;
  f32* distances;  // or null
  u64 count, metric;
};

extern "C" __global__ void __launch_bounds__(THREADS) decode(const Decoding a) {
  const u64 at = u64(blockIdx.x) * THREADS + threadIdx.x;
  if (at >= a.count) return;
  const u64 key = a.keys[at];
  a.indices[at] = key == NO_KEY ? -1 : i64(u32(key));
  if (a.distances) a.distances[at] = reported(key == NO_KEY ? INFINITE : unordered(key >> 32), a.metric);
}
