// The k least of the keys that a block is offered. Those below a limit pile up in shared memory, and
// when it fills, a sort keeps k of them and lowers the limit. The whole block calls each function.
#pragma once
#include "keys.cuh"

extern __shared__ u64 pile[];
__shared__ u32 piled;

struct Selection {
  // A power of two, with room for k keys and one more from each thread.
  u32 capacity, k;
  u64 limit = NO_KEY;

  INLINE Selection(u32 capacity, u32 k) : capacity(capacity), k(k) {
    if (threadIdx.x == 0) piled = 0;
    __syncthreads();
  }

  INLINE void offer(u64 key) {
    u32 place = 0;
    if (key < limit) pile[place = atomicAdd(&piled, 1)] = key;
    if (__syncthreads_or(place >= capacity - THREADS)) limit = shrink(k);
  }

  // Writes them in order, and NO_KEY for each that is lacking.
  INLINE void finish(u64* keys) {
    shrink(k);
    for (u32 i = threadIdx.x; i < k; i += THREADS) keys[i] = i < piled ? pile[i] : NO_KEY;
  }

  static __device__ __noinline__ u64 shrink(u32 k) {
    const u32 count = piled, size = count > 1 ? 1u << (32 - __clz(count - 1)) : 1;
    for (u32 i = count + threadIdx.x; i < size; i += THREADS) pile[i] = NO_KEY;
    __syncthreads();
    for (u32 run = 2; run <= size; run *= 2) {
      for (u32 gap = run / 2; gap > 0; gap /= 2) {
        for (u32 pair = threadIdx.x; pair < size / 2; pair += THREADS) {
          const u32 low = 2 * pair - (pair & (gap - 1));
          const u64 a = pile[low], b = pile[low + gap];
          if ((a > b) == !(low & run)) pile[low] = b, pile[low + gap] = a;
        }
        __syncthreads();
      }
    }
    const u64 limit = count >= k ? pile[k - 1] : NO_KEY;
    if (threadIdx.x == 0) piled = min(count, k);
    __syncthreads();
    return limit;
  }
};
