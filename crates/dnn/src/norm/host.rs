//! A row at a time.

use cupola_core::extend::{Reads, Writes, host_slice_mut};

use super::Normalize;
use crate::{
    Complex32, Result,
    host::{sum, widened, write_runs},
};

pub(super) fn run(task: &Normalize, reads: &Reads<'_>, writes: &mut Writes<'_>) -> Result<()> {
    let (x, len) = (widened(reads[0])?, reads[0].shape()[reads[0].rank() - 1]);
    let [weight, other] = task.variant.optional(reads).map(|array| array.map(widened).transpose());
    let (weight, other, is_centred) = (weight?, other?, task.variant.is_centred);
    let weight = |column: usize| weight.as_ref().map_or(1.0, |weight| weight[column]);
    let average = |term: &dyn Fn(usize) -> f32| sum((0..len).map(term)) / len as f32;
    let moments = |x: &[f32]| {
        let mean = if is_centred { average(&|i| x[i]) } else { 0.0 };
        (mean, (average(&|i| (x[i] - mean).powi(2)) + task.eps).sqrt().recip())
    };
    write_runs(writes[0], len, |row, output| {
        let x = &x[row * len..][..len];
        let (mean, inverse_std) = moments(x);
        let normalized = |i: usize| (x[i] - mean) * inverse_std;
        let outputs = output.iter_mut().enumerate();
        match &other {
            Some(grad) if task.variant.is_backward => {
                let through = |i: usize| grad[row * len + i] * weight(i);
                let along = average(&|i| through(i) * normalized(i));
                let shift = if is_centred { average(&through) } else { 0.0 };
                outputs.for_each(|(i, y)| {
                    *y = (through(i) - shift - normalized(i) * along) * inverse_std
                });
            }
            Some(bias) => outputs.for_each(|(i, y)| *y = normalized(i) * weight(i) + bias[i]),
            None => outputs.for_each(|(i, y)| *y = normalized(i) * weight(i)),
        }
    })?;
    if let Some(saved) = writes.get_mut(1) {
        for (saved, (mean, inverse_std)) in
            host_slice_mut(saved)?.iter_mut().zip(x.chunks(len).map(moments))
        {
            *saved = Complex32::new(mean, inverse_std);
        }
    }
    Ok(())
}
