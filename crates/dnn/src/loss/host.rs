//! A row at a time, as `loss.cu` has it.

use cupola_core::extend::{Reads, Untyped, host_pack, host_slice};

use super::{CrossEntropy, Pass};
use crate::{
    ArrayRef, Result,
    host::{exponentials, sum, widened, write_runs},
};

pub(super) fn run(
    task: &CrossEntropy,
    reads: &Reads<'_>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let (logits, len) = (widened(reads[0])?, reads[0].shape()[reads[0].rank() - 1]);
    let targets = host_pack(reads[1])?;
    let targets = host_slice::<i64>(&targets)?;
    let [weight, factors] = task.optional(reads).map(|array| array.map(widened).transpose());
    let (weight, factors, spread) = (weight?, factors?, task.smoothing / len as f32);
    let weight = |class: usize| weight.as_ref().map_or(1.0, |weight| weight[class]);

    write_runs(output, if task.pass == Pass::Forward { 1 } else { len }, |row, output| {
        let (x, target) = (&logits[row * len..][..len], targets[row] as usize);
        if targets[row] == task.ignore_index {
            return;
        }
        if target >= len {
            return output.fill(f32::NAN);
        }
        let (largest, total) = exponentials(x);
        let (own, log_total) = ((1.0 - task.smoothing) * weight(target), total.ln());
        let others = |term: &dyn Fn(usize) -> f32| match task.smoothing > 0.0 {
            true => spread * sum((0..len).map(|class| weight(class) * term(class))),
            false => 0.0,
        };
        let Some(factors) = &factors else {
            let surprise = |class: usize| log_total - (x[class] - largest);
            return output.fill(own * surprise(target) + others(&surprise));
        };
        let scale = (own + others(&|_| 1.0)) / total;
        for (class, output) in output.iter_mut().enumerate() {
            let share = if class == target { own } else { 0.0 } + spread * weight(class);
            *output = ((x[class] - largest).exp() * scale - share) * factors[row];
        }
    })
}
