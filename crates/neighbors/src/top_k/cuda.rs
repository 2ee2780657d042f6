//! Launching `select.cu`, which searches end with too.

use cupola_core::extend::{Submission, Untyped, address};

use crate::{
    Array, ArrayRef, DType, Launch, MAX_K, Result,
    kernel::{File, Kernels, THREADS},
};

/// Enough to fill the largest GPU twice.
const WANTED_BLOCKS: usize = 1056;

/// How the `k` least of each line's keys are found: by `splits` blocks, whose results are merged.
#[derive(Clone, Copy)]
pub(crate) struct Selection {
    pub(crate) lines: usize,
    pub(crate) splits: usize,
    pub(crate) k: usize,
}

impl Selection {
    /// A block takes at least `least` of a line's `len` keys.
    pub(crate) fn new(lines: usize, len: usize, least: usize, k: usize) -> Self {
        let splits = WANTED_BLOCKS.div_ceil(lines).min(len / least.max(16 * k)).max(1);
        Self { lines, splits, k }
    }

    pub(crate) fn capacity(self) -> usize {
        (2 * self.k + THREADS).next_power_of_two().min(2 * MAX_K)
    }

    pub(crate) fn launch(self) -> Launch {
        Launch::new(self.lines * self.splits, THREADS).shared_bytes(8 * self.capacity())
    }

    /// Room for every block's keys.
    pub(crate) fn keys(self, cuda: &Submission<'_>) -> Result<Array<Untyped>> {
        cuda.temporary(DType::U64, &[self.lines, self.splits * self.k])
    }

    /// Merges the blocks' `keys`, and writes what they stand for.
    ///
    /// # Safety
    /// `indices` must have room for `k` of each line, and so must `distances`, unless it is null.
    pub(crate) unsafe fn finish(
        self,
        cuda: &mut Submission<'_>,
        keys: &ArrayRef<Untyped>,
        [indices, distances]: [u64; 2],
        metric: usize,
    ) -> Result<()> {
        let kernels = Kernels::of(File::Select);
        if self.splits > 1 {
            let whole = Self { splits: 1, ..self };
            let merged = whole.keys(cuda)?;
            let numbers = [self.splits * self.k, 1, whole.capacity(), self.k, 0];
            // SAFETY: these are `Lines`, and the rest is the caller's promise.
            return unsafe {
                kernels.launch(
                    cuda,
                    c"select_keys",
                    whole.launch(),
                    &[keys, &merged].map(address),
                    &numbers,
                )?;
                whole.finish(cuda, &merged, [indices, distances], metric)
            };
        }
        let (addresses, launch) =
            ([address(keys), indices, distances], Launch::covering(keys.len()));
        // SAFETY: these are a `Decoding`, by the caller's promise.
        unsafe { kernels.launch(cuda, c"decode", launch, &addresses, &[keys.len(), metric]) }
    }
}

/// `indices` is contiguous.
pub(super) fn run(
    cuda: &mut Submission<'_>,
    is_reversed: bool,
    values: &ArrayRef<Untyped>,
    indices: &mut ArrayRef<Untyped>,
) -> Result<()> {
    if !values.is_contiguous() {
        let packed = cuda.pack(values)?;
        return run(cuda, is_reversed, &packed, indices);
    }
    let [len, k] = [values, indices].map(|array| array.shape()[array.rank() - 1]);
    let selection = Selection::new(indices.len() / k, len, 1 << 14, k);
    let (keys, kernels) =
        (selection.keys(cuda)?, Kernels::of(File::Select).of_type(values.dtype()));
    let numbers = [len, selection.splits, selection.capacity(), k, is_reversed.into()];
    // SAFETY: these are `Lines`, and `indices` has `k` for each.
    unsafe {
        kernels.launch(
            cuda,
            c"select_values",
            selection.launch(),
            &[values, &keys].map(address),
            &numbers,
        )?;
        selection.finish(cuda, &keys, [address(indices), 0], 0)
    }
}
