//! Expressions: making and evaluating them.

use std::sync::Arc;

use cupola_core::{Element, extend};

use crate::api::prelude::*;

/// More than an expression that can be evaluated has. It bounds the work of building one.
const MAX_ARRAYS: usize = 4096;

/// A calculation on arrays, element by element, that has not run yet. However long, it runs as one
/// kernel. Shapes broadcast as in NumPy. Operands have one type, and nothing is promoted: `cast`
/// them. The arrays are read when it is evaluated.
#[derive(Clone)]
pub struct Expr {
    typed: Arc<Erased>,
    arrays: Vec<Arc<Array>>,
}

impl Array {
    /// The array as the start of an expression.
    pub fn expr(&self) -> Result<Expr> {
        Expr::of(&Value::Array(self.clone()), self.dtype())
    }

    /// Replaces the elements with `expr`, in which the expression `current` stands for them.
    pub fn update(&mut self, stream: &Stream, expr: &Expr) -> Result<()> {
        for_type!(Element, expr.dtype(), T => extend::update_with::<T>(stream, self.get_mut()?, expr.get()?))
    }
}

impl Expr {
    /// A number, an array or an expression, as an expression of `dtype`.
    pub fn of(value: &Value, dtype: DType) -> Result<Self> {
        for_type!(Element, dtype, T => Self::made(value.expr::<T>()?, None, &[value]))
    }

    /// Stands for the elements of whichever array of `dtype` is given an `update`.
    pub fn current(dtype: DType) -> Result<Self> {
        for_type!(Element, dtype, T => Self::made(extend::current::<T>(), None, &[]))
    }

    /// The type of its values.
    pub fn dtype(&self) -> DType {
        self.typed.dtype
    }

    /// Computes the expression. It is broadcast to the shape of an output.
    pub fn eval(&self, stream: &Stream, out: Output) -> Result<Option<Array>> {
        for_type!(Element, self.dtype(), T => {
            let expr = self.get::<T>()?;
            out.by(|| expr.eval(stream), |out| expr.eval_into(stream, out))
        })
    }

    pub(crate) fn get<T: Element>(&self) -> Result<&cupola_core::Expr<'static, T>> {
        self.typed.get()
    }

    /// `expr` may read only the arrays of this one and of `operands`.
    pub(crate) fn then<T: Element>(
        &self,
        expr: cupola_core::Expr<'static, T>,
        operands: &[&Value],
    ) -> Result<Self> {
        Self::made(expr, Some(self), operands)
    }

    fn made<T: Element>(
        expr: cupola_core::Expr<'static, T>,
        first: Option<&Self>,
        operands: &[&Value],
    ) -> Result<Self> {
        let arrays = arrays_of(first, operands)?;
        Ok(Self { typed: Arc::new(Erased::new(T::DTYPE, expr)), arrays })
    }
}

fn arrays_of(first: Option<&Expr>, operands: &[&Value]) -> Result<Vec<Arc<Array>>> {
    let mut arrays = first.map(|expr| expr.arrays.clone()).unwrap_or_default();
    for operand in operands {
        match operand {
            Value::Array(array) => arrays.push(Arc::new(array.clone())),
            Value::Expr(expr) => arrays.extend_from_slice(&expr.arrays),
            _ => {}
        }
    }
    arrays.sort_unstable_by_key(Arc::as_ptr);
    arrays.dedup_by(|a, b| Arc::ptr_eq(a, b));
    if arrays.len() > MAX_ARRAYS {
        bail!(TooLarge, "an expression reads at most {MAX_ARRAYS} arrays; evaluate a part of it");
    }
    Ok(arrays)
}

impl Holds for Expr {
    fn arrays<'a>(&'a self, each: &mut dyn FnMut(&'a Array)) {
        self.arrays.arrays(each);
    }
}
