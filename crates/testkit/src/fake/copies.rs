//! Copying and filling memory.

use std::sync::mpsc;

use super::{
    bridge::{In, Out, functions},
    memory::{Memory, Span},
    state::{INVALID_VALUE, Kind, Outcome, State},
};

functions! {
    cuMemcpyHtoDAsync_v2, cuMemcpyDtoHAsync_v2, cuMemcpyDtoDAsync_v2, cuMemcpyPeerAsync,
    cuMemsetD8Async, cuMemsetD16Async, cuMemsetD32Async,
}

/// Ordinary memory is read before this returns, and pinned memory only when the copy runs.
fn cuMemcpyHtoDAsync_v2(
    state: &mut State,
    to: u64,
    from: In<u8>,
    bytes: usize,
    stream: u64,
) -> Outcome {
    if state.memory.is_pinned(from.address()) {
        return cuMemcpyDtoDAsync_v2(state, to, from.address(), bytes, stream);
    }
    let (to, staged) = (Span { address: to, bytes }, from.to_vec(bytes));
    state.queue(stream, &[], &[to], move |memory| memory.bytes(to).copy_from_slice(&staged))
}

/// Ordinary memory is written before this returns, and pinned memory only when the copy runs.
fn cuMemcpyDtoHAsync_v2(
    state: &mut State,
    to: Out<u8>,
    from: u64,
    bytes: usize,
    stream: u64,
) -> Outcome {
    if state.memory.is_pinned(to.address()) {
        return cuMemcpyDtoDAsync_v2(state, to.address(), from, bytes, stream);
    }
    // Any blocking comes first, since a blocked call starts over.
    state.require_current(stream, Kind::Stream)?;
    state.synchronize(stream)?;
    let (from, (sender, receiver)) = (Span { address: from, bytes }, mpsc::channel());
    state
        .queue(stream, &[from], &[], move |memory| _ = sender.send(memory.bytes(from).to_vec()))?;
    state.synchronize(stream)?;
    to.set_all(&receiver.recv().unwrap())
}

fn cuMemcpyDtoDAsync_v2(
    state: &mut State,
    to: u64,
    from: u64,
    bytes: usize,
    stream: u64,
) -> Outcome {
    let [to, from] = [to, from].map(|address| Span { address, bytes });
    state.queue(stream, &[from], &[to], move |memory| copy(memory, to, from))
}

fn cuMemcpyPeerAsync(
    state: &mut State,
    to: u64,
    to_context: u64,
    from: u64,
    from_context: u64,
    bytes: usize,
    stream: u64,
) -> Outcome {
    let [to, from] = [to, from].map(|address| Span { address, bytes });
    state.require_current(stream, Kind::Stream)?;
    for (span, context) in [(to, to_context), (from, from_context)] {
        let gpu = state.gpu_of(context)?;
        state.require_span(span, gpu)?;
    }
    state.queue_unchecked(stream, &[from], &[to], move |memory| copy(memory, to, from));
    Ok(())
}

fn copy(memory: &mut Memory, to: Span, from: Span) {
    let bytes = memory.bytes(from).to_vec();
    memory.bytes(to).copy_from_slice(&bytes);
}

fn cuMemsetD8Async(state: &mut State, to: u64, value: u8, count: usize, stream: u64) -> Outcome {
    fill(state, to, [value], count, stream)
}

fn cuMemsetD16Async(state: &mut State, to: u64, value: u16, count: usize, stream: u64) -> Outcome {
    fill(state, to, value.to_ne_bytes(), count, stream)
}

fn cuMemsetD32Async(state: &mut State, to: u64, value: u32, count: usize, stream: u64) -> Outcome {
    fill(state, to, value.to_ne_bytes(), count, stream)
}

fn fill<const N: usize>(
    state: &mut State,
    address: u64,
    value: [u8; N],
    count: usize,
    stream: u64,
) -> Outcome {
    if !address.is_multiple_of(N as u64) {
        return state.refuse(INVALID_VALUE, format!("{address:#x} is not aligned to {N} bytes"));
    }
    let to = Span { address, bytes: N * count };
    state.queue(stream, &[], &[to], move |memory| memory.bytes(to).as_chunks_mut().0.fill(value))
}
