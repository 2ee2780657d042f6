//! Sets of rows, one bit for each.

use cupola_core::extend::{bail, indices_along, named};

use crate::{Array, ArrayRef, Result, Stream, s};

/// A vector of flags as the bitset that a search takes: row `i` is bit `i % 32` of word `i / 32`.
pub fn bitset(stream: &Stream, flags: &ArrayRef<bool>) -> Result<Array<u32>> {
    named("bitset", || {
        let &[len] = flags.shape() else {
            bail!(Shape, "`flags` must be a vector: got shape {:?}", flags.shape());
        };
        let mut padded = Array::zeros(stream, [len.next_multiple_of(32)])?;
        padded.slice_mut(s![..len])?.copy_from(stream, flags)?;
        let words = padded.reshape([len.div_ceil(32), 32])?;
        let bits = words.expr().cast::<u32>() << indices_along(1, words.shape())?.cast();
        bits.sum(1).eval(stream)?.expr().cast().eval(stream)
    })
}

/// A contiguous copy, once it is known to have a bit for each of `rows`.
pub(crate) fn checked(stream: &Stream, allowed: &ArrayRef<u32>, rows: usize) -> Result<Array<u32>> {
    let words = rows.div_ceil(32);
    if allowed.shape() != [words] {
        bail!(
            Shape,
            "for {rows} rows `allowed` must have shape [{words}]: got {:?}",
            allowed.shape()
        );
    }
    allowed.copy(stream)
}
