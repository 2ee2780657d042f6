//! Softmax, the normalisations of rows, and cross-entropy. Their kernels change with a row's length.

use anyhow::Result;
use cupola_dnn::*;

use super::{Input, Judge};
use crate::{
    Case,
    cases::support::{Place::*, *},
};

/// Teams of one thread, of part of a warp, of a warp, of part of a block and of a block, and rows too
/// long to hold.
const ROWS: &[(&[usize], Place)] = &[
    (&[3, 2], Packed),
    (&[2, 5, 24], Packed),
    (&[2, 5, 24], Offset),
    (&[5, 1000], Padded),
    (&[3, 301], Reversed),
    (&[40, 9], Transposed),
    (&[2, 4096], Packed),
    (&[1, 8193], Stepped),
    (&[1, 32_776], Packed),
];

pub(super) fn cases() -> Vec<Case> {
    let typed = [
        per_type!([f32, f16, bf16], "dnn.softmax", softmaxes),
        per_type!([f32, f16, bf16], "dnn.norm", norms),
        per_type!([f32, f16, bf16], "dnn.cross_entropy", losses),
    ];
    typed.into_iter().flatten().chain([case("dnn.rows.answers", answers)]).collect()
}

fn log_softmax_of(x: &[f64], shape: &[usize], axis: isize) -> Vec<f64> {
    let ((starts, within), mut y) = (along(shape, &[axis]), x.to_vec());
    for start in starts {
        let log_sum = within.iter().map(|i| x[start + i].exp()).sum::<f64>().ln();
        within.iter().for_each(|i| y[start + i] -= log_sum);
    }
    y
}

fn softmaxes<T: DnnFloat>(t: &Trial) -> Result<()> {
    let others =
        [(&[2, 6, 3, 5][..], ChannelsLast, 1), (&[2, 6, 3, 5], Packed, 1), (&[700, 3], Packed, 0)];
    for (turn, (shape, place, axis)) in
        ROWS.iter().map(|&(shape, place)| (shape, place, -1)).chain(others).enumerate()
    {
        let (x, grad) =
            (Input::<T>::mapped(t, shape, 1, place, |x| 3.0 * x)?, Input::new(t, shape, 2, place)?);
        let (judge, is_log) =
            (Judge::new(t, format!("{shape:?} {place:?} along {axis}")), turn % 2 == 1);
        let expected = |x: &[f64]| {
            log_softmax_of(x, shape, axis)
                .iter()
                .map(|&y| if is_log { y } else { y.exp() })
                .collect::<Vec<_>>()
        };
        let (x_view, grad_view) = (x.view(), grad.view());
        let y = if is_log { log_softmax(t, &x_view, axis) } else { softmax(t, &x_view, axis) }?;
        judge.values("the result", &y, shape, &expected(&x.values));
        judge.written((shape, place), &expected(&x.values), |y| match is_log {
            true => log_softmax_into(t, &x_view, axis, y),
            false => softmax_into(t, &x_view, axis, y),
        });
        let dx = if is_log {
            log_softmax_backward(t, &grad_view, &y, axis)
        } else {
            softmax_backward(t, &grad_view, &y, axis)
        }?;
        // The probabilities of a long row are subnormal in f16.
        if T::DTYPE != DType::F16 || x.values.len() < 8000 || is_log {
            judge.rounding::<T>(4.0).gradient("x", &dx, &x, &grad.values, &expected);
        }
    }
    Ok(())
}

