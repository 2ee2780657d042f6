//! The direct formula for every pair, in blocks that stay in the cache.

use std::ops::Range;

use cupola_core::extend::{Writes, host_slice, host_slice_mut};
use rayon::prelude::*;

use super::Inputs;
use crate::{
    Metric, Result,
    direct::host::{BLOCK, Table, ranked},
    metric::Formula,
    top_k::host::{Selection, ordered, unordered},
};

/// The queries that share each block of rows.
const GROUP: usize = 32;
/// The fewest rows that are worth a task of their own.
const ROWS_PER_TASK: usize = 1 << 14;

struct Scan<'a> {
    formula: Formula,
    queries: Table<'a>,
    query_lengths: &'a [f32],
    rows: Table<'a>,
    row_lengths: &'a [f32],
    allowed: Option<&'a [u32]>,
    ids: Option<&'a [u32]>,
    k: usize,
}

impl Scan<'_> {
    /// The nearest among `runs` to each of `queries`.
    fn nearest(
        &self,
        queries: Range<usize>,
        runs: impl Iterator<Item = Range<usize>>,
    ) -> Vec<Vec<(u32, u32)>> {
        let (left, dimensions) = (self.queries.rows(queries.clone()), self.rows.dimensions);
        let mut selections = Vec::from_iter(queries.clone().map(|_| Selection::new(self.k)));
        let blocks = runs
            .flat_map(|run| run.clone().step_by(BLOCK).map(move |at| at..run.end.min(at + BLOCK)));
        for block in blocks {
            let right = self.rows.rows(block.clone());
            for ((x, query), selection) in
                left.chunks(dimensions).zip(queries.clone()).zip(&mut selections)
            {
                for (y, row) in right.chunks(dimensions).zip(block.clone()) {
                    let id = self.ids.map_or(row as u32, |ids| ids[row]);
                    if self
                        .allowed
                        .is_none_or(|words| words[id as usize / 32] >> (id % 32) & 1 == 1)
                    {
                        let lengths = [self.query_lengths[query], self.row_lengths[row]];
                        selection.offer(ordered(ranked(self.formula, x, y, lengths)), id);
                    }
                }
            }
        }
        selections.into_iter().map(Selection::finish).collect()
    }

    /// Among all rows, which are shared out too if the queries are few.
    fn nearest_of_all(&self, queries: Range<usize>) -> Vec<Vec<(u32, u32)>> {
        let (rows, groups) = (self.row_lengths.len(), self.query_lengths.len().div_ceil(GROUP));
        let share = rows.div_ceil(rayon::current_num_threads().div_ceil(groups)).max(ROWS_PER_TASK);
        let starts = (0..rows).into_par_iter().step_by(share);
        let parts = starts
            .map(|at| self.nearest(queries.clone(), std::iter::once(at..rows.min(at + share))));
        let merged = parts.reduce_with(|mut all, more| {
            for (own, more) in all.iter_mut().zip(more) {
                own.extend(more);
                own.sort();
                own.truncate(self.k);
            }
            all
        });
        merged.unwrap_or_default()
    }
}

pub(super) fn run(metric: Metric, inputs: Inputs<'_>, writes: &mut Writes<'_>) -> Result<()> {
    let [indices, distances] = writes else { unreachable!("a search has two results") };
    let Inputs { queries, rows, allowed, lists, .. } = inputs;
    let k = indices.shape()[1];
    let scan = Scan {
        formula: metric.formula(),
        queries: Table::of(queries.values)?,
        query_lengths: host_slice(queries.squared_lengths)?,
        rows: Table::of(rows.values)?,
        row_lengths: host_slice(rows.squared_lengths)?,
        allowed: allowed.map(host_slice).transpose()?,
        ids: lists.map(|lists| host_slice(lists.ids)).transpose()?,
        k,
    };
    let lists = lists.map(|own| {
        Result::<_>::Ok((
            host_slice::<u32>(own.offsets)?,
            host_slice::<i64>(own.probes)?,
            own.probes.shape()[1],
        ))
    });
    let lists = lists.transpose()?;

    let group = if lists.is_some() { 1 } else { GROUP };
    let results = host_slice_mut::<i64>(indices)?.par_chunks_mut(group * k);
    let results = results.zip(host_slice_mut::<f32>(distances)?.par_chunks_mut(group * k));
    results.enumerate().for_each(|(number, (indices, distances))| {
        let queries = number * group..number * group + indices.len() / k;
        let found = match lists {
            None => scan.nearest_of_all(queries),
            Some((offsets, probes, each)) => {
                let own =
                    probes[number * each..][..each].iter().flat_map(|&list| usize::try_from(list));
                scan.nearest(
                    queries,
                    own.map(|list| offsets[list] as usize..offsets[list + 1] as usize),
                )
            }
        };
        for (place, (index, distance)) in indices.iter_mut().zip(distances).enumerate() {
            let key = found[place / k].get(place % k);
            *index = key.map_or(-1, |key| key.1.into());
            *distance = metric.reported(key.map_or(f32::INFINITY, |key| unordered(key.0)));
        }
    });
    Ok(())
}
