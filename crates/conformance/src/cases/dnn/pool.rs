//! Pooling.

use anyhow::{Result, ensure};
use cupola_dnn::*;

use super::{Input, Judge, coordinates};
use crate::{
    Case,
    cases::support::{Place::*, *},
};

pub(super) fn cases() -> Vec<Case> {
    let typed = [
        per_type!([f32, f16, bf16], "dnn.pool.sliding", sliding),
        per_type!([f32, f16, bf16], "dnn.pool.adaptive", adaptive),
    ];
    typed.into_iter().flatten().chain([case("dnn.pool.answers", answers)]).collect()
}

/// For each output, the offsets of the inputs that its window has. `span` gives a window's positions
/// along a spatial axis, padding and all.
fn windows(
    shape: &[usize],
    pooled: &[usize],
    span: impl Fn(usize, usize) -> Vec<isize>,
) -> Vec<Vec<usize>> {
    let window = |place: Vec<usize>| {
        (2..shape.len()).fold(vec![place[0] * shape[1] + place[1]], |outer, axis| {
            let inside: Vec<_> = span(axis - 2, place[axis])
                .into_iter()
                .map(|at| at as usize)
                .filter(|&at| at < shape[axis])
                .collect();
            outer
                .iter()
                .flat_map(|outer| inside.iter().map(move |at| outer * shape[axis] + at))
                .collect()
        })
    };
    coordinates(pooled).into_iter().map(window).collect()
}

fn averages(x: &[f64], windows: &[Vec<usize>], divisor: impl Fn(usize) -> usize) -> Vec<f64> {
    let average = |(i, window): (usize, &Vec<usize>)| {
        window.iter().map(|&at| x[at]).sum::<f64>() / divisor(i) as f64
    };
    windows.iter().enumerate().map(average).collect()
}

