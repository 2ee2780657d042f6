//! Reductions. The values are chosen so that the order of folding does not matter, and a single
//! element that is lost or counted twice does.

use anyhow::Result;
use cupola_core::{Array, Complex64, DType, Element, Ordered, Reduction};
use fastrand::Rng;

use super::{
    support::{Place::*, Value::*, *},
    with_quick,
};
use crate::Case;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fold {
    Sum,
    Prod,
    Mean,
    Any,
    All,
    Min,
    Max,
    ArgMin,
    ArgMax,
}

use Fold::*;

/// The input's shape and place, the axes to fold, and the output's place.
type Layout = (&'static [usize], Place, &'static [isize], Place);

/// Neighbours in memory belong to one result. The long ones take several splits.
const ROWS: &[Layout] = &[
    (&[4096], Packed, &[0], Packed),
    (&[4096], Offset, &[0], Offset),
    (&[132_001], Packed, &[0], Packed),
    (&[37, 64], Packed, &[1], Reversed),
    (&[37, 613], Padded, &[-1], Stepped),
    (&[700, 3], Packed, &[1], Packed),
    (&[3, 9001], Offset, &[1], Stepped),
];

/// Neighbours in memory belong to different results.
const COLUMNS: &[Layout] = &[
    (&[64, 48], Packed, &[0], Packed),
    (&[64, 48], Offset, &[0], Offset),
    (&[61, 45], Padded, &[0], Stepped),
    (&[2, 4128], Packed, &[0], Reversed),
    (&[3001, 3], Packed, &[0], Packed),
    (&[2100, 45], Padded, &[0], Stepped),
    (&[71, 300], Skewed, &[1], Packed),
];

const MIXED: &[Layout] = &[
    (&[6, 7, 32], Packed, &[2, 0], Offset),
    (&[6, 7, 35], Padded, &[1], Transposed),
    (&[6, 7, 32], Transposed, &[0, 1, 2], Packed),
    (&[40, 3, 301], Padded, &[0, 2], Packed),
    (&[5, 6, 7, 8], Stepped, &[1, -1], Skewed),
    (&[9, 50], Reversed, &[0, 1], Packed),
    (&[5, 1], Packed, &[1], Packed),
    (&[5, 3], Transposed, &[], Packed),
    (&[], Offset, &[], Packed),
    (&[0, 5], Packed, &[1], Packed),
];

pub(super) fn cases() -> Vec<Case> {
    let mut cases =
        vec![case("core.reduce.empty", empty), case("core.reduce.expressions", expressions)];
    cases.extend(per_type!([f16, f32, f64], "core.reduce.nan", nans));
    for fold in [Sum, Prod, Mean, Any, All, Min, Max, ArgMin, ArgMax] {
        for (name, layouts, first) in
            [("rows", ROWS, 0), ("columns", COLUMNS, 7), ("mixed", MIXED, 14)]
        {
            cases.push(case(format!("core.reduce.{fold:?}.{name}").to_lowercase(), move |t| {
                for (row, layout) in layouts.iter().enumerate() {
                    let turn = first + row + 4 * fold as usize + 9;
                    match fold {
                        Min | Max | ArgMin | ArgMax => {
                            dispatch!(ordered, turn, choose)(t, fold, layout)
                        }
                        _ => dispatch!(all, turn, combine)(t, fold, layout),
                    }
                }
                Ok(())
            }));
        }
    }
    with_quick(cases, &["sum.rows", "sum.columns", "argmax.mixed"])
}

fn combine<T: Element>(t: &Trial, fold: Fold, layout: &Layout) {
    let &(_, place, axes, to) = layout;
    for_each_input(t, T::DTYPE, fold, layout, &|model, expected| {
        let input = Placed::<T>::input(t, model, place)?;
        let x = input.view()?.expr();
        match fold {
            Sum => check(t, x.sum(axes), to, expected),
            Prod => check(t, x.prod(axes), to, expected),
            Mean => check(t, x.mean(axes), to, expected),
            Any => check(t, x.any(axes), to, expected),
            _ => check(t, x.all(axes), to, expected),
        }
    });
}

fn choose<T: Ordered>(t: &Trial, fold: Fold, layout: &Layout) {
    for_each_input(t, T::DTYPE, fold, layout, &|model, expected| {
        check_choice::<T>(t, fold, layout, model, expected)
    });
}

fn check_choice<T: Ordered>(
    t: &Trial,
    fold: Fold,
    layout: &Layout,
    model: &Model,
    expected: &Expected,
) -> Result<()> {
    let &(_, place, axes, to) = layout;
    let input = Placed::<T>::input(t, model, place)?;
    let x = input.view()?.expr();
    match fold {
        Min => check(t, x.min(axes), to, expected),
        Max => check(t, x.max(axes), to, expected),
        ArgMin => check(t, x.argmin(axes), to, expected),
        _ => check(t, x.argmax(axes), to, expected),
    }
}

