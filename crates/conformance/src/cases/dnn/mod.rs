//! Layers against plain loops in `f64`, and their gradients against finite differences of those loops.

mod attention;
mod batch;
mod conv;
mod lone;
mod pointwise;
mod pool;
mod refusal;
mod rows;

use anyhow::{Result, ensure};
use cupola_core::{ArrayRef, ArrayView, DType, Element};
pub(super) use lone::cases as lone_cases;

use super::{support::*, with_quick};
use crate::Case;

pub(super) fn cases() -> Vec<Case> {
    let families = [
        attention::cases,
        conv::cases,
        rows::cases,
        pool::cases,
        batch::cases,
        pointwise::cases,
        refusal::cases,
    ];
    let quick = [".bf16", "attention.odd.f32", "answers", "empty"];
    with_quick(families.into_iter().flat_map(|family| family()), &quick)
}

/// An array on the device, and its elements.
struct Input<T> {
    placed: Placed<T>,
    values: Vec<f64>,
}

impl<T: Element> Input<T> {
    /// From -1 to 1.
    fn new(t: &Trial, shape: &[usize], seed: u64, place: Place) -> Result<Self> {
        Self::mapped(t, shape, seed, place, |x| x)
    }

    fn mapped(
        t: &Trial,
        shape: &[usize],
        seed: u64,
        place: Place,
        map: impl Fn(f64) -> f64,
    ) -> Result<Self> {
        let uniform = reals(&Model::uniform(DType::F64, shape, seed));
        let model = Model::from_fn(T::DTYPE, shape, &mut |i| Value::Real(map(uniform[i])));
        Ok(Self { placed: Placed::input(t, &model, place)?, values: reals(&model) })
    }

    fn view(&self) -> ArrayView<'_, T> {
        self.placed.view().expect("its plan fits its buffer")
    }
}

fn reals(model: &Model) -> Vec<f64> {
    model.values().into_iter().map(Value::real).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The coordinates of each element, in row-major order.
fn coordinates(shape: &[usize]) -> Vec<Vec<usize>> {
    let inner = |axis: usize| shape[axis + 1..].iter().product::<usize>();
    let split =
        |flat: usize| (0..shape.len()).map(|axis| flat / inner(axis) % shape[axis]).collect();
    (0..shape.iter().product()).map(split).collect()
}

/// Compares one setting's results.
struct Judge<'a> {
    t: &'a Trial,
    label: String,
    /// The error allowed besides a result's own rounding, relative to its largest element.
    tolerance: f64,
}

impl<'a> Judge<'a> {
    /// Allows the errors of computing in `f32`.
    fn new(t: &'a Trial, label: String) -> Self {
        Self { t, label, tolerance: 32.0 * epsilon(DType::F32) }
    }

    /// Also allows for this many values that were rounded to `T` on the way.
    fn rounding<T: Element>(&self, times: f64) -> Self {
        let tolerance = self.tolerance + times * ulp(T::DTYPE, 1.0) / 2.0;
        Self { t: self.t, label: self.label.clone(), tolerance }
    }

    fn near(&self, expected: &[f64]) -> Vec<Expect> {
        let largest =
            expected.iter().filter(|x| x.is_finite()).fold(0f64, |most, x| most.max(x.abs()));
        expected.iter().map(|&x| Expect::Near(Value::Real(x), largest * self.tolerance)).collect()
    }

    fn values<T: Element>(&self, name: &str, got: &ArrayRef<T>, shape: &[usize], expected: &[f64]) {
        self.t.meets(&format!("{}: {name}", self.label), got, shape, &self.near(expected));
    }

    /// Has `write` fill a poisoned view.
    fn written<T: Element>(
        &self,
        (shape, place): (&[usize], Place),
        expected: &[f64],
        write: impl FnOnce(&mut ArrayRef<T>) -> cupola_core::Result<()>,
    ) {
        self.t.check(&format!("{}: into {place:?}", self.label), || {
            let mut output = Placed::output(self.t, shape, place)?;
            write(&mut output.view_mut()?)?;
            output.check(self.t, &self.near(expected))
        });
    }

    /// Checks `got` as the gradient of `grad · forward(x)` at `x`, by central differences along
    /// directions that move every element.
    fn gradient<T: Element>(
        &self,
        name: &str,
        got: &ArrayRef<T>,
        x: &Input<T>,
        grad: &[f64],
        forward: &dyn Fn(&[f64]) -> Vec<f64>,
    ) {
        self.t.check(&format!("{}: the gradient of {name}", self.label), || {
            ensure!(got.shape() == x.view().shape(), "it has shape {:?}", got.shape());
            let tolerance = self.rounding::<T>(2.0).tolerance;
            matches_differences(
                &reals(&Model::download(self.t, got)?),
                tolerance,
                &x.values,
                &|x| dot(&forward(x), grad),
            )
        });
    }
}

fn matches_differences(
    got: &[f64],
    tolerance: f64,
    x: &[f64],
    loss: &dyn Fn(&[f64]) -> f64,
) -> Result<()> {
    const STEP: f64 = 1e-6;
    // Independent errors add up as the elements' squares do.
    let allowed = tolerance * dot(got, got).sqrt();
    for seed in [71, 72] {
        let direction = reals(&Model::uniform(DType::F64, &[x.len()], seed));
        let moved = |by: f64| x.iter().zip(&direction).map(|(x, d)| x + by * d).collect::<Vec<_>>();
        let (expected, slope) =
            ((loss(&moved(STEP)) - loss(&moved(-STEP))) / (2.0 * STEP), dot(got, &direction));
        ensure!(
            allowed.is_finite() && (slope - expected).abs() <= allowed,
            "its slope is {slope}, and should be {expected} ± {allowed:.1e}"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wrong_element_of_a_gradient_is_noticed() {
        let x: Vec<f64> = (0..1000).map(|i| f64::from(i).sin()).collect();
        let check = |got: &[f64]| matches_differences(got, 4e-6, &x, &|x| dot(x, x) / 2.0);
        assert!(check(&x).is_ok());
        for wrong in [x[500] + 0.01, f64::NAN, f64::INFINITY, 1e30] {
            assert!(check(&[&x[..500], &[wrong], &x[501..]].concat()).is_err(), "{wrong}");
        }
    }
}
