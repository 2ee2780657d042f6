//! Streams and events.

use super::{
    bridge::{Out, functions},
    order::Mark,
    state::{INVALID_HANDLE, Kind, Outcome, State, fail},
};

const NOT_READY: i32 = 600;

functions! {
    cuStreamCreate, cuStreamDestroy_v2, cuStreamSynchronize, cuStreamWaitEvent, cuEventCreate,
    cuEventDestroy_v2, cuEventRecord, cuEventQuery, cuEventSynchronize, cuEventElapsedTime,
    cuCtxSynchronize,
}

impl State {
    pub(super) fn synchronize(&mut self, stream: u64) -> Outcome {
        self.require_not_capturing(stream)?;
        self.order.finish(&self.order.mark(stream), &mut self.memory)?;
        self.memory.release_past_thresholds();
        Ok(())
    }

    /// `None` for an event that was never recorded, which counts as done.
    fn last_record(&mut self, event: u64) -> Outcome<Option<Mark>> {
        self.require(event, Kind::Event)?;
        Ok(self.order.records.get(&event).cloned())
    }
}

fn cuStreamCreate(state: &mut State, stream: Out<u64>, _flags: u32) -> Outcome {
    let handle = state.create(Kind::Stream)?;
    state.order.add_stream(handle);
    stream.set(handle)
}

fn cuStreamDestroy_v2(state: &mut State, stream: u64) -> Outcome {
    state.require_not_capturing(stream)?;
    state.release(stream, Kind::Stream)
}

fn cuStreamSynchronize(state: &mut State, stream: u64) -> Outcome {
    state.require(stream, Kind::Stream)?;
    state.synchronize(stream)
}

fn cuCtxSynchronize(state: &mut State) -> Outcome {
    let gpu = state.current_gpu()?;
    state.all_of(Kind::Stream, gpu).into_iter().try_for_each(|stream| state.synchronize(stream))
}

fn cuStreamWaitEvent(state: &mut State, stream: u64, event: u64, _flags: u32) -> Outcome {
    state.require_current(stream, Kind::Stream)?;
    state.require_not_capturing(stream)?;
    state.running.1 = Some(stream);
    if let Some(mark) = state.last_record(event)? {
        state.order.queue_wait(stream, &mark);
    }
    Ok(())
}

fn cuEventCreate(state: &mut State, event: Out<u64>, _flags: u32) -> Outcome {
    event.set(state.create(Kind::Event)?)
}

fn cuEventDestroy_v2(state: &mut State, event: u64) -> Outcome {
    state.order.records.remove(&event);
    state.release(event, Kind::Event)
}

fn cuEventRecord(state: &mut State, event: u64, stream: u64) -> Outcome {
    state.require_current(event, Kind::Event)?;
    state.require_current(stream, Kind::Stream)?;
    state.require_not_capturing(stream)?;
    state.running.1 = Some(stream);
    state.order.records.insert(event, state.order.mark(stream));
    Ok(())
}

/// The work runs after the first answer, so that polling both sees "not ready" and ends.
fn cuEventQuery(state: &mut State, event: u64) -> Outcome {
    match state.last_record(event)? {
        Some(mark) if !state.order.has_run(&mark) => {
            _ = state.order.run(&mark, &mut state.memory);
            fail(NOT_READY)
        }
        _ => cuEventSynchronize(state, event),
    }
}

fn cuEventSynchronize(state: &mut State, event: u64) -> Outcome {
    state.last_record(event)?.map_or(Ok(()), |mark| state.order.finish(&mark, &mut state.memory))
}

/// Always one millisecond.
fn cuEventElapsedTime(state: &mut State, milliseconds: Out<f32>, start: u64, end: u64) -> Outcome {
    for event in [start, end] {
        match state.last_record(event)? {
            None => return state.refuse(INVALID_HANDLE, "the event was never recorded"),
            Some(mark) if !state.order.has_run(&mark) => return fail(NOT_READY),
            Some(_) => {}
        }
    }
    milliseconds.set(1.0)
}
