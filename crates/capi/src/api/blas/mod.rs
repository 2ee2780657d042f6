//! Matrix products, and the routines of BLAS. Transposes are views, and a factor such as `alpha` is
//! a number or a 0-d array. Where `beta` is 0, what the output held does not matter.

mod matrices;
mod products;
mod vectors;

use cupola_blas::{Element, Operand, conj};
pub use matrices::*;
pub use products::*;
pub use vectors::*;

use super::prelude::*;

mirror! { cupola_blas:
    /// Where the square matrix stands in a product.
    enum Side { Left, Right }
    /// A function that is applied to each element last.
    enum Activation { Relu, Gelu, GeluTanh, Silu, Sigmoid, Tanh }
}

/// Whether the first array counts as its complex conjugate.
#[derive(SmartDefault)]
pub struct ConjOptions {
    /// Conjugates it, at no cost.
    pub conj: bool,
}

/// Which of the two factors count as their complex conjugates.
#[derive(SmartDefault)]
pub struct FactorOptions {
    /// Conjugates the first, at no cost.
    pub conj_a: bool,
    /// Conjugates the second.
    pub conj_b: bool,
}

fn operand<T: Element>(array: &Array, is_conjugated: bool) -> Result<Operand<'_, T>> {
    let array = array.get()?;
    Ok(if is_conjugated { conj(array) } else { array.into() })
}
