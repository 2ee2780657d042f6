//! Fits `small.cu` to a problem: a thread's tile, how it is loaded, and how many threads share it.

use cupola_core::extend::{JointAxis, KernelSpec, Source, Submission, Walk, Words};
use smallvec::SmallVec;

use super::problem::{Matrix, Problem};
use crate::{DType, Launch, Result};

const THREADS: usize = 128;
/// With fewer threads a GPU mostly waits for memory, so tiles shrink and sums are shared.
const ENOUGH_THREADS: usize = 1 << 15;

/// # Safety
/// `problem` must describe arrays of `dtype` at `addresses`, of which the stream may write the last.
pub(super) unsafe fn launch(
    cuda: &mut Submission<'_>,
    problem: &Problem,
    dtype: DType,
    addresses: [u64; 3],
) -> Result<()> {
    let Problem { batch, a, b, c } = problem;
    let [m, n, k] = problem.sizes();
    // Tiles divide their sizes, so the kernel has no edges to handle.
    let dividing = |size: usize, most: usize| 1 << (size | most).trailing_zeros();
    let lanes = 16 / dtype.size();
    let (columns, depth) = (dividing(n, lanes.clamp(2, 4)), dividing(k, lanes.clamp(2, 4)));
    let thin_tiles = problem.count() * m * (n / columns);
    let rows = dividing(
        m,
        cupola_core::tune(
            "ROWS",
            if k <= 8 {
                1
            } else if thin_tiles >= 2 * ENOUGH_THREADS {
                4
            } else if thin_tiles >= ENOUGH_THREADS / 4 {
                2
            } else {
                1
            },
        ),
    );

    let axis = |len, strides: [isize; 3], step: usize| JointAxis {
        len: len / step,
        strides: strides.iter().map(|stride| stride * step as isize).collect(),
    };
    let down = axis(m, [a.row_stride, 0, c.row_stride], rows);
    let across = axis(n, [0, b.column_stride, c.column_stride], columns);
    let tiles_per_matrix = down.len * across.len;
    let within = if c.row_stride.abs() == 1 && n > 1 { [across, down] } else { [down, across] };
    let tiles = Walk::new(3, batch.iter().cloned().chain(within));

    let wanted = if tiles_per_matrix < 4 { 8 } else { 1 }
        .max(cupola_core::tune("ENOUGH", ENOUGH_THREADS) / tiles.count());
    let team: usize = 1 << wanted.min(k / depth / 2).clamp(1, 32).ilog2();

    let packing = |operand: usize, matrix: &Matrix, [rows, columns]: [usize; 2]| {
        let is_packed = |lanes: usize, stride: isize, other_stride: isize| {
            let mut others = batch.iter().map(|axis| axis.strides[operand]).chain([other_stride]);
            (lanes > 1 && stride == 1 && lanes * dtype.size() <= 16)
                && addresses[operand].is_multiple_of((lanes * dtype.size()) as u64)
                && others.all(|other| other % lanes as isize == 0)
        };
        match (
            is_packed(columns, matrix.column_stride, matrix.row_stride),
            is_packed(rows, matrix.row_stride, matrix.column_stride),
        ) {
            (true, _) => Packing::Rows,
            (_, true) => Packing::Columns,
            _ => Packing::Singly,
        }
    };
    let reach = [
        axis(k, [a.column_stride, b.row_stride, 0], 1),
        axis(m, [a.row_stride, 0, c.row_stride], 1),
        axis(n, [0, b.column_stride, c.column_stride], 1),
    ];
    let whole: SmallVec<[_; 8]> = batch.iter().cloned().chain(reach).collect();
    let kernel = cuda.kernel(Spec {
        dtype,
        tile: [rows, columns, depth],
        packings: [
            packing(0, a, [rows, depth]),
            packing(1, b, [depth, columns]),
            packing(2, c, [rows, columns]),
        ],
        axes: tiles.axes().len(),
        is_wide: Walk::need_64_bits(&[&Walk::new(3, whole)]),
    })?;

    let mut words = Words::default();
    for (address, matrix) in addresses.into_iter().zip([a, b, c]) {
        words.push(address).push(matrix.row_stride as u64).push(matrix.column_stride as u64);
    }
    words.walk(&tiles).sizes(&[k / depth, team.trailing_zeros() as usize]);
    // SAFETY: the words are `small.cu`'s arguments; the rest is the caller's promise.
    unsafe {
        cuda.launch(kernel, Launch::new((tiles.count() * team).div_ceil(THREADS), THREADS), &*words)
    }
}

/// What one instruction moves of a tile. `small.cu` has the same list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Packing {
    Rows,
    Columns,
    Singly,
}

#[derive(PartialEq, Eq, Hash)]
struct Spec {
    dtype: DType,
    tile: [usize; 3],
    packings: [Packing; 3],
    axes: usize,
    is_wide: bool,
}

impl KernelSpec for Spec {
    fn source(&self) -> Source {
        let ([rows, columns, depth], [a, b, c]) = (self.tile, self.packings);
        Source::new("small.cu", include_str!("small.cu"), c"small_matmul")
            .define("ELEMENT", self.dtype)
            .define("THREADS", THREADS)
            .define("ROWS", rows)
            .define("COLUMNS", columns)
            .define("DEPTH", depth)
            .define("A_PACKING", format_args!("{a:?}"))
            .define("B_PACKING", format_args!("{b:?}"))
            .define("C_PACKING", format_args!("{c:?}"))
            .define("RANK", self.axes)
            .define("WIDE", self.is_wide)
    }
}
