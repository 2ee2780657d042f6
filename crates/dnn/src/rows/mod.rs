//! Launching the kernels that are built on `rows.cuh`.

use cupola_core::extend::{
    JointAxis, KernelSpec, Source, Submission, Untyped, Walk, Words, address,
};

use crate::{ArrayRef, DType, Launch, Result, loss, norm, softmax};

const OPERANDS: usize = 5;
const LEAST_THREADS: usize = 128;
const LARGEST_TEAM: usize = 1024;
/// Enough to fill any GPU.
const MANY_THREADS: usize = 1 << 17;

/// A kernel, and the macros of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum RowKernel {
    Softmax(softmax::Softmax),
    Norm(norm::Variant),
    Loss(loss::Pass),
}

/// The first operand's last axis is the row. The others broadcast to it.
pub(crate) struct Rows<'a> {
    pub(crate) kernel: RowKernel,
    pub(crate) operands: [Option<&'a ArrayRef<Untyped>>; OPERANDS],
    pub(crate) real: f32,
    pub(crate) integer: i64,
}

impl Rows<'_> {
    /// # Safety
    /// The operands must be those that the kernel expects, and the stream's to read or write as it does.
    pub(crate) unsafe fn launch(&self, cuda: &mut Submission<'_>) -> Result<()> {
        let first = self.operands[0].expect("the first operand is the input");
        let (shape, last, size) = (first.shape(), first.rank() - 1, first.dtype().size());
        let strides = |axis: usize| self.operands.map(|array| stride(array, last - axis));
        let mut outer: Vec<_> = (0..last).collect();
        outer.sort_by_key(|&axis| std::cmp::Reverse(first.strides()[axis].unsigned_abs()));
        let joint = |axis: usize| JointAxis { len: shape[axis], strides: strides(axis)[..].into() };
        let (rows, len) = (Walk::new(OPERANDS, outer.into_iter().map(joint)), shape[last]);

        // Operands with one element for each row are not read in packs.
        let is_aligned = |array: &&ArrayRef<Untyped>| {
            let starts = array.shape().iter().zip(array.strides()).rev().skip(1);
            let starts =
                starts.filter(|(len, _)| **len > 1).map(|(_, stride)| stride.unsigned_abs() * size);
            array.shape().last() == Some(&1)
                || (stride(Some(array), 0) == 1
                    && starts
                        .chain([address(array) as usize])
                        .all(|bytes| bytes.is_multiple_of(16)))
        };
        let is_packed =
            (len * size).is_multiple_of(16) && self.operands.iter().flatten().all(is_aligned);
        let pack = if is_packed { 16 / size } else { 1 };
        let (packs, most_turns) = (len / pack, if is_packed { 4 } else { 8 });
        let team = if first.strides()[last].unsigned_abs()
            > rows.inner().strides[0].unsigned_abs().max(1)
        {
            // Neighbouring threads had best take neighbouring rows.
            (MANY_THREADS / rows.count()).min(packs / most_turns)
        } else {
            packs.div_ceil(most_turns).max(packs.min(64 / (pack * size)))
        };
        let team = team.next_power_of_two().min(LARGEST_TEAM);

        let along = Walk::new(OPERANDS, [joint(last)]);
        let kernel = cuda.kernel(Spec {
            kernel: self.kernel,
            value: first.dtype(),
            team,
            pack,
            turns: packs.div_ceil(team).min(most_turns),
            is_held: packs <= team * most_turns,
            rank: rows.axes().len(),
            is_wide: Walk::need_64_bits(&[&rows, &along]),
        })?;
        let mut words = Words::default();
        let steps = strides(last).map(|step| step as u64);
        for word in self.operands.map(|array| array.map_or(0, address)).into_iter().chain(steps) {
            words.push(word);
        }
        words
            .sizes(&[len])
            .push(f64::from(self.real).to_bits())
            .push(self.integer as u64)
            .walk(&rows);
        let threads = team.max(LEAST_THREADS);
        let launch = Launch::new(rows.count().div_ceil(threads / team), threads);
        // SAFETY: the words are `rows.cuh`'s arguments, and the rest is the caller's promise.
        unsafe { cuda.launch(kernel, launch, &words[..]) }
    }
}

/// Along the axis that is `back` before the last, once the array is broadcast.
fn stride(array: Option<&ArrayRef<Untyped>>, back: usize) -> isize {
    let axis = array.and_then(|array| array.shape().iter().zip(array.strides()).nth_back(back));
    axis.filter(|(len, _)| **len > 1).map_or(0, |(_, stride)| *stride)
}

#[derive(PartialEq, Eq, Hash)]
struct Spec {
    kernel: RowKernel,
    value: DType,
    team: usize,
    pack: usize,
    turns: usize,
    is_held: bool,
    rank: usize,
    is_wide: bool,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        let source = match self.kernel {
            RowKernel::Softmax(softmax) => softmax.source(),
            RowKernel::Norm(variant) => variant.source(),
            RowKernel::Loss(pass) => pass.source(),
        };
        source
            .header("rows.cuh", include_str!("rows.cuh"))
            .define("VALUE", self.value)
            .define("THREADS", self.team.max(LEAST_THREADS))
            .define("TEAM", self.team)
            .define("PACK", self.pack)
            .define("TURNS", self.turns)
            .define("IS_HELD", self.is_held)
            .define("RANK", self.rank)
            .define("WIDE", self.is_wide)
    }
}
