//! Short pieces of work with known answers, one or two for each library. Cases run them while
//! something else is amiss: many threads at once, or little memory.

use anyhow::{Result, ensure};
use cupola_blas::matmul;
use cupola_core::{Array, ArrayRef, Element, Expr, Stream, bf16, s};
use cupola_dnn::{AttentionOptions, ConvOptions, attention, conv2d, softmax};
use cupola_fft::{Transform, rfft};
use cupola_graph::{Direction, Graph, Weights, bfs};
use cupola_neighbors::{Metric, knn};
use cupola_rand::{Curand, Engine, Generator};
use cupola_solver::{eigvalsh, solve};
use cupola_sparse::{Csr, spgemm, spmv};

/// It is given [`counts`].
type Chore = fn(&Stream, &ArrayRef<f32>) -> Result<()>;

pub(crate) const CHORES: [(&str, Chore); 12] = [
    ("transfer", transfer),
    ("sort", sort),
    ("replay", replay),
    ("matmul", product),
    ("fft", transform),
    ("rand", random),
    ("sparse", sparse),
    ("solver", factorisations),
    ("conv", convolution),
    ("attention", attend),
    ("knn", neighbours),
    ("bfs", traversal),
];

/// 0, 1, 2 and so on, in a square whose side is from 16 to 512.
pub(crate) fn counts(stream: &Stream, n: usize) -> cupola_core::Result<Array<f32>> {
    Array::arange(stream, 0.0, (n * n) as f32, 1.0)?.into_shape([n, n])
}

fn near<T: Element>(
    stream: &Stream,
    found: &ArrayRef<T>,
    expected: Expr<'_, f32>,
    tolerance: f32,
) -> Result<()> {
    let gap = (found.expr().cast::<f32>() - expected).abs().max(..).item(stream)?;
    ensure!(gap <= tolerance, "it is off by {gap}");
    Ok(())
}

fn transfer(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let values = counts.to_vec(stream)?;
    ensure!(values.iter().zip(0..).all(|(&value, i)| value == i as f32), "a download differs");
    near(stream, &Array::from_slice(stream, &values, counts.shape())?, counts.expr(), 0.0)
}

fn sort(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let flat = counts.reshape([counts.len()])?;
    near(stream, &flat.slice(s![..;-1])?.sort(stream, 0)?, flat.expr(), 0.0)
}

fn replay(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let mut total = Array::<f32>::zeros(stream, counts.shape())?;
    let (mut graph, ()) = stream.record(|stream| total.update(stream, |total| total + counts))?;
    (0..3).try_for_each(|_| graph.replay(stream))?;
    near(stream, &total, counts.expr() * 3.0, 0.0)
}

fn product(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let identity = Array::eye(stream, counts.shape()[0])?;
    near(stream, &matmul(stream, &counts.t(), &identity)?, counts.t().expr(), 0.0)
}

fn transform(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let back = Transform::new().n(counts.shape()[0]).irfft(stream, &rfft(stream, counts)?)?;
    near(stream, &back, counts.expr(), 1e-5 * counts.len() as f32)
}

fn random(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let [first, again] =
        [7; 2].map(|seed| Generator::new(stream, seed)?.uniform(stream, 0f32..1.0, counts.shape()));
    let first = first?;
    near(stream, &*again?, first.expr(), 0.0)?;
    near(stream, &first.expr().mean(..).eval(stream)?, 0.5.into(), 0.1)?;
    // The host would need cuRAND installed.
    if stream.device().is_host() {
        return Ok(());
    }
    // The first seeds its state with a kernel, and the second copies tables.
    let seed = counts.len() as u64;
    [Engine::Xorwow, Engine::Mtgp32].into_iter().try_for_each(|engine| {
        let draw = || Curand::new(stream, engine, seed)?.uniform(stream, 0f32..1.0, counts.shape());
        near(stream, &*draw()?, draw()?.expr(), 0.0)
    })
}

/// A ring, in which each entry has a 1 for the next.
fn ring(stream: &Stream, len: usize) -> cupola_core::Result<Csr<f32>> {
    let offsets = Array::arange(stream, 0, len as i32 + 1, 1)?;
    let columns = (offsets.slice(s![1..])?.expr() % len as i32).eval(stream)?;
    Csr::from_parts(stream, [len; 2], offsets, columns, Array::full(stream, [len], 1.0)?)
}

fn sparse(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let (step, x) = (ring(stream, counts.len())?, counts.reshape([counts.len()])?);
    let moved = spmv(stream, &spgemm(stream, &step, &step)?, &x)?;
    near(stream, &moved, (x.expr() + 2.0) % x.len() as f32, 0.0)
}

fn factorisations(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let twice = (Array::<f32>::eye(stream, counts.shape()[0])?.expr() * 2.0).eval(stream)?;
    near(stream, &solve(stream, &twice, counts)?, counts.expr() * 0.5, 0.0)?;
    near(stream, &eigvalsh(stream, &twice)?, 2.0.into(), 1e-5)
}

fn convolution(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let (n, ones) = (counts.shape()[0], Array::full(stream, [1, 1, 1, 3], 1.0)?);
    let sums = conv2d(stream, &counts.reshape([1, 1, n, n])?, &ones, None, &ConvOptions::new())?;
    near(stream, &sums, counts.slice(s![.., 1..-1])?.expr() * 3.0, 1e-5 * counts.len() as f32)
}

fn attend(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let n = counts.shape()[0];
    near(stream, &softmax(stream, counts, -1)?.expr().sum(1).eval(stream)?, 1.0.into(), 1e-5)?;
    // All keys are alike, so each query gets the mean of the values.
    let ones = Array::full(stream, [1, 2, n, 64], bf16::ONE)?;
    let ramp = counts.slice(s![.., ..1])?.expr() / counts.len() as f32;
    let values = (ramp.cast::<bf16>() * &ones).eval(stream)?;
    let mixed = attention(stream, &ones, &ones, &values, &AttentionOptions::new())?;
    near(stream, &mixed, (0.5 - 0.5 / n as f32).into(), 0.01)
}

fn neighbours(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let nearest = knn(stream, counts, counts, 1, Metric::Euclidean)?.indices;
    near(stream, &nearest.slice(s![.., 0])?, counts.slice(s![0])?.expr(), 0.0)
}

fn traversal(stream: &Stream, counts: &ArrayRef<f32>) -> Result<()> {
    let edges = ring(stream, counts.shape()[0])?;
    let graph = Graph::new(stream, &edges, Direction::Directed, Weights::Unit)?;
    near(stream, &bfs(stream, &graph, 0)?.distances, counts.slice(s![0])?.expr(), 0.0)
}
