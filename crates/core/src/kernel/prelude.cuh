// The element types, under their Rust names, and moving them 16 bytes at a time.
#pragma once

#define INLINE __device__ __forceinline__
#define UNROLLED _Pragma("unroll")

using u8 = unsigned char;
using i8 = signed char;
using u16 = unsigned short;
using i16 = short;
using u32 = unsigned;
using i32 = int;
using u64 = unsigned long long;
using i64 = long long;
using f32 = float;
using f64 = double;

constexpr u32 WARP = 32, WHOLE_WARP = 0xffffffff;

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;
template <class T> constexpr bool is_float = is_same<T, f32> || is_same<T, f64>;

template <bool FIRST, class A, class B> struct Choice { using Type = A; };
template <class A, class B> struct Choice<false, A, B> { using Type = B; };
template <bool FIRST, class A, class B> using Either = typename Choice<FIRST, A, B>::Type;

// The first bytes of `from`, as another type.
template <class To, class From> INLINE To bits_as(From from) {
  static_assert(sizeof(To) <= sizeof(From));
  To to;
  memcpy(&to, &from, sizeof(To));
  return to;
}

// A bool in memory, where a user's kernel may have left any byte.
struct Flag {
  u8 bits;
  Flag() = default;
  INLINE explicit Flag(bool value) : bits(value) {}
  INLINE explicit operator bool() const { return bits != 0; }
};

struct f16 {
  u16 bits;
  f16() = default;
  INLINE explicit f16(f32 value) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value)); }
  INLINE explicit operator f32() const {
    f32 value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
  }
};

struct bf16 {
  u16 bits;
  bf16() = default;
  INLINE explicit bf16(f32 value) {
#if __CUDA_ARCH__ >= 800
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    const u32 wide = __float_as_uint(value);
    bits = value != value ? 0x7fff : (wide + 0x7fff + (wide >> 16 & 1)) >> 16;
#endif
  }
  INLINE explicit operator f32() const { return __uint_as_float(u32(bits) << 16); }
};

template <class Part> struct alignas(2 * sizeof(Part)) Complex {
  Part re, im;
  INLINE Complex operator+(Complex other) const { return {re + other.re, im + other.im}; }
  INLINE Complex operator-(Complex other) const { return {re - other.re, im - other.im}; }
  INLINE Complex operator*(Part factor) const { return {re * factor, im * factor}; }
  INLINE Complex operator*(Complex other) const {
    return {re * other.re - im * other.im, re * other.im + im * other.re};
  }
  // No square on the way overflows.
  INLINE Complex operator/(Complex other) const {
    const Part size = fmax(fabs(other.re), fabs(other.im)), a = other.re / size, b = other.im / size;
    const Part divisor = a * other.re + b * other.im;
    return {(re * a + im * b) / divisor, (im * a - re * b) / divisor};
  }
};
using Complex32 = Complex<f32>;
using Complex64 = Complex<f64>;

template <class T> INLINE T conjugated(T real) { return real; }
template <class Part> INLINE Complex<Part> conjugated(Complex<Part> z) { return {z.re, -z.im}; }
template <class T> INLINE T real_part(T real) { return real; }
template <class Part> INLINE Part real_part(Complex<Part> z) { return z.re; }
template <class T> INLINE bool is_zero(T real) { return real == 0; }
template <class Part> INLINE bool is_zero(Complex<Part> z) { return z.re == 0 && z.im == 0; }

// The type that arithmetic on a stored type is done in.
template <class T>
using Widened = Either<is_same<T, f16> || is_same<T, bf16>, f32, Either<is_same<T, Flag>, bool, T>>;

// Neighbouring elements that one instruction moves. Their address is a multiple of their size.
template <class T, int N> struct Pack {
  T lanes[N];

  static constexpr int BYTES = sizeof(T) * N;
  using Word = Either<BYTES == 16, uint4, Either<BYTES == 8, uint2, Either<BYTES == 4, u32, Either<BYTES == 2, u16, u8>>>>;

  INLINE T& operator[](int lane) { return lanes[lane]; }
  INLINE T operator[](int lane) const { return lanes[lane]; }
  INLINE void load(const T* from) { *this = bits_as<Pack>(*reinterpret_cast<const Word*>(from)); }
  INLINE void store(T* to) const { *reinterpret_cast<Word*>(to) = bits_as<Word>(*this); }
};

// Passes a value of any type through one of the warp's 32-bit shuffles.
template <class T, class Shuffle> INLINE T shuffled(T value, Shuffle shuffle) {
  Pack<u32, (sizeof(T) + 3) / 4> words = {};
  memcpy(&words, &value, sizeof(T));
  UNROLLED for (u32& word : words.lanes) word = shuffle(word);
  return bits_as<T>(words);
}

template <class T> INLINE T shuffle_xor(T value, u32 mask) {
  return shuffled(value, [=](u32 word) { return __shfl_xor_sync(WHOLE_WARP, word, mask); });
}

template <class T> INLINE T shuffle_up(T value, u32 distance) {
  return shuffled(value, [=](u32 word) { return __shfl_up_sync(WHOLE_WARP, word, distance); });
}

template <class T> INLINE T shuffle_from(T value, u32 lane) {
  return shuffled(value, [=](u32 word) { return __shfl_sync(WHOLE_WARP, word, lane); });
}

// The sum of `value` up to and including this lane, in each group of WIDTH lanes.
template <u32 WIDTH = WARP, class T> INLINE T running_sum_in_warp(T value) {
  UNROLLED for (u32 distance = 1; distance < WIDTH; distance *= 2) {
    const T before = shuffle_up(value, distance);
    if (threadIdx.x % WIDTH >= distance) value = before + value;
  }
  return value;
}
