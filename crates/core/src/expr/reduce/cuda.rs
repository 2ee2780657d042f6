//! A team of threads folds one split of one result. If there are several splits, a second kernel
//! folds their totals. Nothing here depends on the GPU's size or on timing, and so nor do the bits.

use std::cmp::Reverse;

use super::{Fold, Reduce};
use crate::{
    ArrayRef, DType, Launch, Result,
    element::Untyped,
    expr::formula::{
        Operand,
        cuda::{Instance, distance, walk},
    },
    kernel::{KernelSpec, Source, Walk},
    layout::{Dims, Layout},
    stream::{Reads, Submission},
};

const THREADS: usize = 256;
/// Enough blocks to fill a large GPU.
const ENOUGH_BLOCKS: usize = 1024;
/// The most positions that one thread takes, four at a time, which bounds the rounding error.
const MAX_TURNS: usize = 256;
/// With fewer, a split does not pay for the second kernel.
const MIN_TURNS: usize = 16;
/// Room for any fold's total.
const TOTAL: DType = DType::Complex64;

pub(super) fn run(
    reduce: &Reduce,
    cuda: &mut Submission<'_>,
    reads: &Reads<'_>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let output = &output.raw;
    let operands = reduce.formula.operands(reads, output, &reduce.shape)?;
    let (mut kept, mut folded, by_columns) = walks(reduce, &operands, &output.layout)?;

    let mut instance =
        Instance::unpacked(&reduce.formula, &operands, output.dtype, &[&kept, &folded]);
    let (packed, other) = if by_columns { (&mut kept, &folded) } else { (&mut folded, &kept) };
    let lanes = instance.program.most_lanes(DType::U8);
    let can_pack = |(column, operand): (usize, &Operand<'_>)| {
        operand.can_pack(column, lanes, packed, &[other])
    };
    if lanes > 1 && packed.inner().len >= lanes && operands.iter().enumerate().any(can_pack) {
        instance.pack(&operands, lanes, packed, &[other]);
    }

    let Division { team, groups, splits } = Division::new(kept.count(), folded.count(), by_columns);
    let results = kept.count() * if by_columns { instance.lanes } else { 1 };
    let totals = cuda.temporary(TOTAL, &[results, if splits > 1 { splits } else { 0 }])?;
    let finishing_team = team_for(splits, 4);
    let mut words = reduce.formula.words(&operands, reads, output.address());
    words.walk(&kept).walk(&folded).push(totals.raw.address());
    words.sizes(&[reduce.elements_per_result(), groups, splits, team, finishing_team]);

    let axes = [kept.axes().len(), folded.axes().len()];
    let spec = Spec { instance, fold: reduce.fold, axes, by_columns, finishes: false };
    let finish =
        (splits > 1).then(|| cuda.kernel(Spec { finishes: true, ..spec.clone() })).transpose()?;
    let fold = cuda.kernel(spec)?;
    // SAFETY: the words are `reduce.cu`'s arguments. The walks stay within each operand's layout,
    // and there is a total for every split of every result.
    unsafe {
        cuda.launch(fold, Launch::new(groups * splits, THREADS), &*words)?;
        let blocks = results.div_ceil(THREADS / finishing_team);
        finish.map_or(Ok(()), |finish| cuda.launch(finish, Launch::new(blocks, THREADS), &*words))
    }
}

/// The kept and the folded axes, and whether neighbours in memory belong to different results.
/// The last column is the output's offset in the first, and the element's position in the second.
fn walks(reduce: &Reduce, operands: &[Operand<'_>], output: &Layout) -> Result<(Walk, Walk, bool)> {
    let shape = &reduce.shape;
    let in_memory_order = |axes: &Dims| {
        let mut axes: Dims = axes.iter().copied().filter(|&axis| shape[axis] != 1).collect();
        axes.sort_by_key(|&axis| Reverse(distance(operands, axis)));
        let nearest = axes.last().map_or(usize::MAX, |&axis| distance(operands, axis));
        (axes, nearest)
    };
    let (kept, kept_distance) = in_memory_order(&reduce.kept);
    let (folded, folded_distance) = in_memory_order(&reduce.folded);

    let counts = matches!(reduce.fold, Fold::ArgMin | Fold::ArgMax);
    let folded_len = |axis| if reduce.folded.contains(&axis) { shape[axis] } else { 1 };
    let positions = Layout::contiguous(&(0..shape.len()).map(folded_len).collect::<Dims>())?;
    Ok((
        walk(shape, kept, operands, |axis| output.strides[axis]),
        walk(shape, folded, operands, |axis| if counts { positions.strides[axis] } else { 0 }),
        kept_distance < folded_distance,
    ))
}

/// How the work is shared out, in positions of the two walks.
struct Division {
    /// The threads that share one result; a power of two.
    team: usize,
    /// The blocks that it takes to give each result a team.
    groups: usize,
    splits: usize,
}

impl Division {
    fn new(kept: usize, folded: usize, by_columns: bool) -> Self {
        let team = match by_columns {
            // A warp's threads take neighbouring results, as far as there are that many.
            true => team_for(folded, MIN_TURNS).min(THREADS / kept.min(32).next_power_of_two()),
            false => team_for(folded, 4),
        };
        let (groups, turns) = (kept.div_ceil(THREADS / team), folded.div_ceil(team));
        let filling = ENOUGH_BLOCKS.div_ceil(groups).min(turns / MIN_TURNS);
        Self { team, groups, splits: filling.max(turns.div_ceil(MAX_TURNS)).max(1) }
    }
}

/// The threads that give each about `turns` of `positions`.
fn team_for(positions: usize, turns: usize) -> usize {
    positions.div_ceil(turns).min(THREADS).next_power_of_two()
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Spec {
    instance: Instance,
    fold: Fold,
    axes: [usize; 2],
    by_columns: bool,
    finishes: bool,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        let entry = if self.finishes { c"finish" } else { c"fold" };
        (self.instance.source("reduce.cu", include_str!("reduce.cu"), entry))
            .header("folds.cuh", include_str!("folds.cuh"))
            .define("THREADS", THREADS)
            .define("UNROLL", if self.instance.program.is_small() { 4 } else { 1 })
            .define("FOLD", format_args!("{:?}", self.fold))
            .define("KEPT_RANK", self.axes[0])
            .define("FOLDED_RANK", self.axes[1])
            .define("BY_COLUMNS", self.by_columns)
    }
}
