//! Long rows are cut into segments. One kernel totals each, the totals are scanned in the same way,
//! and a second kernel scans each segment from there. No block waits for another, and the order of
//! additions is fixed.

use super::RunningSum;
use crate::{
    ArrayRef, Launch, Result,
    element::Untyped,
    expr::formula::cuda::{Instance, walk},
    kernel::{KernelSpec, Source},
    stream::{Operation, Reads, Submission},
};

const THREADS: usize = 256;
const WARP: usize = 32;
/// With this many, rows alone fill the GPU, and segments can be longer.
const ENOUGH_THREADS: usize = 1 << 17;

pub(super) fn run(
    scan: &RunningSum,
    cuda: &mut Submission<'_>,
    reads: &Reads<'_>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let output = &output.raw;
    let (shape, stride) = (&output.layout.shape, |axis: usize| output.layout.strides[axis]);
    let operands = scan.formula.operands(reads, output, shape)?;
    let others = output.layout.memory_order().into_iter().filter(|&axis| axis != scan.axis);
    let (rows, along) =
        (walk(shape, others, &operands, stride), walk(shape, [scan.axis], &operands, stride));

    // A team shares a row, unless a thread for each of several neighbouring rows reads better.
    let rows_are_nearer = rows.inner().strides[operands.len()].abs() < stride(scan.axis).abs();
    let team = match along.count() {
        _ if rows_are_nearer && rows.inner().len >= 8 => 1,
        ..4 => 1,
        4..32 => 4,
        32..128 => 8,
        _ => WARP,
    };
    let segment_len = team * if rows.count() * team >= ENOUGH_THREADS { 1024 } else { 128 };
    let segments = along.count().div_ceil(segment_len);

    let instance = Instance::unpacked(&scan.formula, &operands, output.dtype, &[&rows, &along]);
    let spec = Spec { instance, axes: rows.axes().len(), team, only_totals: false };
    let launch_on = |cuda: &mut Submission<'_>, spec: Spec, totals: &ArrayRef<Untyped>| {
        let mut words = scan.formula.words(&operands, reads, output.address());
        words.walk(&rows).walk(&along).push(totals.raw.address()).sizes(&[segments, segment_len]);
        let kernel = cuda.kernel(spec)?;
        let launch = Launch::new((rows.count() * segments).div_ceil(THREADS / team), THREADS);
        // SAFETY: the words are `scan.cu`'s arguments. The walks stay within each operand's
        // layout, and if there are several segments, each has a total.
        unsafe { cuda.launch(kernel, launch, &*words) }
    };

    let (dtype, totals_shape) =
        (scan.formula.program.dtype(), [rows.count(), if segments > 1 { segments } else { 0 }]);
    let mut running_totals = cuda.temporary(dtype, &totals_shape)?;
    if segments > 1 {
        let totals = cuda.temporary(dtype, &totals_shape)?;
        launch_on(cuda, Spec { only_totals: true, ..spec.clone() }, &totals)?;
        RunningSum::of(&totals, 1)?.cuda(cuda, &[&totals], &mut [&mut running_totals])?;
    }
    launch_on(cuda, spec, &running_totals)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Spec {
    instance: Instance,
    axes: usize,
    team: usize,
    only_totals: bool,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        let entry = if self.only_totals { c"total_segments" } else { c"scan_segments" };
        (self.instance.source("scan.cu", include_str!("scan.cu"), entry))
            .define("THREADS", THREADS)
            .define("UNROLL", if self.instance.program.is_small() { 8 } else { 1 })
            .define("RANK", self.axes)
            .define("TEAM", self.team)
    }
}
