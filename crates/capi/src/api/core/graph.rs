//! Recorded graphs.

use cupola_core::extend;
use parking_lot::Mutex;

use crate::{
    api::prelude::*,
    claims::{Span, wait_for},
};

/// Notes the operations that are given to its stream, and runs none of them.
///
/// Shapes and numbers are fixed now, and the contents of arrays are not. Arrays that are made
/// meanwhile are zero until the first replay. An operation that synchronises is refused.
pub struct Recording(extend::Recording);

/// Operations that are replayed at the cost of one launch. It keeps the arrays that it uses alive.
pub struct RecordedGraph {
    graph: Mutex<cupola_core::RecordedGraph>,
    /// Core keeps a replay apart from other uses of its arrays, but not from those of an import of
    /// their memory. On a GPU the streams order those, and so there are none.
    claimed: Vec<Span>,
}

impl Stream {
    /// Begins a recording. This stream stays as it is.
    pub fn record(&self) -> Result<Recording> {
        Ok(Recording(extend::Recording::begin(self)))
    }
}

impl Recording {
    /// The stream that records.
    pub fn stream(&self) -> Stream {
        Stream(self.0.stream().clone())
    }

    /// Ends the recording, and makes its graph.
    pub fn finish(&self) -> Result<RecordedGraph> {
        let graph = self.0.finish()?;
        let claimed = if graph.device().is_host() { extend::spans_of(&graph) } else { Vec::new() };
        Ok(RecordedGraph { graph: graph.into(), claimed })
    }
}

impl RecordedGraph {
    /// Queues the recorded operations, on any stream of the graph's device.
    pub fn replay(&self, stream: &Stream) -> Result<()> {
        let _claim = wait_for(&self.claimed)?;
        self.graph.lock().replay(stream)
    }
}
