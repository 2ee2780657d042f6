// Each block computes a square of the output. The output is contiguous along a row, and the Tiled
// inputs along a column, so those are turned in shared memory: every access is coalesced.
#include "formula.cuh"

struct Arguments {
  Formula formula;
  Walk<RANK, INPUTS + 1> planes;
  Walk<1, INPUTS + 1> rows, columns;
};

constexpr u32 LINES = THREADS / SIDE, TURNS = SIDE / LINES;

struct Square {
  Offsets corner = {};
  u32 rows, columns;

  INLINE explicit Square(const Arguments& a) {
    const u32 across = (a.columns.count + SIDE - 1) / SIDE, down = (a.rows.count + SIDE - 1) / SIDE;
    const Index column = Index(blockIdx.x % across) * SIDE, row = Index(blockIdx.x / across % down) * SIDE;
    a.planes.advance(blockIdx.x / across / down, corner);
    a.rows.advance(row, corner);
    a.columns.advance(column, corner);
    rows = min(Index(a.rows.count) - row, Index(SIDE));
    columns = min(Index(a.columns.count) - column, Index(SIDE));
  }

  // Outside the array, the nearest element inside it.
  INLINE void find(Offsets& at, const Arguments& a, u32 row, u32 column) const {
    locate(at, corner, a.rows, min(row, rows - 1));
    a.columns.advance(min(column, columns - 1), at);
  }
};

extern "C" __global__ void __launch_bounds__(THREADS) map_tiles(const Arguments a) {
  // The extra column spreads a column's elements over the banks.
#define X(i, T, REACH) __shared__ T tile##i[REACH == Tiled ? SIDE : 1][SIDE + 1];
  EACH_INPUT(X)
#undef X
  const Square square(a);
  const u32 x = threadIdx.x % SIDE, y = threadIdx.x / SIDE;
  Offsets at;

  UNROLLED for (u32 turn = 0; turn < TURNS; turn++) {
    square.find(at, a, x, y + turn * LINES);
#define X(i, T, REACH) \
  if constexpr (REACH == Tiled) tile##i[y + turn * LINES][x] = static_cast<const T*>(a.formula.arrays[i])[at[i]];
    EACH_INPUT(X)
#undef X
  }

  Fetched fetched[TURNS];
  UNROLLED for (u32 turn = 0; turn < TURNS; turn++) {
    square.find(at, a, y + turn * LINES, x);
    fetched[turn].fetch(a.formula, at, a.columns);
  }
  __syncthreads();

  UNROLLED for (u32 turn = 0; turn < TURNS; turn++) {
    const u32 row = y + turn * LINES;
#define X(i, T, REACH) if constexpr (REACH == Tiled) fetched[turn].x##i[0] = tile##i[x][row];
    EACH_INPUT(X)
#undef X
    square.find(at, a, row, x);
    if (row < square.rows && x < square.columns) a.formula.output()[at[OUTPUT]] = Out(fetched[turn].value(a.formula));
  }
}
