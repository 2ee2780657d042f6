//! Vector search, held bit for bit against the formula that `Metric` documents.

mod exact;
mod ivf;
mod kmeans;
mod lone;
mod refusal;
mod top_k;

use anyhow::{Context, Result};
use cupola_neighbors::{Array, ArrayRef, Component, Metric, Neighbors, Stream};
use fastrand::Rng;
pub(super) use lone::cases as lone_cases;
use rayon::prelude::*;

use super::support::same;
use crate::Case;

const METRICS: [Metric; 4] =
    [Metric::Euclidean, Metric::SquaredEuclidean, Metric::InnerProduct, Metric::Cosine];

pub(super) fn cases() -> Vec<Case> {
    let families = [exact::cases, top_k::cases, kmeans::cases, ivf::cases, refusal::cases];
    families.into_iter().flat_map(|family| family()).collect()
}

/// Vectors on a device, and the values that they have there.
struct Points<T> {
    array: Array<T>,
    rows: Vec<Vec<f32>>,
}

impl<T: Component> Points<T> {
    /// `value` gets the row, and noise from -1 to 1.
    fn new(
        stream: &Stream,
        shape @ [count, dimensions]: [usize; 2],
        seed: u64,
        value: impl Fn(usize, f32) -> f32,
    ) -> Result<Self> {
        let mut rng = Rng::with_seed(seed);
        let values =
            (0..count * dimensions).map(|at| value(at / dimensions, 2.0 * rng.f32() - 1.0));
        let array = Array::from_slice(stream, &Vec::from_iter(values), shape)?
            .expr()
            .cast()
            .eval(stream)?;
        Ok(Self { rows: rows_of(stream, &array)?, array })
    }

    fn noise(stream: &Stream, shape: [usize; 2], seed: u64) -> Result<Self> {
        Self::new(stream, shape, seed, |_, noise| noise)
    }
}

fn rows_of<T: Component>(stream: &Stream, matrix: &ArrayRef<T>) -> Result<Vec<Vec<f32>>> {
    let values = matrix.expr().cast::<f32>().eval(stream)?.to_vec(stream)?;
    Ok(values.chunks(matrix.shape()[1]).map(Vec::from).collect())
}

fn sum(x: &[f32], y: &[f32], term: fn(f32, f32) -> f32) -> f32 {
    let mut sums = [0.0; 32];
    for j in 0..x.len() {
        sums[j % 32] += term(x[j], y[j]);
    }
    for len in [16, 8, 4, 2, 1] {
        for i in 0..len {
            sums[i] = sums[2 * i] + sums[2 * i + 1];
        }
    }
    sums[0]
}

/// The value of which the least is the nearest.
fn ranked(metric: Metric, x: &[f32], y: &[f32]) -> f32 {
    let dot = |x, y| sum(x, y, |x, y| x * y);
    match metric {
        Metric::InnerProduct => 0.0 - dot(x, y),
        Metric::Cosine => match dot(x, x).sqrt() * dot(y, y).sqrt() {
            0.0 => 1.0,
            lengths => (1.0 - dot(x, y) / lengths).clamp(0.0, 2.0),
        },
        _ => sum(x, y, |x, y| (x - y) * (x - y)),
    }
}

fn reported(metric: Metric, ranked: f32) -> f32 {
    match metric {
        Metric::Euclidean => ranked.sqrt(),
        Metric::InnerProduct => -ranked,
        _ => ranked,
    }
}

/// For each query the `k` nearest of the rows that it admits, filled up as a search does.
fn nearest(
    metric: Metric,
    [queries, rows]: [&[Vec<f32>]; 2],
    k: usize,
    admits: impl Fn(usize, usize) -> bool + Sync,
) -> Vec<(i64, f32)> {
    let of_one = |(query, x): (usize, &Vec<f32>)| {
        let own = (0..rows.len()).filter(|&row| admits(query, row));
        let mut all = Vec::from_iter(own.map(|row| (ranked(metric, x, &rows[row]), row as i64)));
        all.resize(all.len().max(k + 1), (f32::INFINITY, -1));
        let order = |a: &(f32, i64), b: &(f32, i64)| a.partial_cmp(b).expect("no NaN");
        let best = all.select_nth_unstable_by(k, order).0;
        best.sort_by(order);
        Vec::from_iter(best.iter().map(|&(value, row)| (row, reported(metric, value))))
    };
    queries.par_iter().enumerate().flat_map_iter(of_one).collect()
}

fn pairs(stream: &Stream, found: &Neighbors) -> Result<Vec<(i64, f32)>> {
    Ok(found.indices.to_vec(stream)?.into_iter().zip(found.distances.to_vec(stream)?).collect())
}

fn check_found(
    stream: &Stream,
    found: &Neighbors,
    shape: [usize; 2],
    expected: &[(i64, f32)],
) -> Result<()> {
    same(found.indices.shape(), &shape)
        .and(same(found.distances.shape(), &shape))
        .context("the shape")?;
    same(&pairs(stream, found)?, expected)
}

fn allowing(stream: &Stream, rows: usize, admits: impl Fn(usize) -> bool) -> Result<Array<u32>> {
    let flags = Array::from_slice(stream, &Vec::from_iter((0..rows).map(admits)), [rows])?;
    Ok(cupola_neighbors::bitset(stream, &flags)?)
}
