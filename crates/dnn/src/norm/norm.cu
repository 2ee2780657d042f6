// Divides each row by its root mean square, after taking away its mean if IS_CENTRED.
// If IS_BACKWARD, the output is the input's gradient.
#include "rows.cuh"

enum Operand { Input, Output, Weight, Bias, Grad = Bias, Moments };

// Two sums that share one reduction.
using Pair = Complex<f32>;

extern "C" __global__ void __launch_bounds__(THREADS) normalize(const Arguments arguments) {
  const Row row(arguments);
  const Line x(row, Input);
  const f32 share = 1 / f32(arguments.len);
  f32 mean = 0, squares = 0;
  if (IS_CENTRED) {
    row.each([&](Spot spot) {
      const Numbers numbers = x[spot];
      EACH_LANE(i) mean += numbers[i];
    });
    mean = row.sum(mean) / f32(arguments.len);
  }
  row.each([&](Spot spot) {
    const Numbers numbers = x[spot];
    EACH_LANE(i) squares += (numbers[i] - mean) * (numbers[i] - mean);
  });
  const f32 inverse_std = rsqrtf(row.sum(squares) * share + f32(arguments.real));

  const auto normalized = [&](Spot spot) {
    Numbers numbers = x[spot];
    EACH_LANE(i) numbers[i] = (numbers[i] - mean) * inverse_std;
    return numbers;
  };
  const auto weighted = [&](Numbers numbers, Spot spot) {
    if (!HAS_WEIGHT) return numbers;
    const Numbers weight = row.read(Weight, spot);
    EACH_LANE(i) numbers[i] *= weight[i];
    return numbers;
  };

  if constexpr (!IS_BACKWARD) {
    row.each([&](Spot spot) {
      Numbers y = weighted(normalized(spot), spot);
      if (HAS_BIAS) {
        const Numbers bias = row.read(Bias, spot);
        EACH_LANE(i) y[i] += bias[i];
      }
      row.write(Output, spot, y);
    });
  } else {
    const Line grad(row, Grad);
    Pair sums = {0, 0};
    row.each([&](Spot spot) {
      const Numbers g = weighted(grad[spot], spot), n = normalized(spot);
      EACH_LANE(i) sums = sums + Pair{g[i] * n[i], IS_CENTRED ? g[i] : 0};
    });
    const Pair means = row.sum(sums) * share;
    row.each([&](Spot spot) {
      Numbers g = weighted(grad[spot], spot), n = normalized(spot);
      EACH_LANE(i) g[i] = (g[i] - means.im - n[i] * means.re) * inverse_std;
      row.write(Output, spot, g);
    });
    if (row.is_leader()) *row.at<Pair>(Moments) = {mean, inverse_std};
  }
}
