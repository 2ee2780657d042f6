// Attention and its gradients, one tile of scores at a time, so that no score is ever stored.
//
// A block owns TILE rows of the result, and COLUMNS of its columns. They stand for queries in the passes
// Output and Queries, and for keys in Keys and Values. It goes through all of the others in order,
// so nothing is atomic. Each thread has a square of 4 × 4 scores.
#include "prelude.cuh"

enum Pass { Output, Queries, Keys, Values };

constexpr u32 TILE = 64, STEP = 16, PITCH = TILE + 4, PARTS = COLUMNS / TILE;
constexpr bool OWNS_KEYS = PASS == Keys || PASS == Values;
#define EACH(i) UNROLLED for (u32 i = 0; i < 4; i++)
#define MINUS_INFINITY __int_as_float(0xff800000)

// Reads as 0 past its edges.
struct Matrix {
  VALUE* first;
  i64 rows, columns, row_step, column_step;

  INLINE VALUE* at(i64 row, i64 column) const { return first + row * row_step + column * column_step; }
  INLINE f32 operator()(i64 row, i64 column) const { return row < rows && column < columns ? f32(*at(row, column)) : 0; }
};

struct Heads {
  Matrix matrix;
  i64 batch_step, head_step;

  INLINE Matrix of(i64 batch, i64 head) const {
    Matrix own = matrix;
    own.first += batch * batch_step + head * head_step;
    return own;
  }
};

struct Arguments {
  Heads q, k, v, mask, grad, output, result;
  f32 *logsumexp, *shared_terms;  // One for each query. The pass Queries writes the second, for Keys.
  i64 heads, group, diagonal;     // Query i sees the keys up to i + diagonal.
  f64 scale;
};

using Square = f32[4][4];
using Four = Pack<f32, 4>;

__shared__ alignas(16) f32 staged[2][STEP][PITCH], weights[TILE][PITCH];

INLINE u32 across() { return threadIdx.x % STEP; }
INLINE u32 down() { return threadIdx.x / STEP; }

INLINE Four four_at(const f32* first) {
  Four four;
  four.load(first);
  return four;
}

template <class Combine> INLINE f32 over_a_row(f32 value, Combine combine) {
  UNROLLED for (u32 distance = 1; distance < STEP; distance *= 2) value = combine(value, shuffle_xor(value, distance));
  return value;
}

INLINE f32 row_sum(f32 value) { return over_a_row(value, [](f32 a, f32 b) { return a + b; }); }

// The dot products of a tile of rows of `own` and a tile of rows of `other`.
INLINE void dot_products(const Matrix& own, i64 own_first, const Matrix& other, i64 other_first, Square& sums) {
  EACH(i) EACH(j) sums[i][j] = 0;
  for (i64 column = across(); column - across() < own.columns; column += STEP) {
    Four left, right;
    EACH(i) left[i] = own(own_first + down() * 4 + i, column), right[i] = other(other_first + down() * 4 + i, column);
    __syncthreads();
    left.store(&staged[0][across()][down() * 4]), right.store(&staged[1][across()][down() * 4]);
    __syncthreads();
    UNROLLED for (u32 step = 0; step < STEP; step++) {
      left = four_at(&staged[0][step][down() * 4]), right = four_at(&staged[1][step][across() * 4]);
      EACH(i) EACH(j) sums[i][j] += left[i] * right[j];
    }
  }
}

// Adds the product of a tile of factors and a tile of rows of `other`.
INLINE void accumulate(const Square& factors, const Matrix& other, i64 other_first, Square (&sums)[PARTS]) {
  __syncthreads();
  EACH(j) Four{{factors[0][j], factors[1][j], factors[2][j], factors[3][j]}}.store(&weights[across() * 4 + j][down() * 4]);
  for (u32 first = 0; first < TILE; first += STEP) {
    Four rows[PARTS];
    UNROLLED for (u32 part = 0; part < PARTS; part++)
      EACH(j) rows[part][j] = other(other_first + first + down(), blockIdx.y * COLUMNS + part * TILE + across() * 4 + j);
    __syncthreads();
    UNROLLED for (u32 part = 0; part < PARTS; part++) rows[part].store(&staged[part][down()][across() * 4]);
    __syncthreads();
    UNROLLED for (u32 step = 0; step < STEP; step++) {
      const Four left = four_at(&weights[first + step][down() * 4]);
      UNROLLED for (u32 part = 0; part < PARTS; part++) {
        const Four right = four_at(&staged[part][step][across() * 4]);
        EACH(i) EACH(j) sums[part][i][j] += left[i] * right[j];
      }
    }
  }
}

