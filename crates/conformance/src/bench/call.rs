//! The cost of a call, where the work itself is next to nothing.

use std::{process::Command, time::Instant};

use anyhow::{Context, Result, ensure};
use cupola_blas::matmul;
use cupola_core::{Device, InOut, Kernel, Launch, Uninit};

use super::{
    Benchmark, CUPOLA, Trial,
    data::{Expected, check_samples, random},
    product::{Product, Sizes, time_matmul_into},
    trial::median,
};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    Benchmark::new("call.launch", launch).gpu_only(),
    Benchmark::new("call.alloc", alloc),
    Benchmark::new("call.gemm", |trial| {
        time_matmul_into::<f32>(trial, Sizes::cube(32), Sizes::cube(32))
    }),
    Benchmark::new("call.cold", cold),
];

const COLD_RUNS: usize = 7;

fn launch(trial: &mut Trial<'_>) -> Result<()> {
    let stream = trial.stream;
    let source = r#"extern "C" __global__ void nothing(float* x) {}"#;
    let kernel = Kernel::<(InOut<f32>,)>::compile(stream.device(), source, "nothing")?;
    let (mut x, values) = random::<f32>(stream, &[1], 1)?;
    // SAFETY: the kernel does nothing.
    trial.time(CUPOLA, || unsafe { kernel.launch(stream, Launch::new(1, 32), (&mut *x,)) })?;
    check_samples(stream, &x, &[1], |at| Expected::exactly(values[at]))
}

fn alloc(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, shape) = (trial.stream, trial.size([1 << 18], [1 << 18]));
    let allocate = || Uninit::<f32>::new(stream, shape);
    trial.time(CUPOLA, allocate)?;
    // Such a block must be real memory, and must not be handed out twice.
    let (x, values) = random::<f32>(stream, &shape, 1)?;
    let doubled = (x.expr() * 2.0).eval_into(stream, allocate()?)?;
    let _tripled = (x.expr() * 3.0).eval_into(stream, allocate()?)?;
    check_samples(stream, &doubled, &shape, |at| Expected::exactly(2.0 * values[at]))
}

/// All that the process timed by `call.cold` does: a 256³ product, read back and checked.
pub fn cold_start(device: &Device) -> Result<()> {
    let stream = device.stream()?;
    let product = Product::<f32>::random(&stream, Sizes::cube(256))?;
    product.check_values(&matmul(&stream, &product.a, &product.b)?.to_vec(&stream)?)
}

/// The programs take turns, so that a change in the machine's state affects both.
fn cold(trial: &mut Trial<'_>) -> Result<()> {
    // Fixed by `cold_start`; this only records it.
    trial.size(Sizes::cube(256), Sizes::cube(256));
    let mut ours = Command::new(&trial.programs.cupola);
    ours.args(["cold", "--device", &trial.stream.device().to_string()]);
    let mut contenders = vec![(CUPOLA, ours, Vec::new())];
    if let Some(program) = &trial.programs.vendor {
        let mut vendor = Command::new(program);
        vendor.arg("cold");
        contenders.push(("c++", vendor, Vec::new()));
    }
    for _ in 0..=COLD_RUNS {
        for (_, command, times) in &mut contenders {
            times.push(microseconds_to_exit(command)?);
        }
    }
    for (peer, _, mut times) in contenders {
        // The first run fills the kernel cache and the page cache.
        trial.record(peer, median(times.split_off(1)));
    }
    Ok(())
}

fn microseconds_to_exit(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let output = command.output().with_context(|| format!("starting {command:?}"))?;
    let us = start.elapsed().as_secs_f64() * 1e6;
    let message = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{command:?} ended with {}: {}",
        output.status,
        message.trim()
    );
    Ok(us)
}
