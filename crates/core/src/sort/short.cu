// A bitonic network over the HELD elements of a block, which are several rows, each padded to a
// power of two. Positions break ties, which makes it stable and puts the padding last.
#include "key.cuh"

struct Arguments {
  const Bits* from;
  Either<WITH_POSITIONS, i64, Bits>* to;
  u64 rows, len, padded_len;
};

extern "C" __global__ void __launch_bounds__(THREADS) sort_short(const Arguments a) {
  __shared__ Bits keys[HELD];
  __shared__ u16 positions[HELD];
  const u32 len = a.len, padded_len = a.padded_len, shift = __ffs(padded_len) - 1;
  const u64 first_row = u64(blockIdx.x) * (HELD >> shift);
  const u32 held = min(u64(HELD), (a.rows - first_row) << shift);

  for (u32 slot = threadIdx.x; slot < held; slot += THREADS) {
    const u32 position = slot & (padded_len - 1);
    keys[slot] = position < len ? key_of(a.from[(first_row + (slot >> shift)) * len + position]) : LAST_KEY;
    positions[slot] = position;
  }
  __syncthreads();

  for (u32 run = 2; run <= padded_len; run *= 2) {
    for (u32 gap = run / 2; gap > 0; gap /= 2) {
      for (u32 pair = threadIdx.x; pair < held / 2; pair += THREADS) {
        // Mirroring the first step of a merge lets every run be a rising one.
        const u32 low = 2 * pair - (pair & (gap - 1)), high = low ^ (gap == run / 2 ? run - 1 : gap);
        const Bits low_key = keys[low], high_key = keys[high];
        const u16 low_position = positions[low], high_position = positions[high];
        if (high_key < low_key || (high_key == low_key && high_position < low_position)) {
          keys[low] = high_key, positions[low] = high_position;
          keys[high] = low_key, positions[high] = low_position;
        }
      }
      __syncthreads();
    }
  }

  for (u32 slot = threadIdx.x; slot < held; slot += THREADS) {
    const u32 place = slot & (padded_len - 1);
    const u64 row_start = (first_row + (slot >> shift)) * len;
    if (place >= len) continue;
    if (WITH_POSITIONS) a.to[row_start + place] = positions[slot];
    else a.to[row_start + place] = a.from[row_start + positions[slot]];
  }
}
