//! Each result folds its blocks in a fixed tree, whichever threads compute them.

use std::ops::Range;

use bytemuck::{Pod, cast_slice};
use num_complex::Complex64;
use num_traits::{One, Zero};

use super::{Fold, Reduce};
use crate::{
    ArrayRef, Result,
    element::Untyped,
    expr::formula::host::{BLOCK, ELEMENTS_PER_TASK, Inputs, Machine, lanes},
    stream::Reads,
};

pub(super) fn run(
    reduce: &Reduce,
    reads: &Reads<'_>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let (raw, order) = (output.raw.clone(), [&reduce.kept[..], &reduce.folded].concat());
    reduce.formula.with_host_inputs(reads, &raw, &reduce.shape, &order, |inputs| {
        let rows = Rows { inputs, len: reduce.elements_per_result() };
        let dtype = reduce.formula.program.dtype();
        match reduce.fold {
            Fold::Sum | Fold::Mean | Fold::Prod if dtype.is_complex() => {
                rows.arithmetic::<Complex64>(reduce.fold, output)
            }
            Fold::Sum | Fold::Mean | Fold::Prod if dtype.is_float() => {
                rows.arithmetic::<f64>(reduce.fold, output)
            }
            Fold::Sum | Fold::Mean => rows.total(output, 0, u64::wrapping_add, |sum| sum),
            Fold::Prod => rows.total(output, 1, u64::wrapping_mul, |product| product),
            fold if dtype.is_float() => rows.extreme::<f64>(fold, output),
            fold if dtype.is_signed_integer() => rows.extreme::<i64>(fold, output),
            fold => rows.extreme::<u64>(fold, output),
        }
    })
}

/// The expression as one row of `len` elements per result.
struct Rows<'a> {
    inputs: &'a Inputs<'a>,
    len: usize,
}

trait Lane: Pod + Send + Sync {}
impl<T: Pod + Send + Sync> Lane for T {}

impl Rows<'_> {
    fn arithmetic<V>(&self, fold: Fold, output: &mut ArrayRef<Untyped>) -> Result<()>
    where
        V: Lane + Zero + One + std::ops::Div<f64, Output = V>,
    {
        match fold {
            Fold::Prod => self.total(output, V::one(), V::mul, |product| product),
            Fold::Mean => self.total(output, V::zero(), V::add, |sum| sum / self.len as f64),
            _ => self.total(output, V::zero(), V::add, |sum| sum),
        }
    }

    fn total<V: Lane>(
        &self,
        output: &mut ArrayRef<Untyped>,
        identity: V,
        join: impl Fn(V, V) -> V + Sync,
        finish: impl Fn(V) -> V + Sync,
    ) -> Result<()> {
        // Several running totals, so that the additions need not wait for each other.
        let block = |values: &[V], _| {
            let (mut totals, (groups, rest)) = ([identity; 8], values.as_chunks::<8>());
            for group in groups {
                totals = std::array::from_fn(|lane| join(totals[lane], group[lane]));
            }
            totals.iter().chain(rest).fold(identity, |total, &value| join(total, value))
        };
        self.fold(output, &block, &join, finish)
    }

    fn extreme<V: Lane + PartialOrd>(
        &self,
        fold: Fold,
        output: &mut ArrayRef<Untyped>,
    ) -> Result<()> {
        let wants_least = matches!(fold, Fold::Min | Fold::ArgMin);
        let is_nan = |value: V| value.partial_cmp(&value).is_none();
        let join = |earlier: (V, usize), later: (V, usize)| {
            let holds = if wants_least { earlier.0 <= later.0 } else { earlier.0 >= later.0 };
            if holds || is_nan(earlier.0) { earlier } else { later }
        };
        // Only `any` and `all` come here with nothing.
        let nothing = (bytemuck::cast(u64::from(wants_least)), 0);
        let block = |values: &[V], first| {
            values.iter().copied().zip(first..).reduce(join).unwrap_or(nothing)
        };
        match fold {
            Fold::Min | Fold::Max => self.fold(output, &block, &join, |(value, _)| value),
            _ => self.fold(output, &block, &join, |(_, position)| position as u64),
        }
    }

    /// `block` folds values, given the first one's position in its row.
    fn fold<V: Lane, Total: Send, R: Lane>(
        &self,
        output: &mut ArrayRef<Untyped>,
        block: &(impl Fn(&[V], usize) -> Total + Sync),
        join: &(impl Fn(Total, Total) -> Total + Sync),
        finish: impl Fn(Total) -> R + Sync,
    ) -> Result<()> {
        let (dtype, len) = (output.dtype(), self.len);
        let rows_per_block = (BLOCK / len.max(1)).max(1);
        output.host_writer()?.in_parallel(ELEMENTS_PER_TASK / len.max(1), &|mut writer| {
            let (mut machine, mut results, mut buffer) =
                (Machine::new(self.inputs), Vec::new(), Vec::new());
            for first in writer.range().step_by(rows_per_block) {
                let rows = rows_per_block.min(writer.range().end - first);
                results.clear();
                if len > BLOCK {
                    results.push(finish(self.tree(&mut machine, first, 0..len, block, join)));
                } else {
                    let values = if len == 0 {
                        &[]
                    } else {
                        cast_slice(machine.run(first * len, rows * len, None))
                    };
                    results
                        .extend((0..rows).map(|row| finish(block(&values[row * len..][..len], 0))));
                }
                writer.write(first, lanes::narrow(dtype, cast_slice(&results), &mut buffer));
            }
        });
        Ok(())
    }

    fn tree<V: Lane, Total: Send>(
        &self,
        machine: &mut Machine<'_>,
        row: usize,
        part: Range<usize>,
        block: &(impl Fn(&[V], usize) -> Total + Sync),
        join: &(impl Fn(Total, Total) -> Total + Sync),
    ) -> Total {
        if part.len() <= BLOCK {
            return block(
                cast_slice(machine.run(row * self.len + part.start, part.len(), None)),
                part.start,
            );
        }
        let middle = part.start + (part.len() / 2).next_multiple_of(BLOCK);
        let half = |machine: &mut Machine<'_>, half| self.tree(machine, row, half, block, join);
        let (earlier, later) = if part.len() > ELEMENTS_PER_TASK {
            rayon::join(
                || half(machine, part.start..middle),
                || half(&mut Machine::new(self.inputs), middle..part.end),
            )
        } else {
            (half(machine, part.start..middle), half(machine, middle..part.end))
        };
        join(earlier, later)
    }
}
