//! The extremes along an axis.

pub(crate) mod cuda;
#[cfg(feature = "host")]
pub(crate) mod host;

use cupola_core::extend::{
    Operation, Reads, Submission, Writes, bail, named, resolve_axis, submit, take_along, untyped,
    untyped_mut, write_output,
};

use crate::{Array, ArrayRef, Component, Index, MAX_K, Result, Slice, Stream, Uninit, s};

/// A line this short does not keep a block busy, and sorting takes several at once.
const SHORT: usize = 256;

/// Which end of the order is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Extreme {
    /// From the largest down.
    Largest,
    /// From the smallest up.
    Smallest,
}

/// What [`top_k`] gives.
#[derive(Debug)]
#[non_exhaustive]
pub struct TopK<T> {
    /// The elements, from the most extreme.
    pub values: Array<T>,
    /// Where each lies along the axis.
    pub indices: Array<i64>,
}

/// The `k` largest or smallest elements along `axis`, in order: PyTorch's `topk`.
///
/// Ties go to the lower index. NaN counts as the largest, and -0 as 0.
///
/// ```
/// # use cupola_neighbors::*;
/// # let stream = Device::best()?.stream()?;
/// let x = Array::from_slice(&stream, &[3.0f32, 9.0, 1.0, 9.0], [4])?;
/// assert_eq!(top_k(&stream, &x, 3, -1, Extreme::Largest)?.indices.to_vec(&stream)?, [1, 3, 0]);
/// # Ok::<(), Error>(())
/// ```
pub fn top_k<T: Component>(
    stream: &Stream,
    x: &ArrayRef<T>,
    k: usize,
    axis: impl Into<Index>,
    extreme: Extreme,
) -> Result<TopK<T>> {
    named("top_k", || {
        let axis = resolve_axis(axis, x.shape())?;
        let len = x.shape()[axis];
        if k > len {
            bail!(InvalidArgument, "k is {k}, and axis {axis} of {:?} has only {len}", x.shape());
        }
        if len >= u32::MAX as usize {
            bail!(TooLarge, "axis {axis} of {:?} is not shorter than 2^32 - 1", x.shape());
        }
        let mut indices = positions(stream, &x.swap_axes(axis, -1)?, k, extreme)?;
        if axis + 1 != x.rank() {
            indices = indices.swap_axes(axis, -1)?.copy(stream)?;
        }
        Ok(TopK { values: take_along(stream, x, axis, &indices.expr(), indices.shape())?, indices })
    })
}

/// Along the last axis.
fn positions<T: Component>(
    stream: &Stream,
    x: &ArrayRef<T>,
    k: usize,
    extreme: Extreme,
) -> Result<Array<i64>> {
    let (&len, others) = x.shape().split_last().expect("it has the axis");
    if len > SHORT && k <= MAX_K {
        return write_output(Uninit::new(stream, [others, &[k]].concat())?, |indices| {
            submit(stream, Select(extreme), &[untyped(x)], &mut [untyped_mut(indices)])
        });
    }
    let (backwards, first) = (s![Slice::Ellipsis, ..;-1], s![Slice::Ellipsis, ..k]);
    if extreme == Extreme::Smallest {
        return x.argsort(stream, -1)?.slice(first)?.copy(stream);
    }
    // Reversed before and after, so that ties keep their order.
    let order = x.slice(backwards)?.argsort(stream, -1)?;
    (len as i64 - 1 - order.slice(backwards)?.slice(first)?.expr()).eval(stream)
}

struct Select(Extreme);

impl Operation for Select {
    #[cfg(feature = "host")]
    fn host(&self, reads: &Reads<'_>, writes: &mut Writes<'_>) -> Result<()> {
        host::run(self.0 == Extreme::Largest, reads[0], writes[0])
    }

    fn cuda(
        &self,
        cuda: &mut Submission<'_>,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
    ) -> Result<()> {
        cuda::run(cuda, self.0 == Extreme::Largest, reads[0], writes[0])
    }
}
