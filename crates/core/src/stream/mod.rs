//! Streams: the order in which a device does its work.

mod cuda;
mod event;
#[cfg(feature = "host")]
mod host;
mod submit;

use std::{fmt, sync::Arc};

use cuda::Lane;
pub use cuda::Submission;
pub use event::Event;
pub use submit::{Operation, Reads, Writes, submit};

use crate::{Device, Result, driver::Queue, error::named};

/// A sequence of operations on one device. Every operation takes one as its first argument.
///
/// On a GPU, operations return once they are queued, unless their docs say that they synchronise.
/// Any array may be used on any stream of its device, from any thread: Cupola inserts the waits.
/// Clones are the same stream. Dropping the last one waits for the work that is left.
#[derive(Clone)]
pub struct Stream(Arc<Shared>);

struct Shared {
    /// `None` on the host.
    lane: Option<Lane>,
    device: Device,
}

impl Stream {
    pub(crate) fn new(device: &Device) -> Result<Self> {
        let lane = device.context.as_ref().map(Lane::new).transpose()?;
        Ok(Self(Arc::new(Shared { lane, device: device.clone() })))
    }

    /// The device that this stream runs on.
    pub fn device(&self) -> &Device {
        &self.0.device
    }

    /// Blocks until all work queued so far has finished, and reports any fault in it.
    pub fn synchronize(&self) -> Result<()> {
        named("synchronize", || self.queue().map_or(Ok(()), |queue| queue.synchronize()))
    }

    /// Where new arrays come from; `None` on the host.
    #[inline]
    pub(crate) fn queue(&self) -> Option<&Arc<Queue>> {
        self.0.lane.as_ref().map(|lane| &lane.queue)
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stream({})", self.device())
    }
}
