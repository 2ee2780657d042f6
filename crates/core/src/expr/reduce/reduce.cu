// Neighbouring threads, and the lanes of a pack, read neighbouring elements. BY_COLUMNS, those
// belong to different results; otherwise to the same.
#include "folds.cuh"
#include "formula.cuh"

using Fold = folds::FOLD<Value>;
using Total = Fold::Total;
static_assert(sizeof(Total) <= 16);

constexpr int RESULTS = BY_COLUMNS ? PACK : 1;

struct Arguments {
  Formula formula;
  Walk<KEPT_RANK, INPUTS + 1, RESULTS> kept;
  Walk<FOLDED_RANK, INPUTS + 1, PACK / RESULTS> folded;
  Total* totals;  // [position of kept][lane][split]
  u64 elements_per_result, groups, splits, team, finishing_team;
};

// Joins the totals of the threads whose numbers differ only in the bits from `low` up to `high`.
INLINE Total join_team(Total total, u32 low, u32 high) {
  __shared__ Total exchange[THREADS];
  for (u32 bit = low; bit < high; bit *= 2) {
    if (bit < WARP) {
      total = Fold::join(total, shuffle_xor(total, bit));
    } else {
      exchange[threadIdx.x] = total;
      __syncthreads();
      total = Fold::join(total, exchange[threadIdx.x ^ bit]);
      __syncthreads();
    }
  }
  return total;
}

INLINE void store(const Arguments& a, Offset first, int lane, Total total) {
  a.formula.output()[first + lane * a.kept.inner_stride(OUTPUT)] = Out(Fold::result(total, a.elements_per_result));
}

// Splits take turns, so that the blocks that run together read one stretch of memory.
INLINE void accumulate(const Arguments& a, const Offsets& base, int results, u32 split, u32 member,
                       Total (&totals)[RESULTS]) {
  const Index team = a.team, end = a.folded.count, round = team * UNROLL * Index(a.splits);
  for (Index first = team * UNROLL * split + member; first < end; first += round) {
    Fetched fetched[UNROLL];
    Offset positions[UNROLL];
    int lanes[UNROLL];
    UNROLLED for (int i = 0; i < UNROLL; i++) {
      Offsets at;
      lanes[i] = locate(at, base, a.folded, min(first + i * team, end - 1));
      positions[i] = at[OUTPUT] - base[OUTPUT];
      if (BY_COLUMNS) fetched[i].fetch(a.formula, at, a.kept, results);
      else fetched[i].fetch(a.formula, at, a.folded, lanes[i]);
    }
    // A round is joined up before it meets the larger total.
    Total recent[RESULTS];
    UNROLLED for (int i = 0; i < UNROLL; i++) {
      Total parts[RESULTS];
      UNROLLED for (int lane = 0; lane < PACK; lane++) {
        const Offset position = positions[i] + (BY_COLUMNS ? 0 : lane * a.folded.inner_stride(OUTPUT));
        const Total part = Fold::of(fetched[i].value(a.formula, lane), position);
        if (lane < RESULTS) parts[lane % RESULTS] = part;
        else if (!RAGGED || lane < lanes[i]) parts[0] = Fold::join(parts[0], part);
      }
      UNROLLED for (int lane = 0; lane < RESULTS; lane++) {
        if (i == 0) recent[lane] = parts[lane];
        else if (first + i * team < end) recent[lane] = Fold::join(recent[lane], parts[lane]);
      }
    }
    UNROLLED for (int lane = 0; lane < RESULTS; lane++) totals[lane] = Fold::join(totals[lane], recent[lane]);
  }
}

// A light fold is held to 32 registers, so that all its blocks run at once and end together.
constexpr bool IS_LIGHT = UNROLL > 1 && RESULTS == 1 && sizeof(Fetched) <= 16 && sizeof(Total) <= 4;

extern "C" __global__ void __launch_bounds__(THREADS, IS_LIGHT ? 2048 / THREADS : 2) fold(const Arguments a) {
  const u32 team = a.team, teams = THREADS / team, groups = a.groups, splits = a.splits;
  const u32 member = BY_COLUMNS ? threadIdx.x / teams : threadIdx.x % team;
  const u32 group = BY_COLUMNS ? blockIdx.x % groups : blockIdx.x / splits;
  const u32 split = BY_COLUMNS ? blockIdx.x / groups : blockIdx.x % splits;
  const Index kept = Index(group) * teams + (BY_COLUMNS ? threadIdx.x % teams : threadIdx.x / team);

  Total totals[RESULTS];
  UNROLLED for (Total& total : totals) total = Fold::nothing();
  Offsets base = {};
  int results = 0;
  if (kept < a.kept.count) {
    results = a.kept.advance(kept, base);
    accumulate(a, base, results, split, member, totals);
  }

  UNROLLED for (int lane = 0; lane < RESULTS; lane++) {
    const Total total = BY_COLUMNS ? join_team(totals[lane], teams, THREADS) : join_team(totals[lane], 1, team);
    if (member != 0 || lane >= results) continue;
    if (splits == 1) store(a, base[OUTPUT], lane, total);
    else a.totals[(u64(kept) * RESULTS + lane) * splits + split] = total;
  }
}

extern "C" __global__ void __launch_bounds__(THREADS) finish(const Arguments a) {
  const u32 team = a.finishing_team, member = threadIdx.x % team, splits = a.splits;
  const u64 result = u64(blockIdx.x) * (THREADS / team) + threadIdx.x / team;
  const int lane = result % RESULTS;
  Offsets base = {};
  const bool exists = result / RESULTS < a.kept.count && lane < a.kept.advance(result / RESULTS, base);

  Total total = Fold::nothing();
  if (exists) {
#pragma unroll 8
    for (u32 split = member; split < splits; split += team) total = Fold::join(total, a.totals[result * splits + split]);
  }
  total = join_team(total, 1, team);
  if (exists && member == 0) store(a, base[OUTPUT], lane, total);
}
