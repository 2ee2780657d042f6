//! From every type to every other.

use anyhow::Result;
use cupola_core::{Complex64, DType, Element};

use super::{Operands, edges};
use crate::{
    Case,
    cases::support::{Value::*, *},
};

pub(super) fn cases() -> Vec<Case> {
    per_type!(all, "core.cast.from", casts_from).into()
}

fn casts_from<T: Element>(t: &Trial) -> Result<()> {
    let values = awkward_values(T::DTYPE);
    let operands = Operands::<T>::new(t, &values, &values)?;
    macro_rules! cast_to_each {
        (@types [$($type:ty),+]) => {{
            $(super::check(t, stringify!(a as $type), &operands.values, operands.exprs().0.cast::<$type>(), &as_it_is);)+
        }};
    }
    with_types!(all, cast_to_each);
    Ok(())
}

/// Storing the expected value is the cast.
fn as_it_is(a: Value, _: Value) -> Expect {
    Expect::Exactly(a)
}

/// The ends of every type's range, and the ties of every precision with their neighbours.
fn awkward_values(dtype: DType) -> Vec<Value> {
    let mut values = [edges(dtype), Model::noise(dtype, &[200], 1).values()].concat();
    let ends = [7, 8, 15, 16, 31, 32, 63, 64].map(|bits| 1i128 << bits);
    // Halfway between two bf16s, f16s and f32s, from an even one and from an odd one.
    let ties = [(8, 12), (8, 40), (11, 12), (24, 30), (24, 62)]
        .map(|(digits, top)| [1, 3].map(|odd| (1i128 << top) + (odd << (top - digits))));
    for whole in ends.into_iter().chain(ties.into_iter().flatten()).chain([65_504, 65_520]) {
        values.extend([-1, 0, 1].into_iter().flat_map(|by| [Int(whole + by), Int(-whole - by)]));
    }
    if dtype.is_float() || dtype.is_complex() {
        let small_ties =
            [-25, -134, -150].map(|exponent| [1.0, 3.0].map(|odd| libm::scalbn(odd, exponent)));
        let others = [
            0.9,
            127.5,
            255.5,
            65_520.0,
            1.0 + 2f64.powi(-8),
            1.0 + 2f64.powi(-11),
            1.0 + 2f64.powi(-24),
        ];
        for x in small_ties.into_iter().flatten().chain(others) {
            let around = [x - ulp(dtype, x), x, x + ulp(dtype, x)];
            values
                .extend(around.into_iter().flat_map(|x| [Real(x), Complex(Complex64::new(-x, x))]));
        }
    }
    values
}
