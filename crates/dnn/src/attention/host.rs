//! A block of queries at a time, against all the keys that it sees.

use std::borrow::Cow;

use cupola_core::extend::{Writes, host_slice_mut};
use faer::{Accum, MatMut, MatRef, Par, linalg::matmul::matmul};
use rayon::prelude::*;

use super::task::{Inputs, Task};
use crate::{
    Result,
    host::{exponentials, narrowed, sum, widened},
};

const BLOCK: usize = 64;

/// Contiguous `[batch, heads, rows, columns]`.
struct Heads<'a> {
    elements: Cow<'a, [f32]>,
    shape: [usize; 4],
}

impl Heads<'_> {
    /// `plane` counts through the batch and the heads.
    fn rows(&self, plane: usize, first: usize, count: usize) -> MatRef<'_, f32> {
        let [.., rows, columns] = self.shape;
        let elements = &self.elements[(plane * rows + first) * columns..][..count * columns];
        MatRef::from_row_major_slice(elements, count, columns)
    }
}

struct Scorer<'a> {
    task: &'a Task,
    q: Heads<'a>,
    k: Heads<'a>,
    mask: Option<Heads<'a>>,
    group: usize,
}

impl Scorer<'_> {
    /// Of `count` queries from `first`, with a column for each key that one of them sees.
    fn scores(&self, plane: usize, first: usize, count: usize) -> (Vec<f32>, usize) {
        let ([_, heads, ..], keys) = (self.q.shape, self.k.shape[2]);
        let seen_by = |query: usize| {
            self.task
                .diagonal
                .map_or(keys, |shift| (query + 1).saturating_add_signed(shift).min(keys))
        };
        let seen = seen_by(first + count - 1).max(1);
        let mut scores = vec![0.0; count * seen];
        let (q, k) = (self.q.rows(plane, first, count), self.k.rows(plane / self.group, 0, seen));
        matmul(
            matrix(&mut scores, seen),
            Accum::Replace,
            q,
            k.transpose(),
            self.task.scale,
            Par::Seq,
        );
        for (query, row) in (first..).zip(scores.chunks_mut(seen)) {
            if let Some(mask @ Heads { shape, .. }) = &self.mask {
                let terms = mask.rows(
                    plane / heads % shape[0] * shape[1] + plane % shape[1],
                    query % shape[2],
                    1,
                );
                row.iter_mut()
                    .zip(0..)
                    .for_each(|(score, key)| *score += terms[(0, key % shape[3])]);
            }
            row[seen_by(query)..].fill(f32::NEG_INFINITY);
        }
        (scores, seen)
    }
}

fn matrix(elements: &mut [f32], columns: usize) -> MatMut<'_, f32> {
    let rows = elements.len() / columns;
    MatMut::from_row_major_slice_mut(elements, rows, columns)
}

pub(super) fn run(task: &Task, inputs: Inputs<'_>, writes: &mut Writes<'_>) -> Result<()> {
    let heads = |array| {
        widened(array)
            .map(|elements| Heads { elements, shape: [0, 1, 2, 3].map(|axis| array.shape()[axis]) })
    };
    let [q, k, v] = inputs.qkv.map(heads);
    let (q, k, mask) = (q?, k?, inputs.mask.map(heads).transpose()?);
    let scorer = Scorer { task, group: q.shape[1] / k.shape[1], q, k, mask };
    match inputs.backward.map(|arrays| arrays.map(heads)) {
        None => forward(&scorer, &v?, writes),
        Some([grad, output, logsumexp]) => {
            backward(&scorer, [&v?, &grad?, &output?, &logsumexp?], writes)
        }
    }
}

