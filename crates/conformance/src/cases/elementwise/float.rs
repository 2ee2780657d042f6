//! Arithmetic to the bit, and the math functions to within CUDA's documented errors.

use std::f64::consts::PI;

use anyhow::Result;
use cupola_core::{DType, Expr, Float};

use super::{Operands, edges};
use crate::{
    Case,
    cases::support::{Value::Real, *},
};

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::from(per_type!(floats, "core.op.float", arithmetic));
    cases.extend(per_type!([f16, f32, f64], "core.op.exponential", exponential));
    cases.extend(per_type!([bf16, f32, f64], "core.op.trigonometric", trigonometric));
    cases.push(case("core.op.special_values", special_values));
    cases
}

fn computed_in(dtype: DType) -> DType {
    if dtype == DType::F64 { dtype } else { DType::F32 }
}

fn arithmetic<T: Float>(t: &Trial) -> Result<()> {
    let values = [edges(T::DTYPE), Model::uniform(T::DTYPE, &[12], 1).values()].concat();
    let operands = Operands::<T>::pairs(t, &values)?;
    let ((a, b), wide) = (operands.exprs(), computed_in(T::DTYPE));
    // `f64` has over twice the digits of `f32`, so rounding through it changes nothing.
    let check = |name, expr: Expr<'_, T>, function: fn(f64, f64) -> f64| {
        operands.exactly(name, expr, &|a, b| Real(function(a.real(), b.real())).stored(wide));
    };
    check("a + b", &a + &b, |a, b| a + b);
    check("a - b", &a - &b, |a, b| a - b);
    check("a * b", &a * &b, |a, b| a * b);
    check("a / b", &a / &b, |a, b| a / b);
    check("a % b", &a % &b, |a, b| divmod(a, b).1);
    check("-a", -&a, |a, _| -a);
    check("abs(a)", a.abs().cast(), |a, _| a.abs());
    check("square(a)", a.square(), |a, _| a * a);
    check("sqrt(a)", a.sqrt(), |a, _| a.sqrt());
    check("floor(a)", a.floor(), |a, _| a.floor());
    check("ceil(a)", a.ceil(), |a, _| a.ceil());
    check("trunc(a)", a.trunc(), |a, _| a.trunc());
    check("round(a)", a.round(), |a, _| a.round_ties_even());
    check("sign(a)", a.sign(), |a, _| if a == 0.0 { 0.0 } else { a.signum() });
    // A conversion from a half need not keep a NaN's sign.
    let signed = b.is_nan().select(T::ONE, &b);
    check("copysign(a, b)", a.copysign(signed), |a, b| {
        a.copysign(if b.is_nan() { 1.0 } else { b })
    });
    operands.check("a // b", a.floor_div(&b), &|a, b| {
        // In f64 it is rounded twice, which shows once it has nearly as many digits as the type.
        let quotient = divmod(a.real(), b.real()).0;
        match ulp(wide, quotient) {
            step if step < 0.125 || (step <= 1.0 && wide.size() == 4) => {
                Expect::Exactly(Real(quotient))
            }
            step => Expect::Near(Real(quotient), (2.0 * step).max(1.0)),
        }
    });
    operands.exactly("is_nan(a)", a.is_nan(), &|a, _| a.is_nan().into());
    operands.exactly("is_infinite(a)", a.is_infinite(), &|a, _| a.real().is_infinite().into());
    operands.exactly("is_finite(a)", a.is_finite(), &|a, _| a.real().is_finite().into());
    Ok(())
}

/// As Python defines it, with NumPy's results for a divisor of 0.
fn divmod(a: f64, b: f64) -> (f64, f64) {
    if b == 0.0 {
        return (a / b, f64::NAN);
    }
    let (mut quotient, mut remainder) = (((a - a % b) / b).round(), a % b);
    if remainder * b.signum() < 0.0 {
        (quotient, remainder) = (quotient - 1.0, remainder + b);
    }
    (if quotient == 0.0 { 0f64.copysign(a / b) } else { quotient }, remainder.copysign(b))
}

/// Edge values, and numbers of many sizes.
fn samples<T: Float>(t: &Trial) -> Result<Operands<'_, T>> {
    let (edges, mut rng) = (edges(T::DTYPE), fastrand::Rng::with_seed(2));
    let mut random = || -> Vec<_> {
        (0..1000).map(|_| Real((2.0 * rng.f64() - 1.0) * 2f64.powi(rng.i32(-4..8)))).collect()
    };
    let a = edges.iter().flat_map(|&edge| vec![edge; edges.len()]).chain(random());
    Operands::new(t, &a.collect::<Vec<_>>(), &[edges.repeat(edges.len()), random()].concat())
}

