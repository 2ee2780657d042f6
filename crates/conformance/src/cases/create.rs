//! New arrays, and views of them.

use std::thread;

use anyhow::{Result, anyhow};
use cupola_core::{Array, ArrayViewMut, Element, MAX_RANK, Slice, Uninit, bf16, f16, s};

use super::{support::*, with_quick};
use crate::Case;

pub(super) fn cases() -> Vec<Case> {
    let others = [
        case("core.create.arange", arange),
        case("core.view.known", views),
        case("core.view.split", split),
    ];
    with_quick(
        per_type!(all, "core.create", constants).into_iter().chain(others),
        &["view.split", "create.i16"],
    )
}

fn constants<T: Element>(t: &Trial) -> Result<()> {
    for shape in [&[][..], &[0], &[2, 0, 3], &[3, 43], &[1; MAX_RANK]] {
        let (len, value) = (shape.iter().product(), Model::noise(T::DTYPE, &[], 1));
        t.meets(
            "full",
            &Array::<T>::full(t, shape, value.elements()[0])?,
            shape,
            &value.bitwise().repeat(len),
        );
        // It is likely to get the memory that was just filled.
        t.meets("zeros", &Array::<T>::zeros(t, shape)?, shape, &vec![Expect::Bits(0); len]);
        same(Uninit::<T>::new(t, shape)?.shape(), shape)?;
    }
    for n in [0, 1, 5] {
        let expected: Vec<_> =
            (0..n * n).map(|i| if i / n == i % n { T::ONE } else { T::ZERO }).collect();
        t.holds("eye", &Array::eye(t, n)?, &[n, n], &expected);
    }
    Ok(())
}

fn arange(t: &Trial) -> Result<()> {
    t.holds("i32", &Array::arange(t, -3, 10_000, 1)?, &[10_003], &(-3..10_000).collect::<Vec<_>>());
    t.holds("downwards", &Array::arange(t, 5i16, -5, -4)?, &[3], &[5, 1, -3]);
    t.holds("the wrong way", &Array::arange(t, 5i16, 0, 1)?, &[0], &[]);
    t.holds(
        "all of i8",
        &Array::arange(t, -128i8, 127, 1)?,
        &[255],
        &(-128..127).collect::<Vec<_>>(),
    );
    t.holds("u8", &Array::arange(t, 0u8, 255, 127)?, &[3], &[0, 127, 254]);
    t.holds(
        "all of i64",
        &Array::arange(t, i64::MIN, i64::MAX, i64::MAX)?,
        &[3],
        &[i64::MIN, -1, i64::MAX - 1],
    );
    t.holds(
        "u64",
        &Array::arange(t, u64::MAX - 2, u64::MAX, 1)?,
        &[2],
        &[u64::MAX - 2, u64::MAX - 1],
    );
    t.holds("f32", &Array::arange(t, 1f32, 0.0, -0.25)?, &[4], &[1.0, 0.75, 0.5, 0.25]);
    t.holds(
        "f64",
        &Array::arange(t, 0.0, 0.35, 0.1)?,
        &[4],
        &[0.0, 0.1, 0.2, 0.300_000_000_000_000_04],
    );
    let expected = [2048.0, 2048.0, 2050.0, 2052.0].map(f16::from_f32);
    t.holds("f16", &Array::arange(t, expected[0], expected[3], f16::ONE)?, &[3], &expected[..3]);
    t.holds("0.3 is left out", &Array::arange(t, 0f32, 0.3, 0.1)?, &[3], &[0.0, 0.1, 0.2]);
    same(Array::arange(t, 0f32, 1.0, 0.01)?.shape(), &[100])?;
    t.holds(
        "bf16",
        &Array::arange(t, -bf16::ONE, bf16::ONE, bf16::ONE)?,
        &[2],
        &[-bf16::ONE, bf16::ZERO],
    );
    Ok(())
}

/// The answers are NumPy's.
fn views(t: &Trial) -> Result<()> {
    let a = Array::from_slice(t, &(0..24).collect::<Vec<i32>>(), [2, 3, 4])?;
    same(&[a.get(t, [-1, 0, -2])?, a.get(t, [a.rank() - 2, 0, 2])?], &[14, 14])?;
    t.holds("[1, -1]", &a.slice(s![1, -1])?, &[4], &[20, 21, 22, 23]);
    t.holds("[:, 1:-1, ::3]", &a.slice(s![.., 1..-1, ..;3])?, &[2, 1, 2], &[4, 7, 16, 19]);
    t.holds("[::-1, 0, 3:0:-2]", &a.slice(s![..;-1, 0, 3..0;-2])?, &[2, 2], &[15, 13, 3, 1]);
    t.holds(
        "[0, -99:99:2, None, 1]",
        &a.slice(s![0, -99..99;2, Slice::NewAxis, 1])?,
        &[2, 1],
        &[1, 9],
    );
    t.holds("[:, 2:1]", &a.slice(s![.., 2..1])?, &[2, 0, 4], &[]);
    t.holds("[1, 2, 3]", &a.slice(s![1, 2, 3])?, &[], &[23]);
    t.holds("a step past the end", &a.slice(s![0, 0, 1..;isize::MAX])?, &[1], &[1]);
    t.holds("T[1]", &a.t().slice(s![1])?, &[3, 2], &[1, 13, 5, 17, 9, 21]);
    t.holds("permute[3]", &a.permute([2, 0, 1])?.slice(s![3])?, &[2, 3], &[3, 7, 11, 15, 19, 23]);
    t.holds("swap_axes[1, 0]", &a.swap_axes(-1, 1)?.slice(s![1, 0])?, &[3], &[12, 16, 20]);
    t.holds(
        "reshape with gaps",
        &a.slice(s![.., .., 1])?.reshape([3, 2])?,
        &[3, 2],
        &[1, 5, 9, 13, 17, 21],
    );
    t.holds(
        "reshape backwards",
        &a.slice(s![0, 0, ..;-1])?.reshape([2, 2])?,
        &[2, 2],
        &[3, 2, 1, 0],
    );
    let column = a.slice(s![.., 0, ..1])?;
    t.holds(
        "broadcast",
        &column.broadcast_to([2, 2, 2])?,
        &[2, 2, 2],
        &[0, 0, 12, 12, 0, 0, 12, 12],
    );

    // No two of these axes merge.
    let cube = Array::from_slice(t, &(0..1024).collect::<Vec<u16>>(), [2; 10])?;
    t.holds(
        "ten axes reversed",
        &cube.t(),
        &[2; 10],
        &(0..1024u16).map(|i| i.reverse_bits() >> 6).collect::<Vec<_>>(),
    );
    Ok(())
}

/// Two threads, on two streams, write alternating bytes of one array.
fn split(t: &Trial) -> Result<()> {
    let (mut array, device) = (Array::<u8>::zeros(t, [1001, 3])?, t.device());
    let (left, right) = array.split_at_mut(-1, 1)?;
    let count_up = |mut part: ArrayViewMut<'_, u8>, step: u8| -> Result<()> {
        let stream = device.stream()?;
        Ok((0..40).try_for_each(|_| part.update(&stream, |x| x + step))?)
    };
    thread::scope(|scope| {
        let other = scope.spawn(|| count_up(left, 1));
        count_up(right, 3).and(other.join().map_err(|_| anyhow!("a thread panicked"))?)
    })?;
    t.holds("both parts", &array, &[1001, 3], &[40, 120, 120].repeat(1001));
    Ok(())
}
