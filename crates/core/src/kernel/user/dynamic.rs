//! Users' kernels, with their parameters as text: `f32, In<f32>, InOut<f32>, u32`.

use super::{
    Module, Occupancy, Program, arguments::Bound, signature::Declared, untyped::UntypedKernel,
};
use crate::{
    ArrayRef, DType, Launch, Result, Stream,
    element::Untyped,
    error::{bail, named},
};

/// CUDA's limit on the arguments of one launch.
const MAX_BYTES: usize = 32_764;

/// A [`Kernel`](super::Kernel) whose arguments are checked on each launch.
#[derive(Debug)]
pub struct DynamicKernel {
    untyped: UntypedKernel,
    parameters: Vec<Declared>,
}

/// One argument of a [`DynamicKernel`].
#[derive(Debug)]
pub enum Argument<'a> {
    /// For an `In`.
    Read(&'a ArrayRef<Untyped>),
    /// For an `Out` or an `InOut`.
    Write(&'a mut ArrayRef<Untyped>),
    /// The bytes of a number or a struct.
    Bytes(&'a [u8]),
}

impl DynamicKernel {
    /// [`Program::kernel`].
    pub fn declare(program: Program, name: &str, signature: &str) -> Result<Program> {
        Ok(program.untyped_kernel(name, &parse(signature)?))
    }

    /// [`Module::kernel`].
    pub fn new(module: &Module, name: &str, signature: &str) -> Result<Self> {
        let parameters = parse(signature)?;
        Ok(Self { untyped: module.untyped_kernel(name, &parameters)?, parameters })
    }

    /// Its parameters, if they are `count`.
    pub fn parameters(&self, count: usize) -> Result<&[Declared]> {
        let Self { untyped, parameters } = self;
        if parameters.len() != count {
            let signature = super::signature::as_tuple(parameters);
            bail!(InvalidArgument, "{untyped:?} takes {signature}, and got {count} argument(s)");
        }
        Ok(parameters)
    }

    /// [`Kernel::module`](super::Kernel::module).
    pub fn module(&self) -> &Module {
        &self.untyped.module
    }

    /// [`Kernel::max_block`](super::Kernel::max_block).
    pub fn max_block(&self) -> usize {
        self.untyped.max_block
    }

    /// [`Kernel::max_shared_bytes`](super::Kernel::max_shared_bytes).
    pub fn max_shared_bytes(&self) -> usize {
        self.untyped.max_shared_bytes
    }

    /// [`Kernel::occupancy`](super::Kernel::occupancy), or with no `block` the best one.
    pub fn occupancy(&self, block: Option<usize>, shared_bytes: usize) -> Result<Occupancy> {
        named("occupancy", || match block {
            Some(block) => self.untyped.occupancy(block, shared_bytes),
            None => self.untyped.best_occupancy(&|_| shared_bytes),
        })
    }

    /// # Safety
    /// As for [`Kernel::launch`](super::Kernel::launch).
    pub unsafe fn launch<'a>(
        &self,
        stream: &Stream,
        launch: Launch,
        arguments: impl ExactSizeIterator<Item = Argument<'a>>,
    ) -> Result<()> {
        named("launch", || {
            let mut bound = Bound::default();
            let parameters = self.parameters(arguments.len())?;
            for (number, (&parameter, argument)) in (1..).zip(parameters.iter().zip(arguments)) {
                match (parameter, argument) {
                    (Declared::In(dtype), Argument::Read(array)) if array.dtype() == dtype => {
                        bound.read(array)?;
                    }
                    (Declared::Out(dtype) | Declared::InOut(dtype), Argument::Write(array))
                        if array.dtype() == dtype =>
                    {
                        bound.write(array)?;
                    }
                    (Declared::Value(_) | Declared::Struct { .. }, Argument::Bytes(bytes))
                        if bytes.len() == parameter.size() =>
                    {
                        bound.values.push_bytes(bytes);
                    }
                    (_, argument) => {
                        let given = match argument {
                            Argument::Read(array) => format!("{array:?}"),
                            Argument::Write(array) => format!("{array:?}"),
                            Argument::Bytes(bytes) => format!("{} bytes", bytes.len()),
                        };
                        bail!(InvalidArgument, "argument {number} must be {parameter}: got {given}")
                    }
                }
            }
            // SAFETY: the arguments fit, and the rest is the caller's promise.
            unsafe { self.untyped.launch(stream, launch, &mut bound) }
        })
    }
}

/// Case, spacing, a last comma and parentheses around it all do not matter.
fn parse(signature: &str) -> Result<Vec<Declared>> {
    let list = signature.trim();
    let list = list.strip_prefix('(').and_then(|list| list.strip_suffix(')')).unwrap_or(list);
    let (mut parameters, mut bytes) = (Vec::new(), 0usize);
    for word in list.trim_end().split_terminator(',') {
        let Some(parameter) = parameter(word) else {
            bail!(
                InvalidArgument,
                "{:.80?} is no parameter; a signature looks like `f32, In<f32>, Out<i64>, \
                 InOut<Complex32>, Struct<16>`",
                word.trim()
            );
        };
        bytes = bytes.saturating_add(parameter.size());
        if bytes > MAX_BYTES {
            bail!(TooLarge, "a kernel's parameters take at most {MAX_BYTES} bytes");
        }
        parameters.push(parameter);
    }
    Ok(parameters)
}

fn parameter(word: &str) -> Option<Declared> {
    let dtype = |name: &str| DType::ALL.into_iter().find(|t| t.name().eq_ignore_ascii_case(name));
    let Some((passing, inner)) = word.split_once('<') else {
        return dtype(word.trim()).map(Declared::Value);
    };
    let inner = inner.trim_end().strip_suffix('>')?.trim();
    match passing.trim().to_ascii_lowercase().as_str() {
        "in" => dtype(inner).map(Declared::In),
        "out" => dtype(inner).map(Declared::Out),
        "inout" => dtype(inner).map(Declared::InOut),
        "struct" => {
            inner.parse().ok().filter(|&size| size > 0).map(|size| Declared::Struct { size })
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    #[test]
    fn a_signature_may_be_spelled_loosely() {
        let expected = [
            Declared::Value(DType::F32),
            Declared::In(DType::Complex32),
            Declared::InOut(DType::Bf16),
            Declared::Struct { size: 12 },
        ];
        for text in [
            "f32, In<Complex32>, InOut<bf16>, Struct<12>",
            " ( F32,in < complex32 >,\r\n\tINOUT<BF16> , struct< 12>, ) ",
        ] {
            assert_eq!(parse(text).unwrap(), expected);
        }
        assert_eq!([parse("").unwrap(), parse("( )").unwrap()], [[]; 2]);
    }

    #[test]
    fn a_bad_signature_names_its_fault() {
        for word in ["float", "In<f32", "In<>", "Struct<0>", "Struct<-1>", "f32 f32", ""] {
            let error = parse(&format!("u32, {word}, u32")).unwrap_err().to_string();
            assert!(error.starts_with(&format!("{word:?} is no parameter")), "{error}");
        }
        for text in ["Struct<18446744073709551615>".to_owned(), "f64,".repeat(1 << 20)] {
            assert_eq!(parse(&text).unwrap_err().kind(), ErrorKind::TooLarge);
        }
    }
}
