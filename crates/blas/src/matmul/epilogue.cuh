// What becomes of each sum: activation(alpha * sum + beta * old + bias), rounded once.
// epilogue.rs writes the struct, and defines OUTPUT, IS_SCALED, HAS_BIAS and ACTIVATION.
#pragma once
#include "walk.cuh"

using Output = OUTPUT;
using Number = Widened<Output>;

enum Activation { Identity, Relu, Gelu, GeluTanh, Silu, Sigmoid, Tanh };

template <class T> INLINE T plus(T a, T b) { return a + b; }
INLINE i32 plus(i32 a, i32 b) {
  asm("add.sat.s32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

template <class T> INLINE T activated(T x) {
  if constexpr (ACTIVATION == Relu) {
    return x < 0 ? 0 : x;
  } else if constexpr (ACTIVATION == GeluTanh) {
    // (1 + tanh u) / 2 is 1 / (1 + exp(-2u)), which does not cancel where u is negative.
    return x / (1 + exp(T(-1.5957691216057308) * (x + T(0.044715) * x * x * x)));
  } else if constexpr (ACTIVATION == Gelu) {
    return x / 2 * erfc(x * T(-0.7071067811865476));
  } else if constexpr (ACTIVATION == Silu || ACTIVATION == Sigmoid) {
    return (ACTIVATION == Silu ? x : 1) / (1 + exp(-x));
  } else if constexpr (ACTIVATION == Tanh) {
    return tanh(x);
  } else {
    return x;
  }
}

// In memory if it has an address, and otherwise in `bits`.
struct Scale {
  const Number* address;
  struct { u64 low, high; } bits;

  INLINE Number value() const { return address ? *address : bits_as<Number>(bits); }
};

struct Epilogue {
  const Output* bias;
#if IS_SCALED
  Scale alpha, beta;
#endif
};

// An epilogue whose scales are in registers.
struct Finisher {
  const Output* bias;
  Number alpha = {}, beta = {};

  INLINE explicit Finisher(const Epilogue& epilogue) : bias(epilogue.bias) {
#if IS_SCALED
    alpha = epilogue.alpha.value();
    beta = epilogue.beta.value();
#endif
  }

  INLINE bool reads_output() const { return !is_zero(beta); }

  INLINE Output operator()(Number sum, Output old, Offset column) const {
    if (IS_SCALED) sum = is_zero(alpha) ? Number{} : alpha * sum;
    if (reads_output()) sum = sum + beta * Number(old);
    if (HAS_BIAS) sum = plus(sum, Number(bias[column]));
    return Output(activated(sum));
  }
};
