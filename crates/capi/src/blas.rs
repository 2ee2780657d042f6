//! Matrix products.

use std::mem::MaybeUninit;

use cupola_blas::{Array, Complex32, Complex64, DType, Inexact, Result, Stream, bf16, f16};
use cupola_core::extend::{Reads, Untyped, bail, into_untyped, named, typed, typed_mut};

use crate::{
    arguments::{put_handle, required},
    array::{borrow, cupola_array},
    device::cupola_stream,
    status::{cupola_status, guarded},
};

/// Calls a function that is generic over the float and complex types.
macro_rules! for_inexact {
    ($dtype:expr, $function:ident $arguments:tt) => {
        match $dtype {
            DType::F16 => $function::<f16> $arguments,
            DType::Bf16 => $function::<bf16> $arguments,
            DType::F32 => $function::<f32> $arguments,
            DType::F64 => $function::<f64> $arguments,
            DType::Complex32 => $function::<Complex32> $arguments,
            DType::Complex64 => $function::<Complex64> $arguments,
            other => bail!(InvalidArgument, "the elements are {other}, and must be float or complex"),
        }
    };
}

/// The matrix product as a new array, with the meanings of NumPy's matmul. `a` and `b` have one
/// float or complex type. Axes before the last two are batches, and broadcast.
#[unsafe(no_mangle)]
pub extern "C" fn cupola_blas_matmul(
    stream: Option<&cupola_stream>,
    a: Option<&cupola_array>,
    b: Option<&cupola_array>,
    product: Option<&mut MaybeUninit<*mut cupola_array>>,
) -> cupola_status {
    fn run<T: Inexact>(stream: &Stream, reads: &Reads<'_>) -> Result<Array<Untyped>> {
        cupola_blas::matmul::<T>(stream, typed(reads[0])?, typed(reads[1])?).map(into_untyped)
    }
    let make = || {
        let (stream, a, b) =
            (&required("stream", stream)?.stream, required("a", a)?, required("b", b)?);
        borrow(&[a, b], None, |reads, _| for_inexact!(a.dtype, run(stream, reads)))
            .map(cupola_array::new)
    };
    guarded(|| named("matmul", || put_handle("product", product, make)))
}

/// `cupola_blas_matmul` into an array of the result's shape and type, which is neither `a` nor `b`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cupola_blas_matmul_into(
    stream: Option<&cupola_stream>,
    a: Option<&cupola_array>,
    b: Option<&cupola_array>,
    product: *mut cupola_array,
) -> cupola_status {
    fn run<T: Inexact>(
        stream: &Stream,
        reads: &Reads<'_>,
        product: &mut Array<Untyped>,
    ) -> Result<()> {
        cupola_blas::matmul_into::<T, _>(
            stream,
            typed(reads[0])?,
            typed(reads[1])?,
            typed_mut(product)?,
        )
    }
    // SAFETY: unless it is null, it is a live handle.
    let product = unsafe { product.as_ref() };
    let multiply = || {
        let (stream, a, b) =
            (&required("stream", stream)?.stream, required("a", a)?, required("b", b)?);
        borrow(&[a, b], product, |reads, product| {
            for_inexact!(a.dtype, run(stream, reads, required("product", product)?))
        })
    };
    guarded(|| named("matmul", multiply))
}
