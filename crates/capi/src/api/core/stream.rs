//! Streams and events.

use std::ops::Deref;

use super::Device;
use crate::api::prelude::*;

/// A sequence of operations on one device. On a GPU they return once they are queued, unless they
/// say that they synchronise. Any array may be used on any stream of its device, from any thread.
/// Releasing a stream waits for the work that is left.
pub struct Stream(pub(crate) cupola_core::Stream);

/// A point in a stream. Arrays need no events to be safe across streams: these are for timing, and
/// for orders that no array expresses.
pub struct Event(cupola_core::Event);

impl Deref for Stream {
    type Target = cupola_core::Stream;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Stream {
    /// The device that it runs on.
    pub fn device(&self) -> Device {
        Device(self.0.device().clone())
    }

    /// Blocks until all work queued so far has finished, and reports any fault in it.
    pub fn synchronize(&self) -> Result<()> {
        self.0.synchronize()
    }

    /// An event that is done when all work queued so far is.
    pub fn event(&self) -> Result<Event> {
        self.0.event().map(Event)
    }

    /// Makes later work on this stream wait for `event`, which may be of another device.
    pub fn wait(&self, event: &Event) -> Result<()> {
        self.0.wait(&event.0)
    }

    pub(crate) fn ordinal(&self) -> Option<usize> {
        self.0.device().ordinal()
    }
}

impl Event {
    /// Whether the work before this event has finished. Never blocks.
    pub fn is_done(&self) -> Result<bool> {
        self.0.is_done()
    }

    /// Blocks until the work before this event has finished.
    pub fn synchronize(&self) -> Result<()> {
        self.0.synchronize()
    }

    /// The seconds from `start` to this event on their device. Waits for both.
    pub fn duration_since(&self, start: &Self) -> Result<f64> {
        Ok(self.0.duration_since(&start.0)?.as_secs_f64())
    }
}
