//! Runs a formula on the CPU, a block of elements at a time, so that each step is one tight loop.

mod apply;
pub(in crate::expr) mod lanes;

use super::{Action, Formula, Operand};
use crate::{
    DType, Result,
    element::Untyped,
    storage::{HostReader, HostWriter, RawArray, Runs},
    stream::Reads,
};

/// Elements per block: enough to hide the interpreter, few enough to stay in cache.
pub(in crate::expr) const BLOCK: usize = 1024;
/// Less work than this is not worth another thread.
pub(in crate::expr) const ELEMENTS_PER_TASK: usize = 32 * BLOCK;

/// A formula's inputs, with their axes in the order in which elements are to be counted.
pub(in crate::expr) struct Inputs<'a> {
    formula: &'a Formula,
    feeds: Vec<Feed<'a>>,
    tables: Vec<&'a [u8]>,
}

enum Feed<'a> {
    Array(HostReader<'a>),
    Output,
    Offsets(Runs),
}

impl Formula {
    /// Lends `run` the inputs, broadcast to `shape` and with their axes in `order`.
    pub(in crate::expr) fn with_host_inputs<R>(
        &self,
        reads: &Reads<'_>,
        output: &RawArray,
        shape: &[usize],
        order: &[usize],
        run: impl FnOnce(&Inputs<'_>) -> Result<R>,
    ) -> Result<R> {
        let operands = self.operands(reads, output, shape)?;
        let view = |operand: &Operand<'_>| {
            operand.array.unwrap_or(output).with_layout(operand.layout.reordered(order))
        };
        let views: Vec<RawArray> = operands.iter().map(view).collect();
        let feeds = self.inputs.iter().zip(&views).map(|(input, view)| match input {
            super::Input::Read(_) => view.as_array::<Untyped>().host_reader().map(Feed::Array),
            super::Input::Output => Ok(Feed::Output),
            super::Input::Offsets(_) => Ok(Feed::Offsets(Runs::new(&view.layout))),
        });
        let tables = self.tables.iter().map(|&position| reads[position].host_slice());
        run(&Inputs {
            formula: self,
            feeds: feeds.collect::<Result<_>>()?,
            tables: tables.collect::<Result<_>>()?,
        })
    }
}

/// One thread's registers: a block of [`lanes`] per step.
pub(in crate::expr) struct Machine<'a> {
    inputs: &'a Inputs<'a>,
    registers: Vec<Vec<u64>>,
    stored: Vec<u64>,
}

impl<'a> Machine<'a> {
    pub(in crate::expr) fn new(inputs: &'a Inputs<'a>) -> Self {
        Self {
            inputs,
            registers: vec![Vec::new(); inputs.formula.program.steps.len()],
            stored: Vec::new(),
        }
    }

    /// The values of `len` elements from `start` on. `output` serves an update's own elements.
    pub(in crate::expr) fn run(
        &mut self,
        start: usize,
        len: usize,
        output: Option<&HostWriter<'_>>,
    ) -> &[u64] {
        let Inputs { formula, feeds, tables } = self.inputs;
        let steps = &formula.program.steps;
        for (number, step) in steps.iter().enumerate() {
            let (earlier, rest) = self.registers.split_at_mut(number);
            rest[0].resize(len * lanes::per_element(step.dtype), 0);
            let to = &mut rest[0][..];
            match step.action {
                Action::Load { input } => {
                    let dtype = formula.program.inputs[usize::from(input)];
                    let bytes = lanes::scratch(&mut self.stored, len * dtype.size());
                    match &feeds[usize::from(input)] {
                        Feed::Array(reader) => reader.read(start, bytes),
                        Feed::Output => {
                            output.expect("only an update reads its output").read(start, bytes)
                        }
                        Feed::Offsets(runs) => count(runs, start, bytemuck::cast_slice_mut(bytes)),
                    }
                    lanes::widen(dtype, bytes, to);
                }
                Action::Scalar { slot } => {
                    let bits = bytemuck::bytes_of(&formula.scalars[usize::from(slot)]);
                    lanes::widen(step.dtype, &bits[..step.dtype.size()], &mut to[..1]);
                    to.fill(to[0]);
                }
                Action::Constant(value) => {
                    apply::cast(DType::I8, &[value as u64], step.dtype, &mut to[..1]);
                    lanes::fit(step.dtype, &mut to[..1]);
                    to.fill(to[0]);
                }
                Action::Gather { table, offset } => {
                    let (table, size) = (tables[usize::from(table)], step.dtype.size());
                    let bytes = lanes::scratch(&mut self.stored, len * size);
                    for (element, &offset) in
                        bytes.chunks_exact_mut(size).zip(&earlier[usize::from(offset)])
                    {
                        element.copy_from_slice(&table[offset as usize * size..][..size]);
                    }
                    lanes::widen(step.dtype, bytes, to);
                }
                Action::Apply { op, arity, mut arguments } => {
                    let first = arguments[0];
                    arguments[arity.into()..].fill(first);
                    let operand = steps[usize::from(first)].dtype;
                    let arguments = arguments.map(|step| &earlier[usize::from(step)][..]);
                    apply::apply(op, operand, arguments, step.dtype, to);
                    lanes::fit(step.dtype, to);
                }
            }
        }
        &self.registers[steps.len() - 1]
    }
}

fn count(runs: &Runs, start: usize, offsets: &mut [i64]) {
    runs.for_each(start..start + offsets.len(), |first, part| {
        for (step, offset) in offsets[part].iter_mut().enumerate() {
            *offset = (first + step as isize * runs.stride) as i64;
        }
    });
}
