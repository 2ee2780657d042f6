//! The graphs that cuDNN recognises as attention. It matches them operation by operation, so steps that
//! look needless, such as multiplying by one, have to stay.

use cudarc::cudnn::sys::{cudnnPointwiseMode_t::*, cudnnReduceTensorOp_t::*};

use crate::{
    DType, Result,
    cudnn::{Form, Graph, Tensor, Work},
};

/// Arrays, and from `Scale` on numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    Q,
    K,
    V,
    Mask,
    Output,
    Logsumexp,
    Grad,
    Dq,
    Dk,
    Dv,
    SharedTerms,
    DqSums,
    QueryLens,
    KeyLens,
    Scale,
    /// The score of a key that is not seen.
    Hidden,
    One,
    Queries,
    Keys,
}

pub(super) const SLOTS: usize = Slot::Keys as usize + 1;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pattern {
    /// Of the arrays that take part.
    pub(super) forms: [Option<Form>; Slot::Scale as usize],
    pub(super) is_causal: bool,
    /// Whether the diagonal ends at the last key.
    pub(super) is_shifted: bool,
}

impl Work for Pattern {
    fn describe(&self, graph: &mut Graph) -> Result<()> {
        let (q, keys) = (&self.form(Slot::Q).shape, self.form(Slot::K).shape[2]);
        let with_columns = |columns| Form::dense(DType::F32, &[q[0], q[1], q[2], columns]);
        let mut builder = Builder {
            pattern: self,
            graph,
            tensors: [None; SLOTS],
            scores: with_columns(keys),
            per_query: with_columns(1),
        };
        if self.has(Slot::Grad) { builder.backward() } else { builder.forward() }
    }
}

impl Pattern {
    fn has(&self, slot: Slot) -> bool {
        self.forms[slot as usize].is_some()
    }

    fn form(&self, slot: Slot) -> &Form {
        self.forms[slot as usize].as_ref().expect("the graph's arrays are bound")
    }
}

struct Builder<'a> {
    pattern: &'a Pattern,
    graph: &'a mut Graph,
    tensors: [Option<Tensor>; SLOTS],
    scores: Form,
    per_query: Form,
}

