//! Fourier and cosine transforms.

use cupola_fft::{Axes, Transform};

use super::{DctType, Norm};
use crate::api::prelude::*;

/// A transform along one axis.
#[derive(SmartDefault)]
pub struct FftOptions {
    /// The signal's length, to which the input is cut or padded. For `irfft` it is the result's.
    pub n: Option<usize>,
    /// A negative one counts from the end.
    #[default(-1)]
    pub axis: i64,
    /// Which direction is scaled.
    #[default(Norm::Backward)]
    pub norm: Norm,
}

/// A transform along several axes.
#[derive(SmartDefault)]
pub struct FftnOptions {
    /// The signal's length along each axis. Unless axes are named, they are the last ones.
    pub s: Option<Vec<usize>>,
    /// A real transform halves the last that is named.
    pub axes: Option<Vec<i64>>,
    /// Which direction is scaled.
    #[default(Norm::Backward)]
    pub norm: Norm,
}

/// A cosine transform.
#[derive(SmartDefault)]
pub struct DctOptions {
    /// SciPy's `type`.
    #[default(DctType::II)]
    pub kind: DctType,
    /// The signal's length along each axis. Unless axes are named, they are the last ones.
    pub s: Option<Vec<usize>>,
    /// The axes to transform.
    pub axes: Option<Vec<i64>>,
    /// Which direction is scaled.
    #[default(Norm::Backward)]
    pub norm: Norm,
}

/// `usual` are the axes if neither they nor the lengths are given.
fn transform(
    s: &Option<Vec<usize>>,
    axes: &Option<Vec<i64>>,
    norm: Norm,
    usual: Axes,
) -> Transform {
    let transform = s.iter().fold(Transform::new().norm(norm), Transform::s);
    match axes {
        Some(axes) => transform.axes(&axes[..]),
        None if s.is_none() => transform.axes(usual),
        None => transform,
    }
}

impl FftOptions {
    fn transform(&self) -> Transform {
        self.n.into_iter().fold(Transform::new().axis(self.axis).norm(self.norm), Transform::n)
    }
}

impl FftnOptions {
    pub(super) fn along(&self, usual: impl Into<Axes>) -> Transform {
        transform(&self.s, &self.axes, self.norm, usual.into())
    }
}

macro_rules! run {
    ($transform:expr, $class:ident, $new:ident, $into:ident, $stream:ident, $x:ident, $out:ident $(, $more:expr)?) => {{
        let transform = $transform;
        for_type!($class, $x.dtype(), T => {
            let x = $x.get::<T>()?;
            $out.by(|| transform.$new($stream, x $(, $more)?), |out| transform.$into($stream, x $(, $more)?, out))
        })
    }};
}

macro_rules! along_one_axis {
    ($($(#[$doc:meta])* $name:ident, $into:ident: $class:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &Array, out: Output, options: &FftOptions) -> Result<Option<Array>> {
            run!(options.transform(), $class, $name, $into, stream, x, out)
        }
    )+};
}

along_one_axis! {
    /// The discrete Fourier transform of a real or complex array.
    fft, fft_into: Field;
    /// The inverse of `fft`.
    ifft, ifft_into: Field;
    /// The first `n / 2 + 1` bins of a real array's transform.
    rfft, rfft_into: RealField;
    /// The inverse of `rfft`. `m` bins give `2 (m - 1)` samples, so an odd length needs `n`.
    irfft, irfft_into: Complex;
}

macro_rules! along_several_axes {
    ($($(#[$doc:meta])* $name:ident: $new:ident, $into:ident, $class:ident, $usual:expr;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &Array, out: Output, options: &FftnOptions) -> Result<Option<Array>> {
            run!(options.along($usual), $class, $new, $into, stream, x, out)
        }
    )+};
}

along_several_axes! {
    /// `fft`, by default along the last two axes.
    fft2: fft, fft_into, Field, [-2, -1];
    /// The inverse of `fft2`.
    ifft2: ifft, ifft_into, Field, [-2, -1];
    /// `rfft`, by default along the last two axes.
    rfft2: rfft, rfft_into, RealField, [-2, -1];
    /// The inverse of `rfft2`.
    irfft2: irfft, irfft_into, Complex, [-2, -1];
    /// `fft`, by default along all axes.
    fftn: fft, fft_into, Field, ..;
    /// The inverse of `fftn`.
    ifftn: ifft, ifft_into, Field, ..;
    /// `rfft`, by default along all axes.
    rfftn: rfft, rfft_into, RealField, ..;
    /// The inverse of `rfftn`.
    irfftn: irfft, irfft_into, Complex, ..;
}

macro_rules! in_place {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &mut Array, options: &FftnOptions) -> Result<()> {
            for_type!(Complex, x.dtype(), T => options.along(-1).$name::<T>(stream, x.get_mut()?))
        }
    )+};
}

in_place! {
    /// Replaces a complex array with its transform, by default along the last axis.
    fft_in_place;
    /// The inverse of `fft_in_place`.
    ifft_in_place;
}

macro_rules! cosines {
    ($($(#[$doc:meta])* $name:ident: $new:ident, $into:ident, $usual:expr;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &Array, out: Output, options: &DctOptions) -> Result<Option<Array>> {
            let DctOptions { kind, s, axes, norm } = options;
            run!(transform(s, axes, *norm, $usual.into()), RealField, $new, $into, stream, x, out, *kind)
        }
    )+};
}

cosines! {
    /// The discrete cosine transform, by default along the last axis.
    dct: dct, dct_into, -1;
    /// The inverse of `dct` of the same type.
    idct: idct, idct_into, -1;
    /// `dct`, by default along all axes.
    dctn: dct, dct_into, ..;
    /// The inverse of `dctn`.
    idctn: idct, idct_into, ..;
}
