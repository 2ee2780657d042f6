// One pass of a radix sort, from the lowest byte up. A block takes one TILE of one row. Between the
// two kernels the counts are summed up, to where each tile's share of each digit ends in its row.
#include "key.cuh"

constexpr u32 DIGITS = 256, WARPS = THREADS / WARP, ITEMS = TILE / THREADS;
static_assert(THREADS == DIGITS, "thread d keeps the books of digit d");

struct Pass {
  const Bits* values;
  const u32* positions;  // null in the first pass
  Bits* new_values;      // null where only positions are wanted any more
  u32* new_positions;
  i64* result;           // takes the positions in the last pass
  u32* counts;           // [row][digit][tile]
  const u32* ends;
  u64 len, tiles, shift;
};

struct Tile {
  u64 row_start, counter;
  u32 start, len;

  INLINE explicit Tile(const Pass& pass) {
    const u32 row = blockIdx.x / u32(pass.tiles), number = blockIdx.x % u32(pass.tiles);
    row_start = row * pass.len;
    counter = (u64(row) * DIGITS + threadIdx.x) * pass.tiles + number;
    start = number * TILE;
    len = min(pass.len - start, u64(TILE));
  }

  // Each warp takes a stretch of the tile, so the order of (warp, item, lane) is the input's.
  INLINE static u32 slot(u32 item) { return (threadIdx.x / WARP * ITEMS + item) * WARP + threadIdx.x % WARP; }

  template <class T> INLINE void load(T (&items)[ITEMS], const T* row_major) const {
    UNROLLED for (u32 item = 0; item < ITEMS; item++) items[item] = row_major[row_start + start + min(slot(item), len - 1)];
  }
};

INLINE u32 digit_of(const Pass& pass, Bits bits) { return u8(key_of(bits) >> u32(pass.shift)); }

extern "C" __global__ void __launch_bounds__(THREADS) count_digits(const Pass pass) {
  __shared__ u32 counts[DIGITS];
  const Tile tile(pass);
  Bits values[ITEMS];
  tile.load(values, pass.values);
  counts[threadIdx.x] = 0;
  __syncthreads();
  UNROLLED for (u32 item = 0; item < ITEMS; item++)
    if (Tile::slot(item) < tile.len) atomicAdd(&counts[digit_of(pass, values[item])], 1);
  __syncthreads();
  pass.counts[tile.counter] = counts[threadIdx.x];
}

// The lanes of this warp that have the same digit.
INLINE u32 lanes_with(u32 digit) {
  u32 lanes = WHOLE_WARP;
  UNROLLED for (u32 bit = 1; bit < DIGITS; bit *= 2) {
    const u32 set = __ballot_sync(WHOLE_WARP, digit & bit);
    lanes &= digit & bit ? set : ~set;
  }
  return lanes;
}

// The sum of `value` over the threads before this one.
INLINE u32 sum_before(u32 value) {
  __shared__ u32 warp_sums[WARPS];
  u32 sum = running_sum_in_warp(value);
  if (threadIdx.x % WARP == WARP - 1) warp_sums[threadIdx.x / WARP] = sum;
  __syncthreads();
  for (u32 warp = 0; warp < threadIdx.x / WARP; warp++) sum += warp_sums[warp];
  return sum - value;
}

// The tile is sorted in shared memory first, so that each digit's share is written in one piece.
extern "C" __global__ void __launch_bounds__(THREADS) scatter(const Pass pass) {
  __shared__ u16 starts[WARPS][DIGITS];
  __shared__ u32 shifts[DIGITS];
  __shared__ union {
    Bits values[TILE];
    u32 positions[TILE];
  } sorted;
  const Tile tile(pass);
  const u32 warp = threadIdx.x / WARP, lanes_before = (1u << threadIdx.x % WARP) - 1;

  Bits values[ITEMS];
  tile.load(values, pass.values);
  // Slots past the tile's end count as the last digit, and so stay past its end.
  const auto digit_at = [&](u32 item) { return Tile::slot(item) < tile.len ? digit_of(pass, values[item]) : DIGITS - 1; };
  UNROLLED for (u32 other = 0; other < WARPS; other++) starts[other][threadIdx.x] = 0;
  __syncthreads();

  // First each item's rank among its warp's items of the same digit, and later in the whole tile.
  u32 ranks[ITEMS];
  UNROLLED for (u32 item = 0; item < ITEMS; item++) {
    const u32 digit = digit_at(item), peers = lanes_with(digit), seen = starts[warp][digit];
    ranks[item] = seen + __popc(peers & lanes_before);
    __syncwarp();
    if (ranks[item] == seen) starts[warp][digit] = seen + __popc(peers);
    __syncwarp();
  }
  __syncthreads();

  u32 total = 0;
  UNROLLED for (u32 other = 0; other < WARPS; other++) total += starts[other][threadIdx.x];
  u32 start = sum_before(total);
  shifts[threadIdx.x] = pass.ends[tile.counter] - pass.counts[tile.counter] - start;
  UNROLLED for (u32 other = 0; other < WARPS; other++) {
    const u32 count = starts[other][threadIdx.x];
    starts[other][threadIdx.x] = start;
    start += count;
  }
  __syncthreads();

  UNROLLED for (u32 item = 0; item < ITEMS; item++) {
    ranks[item] += starts[warp][digit_at(item)];
    sorted.values[ranks[item]] = values[item];
  }
  __syncthreads();

  u32 places[ITEMS];
  UNROLLED for (u32 item = 0; item < ITEMS; item++) {
    const u32 rank = item * THREADS + threadIdx.x;
    const Bits value = sorted.values[rank];
    places[item] = shifts[digit_of(pass, value)] + rank;
    if (rank < tile.len && pass.new_values) pass.new_values[tile.row_start + places[item]] = value;
  }
  if (!WITH_POSITIONS) return;

  u32 positions[ITEMS];
  UNROLLED for (u32 item = 0; item < ITEMS; item++) positions[item] = tile.start + Tile::slot(item);
  if (pass.positions) tile.load(positions, pass.positions);
  __syncthreads();
  UNROLLED for (u32 item = 0; item < ITEMS; item++) sorted.positions[ranks[item]] = positions[item];
  __syncthreads();
  UNROLLED for (u32 item = 0; item < ITEMS; item++) {
    const u32 rank = item * THREADS + threadIdx.x;
    if (rank >= tile.len) break;
    if (pass.result) pass.result[tile.row_start + places[item]] = sorted.positions[rank];
    else pass.new_positions[tile.row_start + places[item]] = sorted.positions[rank];
  }
}
