//! NumPy's basic indexing.

use std::ops::{Range, RangeFrom, RangeFull, RangeTo};

use super::{Dims, Layout, Strides, axes::wrap, checked_len};
use crate::{Result, error::bail};

/// What to take of one axis. [`s!`](crate::s) writes a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slice {
    /// One position; the axis goes. Negative positions count from the end.
    At(isize),
    /// Python's `start:end:step`. Bounds beyond the axis are clipped to it.
    Range {
        /// The first position taken.
        start: Option<isize>,
        /// The position before which to stop.
        end: Option<isize>,
        /// The distance between positions; negative to go backwards.
        step: isize,
    },
    /// A new axis of length 1.
    NewAxis,
}

impl Slice {
    /// The range with another step. Anything but a range stays as it is.
    pub fn step(self, step: isize) -> Self {
        match self {
            Self::Range { start, end, .. } => Self::Range { start, end, step },
            other => other,
        }
    }

    fn between(start: Option<isize>, end: Option<isize>) -> Self {
        Self::Range { start, end, step: 1 }
    }
}

/// Lists a [`Slice`] per leading axis, with NumPy's meanings. A step follows a semicolon.
///
/// | NumPy | Cupola |
/// | --- | --- |
/// | `a[2, 1:-1]` | `a.slice(s![2, 1..-1])` |
/// | `a[::2, ::-1]` | `a.slice(s![..;2, ..;-1])` |
/// | `a[5:1:-2]` | `a.slice(s![5..1;-2])` |
/// | `a[:, None]` | `a.slice(s![.., Slice::NewAxis])` |
#[macro_export]
macro_rules! s {
    ($($range:expr $(; $step:expr)?),* $(,)?) => {
        [$({
            #[allow(clippy::reversed_empty_ranges)]
            let slice = $crate::Slice::from($range);
            slice$(.step($step))?
        }),*]
    };
}

impl From<RangeFull> for Slice {
    fn from(_: RangeFull) -> Self {
        Self::between(None, None)
    }
}

/// A `usize` past `isize::MAX` is past the end of any axis, and must not wrap to a negative index.
fn saturate(index: impl TryInto<isize>) -> isize {
    index.try_into().unwrap_or(isize::MAX)
}

macro_rules! slices_from {
    ($($integer:ty),+) => {$(
        impl From<$integer> for Slice {
            fn from(index: $integer) -> Self {
                Self::At(saturate(index))
            }
        }
        impl From<Range<$integer>> for Slice {
            fn from(range: Range<$integer>) -> Self {
                Self::between(Some(saturate(range.start)), Some(saturate(range.end)))
            }
        }
        impl From<RangeFrom<$integer>> for Slice {
            fn from(range: RangeFrom<$integer>) -> Self {
                Self::between(Some(saturate(range.start)), None)
            }
        }
        impl From<RangeTo<$integer>> for Slice {
            fn from(range: RangeTo<$integer>) -> Self {
                Self::between(None, Some(saturate(range.end)))
            }
        }
    )+};
}
slices_from!(i32, isize, usize);

/// The first position and the number of positions of `start:end:step` in an axis of `len`.
fn clip(start: Option<isize>, end: Option<isize>, step: isize, len: isize) -> (isize, usize) {
    let (low, high) = if step > 0 { (0, len) } else { (-1, len - 1) };
    let (from, to) = if step > 0 { (low, high) } else { (high, low) };
    let bound = |index: isize| (if index < 0 { index + len } else { index }).clamp(low, high);
    let (first, stop) = (start.map_or(from, bound), end.map_or(to, bound));
    let distance = ((stop - first) * step.signum()).max(0) as usize;
    (first, distance.div_ceil(step.unsigned_abs()))
}

impl Layout {
    pub(crate) fn sliced(&self, slices: &[Slice]) -> Result<Self> {
        let (mut shape, mut strides, mut shift) = (Dims::new(), Strides::new(), 0);
        let mut axes = self.axes().enumerate();
        for &slice in slices {
            let mut next_axis = || match axes.next() {
                Some(axis) => Ok(axis),
                None => bail!(Shape, "more indices than shape {:?} has axes", self.shape),
            };
            match slice {
                Slice::NewAxis => {
                    shape.push(1);
                    strides.push(0);
                }
                Slice::At(index) => {
                    let (axis, (len, stride)) = next_axis()?;
                    let Some(position) = wrap(index, len) else {
                        let own = &self.shape;
                        bail!(OutOfBounds, "index {index} is outside axis {axis} of {own:?}");
                    };
                    shift += position as isize * stride;
                }
                Slice::Range { step: 0, .. } => bail!(InvalidArgument, "a step cannot be 0"),
                Slice::Range { start, end, step } => {
                    let (_, (len, stride)) = next_axis()?;
                    let (first, count) = clip(start, end, step, len as isize);
                    shift += first * stride;
                    shape.push(count);
                    // A step longer than the axis is never taken, and could overflow.
                    strides.push(if count > 1 { stride * step } else { stride });
                }
            }
        }
        for (_, (len, stride)) in axes {
            shape.push(len);
            strides.push(stride);
        }
        // An empty view keeps the old offset, which is known to be in bounds.
        let shift = if checked_len(&shape)? == 0 { 0 } else { shift };
        Ok(Self { shape, strides, offset: self.offset.wrapping_add_signed(shift) })
    }
}
