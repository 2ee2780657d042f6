//! The untyped graph behind an expression.

use std::{borrow::Borrow, ops, sync::Arc};

use smallvec::SmallVec;

use super::{
    complex,
    op::{Math, Op},
};
use crate::{DType, element::ScalarBits, layout::Layout, storage::RawArray};

/// Flattening and dropping recurse, so the depth is bounded.
pub(super) const MAX_DEPTH: usize = 512;

/// A value per element, of a type that is computed in: never `f16` or `bf16`.
#[derive(Clone)]
pub(super) struct Term(pub(super) Arc<Node>);

pub(super) struct Node {
    pub(super) dtype: DType,
    depth: usize,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Leaf(Leaf),
    Apply(Op, SmallVec<[Term; 3]>),
    /// The element of a dense array at an offset, which the term's maker keeps within it.
    Gather(RawArray, Term),
}

pub(super) enum Leaf {
    Array(RawArray),
    /// The output of the `update` with this id.
    Updated {
        id: u64,
        dtype: DType,
    },
    /// Each element's offset in a layout.
    Offsets(Layout),
    /// The bits of a real number that is passed to the kernel.
    Scalar(u64),
    /// A number that is part of the kernel.
    Constant(i8),
    /// Stands for whatever went past the limit, until evaluation reports it.
    TooDeep,
}

impl Term {
    pub(super) fn leaf(dtype: DType, leaf: Leaf) -> Self {
        Self(Arc::new(Node { dtype: dtype.widened(), depth: 0, kind: Kind::Leaf(leaf) }))
    }

    pub(super) fn load(array: &RawArray) -> Self {
        Self::leaf(array.dtype, Leaf::Array(array.clone()))
    }

    pub(super) fn scalar(dtype: DType, ScalarBits([low, high]): ScalarBits) -> Self {
        let part = |bits| Self::leaf(dtype.part(), Leaf::Scalar(bits));
        match dtype {
            DType::Complex32 => complex::compose(part(low & 0xffff_ffff), part(low >> 32)),
            DType::Complex64 => complex::compose(part(low), part(high)),
            _ => part(low),
        }
    }

    /// `table` must be dense, and not empty unless `offsets` is.
    pub(super) fn gather(table: RawArray, offsets: &Self) -> Self {
        let last =
            Self::scalar(DType::U64, ScalarBits::of(table.layout.len().saturating_sub(1) as u64));
        let offsets = offsets.cast(DType::U64).binary(Op::Min, &last);
        let (dtype, depth) = (table.dtype, offsets.0.depth + 1);
        Self(Arc::new(Node { dtype, depth, kind: Kind::Gather(table, offsets) }))
    }

    /// One of the devices' own operations.
    pub(super) fn apply<const N: usize>(dtype: DType, op: Op, arguments: [&Self; N]) -> Self {
        let depth = arguments.iter().map(|argument| argument.0.depth + 1).max().unwrap_or(0);
        if depth > MAX_DEPTH {
            return Self::leaf(dtype, Leaf::TooDeep);
        }
        Self(Arc::new(Node {
            dtype,
            depth,
            kind: Kind::Apply(op, arguments.into_iter().cloned().collect()),
        }))
    }

    pub(super) fn dtype(&self) -> DType {
        self.0.dtype
    }

    /// A number of this term's type.
    pub(super) fn constant(&self, value: i8) -> Self {
        let part = |value| Self::leaf(self.dtype().part(), Leaf::Constant(value));
        if self.dtype().is_complex() { complex::compose(part(value), part(0)) } else { part(value) }
    }

    pub(super) fn binary(&self, op: Op, other: &Self) -> Self {
        match op {
            _ if self.dtype().is_complex() => complex::binary(op, self, other),
            Op::Eq | Op::Lt | Op::Le => Self::apply(DType::Bool, op, [self, other]),
            _ => Self::apply(self.dtype(), op, [self, other]),
        }
    }

