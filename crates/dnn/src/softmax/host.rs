//! A row at a time.

use cupola_core::extend::{Reads, Untyped};

use super::Softmax;
use crate::{
    ArrayRef, Result,
    host::{exponentials, sum, widened, write_runs},
};

pub(super) fn run(
    softmax: Softmax,
    reads: &Reads<'_>,
    output: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let (input, len) = (widened(reads[0])?, output.shape()[output.rank() - 1]);
    if !softmax.is_backward {
        return write_runs(output, len, |row, output| {
            let x = &input[row * len..][..len];
            let (largest, total) = exponentials(x);
            let log_total = total.ln();
            for (y, x) in output.iter_mut().zip(x) {
                *y = if softmax.is_log {
                    x - largest - log_total
                } else {
                    (x - largest).exp() / total
                };
            }
        });
    }
    let grad = widened(reads[1])?;
    write_runs(output, len, |row, output| {
        let pairs = || grad[row * len..].iter().zip(&input[row * len..][..len]);
        let shared = sum(pairs().map(|(&g, y)| if softmax.is_log { g } else { g * y }));
        for (output, (g, y)) in output.iter_mut().zip(pairs()) {
            *output = if softmax.is_log { g - y.exp() * shared } else { y * (g - shared) };
        }
    })
}