/// `ulps` are the largest errors, for `f32` and `f64`, in the Programming Guide of any supported
/// toolkit. Those count from the rounded result, and for `f64` the reference errs as well.
fn within(dtype: DType, a: Value, exact: f64, ulps: [u8; 2]) -> Expect {
    let wide = computed_in(dtype);
    let ulps = if wide == DType::F64 { f64::from(ulps[1]) + 2.0 } else { f64::from(ulps[0]) + 0.5 };
    match a.real() == 0.0 && exact == 0.0 {
        true => Expect::Exactly(Real(exact)),
        false => Expect::Near(Real(exact), ulps * ulp(wide, exact)),
    }
}

impl<T: Float> Operands<'_, T> {
    fn unary(&self, name: &str, expr: Expr<'_, T>, exact: fn(f64) -> f64, ulps: [u8; 2]) {
        self.check(name, expr, &|a, _| within(T::DTYPE, a, exact(a.real()), ulps));
    }

    fn binary(&self, name: &str, expr: Expr<'_, T>, exact: fn(f64, f64) -> f64, ulps: [u8; 2]) {
        self.check(name, expr, &|a, b| within(T::DTYPE, a, exact(a.real(), b.real()), ulps));
    }
}

fn exponential<T: Float>(t: &Trial) -> Result<()> {
    let operands = samples::<T>(t)?;
    let (a, b) = operands.exprs();
    operands.unary("exp(a)", a.exp(), f64::exp, [2, 1]);
    operands.unary("exp2(a)", a.exp2(), f64::exp2, [2, 1]);
    operands.unary("expm1(a)", a.expm1(), f64::exp_m1, [1, 1]);
    operands.unary("log(a)", a.log(), f64::ln, [1, 1]);
    operands.unary("log2(a)", a.log2(), f64::log2, [1, 1]);
    operands.unary("log10(a)", a.log10(), f64::log10, [2, 1]);
    operands.unary("log1p(a)", a.log1p(), f64::ln_1p, [1, 1]);
    operands.unary("cbrt(a)", a.cbrt(), f64::cbrt, [1, 1]);
    operands.unary("erf(a)", a.erf(), libm::erf, [2, 2]);
    operands.unary("erfc(a)", a.erfc(), libm::erfc, [4, 5]);
    operands.unary("gamma(a)", a.gamma(), libm::tgamma, [11, 10]);
    operands.binary("a ** b", a.pow(&b), f64::powf, [9, 2]);
    operands.binary("hypot(a, b)", a.hypot(&b), f64::hypot, [3, 2]);
    // No bound is given among its zeros, which lie below -2.
    operands.unary(
        "lgamma(abs(a))",
        a.copysign(T::ONE).lgamma(),
        |a| libm::lgamma(a.abs()),
        [6, 4],
    );
    Ok(())
}

fn trigonometric<T: Float>(t: &Trial) -> Result<()> {
    let operands = samples::<T>(t)?;
    let (a, b) = operands.exprs();
    operands.unary("sin(a)", a.sin(), f64::sin, [2, 2]);
    operands.unary("cos(a)", a.cos(), f64::cos, [2, 2]);
    operands.unary("tan(a)", a.tan(), f64::tan, [4, 2]);
    operands.unary("asin(a)", a.asin(), f64::asin, [4, 2]);
    operands.unary("acos(a)", a.acos(), f64::acos, [3, 2]);
    operands.unary("atan(a)", a.atan(), f64::atan, [2, 2]);
    operands.unary("sinh(a)", a.sinh(), f64::sinh, [3, 2]);
    operands.unary("cosh(a)", a.cosh(), f64::cosh, [2, 1]);
    operands.unary("tanh(a)", a.tanh(), f64::tanh, [2, 1]);
    operands.unary("asinh(a)", a.asinh(), libm::asinh, [3, 3]);
    operands.unary("acosh(a)", a.acosh(), libm::acosh, [4, 3]);
    operands.unary("atanh(a)", a.atanh(), libm::atanh, [3, 2]);
    operands.binary("atan2(a, b)", a.atan2(&b), f64::atan2, [3, 2]);
    Ok(())
}

/// Known answers, for the functions whose reference above is the library that the host uses.
fn special_values(t: &Trial) -> Result<()> {
    let (x, ln_2, erf_1) = (Expr::<f64>::from, 2f64.ln(), 0.842_700_792_949_714_9);
    let known = [
        ("erf(1)", x(1.0).erf(), erf_1),
        ("erfc(-1)", x(-1.0).erfc(), 1.0 + erf_1),
        ("gamma(6)", x(6.0).gamma(), 120.0),
        ("gamma(-1/2)", x(-0.5).gamma(), -2.0 * PI.sqrt()),
        ("lgamma(-1/2)", x(-0.5).lgamma(), (2.0 * PI.sqrt()).ln()),
        ("asinh(3/4)", x(0.75).asinh(), ln_2),
        ("acosh(5/4)", x(1.25).acosh(), ln_2),
        ("atanh(1/2)", x(0.5).atanh(), 3f64.ln() / 2.0),
    ];
    for (name, expr, answer) in known {
        t.meets(name, &expr.eval(t)?, &[], &[within(DType::F64, Real(1.0), answer, [11, 10])]);
    }
    Ok(())
}
