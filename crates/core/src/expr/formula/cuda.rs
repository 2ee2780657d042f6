//! A formula as CUDA source and kernel arguments, for the kernels that include `formula.cuh`.

use std::{ffi::CStr, fmt::Write};

use smallvec::SmallVec;

use super::{Action, Formula, Operand, Program};
use crate::{
    DType,
    expr::op::Op,
    kernel::{Source, Walk, Words},
    layout::JointAxis,
    stream::Reads,
};

/// How a thread gets its lanes of an operand. `formula.cuh` has the same list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::expr) enum Reach {
    /// With one instruction.
    Packed,
    /// They are all one element.
    Same,
    /// One by one.
    Strided,
    /// There is no memory: the value is the offset.
    Counted,
    /// Through a transposing tile in shared memory.
    Tiled,
}

/// The part of a kernel's key that comes from its formula.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::expr) struct Instance {
    pub(in crate::expr) program: Program,
    pub(in crate::expr) reaches: SmallVec<[Reach; 8]>,
    pub(in crate::expr) output: DType,
    pub(in crate::expr) lanes: usize,
    /// Whether the last position of a row may lack some lanes.
    pub(in crate::expr) is_ragged: bool,
    pub(in crate::expr) is_wide: bool,
}

impl Instance {
    /// For a kernel whose threads take one element at a time.
    pub(in crate::expr) fn unpacked(
        formula: &Formula,
        operands: &[Operand<'_>],
        output: DType,
        walks: &[&Walk],
    ) -> Self {
        let reach = |operand: &Operand<'_>| {
            if operand.array.is_some() { Reach::Strided } else { Reach::Counted }
        };
        Self {
            program: formula.program.clone(),
            reaches: operands.iter().map(reach).collect(),
            output,
            lanes: 1,
            is_ragged: false,
            is_wide: Walk::need_64_bits(walks),
        }
    }

    /// Makes threads take `lanes` neighbours along `packed`'s innermost axis.
    pub(in crate::expr) fn pack(
        &mut self,
        operands: &[Operand<'_>],
        lanes: usize,
        packed: &mut Walk,
        others: &[&Walk],
    ) {
        for (column, (reach, operand)) in self.reaches.iter_mut().zip(operands).enumerate() {
            let Some(array) = operand.array else { continue };
            if can_pack(array.address(), array.dtype, column, lanes, packed, others) {
                *reach = Reach::Packed;
            } else if packed.inner().strides[column] == 0 {
                *reach = Reach::Same;
            }
        }
        self.lanes = lanes;
        self.is_ragged = !packed.inner().len.is_multiple_of(lanes);
        packed.set_lanes(lanes);
    }

    pub(in crate::expr) fn source(
        &self,
        file: &'static str,
        text: &'static str,
        entry: &'static CStr,
    ) -> Source {
        Source::new(file, text, entry)
            .header("formula.cuh", include_str!("formula.cuh"))
            .header("ops.cuh", include_str!("ops.cuh"))
            .header("steps.cuh", self.steps())
            .option("--fmad=false")
            .define("WIDE", self.is_wide)
            .define("PACK", self.lanes)
            .define("RAGGED", self.is_ragged)
    }

    fn steps(&self) -> String {
        let Program { steps, inputs } = &self.program;
        let (mut each_input, mut parameters, mut body) =
            (String::new(), String::new(), String::new());
        for (input, (&dtype, reach)) in inputs.iter().zip(&self.reaches).enumerate() {
            _ = write!(each_input, " X({input}, {}, {reach:?})", stored_name(dtype));
            _ = write!(parameters, ", {} x{input}", stored_name(dtype));
        }
        let (mut scalars, mut tables) = (0, 0);
        for (number, step) in steps.iter().enumerate() {
            let dtype = step.dtype;
            let value = match step.action {
                Action::Load { input } => format!("{dtype}(x{input})"),
                Action::Constant(value) => format!("{dtype}({value})"),
                Action::Scalar { slot } => {
                    scalars += 1;
                    format!("bits_as<{dtype}>(scalars[{slot}])")
                }
                Action::Gather { table, offset } => {
                    tables += 1;
                    format!("static_cast<const {dtype}*>(arrays[INPUTS + {table}])[v{offset}]")
                }
                Action::Apply { op, arity, arguments } => {
                    let arguments: Vec<_> =
                        arguments[..arity.into()].iter().map(|step| format!("v{step}")).collect();
                    format!("{}({})", function_name(op, dtype), arguments.join(", "))
                }
            };
            _ = writeln!(body, "  const {dtype} v{number} = {value};");
        }
        format!(
            "#define EACH_INPUT(X){each_input}\n\
             constexpr int INPUTS = {}, TABLES = {tables}, SCALARS = {scalars};\n\
             using Value = {};\nusing Out = {};\n\
             INLINE Value evaluate(void* const* arrays, const u64* scalars{parameters}) {{\n\
             {body}  return v{};\n}}\n",
            inputs.len(),
            self.program.dtype(),
            stored_name(self.output),
            steps.len() - 1
        )
    }
}

fn stored_name(dtype: DType) -> &'static str {
    if dtype == DType::Bool { "Flag" } else { dtype.name() }
}

