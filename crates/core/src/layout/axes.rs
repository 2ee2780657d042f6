//! Naming axes, from the front or from the back.

use std::ops::RangeFull;

use smallvec::SmallVec;

use super::Dims;
use crate::{Result, error::bail};

/// The axes that a reduction runs over: `..` for all, or `1`, or `[0, -1]`.
/// Negative numbers count from the last axis.
#[derive(Clone, Debug)]
pub struct Axes(Option<SmallVec<[isize; 4]>>);

impl From<RangeFull> for Axes {
    fn from(_: RangeFull) -> Self {
        Self(None)
    }
}

impl From<isize> for Axes {
    fn from(axis: isize) -> Self {
        [axis].into()
    }
}

impl<const N: usize> From<[isize; N]> for Axes {
    fn from(axes: [isize; N]) -> Self {
        axes.as_slice().into()
    }
}

impl From<&[isize]> for Axes {
    fn from(axes: &[isize]) -> Self {
        Self(Some(axes.into()))
    }
}

impl Axes {
    /// The axes' positions, in rising order.
    pub(crate) fn resolve(&self, shape: &[usize]) -> Result<Dims> {
        let Some(given) = &self.0 else { return Ok((0..shape.len()).collect()) };
        let mut axes: Dims =
            given.iter().map(|&axis| resolve_axis(axis, shape)).collect::<Result<_>>()?;
        axes.sort_unstable();
        if let Some(pair) = axes.windows(2).find(|pair| pair[0] == pair[1]) {
            bail!(Shape, "{given:?} names axis {} twice", pair[0]);
        }
        Ok(axes)
    }
}

/// The position of `axis`, which counts from the back if it is negative.
pub fn resolve_axis(axis: isize, shape: &[usize]) -> Result<usize> {
    match wrap(axis, shape.len()) {
        Some(position) => Ok(position),
        None => bail!(Shape, "shape {shape:?} has no axis {axis}"),
    }
}

/// `index` as a position below `len`, counting from the end if it is negative.
pub(super) fn wrap(index: isize, len: usize) -> Option<usize> {
    let position = if index < 0 { len.checked_add_signed(index)? } else { index as usize };
    (position < len).then_some(position)
}
