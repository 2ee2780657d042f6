//! Sorting is stable, moves bits unchanged, puts NaNs last, and takes -0 for 0.

use std::cmp::Ordering;

use anyhow::Result;
use cupola_core::{Array, DType, Ordered};

use super::{
    support::{Place::*, Value::*, *},
    with_quick,
};
use crate::Case;

/// The shape, the input's place, the axis, and the output's place.
type Layout = (&'static [usize], Place, isize, Place);

/// Rows of up to 2,048 are sorted in shared memory, and longer ones by radix, in tiles of 4,096.
const LAYOUTS: &[Layout] = &[
    (&[1], Packed, 0, Packed),
    (&[1100, 2], Packed, 1, Packed),
    (&[70, 33], Offset, -1, Offset),
    (&[2048], Packed, 0, Packed),
    (&[2049], Packed, 0, Packed),
    (&[4096], Offset, 0, Packed),
    (&[2, 4097], Packed, 1, Offset),
    (&[3, 0], Packed, 1, Packed),
    (&[0, 3], Packed, 1, Packed),
];

/// These go through packed copies, and the last has more counts than one segment of a scan.
const VIEWS: &[Layout] = &[
    (&[37, 21], Packed, 0, Packed),
    (&[3, 9, 5], Reversed, 1, Skewed),
    (&[2100, 3], Stepped, 0, Transposed),
    (&[70_001], Reversed, 0, Stepped),
];

pub(super) fn cases() -> Vec<Case> {
    let others = [case("core.sort.views", views), case("core.sort.millions", millions).gpu_only()];
    with_quick(
        per_type!(ordered, "core.sort", contiguous).into_iter().chain(others),
        &["sort.u8", "sort.f32"],
    )
}

fn contiguous<T: Ordered>(t: &Trial) -> Result<()> {
    LAYOUTS.iter().for_each(|layout| check::<T>(t, layout));
    Ok(())
}

fn views(t: &Trial) -> Result<()> {
    for (row, layout) in VIEWS.iter().enumerate() {
        dispatch!([i16, f64, u8, f32], row, check)(t, layout);
    }
    Ok(())
}

fn check<T: Ordered>(t: &Trial, layout: &Layout) {
    let &(shape, from, axis, to) = layout;
    let model = with_ties(T::DTYPE, shape);
    let (sorted, positions) = sorted(&model, axis);
    t.check(&format!("sort of {} {layout:?}", T::DTYPE), || {
        let (input, mut output) =
            (Placed::<T>::input(t, &model, from)?, Placed::output(t, shape, to)?);
        input.view()?.sort_into(t, axis, output.view_mut()?)?;
        output.check(t, &sorted)?;
        input.check(t, &model.bitwise())
    });
    t.check(&format!("argsort of {} {layout:?}", T::DTYPE), || {
        let (input, mut output) =
            (Placed::<T>::input(t, &model, from)?, Placed::output(t, shape, to)?);
        input.view()?.argsort_into(t, axis, output.view_mut()?)?;
        output.check(t, &positions)
    });
}

/// Random bits, half of them replaced by a few special values. Others differ in one byte only.
fn with_ties(dtype: DType, shape: &[usize]) -> Model {
    let (mut model, mut rng) = (Model::noise(dtype, shape, 1), fastrand::Rng::with_seed(2));
    let special = [0.0, -0.0, 1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, -f64::NAN]
        .map(|x| Real(x).encode(dtype));
    for bits in &mut model.bits {
        match rng.u8(..4) {
            0 | 1 => *bits = special[rng.usize(..special.len())],
            2 => *bits = special[2] ^ (*bits & 0xff << (8 * rng.usize(..dtype.size()))),
            _ => (),
        }
    }
    model
}

fn sorted(model: &Model, axis: isize) -> (Vec<Expect>, Vec<Expect>) {
    let (values, (starts, members)) = (model.values(), along(&model.shape, &[axis]));
    let (mut elements, mut positions) = (model.bitwise(), model.bitwise());
    for start in starts {
        let mut order: Vec<usize> = (0..members.len()).collect();
        order.sort_by(|&a, &b| match (values[start + members[a]], values[start + members[b]]) {
            (Real(a), Real(b)) => a.partial_cmp(&b).unwrap_or(a.is_nan().cmp(&b.is_nan())),
            (Int(a), Int(b)) => a.cmp(&b),
            _ => Ordering::Equal,
        });
        for (member, position) in members.iter().zip(order) {
            elements[start + member] = Expect::Bits(model.bits[start + members[position]]);
            positions[start + member] = Expect::Exactly(Int(position as i128));
        }
    }
    (elements, positions)
}

/// Thousands of tiles, of random keys and of keys that are all the same.
fn millions(t: &Trial) -> Result<()> {
    let (len, mut rng) = (5_000_011, fastrand::Rng::with_seed(3));
    for keys in [(0..len).map(|_| rng.i32(..) & !0x3f0).collect(), vec![-7; len]] {
        let array = Array::from_slice(t, &keys, [len])?;
        let mut order: Vec<i64> = (0..len as i64).collect();
        order.sort_by_key(|&i| keys[i as usize]);
        t.holds("argsort", &array.argsort(t, 0)?, &[len], &order);
        t.holds(
            "sort",
            &array.sort(t, 0)?,
            &[len],
            &order.iter().map(|&i| keys[i as usize]).collect::<Vec<_>>(),
        );
    }
    Ok(())
}
