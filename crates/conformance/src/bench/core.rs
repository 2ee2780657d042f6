//! Transfers, expressions and copies.

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::{
    Benchmark, CUPOLA, Trial,
    data::{Expected, check_samples, normals, poisoned, random},
};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    Benchmark::new("core.upload", upload).gpu_only(),
    Benchmark::new("core.download", download).gpu_only(),
    Benchmark::new("core.map", map),
    Benchmark::new("core.sum", sum),
    Benchmark::new("core.transpose", transpose),
];

/// 1 GiB of `f32`.
const LARGE: [usize; 1] = [1 << 28];
const LARGE_ON_HOST: [usize; 1] = [1 << 22];

fn upload(trial: &mut Trial<'_>) -> Result<()> {
    let stream = trial.stream;
    let values = normals::<f32>(LARGE[0], 1);
    let mut array = poisoned(stream, &LARGE)?;
    trial.time(CUPOLA, || array.copy_from_slice(stream, &values))?;
    check_samples(stream, &array, &LARGE, |at| Expected::exactly(values[at]))
}

fn download(trial: &mut Trial<'_>) -> Result<()> {
    let stream = trial.stream;
    let (array, values) = random::<f32>(stream, &LARGE, 1)?;
    let mut copy = vec![f32::NAN; values.len()];
    trial.time(CUPOLA, || array.copy_to_slice(stream, &mut copy))?;
    ensure!(copy == values, "the values that came back are not those that were sent");
    Ok(())
}

fn map(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, shape) = (trial.stream, trial.size(LARGE, LARGE_ON_HOST));
    let (x, x_values) = random::<f32>(stream, &shape, 1)?;
    let (y, y_values) = random::<f32>(stream, &shape, 2)?;
    let mut z = poisoned(stream, &shape)?;
    trial.time(CUPOLA, || (x.expr() * 2.0 + y.expr().sin() * 3.0).eval_into(stream, &mut z))?;
    check_samples(stream, &z, &shape, |at| Expected {
        value: 2.0 * f64::from(x_values[at]) + 3.0 * f64::from(y_values[at]).sin(),
        tolerance: 4e-6,
    })
}

fn sum(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, shape) = (trial.stream, trial.size(LARGE, LARGE_ON_HOST));
    let (x, values) = random::<f32>(stream, &shape, 1)?;
    let sum = || x.expr().sum(..).eval(stream);
    trial.time(CUPOLA, sum)?;
    let value = values.par_iter().map(|&value| f64::from(value)).sum();
    // The sum itself is about √n.
    let tolerance = 1e-4 * (values.len() as f64).sqrt();
    Expected { value, tolerance }.check(0, sum()?.item(stream)?)
}

fn transpose(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, shape @ [side, _]) = (trial.stream, trial.size([16384; 2], [2048; 2]));
    let (x, values) = random::<f32>(stream, &shape, 1)?;
    let transpose = || x.t().copy(stream);
    trial.time(CUPOLA, transpose)?;
    let result = transpose()?;
    ensure!(result.is_contiguous(), "the copy is not contiguous");
    check_samples(stream, &result, &shape, |at| {
        Expected::exactly(values[at % side * side + at / side])
    })
}
