//! Between a device and the host's memory.

use anyhow::Result;
use cupola_core::{Array, Device, Element, Pinned, s};

use super::{
    support::{Place::*, *},
    with_quick,
};
use crate::Case;

/// Larger copies go through a pipeline in pieces, and from 4 MiB through several.
const DIRECT: usize = 256 << 10;
const PIECE: usize = 1 << 20;

pub(super) fn cases() -> Vec<Case> {
    let cases = [
        case("core.transfer.sizes", sizes),
        case("core.transfer.many_small", many_small),
        case("core.transfer.in_stream_order", in_stream_order),
    ];
    let cases = (cases.into_iter())
        .chain(per_type!(all, "core.transfer.round_trip", round_trip))
        .chain(per_type!([bool, f16, f32, Complex64], "core.transfer.views", views));
    with_quick(cases, &["round_trip.f32", "views.bool"])
}

fn round_trip<T: Element>(t: &Trial) -> Result<()> {
    for shape in [&[][..], &[0], &[3, 0, 2], &[1], &[7, 143]] {
        let model = Model::noise(T::DTYPE, shape, 1);
        t.meets("from_slice", &model.upload::<T>(t)?, shape, &model.bitwise());
    }
    let (model, other) = (Model::noise(T::DTYPE, &[3, 5], 2), Model::noise(T::DTYPE, &[1], 3));
    let mut placed = Placed::<T>::input(t, &model, Skewed)?;
    let got = vec![placed.view()?.get(t, [2, 1])?, placed.view()?.slice(s![1..2, -1])?.item(t)?];
    let expected = model.picked(&[2], &[11, 9]).bitwise();
    t.record("get and item", compare(&Model::of(got, &[2]), &expected, &|_| String::new()));

    placed.view_mut()?.set(t, [1, 3], other.elements()[0])?;
    let mut expected = model.bitwise();
    expected[8] = other.bitwise()[0];
    t.record("set", placed.check(t, &expected));
    Ok(())
}

fn views<T: Element>(t: &Trial) -> Result<()> {
    let host = Device::host().stream()?;
    let layouts = [
        (Packed, [9, 37]),
        (Offset, [9, 37]),
        (Transposed, [9, 7]),
        (Reversed, [9, 37]),
        (Stepped, [0, 3]),
    ];
    for (place, shape) in layouts {
        let label = |operation| format!("{operation}, {place:?}");
        let model = Model::noise(T::DTYPE, &shape, 4);
        let (source, expected) = (Placed::<T>::input(t, &model, place)?, model.bitwise());
        t.meets(&label("to_vec"), &source.view()?, &shape, &expected);
        t.meets(&label("to_device, staying"), &source.view()?.to_device(t)?, &shape, &expected);

        let on_host = source.view()?.to_device(&host)?;
        let got = Model::download(&host, &on_host)?;
        t.record(&label("to the host"), compare(&got, &expected, &|_| String::new()));
        let from_host = Placed::<T>::input(&host, &model, place)?.view()?.to_device(t)?;
        t.meets(&label("from the host"), &from_host, &shape, &expected);

        let mut target = Placed::<T>::output(t, &shape, place)?;
        target.view_mut()?.copy_from_slice(t, &model.elements())?;
        t.record(&label("copy_from_slice"), target.check(t, &expected));

        let mut pinned = Pinned::<T>::zeros(t.device(), shape)?;
        let zeros = vec![T::ZERO; expected.len()];
        t.record("Pinned::zeros", pinned.read(|elements| same(elements, &zeros))?);
        source.view()?.copy_to_pinned(t, &mut pinned)?;
        let got = Model::of(pinned.read(<[T]>::to_vec)?, &shape);
        t.record(&label("copy_to_pinned"), compare(&got, &expected, &|_| String::new()));
        let mut target = Placed::<T>::output(t, &shape, place)?;
        target.view_mut()?.copy_from_pinned(t, &pinned)?;
        t.record(&label("copy_from_pinned"), target.check(t, &expected));
    }
    Ok(())
}

fn random_bytes(len: usize, seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; len];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

fn sizes(t: &Trial) -> Result<()> {
    for len in
        [DIRECT - 1, DIRECT, DIRECT + 1, PIECE, PIECE + 1, 3 * PIECE - 1, 4 * PIECE, 20_000_003]
    {
        let bytes = random_bytes(len, len as u64);
        t.holds(&format!("{len} bytes"), &Array::from_slice(t, &bytes, [len])?, &[len], &bytes);

        let mut buffer = Array::full(t, [len + 2], 0xa5)?;
        buffer.slice_mut(s![1..-1])?.copy_from_slice(t, &bytes)?;
        t.holds(&format!("{len} bytes from offset 1"), &buffer.slice(s![1..-1])?, &[len], &bytes);
        let expected = [&[0xa5], &bytes[..], &[0xa5]].concat();
        t.holds(&format!("{len} bytes to offset 1"), &buffer, &[len + 2], &expected);
    }
    Ok(())
}

/// Small uploads do not wait, and share a ring that these go round several times.
fn many_small(t: &Trial) -> Result<()> {
    let (bytes, mut rng) = (random_bytes(6 * PIECE, 5), fastrand::Rng::with_seed(6));
    let mut array = Array::zeros(t, [bytes.len()])?;
    let (mut start, mut piece) = (0, Vec::new());
    while start < bytes.len() {
        let longest = if rng.u8(..100) == 0 { DIRECT } else { 3000 };
        let end = bytes.len().min(start + rng.usize(1..=longest));
        piece.clear();
        piece.extend_from_slice(&bytes[start..end]);
        array.slice_mut(s![start..end])?.copy_from_slice(t, &piece)?;
        start = end;
    }
    t.holds("pieces", &array, &[bytes.len()], &bytes);
    Ok(())
}

/// Large copies use streams of their own, and must still come after the work that is queued.
fn in_stream_order(t: &Trial) -> Result<()> {
    let bytes = random_bytes(5 * PIECE + 1, 7);
    let source = Array::from_slice(t, &bytes, [bytes.len()])?;
    let mut array = Array::zeros(t, [bytes.len()])?;
    array.fill(t, 1)?;
    array.copy_from(t, &source)?;
    t.holds("download after a copy", &array, &[bytes.len()], &bytes);
    array.fill(t, 2)?;
    array.copy_from_slice(t, &bytes)?;
    t.holds("upload after a fill", &array, &[bytes.len()], &bytes);
    Ok(())
}
