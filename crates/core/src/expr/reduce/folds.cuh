// The folds of mod.rs. Each has a Total that any two parts of the input, in either order, join to.
#pragma once
#include "ops.cuh"
#include "walk.cuh"

namespace folds {

template <class T> struct OfValues {
  using Total = T;
  INLINE static T of(T value, Offset) { return value; }
  INLINE static T result(T total, u64) { return total; }
};

template <class T> struct Sum : OfValues<T> {
  INLINE static T nothing() { return {}; }
  INLINE static T join(T a, T b) { return op::Add(a, b); }
};

template <class T> struct Mean : Sum<T> {
  template <class Part> INLINE static Part result(Part sum, u64 count) { return sum / Part(count); }
  template <class Part> INLINE static T result(Complex<Part> sum, u64 count) {
    return {result(sum.re, count), result(sum.im, count)};
  }
};

template <class T> struct Prod : OfValues<T> {
  INLINE static T nothing() { return {1}; }
  INLINE static T join(T a, T b) { return op::Mul(a, b); }
};

template <class T> struct Min : OfValues<T> {
  INLINE static T nothing() { return highest<T>(); }
  INLINE static T join(T a, T b) { return op::Min(a, b); }
};

template <class T> struct Max : OfValues<T> {
  INLINE static T nothing() { return lowest<T>(); }
  INLINE static T join(T a, T b) { return op::Max(a, b); }
};

// NaN beats every number, and of equals the first wins.
template <class T, bool LEAST> struct Arg {
  struct Total {
    T value;
    Offset position;
  };

  INLINE static Total nothing() { return {LEAST ? highest<T>() : lowest<T>(), highest<Offset>()}; }
  INLINE static Total of(T value, Offset position) { return {value, position}; }
  INLINE static i64 result(Total total, u64) { return total.position; }
  INLINE static bool beats(T a, T b) { return (LEAST ? a < b : a > b) || (a != a && b == b); }
  INLINE static Total join(Total a, Total b) {
    return beats(b.value, a.value) || (!beats(a.value, b.value) && b.position < a.position) ? b : a;
  }
};
template <class T> using ArgMin = Arg<T, true>;
template <class T> using ArgMax = Arg<T, false>;

}  // namespace folds
