//! From a type as a value to a generic function.

/// Calls the macro `$then` with `$arguments` and then the types of a class.
macro_rules! with_types {
    (all, $($rest:tt)+) => { with_types!([bool, u8, i8, u16, i16, u32, i32, u64, i64, f16, bf16, f32, f64, Complex32, Complex64], $($rest)+) };
    (ordered, $($rest:tt)+) => { with_types!([bool, u8, i8, u16, i16, u32, i32, u64, i64, f16, bf16, f32, f64], $($rest)+) };
    (numbers, $($rest:tt)+) => { with_types!([u8, i8, u16, i16, u32, i32, u64, i64, f16, bf16, f32, f64, Complex32, Complex64], $($rest)+) };
    (integers, $($rest:tt)+) => { with_types!([u8, i8, u16, i16, u32, i32, u64, i64], $($rest)+) };
    (floats, $($rest:tt)+) => { with_types!([f16, bf16, f32, f64], $($rest)+) };
    (inexact, $($rest:tt)+) => { with_types!([f16, bf16, f32, f64, Complex32, Complex64], $($rest)+) };
    // Copies move bits, so one type of each size reaches all of their kernels.
    (sizes, $($rest:tt)+) => { with_types!([i8, f16, f32, Complex32, Complex64], $($rest)+) };
    ([$($type:ident),+], $then:ident $(, $arguments:tt)*) => {{
        #[allow(unused_imports)]
        use cupola_core::{Complex32, Complex64, bf16, f16};
        $then!(@types $($arguments,)* [$($type),+])
    }};
}

/// `$function::<T>` for the type of a class whose turn it is, going round and round.
macro_rules! dispatch {
    (@types $turn:tt, $function:ident, [$($type:ty),+]) => {{
        let functions = [$($function::<$type>),+];
        functions[$turn % functions.len()]
    }};
    ($class:tt, $turn:expr, $function:ident) => { with_types!($class, dispatch, $turn, $function) };
}

/// The cases `$name.T`, each of which is `$function::<T>`.
macro_rules! per_type {
    (@types $name:tt, $function:ident, [$($type:ident),+]) => {
        [$(case(format!("{}.{}", $name, stringify!($type).to_lowercase()), $function::<$type>)),+]
    };
    ($class:tt, $name:expr, $function:ident) => { with_types!($class, per_type, $name, $function) };
}

pub(crate) use {dispatch, per_type, with_types};
