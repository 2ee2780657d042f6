//! Whether two views of the same memory share a byte.

use std::ops::Range;

use super::Layout;

/// The search gives up after this many steps. Slices of one array take a few for each axis.
const MAX_STEPS: u32 = 1 << 12;

/// A view's bytes from the lowest to past the highest, its layout, and the size of its elements.
pub(crate) type Footprint<'a> = (Range<u64>, &'a Layout, usize);

impl Layout {
    /// The positions from its lowest element to past its highest.
    #[inline]
    pub(crate) fn span(&self) -> Range<usize> {
        if self.shape.contains(&0) {
            return 0..0;
        }
        let mut span = self.offset..self.offset + 1;
        for (len, stride) in self.axes() {
            let reach = (len - 1) * stride.unsigned_abs();
            if stride < 0 { span.start -= reach } else { span.end += reach }
        }
        span
    }
}

/// A shared byte lies some steps of `a`'s strides above `a`'s lowest, and some of `b`'s below `b`'s
/// highest. So the steps of both must add up to the distance between those two.
pub(crate) fn may_overlap(a: Footprint<'_>, b: Footprint<'_>) -> bool {
    if a.0.start.max(b.0.start) >= a.0.end.min(b.0.end) {
        return false;
    }
    let mut terms = vec![(1, (a.2 + b.2 - 2) as u64)];
    for (_, layout, size) in [&a, &b] {
        for (len, stride) in layout.axes().filter(|&(len, stride)| len > 1 && stride != 0) {
            let (bytes, steps) = ((stride.unsigned_abs() * size) as u64, len as u64 - 1);
            match terms.iter_mut().find(|term| term.0 == bytes) {
                Some(term) => term.1 += steps,
                None => terms.push((bytes, steps)),
            }
        }
    }
    terms.sort_unstable();
    may_add_up(&terms, b.0.end - 1 - a.0.start, &mut { MAX_STEPS })
}

/// `terms` are rising strides, each with the most times that it can be taken.
fn may_add_up(terms: &[(u64, u64)], total: u64, budget: &mut u32) -> bool {
    let Some((&(stride, most), rest)) = terms.split_last() else { return total == 0 };
    let reach: u64 = rest.iter().map(|(stride, most)| stride * most).sum();
    (total.saturating_sub(reach).div_ceil(stride)..=most.min(total / stride)).any(|taken| {
        *budget = budget.saturating_sub(1);
        *budget == 0 || may_add_up(rest, total - taken * stride, budget)
    })
}
