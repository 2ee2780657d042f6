//! Launching `pool.cu`.

use cupola_core::extend::{
    JointAxis, KernelSpec, Reads, Source, Submission, Untyped, Walk, Words, address,
};
use smallvec::smallvec;

use super::{Pool, Windows};
use crate::{
    ArrayRef, DType, Launch, Result,
    layout::{is_channels_last, order},
    slide::spatial,
};

const THREADS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kernel {
    Max,
    ArgMax,
    Average,
    MaxBackward,
    AverageBackward,
}

pub(super) fn run(
    cuda: &mut Submission<'_>,
    pool: &Pool,
    reads: &Reads<'_>,
    result: &ArrayRef<Untyped>,
) -> Result<()> {
    let kernel = match (pool.is_max, pool.is_backward) {
        (true, false) => Kernel::Max,
        (false, false) => Kernel::Average,
        (false, true) => Kernel::AverageBackward,
        (true, true) => return max_backward(cuda, pool, reads[0], reads[1], result),
    };
    launch(cuda, pool, kernel, reads[0], result, None)
}

fn max_backward(
    cuda: &mut Submission<'_>,
    pool: &Pool,
    grad: &ArrayRef<Untyped>,
    x: &ArrayRef<Untyped>,
    result: &ArrayRef<Untyped>,
) -> Result<()> {
    let order = order(x.rank(), is_channels_last(x));
    if !grad.permute(&order)?.is_contiguous() {
        let packed = cuda.pack_in(grad, &order)?;
        return max_backward(cuda, pool, &packed, x, result);
    }
    let winners = cuda.temporary_in(DType::I32, grad.shape(), &order)?;
    launch(cuda, pool, Kernel::ArgMax, x, &winners, None)?;
    launch(cuda, pool, Kernel::MaxBackward, grad, result, Some(&winners))
}

fn launch(
    cuda: &mut Submission<'_>,
    pool: &Pool,
    kernel: Kernel,
    source: &ArrayRef<Untyped>,
    result: &ArrayRef<Untyped>,
    winners: Option<&ArrayRef<Untyped>>,
) -> Result<()> {
    let widest = if pool.is_max && pool.is_backward { 4 } else { 16 / source.dtype().size() };
    let is_aligned = |array: &ArrayRef<Untyped>| {
        let steps = array.shape().iter().zip(array.strides()).enumerate();
        let mut others = steps.filter(|&(axis, (&len, _))| axis != 1 && len > 1);
        array.strides()[1] == 1
            && array.shape()[1].is_multiple_of(widest)
            && address(array).is_multiple_of(16)
            && others.all(|(_, (_, stride))| stride.unsigned_abs().is_multiple_of(widest))
    };
    let pack = if is_aligned(source) && is_aligned(result) { widest } else { 1 };

    // The operands are the source's plane, the result, and the three coordinates.
    let rank = result.rank();
    let axis = |axis: usize| {
        let (len, from, to) =
            (result.shape()[axis], source.strides()[axis], result.strides()[axis]);
        let (step, mut strides) = (if axis == 1 { pack } else { 1 }, smallvec![0, 0, 0, 0, 0]);
        strides[1] = to * step as isize;
        match axis {
            0 | 1 => strides[0] = from * step as isize,
            _ => strides[5 - rank + axis] = 1,
        }
        JointAxis { len: len / step, strides }
    };
    let results = Walk::new(5, order(rank, is_channels_last(result)).into_iter().map(axis));
    let reach =
        source.shape().iter().zip(source.strides()).map(|(len, step)| len * step.unsigned_abs());
    let function = cuda.kernel(Spec {
        kernel,
        windows: pool.windows,
        value: source.dtype(),
        pack,
        rank: results.axes().len(),
        is_wide: Walk::need_64_bits(&[&results]) || reach.sum::<usize>() > i32::MAX as usize,
    })?;

    let mut words = Words::default();
    words.push(address(source)).push(address(result)).push(winners.map_or(0, address));
    for (axis, step) in pool.axes.iter().zip(spatial(source.strides(), 0)) {
        let slide = axis.slide;
        words.sizes(&[
            axis.inputs,
            axis.outputs,
            slide.span(),
            slide.stride,
            slide.padding,
            slide.dilation,
        ]);
        words.push(step as u64);
    }
    words.walk(&results);
    let launch = Launch::new(results.count().div_ceil(THREADS), THREADS);
    // SAFETY: the words are `pool.cu`'s arguments, and it clips each window to the source.
    unsafe { cuda.launch(function, launch, &words[..]) }
}

#[derive(PartialEq, Eq, Hash)]
struct Spec {
    kernel: Kernel,
    windows: Windows,
    value: DType,
    pack: usize,
    rank: usize,
    is_wide: bool,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        Source::new("pool.cu", include_str!("pool.cu"), c"pool")
            .define("KERNEL", format_args!("{:?}", self.kernel))
            .define("WINDOWS", format_args!("{:?}", self.windows))
            .define("VALUE", self.value)
            .define("THREADS", THREADS)
            .define("PACK", self.pack)
            .define("RANK", self.rank)
            .define("WIDE", self.is_wide)
    }
}