extern "C" __global__ void __launch_bounds__(STEP * STEP) attend(const Arguments a) {
  const i64 queries = a.q.matrix.rows, keys = a.k.matrix.rows, tiles = (a.result.matrix.rows + TILE - 1) / TILE;
  const i64 own_heads = OWNS_KEYS ? a.heads / a.group : a.heads, plane = blockIdx.x / tiles;
  const i64 batch = plane / own_heads, own_head = plane % own_heads, own_first = blockIdx.x % tiles * TILE;
  const i64 own_row = own_first + down() * 4, first_head = OWNS_KEYS ? own_head * a.group : own_head;
  const Matrix k = a.k.of(batch, first_head / a.group), v = a.v.of(batch, first_head / a.group);
  const f32 scale = a.scale;

  Square sums[PARTS] = {};
  Four largest, totals = {}, own_terms = {};
  EACH(i) largest[i] = -3.402823466e38f;

  for (i64 head = first_head; head < first_head + (OWNS_KEYS ? a.group : 1); head++) {
    const Matrix q = a.q.of(batch, head), mask = a.mask.of(batch, head), grad = a.grad.of(batch, head);
    const i64 first_query = (batch * a.heads + head) * queries;
    if (PASS == Queries) EACH(i) {
      const Matrix output = a.output.of(batch, head);
      for (i64 column = across(); column < grad.columns; column += STEP)
        own_terms[i] += grad(own_row + i, column) * output(own_row + i, column);
      own_terms[i] = row_sum(own_terms[i]);
      if (blockIdx.y == 0 && across() == 0 && own_row + i < queries) a.shared_terms[first_query + own_row + i] = own_terms[i];
    }

    const i64 begin = OWNS_KEYS ? max(own_first - a.diagonal, 0ll) / TILE * TILE : 0;
    const i64 end = OWNS_KEYS ? queries : min(own_first + TILE + a.diagonal, keys);
    for (i64 other_first = begin; other_first < end; other_first += TILE) {
      Square scores, slopes;
      dot_products(OWNS_KEYS ? k : q, own_first, OWNS_KEYS ? q : k, other_first, scores);
      if (PASS == Queries) dot_products(grad, own_first, v, other_first, slopes);
      if (PASS == Keys) dot_products(v, own_first, grad, other_first, slopes);
      EACH(i) EACH(j) {
        const i64 other = other_first + across() * 4 + j;
        const i64 query = OWNS_KEYS ? other : own_row + i, key = OWNS_KEYS ? own_row + i : other;
        const bool is_seen = query < queries && key < keys && key <= query + a.diagonal;
        f32& score = scores[i][j];
        score = is_seen ? score * scale + (HAS_MASK ? f32(*mask.at(query, key)) : 0) : MINUS_INFINITY;
        if (PASS == Output) continue;
        score = score == MINUS_INFINITY ? 0 : expf(score - a.logsumexp[first_query + query]);
        if (PASS != Values && is_seen) score *= (slopes[i][j] - (OWNS_KEYS ? a.shared_terms[first_query + query] : own_terms[i])) * scale;
      }
      if (PASS == Output) EACH(i) {
        f32 peak = largest[i];
        EACH(j) peak = fmaxf(peak, scores[i][j]);
        peak = over_a_row(peak, [](f32 a, f32 b) { return fmaxf(a, b); });
        const f32 shrink = expf(largest[i] - peak);
        largest[i] = peak, totals[i] *= shrink;
        EACH(j) totals[i] += scores[i][j] = expf(scores[i][j] - peak);
        UNROLLED for (u32 part = 0; part < PARTS; part++) EACH(j) sums[part][i][j] *= shrink;
      }
      accumulate(scores, PASS == Output ? v : PASS == Queries ? k : PASS == Keys ? q : grad, other_first, sums);
    }
  }

  const Matrix result = a.result.of(batch, own_head);
  EACH(i) {
    const f32 total = PASS == Output ? row_sum(totals[i]) : 1, share = total == 0 ? 0 : 1 / total;
    if (own_row + i >= result.rows) continue;
    if (PASS == Output && a.logsumexp && blockIdx.y == 0 && across() == 0)
      a.logsumexp[plane * queries + own_row + i] = largest[i] + logf(total);
    UNROLLED for (u32 part = 0; part < PARTS; part++) EACH(j) {
      const i64 column = blockIdx.y * COLUMNS + part * TILE + across() * 4 + j;
      if (column < result.columns) *result.at(own_row + i, column) = VALUE(sums[part][i][j] * share);
    }
  }
}
