// Each cluster's sum, in fixed point, so that no order of adding changes it. A warp goes through a run of
// the rows in the order of their labels, and adds to memory only where the label changes.
#include "formula.cuh"

constexpr f32 PARTS = 1u << 31;

struct Summing {
  const Row* rows;
  const i64 *labels, *order;
  u64* sums;  // zeros: [clusters, 2 dimensions + 1]: each column's wholes and parts, and then the number of rows
  u64 count, dimensions;
  f64 scale;
};

extern "C" __global__ void __launch_bounds__(THREADS) sums(const Summing a) {
  const u64 lane = threadIdx.x % WARP, first = u64(blockIdx.x) * THREADS + threadIdx.x - lane;
  if (first >= a.count) return;
  const u32 len = min(u64(WARP), a.count - first);
  const u32 own_row = a.order[first + min(lane, u64(len - 1))], own_label = a.labels[own_row];
  const u32 ends = __ballot_sync(WHOLE_WARP, own_label != __shfl_down_sync(WHOLE_WARP, own_label, 1)) | 1u << (len - 1);

  for (u32 start = 0; start < a.dimensions; start += 4 * WARP) {
    const u32 column = start + 4 * lane;
    i64 totals[8] = {};
    u32 members = 0;
    for (u32 batch = 0; batch < len; batch += 8) {
      Four rows[8];
      UNROLLED for (u32 i = 0; i < 8; i++) rows[i] = four_of(a.rows + shuffle_from(own_row, batch + i) * a.dimensions, column, a.dimensions);
      UNROLLED for (u32 i = 0; i < 8; i++) {
        if (batch + i >= len) break;
        UNROLLED for (u32 j = 0; j < 4; j++) {
          const f32 scaled = __fmul_rn(rows[i][j], f32(a.scale));
          totals[2 * j] += i64(scaled);
          totals[2 * j + 1] += int((scaled - truncf(scaled)) * PARTS);
        }
        members++;
        if (!(ends >> (batch + i) & 1)) continue;
        u64* sums = a.sums + shuffle_from(own_label, batch + i) * (2 * a.dimensions + 1);
        UNROLLED for (u32 j = 0; j < 8; j++) if (totals[j] && column + j / 2 < a.dimensions) atomicAdd(sums + 2 * column + j, u64(totals[j]));
        if (column == 0) atomicAdd(sums + 2 * a.dimensions, u64(members));
        UNROLLED for (i64& total : totals) total = 0;
        members = 0;
      }
    }
  }
}
