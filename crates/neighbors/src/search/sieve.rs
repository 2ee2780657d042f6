//! Launching `sift.cu`: from sketches to a short list of candidates for each query.

use std::ops::Range;

use cupola_core::extend::{Submission, Untyped, address, clear};

use super::{Inputs, Lists, cuda::line_address};
use crate::{
    Array, ArrayRef, DType, Launch, Result,
    kernel::{File, Kernels, WARP, address_of},
    sketch::TILE,
};

/// The queries of one warp, and the warps of a block.
const GROUP: usize = 64;
const WARPS: usize = 4;
/// The steps of a group's queries that fit in registers.
const MAX_HELD_STEPS: usize = 8;
/// What an H100 runs at once. Long work is cut into several times as many.
const WANTED_WARPS: usize = 1056;
/// The bound comes from as little as one tile in this many, and then lets through as many times `k`.
const MAX_STRIDE: usize = 8;

pub(super) struct Sieve<'a> {
    inputs: Inputs<'a>,
    sketches: [&'a ArrayRef<Untyped>; 4],
    /// The rows' biases, with NaN for those that are not allowed.
    hidden: Option<Array<Untyped>>,
    k: usize,
    stride: usize,
    buckets: usize,
    capacity: usize,
}

pub(super) struct Candidates {
    /// A count above the capacity means that the list is of no use.
    pub(super) counts: Array<Untyped>,
    /// `[queries, capacity]`.
    pub(super) rows: Array<Untyped>,
}

/// The queries that probe each list: `[groups, 64]`, and each group's list.
struct Groups {
    members: Array<Untyped>,
    lists: Array<Untyped>,
}

fn zeros(cuda: &mut Submission<'_>, shape: &[usize]) -> Result<Array<Untyped>> {
    let mut array = cuda.temporary(DType::U32, shape)?;
    clear(cuda, &mut array).map(|()| array)
}

impl<'a> Sieve<'a> {
    /// `None` without sketches. With `is_scan_cheap`, lists are short, and overflow sooner.
    pub(super) fn new(
        cuda: &mut Submission<'_>,
        inputs: Inputs<'a>,
        k: usize,
        is_scan_cheap: bool,
    ) -> Result<Option<Self>> {
        let Some(sketches @ [.., biases]) = inputs.sketches else { return Ok(None) };
        let rows = inputs.rows.values.shape()[0];
        let is_sampled = inputs.lists.is_none() && !is_scan_cheap;
        let stride = if is_sampled { (rows / (512 * k.max(16))).clamp(1, MAX_STRIDE) } else { 1 };
        let buckets = if k == 1 { 1 } else { (4 * k).next_multiple_of(16).max(64) };
        let capacity = if is_scan_cheap { 32 } else { (4 * k * stride + 2048).min(rows) };

        let hidden = inputs.allowed.map(|allowed| {
            let (hidden, padded) = (cuda.temporary(DType::F32, biases.shape())?, biases.shape()[1]);
            let ids = address_of(inputs.lists.map(|lists| lists.ids));
            let addresses = [address(biases), address(allowed), ids, address(&hidden)];
            // SAFETY: these are a `Hiding`, and every id has a bit.
            unsafe {
                Kernels::of(File::Groups).launch(
                    cuda,
                    c"hide",
                    Launch::covering(padded),
                    &addresses,
                    &[rows, padded],
                )
            }
            .map(|()| hidden)
        });
        Ok(Some(Self {
            inputs,
            sketches,
            hidden: hidden.transpose()?,
            k,
            stride,
            buckets,
            capacity,
        }))
    }

    pub(super) fn bytes_per_query(&self) -> usize {
        let probes = self.inputs.lists.map_or(0, |lists| lists.probes.shape()[1]);
        4 * (self.capacity + self.buckets + 1 + 2 * probes)
    }

