//! Where the channels lie in memory, and shapes that have to agree.

use cupola_core::extend::{Dims, bail, named};

use crate::{Array, ArrayRef, ArrayView, Element, Result, Stream, Uninit};

/// A copy of `x` with the same shape, in which the channels (axis 1) are neighbours in memory.
///
/// It is PyTorch's `to(memory_format=torch.channels_last)`. Convolutions of `f16` and `bf16` are
/// fastest when both the input and the weight lie so.
pub fn channels_last<T: Element>(stream: &Stream, x: &ArrayRef<T>) -> Result<Array<T>> {
    named("channels_last", || {
        channels(x)?;
        x.expr().eval_into(stream, Uninit::with_order(stream, x.shape(), order(x.rank(), true))?)
    })
}

pub(crate) fn is_channels_last<T>(x: &ArrayRef<T>) -> bool {
    let ([_, _, spatial @ ..], [_, channel, .., last]) = (x.shape(), x.strides()) else {
        return false;
    };
    channel.unsigned_abs() == 1 && (last.unsigned_abs() > 1 || spatial.iter().any(|&len| len > 1))
}

/// The axes from the outermost in memory.
pub(crate) fn order(rank: usize, is_channels_last: bool) -> Dims {
    let mut order: Dims = (0..rank).collect();
    order[1..].rotate_left(is_channels_last.into());
    order
}

/// Memory for `shape`, with the channels where `x` has them.
pub(crate) fn allocate_as<T: Element>(
    stream: &Stream,
    shape: &[usize],
    x: &ArrayRef<T>,
) -> Result<Uninit<T>> {
    Uninit::with_order(stream, shape, order(shape.len(), is_channels_last(x)))
}

pub(crate) fn channels<T>(x: &ArrayRef<T>) -> Result<usize> {
    match x.shape() {
        [_, channels, ..] => Ok(*channels),
        shape => bail!(Shape, "{shape:?} is not [batch, channels, …]"),
    }
}

/// All axes but the channels.
pub(crate) fn around_channels(rank: usize) -> Dims {
    (0..rank).filter(|&axis| axis != 1).collect()
}

/// A value for each channel of `x`, as a view that broadcasts to it.
pub(crate) fn per_channel<'a, T, U>(
    name: &str,
    values: &'a ArrayRef<T>,
    x: &ArrayRef<U>,
) -> Result<ArrayView<'a, T>> {
    expect_shape(name, values, &[channels(x)?])?;
    let shape = (0..x.rank()).map(|axis| if axis == 1 { values.len() } else { 1 });
    values.reshape(shape.collect::<Dims>())
}

pub(crate) fn expect_shape<T>(name: &str, array: &ArrayRef<T>, shape: &[usize]) -> Result<()> {
    if array.shape() != shape {
        bail!(Shape, "`{name}` must have shape {shape:?}, and has {:?}", array.shape());
    }
    Ok(())
}

pub(crate) fn expect_shape_if_given<T>(
    name: &str,
    array: Option<&ArrayRef<T>>,
    shape: &[usize],
) -> Result<()> {
    array.map_or(Ok(()), |array| expect_shape(name, array, shape))
}
