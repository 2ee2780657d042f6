// Each row's cross-entropy, or if IS_BACKWARD its gradient times the row's factor.
//
// A class's share of the target is its weight times `spread`, and for the target class `1 - smoothing` more.
#include "rows.cuh"

enum Operand { Logits, Output, Target, Weight, Factor };

extern "C" __global__ void __launch_bounds__(THREADS) cross_entropy(const Arguments arguments) {
  const Row row(arguments);
  const Line x(row, Logits);
  const Exponentials exponentials = Exponentials::of(x);
  const f32 largest = exponentials.largest, log_sum = logf(exponentials.sum);

  const i64 given = *row.at<i64>(Target);
  const bool is_ignored = given == arguments.integer, is_known = u64(given) < arguments.len;
  const Index target = is_known ? given : 0;
  const auto weight = [&](Index column) { return row.has(Weight) ? *row.at<f32>(Weight, column) : 1.0f; };
  const f32 smoothing = arguments.real, spread = smoothing / f32(arguments.len);
  const f32 own = is_known ? (1 - smoothing) * weight(target) : __int_as_float(0x7fffffff);

  f32 others = 0;
  if (smoothing > 0) {
    row.each([&](Spot spot) {
      const Numbers numbers = x[spot];
      EACH_LANE(i) others += weight(spot.column + i) * (IS_BACKWARD ? 1 : log_sum - (numbers[i] - largest));
    });
    others = row.sum(others) * spread;
  }

  if constexpr (!IS_BACKWARD) {
    if (!row.is_leader()) return;
    const f32 surprise = log_sum - (f32(*row.at<VALUE>(Logits, target)) - largest);
    *row.at<f32>(Output) = is_ignored ? 0 : own * surprise + others;
  } else {
    const f32 factor = *row.at<f32>(Factor), scale = (own + others) / exponentials.sum;
    row.each([&](Spot spot) {
      Numbers numbers = x[spot];
      EACH_LANE(i) {
        const Index column = spot.column + i;
        const f32 share = (column == target ? own : 0) + (smoothing > 0 ? spread * weight(column) : 0);
        numbers[i] = is_ignored ? 0 : (exponential(numbers[i] - largest) * scale - share) * factor;
      }
      row.write(Output, spot, numbers);
    });
  }
}
