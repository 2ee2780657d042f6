//! The operations that the two devices implement. All else is written in terms of these, and only
//! `Re`, `Im` and `Compose` see complex numbers.

/// A variant's name is that of its function in `ops.cuh`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Op {
    Add,
    Sub,
    Mul,
    Div,
    FloorDiv,
    Rem,
    Pow,
    Neg,
    Abs,
    Min,
    Max,
    And,
    Or,
    Xor,
    Shl,
    Shr,
    Eq,
    Lt,
    Le,
    Select,
    /// To any real type but bool.
    Cast,
    /// From `f64` to `f32`, such that rounding further is as good as rounding once.
    RoundToOdd,
    RoundToF16,
    RoundToBf16,
    Re,
    Im,
    Compose,
    Math(Math),
}

macro_rules! math_functions {
    ($($name:ident: $function:ident($($argument:ident),+))+) => {
        /// A function of C's math library.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(super) enum Math {
            $($name),+
        }

        impl Math {
            pub(super) fn c_name(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($function)),+
                }
            }

            /// A function of one argument ignores the second.
            #[cfg(feature = "host")]
            #[allow(unused_variables)]
            pub(super) fn on_host(self) -> fn(f64, f64) -> f64 {
                match self {
                    $(Self::$name => |x, y| math_functions!(@call $function x y $($argument)+)),+
                }
            }
        }
    };
    (@call $function:ident $x:ident $y:ident $first:ident) => { libm::$function($x) };
    (@call $function:ident $x:ident $y:ident $first:ident $second:ident) => { libm::$function($x, $y) };
}

math_functions! {
    Floor: floor(x)  Ceil: ceil(x)  Trunc: trunc(x)  Round: rint(x)
    Sqrt: sqrt(x)  Cbrt: cbrt(x)  Hypot: hypot(x, y)  CopySign: copysign(x, y)
    Exp: exp(x)  Exp2: exp2(x)  Expm1: expm1(x)
    Log: log(x)  Log2: log2(x)  Log10: log10(x)  Log1p: log1p(x)
    Sin: sin(x)  Cos: cos(x)  Tan: tan(x)
    Asin: asin(x)  Acos: acos(x)  Atan: atan(x)  Atan2: atan2(y, x)
    Sinh: sinh(x)  Cosh: cosh(x)  Tanh: tanh(x)
    Asinh: asinh(x)  Acosh: acosh(x)  Atanh: atanh(x)
    Erf: erf(x)  Erfc: erfc(x)  Gamma: tgamma(x)  Lgamma: lgamma(x)
}
