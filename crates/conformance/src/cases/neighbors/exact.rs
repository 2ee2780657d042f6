//! Exact search. The cases with many pairs reach a GPU's low-precision pass.

use anyhow::Result;
use cupola_neighbors::*;

use super::{METRICS, Points, allowing, check_found, nearest, ranked, reported, rows_of};
use crate::{
    Case,
    cases::{support::*, with_quick},
};

pub(super) fn cases() -> Vec<Case> {
    let everywhere = [
        case("neighbors.pairwise.f32", pairwise::<f32>),
        case("neighbors.pairwise.f16", pairwise::<f16>),
        case("neighbors.knn.small.f32", small::<f32>),
        case("neighbors.knn.small.f16", small::<f16>),
        case("neighbors.knn.views", views),
        case("neighbors.knn.filters", |t| filters(t, [9, 300])),
        case("neighbors.knn.hard", |t| hard(t, [6, 200])),
    ];
    let sketched = [
        case("neighbors.knn.sketched.f32", |t| {
            searches::<f32>(t, &[[70, 4099, 40, 10], [4100, 70, 3, 1]])
        }),
        case("neighbors.knn.sketched.f16", |t| searches::<f16>(t, &[[130, 2050, 129, 33]])),
        case("neighbors.knn.sketched.filters", |t| filters(t, [70, 4099])),
        case("neighbors.knn.sketched.hard", |t| hard(t, [33, 20_001])),
        case("neighbors.knn.sketched.large_k", |t| {
            searches::<f32>(t, &[[9, 40_000, 16, 1024], [8, 33_000, 7, MAX_K]])
        }),
        case("neighbors.knn.sketched.sampled", |t| {
            searches::<f32>(t, &[[1, 270_001, 20, 10], [5, 70_000, 8, 1]])
        }),
        case("neighbors.knn.sketched.wide", |t| searches::<f32>(t, &[[64, 4096, 770, 5]])),
    ];
    let quick = ["pairwise.f32", "small.f32", "sketched.f32", "sketched.f16", "filters"];
    with_quick(everywhere.into_iter().chain(sketched.map(Case::gpu_only)), &quick)
}

fn pairwise<T: Component>(t: &Trial) -> Result<()> {
    for [count, others, dimensions] in
        [[17, 33, 1], [3, 70, 37], [20, 5, 260], [0, 4, 4], [4, 0, 4]]
    {
        let x = Points::<T>::new(t, [count, dimensions], 1, |row, noise| noise * row as f32)?;
        let y = Points::<T>::noise(t, [others, dimensions], 2)?;
        for metric in METRICS {
            let of_row = |x| y.rows.iter().map(move |y| reported(metric, ranked(metric, x, y)));
            let expected = Vec::from_iter(x.rows.iter().flat_map(|x| of_row(x.as_slice())));
            let label = format!("{metric:?} in {dimensions} dimensions");
            t.holds(
                &label,
                &*pairwise_distances(t, &x.array, &y.array, metric)?,
                &[count, others],
                &expected,
            );
            let mut output = Array::zeros(t, [others, count])?;
            pairwise_distances_into(t, &x.array, &y.array, metric, output.t_mut())?;
            t.holds(&format!("{label}, transposed"), &output.t(), &[count, others], &expected);
        }
    }
    Ok(())
}

/// Both ways to search, by each metric.
fn search<T: Component>(t: &Trial, label: &str, queries: &Points<T>, data: &Points<T>, k: usize) {
    for metric in METRICS {
        let expected = nearest(metric, [&queries.rows, &data.rows], k, |_, _| true);
        let check = |found| check_found(t, &found, [queries.rows.len(), k], &expected);
        t.check(&format!("{label}, {metric:?}"), || {
            check(knn(t, &data.array, &queries.array, k, metric)?)
        });
        t.check(&format!("{label}, {metric:?} index"), || {
            check(ExactIndex::new(t, &data.array, metric)?.search(t, &queries.array, k)?)
        });
    }
}

fn searches<T: Component>(t: &Trial, sizes: &[[usize; 4]]) -> Result<()> {
    for size @ &[count, rows, dimensions, k] in sizes {
        let queries = Points::<T>::noise(t, [count, dimensions], 1)?;
        search(t, &format!("{size:?}"), &queries, &Points::noise(t, [rows, dimensions], 2)?, k);
    }
    Ok(())
}

fn small<T: Component>(t: &Trial) -> Result<()> {
    searches::<T>(
        t,
        &[[5, 1, 1, 1], [3, 100, 67, 100], [2, 1500, 4, 1024], [0, 9, 4, 2], [2, 9, 4, 0]],
    )
}

fn views(t: &Trial) -> Result<()> {
    let whole = Points::<f32>::noise(t, [41, 9], 1)?.array;
    let shifted = whole.reshape([41 * 9])?;
    let shifted = shifted.slice(s![1..321])?;
    for data in
        [whole.slice(s![..;-2, 1..])?, whole.slice(s![..8])?.t().view(), shifted.reshape([40, 8])?]
    {
        let (queries, rows) = (data.slice(s![..3])?, rows_of(t, &data)?);
        let expected = nearest(Metric::Euclidean, [&rows[..3], &rows], 4, |_, _| true);
        t.check(&format!("{data:?}"), || {
            check_found(t, &knn(t, &data, &queries, 4, Metric::Euclidean)?, [3, 4], &expected)
        });
    }
    Ok(())
}

fn filters(t: &Trial, [count, rows]: [usize; 2]) -> Result<()> {
    let (queries, data) =
        (Points::<f32>::noise(t, [count, 12], 1)?, Points::noise(t, [rows, 12], 2)?);
    for (metric, step) in METRICS.into_iter().zip([1, 3, rows / 4, rows + 1]) {
        let (index, admits) =
            (ExactIndex::new(t, &data.array, metric)?, |row: usize| row % step == step - 1);
        let found = index.search_among(t, &queries.array, 7, &allowing(t, rows, admits)?)?;
        let expected = nearest(metric, [&queries.rows, &data.rows], 7, |_, row| admits(row));
        t.record(&format!("one row in {step}"), check_found(t, &found, [count, 7], &expected));
    }
    Ok(())
}

/// Data on which `|x|² - 2 x y + |y|²`, or half precision, ranks wrongly.
fn hard(t: &Trial, [count, rows]: [usize; 2]) -> Result<()> {
    type Value = fn(usize, f32) -> f32;
    let kinds: [(&str, Value); 9] = [
        ("far from the origin", |_, noise| 1e5 + noise),
        ("two far clumps", |row, noise| [-1e4, 1e4][row % 2] + 0.01 * noise),
        ("duplicates", |row, _| (row % 5) as f32),
        ("ties", |_, noise| noise.round()),
        ("all zero", |_, _| 0.0),
        ("an outlier", |row, noise| if row == 3 { 1e17 * noise } else { noise }),
        ("huge", |_, noise| 5e17 * noise),
        ("tiny", |_, noise| 1e-21 * noise),
        ("of every size", |row, noise| noise * 10f32.powi(row as i32 % 50 - 38)),
    ];
    for (label, value) in kinds {
        let queries = Points::<f32>::new(t, [count, 10], 1, value)?;
        search(t, label, &queries, &Points::new(t, [rows, 10], 2, value)?, 6);
    }
    Ok(())
}
