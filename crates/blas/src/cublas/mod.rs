//! Classic cuBLAS, and our arguments in its column-major, 32-bit terms. Each stream keeps a handle.
//!
//! A [`Matrix`], [`Vector`] or [`Factors`] may own a temporary, so it must live until the routine
//! that uses it is enqueued.

pub(crate) mod api;
mod factors;
pub(crate) mod lu;
mod matrix;
mod stage;
mod vector;

use cudarc::cublas::sys::{cublasHandle_t, cublasPointerMode_t};
use cupola_core::extend::{Owned, Submission, Untyped, address};
pub(crate) use factors::Factors;
pub(crate) use matrix::{Matrix, Order, transpose};
pub(crate) use vector::Vector;

use crate::{Array, DType, Result};

/// Calls the routine for `$dtype`, from a list in the order S, D, C, Z. A second list, with
/// the same arguments, takes its place on a condition.
macro_rules! call {
    ($dtype:expr, $usual:tt, if $condition:expr => $other:tt, $arguments:tt) => {
        match $condition {
            true => call!($dtype, $other, $arguments),
            false => call!($dtype, $usual, $arguments),
        }
    };
    ($dtype:expr, [$s:ident, $d:ident, $c:ident, $z:ident], $arguments:tt) => {
        match $dtype {
            $crate::DType::F32 => $crate::cublas::api::$s $arguments,
            $crate::DType::F64 => $crate::cublas::api::$d $arguments,
            $crate::DType::Complex32 => $crate::cublas::api::$c $arguments,
            _ => $crate::cublas::api::$z $arguments,
        }
    };
}
pub(crate) use call;

/// What a routine's result is, which decides its workspace. The sizes are those that NVIDIA
/// recommends for older GPUs, and for the products of Hopper.
#[derive(Clone, Copy)]
pub(crate) enum Workspace {
    ForVectors = 4 << 20,
    ForMatrices = 32 << 20,
}

/// A new handle uses neither TF32 nor atomics.
fn new_handle() -> Result<Owned<cublasHandle_t>> {
    // SAFETY: it writes a handle, which is dropped after the stream's work.
    unsafe { Owned::new(|handle| api::cublasCreate_v2(handle), api::cublasDestroy_v2) }
}

/// The stream's handle, set up for one operation's routines.
pub(crate) struct Session {
    pub(crate) handle: cublasHandle_t,
    _workspace: Array<Untyped>,
}

impl Session {
    /// `mode` says where the routines' scalars are.
    pub(crate) fn new(
        cuda: &mut Submission<'_>,
        workspace: Workspace,
        mode: cublasPointerMode_t,
    ) -> Result<Self> {
        let handle = cuda.resource(new_handle)?.raw();
        // From the pool, so that an idle stream holds none. Blocks are aligned to 256 bytes.
        let workspace = cuda.temporary(DType::U8, &[workspace as usize])?;
        // SAFETY: the handle is this stream's alone, and no routine is called outside a session.
        unsafe {
            // In this order, since setting the stream discards the workspace.
            api::cublasSetStream_v2(handle, cuda.raw()?.cast())?;
            api::cublasSetWorkspace_v2(handle, address(&workspace) as _, workspace.len())?;
            api::cublasSetPointerMode_v2(handle, mode)?;
        }
        Ok(Self { handle, _workspace: workspace })
    }
}
