//! Launching `finish.cu`. Every array is contiguous.

use std::ffi::CStr;

use cupola_core::extend::{KernelSpec, Source, Submission, Untyped, Words, address, clear};

use crate::{Array, ArrayRef, DType, Launch, Result, shape::Shape};

/// A status for each matrix, which is not 0 if it has an element that is not finite.
pub(crate) fn find_flaws(
    cuda: &mut Submission<'_>,
    transposes: &mut ArrayRef<Untyped>,
) -> Result<Array<Untyped>> {
    let shape = Shape::of(transposes)?;
    let (mut flaws, threads) =
        (cuda.temporary(DType::I32, &[shape.count()])?, 32 * shape.count() * shape.rows);
    clear(cuda, &mut flaws)?;
    check(cuda, c"find_flaws", threads, transposes, &mut flaws, None).map(|()| flaws)
}

/// `transposes` has the factors, and `statuses` what cuSOLVER said of each.
pub(crate) fn check_pivots(
    cuda: &mut Submission<'_>,
    transposes: &mut ArrayRef<Untyped>,
    statuses: &mut ArrayRef<Untyped>,
    flaws: Option<&ArrayRef<Untyped>>,
) -> Result<()> {
    let threads = statuses.len() * Shape::of(transposes)?.shorter();
    check(cuda, c"check_pivots", threads, transposes, statuses, flaws)
}

fn check(
    cuda: &mut Submission<'_>,
    entry: &'static CStr,
    threads: usize,
    transposes: &mut ArrayRef<Untyped>,
    statuses: &mut ArrayRef<Untyped>,
    flaws: Option<&ArrayRef<Untyped>>,
) -> Result<()> {
    let (shape, value) = (Shape::of(transposes)?, transposes.dtype());
    assert_eq!(statuses.len(), shape.count());
    let kernel = cuda.kernel(Spec { entry, value, pivot: DType::I64 })?;
    let mut words = Words::default();
    words.push(address(transposes)).push(address(statuses)).push(flaws.map_or(0, address));
    words.sizes(&[shape.count(), shape.columns, shape.rows]);
    // SAFETY: these are the words of `Checking`.
    unsafe { cuda.launch(kernel, Launch::covering(threads), &words[..]) }
}

pub(crate) fn order_rows(
    cuda: &mut Submission<'_>,
    value: DType,
    pivots: &ArrayRef<Untyped>,
    orders: &mut ArrayRef<Untyped>,
    signs: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let kernel = cuda.kernel(Spec { entry: c"order_rows", value, pivot: pivots.dtype() })?;
    let (count, mut words) = (signs.len(), Words::default());
    words.push(address(pivots)).push(address(orders)).push(address(signs));
    words.sizes(&[count, orders.len() / count, pivots.len() / count]);
    // SAFETY: these are the words of `Ordering`, and no pivot is used as an index.
    unsafe { cuda.launch(kernel, Launch::covering(orders.len()), &words[..]) }
}

#[derive(PartialEq, Eq, Hash)]
struct Spec {
    entry: &'static CStr,
    value: DType,
    pivot: DType,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        Source::new("finish.cu", include_str!("finish.cu"), self.entry)
            .header("scalars.cuh", include_str!("../small/scalars.cuh"))
            .define("VALUE", self.value)
            .define("PIVOT", self.pivot)
    }
}