fn norms<T: DnnFloat>(t: &Trial) -> Result<()> {
    const EPS: f32 = 0.25;
    let others = [(&[3, 4, 6][..], Packed, 2), (&[3, 4, 6], Swapped, 2), (&[4, 6], Padded, 2)];
    for (turn, (shape, place, axes)) in
        ROWS.iter().map(|&(shape, place)| (shape, place, 1)).chain(others).enumerate()
    {
        let (inner, is_centred, is_affine) =
            (&shape[shape.len() - axes..], turn % 3 != 1, turn % 4 != 3);
        let (x, grad) =
            (Input::<T>::mapped(t, shape, 1, place, |x| x + 0.5)?, Input::new(t, shape, 2, place)?);
        let weight = Input::mapped(t, inner, 3, place, |w| if is_affine { w } else { 1.0 })?;
        let bias = Input::mapped(t, inner, 4, place, |b| if is_affine { b } else { 0.0 })?;
        let expected = |x: &[f64], weight: &[f64], bias: &[f64]| {
            let rows = x.chunks(weight.len()).flat_map(|row| {
                let mean =
                    if is_centred { row.iter().sum::<f64>() / row.len() as f64 } else { 0.0 };
                let variance =
                    row.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / row.len() as f64;
                (0..row.len()).map(move |i| {
                    (row[i] - mean) / (variance + f64::from(EPS)).sqrt() * weight[i] + bias[i]
                })
            });
            rows.collect::<Vec<_>>()
        };
        let judge =
            Judge::new(t, format!("{shape:?} {place:?} over {inner:?}, centred: {is_centred}"));
        let [x_view, grad_view, w, b] = [&x, &grad, &weight, &bias].map(Input::view);
        let options = NormOptions::new().eps(EPS);
        let options = &if is_affine { options.weight(&w).bias(&b) } else { options };
        let (answer, turn) =
            (expected(&x.values, &weight.values, &bias.values), usize::from(is_centred));
        judge.values(
            "the result",
            &[rms_norm, layer_norm][turn](t, &x_view, inner, options)?,
            shape,
            &answer,
        );
        judge.written((shape, place), &answer, |y| {
            [rms_norm_into, layer_norm_into][turn](t, &x_view, inner, options, y)
        });
        let gradients =
            [rms_norm_backward, layer_norm_backward][turn](t, &grad_view, &x_view, inner, options)?;
        judge.gradient("x", &gradients.input, &x, &grad.values, &|x| {
            expected(x, &weight.values, &bias.values)
        });
        same(&[gradients.weight.is_some(), gradients.bias.is_some()], &[is_affine; 2])?;
        if let Some((dw, db)) = gradients.weight.zip(gradients.bias) {
            judge.gradient("the weight", &dw, &weight, &grad.values, &|weight| {
                expected(&x.values, weight, &bias.values)
            });
            judge.gradient("the bias", &db, &bias, &grad.values, &|bias| {
                expected(&x.values, &weight.values, bias)
            });
        }
    }
    Ok(())
}

fn losses<T: DnnFloat>(t: &Trial) -> Result<()> {
    let settings = [
        (&[7, 10][..], Packed, LossReduction::Mean, false, 0.0),
        (&[9, 24], Padded, LossReduction::Mean, true, 0.25),
        (&[2, 5, 3, 4], Packed, LossReduction::None, true, 0.0),
        (&[2, 8, 3, 4], ChannelsLast, LossReduction::Sum, false, 0.5),
        (&[3, 9001], Offset, LossReduction::None, false, 0.125),
        (&[6], Reversed, LossReduction::Mean, true, 0.0),
    ];
    for (shape, place, reduction, is_weighted, smoothing) in settings {
        let axis = usize::from(shape.len() > 1);
        let ((starts, within), classes) = (along(shape, &[axis as isize]), shape[axis]);
        let samples = [&shape[..axis], &shape[axis + 1..]].concat();
        let targets: Vec<_> = (0..starts.len())
            .map(|i| if i % 4 == 1 { -100 } else { ((7 * i + classes - 1) % classes) as i64 })
            .collect();
        let x = Input::<T>::mapped(t, shape, 1, place, |x| 3.0 * x)?;
        let weight =
            Input::mapped(t, &[classes], 2, Stepped, |w| if is_weighted { w + 1.5 } else { 1.0 })?;
        let expected = |x: &[f64]| {
            let (logs, w) = (log_softmax_of(x, shape, axis as isize), &weight.values);
            let loss = |(start, &target): (&usize, &i64)| {
                let term = |class: usize| -w[class] * logs[start + within[class]];
                let spread = (0..classes).map(term).sum::<f64>() / classes as f64;
                if target < 0 {
                    0.0
                } else {
                    (1.0 - smoothing) * term(target as usize) + smoothing * spread
                }
            };
            let losses = starts.iter().zip(&targets).map(loss);
            let total: f64 = targets.iter().filter_map(|&target| w.get(target as usize)).sum();
            match reduction {
                LossReduction::None => losses.collect(),
                LossReduction::Sum => vec![losses.sum()],
                _ => vec![losses.sum::<f64>() / total],
            }
        };
        let (target, w) =
            (Placed::input(t, &Model::of(targets.clone(), &samples), Transposed)?, weight.view());
        let options =
            CrossEntropyOptions::new().reduction(reduction).label_smoothing(smoothing as f32);
        let (options, target) =
            (if is_weighted { options.weight(&w) } else { options }, target.view()?);
        let judge = Judge::new(t, format!("{shape:?} {place:?} {reduction:?}"));
        let reduced = if reduction == LossReduction::None { &samples[..] } else { &[] };
        judge.values(
            "the loss",
            &cross_entropy(t, &x.view(), &target, &options)?,
            reduced,
            &expected(&x.values),
        );
        let grad = Input::mapped(t, reduced, 3, Packed, |g| g + 2.0)?;
        let dx = cross_entropy_backward(t, grad.view(), &x.view(), &target, &options)?;
        judge.gradient("the logits", &dx, &x, &grad.values, &expected);
    }
    Ok(())
}

