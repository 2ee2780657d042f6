// Pooling over three axes, some of which may have one element. A thread does PACK neighbouring channels.
//
// Going backward a thread gathers from every window that covers its element, so nothing is atomic.
#include "walk.cuh"

enum Kernel { Max, ArgMax, Average, MaxBackward, AverageBackward };
enum Windows { Sliding, SlidingWithPadding, Adaptive };
enum Operand { Source, Result, Places };

// The input positions `first`, `first + dilation`, and so on below `end`.
struct Window {
  i32 first, end, divisor;
};

struct Axis {
  i64 inputs, outputs, span, stride, padding, dilation, source_step;

  INLINE Window window(i32 place) const {
    if (WINDOWS == Adaptive) {
      const i32 first = place * inputs / outputs, end = ((place + 1) * inputs + outputs - 1) / outputs;
      return {first, end, end - first};
    }
    const i32 start = place * i32(stride) - i32(padding), stop = min(start + i32(span), i32(inputs + padding));
    const i32 first = start < 0 ? start + (i32(dilation) - 1 - start) / i32(dilation) * i32(dilation) : start;
    const i32 end = min(stop, i32(inputs));
    return {first, end, WINDOWS == SlidingWithPadding ? stop - start : end - first};
  }

  // The places whose windows span `position`.
  INLINE Window covering(i32 position) const {
    if (WINDOWS == Adaptive) return {i32(position * outputs / inputs), i32(((position + 1) * outputs + inputs - 1) / inputs), 0};
    const i32 padded = position + i32(padding), first = padded < i32(span) ? 0 : (padded - i32(span)) / i32(stride) + 1;
    return {first, min(padded / i32(stride) + 1, i32(outputs)), 0};
  }
};

struct Arguments {
  const VALUE* source;
  void* result;
  const i32* winners;  // What ArgMax gave, which lies as the source does.
  Axis axes[3];
  Walk<RANK, Places + 3> results;
};

extern "C" __global__ void __launch_bounds__(THREADS) pool(const Arguments a) {
  const u64 thread = u64(blockIdx.x) * THREADS + threadIdx.x;
  if (thread >= a.results.count) return;
  Offset at[Places + 3] = {};
  a.results.advance(thread, at);

  constexpr bool IS_BACKWARD = KERNEL == MaxBackward || KERNEL == AverageBackward, IS_MAX = KERNEL == Max || KERNEL == ArgMax;
  const auto flat = [&](i32 z, i32 y, i32 x) { return (z * i32(a.axes[1].inputs) + y) * i32(a.axes[2].inputs) + x; };
  Window ranges[3];
  i32 steps[3];
  UNROLLED for (u32 i = 0; i < 3; i++) {
    ranges[i] = IS_BACKWARD ? a.axes[i].covering(at[Places + i]) : a.axes[i].window(at[Places + i]);
    steps[i] = IS_MAX ? a.axes[i].dilation : 1;
  }

  Pack<f32, PACK> totals;
  Pack<i32, PACK> winners;
  UNROLLED for (u32 i = 0; i < PACK; i++) {
    totals[i] = IS_MAX ? __int_as_float(0xff800000) : 0;
    winners[i] = -1;
  }
  for (i32 z = ranges[0].first; z < ranges[0].end; z += steps[0])
    for (i32 y = ranges[1].first; y < ranges[1].end; y += steps[1])
#pragma unroll 3
      for (i32 x = ranges[2].first; x < ranges[2].end; x += steps[2]) {
        const Offset offset = at[Source] + z * Offset(a.axes[0].source_step) + y * Offset(a.axes[1].source_step) +
                              x * Offset(a.axes[2].source_step);
        Pack<VALUE, PACK> values;
        values.load(a.source + offset);
#if PACK <= 4  // No instruction moves more of them.
        if (KERNEL == MaxBackward) winners.load(a.winners + offset);
#endif
        f32 share = 1;
        if (KERNEL == AverageBackward)
          share /= f32(a.axes[0].window(z).divisor) * f32(a.axes[1].window(y).divisor) * f32(a.axes[2].window(x).divisor);
        UNROLLED for (u32 i = 0; i < PACK; i++) {
          const f32 value = f32(values[i]);
          if (!IS_MAX) {
            if (KERNEL != MaxBackward || winners[i] == flat(at[Places], at[Places + 1], at[Places + 2])) totals[i] += value * share;
          } else if (value > totals[i] || value != value || (KERNEL == ArgMax && winners[i] < 0)) {
            totals[i] = value, winners[i] = flat(z, y, x);
          }
        }
      }

#if PACK <= 4
  if (KERNEL == ArgMax) return winners.store(static_cast<i32*>(a.result) + at[Result]);
#endif
  const f32 divisor = KERNEL == Average ? f32(ranges[0].divisor) * f32(ranges[1].divisor) * f32(ranges[2].divisor) : 1;
  Pack<VALUE, PACK> results;
  UNROLLED for (u32 i = 0; i < PACK; i++) results[i] = VALUE(totals[i] / divisor);
  results.store(static_cast<VALUE*>(a.result) + at[Result]);
}
