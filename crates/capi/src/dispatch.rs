//! From element types as values to generic code.

use std::any::Any;

use cupola_core::{DType, Result, extend::bail};

/// Evaluates `$body` with `$T` as the type that `$dtype` names, which must be of the class.
macro_rules! for_type {
    ($class:ident, $dtype:expr, $T:ident => $body:expr) => {
        $crate::dispatch::for_type!(@$class $dtype, $T, $body)
    };
    (@Element $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "an element type" [Bool U8 I8 U16 I16 U32 I32 U64 I64 F16 Bf16 F32 F64 Complex32 Complex64] $($rest)+)
    };
    (@Number $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "a type of numbers" [U8 I8 U16 I16 U32 I32 U64 I64 F16 Bf16 F32 F64 Complex32 Complex64] $($rest)+)
    };
    (@Ordered $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "a real type" [Bool U8 I8 U16 I16 U32 I32 U64 I64 F16 Bf16 F32 F64] $($rest)+)
    };
    (@Real $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "an integer or float type" [U8 I8 U16 I16 U32 I32 U64 I64 F16 Bf16 F32 F64] $($rest)+)
    };
    (@Bits $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "bool or an integer type" [Bool U8 I8 U16 I16 U32 I32 U64 I64] $($rest)+)
    };
    (@Integer $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "an integer type" [U8 I8 U16 I16 U32 I32 U64 I64] $($rest)+)
    };
    (@Index $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "i32 or i64" [I32 I64] $($rest)+)
    };
    (@Inexact $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "a float or complex type" [F16 Bf16 F32 F64 Complex32 Complex64] $($rest)+)
    };
    (@Float $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "a float type" [F16 Bf16 F32 F64] $($rest)+)
    };
    (@DnnFloat $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "f32, f16 or bf16" [F16 Bf16 F32] $($rest)+)
    };
    (@Component $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "f32 or f16" [F16 F32] $($rest)+)
    };
    (@Field $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "f32, f64 or a complex type" [F32 F64 Complex32 Complex64] $($rest)+)
    };
    (@RealField $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "f32 or f64" [F32 F64] $($rest)+)
    };
    (@Complex $($rest:tt)+) => {
        $crate::dispatch::for_type!(@of "a complex type" [Complex32 Complex64] $($rest)+)
    };
    (@of $class:literal [$($variant:ident)+] $dtype:expr, $T:ident, $body:expr) => {
        match $dtype {
            $(cupola_core::DType::$variant => {
                type $T = $crate::dispatch::types::$variant;
                $body
            })+
            other => $crate::dispatch::refuse(other, $class),
        }
    };
}
pub(crate) use for_type;

/// The element types, by the names of their `DType`s.
pub(crate) mod types {
    pub(crate) use std::primitive::{
        bool as Bool, f32 as F32, f64 as F64, i8 as I8, i16 as I16, i32 as I32, i64 as I64,
        u8 as U8, u16 as U16, u32 as U32, u64 as U64,
    };

    pub(crate) use cupola_core::{Complex32, Complex64, bf16 as Bf16, f16 as F16};
}

#[cold]
pub(crate) fn refuse<R>(dtype: DType, class: &str) -> Result<R> {
    bail!(InvalidArgument, "this needs {class}, and got {dtype}")
}

/// A value whose type depends on an element type.
pub(crate) struct Erased {
    pub(crate) dtype: DType,
    value: Box<dyn Any + Send + Sync>,
}

impl Erased {
    pub(crate) fn new(dtype: DType, value: impl Any + Send + Sync) -> Self {
        Self { dtype, value: Box::new(value) }
    }

    pub(crate) fn get<V: Any>(&self) -> Result<&V> {
        self.value.downcast_ref().map_or_else(|| self.mismatch(), Ok)
    }

    #[cold]
    fn mismatch<R>(&self) -> Result<R> {
        bail!(InvalidArgument, "one argument is of {}, and the others of another type", self.dtype)
    }
}
