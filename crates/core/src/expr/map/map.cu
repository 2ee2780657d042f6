// Each thread computes UNROLL positions of PACK elements. With PACK above 1, the output is packed.
#include "formula.cuh"

struct Arguments {
  Formula formula;
  Walk<RANK, INPUTS + 1, PACK> walk;
};

extern "C" __global__ void __launch_bounds__(THREADS) map(const Arguments a) {
  const Index first = Index(blockIdx.x) * (THREADS * UNROLL) + threadIdx.x, count = a.walk.count;

  Fetched fetched[UNROLL];
  Offset to[UNROLL];
  int lanes[UNROLL];
  UNROLLED for (int i = 0; i < UNROLL; i++) {
    // Past the end a thread fetches the last position again, which is cheaper than a branch.
    Offsets at = {};
    lanes[i] = a.walk.advance(min(first + i * THREADS, count - 1), at);
    fetched[i].fetch(a.formula, at, a.walk, lanes[i]);
    to[i] = at[OUTPUT];
  }

  UNROLLED for (int i = 0; i < UNROLL; i++) {
    Pack<Out, PACK> result;
    UNROLLED for (int lane = 0; lane < PACK; lane++) result[lane] = Out(fetched[i].value(a.formula, lane));
    if (first + i * THREADS >= count) return;
    Out* out = a.formula.output() + to[i];
    if (!RAGGED || lanes[i] == PACK) {
      result.store(out);
    } else {
      UNROLLED for (int lane = 0; lane < PACK; lane++)
        if (lane < lanes[i]) out[lane] = result[lane];
    }
  }
}