impl Builder<'_> {
    fn forward(&mut self) -> Result<()> {
        let mut scores = self.scaled_scores()?;
        if self.pattern.has(Slot::Mask) {
            let mask = self.tensor(Slot::Mask)?;
            scores = self.graph.map(CUDNN_POINTWISE_ADD, &[scores, mask], &self.scores)?;
        }
        let (scores, v, output) =
            (self.causal(scores)?, self.tensor(Slot::V)?, self.tensor(Slot::Output)?);
        let logsumexp = match self.pattern.has(Slot::Logsumexp) {
            true => self.tensor(Slot::Logsumexp)?,
            false => self.graph.between(&self.per_query)?,
        };

        let graph = &mut *self.graph;
        let (largest, sum) = (graph.between(&self.per_query)?, graph.between(&self.per_query)?);
        graph.reduce(CUDNN_REDUCE_TENSOR_MAX, scores, largest)?;
        let shifted = graph.map(CUDNN_POINTWISE_SUB, &[scores, largest], &self.scores)?;
        let powers = graph.map(CUDNN_POINTWISE_EXP, &[shifted], &self.scores)?;
        graph.reduce(CUDNN_REDUCE_TENSOR_ADD, powers, sum)?;
        let log_sum = graph.map(CUDNN_POINTWISE_LOG, &[sum], &self.per_query)?;
        graph.map_into(CUDNN_POINTWISE_ADD, &[largest, log_sum], logsumexp)?;
        let halves = self.scores.with_type(self.pattern.form(Slot::Q).dtype);
        let weights = graph.map(CUDNN_POINTWISE_DIV, &[powers, sum], &halves)?;
        graph.matmul([weights, v, output], [None; 3]).map(drop)
    }

    fn backward(&mut self) -> Result<()> {
        let [grad, output, one, shared_terms, logsumexp, scale, q, k, v, dq_sums, dq] = [
            Slot::Grad,
            Slot::Output,
            Slot::One,
            Slot::SharedTerms,
            Slot::Logsumexp,
            Slot::Scale,
            Slot::Q,
            Slot::K,
            Slot::V,
            Slot::DqSums,
            Slot::Dq,
        ]
        .map(|slot| self.tensor(slot));
        let (grad, shared_terms, [query_lens, key_lens]) = (grad?, shared_terms?, self.lens()?);

        let terms = Form::dense(DType::F32, &self.pattern.form(Slot::Output).shape);
        let (terms, sum) = (
            self.graph.map(CUDNN_POINTWISE_MUL, &[grad, output?], &terms)?,
            self.graph.between(&self.per_query)?,
        );
        self.graph.reduce(CUDNN_REDUCE_TENSOR_ADD, terms, sum)?;
        self.graph.map_into(CUDNN_POINTWISE_MUL, &[sum, one?], shared_terms)?;

        let scores = self.scaled_scores()?;
        let scores = self.within_lens(scores)?;
        let shifted = self.graph.map(CUDNN_POINTWISE_SUB, &[scores, logsumexp?], &self.scores)?;
        let shifted = self.causal(shifted)?;
        let weights = self.graph.map(CUDNN_POINTWISE_EXP, &[shifted], &self.scores)?;
        self.sum_over_queries(weights, grad, Slot::Dv)?;

        let slopes = self.graph.between(&self.scores)?;
        let mut slopes = self.graph.matmul([grad, v?, slopes], [query_lens, key_lens, None])?;
        for (mode, other) in [
            (CUDNN_POINTWISE_SUB, shared_terms),
            (CUDNN_POINTWISE_MUL, weights),
            (CUDNN_POINTWISE_MUL, scale?),
        ] {
            slopes = self.graph.map(mode, &[slopes, other], &self.scores)?;
        }
        self.sum_over_queries(slopes, q?, Slot::Dk)?;
        let k = self.graph.view(k?, self.pattern.form(Slot::K))?;
        let sums = self.graph.matmul([slopes, k, dq_sums?], [query_lens, None, key_lens])?;
        self.graph.map_into(CUDNN_POINTWISE_IDENTITY, &[sums], dq?).map(drop)
    }

    /// K is always taken transposed, and so is V going backward.
    fn tensor(&mut self, slot: Slot) -> Result<Tensor> {
        if let Some(known) = self.tensors[slot as usize] {
            return Ok(known);
        }
        let (id, is_backward) = (slot as usize, self.pattern.has(Slot::Grad));
        let tensor = match slot {
            Slot::Scale | Slot::Hidden | Slot::One => self.graph.number(id, DType::F32),
            Slot::Queries | Slot::Keys => self.graph.number(id, DType::I32),
            Slot::K => self.graph.array(id, &self.pattern.form(slot).transposed()),
            Slot::V if is_backward => self.graph.array(id, &self.pattern.form(slot).transposed()),
            _ => self.graph.array(id, self.pattern.form(slot)),
        }?;
        Ok(*self.tensors[id].insert(tensor))
    }

    fn lens(&mut self) -> Result<[Option<Tensor>; 2]> {
        if !self.pattern.has(Slot::QueryLens) {
            return Ok([None; 2]);
        }
        Ok([Some(self.tensor(Slot::QueryLens)?), Some(self.tensor(Slot::KeyLens)?)])
    }

    fn scaled_scores(&mut self) -> Result<Tensor> {
        let tensors =
            [self.tensor(Slot::Q)?, self.tensor(Slot::K)?, self.graph.between(&self.scores)?];
        let ([query_lens, key_lens], scale) = (self.lens()?, self.tensor(Slot::Scale)?);
        let products = self.graph.matmul(tensors, [query_lens, key_lens, None])?;
        self.graph.map(CUDNN_POINTWISE_MUL, &[products, scale], &self.scores)
    }

    fn indices(&mut self, scores: Tensor, computed_as: DType) -> Result<[Tensor; 2]> {
        Ok([
            self.graph.indices(scores, 2, &self.scores, computed_as)?,
            self.graph.indices(scores, 3, &self.scores, computed_as)?,
        ])
    }

    fn hide_unless(&mut self, is_seen: Tensor, scores: Tensor) -> Result<Tensor> {
        let hidden = self.tensor(Slot::Hidden)?;
        self.graph.map(CUDNN_POINTWISE_BINARY_SELECT, &[scores, hidden, is_seen], &self.scores)
    }

    fn within_lens(&mut self, scores: Tensor) -> Result<Tensor> {
        let [Some(query_lens), Some(key_lens)] = self.lens()? else { return Ok(scores) };
        let ([query, key], flags) =
            (self.indices(scores, DType::I32)?, self.scores.with_type(DType::Bool));
        let has_query = self.graph.map(CUDNN_POINTWISE_CMP_LT, &[query, query_lens], &flags)?;
        let has_key = self.graph.map(CUDNN_POINTWISE_CMP_LT, &[key, key_lens], &flags)?;
        let is_seen = self.graph.map(CUDNN_POINTWISE_LOGICAL_AND, &[has_query, has_key], &flags)?;
        self.hide_unless(is_seen, scores)
    }

    fn causal(&mut self, scores: Tensor) -> Result<Tensor> {
        if !self.pattern.is_causal {
            return Ok(scores);
        }
        let [mut last_seen, key] = self.indices(scores, DType::F32)?;
        if self.pattern.is_shifted {
            let [queries, keys] = match self.lens()? {
                [Some(queries), Some(keys)] => [queries, keys],
                _ => [self.tensor(Slot::Queries)?, self.tensor(Slot::Keys)?],
            };
            for (mode, len) in [(CUDNN_POINTWISE_ADD, keys), (CUDNN_POINTWISE_SUB, queries)] {
                last_seen =
                    self.graph.map(mode, &[last_seen, len], &self.scores.with_type(DType::I32))?;
            }
        }
        let is_seen = self.graph.map(
            CUDNN_POINTWISE_CMP_GE,
            &[last_seen, key],
            &self.scores.with_type(DType::Bool),
        )?;
        self.hide_unless(is_seen, scores)
    }

    /// The transpose of `factors` times `rows`, added up over each group of heads.
    fn sum_over_queries(&mut self, factors: Tensor, rows: Tensor, result: Slot) -> Result<()> {
        let (form, heads) = (self.pattern.form(result), self.scores.shape[1]);
        let transposed =
            self.graph.view(factors, &self.scores.with_type(form.dtype).transposed())?;
        let ([query_lens, key_lens], result) = (self.lens()?, self.tensor(result)?);
        let lens = [key_lens, None, query_lens];
        if form.shape[1] == heads {
            return self.graph.matmul([transposed, rows, result], lens).map(drop);
        }
        let each_head =
            Form::dense(form.dtype, &[form.shape[0], heads, form.shape[2], form.shape[3]]);
        let each_head = self.graph.between(&each_head)?;
        self.graph.matmul([transposed, rows, each_head], lens)?;
        self.graph.reduce(CUDNN_REDUCE_TENSOR_ADD, each_head, result).map(drop)
    }
}
