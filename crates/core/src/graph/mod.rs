//! Recorded graphs. A recording stream only notes its operations on a `tape`. The host replays
//! that; for a GPU it is played once into a `capture`, where no code of the user's can interfere.

mod capture;
mod tape;

use std::{fmt, ops::Range, sync::Arc};

use capture::Captured;
pub(crate) use capture::{Capture, SpareEquipment};
pub(crate) use tape::Recorder;
use tape::Tape;

use crate::{
    Device, Result, Stream,
    error::{bail, named},
    storage::{Claim, Claimant},
    stream::{Engine, Operation, Reads, Writes, on_host},
};

/// Operations that were [recorded](Stream::record) once, and are replayed at the cost of one launch.
///
/// It keeps every array that it uses alive, and borrows none: between replays, read and write them
/// as usual. Dropping it waits for its last replay.
pub struct RecordedGraph {
    /// `None` on the host. It is dropped first, and waits.
    captured: Option<Captured>,
    tape: Tape,
    device: Device,
}

impl Stream {
    /// Records what `work` gives to the stream that it is passed, and runs none of it.
    ///
    /// ```
    /// # use cupola_core::*;
    /// # let stream = Device::best()?.stream()?;
    /// let mut x = Array::from_slice(&stream, &[1, 2, 3], [3])?;
    /// let (mut graph, y) = stream.record(|stream| (x.expr() * 2).eval(stream))?;
    /// graph.replay(&stream)?;
    /// assert_eq!(y.to_vec(&stream)?, [2, 4, 6]);
    ///
    /// x.copy_from_slice(&stream, &[5, 6, 7])?;
    /// graph.replay(&stream)?;
    /// assert_eq!(y.to_vec(&stream)?, [10, 12, 14]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// - Shapes, scalars and the contents of slices are fixed now. The contents of arrays are not.
    /// - Arrays that are made inside are zero until the first replay, and every replay makes them
    ///   again. Those that are dropped inside share their memory with later ones.
    /// - An operation that synchronises, such as `to_vec`, is refused, on the host too.
    pub fn record<R>(&self, work: impl FnOnce(&Self) -> Result<R>) -> Result<(RecordedGraph, R)> {
        let recording = Recording::begin(self);
        let result = work(recording.stream())?;
        Ok((recording.finish()?, result))
    }
}

/// The two halves of [`Stream::record`]. Dropping it ends the recording, so an error or a panic does.
#[derive(Debug)]
pub struct Recording(Stream);

impl Recording {
    /// A recording whose memory comes from `stream`.
    pub fn begin(stream: &Stream) -> Self {
        let recorder = Arc::new(Recorder::new(stream.base()));
        Self(Stream::with(Engine::Recording(recorder), stream.device()))
    }

    /// The stream that records.
    pub fn stream(&self) -> &Stream {
        &self.0
    }

    /// Ends it, and makes its graph.
    pub fn finish(&self) -> Result<RecordedGraph> {
        named("record", || RecordedGraph::new(self.take()?, self.0.base()))
    }

    fn take(&self) -> Result<Tape> {
        self.0.recorder().expect("it was made to record").take()
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        drop(self.take());
    }
}

impl RecordedGraph {
    fn new(mut tape: Tape, base: &Stream) -> Result<Self> {
        let captured = base
            .queue()
            .map(|queue| Captured::new(&mut tape, queue, base.spare_equipment()))
            .transpose()?;
        Ok(Self { captured, tape, device: base.device().clone() })
    }

    /// Queues the recorded operations, on any stream of the graph's device. On one that is
    /// recording, they become part of that recording.
    pub fn replay(&mut self, stream: &Stream) -> Result<()> {
        named("replay", || {
            if *stream.device() != self.device {
                bail!(WrongDevice, "{self:?} cannot run on a stream of {}", stream.device());
            }
            if let Some(recorder) = stream.recorder() {
                return self.tape.play(|operation, reads, writes| {
                    recorder.push(operation.clone(), reads, writes)
                });
            }
            let _claim = Claim::of(self.tape.uses(), Claimant::Replay)?;
            match &mut self.captured {
                Some(captured) => captured.launch(stream.base()),
                None => self.tape.play(|step, reads, writes| on_host(&**step, reads, writes)),
            }
        })
    }

    /// The device that it runs on.
    pub fn device(&self) -> &Device {
        &self.device
    }
}

/// The addresses that a replay touches, and whether it writes them.
pub fn spans_of(graph: &RecordedGraph) -> Vec<(Range<u64>, bool)> {
    graph.tape.spans()
}

/// A stream that makes a graph of each operation and replays that on `stream`, so that any test
/// also tests recording.
pub fn through_graphs(stream: &Stream) -> Stream {
    Stream::with(Engine::ThroughGraphs(stream.base().clone()), stream.device())
}

pub(crate) fn replay_once(
    base: &Stream,
    operation: Arc<dyn Operation>,
    reads: &Reads<'_>,
    writes: &mut Writes<'_>,
) -> Result<()> {
    let mut tape = Tape::default();
    tape.push(operation, reads, writes);
    RecordedGraph::new(tape, base)?.replay(base)
}

impl fmt::Debug for RecordedGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RecordedGraph({} operations on {})", self.tape.len(), self.device)
    }
}
