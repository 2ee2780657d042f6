//! Devices.

use crate::api::prelude::*;

/// A GPU, or the host's processors. Its streams and arrays outlive the handle.
pub struct Device(pub(crate) cupola_core::Device);

/// A compute capability.
pub struct Capability {
    /// 9 for an H100, and 0 for the host.
    pub major: usize,
    /// The number after the point.
    pub minor: usize,
}

/// A device's memory, in bytes, counting all processes.
pub struct MemoryInfo {
    /// What is not in use.
    pub available: usize,
    /// All that it has.
    pub total: usize,
}

/// The memory that Cupola holds on a device, in bytes.
pub struct PoolStats {
    /// What arrays and workspaces take.
    pub in_use: usize,
    /// The most that has been in use.
    pub peak: usize,
    /// What is in use or kept for reuse.
    pub reserved: usize,
}

/// The number of visible GPUs. It is 0 with no NVIDIA driver.
pub fn gpu_count() -> Result<usize> {
    Ok(cupola_core::Device::gpus()?.len())
}

impl Device {
    /// Opens "host", "cuda" or "cuda:N".
    pub fn new(name: &str) -> Result<Self> {
        name.parse().map(Self)
    }

    /// The first GPU, or the host if there is none, unless the variable CUPOLA_DEVICE names a
    /// device. A GPU that is present and unusable is an error.
    pub fn best() -> Result<Self> {
        cupola_core::Device::best().map(Self)
    }

    /// The host's processors. Operations on it finish before they return.
    pub fn host() -> Result<Self> {
        Ok(Self(cupola_core::Device::host()))
    }

    /// The GPU with this number among the visible ones.
    pub fn cuda(ordinal: usize) -> Result<Self> {
        cupola_core::Device::cuda(ordinal).map(Self)
    }

    /// A new stream.
    pub fn stream(&self) -> Result<Stream> {
        self.0.stream().map(Stream)
    }

    /// A new stream on which operations overlap unless one writes an array that the other uses.
    /// The results are those of running them in order.
    pub fn concurrent_stream(&self) -> Result<Stream> {
        self.0.concurrent_stream().map(Stream)
    }

    /// The GPU's product name, or "CPU".
    pub fn name(&self) -> String {
        self.0.name().into()
    }

    /// Whether this is the host.
    pub fn is_host(&self) -> bool {
        self.0.is_host()
    }

    /// The N of "cuda:N", or -1 for the host.
    pub fn ordinal(&self) -> i64 {
        self.0.ordinal().map_or(-1, |ordinal| ordinal as i64)
    }

    /// Why `best` gave the host, if it did so for want of a GPU.
    pub fn fallback_reason(&self) -> Option<String> {
        self.0.fallback_reason().map(ToString::to_string)
    }

    /// The compute capability.
    pub fn capability(&self) -> Capability {
        let (major, minor) = self.0.capability().unwrap_or_default();
        Capability { major: major as usize, minor: minor as usize }
    }

    /// The free and the total memory.
    pub fn memory(&self) -> Result<MemoryInfo> {
        self.0.memory().map(|memory| MemoryInfo { available: memory.free, total: memory.total })
    }

    /// The memory that Cupola holds here.
    pub fn pool_stats(&self) -> Result<PoolStats> {
        let cupola_core::PoolStats { in_use, peak, reserved, .. } = self.0.pool_stats()?;
        Ok(PoolStats { in_use, peak, reserved })
    }

    /// Gives memory that is kept for reuse back to the driver. Synchronises the device's streams.
    pub fn trim(&self) -> Result<()> {
        self.0.trim()
    }
}
