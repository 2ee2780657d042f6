//! The operations of `op.rs` on blocks of lanes. The caller fits the results to their type.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use half::{bf16, f16};

use crate::{DType, element::round_to_odd, expr::op::Op};

/// `operand` is the first argument's type. It stands in for the arguments that `op` lacks.
pub(super) fn apply(op: Op, operand: DType, [a, b, c]: [&[u64]; 3], result: DType, to: &mut [u64]) {
    match op {
        Op::Select => {
            for (((to, &which), &yes), &no) in to.iter_mut().zip(a).zip(b).zip(c) {
                *to = if which != 0 { yes } else { no };
            }
        }
        Op::Re => each(a, a, to, |z: [u64; 2], _| z[0]),
        Op::Im => each(a, a, to, |z: [u64; 2], _| z[1]),
        Op::Compose => each(a, b, to, |re: u64, im| [re, im]),
        Op::Cast => cast(operand, a, result, to),
        _ if operand.is_float() => on_floats(op, a, b, to),
        _ if operand.is_signed_integer() => on_signed(op, a, b, to),
        _ => on_unsigned(op, a, b, to),
    }
}

fn each<A: Pod, R: Pod>(a: &[u64], b: &[u64], to: &mut [u64], function: impl Fn(A, A) -> R) {
    for ((to, &a), &b) in cast_slice_mut(to).iter_mut().zip(cast_slice(a)).zip(cast_slice(b)) {
        *to = function(a, b);
    }
}

pub(super) fn cast(operand: DType, a: &[u64], result: DType, to: &mut [u64]) {
    let spare = 64 - 8 * result.size();
    match (operand.is_float(), operand.is_signed_integer(), result) {
        // Through f64, a 64-bit integer would be rounded twice.
        (false, true, DType::F32) => each(a, a, to, |x: i64, _| f64::from(x as f32)),
        (false, false, DType::F32) => each(a, a, to, |x: u64, _| f64::from(x as f32)),
        (false, true, DType::F64) => each(a, a, to, |x: i64, _| x as f64),
        (false, false, DType::F64) => each(a, a, to, |x: u64, _| x as f64),
        (false, ..) | (true, _, DType::F32 | DType::F64) => to.copy_from_slice(a),
        _ if result.is_signed_integer() => {
            each(a, a, to, |x: f64, _| (x as i64).clamp(i64::MIN >> spare, i64::MAX >> spare));
        }
        _ => each(a, a, to, |x: f64, _| (x as u64).min(u64::MAX >> spare)),
    }
}

fn on_floats(op: Op, a: &[u64], b: &[u64], to: &mut [u64]) {
    match op {
        Op::Add => each(a, b, to, |a: f64, b| a + b),
        Op::Sub => each(a, b, to, |a: f64, b| a - b),
        Op::Mul => each(a, b, to, |a: f64, b| a * b),
        Op::Div => each(a, b, to, |a: f64, b| a / b),
        Op::FloorDiv => each(a, b, to, |a, b| floor_div_rem(a, b).0),
        Op::Rem => each(a, b, to, |a, b| floor_div_rem(a, b).1),
        Op::Pow => each(a, b, to, libm::pow),
        Op::Neg => each(a, a, to, |a: f64, _| -a),
        Op::Abs => each(a, a, to, |a: f64, _| a.abs()),
        Op::Min => each(a, b, to, |a: f64, b| if b < a || b.is_nan() { b } else { a }),
        Op::Max => each(a, b, to, |a: f64, b| if b > a || b.is_nan() { b } else { a }),
        Op::RoundToOdd => each(a, a, to, |a, _| f64::from(round_to_odd(a))),
        Op::RoundToF16 => each(a, a, to, |a: f64, _| f16::from_f32(a as f32).to_f64()),
        Op::RoundToBf16 => each(a, a, to, |a: f64, _| bf16::from_f32(a as f32).to_f64()),
        Op::Math(function) => each(a, b, to, function.on_host()),
        _ => compare::<f64>(op, a, b, to),
    }
}

