use bytemuck::{Pod, cast_slice};
use num_complex::Complex64;

use super::RunningSum;
use crate::{
    ArrayRef, Result,
    element::Untyped,
    expr::formula::host::{BLOCK, ELEMENTS_PER_TASK, Inputs, Machine, lanes},
    stream::Reads,
};

pub(super) fn run(
    scan: &RunningSum,
    reads: &Reads<'_>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let (raw, order) = (output.raw.clone(), output.raw.layout.order_ending_in(scan.axis));
    let mut rows = output.permute_mut(&order)?;
    scan.formula.with_host_inputs(reads, &raw, &raw.layout.shape, &order, |inputs| {
        match raw.dtype {
            dtype if dtype.is_complex() => add_up(inputs, &mut rows, |a: Complex64, b| a + b),
            dtype if dtype.is_float() => add_up(inputs, &mut rows, |a: f64, b| a + b),
            _ => add_up(inputs, &mut rows, u64::wrapping_add),
        }
    })
}

fn add_up<V: Pod>(
    inputs: &Inputs<'_>,
    rows: &mut ArrayRef<Untyped>,
    add: impl Fn(V, V) -> V + Sync,
) -> Result<()> {
    let (dtype, len) = (rows.dtype(), rows.shape()[rows.rank() - 1]);
    rows.host_writer()?.in_parallel(ELEMENTS_PER_TASK.next_multiple_of(len), &|mut writer| {
        let (mut machine, mut sums, mut buffer) = (Machine::new(inputs), Vec::new(), Vec::new());
        // Small terms are gathered in `recent` before they meet the large sum of those before.
        let (mut earlier, mut recent, mut column) = (V::zeroed(), V::zeroed(), 0);
        for start in writer.range().step_by(BLOCK) {
            sums.clear();
            for &value in
                cast_slice(machine.run(start, BLOCK.min(writer.range().end - start), None))
            {
                recent = add(recent, value);
                let sum = add(earlier, recent);
                sums.push(sum);
                column += 1;
                if column == len {
                    (earlier, recent, column) = (V::zeroed(), V::zeroed(), 0);
                } else if column % (16 * BLOCK) == 0 {
                    (earlier, recent) = (sum, V::zeroed());
                }
            }
            writer.write(start, lanes::narrow(dtype, cast_slice(&sums), &mut buffer));
        }
    });
    Ok(())
}
