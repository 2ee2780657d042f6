//! Copies between layouts, and fills. Both keep every bit.

use anyhow::Result;
use cupola_core::Element;

use super::{
    support::{Place::*, *},
    with_quick,
};
use crate::Case;

/// A source, and the target that it is broadcast to.
type Layouts = (&'static [usize], Place, &'static [usize], Place);

const COPIES: &[Layouts] = &[
    // By the driver.
    (&[1025], Offset, &[1025], Packed),
    (&[33, 17], Transposed, &[33, 17], Transposed),
    (&[], Packed, &[], Offset),
    (&[4, 0], Stepped, &[4, 0], Transposed),
    // 16 bytes at a time: whole and ragged rows, from packed, strided and repeated elements.
    (&[37, 64], Padded, &[37, 64], Packed),
    (&[37, 61], Padded, &[37, 61], Padded),
    (&[37, 1], Padded, &[37, 1], Padded),
    (&[37, 61], Offset, &[37, 61], Padded),
    (&[4099], Reversed, &[4099], Packed),
    (&[64], Packed, &[37, 64], Packed),
    (&[37, 1], Packed, &[37, 64], Packed),
    (&[], Packed, &[4099], Packed),
    // One element at a time.
    (&[37, 64], Padded, &[37, 64], Offset),
    (&[4099], Packed, &[4099], Stepped),
    (&[1024], Stepped, &[1024], Reversed),
    (&[3, 4, 5, 2, 7], Transposed, &[3, 4, 5, 2, 7], Offset),
    // Through tiles, from 16 × 16.
    (&[15, 40], Transposed, &[15, 40], Offset),
    (&[40, 15], Transposed, &[40, 15], Packed),
    (&[16, 16], Transposed, &[16, 16], Packed),
    (&[128, 64], Transposed, &[128, 64], Packed),
    (&[65, 131], Offset, &[65, 131], Skewed),
    (&[33, 63], Transposed, &[33, 63], Reversed),
    (&[3, 70, 33], Skewed, &[2, 3, 70, 33], Stepped),
    (&[17, 3, 5, 67], Transposed, &[17, 3, 5, 67], Padded),
];

pub(super) fn cases() -> Vec<Case> {
    let copies = per_type!(sizes, "core.copy", copies).into_iter();
    with_quick(copies.chain(per_type!(all, "core.fill", fills)), &["copy.f16", "fill.complex32"])
}

fn copies<T: Element>(t: &Trial) -> Result<()> {
    for &(from_shape, from, shape, to) in COPIES {
        t.check(&format!("{from_shape:?} {from:?} to {shape:?} {to:?}"), || {
            let model = Model::noise(T::DTYPE, from_shape, 1);
            let source = Placed::<T>::input(t, &model, from)?;
            let mut target = Placed::<T>::output(t, shape, to)?;
            target.view_mut()?.copy_from(t, &*source.view()?)?;
            target.check(t, &model.broadcast_to(shape).bitwise())
        });
    }
    Ok(())
}

/// The driver fills dense arrays with values that repeat every 4 bytes, and a kernel the rest.
fn fills<T: Element>(t: &Trial) -> Result<()> {
    let noise = Model::noise(T::DTYPE, &[], 2);
    let repeating = Model {
        bits: vec![
            noise.bits[0] % 0x100 * (u128::MAX >> (128 - 8 * size_of::<T>())).div_euclid(0xff),
        ],
        ..noise.clone()
    };
    let layouts = [
        (&[1027][..], Packed),
        (&[1027], Offset),
        (&[5, 7], Transposed),
        (&[9, 21], Padded),
        (&[301], Stepped),
        (&[0], Offset),
    ];
    for value in [noise, repeating] {
        for (shape, place) in layouts {
            t.check(&format!("{:#x} into {shape:?} {place:?}", value.bits[0]), || {
                let mut target = Placed::<T>::output(t, shape, place)?;
                target.view_mut()?.fill(t, value.elements()[0])?;
                target.check(t, &value.broadcast_to(shape).bitwise())
            });
        }
    }
    Ok(())
}
