//! Threads follow the output through memory, 16 bytes at a time where its layout allows. Inputs
//! that run across it go through tiles.

use smallvec::SmallVec;

use super::Map;
use crate::{
    ArrayRef, Launch, Result,
    element::Untyped,
    expr::formula::cuda::{Instance, Reach, can_pack, walk},
    kernel::{KernelSpec, Source, Walk, Words},
    stream::{Reads, Submission},
};

const THREADS: usize = 256;
/// Enough loads in flight to fill the bus.
const ELEMENTS_PER_THREAD: usize = 4;
/// Along shorter axes most of a tile would be empty, and the caches serve as well.
const MIN_TILED_LEN: usize = 16;
/// Each takes up to 17 KiB of shared memory.
const MAX_TILED_INPUTS: usize = 2;

pub(super) fn run(
    map: &Map,
    cuda: &mut Submission<'_>,
    reads: &Reads<'_>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let output = &output.raw;
    let operands = map.formula.operands(reads, output, &output.layout.shape)?;
    let mut walk = walk(&output.layout.shape, output.layout.memory_order(), &operands, |axis| {
        output.layout.strides[axis]
    });
    let mut instance = Instance::unpacked(&map.formula, &operands, map.stored, &[&walk]);
    let mut words = map.formula.words(&operands, reads, output.address());

    if let Some(across) = axis_to_tile(&instance, &walk) {
        return run_tiled(cuda, instance, words, &walk, across);
    }
    let lanes = instance.program.most_lanes(map.stored);
    if lanes > 1 && can_pack(output.address(), map.stored, operands.len(), lanes, &walk, &[]) {
        instance.pack(&operands, lanes, &mut walk, &[]);
    }
    let unroll =
        if instance.program.is_small() { (ELEMENTS_PER_THREAD / instance.lanes).max(1) } else { 1 };
    let kernel = cuda.kernel(Plain { instance, axes: walk.axes().len(), unroll })?;
    let launch = Launch::new(walk.count().div_ceil(THREADS * unroll), THREADS);
    // SAFETY: the words are `map.cu`'s arguments, and the walk stays within each operand's layout.
    unsafe { cuda.launch(kernel, launch, &**words.walk(&walk)) }
}

/// Whether `column` is contiguous along `axis`, and not along the output's innermost.
fn runs_across(walk: &Walk, axis: usize, column: usize) -> bool {
    walk.axes()[axis].strides[column].abs() == 1 && walk.inner().strides[column].abs() > 1
}

fn axis_to_tile(instance: &Instance, walk: &Walk) -> Option<usize> {
    let arrays =
        || (0..instance.reaches.len()).filter(|&column| instance.reaches[column] != Reach::Counted);
    let is_worth_it = |&axis: &usize| {
        walk.axes()[axis].len >= MIN_TILED_LEN
            && arrays().any(|column| runs_across(walk, axis, column))
    };
    (0..walk.axes().len() - 1)
        .find(is_worth_it)
        .filter(|_| walk.inner().len >= MIN_TILED_LEN && instance.program.is_small())
}

fn run_tiled(
    cuda: &mut Submission<'_>,
    mut instance: Instance,
    mut words: Words,
    walk: &Walk,
    across: usize,
) -> Result<()> {
    let arrays =
        instance.reaches.iter_mut().enumerate().filter(|(_, reach)| **reach != Reach::Counted);
    for (_, reach) in
        arrays.filter(|&(column, _)| runs_across(walk, across, column)).take(MAX_TILED_INPUTS)
    {
        *reach = Reach::Tiled;
    }
    let side = if instance.program.most_lanes(instance.output) >= 4 { 64 } else { 32 };
    let mut axes: SmallVec<[_; 4]> = walk.axes().iter().cloned().collect();
    let operands = instance.reaches.len() + 1;
    let [columns, rows] =
        [axes.len() - 1, across].map(|axis| Walk::new(operands, [axes.remove(axis)]));
    let planes = Walk::new(operands, axes);
    let blocks = planes.count() * rows.count().div_ceil(side) * columns.count().div_ceil(side);
    let kernel = cuda.kernel(Tiled { instance, axes: planes.axes().len(), side })?;
    words.walk(&planes).walk(&rows).walk(&columns);
    // SAFETY: the words are `tile.cu`'s arguments, and the walks stay within each operand's layout.
    unsafe { cuda.launch(kernel, Launch::new(blocks, THREADS), &*words) }
}

#[derive(PartialEq, Eq, Hash)]
struct Plain {
    instance: Instance,
    axes: usize,
    unroll: usize,
}

impl KernelSpec for Plain {
    fn source(&self) -> Source {
        (self.instance.source("map.cu", include_str!("map.cu"), c"map"))
            .define("THREADS", THREADS)
            .define("RANK", self.axes)
            .define("UNROLL", self.unroll)
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Tiled {
    instance: Instance,
    axes: usize,
    side: usize,
}

impl KernelSpec for Tiled {
    fn source(&self) -> Source {
        (self.instance.source("tile.cu", include_str!("tile.cu"), c"map_tiles"))
            .define("THREADS", THREADS)
            .define("RANK", self.axes)
            .define("SIDE", self.side)
    }
}
