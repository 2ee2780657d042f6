//! Complex arithmetic in terms of real, so that both devices use the same formulas.

use super::{
    op::{Math, Op},
    term::Term,
};
use crate::DType;

/// Both parts must broadcast to the same shape, since either may be used alone.
pub(super) fn compose(re: Term, im: Term) -> Term {
    let dtype = if re.dtype() == DType::F32 { DType::Complex32 } else { DType::Complex64 };
    Term::apply(dtype, Op::Compose, [&re, &im])
}

pub(super) fn binary(op: Op, z: &Term, w: &Term) -> Term {
    let (a, b, c, d) = (&z.re(), &z.im(), &w.re(), &w.im());
    match op {
        Op::Add | Op::Sub => compose(a.binary(op, c), b.binary(op, d)),
        Op::Mul => compose(a * c - b * d, a * d + b * c),
        Op::Div => divide(a, b, c, d),
        Op::Eq => a.equals(c) & b.equals(d),
        Op::Pow => {
            let general = (w * z.math(Math::Log)).math(Math::Exp);
            let vanishes = z.is_zero() & c.constant(0).binary(Op::Lt, c);
            w.is_zero().select(&z.constant(1), &vanishes.select(&z.constant(0), &general))
        }
        _ => unreachable!("the element traits keep {op:?} from complex numbers"),
    }
}

/// Smith's method: dividing through by the divisor's larger part keeps squares from overflowing.
fn divide(a: &Term, b: &Term, c: &Term, d: &Term) -> Term {
    let is_flat = d.abs().binary(Op::Le, &c.abs());
    let ordered = |first, second| (is_flat.select(first, second), is_flat.select(second, first));
    let ((large, small), (x, y)) = (ordered(c, d), ordered(a, b));
    let ratio = small.is_zero().select(&small, &(&small / &large));
    let scale = large + small * &ratio;
    let im = &y - &x * &ratio;
    compose((x + y * ratio) / &scale, is_flat.select(&im, &-&im) / scale)
}

pub(super) fn math(function: Math, z: &Term) -> Term {
    use Math::{Cos, Cosh, Exp, Sin, Sinh, Tan, Tanh};
    let (a, b) = (&z.re(), &z.im());
    // `large` may overflow where `small` is exactly 0.
    let product = |large: Term, small: Term| small.is_zero().select(&small, &(large * &small));
    match function {
        Math::Sqrt => square_root(z),
        Math::Log => compose(log_of_length(z), b.binary(Op::Math(Math::Atan2), a)),
        Exp => {
            let length = a.math(Exp);
            compose(&length * b.math(Cos), product(length, b.math(Sin)))
        }
        Sin => compose(product(b.math(Cosh), a.math(Sin)), b.math(Sinh) * a.math(Cos)),
        Cos => compose(b.math(Cosh) * a.math(Cos), -product(b.math(Sinh), a.math(Sin))),
        Sinh => compose(a.math(Sinh) * b.math(Cos), product(a.math(Cosh), b.math(Sin))),
        Cosh => compose(a.math(Cosh) * b.math(Cos), product(a.math(Sinh), b.math(Sin))),
        // By the addition theorem, in which nothing overflows.
        Tan => {
            let (x, y) = (a.math(Tan), b.math(Tanh));
            divide(&x, &y, &a.constant(1), &-(&x * &y))
        }
        Tanh => {
            let (x, y) = (a.math(Tanh), b.math(Tan));
            divide(&x, &y, &a.constant(1), &(&x * &y))
        }
        _ => unreachable!("the element traits keep {function:?} from complex numbers"),
    }
}

/// The larger part comes from a sum, and the smaller from it, so nothing cancels.
fn square_root(z: &Term) -> Term {
    let (a, b, two) = (z.re(), z.im(), z.re().constant(2));
    let large = (a.abs() / &two + z.abs() / &two).math(Math::Sqrt);
    let small = large.is_zero().select(&large, &(b.abs() / (two * &large)));
    let is_left = a.binary(Op::Lt, &a.constant(0));
    let im = is_left.select(&large, &small).binary(Op::Math(Math::CopySign), &b);
    compose(is_left.select(&small, &large), im)
}

/// Near 1 the length itself has lost the digits that its logarithm is made of.
fn log_of_length(z: &Term) -> Term {
    let (a, b, length) = (z.re().abs(), z.im().abs(), z.abs());
    let (large, small) = (a.binary(Op::Max, &b), a.binary(Op::Min, &b));
    let (one, two) = (a.constant(1), a.constant(2));
    let excess = (&large - &one) * (large + &one) + &small * &small;
    let is_near = (&one / &two).binary(Op::Lt, &length) & length.binary(Op::Lt, &two);
    is_near.select(&(excess.math(Math::Log1p) / two), &length.math(Math::Log))
}
