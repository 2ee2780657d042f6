//! Comparing results, with messages that are enough to debug from.

use std::fmt::{Debug, Write};

use anyhow::{Result, bail, ensure};
use cupola_core::{Complex64, DType, ErrorKind};

use super::{Model, Value};

/// The wrong elements that a message spells out.
const SHOWN: usize = 3;

/// What one element of a result should be.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Expect {
    Bits(u128),
    /// This value as the result's type stores it. A zero's sign counts, and a NaN's payload does not.
    Exactly(Value),
    /// Each part is what some number within this distance of the value is stored as.
    Near(Value, f64),
}

impl Expect {
    /// This value, or a zero of the other sign.
    pub(crate) fn equal(value: Value) -> Self {
        if let Value::Int(_) = value { Self::Exactly(value) } else { Self::Near(value, 0.0) }
    }

    fn admits(self, dtype: DType, bits: u128) -> bool {
        match self {
            Self::Bits(expected) => bits == expected,
            Self::Exactly(value) | Self::Near(value, _) if value.encode(dtype) == bits => true,
            _ if !dtype.is_float() && !dtype.is_complex() => false,
            Self::Exactly(value) => {
                let (got, expected) =
                    (Value::decode(dtype, bits).complex(), value.stored(dtype).complex());
                let is_same =
                    |a: f64, b: f64| a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan());
                is_same(got.re, expected.re) && is_same(got.im, expected.im)
            }
            Self::Near(value, distance) => {
                let (got, centre) = (Value::decode(dtype, bits).complex(), value.complex());
                let distance = if distance.is_finite() { distance } else { 0.0 };
                let end =
                    |by| Value::Complex(centre + Complex64::new(by, by)).stored(dtype).complex();
                let (low, high) = (end(-distance), end(distance));
                let within = |x: f64, low: f64, high| {
                    (low..=high).contains(&x) || (x.is_nan() && low.is_nan())
                };
                within(got.re, low.re, high.re) && within(got.im, low.im, high.im)
            }
        }
    }

    fn describe(self, dtype: DType) -> String {
        match self {
            Self::Bits(bits) => format!("{} ({bits:#x})", Value::decode(dtype, bits)),
            Self::Exactly(value) => Self::Bits(value.encode(dtype)).describe(dtype),
            Self::Near(value, distance) => format!("{value} ± {distance:.1e}"),
        }
    }
}

/// `operands` gives what the element at a row-major index was computed from, or nothing.
pub(crate) fn compare(
    got: &Model,
    expected: &[Expect],
    operands: &dyn Fn(usize) -> String,
) -> Result<()> {
    let Model { dtype, shape, bits } = got;
    ensure!(
        bits.len() == expected.len(),
        "got shape {shape:?}, expected {} elements",
        expected.len()
    );
    let wrong: Vec<_> = (0..bits.len()).filter(|&i| !expected[i].admits(*dtype, bits[i])).collect();
    let Some(&last) = wrong.last() else { return Ok(()) };
    let mut message = format!("{} of {} {dtype} {shape:?} are wrong", wrong.len(), bits.len());
    for &i in wrong.iter().take(SHOWN) {
        let (got, expected) =
            (Expect::Bits(bits[i]).describe(*dtype), expected[i].describe(*dtype));
        write!(
            message,
            "; at {:?}{} got {got}, expected {expected}",
            index_of(i, shape),
            operands(i)
        )?;
    }
    bail!("{message}; the last is at {:?}", index_of(last, shape))
}

fn index_of(flat: usize, shape: &[usize]) -> Vec<usize> {
    let inner = |axis: usize| shape[axis + 1..].iter().product::<usize>();
    (0..shape.len()).map(|axis| flat / inner(axis) % shape[axis]).collect()
}

/// For known answers, and for arrays too long for a [`Model`].
pub(crate) fn same<T: PartialEq + Debug>(got: &[T], expected: &[T]) -> Result<()> {
    if got == expected {
        return Ok(());
    }
    let len = expected.len();
    ensure!(got.len().max(len) > 16, "got {got:?}, expected {expected:?}");
    ensure!(got.len() == len, "got {} elements, expected {len}", got.len());
    let wrong: Vec<_> = (0..len).filter(|&i| got[i] != expected[i]).collect();
    let (count, first, last) = (wrong.len(), wrong[0], wrong[wrong.len() - 1]);
    let (got, expected) = (&got[first], &expected[first]);
    bail!(
        "{count} of {len} are wrong; at {first} got {got:?}, expected {expected:?}; the last is at {last}"
    )
}

/// Checks that a call failed with `kind`, and with a message that has each of `words`.
pub(crate) fn refused<R>(
    result: cupola_core::Result<R>,
    kind: ErrorKind,
    words: &[&str],
) -> Result<()> {
    let Err(error) = result else { bail!("it succeeded; expected {kind:?} with {words:?}") };
    let has_words = words.iter().all(|word| error.to_string().contains(word));
    ensure!(error.kind() == kind && has_words, "got {error:?}; expected {kind:?} with {words:?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{Expect::*, Value::*, *};

    #[test]
    fn only_right_elements_are_admitted() {
        let admits = |expect: Expect, got: f32| expect.admits(DType::F32, got.to_bits().into());
        assert!(admits(Exactly(Real(f64::NAN)), -f32::NAN) && !admits(Exactly(Real(0.0)), -0.0));
        assert!(admits(Expect::equal(Real(0.0)), -0.0) && !admits(Expect::equal(Real(0.0)), 1e-45));
        assert!(admits(Near(Real(1.0), 0.5), 1.5) && !admits(Near(Real(1.0), 0.5), 1.500_000_1));
        assert!(
            !admits(Near(Real(1.0), f64::INFINITY), 2.0) && !admits(Near(Real(1.0), 0.5), f32::NAN)
        );
        assert!(
            !admits(Near(Real(f64::NAN), 0.5), 1.0) && admits(Near(Real(1e39), 0.5), f32::INFINITY)
        );
        assert!(!Exactly(Int(1 << 60)).admits(DType::I64, (1 << 60) + 1));
    }

    #[test]
    fn a_message_says_where_and_how_many() {
        let expected = [1, 2, 7, 8].map(|int| Exactly(Int(int)));
        let error =
            compare(&Model::of(vec![1i8, 2, -3, 8], &[2, 2]), &expected, &|_| String::new());
        assert_eq!(
            error.unwrap_err().to_string(),
            "1 of 4 i8 [2, 2] are wrong; at [1, 0] got -3 (0xfd), expected 7 (0x7); the last is at [1, 0]"
        );
    }
}