/// The result's shape and elements.
type Expected = (Vec<usize>, Vec<Expect>);

fn check<U: Element>(
    t: &Trial,
    reduction: Reduction<'_, U>,
    place: Place,
    (shape, expected): &Expected,
) -> Result<()> {
    let mut output = Placed::<U>::output(t, shape, place)?;
    reduction.eval_into(t, output.view_mut()?)?;
    output.check(t, expected)
}

/// A fold that picks one element is tried with that at each end of a run, and elsewhere.
fn for_each_input(
    t: &Trial,
    dtype: DType,
    fold: Fold,
    layout: &Layout,
    run: &dyn Fn(&Model, &Expected) -> Result<()>,
) {
    let &(shape, _, axes, _) = layout;
    let (starts, members) = along(shape, axes);
    let rounds = if matches!(fold, Sum | Prod | Mean) || starts.len() >= 4 { 1 } else { 4 };
    for round in 0..rounds {
        let mut rng = Rng::with_seed(round as u64);
        let mut model = background(dtype, fold, shape, &mut rng);
        for (result, start) in starts.iter().enumerate() {
            let (len, odd_one) = (members.len(), odd_one_out(dtype, fold));
            let places = match (result + round) % 4 {
                0 => vec![len - 1],
                1 => vec![rng.usize(..len), rng.usize(..len), rng.usize(..len)],
                2 => vec![0],
                _ => vec![],
            };
            places.into_iter().for_each(|place| model.bits[start + members[place]] = odd_one);
        }
        t.record(
            &format!("{dtype} {layout:?}, round {round}"),
            run(&model, &folded(&model, fold, axes)),
        );
    }
}

fn background(dtype: DType, fold: Fold, shape: &[usize], rng: &mut Rng) -> Model {
    let is_inexact = dtype.is_float() || dtype.is_complex();
    let units = [Complex64::ONE, -Complex64::ONE, Complex64::I, -Complex64::I];
    let mut value = |_| match fold {
        Prod if is_inexact => Complex(units[rng.usize(..if dtype.is_complex() { 4 } else { 2 })]),
        Prod => Int(i128::from(rng.i64(..) | 1)),
        Any => Int(0),
        // All on one side of 0, which must not be taken for the extreme of nothing.
        All | Min | ArgMin => Int(rng.i128(2..100)),
        Max | ArgMax if dtype == DType::Bool => Int(0),
        Max | ArgMax => Int(rng.i128(-100..-1)),
        Sum | Mean => Int(rng.i128(0..100)),
    };
    // An integer's mean is taken in `f64`, so large ones would not add up exactly.
    match fold == Sum || (fold == Mean && dtype.size() <= 4) || (fold == Mean && is_inexact) {
        true => Model::whole(dtype, shape, 1),
        false => Model::from_fn(dtype, shape, &mut value),
    }
}

fn odd_one_out(dtype: DType, fold: Fold) -> u128 {
    let value = match fold {
        Min | ArgMin => Int((dtype != DType::Bool).into()),
        Max | ArgMax => Int(-1),
        Any if dtype.is_complex() => Complex(Complex64::I),
        All => Int(0),
        _ => Int(3),
    };
    value.encode(dtype)
}

fn folded(model: &Model, fold: Fold, axes: &[isize]) -> Expected {
    let (values, (starts, members)) = (model.values(), along(&model.shape, axes));
    let result = |&start: &usize| {
        let run = || members.iter().map(|member| values[start + member]);
        let beats = |a: Value, b: Value| match fold {
            _ if a.is_nan() || b.is_nan() => !b.is_nan(),
            Min | ArgMin => a.is_below(b),
            _ => b.is_below(a),
        };
        let best = || {
            run().enumerate().reduce(|best, next| if beats(next.1, best.1) { next } else { best })
        };
        Expect::equal(match fold {
            Sum => run().fold(Int(0), |sum, value| sum + value),
            Prod => run().fold(Int(1), |product, value| product * value),
            Mean => {
                let mean = run().map(Value::complex).sum::<Complex64>() / members.len() as f64;
                let is_single =
                    matches!(model.dtype, DType::F16 | DType::Bf16 | DType::F32 | DType::Complex32);
                let epsilon = if is_single { f32::EPSILON.into() } else { f64::EPSILON };
                return Expect::Near(Complex(mean), epsilon * mean.norm());
            }
            Any => run().any(|value| value.complex() != Complex64::ZERO).into(),
            All => run().all(|value| value.complex() != Complex64::ZERO).into(),
            Min | Max => best().expect("the run has elements").1,
            ArgMin | ArgMax => Int(best().expect("the run has elements").0 as i128),
        })
    };
    let rank = model.shape.len() as isize;
    let kept = (0..rank).filter(|&axis| !axes.contains(&axis) && !axes.contains(&(axis - rank)));
    (kept.map(|axis| model.shape[axis as usize]).collect(), starts.iter().map(result).collect())
}

