//! Folding an expression over its axes.

use cupola_core::Axes;

use super::{AxisOptions, Expr};
use crate::api::prelude::*;

/// The axes to fold.
#[derive(SmartDefault)]
pub struct ReduceOptions {
    /// By default all of them.
    pub axes: Option<Vec<i64>>,
    /// Leaves the folded axes in the result, with length 1.
    pub keep_dims: bool,
}

/// No list stands for all axes.
pub(crate) fn axes_of(list: &Option<Vec<i64>>) -> Axes {
    list.as_deref().map_or((..).into(), Axes::from)
}

macro_rules! reductions {
    ($($(#[$doc:meta])* $name:ident: $class:ident;)+) => {
        impl Expr {$(
            $(#[$doc])*
            pub fn $name(&self, stream: &Stream, out: Output, options: &ReduceOptions) -> Result<Option<Array>> {
                for_type!($class, self.dtype(), T => {
                    evaluate(stream, self.get::<T>()?.$name(axes_of(&options.axes)), out, options)
                })
            }
        )+}
    };
}

reductions! {
    /// The sum. Bools and integers widen to 64 bits.
    sum: Element;
    /// The product. Bools and integers widen to 64 bits.
    prod: Element;
    /// The mean, which for bools and integers is of f64.
    mean: Element;
    /// Whether any element is not zero.
    any: Element;
    /// Whether no element is zero.
    all: Element;
    /// The least element, or NaN if there is one.
    min: Ordered;
    /// The greatest element, or NaN if there is one.
    max: Ordered;
    /// The position of the first least element, counted through the axes in row-major order.
    argmin: Ordered;
    /// The position of the first greatest element, counted through the axes in row-major order.
    argmax: Ordered;
}

fn evaluate<T: cupola_core::Element>(
    stream: &Stream,
    reduction: cupola_core::Reduction<'_, T>,
    out: Output,
    options: &ReduceOptions,
) -> Result<Option<Array>> {
    let reduction = if options.keep_dims { reduction.keep_dims() } else { reduction };
    out.by(|| reduction.eval(stream), |out| reduction.eval_into(stream, out))
}

impl Expr {
    /// Each element plus all before it along an axis.
    pub fn cumsum(
        &self,
        stream: &Stream,
        out: Output,
        options: &AxisOptions,
    ) -> Result<Option<Array>> {
        for_type!(Element, self.dtype(), T => {
            let scan = self.get::<T>()?.cumsum(options.axis);
            out.by(|| scan.eval(stream), |out| scan.eval_into(stream, out))
        })
    }
}
