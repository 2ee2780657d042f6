//! A plane at a time.

use cupola_core::extend::{Reads, Untyped};

use super::{Axis, Pool, Windows};
use crate::{
    ArrayRef, Result,
    host::{sum, widened, write_runs},
};

/// The input positions along one axis, and their part of an average's divisor.
struct Window {
    positions: Vec<usize>,
    divisor: usize,
}

fn window(windows: Windows, Axis { inputs, outputs, slide }: Axis, place: usize) -> Window {
    let positions: Vec<_> = match windows {
        Windows::Adaptive => {
            (place * inputs / outputs..((place + 1) * inputs).div_ceil(outputs)).collect()
        }
        _ => (0..slide.kernel).filter_map(|tap| slide.position(place, tap, inputs)).collect(),
    };
    let divisor = match windows {
        Windows::SlidingWithPadding => {
            slide.kernel.min(inputs + 2 * slide.padding - place * slide.stride)
        }
        _ => positions.len(),
    };
    Window { positions, divisor }
}

pub(super) fn run(pool: &Pool, reads: &Reads<'_>, result: &mut ArrayRef<Untyped>) -> Result<()> {
    let [deep, tall, wide] = pool.axes.map(|axis| {
        (0..axis.outputs).map(|place| window(pool.windows, axis, place)).collect::<Vec<_>>()
    });
    let inputs: usize = pool.axes.iter().map(|axis| axis.inputs).product();
    let (outputs, [_, rows, columns]) =
        (deep.len() * tall.len() * wide.len(), pool.axes.map(|axis| axis.inputs));
    let source = widened(reads[0])?;
    let x = reads.get(1).map(|x| widened(x)).transpose()?;
    let x = x.as_ref().unwrap_or(&source);

    write_runs(result, if pool.is_backward { inputs } else { outputs }, |plane, result| {
        for place in 0..outputs {
            let [z, y, own] = [
                &deep[place / wide.len() / tall.len()],
                &tall[place / wide.len() % tall.len()],
                &wide[place % wide.len()],
            ];
            let lines = z
                .positions
                .iter()
                .flat_map(|z| y.positions.iter().map(move |y| (z * rows + y) * columns));
            let covered = lines.flat_map(|line| own.positions.iter().map(move |x| line + x));
            let (divisor, value) =
                (z.divisor as f32 * y.divisor as f32 * own.divisor as f32, |at: usize| {
                    x[plane * inputs + at]
                });
            let better = |best: usize, at: usize| {
                if value(at) > value(best) || value(at).is_nan() { at } else { best }
            };
            let grad = || source[plane * outputs + place];
            match (pool.is_max, pool.is_backward) {
                (true, false) => {
                    result[place] = covered.reduce(better).map_or(f32::NEG_INFINITY, value)
                }
                (true, true) => {
                    covered.reduce(better).into_iter().for_each(|at| result[at] += grad())
                }
                (false, false) => result[place] = sum(covered.map(value)) / divisor,
                (false, true) => covered.for_each(|at| result[at] += grad() / divisor),
            }
        }
    })
}
