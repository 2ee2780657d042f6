//! An expression as a list of steps, apart from its arrays.

pub(super) mod cuda;
mod flatten;
#[cfg(feature = "host")]
pub(super) mod host;

use smallvec::SmallVec;

pub(super) use flatten::{Flat, flatten};

use super::op::Op;
use crate::{
    ArrayRef, DType, Result, element::Untyped, error::bail, layout::Layout, storage::RawArray,
};

/// What decides the generated code. The last step is the result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Program {
    steps: Vec<Step>,
    /// Each input's type as stored.
    inputs: SmallVec<[DType; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Step {
    dtype: DType,
    action: Action,
}

/// Arguments and offsets are the numbers of earlier steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Action {
    Load { input: u16 },
    Scalar { slot: u16 },
    Constant(i8),
    Gather { table: u16, offset: u16 },
    Apply { op: Op, arity: u8, arguments: [u16; 3] },
}

/// A program, with its scalars and the origin of its inputs.
#[derive(Clone, Debug, Default)]
pub(super) struct Formula {
    pub(super) program: Program,
    scalars: SmallVec<[u64; 4]>,
    inputs: SmallVec<[Input; 4]>,
    /// The positions of the gathered arrays among the operation's reads.
    tables: SmallVec<[usize; 1]>,
}

#[derive(Clone, Debug)]
enum Input {
    Read(usize),
    Output,
    Offsets(Layout),
}

/// One input of one run, broadcast to that run's shape.
pub(super) struct Operand<'a> {
    /// `None` if the value is the offset itself.
    array: Option<&'a RawArray>,
    pub(super) layout: Layout,
}

impl Program {
    /// The result's type.
    pub(super) fn dtype(&self) -> DType {
        self.steps[self.steps.len() - 1].dtype
    }
}

impl Formula {
    pub(super) fn operands<'a>(
        &self,
        reads: &[&'a ArrayRef<Untyped>],
        output: &'a RawArray,
        shape: &[usize],
    ) -> Result<SmallVec<[Operand<'a>; 4]>> {
        let operand = |input: &Input| {
            let (array, layout) = match input {
                Input::Read(position) => {
                    (Some(&reads[*position].raw), &reads[*position].raw.layout)
                }
                Input::Output => (Some(output), &output.layout),
                Input::Offsets(layout) => (None, layout),
            };
            Ok(Operand { array, layout: layout.broadcast_to(shape)? })
        };
        self.inputs.iter().map(operand).collect()
    }

    /// A kernel's arguments take at most 4 KiB. The host refuses the same.
    pub(super) fn check_size(&self, shape: &[usize]) -> Result<()> {
        const MAX_WORDS: usize = 480;
        let (arrays, scalars) = (self.inputs.len() + self.tables.len(), self.scalars.len());
        let axes = shape.iter().filter(|&&len| len != 1).count();
        if (axes + 3) * (arrays + 3) + scalars > MAX_WORDS {
            bail!(
                TooLarge,
                "{arrays} arrays of shape {shape:?} and {scalars} scalars are too many for one \
                 kernel; `eval` part of the expression first"
            );
        }
        Ok(())
    }
}
