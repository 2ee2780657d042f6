//! Running sums, of values that add up exactly.

use anyhow::Result;
use cupola_core::{Array, Element};

use super::support::{Place::*, *};
use crate::Case;

/// The shape, the input's place, the axis, and the output's place.
type Layout = (&'static [usize], Place, isize, Place);

/// A team of 4 or 8 takes a short row, and from 128 elements a warp, in segments of 4,096.
const BY_TEAMS: &[Layout] = &[
    (&[32], Packed, 0, Packed),
    (&[301, 4], Packed, 1, Packed),
    (&[300, 31], Offset, 1, Packed),
    (&[37, 127], Packed, 1, Padded),
    (&[5, 128], Packed, 1, Packed),
    (&[4096], Packed, 0, Packed),
    (&[4097], Offset, 0, Offset),
    (&[70_001], Reversed, 0, Stepped),
    (&[11, 300], Transposed, -1, Padded),
    (&[2, 3, 8200], Padded, 2, Reversed),
    (&[100, 7], Packed, 0, Packed),
];

/// One thread takes a short row, or one of many columns, in segments of 128.
const BY_THREADS: &[Layout] = &[
    (&[1], Packed, 0, Packed),
    (&[300, 3], Offset, 1, Packed),
    (&[128, 8], Packed, 0, Packed),
    (&[129, 300], Padded, 0, Offset),
    (&[3, 2100, 9], Stepped, 1, Padded),
    (&[40, 200], Packed, 1, Transposed),
    (&[3, 0], Packed, 1, Packed),
    (&[0, 3], Packed, 1, Packed),
];

pub(super) fn cases() -> Vec<Case> {
    let mut cases = vec![
        case("core.cumsum.expressions", expressions),
        case("core.cumsum.many_rows", many_rows).gpu_only(),
    ];
    for round in 0..3 {
        for (name, layouts, first) in [("teams", BY_TEAMS, 9), ("threads", BY_THREADS, 1)] {
            let scans = case(format!("core.cumsum.{name}.{round}"), move |t| {
                for (row, layout) in layouts.iter().enumerate() {
                    dispatch!(all, first + row + 5 * round, scan)(t, layout);
                }
                Ok(())
            });
            cases.push(if round == 0 { scans.quick() } else { scans });
        }
    }
    cases
}

fn scan<T: Element>(t: &Trial, layout: &Layout) {
    let &(shape, from, axis, to) = layout;
    t.check(&format!("{} {layout:?}", T::DTYPE), || {
        let model = Model::whole(T::DTYPE, shape, 1);
        let (input, mut output) =
            (Placed::<T>::input(t, &model, from)?, Placed::output(t, shape, to)?);
        input.view()?.expr().cumsum(axis).eval_into(t, output.view_mut()?)?;
        output.check(t, &running_sums(&model, axis))
    });
}

fn running_sums(model: &Model, axis: isize) -> Vec<Expect> {
    let (mut values, (starts, members)) = (model.values(), along(&model.shape, &[axis]));
    for start in starts {
        for pair in members.windows(2) {
            values[start + pair[1]] = values[start + pair[0]] + values[start + pair[1]];
        }
    }
    values.into_iter().map(Expect::equal).collect()
}

fn expressions(t: &Trial) -> Result<()> {
    let (rows, columns) =
        (Array::from_slice(t, &[1i32, -2], [2, 1])?, Array::arange(t, 0i32, 5000, 1)?);
    let long = (0..80).fold(rows.expr() * &columns, |sum, _| sum + &columns);
    let expected: Vec<i64> = [81, 78]
        .iter()
        .flat_map(|factor| (0..5000).map(move |i| factor * i * (i + 1) / 2))
        .collect();
    t.holds(
        "a long program of broadcast operands",
        &long.cumsum(1).eval(t)?,
        &[2, 5000],
        &expected,
    );

    let mut poisoned = |i| {
        Value::Real(if i == 4500 {
            f64::NAN
        } else if i == 40 {
            f64::INFINITY
        } else {
            1.0
        })
    };
    let model = Model::from_fn(f32::DTYPE, &[9000], &mut poisoned);
    t.meets(
        "infinity and NaN",
        &model.upload::<f32>(t)?.expr().cumsum(0).eval(t)?,
        &[9000],
        &running_sums(&model, 0),
    );
    Ok(())
}

/// With 2^17 threads' worth of rows, segments are eight times as long.
fn many_rows(t: &Trial) -> Result<()> {
    for (shape, axis) in [([4096, 32_769], 1), ([1025, 1 << 17], 0)] {
        t.check(&format!("f32 {shape:?} along {axis}"), || {
            let counts = Array::arange(t, 1f32, shape[axis] as f32 + 1.0, 1.0)?;
            let counts = counts.reshape(if axis == 0 { [shape[0], 1] } else { [1, shape[1]] })?;
            let sums = Array::full(t, shape, 1f32)?.expr().cumsum(axis as isize).eval(t)?;
            let errors = (sums.expr() - &counts).abs().max(1 - axis as isize).eval(t)?;
            same(&errors.to_vec(t)?, &vec![0.0; shape[axis]])
        });
    }
    Ok(())
}