fn forward(scorer: &Scorer<'_>, v: &Heads<'_>, writes: &mut Writes<'_>) -> Result<()> {
    let (queries, width) = (scorer.q.shape[2], v.shape[3]);
    let mut logsumexp = vec![0.0; writes[0].len() / width];
    narrowed(writes[0], |output| {
        let planes = output.par_chunks_mut(queries * width).zip(logsumexp.par_chunks_mut(queries));
        planes.enumerate().for_each(|(plane, (output, logsumexp))| {
            let blocks = output.par_chunks_mut(BLOCK * width).zip(logsumexp.par_chunks_mut(BLOCK));
            blocks.enumerate().for_each(|(block, (output, logsumexp))| {
                let (mut weights, seen) = scorer.scores(plane, block * BLOCK, logsumexp.len());
                for (row, logsumexp) in weights.chunks_mut(seen).zip(logsumexp) {
                    let (largest, total) = exponentials(row);
                    let share = if total == 0.0 { 0.0 } else { total.recip() };
                    row.iter_mut().for_each(|score| *score = (*score - largest).exp() * share);
                    *logsumexp = largest + total.ln();
                }
                let v = v.rows(plane / scorer.group, 0, seen);
                matmul(
                    matrix(output, width),
                    Accum::Replace,
                    matrix(&mut weights, seen),
                    v,
                    1.0,
                    Par::Seq,
                );
            });
        });
        Ok(())
    })?;
    writes.get_mut(1).map_or(Ok(()), |saved| {
        host_slice_mut(saved).map(|saved| saved.copy_from_slice(&logsumexp))
    })
}

fn backward(
    scorer: &Scorer<'_>,
    [v, grad, output, logsumexp]: [&Heads<'_>; 4],
    writes: &mut Writes<'_>,
) -> Result<()> {
    let Scorer { q, k, group, task, .. } = scorer;
    let ([.., queries, depth], [.., keys, width]) = (q.shape, v.shape);
    let one_group = |shared: usize, dq: &mut [f32], dk: &mut [f32], dv: &mut [f32]| {
        for (plane, dq) in (shared * group..).zip(dq.chunks_mut(queries * depth)) {
            for (first, dq) in (0..).step_by(BLOCK).zip(dq.chunks_mut(BLOCK * depth)) {
                let count = dq.len() / depth;
                let (mut weights, seen) = scorer.scores(plane, first, count);
                let [q, grad, output, logsumexp] =
                    [q, grad, output, logsumexp].map(|heads| heads.rows(plane, first, count));
                let mut slopes = vec![0.0; weights.len()];
                matmul(
                    matrix(&mut slopes, seen),
                    Accum::Replace,
                    grad,
                    v.rows(shared, 0, seen).transpose(),
                    1.0,
                    Par::Seq,
                );
                for (row, (weights, slopes)) in
                    weights.chunks_mut(seen).zip(slopes.chunks_mut(seen)).enumerate()
                {
                    let term =
                        sum((0..width).map(|column| grad[(row, column)] * output[(row, column)]));
                    for (weight, slope) in weights.iter_mut().zip(slopes) {
                        *weight = if *weight == f32::NEG_INFINITY {
                            0.0
                        } else {
                            (*weight - logsumexp[(row, 0)]).exp()
                        };
                        *slope = (*slope - term) * *weight * task.scale;
                    }
                }
                let (weights, slopes) = (matrix(&mut weights, seen), matrix(&mut slopes, seen));
                matmul(
                    matrix(&mut dv[..seen * width], width),
                    Accum::Add,
                    weights.transpose(),
                    grad,
                    1.0,
                    Par::Seq,
                );
                matmul(
                    matrix(dq, depth),
                    Accum::Replace,
                    &slopes,
                    k.rows(shared, 0, seen),
                    1.0,
                    Par::Seq,
                );
                matmul(
                    matrix(&mut dk[..seen * depth], depth),
                    Accum::Add,
                    slopes.transpose(),
                    q,
                    1.0,
                    Par::Seq,
                );
            }
        }
    };
    let [dq, dk, dv] = writes else { unreachable!("there are three gradients") };
    narrowed(dq, |dq| {
        narrowed(dk, |dk| {
            narrowed(dv, |dv| {
                let groups = (
                    dq.par_chunks_mut(group * queries * depth),
                    dk.par_chunks_mut(keys * depth),
                    dv.par_chunks_mut(keys * width),
                );
                groups
                    .into_par_iter()
                    .enumerate()
                    .for_each(|(shared, (dq, dk, dv))| one_group(shared, dq, dk, dv));
                Ok(())
            })
        })
    })
}
