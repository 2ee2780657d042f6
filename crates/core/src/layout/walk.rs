//! Walking several arrays of one shape together, over as few axes as possible.

use smallvec::SmallVec;

/// An axis that several operands share, with each operand's stride along it.
#[derive(Clone, Debug)]
pub struct JointAxis {
    /// The number of positions.
    pub len: usize,
    /// One stride per operand, in elements.
    pub strides: SmallVec<[isize; 4]>,
}

/// Drops axes of length 1, and merges neighbours that every operand steps through evenly.
pub fn coalesce(outer_to_inner: impl IntoIterator<Item = JointAxis>) -> SmallVec<[JointAxis; 4]> {
    let mut merged = SmallVec::<[JointAxis; 4]>::new();
    for inner in outer_to_inner.into_iter().filter(|axis| axis.len != 1) {
        let spans = inner.strides.iter().map(|stride| stride * inner.len as isize);
        match merged.last_mut() {
            Some(outer) if spans.eq(outer.strides.iter().copied()) => {
                *outer = JointAxis { len: outer.len * inner.len, strides: inner.strides };
            }
            _ => merged.push(inner),
        }
    }
    merged
}
