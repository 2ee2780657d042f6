//! Complex numbers.

use std::f64::consts::PI;

use anyhow::Result;
use cupola_core::{Complex32, Complex64, Element, Expr, Inexact};

use super::{Operands, edges};
use crate::{
    Case,
    cases::support::{Value::*, *},
};

pub(super) fn cases() -> Vec<Case> {
    let mut cases = Vec::from(per_type!([Complex32, Complex64], "core.op.parts", parts));
    cases.extend(per_type!([Complex32, Complex64], "core.op.functions", functions));
    cases.push(case("core.op.compose", compose));
    cases
}

fn parts<T: Inexact>(t: &Trial) -> Result<()> {
    let operands = Operands::<T>::pairs(t, &edges(T::DTYPE))?;
    let ((a, b), part) = (operands.exprs(), T::Part::DTYPE);
    let check = |name, expr: Expr<'_, T>, function: fn(Complex64, Complex64) -> Complex64| {
        operands.exactly(name, expr, &|a, b| Complex(function(a.complex(), b.complex())));
    };
    check("a + b", &a + &b, |a, b| a + b);
    check("a - b", &a - &b, |a, b| a - b);
    check("-a", -&a, |a, _| -a);
    check("conj(a)", a.conj(), |a, _| a.conj());
    operands.exactly("real(a)", a.real(), &|a, _| Real(a.complex().re));
    operands.exactly("imag(a)", a.imag(), &|a, _| Real(a.complex().im));
    operands.exactly("a == b", a.eq(&b), &|a, b| (a == b).into());
    operands.exactly("is_nan(a)", a.is_nan(), &|a, _| a.is_nan().into());
    operands.exactly("is_finite(a)", a.is_finite(), &|a, _| a.complex().is_finite().into());
    let is_infinite = |z: Complex64| z.re.is_infinite() || z.im.is_infinite();
    operands.exactly("is_infinite(a)", a.is_infinite(), &|a, _| is_infinite(a.complex()).into());
    let near = |exact| Expect::Near(Real(exact), 4.0 * ulp(part, exact));
    operands.check("abs(a)", a.abs(), &|a, _| near(a.complex().norm()));
    operands.check("angle(a)", a.angle(), &|a, _| near(a.complex().arg()));
    Ok(())
}

/// An argument, another, and the answer.
type Known = [(f64, f64); 3];

