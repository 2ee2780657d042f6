//! Counting a sorted vector's elements up to each of 0, 1, 2 and so on. That turns offsets into rows,
//! rows into offsets, and a running count of flags into their positions.

use cupola_core::extend::{
    KernelSpec, Operation, Reads, Source, Submission, Writes, address, submit, untyped,
    untyped_mut, write_output,
};

use crate::{Array, ArrayRef, DType, Expr, Launch, Result, SparseIndex, Stream, Uninit, s};

/// The row of each entry.
pub(crate) fn expand<I: SparseIndex, O: SparseIndex>(
    stream: &Stream,
    offsets: &Array<I>,
    entries: usize,
) -> Result<Array<O>> {
    ranks(stream, &offsets.slice(s![1..])?, 0, entries)
}

/// The offsets of `count` rows, given the row of each entry in rising order.
pub(crate) fn compress<I: SparseIndex>(
    stream: &Stream,
    rows: &Array<I>,
    count: usize,
) -> Result<Array<I>> {
    ranks(stream, rows, -1, count + 1)
}

/// Where a vector of flags is true. Synchronises.
pub fn positions(stream: &Stream, flags: &Expr<'_, bool>) -> Result<Array<i64>> {
    let counts = flags.cumsum(0).eval(stream)?;
    let total = counts.slice(s![-1..])?.to_vec(stream)?.pop().unwrap_or(0);
    ranks(stream, &counts, 0, total as usize)
}

fn ranks<I: SparseIndex, O: SparseIndex>(
    stream: &Stream,
    sorted: &ArrayRef<I>,
    first: i64,
    len: usize,
) -> Result<Array<O>> {
    write_output(Uninit::new(stream, [len])?, |ranks| {
        submit(stream, Ranks { first }, &[untyped(sorted)], &mut [untyped_mut(ranks)])
    })
}

/// Element `j` counts those of a contiguous vector that are at most `first + j`.
struct Ranks {
    first: i64,
}

impl Operation for Ranks {
    #[cfg(feature = "host")]
    fn host(&self, reads: &Reads<'_>, writes: &mut Writes<'_>) -> Result<()> {
        let run = match (reads[0].dtype(), writes[0].dtype()) {
            (DType::I32, DType::I32) => host::run::<i32, i32>,
            (DType::I32, _) => host::run::<i32, i64>,
            (_, DType::I32) => host::run::<i64, i32>,
            _ => host::run::<i64, i64>,
        };
        run(self.first, reads[0], writes[0])
    }

    fn cuda(
        &self,
        cuda: &mut Submission<'_>,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
    ) -> Result<()> {
        let (sorted, ranks) = (reads[0], &*writes[0]);
        let kernel = cuda.kernel(Spec { sorted: sorted.dtype(), rank: ranks.dtype() })?;
        let [sorted_len, len] = [sorted.len(), ranks.len()].map(|len| len as u64);
        let words = [address(sorted), sorted_len, address(ranks), len, self.first as u64];
        // SAFETY: the words are `ranks.cu`'s arguments, and both arrays are contiguous.
        unsafe { cuda.launch(kernel, Launch::covering(ranks.len()), &words) }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Spec {
    sorted: DType,
    rank: DType,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        Source::new("ranks.cu", include_str!("ranks.cu"), c"rank")
            .define("SORTED", self.sorted)
            .define("RANK", self.rank)
    }
}

#[cfg(feature = "host")]
mod host {
    use cupola_core::extend::{Untyped, host_slice, host_slice_mut};
    use num_traits::AsPrimitive;

    use crate::{ArrayRef, Result, host::Position};

    pub(super) fn run<I: Position, O: Position>(
        first: i64,
        sorted: &ArrayRef<Untyped>,
        ranks: &mut ArrayRef<Untyped>,
    ) -> Result<()>
    where
        usize: AsPrimitive<O>,
    {
        let (sorted, mut count) = (host_slice::<I>(sorted)?, 0);
        for (rank, limit) in host_slice_mut::<O>(ranks)?.iter_mut().zip(first..) {
            count += sorted[count..].iter().take_while(|&&element| element.into() <= limit).count();
            *rank = count.as_();
        }
        Ok(())
    }
}
