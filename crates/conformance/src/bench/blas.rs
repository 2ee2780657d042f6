//! Matrix products.

use anyhow::Result;
use cupola_blas::{bf16, matmul};

use super::{
    Benchmark, CUPOLA, Trial,
    product::{Destination, Product, Sizes, time_matmul_into},
};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    Benchmark::new("blas.gemm_bf16", |trial| {
        time_matmul_into::<bf16>(trial, Sizes::cube(8192), Sizes::cube(1024))
    }),
    Benchmark::new("blas.gemm_f32", |trial| {
        time_matmul_into::<f32>(trial, Sizes::cube(4096), Sizes::cube(1024))
    }),
    Benchmark::new("blas.gemm_f64", |trial| {
        time_matmul_into::<f64>(trial, Sizes::cube(4096), Sizes::cube(1024))
    }),
    Benchmark::new("blas.gemm_skinny", |trial| {
        time_matmul_into::<bf16>(trial, Sizes::new(16, 4096, 14336), Sizes::new(16, 1024, 3584))
    }),
    Benchmark::new("blas.gemm_batched", batched),
];

/// Allocates its result, as the peers do.
fn batched(trial: &mut Trial<'_>) -> Result<()> {
    let stream = trial.stream;
    let sizes = trial.size(Sizes::cube(8).batch(1_000_000), Sizes::cube(8).batch(10_000));
    let product = Product::<f32>::random(stream, sizes)?;
    let multiply = || matmul(stream, &product.a, &product.b);
    trial.time(CUPOLA, multiply)?;
    product.check(stream, &*multiply()?)?;
    product.time_faer_on_host(trial, Destination::New)
}
