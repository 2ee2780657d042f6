//! A kernel's parameters as values, and the checks that hold the kernel to them.

use std::fmt;

use crate::{DType, Result, error::bail};

/// One parameter, as the caller declares it.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declared {
    Value(DType),
    In(DType),
    Out(DType),
    InOut(DType),
    Struct { size: usize },
}

impl Declared {
    pub(super) fn size(self) -> usize {
        match self {
            Self::Value(dtype) => dtype.size(),
            Self::In(_) | Self::Out(_) | Self::InOut(_) => size_of::<u64>(),
            Self::Struct { size } => size,
        }
    }

    /// Its usual spelling in CUDA, and the arguments of `signature.cuh`'s `has_` that describe it.
    fn in_cuda(self) -> (String, String) {
        let describe = |passing, kind, size| {
            format!("cupola_signature::{passing}_, cupola_signature::{kind}_, {size}")
        };
        let (passing, before, dtype, after) = match self {
            Self::Value(dtype) => ("Value", "", dtype, ""),
            Self::In(dtype) => ("In", "const ", dtype, "*"),
            Self::Out(dtype) | Self::InOut(dtype) => ("InOut", "", dtype, "*"),
            Self::Struct { size } => {
                return (format!("a struct of {size} bytes"), describe("Value", "Struct", size));
            }
        };
        let (c_type, kind) = element_in_cuda(dtype);
        (format!("'{before}{c_type}{after}'"), describe(passing, kind, dtype.size()))
    }
}

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(dtype) => write!(f, "{dtype}"),
            Self::In(dtype) => write!(f, "In<{dtype}>"),
            Self::Out(dtype) => write!(f, "Out<{dtype}>"),
            Self::InOut(dtype) => write!(f, "InOut<{dtype}>"),
            Self::Struct { size } => write!(f, "Struct<{size} bytes>"),
        }
    }
}

/// A kernel that a program asks for.
#[derive(Clone, Debug)]
pub(super) struct Signature {
    pub name: String,
    pub parameters: Vec<Declared>,
}

/// CUDA code, to follow the user's, that compiles only if its kernels have these signatures.
pub(super) fn assertions(signatures: &[Signature]) -> Result<String> {
    let mut text = format!("#line 1 \"signature check\"\n{}\n", include_str!("signature.cuh"));
    for (number, Signature { name, parameters }) in signatures.iter().enumerate() {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_:<>,*- ".contains(c);
        if name.trim().is_empty() || !name.chars().all(is_allowed) {
            bail!(
                InvalidArgument,
                "{name:?} is not a kernel's name, such as `scale` or `scale<float>`"
            );
        }
        let (kernel, count) = (format!("cupola_kernel_{number}"), parameters.len());
        text += &format!(
            "using {kernel} = cupola_signature::Signature_<decltype(&{name})>;\n\
             static_assert({kernel}::count_ == {count}, \
             \"'{name}' must have {count} parameter(s), as its signature has\");\n"
        );
        for (index, parameter) in parameters.iter().enumerate() {
            let (wanted, description) = parameter.in_cuda();
            text += &format!(
                "static_assert({kernel}::has_({index}, {description}), \"parameter {} of '{name}' \
                 must be {wanted}, as it is declared {parameter}\");\n",
                index + 1
            );
        }
    }
    Ok(text)
}

/// All that can be checked of machine code.
pub(super) fn check_sizes(name: &str, sizes: &[usize], declared: &[Declared]) -> Result<()> {
    let wanted: Vec<_> = declared.iter().map(|parameter| parameter.size()).collect();
    if sizes != wanted {
        bail!(
            InvalidArgument,
            "the parameters of `{name}` take {sizes:?} bytes, and {} takes {wanted:?}",
            as_tuple(declared)
        );
    }
    Ok(())
}

pub(super) fn as_tuple(parameters: &[Declared]) -> String {
    format!("({})", parameters.iter().map(Declared::to_string).collect::<Vec<_>>().join(", "))
}

/// The usual spelling of a type, and its kind in `signature.cuh`.
fn element_in_cuda(dtype: DType) -> (&'static str, &'static str) {
    match dtype {
        DType::Bool => ("bool", "Bool"),
        DType::U8 => ("unsigned char", "Unsigned"),
        DType::I8 => ("signed char", "Signed"),
        DType::U16 => ("unsigned short", "Unsigned"),
        DType::I16 => ("short", "Signed"),
        DType::U32 => ("unsigned", "Unsigned"),
        DType::I32 => ("int", "Signed"),
        DType::U64 => ("unsigned long long", "Unsigned"),
        DType::I64 => ("long long", "Signed"),
        DType::F16 => ("__half", "Half"),
        DType::Bf16 => ("__nv_bfloat16", "Bfloat"),
        DType::F32 => ("float", "Float"),
        DType::F64 => ("double", "Float"),
        DType::Complex32 => ("float2", "Struct"),
        DType::Complex64 => ("double2", "Struct"),
    }
}