    /// `queries` starts at a multiple of 64.
    pub(super) fn run(
        &self,
        cuda: &mut Submission<'_>,
        queries: &Range<usize>,
    ) -> Result<Candidates> {
        let ([query_tiles, margins, row_tiles, biases], count) = (self.sketches, queries.len());
        let biases = self.hidden.as_deref().unwrap_or(biases);
        let (best, counts) = (zeros(cuda, &[count, self.buckets])?, zeros(cuda, &[count])?);
        let rows = cuda.temporary(DType::U32, &[count, self.capacity])?;
        let lists = self.inputs.lists;
        let groups = lists.map(|lists| Groups::new(cuda, lists, queries)).transpose()?;

        let (tiles, steps) = (row_tiles.shape()[0], row_tiles.shape()[1]);
        let group_count = groups.as_ref().map_or(count.div_ceil(GROUP), |own| own.lists.len());
        let tiles_each = lists.map_or(tiles, |lists| tiles.div_ceil(lists.offsets.len() - 1));
        let held_steps = if steps <= MAX_HELD_STEPS { steps } else { 0 };
        let kernels = Kernels::of(File::Sift).held_steps(held_steps);
        let mut launch =
            |entry, side: usize, stride: usize, least_splits: usize, launch: Option<Launch>| {
                // A warp that loads its queries should use them for a while.
                let waves = (group_count * tiles_each / stride / (64 * WANTED_WARPS)).clamp(1, 16);
                let splits = (waves * WANTED_WARPS / group_count)
                    .min(tiles_each / stride / 4)
                    .max(least_splits);
                let addresses = [
                    line_address(query_tiles, queries.start / TILE),
                    address(margins) + 4 * queries.start as u64,
                    address(row_tiles),
                    line_address(biases, side),
                    address_of(lists.map(|lists| lists.offsets)),
                    address_of(groups.as_ref().map(|own| &*own.members)),
                    address_of(groups.as_ref().map(|own| &*own.lists)),
                    address(&best),
                    address(&counts),
                    address(&rows),
                ];
                let row_count = self.inputs.rows.values.shape()[0];
                let numbers = [
                    count,
                    row_count,
                    steps,
                    group_count,
                    splits,
                    stride,
                    self.buckets,
                    self.capacity,
                    self.k,
                ];
                let launch = launch
                    .unwrap_or(Launch::new((group_count * splits).div_ceil(WARPS), WARPS * WARP));
                // SAFETY: these are a `Sifting`, whose sketches are of these queries and rows.
                unsafe { kernels.launch(cuda, entry, launch, &addresses, &numbers) }
            };
        // A warp fills 16 buckets.
        let probes = lists.map_or(1, |lists| lists.probes.shape()[1]);
        launch(c"bound", 0, self.stride, self.buckets.div_ceil(16 * probes), None)?;
        if self.buckets > 1 {
            launch(c"threshold", 0, 1, 1, Some(Launch::covering(count * WARP)))?;
        }
        launch(c"sift", 1, 1, 1, None)?;
        Ok(Candidates { counts, rows })
    }
}

impl Groups {
    fn new(cuda: &mut Submission<'_>, lists: Lists<'_>, queries: &Range<usize>) -> Result<Self> {
        let (each, list_count) = (lists.probes.shape()[1], lists.offsets.len() - 1);
        let probes = queries.len() * each;
        let most = probes / GROUP + list_count.min(probes);
        let (counts, members) = (zeros(cuda, &[1 + list_count])?, zeros(cuda, &[most, GROUP])?);
        let (own_lists, places) =
            (cuda.temporary(DType::U32, &[most])?, cuda.temporary(DType::U32, &[probes])?);
        let addresses = [
            line_address(lists.probes, queries.start),
            address(&counts),
            address(&counts) + 4,
            address(&members),
            address(&own_lists),
            address(&places),
        ];
        for (entry, threads) in
            [(c"count_probes", probes), (c"reserve_groups", list_count), (c"place_probes", probes)]
        {
            let (launch, numbers) = (Launch::covering(threads), [probes, each, list_count]);
            // SAFETY: these are a `Grouping`. Each list that is probed has one group that is not full.
            unsafe { Kernels::of(File::Groups).launch(cuda, entry, launch, &addresses, &numbers) }?;
        }
        Ok(Self { members, lists: own_lists })
    }
}
