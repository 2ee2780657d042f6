// Products of small matrices, straight from memory to registers: the first cache does what shared
// memory would, with no barrier. A team of threads shares the sums of one ROWS x COLUMNS tile of C.
#include "walk.cuh"

using Element = ELEMENT;
using Number = Widened<Element>;

enum Packing { Rows, Columns, Singly };

struct Matrix {
  Element* elements;
  i64 row_stride, column_stride;
};

struct Arguments {
  Matrix a, b, c;
  Walk<RANK, 3> tiles;
  u64 steps, team_bits;
};

template <int HEIGHT, int WIDTH, Packing PACKING> struct Tile {
  static constexpr int LANES = PACKING == Rows ? WIDTH : PACKING == Columns ? HEIGHT : 1;
  Pack<Element, LANES> packs[HEIGHT * WIDTH / LANES];

  INLINE Element& operator()(int row, int column) {
    const int index = PACKING == Columns ? column * HEIGHT + row : row * WIDTH + column;
    return packs[index / LANES][index % LANES];
  }

  // Calls visit(pack, its address) for the tile that starts at `first`.
  template <class Visit> INLINE void for_each_pack(const Matrix& matrix, Offset first, Visit visit) {
    UNROLLED for (int pack = 0; pack < HEIGHT * WIDTH / LANES; pack++) {
      const int row = PACKING == Columns ? 0 : pack * LANES / WIDTH;
      const int column = PACKING == Columns ? pack : pack * LANES % WIDTH;
      visit(packs[pack], matrix.elements + (first + row * Offset(matrix.row_stride) + column * Offset(matrix.column_stride)));
    }
  }

  INLINE void load(const Matrix& matrix, Offset first) {
    for_each_pack(matrix, first, [](Pack<Element, LANES>& pack, Element* at) { pack.load(at); });
  }
  INLINE void store(const Matrix& matrix, Offset first) {
    for_each_pack(matrix, first, [](Pack<Element, LANES>& pack, Element* at) { pack.store(at); });
  }
};

using Sums = Number[ROWS][COLUMNS];

// Adds COUNT steps of DEPTH terms, `apart` steps apart. All their loads are in flight together.
template <int COUNT>
INLINE void add_steps(Sums& sums, const Arguments& arguments, const Offset (&at)[3], Index step, u32 apart) {
  Tile<ROWS, DEPTH, A_PACKING> a[COUNT];
  Tile<DEPTH, COLUMNS, B_PACKING> b[COUNT];
  UNROLLED for (int i = 0; i < COUNT; i++) {
    const Offset term = (step + i * apart) * DEPTH;
    a[i].load(arguments.a, at[0] + term * Offset(arguments.a.column_stride));
    b[i].load(arguments.b, at[1] + term * Offset(arguments.b.row_stride));
  }
  UNROLLED for (int i = 0; i < COUNT; i++)
    UNROLLED for (int term = 0; term < DEPTH; term++)
      UNROLLED for (int row = 0; row < ROWS; row++)
        UNROLLED for (int column = 0; column < COLUMNS; column++)
          sums[row][column] = sums[row][column] + Number(a[i](row, term)) * Number(b[i](term, column));
}

extern "C" __global__ void __launch_bounds__(THREADS) small_matmul(const Arguments arguments) {
  const u32 team_bits = arguments.team_bits, team = 1u << team_bits, member = threadIdx.x & (team - 1);
  const Index tile = Index(blockIdx.x) * (THREADS >> team_bits) + (threadIdx.x >> team_bits);
  const Index count = arguments.tiles.count, steps = arguments.steps;
  // Threads past the end repeat the last tile, since the whole warp takes part in the shuffles.
  Offset at[3] = {};
  arguments.tiles.advance(min(tile, count - 1), at);

  constexpr int TOGETHER = 8 / DEPTH;
  Sums sums = {};
  Index step = member;
#pragma unroll 1
  for (; step + (TOGETHER - 1) * team < steps; step += TOGETHER * team) add_steps<TOGETHER>(sums, arguments, at, step, team);
#pragma unroll 1
  for (; step < steps; step += team) add_steps<1>(sums, arguments, at, step, team);

  for (u32 bit = 1; bit < team; bit *= 2)
    UNROLLED for (auto& row : sums)
      UNROLLED for (Number& sum : row) sum = sum + shuffle_xor(sum, bit);

  if (member != 0 || tile >= count) return;
  Tile<ROWS, COLUMNS, C_PACKING> c;
  UNROLLED for (int row = 0; row < ROWS; row++)
    UNROLLED for (int column = 0; column < COLUMNS; column++) c(row, column) = Element(sums[row][column]);
  c.store(arguments.c, at[2]);
}