    pub(super) fn math(&self, function: Math) -> Self {
        match self.dtype().is_complex() {
            true => complex::math(function, self),
            false => Self::apply(self.dtype(), Op::Math(function), [self]),
        }
    }

    pub(super) fn equals(&self, other: &Self) -> Self {
        self.binary(Op::Eq, other)
    }

    pub(super) fn is_zero(&self) -> Self {
        self.equals(&self.constant(0))
    }

    pub(super) fn is_finite(&self) -> Self {
        self.binary(Op::Sub, self).is_zero()
    }

    pub(super) fn abs(&self) -> Self {
        match self.dtype().is_complex() {
            true => self.re().binary(Op::Math(Math::Hypot), &self.im()),
            false => Self::apply(self.dtype(), Op::Abs, [self]),
        }
    }

    pub(super) fn select(&self, yes: &Self, no: &Self) -> Self {
        match yes.dtype().is_complex() {
            true => {
                complex::compose(self.select(&yes.re(), &no.re()), self.select(&yes.im(), &no.im()))
            }
            false => Self::apply(yes.dtype(), Op::Select, [self, yes, no]),
        }
    }

    /// To any element type; a cast to `f16` or `bf16` gives an `f32` that is rounded to it.
    pub(super) fn cast(&self, to: DType) -> Self {
        let rounded = |op| {
            let is_exact_in_f32 = self.dtype().size() <= 2 || self.dtype().part() == DType::F32;
            let single = match is_exact_in_f32 {
                true => self.cast(DType::F32),
                false => Self::apply(DType::F32, Op::RoundToOdd, [&self.cast(DType::F64)]),
            };
            Self::apply(DType::F32, op, [&single])
        };
        match to {
            _ if to == self.dtype() => self.clone(),
            DType::Bool => !self.is_zero(),
            DType::F16 => rounded(Op::RoundToF16),
            DType::Bf16 => rounded(Op::RoundToBf16),
            _ if to.is_complex() => {
                complex::compose(self.re().cast(to.part()), self.im().cast(to.part()))
            }
            _ if self.dtype().is_complex() => self.re().cast(to),
            _ => Self::apply(to, Op::Cast, [self]),
        }
    }

    pub(super) fn re(&self) -> Self {
        if self.dtype().is_complex() { self.part(Op::Re, 0) } else { self.clone() }
    }

    pub(super) fn im(&self) -> Self {
        if self.dtype().is_complex() {
            self.part(Op::Im, 1)
        } else {
            self.constant(0).shaped_like(self)
        }
    }

    /// This value, broadcast as if it had been computed from `other`.
    pub(super) fn shaped_like(&self, other: &Self) -> Self {
        other.is_zero().select(self, self)
    }

    fn part(&self, op: Op, position: usize) -> Self {
        match &self.0.kind {
            Kind::Apply(Op::Compose, parts) => parts[position].clone(),
            _ => Self::apply(self.dtype().part(), op, [self]),
        }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $op:ident),+; $($term:ty),+) => {
        operators!(@each [$($trait $method $op),+] $($term),+);
    };
    (@each $binary:tt $($term:ty),+) => {$(
        operators!(@binary $binary $term);

        impl ops::Neg for $term {
            type Output = Term;

            fn neg(self) -> Term {
                match self.dtype().is_complex() {
                    true => complex::compose(-self.re(), -self.im()),
                    false => Term::apply(self.dtype(), Op::Neg, [&self]),
                }
            }
        }

        impl ops::Not for $term {
            type Output = Term;

            fn not(self) -> Term {
                self.binary(Op::Xor, &self.constant(-1))
            }
        }
    )+};
    (@binary [$($trait:ident $method:ident $op:ident),+] $term:ty) => {$(
        impl<Other: Borrow<Term>> ops::$trait<Other> for $term {
            type Output = Term;

            fn $method(self, other: Other) -> Term {
                self.binary(Op::$op, other.borrow())
            }
        }
    )+};
}
operators!(Add add Add, Sub sub Sub, Mul mul Mul, Div div Div, BitAnd bitand And, BitOr bitor Or; Term, &Term);
