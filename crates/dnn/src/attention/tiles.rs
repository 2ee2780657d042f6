//! Launching `tiles.cu`, which takes any layout, type and size.

use cupola_core::extend::{KernelSpec, Source, Submission, Untyped, Words, Writes, address};

use super::task::{Inputs, Task};
use crate::{ArrayRef, DType, Launch, Result};

const TILE: usize = 64;
const THREADS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Pass {
    Output,
    Queries,
    Keys,
    Values,
}

pub(super) fn run(
    cuda: &mut Submission<'_>,
    task: &Task,
    inputs: Inputs<'_>,
    writes: &Writes<'_>,
) -> Result<()> {
    let Some([.., logsumexp]) = inputs.backward else {
        let logsumexp = writes.get(1).map_or(0, |array| address(array));
        return launch(cuda, task, inputs, Pass::Output, writes[0], [logsumexp, 0]);
    };
    let shared_terms = cuda.temporary(DType::F32, logsumexp.shape())?;
    let per_query = [address(logsumexp), address(&shared_terms)];
    let passes = [Pass::Queries, Pass::Keys, Pass::Values].into_iter().zip(writes);
    passes
        .into_iter()
        .try_for_each(|(pass, result)| launch(cuda, task, inputs, pass, result, per_query))
}

fn launch(
    cuda: &mut Submission<'_>,
    task: &Task,
    Inputs { qkv: [q, k, v], mask, backward }: Inputs<'_>,
    pass: Pass,
    result: &ArrayRef<Untyped>,
    per_query: [u64; 2],
) -> Result<()> {
    let &[batch, heads, rows, width] = result.shape() else { unreachable!("it has four axes") };
    let columns = if width > TILE { 2 * TILE } else { TILE };
    let kernel = cuda.kernel(Spec { pass, value: q.dtype(), columns, has_mask: mask.is_some() })?;

    let mut words = Words::default();
    let [grad, output, _] = backward.unwrap_or([q; 3]);
    for array in [q, k, v, mask.unwrap_or(q), grad, output, result] {
        words.push(address(array)).sizes(&array.shape()[2..]);
        for axis in [2, 3, 0, 1] {
            words.push(if array.shape()[axis] > 1 { array.strides()[axis] as u64 } else { 0 });
        }
    }
    words.push(per_query[0]).push(per_query[1]).sizes(&[q.shape()[1], q.shape()[1] / k.shape()[1]]);
    words
        .push(task.diagonal.unwrap_or(k.shape()[2] as isize) as u64)
        .push(f64::from(task.scale).to_bits());
    let launch =
        Launch::new([batch * heads * rows.div_ceil(TILE), width.div_ceil(columns)], THREADS);
    // SAFETY: the words are `tiles.cu`'s arguments, whose shapes were checked.
    unsafe { cuda.launch(kernel, launch, &words[..]) }
}

#[derive(PartialEq, Eq, Hash)]
struct Spec {
    pass: Pass,
    value: DType,
    columns: usize,
    has_mask: bool,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        Source::new("tiles.cu", include_str!("tiles.cu"), c"attend")
            .define("PASS", format_args!("{:?}", self.pass))
            .define("VALUE", self.value)
            .define("COLUMNS", self.columns)
            .define("HAS_MASK", self.has_mask)
    }
}