fn functions<T: Inexact>(t: &Trial) -> Result<()> {
    let random = |seed| -> Vec<_> {
        Model::uniform(T::DTYPE, &[501], seed).values().into_iter().map(|z| z * Real(3.0)).collect()
    };
    let (big, tiny) = if size_of::<T>() == 8 {
        (2f64.powi(100), 2f64.powi(-100))
    } else {
        (2f64.powi(1000), 2f64.powi(-1000))
    };
    let (zero, one) = ((0.0, 0.0), (1.0, 0.0));
    // Errors are relative to the result's length, and are `epsilons` at most: the sum of those of
    // the real functions in a formula, and of the reference.
    let check = |name: &str,
                 function: for<'a> fn(Expr<'a, T>, Expr<'a, T>) -> Expr<'a, T>,
                 exact: fn(Complex64, Complex64) -> Complex64,
                 epsilons: f64,
                 known: &[Known]| {
        let column = |i: usize| -> Vec<_> {
            known.iter().map(|row| Complex(Complex64::new(row[i].0, row[i].1))).collect()
        };
        let near = |z: Complex64| {
            // A logarithm near 0 comes from a length near 1, whose error it has.
            let length = if name == "log(a)" { z.norm().max(1.0) } else { z.norm() };
            Expect::Near(Complex(z), epsilons * epsilon(T::DTYPE) * length)
        };
        t.check(name, || {
            let operands = Operands::<T>::new(t, &random(1), &random(2))?;
            let (a, b) = operands.exprs();
            operands.check(name, function(a, b), &|a, b| near(exact(a.complex(), b.complex())));
            let operands = Operands::<T>::new(t, &column(0), &column(1))?;
            let (a, b) = operands.exprs();
            let answers: Vec<_> = column(2).iter().map(|answer| near(answer.complex())).collect();
            compare(&Model::download(t, &function(a, b).eval(t)?)?, &answers, &|i| {
                format!(" of {:?}", known[i])
            })
        });
    };
    check("a * b", |a, b| a * b, |a, b| a * b, 3.0, &[[(1.0, 2.0), (3.0, 4.0), (-5.0, 10.0)]]);
    let quotients = [
        [(big, big), (big, -big), (0.0, 1.0)],
        [(tiny, 0.0), (0.0, tiny), (0.0, -1.0)],
        [(1.0, -1.0), zero, (f64::INFINITY, f64::NEG_INFINITY)],
    ];
    check("a / b", |a, b| a / b, |a, b| a / b, 6.0, &quotients);
    let roots = [
        [(-4.0, 0.0), zero, (0.0, 2.0)],
        [(-4.0, -0.0), zero, (0.0, -2.0)],
        [zero; 3],
        [(0.0, 2.0 * big), zero, (big.sqrt(), big.sqrt())],
    ];
    check("sqrt(a)", |a, _| a.sqrt(), |a, _| a.sqrt(), 6.0, &roots);
    check(
        "exp(a)",
        |a, _| a.exp(),
        |a, _| a.exp(),
        7.0,
        &[[zero, zero, one], [(1000.0, 0.0), zero, (f64::INFINITY, 0.0)]],
    );
    let logarithms = [
        [(-1.0, 0.0), zero, (0.0, PI)],
        [(-1.0, -0.0), zero, (0.0, -PI)],
        [(big, 0.0), zero, (big.ln(), 0.0)],
        [zero, zero, (f64::NEG_INFINITY, 0.0)],
    ];
    check("log(a)", |a, _| a.log(), |a, _| a.ln(), 6.0, &logarithms);
    check(
        "sin(a)",
        |a, _| a.sin(),
        |a, _| a.sin(),
        8.0,
        &[[(0.0, 1000.0), zero, (0.0, f64::INFINITY)]],
    );
    check(
        "cos(a)",
        |a, _| a.cos(),
        |a, _| a.cos(),
        8.0,
        &[[(0.0, 1000.0), zero, (f64::INFINITY, 0.0)]],
    );
    check(
        "sinh(a)",
        |a, _| a.sinh(),
        |a, _| a.sinh(),
        8.0,
        &[[(1000.0, 0.0), zero, (f64::INFINITY, 0.0)]],
    );
    check(
        "cosh(a)",
        |a, _| a.cosh(),
        |a, _| a.cosh(),
        8.0,
        &[[(1000.0, 0.0), zero, (f64::INFINITY, 0.0)]],
    );
    check(
        "tan(a)",
        |a, _| a.tan(),
        |a, _| a.sin() / a.cos(),
        20.0,
        &[[(1.0, 1000.0), zero, (0.0, 1.0)]],
    );
    check(
        "tanh(a)",
        |a, _| a.tanh(),
        |a, _| a.sinh() / a.cosh(),
        20.0,
        &[[(-1000.0, 1.0), zero, (-1.0, 0.0)]],
    );
    // The logarithm's error grows by |b log a|, which is up to 16 here.
    let powers =
        [[zero, zero, one], [zero, (2.0, 0.0), zero], [(0.0, 1.0), (2.0, 0.0), (-1.0, 0.0)]];
    check("a ** b", |a, b| a.pow(b), |a, b| (b * a.ln()).exp(), 16.0 * 6.0, &powers);
    Ok(())
}

/// Complex numbers from real ones, whose own complex parts broadcast as they do.
fn compose(t: &Trial) -> Result<()> {
    let (re, im) = (
        Model::of(vec![1f32, 2.0], &[2, 1]).upload::<f32>(t)?,
        Model::of(vec![3f32, -4.0], &[2]).upload::<f32>(t)?,
    );
    let z = re.expr().complex(&im);
    let expected =
        [(1.0, 3.0), (1.0, -4.0), (2.0, 3.0), (2.0, -4.0)].map(|(re, im)| Complex32::new(re, im));
    t.holds("complex", &z.eval(t)?, &[2, 2], &expected);
    t.holds("its real part", &z.real().eval(t)?, &[2, 2], &[1.0, 1.0, 2.0, 2.0]);
    t.holds(
        "times a scalar",
        &(Complex32::I * z).eval(t)?,
        &[2, 2],
        &expected.map(|z| z * Complex32::I),
    );
    t.holds("a real's imaginary part", &im.expr().imag().eval(t)?, &[2], &[0.0, 0.0]);
    t.holds("a real's conjugate", &im.expr().conj().eval(t)?, &[2], &[3.0, -4.0]);
    let half_turn = Expect::Near(Real(PI), 3.5 * ulp(f32::DTYPE, PI));
    t.meets(
        "a real's angle",
        &im.expr().angle().eval(t)?,
        &[2],
        &[Expect::Exactly(Real(0.0)), half_turn],
    );
    Ok(())
}