fn answers(t: &Trial) -> Result<()> {
    let (judge, inf, nan) = (Judge::new(t, "extremes".into()), f32::INFINITY, f64::NAN);
    let x = [3e38, 3e38, -inf, -1e4, -inf, -inf, inf, 0.0, f32::NAN, 0.0, 0.0, -1e4];
    let x = Array::from_slice(t, &x, [6, 2])?;
    let probabilities = [0.5, 0.5, 0.0, 1.0, nan, nan, nan, nan, nan, nan, 1.0, 0.0];
    judge.values("softmax", &softmax(t, &x, 1)?, &[6, 2], &probabilities);
    judge.values("log_softmax", &log_softmax(t, &x.slice(s![5])?, 0)?, &[2], &[0.0, -1e4]);

    let far = Array::from_slice(t, &[1e6f32 - 1.0, 1e6 + 1.0], [2])?;
    judge.values(
        "a large mean",
        &layer_norm(t, &far, [2], &NormOptions::new().eps(0.0))?,
        &[2],
        &[-1.0, 1.0],
    );
    let large = Array::full(t, [8], f16::MAX)?;
    judge.values(
        "squares past f16",
        &rms_norm(t, &large, [8], &NormOptions::new())?,
        &[8],
        &[1.0; 8],
    );

    let logits = Array::from_slice(t, &[0.0, -inf], [2])?;
    let (logits, each) =
        (logits.broadcast_to([4, 2])?, CrossEntropyOptions::new().reduction(LossReduction::None));
    let target = Array::from_slice(t, &[0, 2, -1, i64::MIN], [4])?;
    judge.values(
        "unknown targets",
        &cross_entropy(t, &logits, &target, &each.ignore_index(-1))?,
        &[4],
        &[0.0, nan, 0.0, nan],
    );
    let slopes = cross_entropy_backward(t, 1.0, &logits, &target, &each.ignore_index(-1))?;
    judge.values("their gradients", &slopes, &[4, 2], &[0.0, 0.0, nan, nan, 0.0, 0.0, nan, nan]);
    let (ignored, mean) = (Array::full(t, [4], -100)?, CrossEntropyOptions::new());
    judge.values("all ignored", &cross_entropy(t, &logits, &ignored, &mean)?, &[], &[nan]);
    judge.values(
        "its gradient",
        &cross_entropy_backward(t, 1.0, &logits, &ignored, &mean)?,
        &[4, 2],
        &[0.0; 8],
    );
    Ok(())
}
