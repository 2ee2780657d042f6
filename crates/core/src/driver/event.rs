//! CUDA events.

use std::sync::Arc;

use cudarc::driver::sys::{CUevent_flags, CUevent_st, CUresult, CUstream};

use super::{Context, Handle, api, output};
use crate::Result;

pub(crate) struct RawEvent {
    raw: Handle<CUevent_st>,
    pub(crate) context: Arc<Context>,
}

impl RawEvent {
    pub(crate) fn for_timing(context: &Arc<Context>) -> Result<Self> {
        Self::new(context, CUevent_flags::CU_EVENT_DEFAULT)
    }

    pub(crate) fn for_ordering(context: &Arc<Context>) -> Result<Self> {
        Self::new(context, CUevent_flags::CU_EVENT_DISABLE_TIMING)
    }

    fn new(context: &Arc<Context>, flags: CUevent_flags) -> Result<Self> {
        // SAFETY: the call only writes a handle.
        let raw =
            context.enter(|| unsafe { output(|raw| api::cuEventCreate(raw, flags as u32)) })?;
        Ok(Self { raw: Handle(raw), context: context.clone() })
    }

    /// # Safety
    /// `stream` must be a live stream of this event's context.
    pub(super) unsafe fn record(&self, stream: CUstream) -> Result<()> {
        // SAFETY: the caller's promise.
        self.context.enter(|| unsafe { api::cuEventRecord(self.raw.0, stream) })
    }

    /// # Safety
    /// `stream` must be a live stream of the current context.
    pub(super) unsafe fn hold_back(&self, stream: CUstream) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { api::cuStreamWaitEvent(stream, self.raw.0, 0) }
    }

    pub(crate) fn synchronize(&self) -> Result<()> {
        // SAFETY: the event is alive.
        self.context.enter(|| unsafe { api::cuEventSynchronize(self.raw.0) })
    }

    pub(crate) fn is_done(&self) -> Result<bool> {
        const NOT_READY: Option<i32> = Some(CUresult::CUDA_ERROR_NOT_READY as i32);
        // SAFETY: the event is alive.
        match self.context.enter(|| unsafe { api::cuEventQuery(self.raw.0) }) {
            Err(error) if error.status() == NOT_READY => Ok(false),
            other => other.map(|()| true),
        }
    }

    /// Both events must be done.
    pub(crate) fn milliseconds_since(&self, start: &Self) -> Result<f32> {
        // SAFETY: both events are alive, and the call only writes a float.
        self.context.enter(|| unsafe {
            output(|time| api::cuEventElapsedTime(time, start.raw.0, self.raw.0))
        })
    }
}

impl Drop for RawEvent {
    fn drop(&mut self) {
        // SAFETY: we own the event; the driver defers the release of one that is still pending.
        self.context.release(|| unsafe { api::cuEventDestroy_v2(self.raw.0) });
    }
}
