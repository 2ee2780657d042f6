//! The one way by which work reaches a device.

use std::sync::Arc;

use super::{Engine, Lane, Submission, submission::Stage};
use crate::{
    ArrayRef, Result, Stream,
    element::Untyped,
    error::bail,
    graph,
    storage::{Access, Claim, Claimant, Storage},
};

/// The arrays that an operation reads.
pub type Reads<'a> = [&'a ArrayRef<Untyped>];
/// The arrays that an operation writes, and may read too.
pub type Writes<'a> = [&'a mut ArrayRef<Untyped>];

/// A checked operation, ready to run on either device.
///
/// It owns its settings and holds no arrays: it can reach only those that [`submit`] was given and
/// has ordered. For the same reason a stream can keep it and run it again, or pick a CUDA stream
/// for it from what it reads and writes.
pub trait Operation: Send + Sync + 'static {
    /// Computes the result on the CPU. Crates implement this only with their `host` feature.
    fn host(&self, _reads: &Reads<'_>, _writes: &mut Writes<'_>) -> Result<()> {
        let operation = std::any::type_name::<Self>();
        let owner = operation.split(':').next().unwrap_or(operation).replace('_', "-");
        bail!(Unsupported, "{owner} was built without its `host` feature")
    }

    /// Enqueues the work on `cuda`. It may call other operations' `cuda` on the same arrays, and on
    /// [temporaries](Submission::temporary).
    fn cuda(
        &self,
        cuda: &mut Submission<'_>,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
    ) -> Result<()>;

    /// Whether it may do more than write its outputs, as a user's kernel may.
    fn has_side_effects(&self) -> bool {
        false
    }
}

/// Runs `operation` on `stream`, after all earlier work that wrote `reads` or touched `writes`.
/// An operation that would write no element is not run, unless it has side effects.
#[inline]
pub fn submit(
    stream: &Stream,
    operation: impl Operation,
    reads: &Reads<'_>,
    writes: &mut Writes<'_>,
) -> Result<()> {
    stream.check_devices(reads, writes)?;
    if writes.iter().all(|array| array.is_empty()) && !operation.has_side_effects() {
        return stream.queue().map_or(Ok(()), |queue| queue.context.check());
    }
    match &stream.0.engine {
        Engine::Host => {
            let _claim = claim(reads, writes, Claimant::Borrower)?;
            on_host(&operation, reads, writes)
        }
        Engine::Cuda(_) | Engine::Concurrent(_) => {
            stream.submit_cuda(reads, writes, |cuda, writes| operation.cuda(cuda, reads, writes))
        }
        Engine::Recording(recorder) => recorder.push(Arc::new(operation), reads, writes),
        Engine::ThroughGraphs(base) => graph::replay_once(base, Arc::new(operation), reads, writes),
        Engine::Rehearsal(sources) => {
            operation.cuda(&mut Submission(Stage::Rehearsal(&mut sources.lock())), reads, writes)
        }
    }
}

/// [`submit`] for an operation that no graph can hold, as one that waits for the GPU cannot.
pub fn submit_now(
    stream: &Stream,
    operation: impl Operation,
    reads: &Reads<'_>,
    writes: &mut Writes<'_>,
) -> Result<()> {
    stream.waitable()?;
    submit(stream.base(), operation, reads, writes)
}

/// It takes no lock, as one that is held across rayon's work-stealing could deadlock.
#[inline]
pub(crate) fn on_host(
    operation: &dyn Operation,
    reads: &Reads<'_>,
    writes: &mut Writes<'_>,
) -> Result<()> {
    #[cfg(feature = "host")]
    return super::host::with_threads(|| operation.host(reads, writes));
    #[cfg(not(feature = "host"))]
    operation.host(reads, writes)
}

#[inline]
pub(crate) fn uses_of<'a>(
    reads: &'a Reads<'_>,
    writes: &'a Writes<'_>,
) -> impl Iterator<Item = (&'a Arc<Storage>, Access)> {
    let reads = reads.iter().map(|array| (&array.raw.storage, Access::Read));
    reads.chain(writes.iter().map(|array| (&array.raw.storage, Access::Write)))
}

#[inline]
pub(crate) fn claim(
    reads: &Reads<'_>,
    writes: &Writes<'_>,
    claimant: Claimant,
) -> Result<Option<Claim>> {
    let uses = uses_of(reads, writes).map(|(storage, access)| (&**storage, access));
    Claim::of(uses, claimant)
}

impl Stream {
    #[inline]
    pub(crate) fn check_devices(&self, reads: &Reads<'_>, writes: &Writes<'_>) -> Result<()> {
        reads.iter().try_for_each(|array| self.check_device(array))?;
        writes.iter().try_for_each(|array| self.check_device(array))
    }

    #[inline]
    pub(crate) fn check_device<T>(&self, array: &ArrayRef<T>) -> Result<()> {
        if !self.device().is(array.raw.storage.context()) {
            bail!(
                WrongDevice,
                "the array of shape {:?} is on {}, and the stream on {}; `to_device` copies it over",
                array.shape(),
                array.device(),
                self.device()
            );
        }
        Ok(())
    }

    /// Whether an operation goes straight to a GPU, and nothing keeps it.
    #[inline]
    pub(crate) fn enqueues_at_once(&self) -> bool {
        matches!(self.0.engine, Engine::Cuda(_) | Engine::Concurrent(_))
    }

    /// [`submit`] for work that only a GPU does, and that borrows from its caller. The caller checks
    /// the arrays' devices.
    #[inline]
    pub(crate) fn submit_cuda<R>(
        &self,
        reads: &Reads<'_>,
        writes: &mut Writes<'_>,
        enqueue: impl FnOnce(&mut Submission<'_>, &mut Writes<'_>) -> Result<R>,
    ) -> Result<R> {
        let _claim = claim(reads, writes, Claimant::Borrower)?;
        self.lane_for(reads, writes)?.submit(reads, writes, enqueue)
    }

    #[inline]
    pub(crate) fn lane_for(&self, reads: &Reads<'_>, writes: &Writes<'_>) -> Result<&Lane> {
        match self.waitable()? {
            Engine::Cuda(lane) => Ok(lane),
            Engine::Concurrent(lanes) => lanes.choose(reads, writes),
            _ => bail!(Unsupported, "this needs a GPU, and the stream is on the host"),
        }
    }
}
