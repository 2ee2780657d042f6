//! A window that slides over up to three axes, as convolutions and pools have.

use cupola_core::extend::{Dims, bail};

use crate::Result;

const LARGEST_SETTING: usize = 1 << 24;
/// Positions in a channel, with their padding, then fit 31 bits.
const LARGEST_PLANE: usize = 1 << 30;

/// A setting of the spatial axes: one number for all of them, or an array with one for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerAxis(Dims);

impl From<usize> for PerAxis {
    fn from(all: usize) -> Self {
        [all].into()
    }
}

impl<const N: usize> From<[usize; N]> for PerAxis {
    fn from(each: [usize; N]) -> Self {
        each.as_slice().into()
    }
}

impl From<Vec<usize>> for PerAxis {
    fn from(each: Vec<usize>) -> Self {
        Self(each.into())
    }
}

impl From<&[usize]> for PerAxis {
    fn from(each: &[usize]) -> Self {
        Self(each.into())
    }
}

impl PerAxis {
    /// Three values, of which those before the `axes` that exist are `least`.
    pub(crate) fn resolve(&self, name: &str, axes: usize, least: usize) -> Result<[usize; 3]> {
        let given = &self.0;
        if given.len() != 1 && given.len() != axes {
            bail!(Shape, "`{name}` needs one value, or one for each of {axes} axes: got {given:?}");
        }
        if given.iter().any(|value| !(least..=LARGEST_SETTING).contains(value)) {
            bail!(InvalidArgument, "`{name}` must be from {least} to 2^24: got {given:?}");
        }
        let mut values = [least; 3];
        values[3 - axes..].iter_mut().zip(given.iter().cycle()).for_each(|(to, from)| *to = *from);
        Ok(values)
    }
}

/// The window along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slide {
    pub(crate) kernel: usize,
    pub(crate) stride: usize,
    pub(crate) padding: usize,
    pub(crate) dilation: usize,
}

impl Slide {
    /// For three axes, of which only the last `axes` exist.
    pub(crate) fn resolve(
        axes: usize,
        [kernel, stride, padding, dilation]: [&PerAxis; 4],
    ) -> Result<[Self; 3]> {
        let (kernel, stride) =
            (kernel.resolve("kernel", axes, 1)?, stride.resolve("stride", axes, 1)?);
        let (padding, dilation) =
            (padding.resolve("padding", axes, 0)?, dilation.resolve("dilation", axes, 1)?);
        Ok([0, 1, 2].map(|i| Self {
            kernel: kernel[i],
            stride: stride[i],
            padding: padding[i],
            dilation: dilation[i],
        }))
    }

    /// From its first element to its last.
    pub(crate) fn span(self) -> usize {
        (self.kernel - 1) * self.dilation + 1
    }

    /// The places that it has on an axis of `len`. Rounding up, the last may hang over the end.
    pub(crate) fn places(self, len: usize, rounds_up: bool) -> Result<usize> {
        let Self { kernel, stride, padding, dilation } = self;
        let overhang = if rounds_up { stride - 1 } else { 0 };
        let Some(spare) = (len + 2 * padding + overhang).checked_sub(self.span()) else {
            bail!(
                Shape,
                "a kernel of {kernel} with dilation {dilation} spans {}, which is more than an \
                 axis of {len} with padding {padding}",
                self.span()
            );
        };
        let starts_in_padding = rounds_up && spare / stride * stride >= len + padding;
        Ok(spare / stride + 1 - usize::from(starts_in_padding))
    }

    /// The input position of element `tap` at `place`, unless that is padding.
    #[cfg(feature = "host")]
    pub(crate) fn position(self, place: usize, tap: usize, len: usize) -> Option<usize> {
        let padded = place * self.stride + tap * self.dilation;
        padded.checked_sub(self.padding).filter(|&position| position < len)
    }
}

/// How many spatial axes `shape` has.
pub(crate) fn spatial_axes(name: &str, shape: &[usize]) -> Result<usize> {
    if !(3..=5).contains(&shape.len()) || shape[2..].contains(&0) {
        bail!(
            Shape,
            "`{name}` must be [batch, channels, …] with 1 to 3 more axes, none of them empty, and \
             is {shape:?}"
        );
    }
    if shape[2..].iter().copied().fold(1, usize::saturating_mul) > LARGEST_PLANE {
        bail!(
            TooLarge,
            "a channel may have 2^30 elements, and those of `{name}` {shape:?} have more"
        );
    }
    Ok(shape.len() - 2)
}

/// The values of the spatial axes, with `absent` in front to make three.
pub(crate) fn spatial<T: Copy>(per_axis: &[T], absent: T) -> [T; 3] {
    let mut values = [absent; 3];
    values[5 - per_axis.len()..].copy_from_slice(&per_axis[2..]);
    values
}

/// `leading`, and then what `len` makes of each spatial axis of `shape` and its number among three.
pub(crate) fn reshaped(
    leading: [usize; 2],
    shape: &[usize],
    len: impl Fn(usize, usize) -> Result<usize>,
) -> Result<Dims> {
    let spatial = shape[2..].iter().zip(5 - shape.len()..).map(|(&own, axis)| len(own, axis));
    leading.into_iter().map(Ok).chain(spatial).collect()
}
