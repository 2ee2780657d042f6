// softmax of each row, or its logarithm if IS_LOG, or the gradient of either if IS_BACKWARD.
#include "rows.cuh"

enum Operand { Input, Output, Grad };

INLINE void forward(const Row& row) {
  const Line x(row, Input);
  const auto [largest, sum] = Exponentials::of(x);
  const f32 scale = IS_LOG ? logf(sum) : 1 / sum, shift = largest;
  row.each([&](Spot spot) {
    Numbers y = x[spot];
    EACH_LANE(i) y[i] = IS_LOG ? y[i] - shift - scale : exponential(y[i] - shift) * scale;
    row.write(Output, spot, y);
  });
}

// The input is the forward pass's output.
INLINE void backward(const Row& row) {
  const Line y(row, Input), grad(row, Grad);
  f32 shared = 0;
  row.each([&](Spot spot) {
    const Numbers g = grad[spot], p = y[spot];
    EACH_LANE(i) shared += IS_LOG ? g[i] : g[i] * p[i];
  });
  shared = row.sum(shared);
  row.each([&](Spot spot) {
    Numbers g = grad[spot], p = y[spot];
    EACH_LANE(i) g[i] = IS_LOG ? g[i] - exponential(p[i]) * shared : p[i] * (g[i] - shared);
    row.write(Output, spot, g);
  });
}

extern "C" __global__ void __launch_bounds__(THREADS) softmax(const Arguments arguments) {
  if constexpr (IS_BACKWARD) backward(Row(arguments));
  else forward(Row(arguments));
}
