//! A product for each image and group, with a matrix whose columns are the windows. That matrix is
//! made a block at a time.

use std::ops::Range;

use cupola_core::extend::{Reads, Untyped};
use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};
use rayon::prelude::*;

use super::{Pass, Problem};
use crate::{
    ArrayRef, Result,
    host::{narrowed, widened},
    slide::{Slide, spatial},
};

const ELEMENTS_PER_BLOCK: usize = 1 << 18;
const MOST_ELEMENTS_PER_BLOCK: usize = 1 << 22;
const LEAST_COLUMNS: usize = 256;
/// Past the end of every plane.
const PADDING: u32 = u32::MAX;

/// Some of the windows, and for each tap where it lies in each of them.
struct Block {
    positions: Vec<u32>,
}

pub(super) fn run(
    problem: &Problem,
    reads: &Reads<'_>,
    result: &mut ArrayRef<Untyped>,
) -> Result<()> {
    let ([x, weight, y], groups) = (&problem.shapes, problem.groups);
    let [inputs, taps, outputs] = [x, weight, y].map(|shape| shape[2..].iter().product::<usize>());
    let (depth, filters) = (weight[1] * taps, weight[0] / groups);
    let (first, second) = (widened(reads[0])?, widened(reads[1])?);
    let [x_len, weight_len, y_len] = [weight[1] * inputs, filters * depth, filters * outputs];
    let parts = if problem.pass == Pass::Weight { groups } else { x[0] * groups };
    let threads = if parts < rayon::current_num_threads() { Par::rayon(0) } else { Par::Seq };
    let width = (ELEMENTS_PER_BLOCK / depth)
        .max(LEAST_COLUMNS)
        .min(MOST_ELEMENTS_PER_BLOCK.div_ceil(depth));

    narrowed(result, |result| {
        let part_len = result.len() / parts;
        for start in (0..outputs).step_by(width) {
            let columns = width.min(outputs - start);
            let block = Block::new(problem, taps, start..start + columns);
            let weights =
                |all, part: usize| matrix(all, part % groups * weight_len, filters, depth);
            let of_y = |all, part: usize| {
                matrix(all, part * y_len, filters, outputs).subcols(start, columns)
            };
            let scratch = || vec![0f32; depth * columns];
            result.par_chunks_mut(part_len).enumerate().for_each_init(
                scratch,
                |windows, (part, result)| match problem.pass {
                    Pass::Output => {
                        block.gather(inputs, &first[part * x_len..], windows);
                        let y = MatMut::from_row_major_slice_mut(result, filters, outputs)
                            .subcols_mut(start, columns);
                        matmul(
                            y,
                            Accum::Replace,
                            weights(&second, part),
                            matrix(windows, 0, depth, columns),
                            1.0,
                            threads,
                        );
                    }
                    Pass::Input => {
                        let spread = MatMut::from_row_major_slice_mut(windows, depth, columns);
                        matmul(
                            spread,
                            Accum::Replace,
                            weights(&first, part).transpose(),
                            of_y(&second, part),
                            1.0,
                            threads,
                        );
                        block.scatter(inputs, windows, result);
                    }
                    Pass::Weight => (0..x[0]).map(|image| image * groups + part).for_each(|part| {
                        block.gather(inputs, &first[part * x_len..], windows);
                        let sums = MatMut::from_row_major_slice_mut(result, filters, depth);
                        matmul(
                            sums,
                            Accum::Add,
                            of_y(&second, part),
                            matrix(windows, 0, depth, columns).transpose(),
                            1.0,
                            threads,
                        );
                    }),
                },
            );
        }
        Ok(())
    })
}

fn matrix(all: &[f32], first: usize, rows: usize, columns: usize) -> MatRef<'_, f32> {
    MatRef::from_row_major_slice(&all[first..][..rows * columns], rows, columns)
}

impl Block {
    fn new(problem: &Problem, taps: usize, columns: Range<usize>) -> Self {
        let [inputs, kernel, outputs] = problem.shapes.each_ref().map(|shape| spatial(shape, 1));
        let split = |flat: usize, lens: [usize; 3]| {
            [flat / lens[2] / lens[1], flat / lens[2] % lens[1], flat % lens[2]]
        };
        let position = |tap: [usize; 3], place: [usize; 3]| {
            let along = |axis: usize| {
                Slide::position(problem.slides[axis], place[axis], tap[axis], inputs[axis])
            };
            Some(((along(0)? * inputs[1] + along(1)?) * inputs[2] + along(2)?) as u32)
        };
        let places: Vec<_> = columns.map(|column| split(column, outputs)).collect();
        let taps = (0..taps).map(|tap| split(tap, kernel));
        let positions = taps.flat_map(|tap| {
            places.iter().map(move |&place| position(tap, place).unwrap_or(PADDING))
        });
        Self { positions: positions.collect() }
    }

    fn gather(&self, plane_len: usize, x: &[f32], windows: &mut [f32]) {
        for (plane, rows) in x.chunks(plane_len).zip(windows.chunks_mut(self.positions.len())) {
            for (element, &position) in rows.iter_mut().zip(&self.positions) {
                *element = plane.get(position as usize).copied().unwrap_or(0.0);
            }
        }
    }

    fn scatter(&self, plane_len: usize, windows: &[f32], x: &mut [f32]) {
        for (plane, rows) in x.chunks_mut(plane_len).zip(windows.chunks(self.positions.len())) {
            for (element, &position) in rows.iter().zip(&self.positions) {
                if let Some(sum) = plane.get_mut(position as usize) {
                    *sum += element;
                }
            }
        }
    }
}
