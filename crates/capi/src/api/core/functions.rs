//! The functions of an expression.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Rem, Shl, Shr, Sub};

use super::Expr;
use crate::api::prelude::*;

macro_rules! of_one_argument {
    ($($(#[$doc:meta])* $name:ident: $class:ident;)+) => {
        impl Expr {$(
            $(#[$doc])*
            pub fn $name(&self) -> Result<Self> {
                for_type!($class, self.dtype(), T => self.then(self.get::<T>()?.$name(), &[]))
            }
        )+}
    };
}

macro_rules! of_two_arguments {
    ($($(#[$doc:meta])* $name:ident: $class:ident;)+) => {
        impl Expr {$(
            $(#[$doc])*
            pub fn $name(&self, other: &Value) -> Result<Self> {
                for_type!($class, self.dtype(), T => {
                    self.then(self.get::<T>()?.$name(other.expr::<T>()?), &[other])
                })
            }
        )+}
    };
}

of_one_argument! {
    /// The negative.
    neg: Number;
    /// The absolute value. The most negative integer stays as it is.
    abs: Number;
    /// The square.
    square: Number;
    /// -1, 0 or 1; NaN for NaN.
    sign: Real;
    /// The square root.
    sqrt: Inexact;
    /// e to this power.
    exp: Inexact;
    /// The natural logarithm.
    log: Inexact;
    /// The sine.
    sin: Inexact;
    /// The cosine.
    cos: Inexact;
    /// The tangent.
    tan: Inexact;
    /// The hyperbolic sine.
    sinh: Inexact;
    /// The hyperbolic cosine.
    cosh: Inexact;
    /// The hyperbolic tangent.
    tanh: Inexact;
    /// The real part.
    real: Inexact;
    /// The imaginary part.
    imag: Inexact;
    /// The complex conjugate.
    conj: Inexact;
    /// The angle to the positive real axis, from -pi to pi.
    angle: Inexact;
    /// Whether any part is NaN.
    is_nan: Inexact;
    /// Whether any part is infinite.
    is_infinite: Inexact;
    /// Whether no part is NaN or infinite.
    is_finite: Inexact;
    /// Rounded down.
    floor: Float;
    /// Rounded up.
    ceil: Float;
    /// Rounded toward zero.
    trunc: Float;
    /// Rounded to the nearest integer, and halves to the even one.
    round: Float;
    /// The cube root.
    cbrt: Float;
    /// 2 to this power.
    exp2: Float;
    /// `exp(x) - 1`, accurate near 0.
    expm1: Float;
    /// The logarithm to base 2.
    log2: Float;
    /// The logarithm to base 10.
    log10: Float;
    /// `log(1 + x)`, accurate near 0.
    log1p: Float;
    /// The inverse sine.
    asin: Float;
    /// The inverse cosine.
    acos: Float;
    /// The inverse tangent.
    atan: Float;
    /// The inverse hyperbolic sine.
    asinh: Float;
    /// The inverse hyperbolic cosine.
    acosh: Float;
    /// The inverse hyperbolic tangent.
    atanh: Float;
    /// The error function.
    erf: Float;
    /// `1 - erf(x)`, accurate for large values.
    erfc: Float;
    /// The gamma function.
    gamma: Float;
    /// The logarithm of the gamma function's absolute value.
    lgamma: Float;
}

of_two_arguments! {
    /// The sum. Integers wrap.
    add: Number;
    /// The difference.
    sub: Number;
    /// The product.
    mul: Number;
    /// The quotient. For integers there is `floor_div`.
    div: Inexact;
    /// The quotient, rounded down. An integer's by 0 is 0.
    floor_div: Real;
    /// The remainder, which has the divisor's sign. An integer's by 0 is 0.
    rem: Real;
    /// This to the power `other`.
    pow: Number;
    /// The bits that both have.
    bitand: Bits;
    /// The bits that either has.
    bitor: Bits;
    /// The bits that just one has.
    bitxor: Bits;
    /// The bits shifted up.
    shl: Integer;
    /// The bits shifted down. Signed types keep their sign.
    shr: Integer;
    /// Whether the two are equal.
    eq: Element;
    /// Whether the two differ.
    ne: Element;
    /// Whether this is less.
    lt: Ordered;
    /// Whether this is less or equal.
    le: Ordered;
    /// Whether this is greater.
    gt: Ordered;
    /// Whether this is greater or equal.
    ge: Ordered;
    /// The smaller of the two; NaN if either is.
    minimum: Ordered;
    /// The larger of the two; NaN if either is.
    maximum: Ordered;
    /// The angle of the point whose y is this and whose x is `other`.
    atan2: Float;
    /// The root of the sum of both squares, without overflow.
    hypot: Float;
    /// This magnitude with the sign of `other`.
    copysign: Float;
    /// The complex number with this real part and that imaginary part.
    complex: RealField;
}

impl Expr {
    /// Every bit flipped; for bools, the opposite.
    pub fn invert(&self) -> Result<Self> {
        for_type!(Bits, self.dtype(), T => self.then(self.get::<T>()?.not(), &[]))
    }

    /// The values as another type. Integers wrap. A float goes to an integer toward zero,
    /// saturating, and NaN to 0. Complex numbers lose their imaginary part.
    pub fn cast(&self, dtype: DType) -> Result<Self> {
        for_type!(Element, self.dtype(), T => {
            let from = self.get::<T>()?;
            for_type!(Element, dtype, U => self.then(from.cast::<U>(), &[]))
        })
    }

    /// The nearest value from `low` to `high`.
    pub fn clip(&self, low: &Value, high: &Value) -> Result<Self> {
        self.maximum(low)?.minimum(high)
    }

    /// `yes` where this is true, and `no` elsewhere. One of the two must be more than a number.
    pub fn select(&self, yes: &Value, no: &Value) -> Result<Self> {
        let Some(dtype) = yes.dtype().or(no.dtype()) else {
            bail!(InvalidArgument, "two numbers have no type; make one an expression, with `of`");
        };
        for_type!(Element, dtype, T => {
            self.then(self.get::<bool>()?.select::<T>(yes.expr()?, no.expr()?), &[yes, no])
        })
    }
}
