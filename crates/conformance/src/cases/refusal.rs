//! Bad input gives the right kind of error, names its cause, and harms nothing.

use anyhow::Result;
use cupola_blas::matmul;
use cupola_core::{Array, Device, ErrorKind::*, Kernel, Pinned, Uninit, concatenate, s};

use super::support::*;
use crate::Case;

pub(super) fn cases() -> Vec<Case> {
    vec![
        case("core.refusal.arguments", arguments),
        case("core.refusal.devices", devices).gpu_only(),
    ]
}

macro_rules! refusals {
    ($trial:ident: $($call:expr => $kind:ident, $($words:literal)+;)+) => {
        $($trial.record(stringify!($call), refused($call, $kind, &[$($words),+]));)+
    };
}

fn arguments(t: &Trial) -> Result<()> {
    let elements = [1f32, 2.0, 3.0, 4.0, 5.0, 6.0];
    let (a, mut b) =
        (Array::from_slice(t, &elements, [2, 3])?, Array::from_slice(t, &elements, [3, 2])?);
    let (one, empty, mut escaped) = (Array::full(t, [], 1f32)?, a.slice(s![..0])?, None);
    let (tall, wide, longest) = (
        one.broadcast_to([1 << 40, 1])?,
        one.broadcast_to([1 << 40])?,
        one.broadcast_to([1 << 58])?,
    );
    b.update(t, |b| escaped.insert(b).clone())?;
    let escaped = escaped.expect("the closure ran");
    let host = Device::host();

    refusals! { t:
        Array::from_slice(t, &elements, [2, 2]) => Shape, "from_slice" "[2, 2]" "6";
        Array::<f32>::zeros(t, [1 << 40, 1 << 40]) => TooLarge, "zeros" "overflows";
        Array::<f32>::zeros(t, [0, usize::MAX]) => TooLarge, "overflows";
        Array::<f32>::eye(t, usize::MAX) => TooLarge, "eye" "overflows";
        Array::full(t, [1; 33], 0) => TooLarge, "33 axes" "32";
        Uninit::<u8>::new(t, [usize::MAX]) => TooLarge, "overflows";
        Pinned::<u8>::zeros(t.device(), [usize::MAX]) => TooLarge, "overflows";
        Array::arange(t, 0, 5, 0) => InvalidArgument, "arange" "steps of 0";
        Array::arange(t, 0.0, f32::NAN, 1.0) => InvalidArgument, "NaN";
        Array::arange(t, 0.0, 1e300, 1e-300) => TooLarge, "arange";
        Array::arange(t, 0, u64::MAX, 1) => TooLarge, "arange";

        a.slice(s![2]) => OutOfBounds, "index 2" "axis 0" "[2, 3]";
        a.slice(s![0, -4]) => OutOfBounds, "index -4" "axis 1";
        a.slice(s![usize::MAX]) => OutOfBounds, "axis 0";
        a.slice(s![0, 0, 0]) => Shape, "more indices" "[2, 3]";
        a.slice(s![..;0]) => InvalidArgument, "step";
        a.permute([0, 0]) => Shape, "permute" "[0, 0]";
        a.swap_axes(0, -3) => Shape, "no axis -3";
        a.reshape([4]) => Shape, "reshape" "[2, 3]" "[4]";
        b.set_shape([7]) => Shape, "set_shape" "[3, 2]" "[7]";
        a.t().reshape([6]) => Shape, "`copy` it first";
        a.broadcast_to([3, 3]) => Shape, "[2, 3] does not broadcast to [3, 3]";
        b.split_at_mut(0, 4) => OutOfBounds, "position 4" "[3, 2]";

        a.get(t, [0, 3]) => OutOfBounds, "get" "index 3";
        a.get(t, [0]) => Shape, "[0]" "[2, 3]";
        b.set(t, [3, 0], 0.0) => OutOfBounds, "set" "index 3";
        a.item(t) => Shape, "item" "6 elements";
        a.copy_to_slice(t, &mut [0.0; 5]) => Shape, "6" "5";
        longest.to_vec(t) => OutOfMemory, "to_vec" "out of memory";
        b.copy_from_slice(t, &[0.0; 7]) => Shape, "6" "7";
        b.copy_from(t, &a) => Shape, "copy_from" "[2, 3]" "[3, 2]";
        b.copy_from_pinned(t, &Pinned::zeros(t.device(), [6])?) => Shape, "[3, 2]" "[6]";
        concatenate::<f32>(t, &[], 0) => Shape, "no arrays";
        concatenate(t, &[&a, &b], 0) => Shape, "concatenate" "[2, 3]" "[3, 2]";
        concatenate(t, &[&a, &one], 1) => Shape, "[2, 3]" "[]";
        concatenate(t, &[&*longest; 70], 0) => TooLarge, "overflows";
        a.take(t, &Array::full(t, [1], 0)?, 2) => Shape, "take" "no axis 2";
        empty.take(t, &Array::full(t, [1], 0)?, 0) => OutOfBounds, "index 0";

        (a.expr() + &b).eval(t) => Shape, "eval" "[2, 3]" "[3, 2]";
        (tall.expr() + &wide).eval(t) => TooLarge, "overflows";
        (tall.expr() + &wide).sum(..).eval(t) => TooLarge, "sum" "overflows";
        a.expr().eval_into(t, &mut b) => Shape, "[2, 3]" "[3, 2]";
        b.update(t, |b| b + &a) => Shape, "update" "[2, 3]" "[3, 2]";
        escaped.eval(t) => InvalidArgument, "`update` closure";
        b.update(t, |b| b + &escaped) => InvalidArgument, "`update` closure";
        a.expr().sum(2).eval(t) => Shape, "sum" "no axis 2";
        a.expr().mean([1, -1]).eval(t) => Shape, "mean" "twice";
        a.expr().sum(0).eval_into(t, &mut b) => Shape, "[3]" "[3, 2]";
        empty.expr().min(0).eval(t) => Shape, "min" "no element";
        empty.expr().argmax(..).eval(t) => Shape, "argmax" "no element";
        one.expr().cumsum(0).eval(t) => Shape, "cumsum" "no axis 0";
        a.expr().cumsum(0).eval_into(t, &mut b) => Shape, "[2, 3]" "[3, 2]";
        a.sort(t, -3) => Shape, "sort" "no axis -3";
        a.sort_into(t, 0, &mut b) => Shape, "[2, 3]" "[3, 2]";
        one.broadcast_to([0, 1 << 32])?.argsort(t, 1) => TooLarge, "argsort" "2^32";
        Kernel::<()>::compile(&host, "__global__ void f() {}", "f") => Unsupported, "host";
    }
    t.holds("the output afterwards", &b, &[3, 2], &elements);
    t.holds(
        "work afterwards",
        &(a.expr() + b.t()).eval(t)?,
        &[2, 3],
        &[2.0, 5.0, 8.0, 6.0, 9.0, 12.0],
    );
    Ok(())
}

