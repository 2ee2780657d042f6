//! `cudarc-peer [ID_PREFIX...]` prints one JSON line per workload. Needs an NVIDIA GPU.
//!
//! It uses the default stream, on which cudarc records no events, and so is at its fastest.

use std::{env, error::Error, hint::black_box, sync::Arc, time::Instant};

use cudarc::{
    cublas::{CudaBlas, Gemm, GemmConfig, sys::cublasOperation_t::CUBLAS_OP_N},
    driver::{CudaContext, CudaStream, LaunchConfig, PushKernelArg},
    nvrtc::compile_ptx,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Workload = fn(&Arc<CudaStream>) -> Result<f64>;

const WORKLOADS: [(&str, Workload); 3] =
    [("call.launch", launch), ("call.alloc", alloc), ("call.gemm", gemm)];

fn main() -> Result<()> {
    let prefixes: Vec<String> = env::args().skip(1).collect();
    let stream = CudaContext::new(0)?.default_stream();
    for (id, workload) in WORKLOADS {
        if prefixes.is_empty() || prefixes.iter().any(|prefix| id.starts_with(prefix)) {
            let us = workload(&stream)?;
            println!(
                r#"{{"id": "{id}", "peer": "cudarc", "us": {us:.2}, "software": "cudarc 0.19.10"}}"#
            );
        }
    }
    Ok(())
}

/// Median of 5 rounds of back-to-back calls, about 50 ms a round, after a warm-up.
fn median_us(stream: &CudaStream, mut call: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut wall = |count: u32| -> Result<f64> {
        stream.synchronize()?;
        let start = Instant::now();
        (0..count).try_for_each(|_| call())?;
        stream.synchronize()?;
        Ok(start.elapsed().as_secs_f64() / f64::from(count))
    };
    wall(2)?;
    let count = ((0.05 / wall(2)?) as u32).clamp(1, 5000);
    let mut rounds = (0..5).map(|_| wall(count)).collect::<Result<Vec<_>>>()?;
    rounds.sort_by(f64::total_cmp);
    Ok(rounds[2] * 1e6)
}

fn launch(stream: &Arc<CudaStream>) -> Result<f64> {
    let ptx = compile_ptx(r#"extern "C" __global__ void nothing(float* x) {}"#)?;
    let kernel = stream.context().load_module(ptx)?.load_function("nothing")?;
    let mut x = stream.alloc_zeros::<f32>(1)?;
    let config = LaunchConfig { grid_dim: (1, 1, 1), block_dim: (32, 1, 1), shared_mem_bytes: 0 };
    median_us(stream, || {
        // SAFETY: the kernel takes one pointer, and does nothing.
        unsafe { stream.launch_builder(&kernel).arg(&mut x).launch(config) }?;
        Ok(())
    })
}

fn alloc(stream: &Arc<CudaStream>) -> Result<f64> {
    median_us(stream, || {
        // SAFETY: the memory is never read.
        black_box(unsafe { stream.alloc::<f32>(1 << 18) }?);
        Ok(())
    })
}

fn gemm(stream: &Arc<CudaStream>) -> Result<f64> {
    let random = || {
        let values: Vec<f32> = (0..32 * 32).map(|_| fastrand::f32() * 2.0 - 1.0).collect();
        stream.clone_htod(&values)
    };
    let (a, b, mut c) = (random()?, random()?, random()?);
    let blas = CudaBlas::new(Arc::clone(stream))?;
    let config = GemmConfig {
        transa: CUBLAS_OP_N,
        transb: CUBLAS_OP_N,
        m: 32,
        n: 32,
        k: 32,
        alpha: 1.0,
        lda: 32,
        ldb: 32,
        beta: 0.0,
        ldc: 32,
    };
    // SAFETY: each of the three arrays holds 32 × 32 elements.
    median_us(stream, || Ok(unsafe { blas.gemm(config, &b, &a, &mut c) }?))
}