fn function_name(op: Op, dtype: DType) -> String {
    match op {
        Op::Math(function) if dtype == DType::F32 => format!("{}f", function.c_name()),
        Op::Math(function) => function.c_name().to_owned(),
        Op::Cast => format!("op::Cast<{dtype}>"),
        _ => format!("op::{op:?}"),
    }
}

impl Program {
    /// Whether a few copies of it fit a thread's registers, and compile quickly.
    pub(in crate::expr) fn is_small(&self) -> bool {
        let cost = |step: &super::Step| match step.action {
            Action::Apply { op: Op::Math(_) | Op::Pow | Op::FloorDiv | Op::Rem, .. } => 8,
            _ => 1,
        };
        self.inputs.len() <= 6 && self.steps.iter().map(cost).sum::<usize>() <= 64
    }

    /// The most lanes that 16 bytes of every input and of `output` hold, within reason for its size.
    pub(in crate::expr) fn most_lanes(&self, output: DType) -> usize {
        let widest =
            self.inputs.iter().fold(output.size(), |widest, input| widest.max(input.size()));
        if self.is_small() { 16 / widest } else { 1 }
    }
}

impl Formula {
    /// The `Formula` of `formula.cuh`, with which a kernel's arguments start.
    pub(in crate::expr) fn words(
        &self,
        operands: &[Operand<'_>],
        reads: &Reads<'_>,
        output: u64,
    ) -> Words {
        let inputs =
            operands.iter().map(|operand| operand.array.map_or(0, |array| array.address()));
        let tables = self.tables.iter().map(|&position| reads[position].raw.address());
        let mut words = Words::default();
        for word in
            inputs.chain(tables).chain([output]).chain(self.scalars.iter().copied()).chain([0])
        {
            words.push(word);
        }
        words
    }
}

impl Operand<'_> {
    pub(in crate::expr) fn can_pack(
        &self,
        column: usize,
        lanes: usize,
        packed: &Walk,
        others: &[&Walk],
    ) -> bool {
        self.array.is_some_and(|array| {
            can_pack(array.address(), array.dtype, column, lanes, packed, others)
        })
    }
}

/// Whether every position's lanes of the operand in `column` are neighbours, at an aligned address.
pub(in crate::expr) fn can_pack(
    address: u64,
    dtype: DType,
    column: usize,
    lanes: usize,
    packed: &Walk,
    others: &[&Walk],
) -> bool {
    let mut outer =
        packed.axes().iter().rev().skip(1).chain(others.iter().flat_map(|walk| walk.axes()));
    packed.inner().strides[column] == 1
        && address.is_multiple_of((lanes * dtype.size()) as u64)
        && outer.all(|axis| axis.strides[column] % lanes as isize == 0)
}

/// A walk over `axes` of `shape`, with a column per operand and then `last`.
pub(in crate::expr) fn walk(
    shape: &[usize],
    axes: impl IntoIterator<Item = usize>,
    operands: &[Operand<'_>],
    last: impl Fn(usize) -> isize,
) -> Walk {
    let joint = |axis: usize| JointAxis {
        len: shape[axis],
        strides: operands
            .iter()
            .map(|operand| operand.layout.strides[axis])
            .chain([last(axis)])
            .collect(),
    };
    Walk::new(operands.len() + 1, axes.into_iter().map(joint))
}

/// How far apart in memory neighbours along `axis` are, over all arrays. Kernels give the axis with
/// the least to neighbouring threads.
pub(in crate::expr) fn distance(operands: &[Operand<'_>], axis: usize) -> usize {
    let arrays = operands.iter().filter(|operand| operand.array.is_some());
    arrays.fold(0, |sum, operand| sum.saturating_add(operand.layout.strides[axis].unsigned_abs()))
}
