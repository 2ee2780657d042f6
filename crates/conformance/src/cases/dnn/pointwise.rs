//! Activations and dropout.

use std::f64::consts::{PI, SQRT_2};

use anyhow::{Result, ensure};
use cupola_dnn::*;

use super::{Input, Judge};
use crate::{Case, cases::support::*};

pub(super) fn cases() -> Vec<Case> {
    let others = [case("dnn.activation.extremes", extremes), case("dnn.dropout", drops)];
    per_type!([f32, f16, bf16], "dnn.activation", activations).into_iter().chain(others).collect()
}

pub(super) fn reference(activation: Activation, x: f64) -> f64 {
    match activation {
        Activation::Relu => x.max(0.0),
        Activation::Gelu => x * (1.0 + libm::erf(x / SQRT_2)) / 2.0,
        Activation::GeluTanh => {
            x * (1.0 + ((2.0 / PI).sqrt() * (x + 0.044715 * x.powi(3))).tanh()) / 2.0
        }
        Activation::Silu => x / (1.0 + (-x).exp()),
        Activation::Sigmoid => 1.0 / (1.0 + (-x).exp()),
        _ => x.tanh(),
    }
}

type Forward<T> = fn(&Stream, &ArrayRef<T>) -> cupola_core::Result<Array<T>>;
type Backward<T> = fn(&Stream, &ArrayRef<T>, &ArrayRef<T>) -> cupola_core::Result<Array<T>>;

fn functions<T: DnnFloat>() -> [(Activation, Forward<T>, Backward<T>); 6] {
    [
        (Activation::Relu, relu, relu_backward),
        (Activation::Gelu, gelu, gelu_backward),
        (Activation::GeluTanh, gelu_tanh, gelu_tanh_backward),
        (Activation::Silu, silu, silu_backward),
        (Activation::Sigmoid, sigmoid, sigmoid_backward),
        (Activation::Tanh, tanh, tanh_backward),
    ]
}

fn activations<T: DnnFloat>(t: &Trial) -> Result<()> {
    let shape = [2, 5, 3, 4];
    let x = Input::<T>::mapped(t, &shape, 1, Place::ChannelsLast, |x| 4.0 * x)?;
    let grad = Input::new(t, &shape, 2, Place::Stepped)?;
    for (activation, forward, backward) in functions() {
        let judge = Judge::new(t, format!("{activation:?}"));
        let expected = |x: &[f64]| x.iter().map(|&x| reference(activation, x)).collect::<Vec<_>>();
        let y = forward(t, &x.view())?;
        judge.values("the result", &y, &shape, &expected(&x.values));
        ensure!(y.strides() == x.view().strides(), "{y:?} does not lie as its input does");
        let (judge, known) = match activation {
            Activation::Sigmoid | Activation::Tanh => (judge.rounding::<T>(4.0), y.view()),
            _ => (judge, x.view()),
        };
        judge.gradient("x", &backward(t, &grad.view(), &known)?, &x, &grad.values, &expected);
    }
    Ok(())
}

fn extremes(t: &Trial) -> Result<()> {
    let (x, ones) =
        (Array::from_slice(t, &[-1e4f32, 1e4, f32::NAN], [3])?, Array::full(t, [3], 1.0)?);
    for (activation, forward, backward) in functions() {
        let (judge, y) = (Judge::new(t, format!("{activation:?}")), forward(t, &x)?);
        let ends = [-1e4, 1e4].map(|x| reference(activation, x));
        judge.values("the result", &y, &[3], &[ends[0], ends[1], f64::NAN]);
        let is_bounded = ends[1] == 1.0;
        let slopes = backward(t, &ones, if is_bounded { &y } else { &x })?;
        judge.values("the slopes", &slopes.slice(s![..2])?, &[2], &[0.0, f64::from(!is_bounded)]);
    }
    Ok(())
}

fn drops(t: &Trial) -> Result<()> {
    let shape = [4, 10, 25, 10];
    let run = |place, p, generator: &mut Generator| {
        let x = Input::<f16>::new(t, &shape, 1, place)?;
        let Dropped { output, mask, .. } = dropout(t, &x.view(), p, generator)?;
        let (kept, judge) = (mask.to_vec(t)?, Judge::new(t, format!("{place:?} at {p}")));
        let masked = |x: &[f64]| {
            x.iter()
                .zip(&kept)
                .map(|(x, &kept)| if kept { x / (1.0 - p) } else { 0.0 })
                .collect::<Vec<_>>()
        };
        judge.values("the result", &output, &shape, &masked(&x.values));
        let grad = Input::new(t, &shape, 2, Place::Packed)?;
        judge.gradient(
            "x",
            &dropout_backward(t, &grad.view(), &mask, p)?,
            &x,
            &grad.values,
            &masked,
        );
        anyhow::Ok(kept)
    };
    let (count, generator) =
        (|kept: &[bool]| kept.iter().filter(|&&kept| kept).count(), &mut Generator::new(t, 7)?);
    let first = run(Place::Packed, 0.3, generator)?;
    ensure!(count(&first).abs_diff(7000) < 200, "{} of 10,000 were kept", count(&first));
    ensure!(run(Place::Packed, 0.3, generator)? != first, "the next mask is the same");
    same(&run(Place::ChannelsLast, 0.3, &mut Generator::new(t, 7)?)?, &first)?;
    same(
        &[count(&run(Place::Packed, 0.0, generator)?), count(&run(Place::Packed, 1.0, generator)?)],
        &[10_000, 0],
    )
}