/// The first NaN wins, and a run that is all infinite still has a position.
fn nans<T: Ordered>(t: &Trial) -> Result<()> {
    const LAYOUTS: [Layout; 2] =
        [(&[6, 9001], Offset, &[1], Packed), (&[6, 3001], Transposed, &[1], Packed)];
    for layout in &LAYOUTS {
        let len = layout.0[1];
        let model = Model::from_fn(T::DTYPE, layout.0, &mut |i| {
            Real(match (i / len, i % len) {
                (0, 0) | (1, 700 | 2900) => f64::NAN,
                (2, at) if at == len - 1 => -f64::NAN,
                (1 | 2, 5) | (3, _) => f64::INFINITY,
                (1 | 2, 6) | (4, _) => f64::NEG_INFINITY,
                (_, at) => [0.0, -0.0][at % 2],
            })
        });
        for fold in [Min, Max, ArgMin, ArgMax] {
            t.record(
                &format!("{fold:?} {layout:?}"),
                check_choice::<T>(t, fold, layout, &model, &folded(&model, fold, &[1])),
            );
        }
        let input = Placed::<T>::input(t, &model, layout.1)?;
        t.record(
            &format!("Sum {layout:?}"),
            check(t, input.view()?.expr().sum(1), Packed, &folded(&model, Sum, &[1])),
        );
    }
    Ok(())
}

fn empty(t: &Trial) -> Result<()> {
    for (shape, axis) in [([3, 0], 1), ([0, 3], 0)] {
        let (model, axes) = (Model::whole(DType::F32, &shape, 1), &[axis][..]);
        let x = model.upload::<f32>(t)?;
        let label = |fold| format!("{fold:?} of {shape:?}");
        t.record(&label(Sum), check(t, x.expr().sum(axes), Stepped, &folded(&model, Sum, axes)));
        t.record(&label(Prod), check(t, x.expr().prod(axes), Stepped, &folded(&model, Prod, axes)));
        t.record(&label(Any), check(t, x.expr().any(axes), Stepped, &folded(&model, Any, axes)));
        t.record(&label(All), check(t, x.expr().all(axes), Stepped, &folded(&model, All, axes)));
        t.meets(
            &label(Mean),
            &x.expr().mean(axes).eval(t)?,
            &[3],
            &[Expect::Exactly(Real(f64::NAN)); 3],
        );
    }
    Ok(())
}

/// Of broadcast operands, of programs too long to unroll, and with the folded axes kept.
fn expressions(t: &Trial) -> Result<()> {
    let (rows, columns) =
        (Array::arange(t, 0i32, 40, 1)?.into_shape([40, 1])?, Array::arange(t, 0i32, 64, 1)?);
    let distance = (rows.expr() - &columns).square();
    t.holds(
        "argmin",
        &distance.argmin(1).keep_dims().eval(t)?,
        &[40, 1],
        &(0..40).collect::<Vec<_>>(),
    );
    let nearest: Vec<_> = (0..64).map(|column| column.min(39)).collect();
    t.holds("argmin by columns", &distance.argmin(0).keep_dims().eval(t)?, &[1, 64], &nearest);
    t.holds("a count", &distance.eq(0).sum(..).keep_dims().eval(t)?, &[1, 1], &[40]);
    t.holds(
        "a repeated row",
        &columns.broadcast_to([1000, 64])?.expr().sum(..).eval(t)?,
        &[],
        &[2_016_000],
    );
    t.holds(
        "ties of a repeated row",
        &columns.broadcast_to([1000, 64])?.expr().argmax(..).eval(t)?,
        &[],
        &[63],
    );
    let long = (0..80).fold(rows.expr() * &columns, |sum, _| sum + &columns);
    let by_rows: Vec<_> = (0..40).map(|row| (row + 80) * 2016).collect();
    t.holds("a long program", &long.sum(1).eval(t)?, &[40], &by_rows);
    let by_columns: Vec<_> = (0..64).map(|column| column * (780 + 3200)).collect();
    t.holds("a long program by columns", &long.sum(0).eval(t)?, &[64], &by_columns);
    Ok(())
}
