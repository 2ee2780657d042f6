// A TEAM of up to a warp goes through one segment of one row. Teams that share a warp and shuffle
// have segments of one length.
#include "formula.cuh"

struct Arguments {
  Formula formula;
  Walk<RANK, INPUTS + 1> rows;
  Walk<1, INPUTS + 1> along;
  Value* totals;  // [row][segment]
  u64 segments, segment_len;
};

// Signed integers must not overflow in C++, so sums are kept in the type that wraps.
using Sum = op::Wrapping<Value>;

struct Segment {
  Index row, number;
  u32 member;

  INLINE explicit Segment(const Arguments& a) {
    const Index team = Index(blockIdx.x) * (THREADS / TEAM) + threadIdx.x / TEAM;
    number = team / Index(a.rows.count);
    row = team % Index(a.rows.count);
    member = threadIdx.x % TEAM;
  }

  // Calls visit(value, whether it exists, its offset in the output) in step with the whole team.
  template <class Visit> INLINE void for_each(const Arguments& a, Visit visit) const {
    Offsets base = {};
    a.rows.advance(row, base);
    const Index start = number * Index(a.segment_len), end = min(start + Index(a.segment_len), Index(a.along.count));
    for (Index first = start; first < end; first += TEAM * UNROLL) {
      Fetched fetched[UNROLL];
      Offset to[UNROLL];
      UNROLLED for (int i = 0; i < UNROLL; i++) {
        Offsets at;
        locate(at, base, a.along, min(first + i * TEAM + member, end - 1));
        fetched[i].fetch(a.formula, at, a.along);
        to[i] = at[OUTPUT];
      }
      UNROLLED for (int i = 0; i < UNROLL; i++) {
        if (first + i * TEAM >= end) break;
        const bool exists = first + i * TEAM + member < end;
        const Sum value = Sum(fetched[i].value(a.formula));
        visit(exists ? value : Sum{}, exists, to[i]);
      }
    }
  }
};

extern "C" __global__ void __launch_bounds__(THREADS) total_segments(const Arguments a) {
  const Segment segment(a);
  if (segment.number >= a.segments) return;
  Sum total = {};
  segment.for_each(a, [&](Sum value, bool, Offset) { total = total + value; });
  total = running_sum_in_warp<TEAM>(total);
  if (segment.member == TEAM - 1) a.totals[segment.row * a.segments + segment.number] = Value(total);
}

extern "C" __global__ void __launch_bounds__(THREADS) scan_segments(const Arguments a) {
  const Segment segment(a);
  if (segment.number >= a.segments) return;
  // Kept apart, so that small terms are gathered before they meet the large sum of those before.
  const Sum earlier = segment.number ? Sum(a.totals[segment.row * a.segments + segment.number - 1]) : Sum{};
  Sum recent = {};
  segment.for_each(a, [&](Sum value, bool exists, Offset to) {
    value = running_sum_in_warp<TEAM>(value);
    if (exists) a.formula.output()[to] = Out(Value(earlier + (recent + value)));
    recent = recent + (TEAM > 1 ? shuffle_from(value, threadIdx.x % WARP | (TEAM - 1)) : value);
  });
}
