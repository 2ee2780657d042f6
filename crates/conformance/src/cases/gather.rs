//! `concatenate` and `take`.

use anyhow::Result;
use cupola_core::{Array, Element, ErrorKind, Integer, concatenate};

use super::{
    support::{Place::*, Value::Int, *},
    with_quick,
};
use crate::Case;

pub(super) fn cases() -> Vec<Case> {
    let cases = (per_type!(sizes, "core.concatenate", joins).into_iter())
        .chain(per_type!(sizes, "core.take.elements", elements))
        .chain(per_type!(integers, "core.take.indices", indices));
    with_quick(cases, &["take.elements.f16"])
}

fn joins<T: Element>(t: &Trial) -> Result<()> {
    for axis in [0, -1] {
        let whole = Model::noise(T::DTYPE, &[19, 19], 1);
        let part = |start: usize, len: usize, place| {
            let (first, shape) =
                if axis == 0 { (19 * start, [len, 19]) } else { (start, [19, len]) };
            Placed::<T>::input(
                t,
                &whole.picked(&shape, &offsets(first, &[(shape[0], 19), (shape[1], 1)])),
                place,
            )
        };
        let (a, b, c) = (part(0, 2, Offset)?, part(2, 0, Packed)?, part(2, 17, Transposed)?);
        let joined = concatenate(t, &[&*a.view()?, &*b.view()?, &*c.view()?], axis)?;
        t.meets(&format!("along {axis}"), &joined, &[19, 19], &whole.bitwise());
    }
    Ok(())
}

fn elements<T: Element>(t: &Trial) -> Result<()> {
    check::<T, i32>(t, (&[50], Offset), (&[1001], Packed), 0);
    check::<T, i32>(t, (&[50, 33], Packed), (&[7, 3], Transposed), 0);
    check::<T, i32>(t, (&[33, 50], Transposed), (&[20], Reversed), -1);
    check::<T, i32>(t, (&[3, 9, 16], Stepped), (&[], Packed), 1);
    check::<T, i32>(t, (&[3, 0], Packed), (&[0], Packed), 1);
    check::<T, i32>(t, (&[3, 0], Packed), (&[2], Packed), 0);
    Ok(())
}

fn indices<I: Integer>(t: &Trial) -> Result<()> {
    check::<f32, I>(t, (&[100], Packed), (&[300], Packed), 0);
    let table = Array::from_slice(t, &[1f32, 2.0, 3.0], [3])?;
    let highest_bit = 1 << (8 * size_of::<I>() - 1);
    for bad in [3, -4, highest_bit, highest_bit - 1] {
        let model = Model::from_fn(I::DTYPE, &[300], &mut |i| Int(if i == 298 { bad } else { 2 }));
        let words = format!("take: index {} is outside axis 0 of [3]", model.values()[298]);
        t.record(
            &words,
            refused(table.take(t, &model.upload::<I>(t)?, 0), ErrorKind::OutOfBounds, &[&words]),
        );
    }
    Ok(())
}

fn check<T: Element, I: Integer>(
    t: &Trial,
    table: (&[usize], Place),
    picks: (&[usize], Place),
    axis: isize,
) {
    t.check(&format!("{} {table:?} at {} {picks:?} of axis {axis}", T::DTYPE, I::DTYPE), || {
        let (shape, position) = (table.0, axis.rem_euclid(table.0.len() as isize) as usize);
        let (len, inner) = (shape[position], shape[position + 1..].iter().product::<usize>());
        let least = if Int(-1).stored(I::DTYPE) == Int(-1) { -(len as i128) } else { 0 };
        let indices = Model::from_fn(I::DTYPE, picks.0, &mut |i| {
            Int(least + i as i128 * 37 % (len as i128 - least))
        });

        let mut taken = Vec::new();
        for outer in 0..shape[..position].iter().product() {
            for index in indices.values() {
                let first = (outer * len + index.int().rem_euclid(len as i128) as usize) * inner;
                taken.extend(first..first + inner);
            }
        }
        let model = Model::noise(T::DTYPE, shape, 2);
        let expected =
            model.picked(&[&shape[..position], picks.0, &shape[position + 1..]].concat(), &taken);
        let (table, picks) =
            (Placed::<T>::input(t, &model, table.1)?, Placed::<I>::input(t, &indices, picks.1)?);
        let got = table.view()?.take(t, &*picks.view()?, axis)?;
        same(got.shape(), &expected.shape)?;
        compare(&Model::download(t, &got)?, &expected.bitwise(), &|_| String::new())
    });
}
