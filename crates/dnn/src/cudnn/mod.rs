//! Running a graph of operations with cuDNN. Each stream keeps a handle, and its plans.

pub(crate) mod api;
mod descriptor;
mod graph;
mod plan;

use std::{ffi::c_void, hash::Hash};

use cudarc::cudnn::sys::{cudnnBackendAttributeName_t::*, cudnnBackendDescriptorType_t::*};
use cupola_core::extend::{Submission, Untyped, Version, address};
use descriptor::Descriptor;
pub(crate) use graph::{Form, Graph, Tensor};
pub(crate) use plan::{Declined, Engines};
use plan::{Handle, Spec};
use smallvec::SmallVec;

use crate::{ArrayRef, DType, Result};

/// Of every address that cuDNN is given, in bytes.
const ALIGNMENT: usize = 16;

/// Everything that a graph depends on.
pub(crate) trait Work: Clone + Hash + Eq + Send + 'static {
    fn describe(&self, graph: &mut Graph) -> Result<()>;
}

/// A [number](Graph::number) for one run.
#[repr(align(16))]
pub(crate) struct Number<T>(pub(crate) T);

impl<T> Number<T> {
    pub(crate) fn address(&self) -> u64 {
        &raw const self.0 as u64
    }
}

pub(crate) fn is_aligned(array: &ArrayRef<Untyped>) -> bool {
    address(array).is_multiple_of(ALIGNMENT as u64)
}

pub(crate) fn version() -> Result<Option<Version>> {
    api::CUDNN.version()
}

/// Enqueues `work`, unless cuDNN declines it.
///
/// # Safety
/// `slots` must have an aligned address for each slot of the graph and no others, with the form that
/// the graph gives it. The stream must be free to read and write them as the graph does.
pub(crate) unsafe fn run(
    cuda: &mut Submission<'_>,
    work: impl Work,
    engines: Engines,
    slots: &[Option<u64>],
) -> Result<Result<(), Declined>> {
    let handle = cuda.resource(Handle::new)?.clone();
    let raw_handle = handle.raw();
    let (plan, bytes) = match cuda.plan(&Spec { handle, work, engines }, None)? {
        Ok(plan) => (plan.descriptor.raw(), plan.workspace),
        Err(declined) => return Ok(Err(declined.clone())),
    };
    let workspace = (bytes > 0).then(|| cuda.temporary(DType::U8, &[bytes])).transpose()?;
    let given = (0..).zip(slots).filter_map(|(id, slot)| Some((id, (*slot)? as *const c_void)));
    let (ids, addresses): (SmallVec<[i64; 16]>, SmallVec<[_; 16]>) = given.unzip();
    let arrays = Descriptor::new(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)?
        .set_all(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, &ids)?
        .set_all(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, &addresses)?
        .set(
            CUDNN_ATTR_VARIANT_PACK_WORKSPACE,
            workspace.as_deref().map_or(0, address) as *const c_void,
        )?
        .finalize()?;
    // SAFETY: the handle and the plan are this stream's alone, and the rest is the caller's promise.
    unsafe {
        api::cudnnSetStream(raw_handle, cuda.raw()?.cast())?;
        api::cudnnBackendExecute(raw_handle, plan, arrays.raw()).map(Ok)
    }
}
