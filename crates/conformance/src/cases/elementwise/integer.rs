//! Integers wrap, and nothing is undefined.

use anyhow::Result;
use cupola_core::{DType, Expr, Integer};

use super::{Operands, edges};
use crate::{Case, cases::support::*};

pub(super) fn cases() -> Vec<Case> {
    per_type!(integers, "core.op.integer", integers)
        .into_iter()
        .chain([case("core.op.bool", bools)])
        .collect()
}

fn integers<T: Integer>(t: &Trial) -> Result<()> {
    let operands = Operands::<T>::pairs(t, &edges(T::DTYPE))?;
    let (a, b) = operands.exprs();
    let check = |name, expr: Expr<'_, T>, function: fn(i128, i128) -> i128| {
        operands.exactly(name, expr, &|a, b| Value::Int(function(a.int(), b.int())));
    };
    check("a + b", &a + &b, |a, b| a + b);
    check("a - b", &a - &b, |a, b| a - b);
    check("a * b", &a * &b, i128::wrapping_mul);
    check("a // b", a.floor_div(&b), floor_div);
    check("a % b", &a % &b, |a, b| if b == 0 { 0 } else { a - b * floor_div(a, b) });
    check("a ** b", a.pow(&b), power);
    check("-a", -&a, |a, _| -a);
    check("abs(a)", a.abs().cast(), |a, _| a.abs());
    check("sign(a)", a.sign(), |a, _| a.signum());
    check("a & !b", &a & !&b, |a, b| a & !b);
    check("a | b", &a | &b, |a, b| a | b);
    check("a ^ b", &a ^ &b, |a, b| a ^ b);
    check("a << b", &a << &b, |a, b| if (0..64).contains(&b) { a << b } else { 0 });
    check("a >> b", &a >> &b, |a, b| a >> if (0..64).contains(&b) { b } else { 64 });
    // The sum must wrap before it is widened, though C++ adds small types as `int`s.
    operands.exactly("(a + b) as f64", (&a + &b).cast::<f64>(), &|a, b| (a + b).stored(T::DTYPE));
    Ok(())
}

fn floor_div(a: i128, b: i128) -> i128 {
    (a * b.signum()).checked_div_euclid(b.abs()).unwrap_or(0)
}

fn power(base: i128, exponent: i128) -> i128 {
    if exponent < 0 {
        return if base.abs() == 1 { power(base, -exponent) } else { 0 };
    }
    let high =
        base.wrapping_pow(1 << 16).wrapping_pow(1 << 16).wrapping_pow((exponent >> 32) as u32);
    high.wrapping_mul(base.wrapping_pow(exponent as u32))
}

fn bools(t: &Trial) -> Result<()> {
    let operands = Operands::<bool>::pairs(t, &edges(DType::Bool))?;
    let (a, b) = operands.exprs();
    operands.exactly("a & b", &a & &b, &|a, b| Value::Int(a.int() & b.int()));
    operands.exactly("a | b", &a | &b, &|a, b| Value::Int(a.int() | b.int()));
    operands.exactly("a ^ b", &a ^ &b, &|a, b| Value::Int(a.int() ^ b.int()));
    operands.exactly("!a", !&a, &|a, _| Value::Int(1 - a.int()));
    operands.exactly("true ^ a", true ^ &a, &|a, _| Value::Int(1 - a.int()));
    operands.exactly("select", a.select(-3i8, 5), &|a, _| Value::Int(5 - 8 * a.int()));
    Ok(())
}
