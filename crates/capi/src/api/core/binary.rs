//! Expressions of one operation, in one call.

use super::Expr;
use crate::api::prelude::*;

/// The function of an expression that has this name.
#[derive(Clone, Copy, PartialEq)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    FloorDiv,
    Rem,
    Pow,
    Bitand,
    Bitor,
    Bitxor,
    Shl,
    Shr,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Minimum,
    Maximum,
}

impl Binary {
    fn of(self, left: &Expr, right: &Value) -> Result<Expr> {
        match self {
            Self::Add => left.add(right),
            Self::Sub => left.sub(right),
            Self::Mul => left.mul(right),
            Self::Div => left.div(right),
            Self::FloorDiv => left.floor_div(right),
            Self::Rem => left.rem(right),
            Self::Pow => left.pow(right),
            Self::Bitand => left.bitand(right),
            Self::Bitor => left.bitor(right),
            Self::Bitxor => left.bitxor(right),
            Self::Shl => left.shl(right),
            Self::Shr => left.shr(right),
            Self::Eq => left.eq(right),
            Self::Ne => left.ne(right),
            Self::Lt => left.lt(right),
            Self::Le => left.le(right),
            Self::Gt => left.gt(right),
            Self::Ge => left.ge(right),
            Self::Minimum => left.minimum(right),
            Self::Maximum => left.maximum(right),
        }
    }
}

impl Array {
    /// One function of this array and `other`, with no expression to build.
    pub fn binary(
        &self,
        stream: &Stream,
        function: Binary,
        other: &Value,
        out: Output,
    ) -> Result<Option<Self>> {
        function.of(&self.expr()?, other)?.eval(stream, out)
    }

    /// `binary`, with `other` on the left.
    pub fn binary_reflected(
        &self,
        stream: &Stream,
        function: Binary,
        other: &Value,
        out: Output,
    ) -> Result<Option<Self>> {
        function.of(&Expr::of(other, self.dtype())?, &Value::Array(self.clone()))?.eval(stream, out)
    }

    /// Replaces the elements with their `binary`.
    pub fn binary_in_place(
        &mut self,
        stream: &Stream,
        function: Binary,
        other: &Value,
    ) -> Result<()> {
        self.update(stream, &function.of(&Expr::current(self.dtype())?, other)?)
    }
}
