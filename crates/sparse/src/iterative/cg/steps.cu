// The three passes over vectors that an iteration of CG makes beside its product. A sum is finished
// by the block that ends last, in an order that depends on the length alone.
#include "prelude.cuh"

using Real = PART;

struct Sum {
  VALUE* totals;  // One for each block.
  u32* finished;  // The blocks that are. It is 0 between launches.
};

template <class T> INLINE bool is_finite(T x) { return is_zero(x - x); }

constexpr int UNROLL = 4;

// Calls visit(i, x[i], y[i], z[i]), with several loads under way. Loads that it ignores are not made.
template <class Visit> INLINE void for_each(u64 len, const VALUE* x, const VALUE* y, const VALUE* z, Visit visit) {
  for (u64 start = u64(blockIdx.x) * THREADS * UNROLL + threadIdx.x; start < len; start += u64(gridDim.x) * THREADS * UNROLL) {
    VALUE xs[UNROLL], ys[UNROLL], zs[UNROLL];
    UNROLLED for (int i = 0; i < UNROLL; i++) {
      const u64 at = start + i * THREADS;
      if (at < len) xs[i] = x[at], ys[i] = y[at], zs[i] = z[at];
    }
    UNROLLED for (int i = 0; i < UNROLL; i++)
      if (start + i * THREADS < len) visit(start + i * THREADS, xs[i], ys[i], zs[i]);
  }
}

// Only thread 0 gets it.
INLINE VALUE sum_of_block(VALUE sum) {
  __shared__ VALUE of_warps[THREADS / WARP];
  UNROLLED for (u32 distance = WARP / 2; distance > 0; distance /= 2) sum = sum + shuffle_xor(sum, distance);
  if (threadIdx.x % WARP == 0) of_warps[threadIdx.x / WARP] = sum;
  __syncthreads();
  if (threadIdx.x == 0) UNROLLED for (u32 warp = 1; warp < THREADS / WARP; warp++) sum = sum + of_warps[warp];
  return sum;
}

// Calls `use` with the sum over the grid, in one thread.
template <class Use> INLINE void finish(const Sum& a, VALUE sum, Use use) {
  sum = sum_of_block(sum);
  bool is_last = false;
  if (threadIdx.x == 0) {
    a.totals[blockIdx.x] = sum;
    __threadfence();
    is_last = atomicInc(a.finished, gridDim.x - 1) == gridDim.x - 1;
    __threadfence();
  }
  if (!__syncthreads_or(is_last)) return;
  sum = VALUE{};
  for (u32 block = threadIdx.x; block < gridDim.x; block += THREADS) {
    const volatile Real* const parts = reinterpret_cast<const volatile Real*>(a.totals + block);
    Pack<Real, sizeof(VALUE) / sizeof(Real)> total;
    UNROLLED for (u32 part = 0; part < sizeof(VALUE) / sizeof(Real); part++) total[part] = parts[part];
    sum = sum + bits_as<VALUE>(total);
  }
  sum = sum_of_block(sum);
  if (threadIdx.x == 0) use(sum);
}

struct Measuring {
  const VALUE *p, *q, *rho, *square;
  VALUE* alpha;
  Sum sum;
  u64 len;
  f64 small;  // The square at which to stop.
};

extern "C" __global__ void __launch_bounds__(THREADS) measure_step(const Measuring a) {
  VALUE sum = {};
  for_each(a.len, a.p, a.q, a.q, [&](u64, VALUE p, VALUE q, VALUE) { sum = sum + conjugated(p) * q; });
  finish(a.sum, sum, [&](VALUE curvature) {
    const VALUE quotient = *a.rho / curvature;
    const bool goes_on = !(real_part(*a.square) <= a.small) && is_finite(quotient);
    *a.alpha = goes_on ? quotient : VALUE{};
  });
}

struct Lowering {
  const VALUE *q, *alpha;
  VALUE *r, *square;
  Sum sum;
  u64 len;
};

extern "C" __global__ void __launch_bounds__(THREADS) lower_residual(const Lowering a) {
  const VALUE alpha = *a.alpha;
  VALUE sum = {};
  for_each(a.len, a.q, a.r, a.r, [&](u64 at, VALUE q, VALUE r, VALUE) {
    if (!is_zero(alpha)) a.r[at] = r = r - alpha * q;
    sum = sum + conjugated(r) * r;
  });
  finish(a.sum, sum, [&](VALUE square) { *a.square = square; });
}

struct Advancing {
  const VALUE *z, *alpha, *rho, *next_rho;
  VALUE *x, *p;
  u64 len;
};

extern "C" __global__ void __launch_bounds__(THREADS) advance(const Advancing a) {
  const VALUE alpha = *a.alpha, beta = *a.next_rho / *a.rho;
  if (is_zero(alpha)) return;
  for_each(a.len, a.z, a.x, a.p, [&](u64 at, VALUE z, VALUE x, VALUE p) { a.x[at] = x + alpha * p, a.p[at] = beta * p + z; });
}
