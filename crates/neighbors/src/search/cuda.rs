//! With sketches, a `sieve` lists each query's few candidates. `scan.cu` then ranks those, or all rows.

use cupola_core::extend::{Submission, Untyped, Writes, address};

use super::{Inputs, sieve::Sieve};
use crate::{
    ArrayRef, Launch, Metric, Result,
    kernel::{File, Kernels, TEAM, THREADS, address_of},
    top_k::cuda::Selection,
};

/// Queries take turns, so that their lists of candidates and keys stay within this.
const SCRATCH_BYTES: usize = 256 << 20;
/// A team takes too long over more rows than this, should it have to scan them all.
const MAX_ROWS_OF_A_TEAM: usize = 1 << 16;
/// With fewer queries than this, a team for each does not fill the GPU.
const MIN_TEAMS: usize = 1 << 12;

pub(super) fn run(
    cuda: &mut Submission<'_>,
    metric: Metric,
    inputs: Inputs<'_>,
    writes: &mut Writes<'_>,
) -> Result<()> {
    let (count, k, rows) =
        (writes[0].shape()[0], writes[0].shape()[1], inputs.rows.values.shape()[0]);
    let is_by_teams = k == 1 && rows <= MAX_ROWS_OF_A_TEAM && count >= MIN_TEAMS;
    let sieve = Sieve::new(cuda, inputs, k, is_by_teams)?;
    let bytes_each = 8 * k + sieve.as_ref().map_or(0, Sieve::bytes_per_query);
    // Each turn starts at a whole group of queries.
    let turn = (SCRATCH_BYTES / bytes_each).next_multiple_of(64).max(64);

    for queries in (0..count).step_by(turn).map(|first| first..count.min(first + turn)) {
        let candidates = sieve.as_ref().map(|sieve| sieve.run(cuda, &queries)).transpose()?;
        let selection = match inputs.lists {
            None if !is_by_teams => Selection::new(queries.len(), rows, 2 * THREADS, k),
            _ => Selection { lines: queries.len(), splits: 1, k },
        };
        let keys = selection.keys(cuda)?;
        let (entry, launch) = match is_by_teams {
            true => (c"scan_for_one", Launch::covering(queries.len() * TEAM)),
            false => (c"scan", selection.launch()),
        };
        let Inputs { queries: left, rows: right, allowed, lists, .. } = inputs;
        let addresses = [
            line_address(left.values, queries.start),
            line_address(left.squared_lengths, queries.start),
            address(right.values),
            address(right.squared_lengths),
            address_of(allowed),
            address_of(lists.map(|lists| lists.offsets)),
            address_of(lists.map(|lists| lists.ids)),
            lists.map_or(0, |lists| line_address(lists.probes, queries.start)),
            address_of(candidates.as_ref().map(|own| &*own.counts)),
            address_of(candidates.as_ref().map(|own| &*own.rows)),
            address(&keys),
        ];
        let numbers = [
            queries.len(),
            rows,
            right.values.shape()[1],
            lists.map_or(0, |lists| lists.probes.shape()[1]),
            candidates.as_ref().map_or(0, |own| own.rows.shape()[1]),
            selection.splits,
            selection.capacity(),
            k,
        ];
        let kernels =
            Kernels::of(File::Scan).reading([left.values, right.values]).formula(metric.formula());
        let results = [0, 1].map(|own| line_address(writes[own], queries.start));
        // SAFETY: these are a `Scanning`. Candidates are rows, and the results have room for these queries.
        unsafe {
            kernels.launch(cuda, entry, launch, &addresses, &numbers)?;
            selection.finish(cuda, &keys, results, metric as usize)?;
        }
    }
    Ok(())
}

/// Where a line starts in a contiguous array.
pub(super) fn line_address(array: &ArrayRef<Untyped>, line: usize) -> u64 {
    let line_bytes = array.shape()[1..].iter().product::<usize>() * array.dtype().size();
    address(array) + (line * line_bytes) as u64
}
