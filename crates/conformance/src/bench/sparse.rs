//! Sparse products, and conjugate gradients.

use std::iter;

use anyhow::{Result, bail};
use cupola_sparse::{Array, Csr, Field, Iterative, Outcome, Sparse, Stream, spmm, spmv};
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    Benchmark, CUPOLA, Trial,
    data::{Expected, Value, check_samples, random},
};

pub(super) const BENCHMARKS: &[Benchmark] = &[
    Benchmark::new("sparse.spmv_poisson", stencil_by_vector),
    Benchmark::new("sparse.spmv_skewed", skewed_by_vector),
    Benchmark::new("sparse.spmm", stencil_by_matrix),
    Benchmark::new("sparse.cg", conjugate_gradients),
];

/// The columns and weights of a row of the five-point stencil on a square grid.
fn stencil_row(side: usize, row: usize) -> impl Iterator<Item = (usize, f64)> {
    let (down, across) = (row / side, row % side);
    let around = [
        (down > 0, -(side as isize)),
        (across > 0, -1),
        (true, 0),
        (across + 1 < side, 1),
        (down + 1 < side, side as isize),
    ];
    let present = around.into_iter().filter(|&(is_inside, _)| is_inside);
    present
        .map(move |(_, step)| (row.wrapping_add_signed(step), if step == 0 { 4.0 } else { -1.0 }))
}

fn stencil<T: Field + Value>(stream: &Stream, side: usize) -> Result<Csr<T>> {
    let (n, mut offsets, mut columns, mut values) = (side * side, vec![0], Vec::new(), Vec::new());
    for row in 0..n {
        for (column, weight) in stencil_row(side, row) {
            columns.push(column as i32);
            values.push(T::nearest(weight));
        }
        offsets.push(columns.len() as i32);
    }
    let [offsets, columns] =
        [offsets, columns].map(|all| Array::from_slice(stream, &all, [all.len()]));
    Ok(Csr::from_parts(
        stream,
        [n, n],
        offsets?,
        columns?,
        Array::from_slice(stream, &values, [values.len()])?,
    )?)
}

fn sum(terms: impl Iterator<Item = f64>) -> Expected {
    let (value, size) =
        terms.fold((0.0, 0.0), |(value, size), term| (value + term, size + term.abs()));
    Expected { value, tolerance: 4.0 * f64::from(f32::EPSILON) * size }
}

fn stencil_by_vector(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, [side, _]) = (trial.stream, trial.size([4096; 2], [1024; 2]));
    let (a, (x, values)) = (stencil::<f32>(stream, side)?, random(stream, &[side * side], 1)?);
    trial.time(CUPOLA, || spmv(stream, &a, &x))?;
    check_samples(stream, &spmv(stream, &a, &x)?, x.shape(), |row| {
        sum(stencil_row(side, row).map(|(column, weight)| weight * f64::from(values[column])))
    })
}

fn stencil_by_matrix(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, [side, _, width]) = (trial.stream, trial.size([2048, 2048, 32], [256, 256, 32]));
    let (a, (x, values)) =
        (stencil::<f32>(stream, side)?, random(stream, &[side * side, width], 1)?);
    trial.time(CUPOLA, || spmm(stream, &a, &x))?;
    check_samples(stream, &spmm(stream, &a, &x)?, x.shape(), |at| {
        sum(stencil_row(side, at / width)
            .map(|(row, weight)| weight * f64::from(values[row * width + at % width])))
    })
}

/// The row and column of each 1 that was added to a matrix, sorted.
type Entries = Vec<(i32, i32)>;

pub(super) fn skewed(trial: &mut Trial<'_>) -> Result<(Csr<f32>, Entries)> {
    let (stream, [n, draws]) = (trial.stream, trial.size([1 << 22, 1 << 26], [1 << 17, 1 << 21]));
    let mut rng = Rng::with_seed(1);
    let draw = || ((rng.f64().powi(3) * n as f64) as i32, rng.i32(0..n as i32));
    let mut entries = Vec::from_iter(iter::repeat_with(draw).take(draws));
    let (rows, columns): (Vec<_>, Vec<_>) = entries.iter().copied().unzip();
    let [rows, columns] = [rows, columns].map(|all| Array::from_slice(stream, &all, [draws]));
    let a = Csr::from_triplets(
        stream,
        [n, n],
        &*rows?,
        &*columns?,
        &Array::full(stream, [draws], 1f32)?,
    )?;
    entries.par_sort_unstable();
    Ok((a, entries))
}

fn skewed_by_vector(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, (a, entries)) = (trial.stream, skewed(trial)?);
    let n = a.shape()[0];
    let (x, values) = random(stream, &[n], 2)?;
    trial.time(CUPOLA, || spmv(stream, &a, &x))?;
    check_samples(stream, &spmv(stream, &a, &x)?, &[n], |row| {
        let own = entries[entries.partition_point(|entry| entry.0 < row as i32)..].iter();
        sum(own
            .take_while(|entry| entry.0 == row as i32)
            .map(|entry| values[entry.1 as usize].into()))
    })
}

fn conjugate_gradients(trial: &mut Trial<'_>) -> Result<()> {
    let (stream, [side, _, count]) = (trial.stream, trial.size([1024, 1024, 500], [256, 256, 100]));
    let (a, b) = (stencil::<f64>(stream, side)?, Array::full(stream, [side * side], 1.0)?);
    let settings = Iterative::new().rtol(1e-30).max_iterations(count);
    trial.time(CUPOLA, || settings.cg(stream, &a, &b))?;
    let Outcome::Exhausted(found) = settings.cg(stream, &a, &b)? else { bail!("it ended early") };

    let dot = |x: &[f64], y: &[f64]| x.par_iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    let add = |y: &mut [f64], [own, other]: [f64; 2], x: &[f64]| {
        y.par_iter_mut().zip(x).for_each(|(y, x)| *y = own * *y + other * x);
    };
    let (mut x, mut r, mut p) = (vec![0.0; b.len()], vec![1.0; b.len()], vec![1.0; b.len()]);
    for _ in 0..count {
        let product = |row| stencil_row(side, row).map(|(column, weight)| weight * p[column]).sum();
        let (q, rho) =
            ((0..b.len()).into_par_iter().map(product).collect::<Vec<f64>>(), dot(&r, &r));
        let alpha = rho / dot(&p, &q);
        add(&mut x, [1.0, alpha], &p);
        add(&mut r, [1.0, -alpha], &q);
        add(&mut p, [dot(&r, &r) / rho, 1.0], &r);
    }
    check_samples(stream, &found.x, b.shape(), |at| Expected {
        value: x[at],
        tolerance: 1e-6 * x[at].abs(),
    })
}
