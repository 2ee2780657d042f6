//! Past 2^31 elements, where kernels count in 64 bits. Results are checked in samples.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use cupola_blas::matmul;
use cupola_core::{Array, ArrayRef, Element, f16, s};

use super::support::*;
use crate::Case;

/// Element `i` is `i % PERIOD`, so an offset that wraps at a power of two finds another value.
const PERIOD: usize = 251;
const ROWS: usize = 8_560_000;
const LEN: usize = ROWS * PERIOD;
const WINDOW: usize = 5000;

type Body = fn(&Trial, Array<u8>) -> Result<()>;

pub(super) fn cases() -> Vec<Case> {
    // One at a time, they need 19 GiB.
    static TURN: Mutex<()> = Mutex::new(());
    let bodies: [(_, Body); 5] = [
        ("map", maps),
        ("reduce", reductions),
        ("cumsum", cumsum),
        ("sort", sort),
        ("matmul", products),
    ];
    let huge = |(name, body): (&str, Body)| {
        let library = if name == "matmul" { "blas" } else { "core" };
        case(format!("{library}.huge.{name}"), move |t| {
            let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
            let period = Array::from_slice(t, &(0..PERIOD as u8).collect::<Vec<_>>(), [PERIOD])?;
            body(t, period.broadcast_to([ROWS, PERIOD])?.copy(t)?.into_shape([LEN])?)
        })
    };
    bodies.map(huge).map(Case::gpu_only).into()
}

fn element(i: usize) -> u8 {
    (i % PERIOD) as u8
}

/// Checks a contiguous array at both ends, in the middle, and around 2^31.
fn sample<T: Element>(
    t: &Trial,
    label: &str,
    array: &ArrayRef<T>,
    expected: &dyn Fn(usize) -> T,
) -> Result<()> {
    let len = array.len();
    for start in
        [0, len / 2, (1 << 31) - WINDOW / 2, len - WINDOW].map(|start| start.min(len - WINDOW))
    {
        let expected: Vec<_> = (start..start + WINDOW).map(expected).collect();
        t.holds(
            &format!("{label}, from element {start}"),
            &array.reshape([len])?.slice(s![start..start + WINDOW])?,
            &[WINDOW],
            &expected,
        );
    }
    Ok(())
}

fn maps(t: &Trial, mut x: Array<u8>) -> Result<()> {
    sample(t, "a broadcast copy", &x, &element)?;
    sample(t, "a copy", &x.copy(t)?, &element)?;
    sample(t, "x * 3", &(x.expr() * 3).eval(t)?, &|i| element(i).wrapping_mul(3))?;
    sample(t, "a reversed copy", &x.slice(s![..;-1])?.copy(t)?, &|i| element(LEN - 1 - i))?;
    sample(t, "a transposed copy", &x.reshape([ROWS, PERIOD])?.t().copy(t)?, &|i| {
        (i / ROWS) as u8
    })?;
    // Few elements, far apart.
    t.holds("a long step", &x.slice(s![..;1 << 30])?, &[3], &[0, 1 << 30, 1 << 31].map(element));
    let indices = Array::from_slice(t, &[1i64 << 31, -1], [2])?;
    t.holds("take", &x.take(t, &indices, 0)?, &[2], &[1 << 31, LEN - 1].map(element));
    x.slice_mut(s![1..])?.fill(t, 7)?;
    sample(t, "a fill", &x, &|i| if i == 0 { 0 } else { 7 })
}

fn reductions(t: &Trial, mut x: Array<u8>) -> Result<()> {
    let (rows, row_sum) = (x.reshape([ROWS, PERIOD])?, (PERIOD * (PERIOD - 1) / 2) as u64);
    t.holds("sum", &x.expr().sum(..).eval(t)?, &[], &[row_sum * ROWS as u64]);
    sample(t, "sums of rows", &rows.expr().sum(1).eval(t)?, &|_| row_sum)?;
    let columns: Vec<_> = (0..PERIOD).map(|column| (column * ROWS) as u64).collect();
    t.holds("sums of columns", &rows.expr().sum(0).eval(t)?, &[PERIOD], &columns);
    let twice = x.broadcast_to([2, LEN])?;
    t.holds(
        "a sum of over 2^32",
        &twice.expr().sum(..).eval(t)?,
        &[],
        &[2 * row_sum * ROWS as u64],
    );
    x.set(t, [(1usize << 31) + 77], 255)?;
    x.set(t, [LEN - 1], 255)?;
    t.holds("argmax", &x.expr().argmax(..).eval(t)?, &[], &[(1 << 31) + 77]);
    Ok(())
}

fn cumsum(t: &Trial, x: Array<u8>) -> Result<()> {
    let triangle = |n: usize| n * (n + 1) / 2;
    sample(t, "cumsum", &x.expr().cumsum(0).eval(t)?, &|i| {
        (i / PERIOD * triangle(PERIOD - 1) + triangle(i % PERIOD)) as u64
    })
}

fn sort(t: &Trial, x: Array<u8>) -> Result<()> {
    sample(t, "one row", &x.sort(t, 0)?, &|i| (i / ROWS) as u8)?;
    sample(t, "short rows", &x.slice(s![..;-1])?.reshape([ROWS, PERIOD])?.sort(t, 1)?, &element)
}

/// The last row of `x` starts past 2^31. Our kernel takes two rows, and cuBLASLt all of them.
fn products(t: &Trial, x: Array<u8>) -> Result<()> {
    let x = x.expr().cast::<f16>().eval(t)?.into_shape([LEN / 1000, 1000])?;
    let row_sum = |row: usize| {
        f16::from_f32((0..1000).map(|i| f32::from(element(row * 1000 + i))).sum::<f32>() / 4.0)
    };
    let (quarters, last) = (Array::full(t, [1000], f16::from_f32(0.25))?, LEN / 1000 - 1);
    t.holds(
        "two rows",
        &matmul(t, &x.slice(s![..;last as isize])?, &quarters)?,
        &[2],
        &[0, last].map(row_sum),
    );
    sample(t, "all rows", &matmul(t, &x, &quarters)?, &row_sum)
}
