//! Batch normalisation.

use anyhow::{Context, Result};
use cupola_dnn::*;

use super::{Input, Judge};
use crate::{Case, cases::support::*};

const EPS: f64 = 0.125;

pub(super) fn cases() -> Vec<Case> {
    let fused = case("dnn.batch_norm.fused", fused);
    per_type!([f32, f16, bf16], "dnn.batch_norm", both_modes).into_iter().chain([fused]).collect()
}

/// Each channel's mean and variance.
fn statistics(x: &[f64], shape: &[usize]) -> [Vec<f64>; 2] {
    let (around, channels) = along(shape, &[1]);
    let average = |term: &dyn Fn(f64) -> f64, channel: usize| {
        around.iter().map(|i| term(x[channel + i])).sum::<f64>() / around.len() as f64
    };
    let means: Vec<_> = channels.iter().map(|&channel| average(&|x| x, channel)).collect();
    let variances = channels
        .iter()
        .zip(&means)
        .map(|(&channel, mean)| average(&|x| (x - mean).powi(2), channel))
        .collect();
    [means, variances]
}

fn both_modes<T: DnnFloat>(t: &Trial) -> Result<()> {
    for (shape, place, trains) in [
        (&[3, 4, 2, 5][..], Place::ChannelsLast, true),
        (&[6, 3], Place::Stepped, true),
        (&[2, 3, 5], Place::Packed, false),
    ] {
        let (x, grad) =
            (Input::<T>::mapped(t, shape, 1, place, |x| x + 2.0)?, Input::new(t, shape, 2, place)?);
        let (channels, plane) = (&shape[1..2], shape[2..].iter().product::<usize>());
        let [weight, bias, mean, var] = [3, 4, 5, 6]
            .map(|seed| Input::<f32>::mapped(t, channels, seed, Place::Offset, |x| x + 1.5));
        let (weight, bias, mean, var) = (weight?, bias?, mean?, var?);
        let expected = |x: &[f64], weight: &[f64], bias: &[f64]| {
            let [mean, var] = if trains {
                statistics(x, shape)
            } else {
                [mean.values.clone(), var.values.clone()]
            };
            let normalized = |(i, x): (usize, &f64)| {
                let c = i / plane % shape[1];
                (x - mean[c]) / (var[c] + EPS).sqrt() * weight[c] + bias[c]
            };
            x.iter().enumerate().map(normalized).collect::<Vec<_>>()
        };
        let (judge, w, b) =
            (Judge::new(t, format!("{shape:?} {place:?}")), weight.view(), bias.view());
        let options = BatchNormOptions::new().weight(&w).bias(&b).eps(EPS as f32).momentum(0.25);
        let (y, gradients) = if trains {
            let (mut running_mean, mut running_var) = (mean.view().copy(t)?, var.view().copy(t)?);
            let made = batch_norm_training(
                t,
                &x.view(),
                Some((&mut running_mean, &mut running_var)),
                &options,
            )?;
            let ([means, variances], count) =
                (statistics(&x.values, shape), (shape[0] * plane) as f64);
            let blend = |old: &[f64], new: &[f64], factor: f64| {
                old.iter()
                    .zip(new)
                    .map(|(old, new)| 0.75 * old + 0.25 * factor * new)
                    .collect::<Vec<_>>()
            };
            judge.values(
                "the running mean",
                &running_mean,
                channels,
                &blend(&mean.values, &means, 1.0),
            );
            judge.values(
                "the running variance",
                &running_var,
                channels,
                &blend(&var.values, &variances, count / (count - 1.0)),
            );
            (
                made.output,
                batch_norm_training_backward(
                    t,
                    &grad.view(),
                    &x.view(),
                    &made.mean,
                    &made.var,
                    &options,
                )?,
            )
        } else {
            let y = batch_norm(t, &x.view(), &mean.view(), &var.view(), &options)?;
            (
                y,
                batch_norm_inference_backward(
                    t,
                    &grad.view(),
                    &x.view(),
                    &mean.view(),
                    &var.view(),
                    &options,
                )?,
            )
        };
        judge.values("the result", &y, shape, &expected(&x.values, &weight.values, &bias.values));
        judge.gradient("x", &gradients.input, &x, &grad.values, &|x| {
            expected(x, &weight.values, &bias.values)
        });
        judge.gradient(
            "the weight",
            &gradients.weight.context("no weight")?,
            &weight,
            &grad.values,
            &|weight| expected(&x.values, weight, &bias.values),
        );
        judge.gradient(
            "the bias",
            &gradients.bias.context("no bias")?,
            &bias,
            &grad.values,
            &|bias| expected(&x.values, &weight.values, bias),
        );
    }
    Ok(())
}

fn fused(t: &Trial) -> Result<()> {
    let pair = |values: [f32; 2]| Array::from_slice(t, &values, [2]);
    let (weight, bias) =
        (Array::from_slice(t, &[1f32, 2.0, 3.0, 4.0], [2, 1, 2])?, pair([5.0, 6.0])?);
    let (mean, var, scale, shift) =
        (pair([1.0, 2.0])?, pair([3.0, 15.0])?, pair([4.0, -2.0])?, pair([10.0, 20.0])?);
    let options = BatchNormOptions::new().weight(&scale).bias(&shift).eps(1.0);
    let FusedConv { weight, bias, .. } =
        fuse_conv_bn_weights(t, &weight, Some(&bias), &mean, &var, &options)?;
    t.holds("the weight", &weight, &[2, 1, 2], &[2.0, 4.0, -1.5, -2.0]);
    t.holds("the bias", &bias, &[2], &[18.0, 18.0]);
    Ok(())
}
