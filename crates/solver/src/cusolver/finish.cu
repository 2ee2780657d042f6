// What cuSOLVER's factorisations leave undone.
#include "scalars.cuh"

struct Checking {
  VALUE* matrices;
  i32* statuses;
  const i32* flaws;  // What `find_flaws` gave, or null.
  u64 count, rows, columns;
};

// A status of 0 stands for no fault, and so is not the least.
INLINE void blame(i32* status, i32 pivot) {
  if (atomicCAS(status, 0, pivot + 1) != 0) atomicMin(status, pivot + 1);
}

// cuSOLVER's LU can turn a NaN into a number, so its input is searched. A warp looks through a column,
// and blames the first leading minor with an element that is not finite, or else the last.
extern "C" __global__ void find_flaws(const Checking a) {
  const u64 warp = (u64(blockIdx.x) * blockDim.x + threadIdx.x) / WARP, item = warp / a.columns;
  if (item >= a.count) return;
  const VALUE* const elements = a.matrices + warp * a.rows;
  u64 first = a.rows;
#pragma unroll 8
  for (u64 row = threadIdx.x % WARP; row < a.rows; row += WARP) first = min(first, size_of(elements[row]) == infinity() ? row : first);
  if (first < a.rows) blame(a.statuses + item, min(max(first, warp % a.columns), min(a.rows, a.columns) - 1));
}

// cuSOLVER does not report a pivot that is not finite. One that was blamed for a flaw is made NaN.
extern "C" __global__ void check_pivots(const Checking a) {
  const u64 thread = u64(blockIdx.x) * blockDim.x + threadIdx.x, len = min(a.rows, a.columns), item = thread / len, k = thread % len;
  if (item >= a.count) return;
  VALUE& pivot = a.matrices[(item * a.columns + k) * a.rows + k];
  if (a.flaws && a.flaws[item] == k + 1 && size_of(pivot) < infinity()) pivot = pivot * Real(__int_as_float(0x7fffffff));
  if (!is_usable(size_of(pivot))) blame(a.statuses + item, k);
}

struct Ordering {
  const PIVOT* pivots;
  i32 *orders, *signs;
  u64 count, rows, exchanges;
};

// Turns LAPACK's exchanges into a permutation. A thread follows one row back through all of them.
extern "C" __global__ void order_rows(const Ordering a) {
  const u64 thread = u64(blockIdx.x) * blockDim.x + threadIdx.x, item = thread / a.rows;
  if (item >= a.count) return;
  const PIVOT* const pivots = a.pivots + item * a.exchanges;
  i32 row = thread % a.rows, sign = 1;
#pragma unroll 8
  for (i32 k = a.exchanges - 1; k >= 0; k--) {
    const i32 other = pivots[k] - 1;
    row = row == k ? other : row == other ? k : row;
    sign = other == k ? sign : -sign;
  }
  a.orders[thread] = row;
  if (thread % a.rows == 0) a.signs[item] = sign;
}