fn devices(t: &Trial) -> Result<()> {
    let host = &Device::host().stream()?;
    let (mut here, mut there) = (Array::full(t, [2], 1f32)?, Array::full(host, [2], 2f32)?);
    refusals! { t:
        there.to_vec(t) => WrongDevice, "to_vec" "on host" "cuda:" "`to_device`";
        here.to_vec(host) => WrongDevice, "on cuda:" "host";
        there.fill(t, 0.0) => WrongDevice, "fill";
        there.copy_from_slice(t, &[0.0; 2]) => WrongDevice, "copy_from_slice";
        here.copy_from(t, &there) => WrongDevice, "copy_from";
        here.copy_from_pinned(t, &Pinned::zeros(host.device(), [2])?) => WrongDevice, "copy_from_pinned";
        (here.expr() + &there).eval(t) => WrongDevice, "eval";
        here.expr().eval_into(t, &mut there) => WrongDevice, "eval_into";
        here.expr().sum(..).eval(host) => WrongDevice, "sum";
        there.expr().cumsum(0).eval(t) => WrongDevice, "cumsum";
        there.sort(t, 0) => WrongDevice, "sort";
        here.take(t, &Array::full(host, [1], 0)?, 0) => WrongDevice, "take";
        concatenate(t, &[&here, &there], 0) => WrongDevice, "concatenate";
        matmul(t, &here, &there) => WrongDevice, "matmul";
        t.event()?.duration_since(&host.event()?) => WrongDevice, "different devices";
    }
    t.holds("this device's array afterwards", &here, &[2], &[1.0; 2]);
    same(&there.to_vec(host)?, &[2.0; 2])
}
