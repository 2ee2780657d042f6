// A warp writes a tile of 16 vectors. In each step of 16 components, lane 4 g + t has components 4 t
// to 4 t + 3 of vector g, and then those of vector g + 8: either operand of `mma`, as it stands.
#include "formula.cuh"
#include "keys.cuh"

struct Sketching {
  const Row* vectors;
  const f32 *squared_lengths, *origin;
  Pack<f16, 8>* tiles;
  f32* bounds;
  u64 count, dimensions, is_query;
  f64 scale, relative, absolute;
};

// Below this squared length, underflow spoils a quotient by the length.
constexpr f32 TINY = 0x1p-80f;
// Up to this one, no component was cut to the range of f16.
constexpr f32 HUGE_SCALED = 0x1p31f;

extern "C" __global__ void __launch_bounds__(THREADS) sketch(const Sketching a) {
  const u64 tile = (u64(blockIdx.x) * THREADS + threadIdx.x) / WARP, tiles = (a.count + 15) / 16;
  if (tile >= tiles) return;
  const u32 lane = threadIdx.x % WARP, steps = (a.dimensions + 15) / 16;
  const bool is_unit = FORMULA == Cosine || (FORMULA == NegatedProduct && a.is_query);
  u64 own[2];
  f32 length[2], factor[2], scaled_length[2] = {};
  UNROLLED for (u32 half = 0; half < 2; half++) {
    own[half] = tile * 16 + half * 8 + lane / 4;
    length[half] = a.squared_lengths[min(own[half], a.count - 1)];
    factor[half] = !is_unit ? f32(a.scale) : length[half] < TINY ? 0 : 1 / sqrtf(length[half]);
  }

#pragma unroll 4
  for (u32 step = 0; step < steps; step++) {
    const u32 column = step * 16 + lane % 4 * 4;
    const Four origin = four_of(a.origin, column, a.dimensions);
    Pack<f16, 8> halves;
    UNROLLED for (u32 half = 0; half < 2; half++) {
      const Four x = four_of(a.vectors + min(own[half], a.count - 1) * a.dimensions, column, a.dimensions);
      UNROLLED for (u32 i = 0; i < 4; i++) {
        const f32 scaled = __fsub_rn(x[i], origin[i]) * factor[half];
        scaled_length[half] += scaled * scaled;
        halves[4 * half + i] = f16(fminf(fmaxf(scaled, -65504), 65504));
      }
    }
    halves.store(a.tiles[(tile * steps + step) * WARP + lane].lanes);
  }

  UNROLLED for (u32 half = 0; half < 2; half++) {
    f32 squared = scaled_length[half];
    squared += shuffle_xor(squared, 1);
    squared += shuffle_xor(squared, 2);
    const f32 relative = a.relative, absolute = a.absolute;
    // A row of length 0 has a cosine distance of exactly 1, as its sketch of zeros says.
    const bool is_tiny = is_unit && length[half] < TINY && (a.is_query || length[half] > 0);
    const bool is_bounded = squared <= HUGE_SCALED && !is_tiny;
    f32 middle = 0, error = a.is_query ? 0 : relative * sqrtf(squared) + absolute;
    if (FORMULA == SquaredDifference) {
      middle = is_bounded && !a.is_query ? -squared / 2 : 0;
      error = a.is_query ? relative * squared + 2 * absolute : relative * squared / 2;
    }
    if (!is_bounded) error = INFINITE;
    if (lane % 4 == 0) {
      a.bounds[own[half]] = a.is_query ? error : middle - error;
      a.bounds[tiles * 16 + own[half]] = middle + error;
    }
  }
}
