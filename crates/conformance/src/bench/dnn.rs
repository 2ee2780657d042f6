//! Layers of neural networks.

use anyhow::Result;
use cupola_dnn::*;

use super::{
    Benchmark, CUPOLA, Trial,
    data::{Expected, Value, check_samples, random},
};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    Benchmark::new("dnn.conv_bias_relu", conv_bias_relu),
    Benchmark::new("dnn.attention", causal_attention),
    Benchmark::new("dnn.layer_norm", normalized),
    Benchmark::new("dnn.softmax", probabilities),
    Benchmark::new("dnn.resnet18", super::resnet::recorded),
];

/// Within one rounding to `bf16` of a number of this size.
fn rounded(value: f64, size: f64) -> Expected {
    Expected { value, tolerance: size * <bf16 as Value>::EPSILON }
}

fn conv_bias_relu(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, [batch, side, channels]) = (trial.stream, trial.size([64, 56, 256], [2, 28, 64]));
    let (x, xs) = random::<bf16>(stream, &[batch, side, side, channels], 1)?;
    let (weight, weights) = random::<bf16>(stream, &[channels, 3, 3, channels], 2)?;
    let (bias, biases) = random::<bf16>(stream, &[channels], 3)?;
    let (x, weight) = (x.permute([0, 3, 1, 2])?, weight.permute([0, 3, 1, 2])?);
    let epilogue = Epilogue::new().bias(&bias).activation(Activation::Relu);
    let options = ConvOptions::new().padding(1).benchmark(true);
    let run = || conv(stream, &x, &weight, epilogue, &options);
    trial.time(CUPOLA, run)?;

    check_samples(stream, &run()?.permute([0, 2, 3, 1])?, &[batch, side, side, channels], |at| {
        let (pixel, filter) = (at / channels, at % channels);
        let is_inside = |place: usize, tap: usize| (1..=side).contains(&(place % side + tap));
        let taps =
            (0..9).filter(|tap| is_inside(pixel / side, tap / 3) && is_inside(pixel, tap % 3));
        let terms = taps.flat_map(|tap| {
            let inputs =
                &xs[(pixel + tap / 3 * side + tap % 3 - side - 1) * channels..][..channels];
            inputs
                .iter()
                .zip(&weights[(filter * 9 + tap) * channels..])
                .map(|(x, w)| x.to_f64() * w.to_f64())
        });
        let sum: f64 = terms.sum();
        rounded((sum + biases[filter].to_f64()).max(0.0), sum.abs() + 4.0)
    })
}

fn causal_attention(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, shape @ [.., len, depth]) =
        (trial.stream, trial.size([4, 32, 4096, 128], [1, 4, 512, 64]));
    let [q, k, v] = [1, 2, 3].map(|seed| random::<bf16>(stream, &shape, seed));
    let ((q, qs), (k, ks), (v, vs)) = (q?, k?, v?);
    let options = AttentionOptions::new().causal(Causal::UpperLeft);
    let run = || attention(stream, &q, &k, &v, &options);
    trial.time(CUPOLA, run)?;

    check_samples(stream, &run()?, &shape, |at| {
        let (query, mut sums) = (at / depth, [0.0; 3]);
        for key in query / len * len..=query {
            let terms = qs[query * depth..][..depth].iter().zip(&ks[key * depth..]);
            let power = (terms.map(|(q, k)| q.to_f64() * k.to_f64()).sum::<f64>()
                / (depth as f64).sqrt())
            .exp();
            let term = power * vs[key * depth + at % depth].to_f64();
            sums = [sums[0] + power, sums[1] + term, sums[2] + term.abs()];
        }
        rounded(sums[1] / sums[0], sums[2] / sums[0])
    })
}

fn normalized(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, shape @ [_, len]) = (trial.stream, trial.size([65536, 4096], [512, 4096]));
    let (x, xs) = random::<bf16>(stream, &shape, 1)?;
    let ((weight, weights), (bias, biases)) =
        (random::<bf16>(stream, &[len], 2)?, random::<bf16>(stream, &[len], 3)?);
    let run = || layer_norm(stream, &x, [len], &NormOptions::new().weight(&weight).bias(&bias));
    trial.time(CUPOLA, run)?;

    check_samples(stream, &run()?, &shape, |at| {
        let row = || xs[at / len * len..][..len].iter().map(|x| x.to_f64());
        let mean = row().sum::<f64>() / len as f64;
        let deviation = (row().map(|x| (x - mean).powi(2)).sum::<f64>() / len as f64 + 1e-5).sqrt();
        let value = (xs[at].to_f64() - mean) / deviation * weights[at % len].to_f64()
            + biases[at % len].to_f64();
        rounded(value, value.abs() + 1e-3)
    })
}

fn probabilities(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, shape @ [_, len]) = (trial.stream, trial.size([65536, 4096], [512, 4096]));
    let (x, xs) = random::<bf16>(stream, &shape, 1)?;
    trial.time(CUPOLA, || softmax(stream, &x, -1))?;
    check_samples(stream, &softmax(stream, &x, -1)?, &shape, |at| {
        let value = xs[at].to_f64().exp()
            / xs[at / len * len..][..len].iter().map(|x| x.to_f64().exp()).sum::<f64>();
        rounded(value, value)
    })
}