fn sliding<T: DnnFloat>(t: &Trial) -> Result<()> {
    // The input, the result's spatial axes, kernel, stride, padding and dilation, and whether it rounds up.
    type Setting = (&'static [usize], Place, &'static [usize], [&'static [usize]; 4], bool);
    let settings: [Setting; 6] = [
        (&[2, 8, 7, 6], ChannelsLast, &[4, 3], [&[3, 3], &[2, 2], &[1, 1], &[1, 1]], false),
        (&[2, 3, 7, 6], Packed, &[4, 4], [&[2, 3], &[2, 2], &[1, 1], &[1, 1]], true),
        (&[1, 3, 20], Reversed, &[7], [&[4], &[3], &[2], &[1]], false),
        (&[1, 5, 9, 8], ChannelsLast, &[7, 3], [&[3, 2], &[1, 3], &[1, 1], &[2, 3]], true),
        (
            &[1, 2, 4, 5, 6],
            Stepped,
            &[2, 3, 2],
            [&[2, 3, 1], &[2, 1, 4], &[0, 0, 0], &[1, 1, 1]],
            false,
        ),
        (&[1, 1, 2], Offset, &[1], [&[3], &[2], &[0], &[1]], true),
    ];
    for (turn, (shape, place, spatial, [kernel, stride, padding, dilation], ceil_mode)) in
        settings.into_iter().enumerate()
    {
        let (pooled, counts_padding) = ([&shape[..2], spatial].concat(), turn % 3 != 2);
        let span = |axis: usize, place: usize| {
            let padded = (0..kernel[axis]).map(|tap| place * stride[axis] + tap * dilation[axis]);
            let padded = padded.filter(|&at| at < shape[axis + 2] + 2 * padding[axis]);
            padded.map(|at| at as isize - padding[axis] as isize).collect::<Vec<_>>()
        };
        let (windows, places) = (windows(shape, &pooled, span), coordinates(&pooled));
        // Few values, so that maxima tie.
        let x = Input::<T>::mapped(t, shape, 1, place, |x| (4.0 * x).round() - 5.0)?;
        let grad = Input::new(t, &pooled, 2, if turn == 3 { Packed } else { place })?;
        let options = PoolOptions::new(kernel).stride(stride).padding(padding).dilation(dilation);
        let options = options.ceil_mode(ceil_mode).count_include_pad(counts_padding);

        let judge = Judge::new(t, format!("the maxima of {shape:?} {place:?}"));
        let first_largest = |window: &Vec<usize>| {
            window
                .iter()
                .copied()
                .reduce(|best, at| if x.values[at] > x.values[best] { at } else { best })
        };
        let maxima = |moved: &[f64]| {
            windows.iter().filter_map(first_largest).map(|at| moved[at]).collect::<Vec<_>>()
        };
        let y = max_pool(t, &x.view(), &options)?;
        ensure!(
            (y.strides()[1] == 1) == (place == ChannelsLast) || y.len() == 1,
            "{y:?} has its channels elsewhere"
        );
        judge.values("the result", &y, &pooled, &maxima(&x.values));
        judge.written((&pooled, Skewed), &maxima(&x.values), |y| {
            max_pool_into(t, &x.view(), &options, y)
        });
        judge.gradient(
            "x",
            &max_pool_backward(t, &grad.view(), &x.view(), &options)?,
            &x,
            &grad.values,
            &maxima,
        );
        if dilation.iter().any(|&dilation| dilation > 1) {
            continue;
        }

        let judge = Judge::new(t, format!("the averages of {shape:?} {place:?}"));
        let padded_len = |i: usize| {
            (0..spatial.len()).map(|axis| span(axis, places[i][axis + 2]).len()).product()
        };
        let means = |x: &[f64]| {
            averages(x, &windows, |i| if counts_padding { padded_len(i) } else { windows[i].len() })
        };
        judge.values("the result", &avg_pool(t, &x.view(), &options)?, &pooled, &means(&x.values));
        judge.written((&pooled, place), &means(&x.values), |y| {
            avg_pool_into(t, &x.view(), &options, y)
        });
        judge.gradient(
            "x",
            &avg_pool_backward(t, &grad.view(), shape, &options)?,
            &x,
            &grad.values,
            &means,
        );
    }
    Ok(())
}

fn adaptive<T: DnnFloat>(t: &Trial) -> Result<()> {
    let settings = [
        (&[2, 8, 7, 7][..], ChannelsLast, &[1, 1][..]),
        (&[2, 8, 7, 5], ChannelsLast, &[3, 2]),
        (&[1, 3, 3], Packed, &[8]),
        (&[1, 2, 5, 4, 6], Transposed, &[2, 4, 4]),
    ];
    for (shape, place, spatial) in settings {
        let pooled = [&shape[..2], spatial].concat();
        let windows = windows(shape, &pooled, |axis, place| {
            let edge = |place: usize| (place * shape[axis + 2]) as f64 / spatial[axis] as f64;
            (edge(place).floor() as isize..edge(place + 1).ceil() as isize).collect()
        });
        let means = |x: &[f64]| averages(x, &windows, |i| windows[i].len());
        let (x, grad) = (Input::<T>::new(t, shape, 1, place)?, Input::new(t, &pooled, 2, place)?);
        let judge = Judge::new(t, format!("{shape:?} {place:?} to {spatial:?}"));
        judge.values(
            "the result",
            &adaptive_avg_pool(t, &x.view(), spatial)?,
            &pooled,
            &means(&x.values),
        );
        judge.gradient(
            "x",
            &adaptive_avg_pool_backward(t, &grad.view(), shape)?,
            &x,
            &grad.values,
            &means,
        );
    }
    Ok(())
}

fn answers(t: &Trial) -> Result<()> {
    let (judge, low, pairs) =
        (Judge::new(t, "extremes".into()), f32::NEG_INFINITY, PoolOptions::new(2));
    let x = Array::from_slice(t, &[f32::NAN, 1.0, 1.0, f32::NAN, low, low], [1, 1, 6])?;
    judge.values(
        "maxima",
        &max_pool(t, &x, &pairs)?,
        &[1, 1, 3],
        &[f64::NAN, f64::NAN, low.into()],
    );
    let slopes = max_pool_backward(t, &Array::full(t, [1, 1, 3], 1.0)?, &x, &pairs)?;
    t.holds("their gradients", &slopes, &[1, 1, 6], &[1.0, 0.0, 0.0, 1.0, 1.0, 0.0]);
    let large = Array::full(t, [1, 1, 4], f16::MAX)?;
    t.holds("sums past f16", &avg_pool(t, &large, &pairs)?, &[1, 1, 2], &[f16::MAX; 2]);
    t.holds("a whole plane of them", &adaptive_avg_pool(t, &large, 1)?, &[1, 1, 1], &[f16::MAX]);
    Ok(())
}
