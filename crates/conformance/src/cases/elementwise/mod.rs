//! What each operation of an expression means, on every pair of a type's edge values.

mod cast;
mod complex;
mod float;
mod integer;

use anyhow::Result;
use cupola_core::{Array, Complex64, DType, Element, Expr, Ordered};

use super::{
    support::{Value::*, *},
    with_quick,
};
use crate::Case;

pub(super) fn cases() -> Vec<Case> {
    let families = [integer::cases(), float::cases(), complex::cases(), cast::cases()];
    let comparisons =
        per_type!([bool, u8, i16, u32, i64, u64, bf16, f32, f64], "core.op.compare", comparisons);
    with_quick(families.into_iter().flatten().chain(comparisons), &["op.bool"])
}

/// Two arrays of one length, and the values in them.
struct Operands<'t, T> {
    trial: &'t Trial,
    arrays: [Array<T>; 2],
    values: [Vec<Value>; 2],
}

impl<'t, T: Element> Operands<'t, T> {
    fn new(trial: &'t Trial, a: &[Value], b: &[Value]) -> Result<Self> {
        let [a, b] = [a, b].map(|values| Model::new(T::DTYPE, &[values.len()], values));
        Ok(Self {
            trial,
            arrays: [a.upload(trial)?, b.upload(trial)?],
            values: [a.values(), b.values()],
        })
    }

    /// Each of `values` with each.
    fn pairs(trial: &'t Trial, values: &[Value]) -> Result<Self> {
        let a: Vec<_> = values.iter().flat_map(|&value| vec![value; values.len()]).collect();
        Self::new(trial, &a, &values.repeat(values.len()))
    }

    fn exprs(&self) -> (Expr<'_, T>, Expr<'_, T>) {
        (self.arrays[0].expr(), self.arrays[1].expr())
    }

    fn check<U: Element>(
        &self,
        name: &str,
        expr: Expr<'_, U>,
        expect: &dyn Fn(Value, Value) -> Expect,
    ) {
        check(self.trial, name, &self.values, expr, expect);
    }

    fn exactly<U: Element>(
        &self,
        name: &str,
        expr: Expr<'_, U>,
        value: &dyn Fn(Value, Value) -> Value,
    ) {
        self.check(name, expr, &|a, b| Expect::Exactly(value(a, b)));
    }
}

fn check<U: Element>(
    t: &Trial,
    name: &str,
    [a, b]: &[Vec<Value>; 2],
    expr: Expr<'_, U>,
    expect: &dyn Fn(Value, Value) -> Expect,
) {
    t.check(name, || {
        let expected: Vec<_> = (0..a.len()).map(|i| expect(a[i], b[i])).collect();
        let mut output = Placed::<U>::output(t, &[a.len()], Place::Packed)?;
        expr.eval_into(t, output.view_mut()?)?;
        output.check_with(t, &expected, &|i| format!(" with a = {} and b = {}", a[i], b[i]))
    });
}

/// The values at which operations on `dtype` go wrong, if they do.
fn edges(dtype: DType) -> Vec<Value> {
    if dtype.is_complex() {
        let parts = [0.0, -0.0, 1.0, -2.5, 1e-40, 3e38, f64::INFINITY, f64::NAN];
        return parts
            .iter()
            .flat_map(|&re| parts.map(|im| Complex(Complex64::new(re, im))))
            .collect();
    }
    if dtype.is_float() {
        let infinity = Real(f64::INFINITY).encode(dtype);
        let (largest, least_normal) = (infinity - 1, infinity & infinity.wrapping_neg());
        let extremes = [1, least_normal - 1, least_normal, largest]
            .map(|bits| Value::decode(dtype, bits).real());
        let step = ulp(dtype, 1.0);
        let usual = [
            0.0,
            0.1,
            0.5 - step / 4.0,
            0.5,
            1.0,
            1.0 + step,
            1.5,
            2.0,
            2.5,
            3.0,
            7.0,
            100.3,
            1.0 / step + 1.0,
        ];
        let magnitudes = usual.into_iter().chain(extremes).chain([f64::INFINITY, f64::NAN]);
        return magnitudes.flat_map(|x| [Real(x), Real(-x)]).collect();
    }
    let width = 8 * dtype.size() as i128;
    let (half, noise) = (1 << (width - 1), 0x9e37_79b9_7f4a_7c15);
    let small = [0, 1, 2, 3, 7, -1, -2, -3, -7, width - 1, width, width + 1, 32, 64];
    small
        .into_iter()
        .chain([half - 1, half, half + 1, half / 2, 1 << (width / 2), noise, -noise])
        .map(Int)
        .collect()
}

fn comparisons<T: Ordered>(t: &Trial) -> Result<()> {
    let operands = Operands::<T>::pairs(t, &edges(T::DTYPE))?;
    let (a, b) = operands.exprs();
    operands.exactly("a == b", a.eq(&b), &|a, b| (a == b).into());
    operands.exactly("a != b", a.ne(&b), &|a, b| (a != b).into());
    operands.exactly("a < b", a.lt(&b), &|a, b| a.is_below(b).into());
    operands.exactly("a <= b", a.le(&b), &|a, b| (a.is_below(b) || a == b).into());
    operands.exactly("a > b", a.gt(&b), &|a, b| b.is_below(a).into());
    operands.exactly("a >= b", a.ge(&b), &|a, b| (b.is_below(a) || a == b).into());
    operands.check("minimum", a.minimum(&b), &|a, b| Expect::equal(least(a, b)));
    operands.check("maximum", a.maximum(&b), &|a, b| Expect::equal(greatest(a, b)));
    let one = Int(1).stored(T::DTYPE);
    operands.check("a.clip(b, 1)", a.clip(&b, T::ONE), &|a, b| {
        Expect::equal(least(greatest(a, b), one))
    });
    Ok(())
}

fn least(a: Value, b: Value) -> Value {
    if a.is_nan() || a.is_below(b) { a } else { b }
}

fn greatest(a: Value, b: Value) -> Value {
    if a.is_nan() || b.is_below(a) { a } else { b }
}