fn on_signed(op: Op, a: &[u64], b: &[u64], to: &mut [u64]) {
    let remainder = |a: i64, b: i64| a.checked_rem(b).unwrap_or(0);
    let is_below = |a: i64, b: i64| remainder(a, b) != 0 && (a < 0) != (b < 0);
    match op {
        Op::FloorDiv => {
            each(
                a,
                b,
                to,
                |a: i64, b| if b == 0 { 0 } else { a.wrapping_div(b) - i64::from(is_below(a, b)) },
            )
        }
        Op::Rem => each(a, b, to, |a, b| remainder(a, b) + if is_below(a, b) { b } else { 0 }),
        Op::Pow => {
            each(
                a,
                b,
                to,
                |a: i64, b| if b < 0 && a != 1 && a != -1 { 0 } else { power(a as u64, b as u64) },
            )
        }
        Op::Abs => each(a, a, to, |a: i64, _| a.wrapping_abs()),
        Op::Min => each(a, b, to, i64::min),
        Op::Max => each(a, b, to, i64::max),
        Op::Shr => each(a, b, to, |a: i64, b| a >> (b as u64).min(63)),
        Op::Lt | Op::Le => compare::<i64>(op, a, b, to),
        // In two's complement the rest need not know of signs.
        _ => on_unsigned(op, a, b, to),
    }
}

fn on_unsigned(op: Op, a: &[u64], b: &[u64], to: &mut [u64]) {
    match op {
        Op::Add => each(a, b, to, u64::wrapping_add),
        Op::Sub => each(a, b, to, u64::wrapping_sub),
        Op::Mul => each(a, b, to, u64::wrapping_mul),
        Op::FloorDiv => each(a, b, to, |a: u64, b| a.checked_div(b).unwrap_or(0)),
        Op::Rem => each(a, b, to, |a: u64, b| a.checked_rem(b).unwrap_or(0)),
        Op::Pow => each(a, b, to, power),
        Op::Neg => each(a, a, to, |a: u64, _| a.wrapping_neg()),
        Op::Abs => to.copy_from_slice(a),
        Op::Min => each(a, b, to, u64::min),
        Op::Max => each(a, b, to, u64::max),
        Op::And => each(a, b, to, |a: u64, b| a & b),
        Op::Or => each(a, b, to, |a: u64, b| a | b),
        Op::Xor => each(a, b, to, |a: u64, b| a ^ b),
        Op::Shl => each(a, b, to, |a: u64, b| a.unbounded_shl(b.min(64) as u32)),
        Op::Shr => each(a, b, to, |a: u64, b| a.unbounded_shr(b.min(64) as u32)),
        _ => compare::<u64>(op, a, b, to),
    }
}

fn compare<A: Pod + PartialOrd>(op: Op, a: &[u64], b: &[u64], to: &mut [u64]) {
    match op {
        Op::Eq => each(a, b, to, |a: A, b| u64::from(a == b)),
        Op::Lt => each(a, b, to, |a: A, b| u64::from(a < b)),
        Op::Le => each(a, b, to, |a: A, b| u64::from(a <= b)),
        _ => unreachable!("the element traits keep {op:?} from this type"),
    }
}

fn power(base: u64, exponent: u64) -> u64 {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(1, |power: u64, bit| {
        power.wrapping_mul(power).wrapping_mul(if exponent >> bit & 1 == 1 { base } else { 1 })
    })
}

/// The quotient comes from the exact remainder, since `a / b` can round up to a whole number.
fn floor_div_rem(a: f64, b: f64) -> (f64, f64) {
    let truncated = a % b;
    let is_below = truncated != 0.0 && (truncated < 0.0) != (b < 0.0);
    let quotient = match ((a - truncated) / b).round_ties_even() - f64::from(is_below) {
        _ if b == 0.0 => a / b,
        0.0 => 0f64.copysign(a / b),
        quotient => quotient,
    };
    (quotient, if is_below { truncated + b } else { truncated.copysign(b) })
}
