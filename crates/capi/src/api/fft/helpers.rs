//! Frequencies and lengths.

use crate::api::{core::axes_of, prelude::*};

/// The samples whose frequencies are wanted.
#[derive(SmartDefault)]
pub struct FrequencyOptions {
    /// The distance between them.
    #[default(1.0)]
    pub spacing: f64,
    /// The result's type: f32 or f64.
    #[default(DType::F64)]
    pub dtype: DType,
}

/// The axes to shift.
#[derive(SmartDefault)]
pub struct ShiftOptions {
    /// By default all of them.
    pub axes: Option<Vec<i64>>,
}

macro_rules! frequencies {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, n: usize, options: &FrequencyOptions) -> Result<Array> {
            for_type!(RealField, options.dtype, T => {
                cupola_fft::$name::<T>(stream, n, options.spacing).map(Into::into)
            })
        }
    )+};
}

frequencies! {
    /// The frequencies of the bins of `fft`, for `n` samples.
    fftfreq;
    /// The frequencies of the `n / 2 + 1` bins of `rfft`.
    rfftfreq;
}

macro_rules! shifts {
    ($($(#[$doc:meta])* $name:ident;)+) => {$(
        $(#[$doc])*
        pub fn $name(stream: &Stream, x: &Array, options: &ShiftOptions) -> Result<Array> {
            for_type!(Element, x.dtype(), T => {
                cupola_fft::$name::<T>(stream, x.get()?, axes_of(&options.axes)).map(Into::into)
            })
        }
    )+};
}

shifts! {
    /// Moves frequency 0 to the middle.
    fftshift;
    /// Undoes `fftshift`, from which it differs for odd lengths.
    ifftshift;
}

/// The first length from `n` on that has no prime factor above 11.
pub fn next_fast_len(n: usize) -> Result<usize> {
    cupola_fft::next_fast_len(n)
}

/// The first length from `n` on that has no prime factor above 5.
pub fn next_fast_real_len(n: usize) -> Result<usize> {
    cupola_fft::next_fast_real_len(n)
}
