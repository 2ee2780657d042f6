//! Choosing and describing a device.

use std::{env, fmt, str::FromStr, sync::Arc};

use crate::{
    Error, ErrorKind, Result, Stream,
    driver::{self, Context},
    error::{bail, named},
    storage::HOST_USAGE,
    toolkit::Gpu,
};

/// A GPU, or the host's processors. Cloning is cheap, and all handles to one GPU are equal.
///
/// It prints as `host` or `cuda:N`, and parses from those, and from `cuda` for `cuda:0`.
///
/// ```
/// # use cupola_core::Device;
/// let device = Device::best()?;
/// println!("{device}: {}", device.name());
/// if let Some(reason) = device.fallback_reason() {
///     println!("no GPU, because {reason}");
/// }
/// # Ok::<(), cupola_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Device {
    /// `None` for the host.
    pub(crate) context: Option<Arc<Context>>,
    fallback_reason: Option<Error>,
}

/// A GPU that the driver shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuInfo {
    /// The number that [`Device::cuda`] takes.
    pub ordinal: usize,
    /// The product's name.
    pub name: String,
    /// The compute capability, major and minor.
    pub capability: (u32, u32),
    /// Its memory, in bytes.
    pub memory: usize,
}

/// A device's memory, in bytes, counting all processes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryInfo {
    /// What nobody holds.
    pub free: usize,
    /// All that there is.
    pub total: usize,
}

/// The memory that Cupola holds on a device, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PoolStats {
    /// Held by live arrays and workspaces.
    pub in_use: usize,
    /// The most that has been in use at once.
    pub peak: usize,
    /// In use, or kept for reuse. [`Device::trim`] gives back the latter.
    pub reserved: usize,
}

impl Device {
    pub(crate) fn from_context(context: Option<Arc<Context>>) -> Self {
        Self { context, fallback_reason: None }
    }

    /// The first GPU, or the host if the machine has no NVIDIA driver or no visible GPU.
    /// A GPU that is present and unusable is an error.
    ///
    /// `CUPOLA_DEVICE=host`, `cuda` or `cuda:N` overrides the choice.
    pub fn best() -> Result<Self> {
        named("Device::best", || {
            let chosen = env::var_os("CUPOLA_DEVICE").unwrap_or_default();
            let chosen = chosen.to_string_lossy();
            if !chosen.trim().is_empty() {
                return chosen.parse().map_err(|error: Error| error.about("CUPOLA_DEVICE"));
            }
            match Context::open(0) {
                Err(reason) if reason.kind() == ErrorKind::NoDevice && cfg!(feature = "host") => {
                    Ok(Self { context: None, fallback_reason: Some(reason) })
                }
                opened => opened.map(|context| Self::from_context(Some(context))),
            }
        })
    }

    /// The host's processors. Operations on it finish before they return.
    #[cfg(feature = "host")]
    pub fn host() -> Self {
        Self::from_context(None)
    }

    /// The GPU with this number among the visible ones.
    pub fn cuda(ordinal: usize) -> Result<Self> {
        named("Device::cuda", || Ok(Self::from_context(Some(Context::open(ordinal)?))))
    }

    /// Lists the visible GPUs without opening any. With no NVIDIA driver the list is empty.
    pub fn gpus() -> Result<Vec<GpuInfo>> {
        let describe = |gpu: &Gpu| GpuInfo {
            ordinal: gpu.ordinal,
            name: gpu.name.clone(),
            capability: gpu.capability,
            memory: gpu.memory,
        };
        named("Device::gpus", || match driver::gpus() {
            Err(error) if error.kind() == ErrorKind::NoDevice => Ok(Vec::new()),
            gpus => Ok(gpus?.iter().map(describe).collect()),
        })
    }

    /// A new stream on this device.
    pub fn stream(&self) -> Result<Stream> {
        named("stream", || Stream::new(self))
    }

    /// A new stream on which operations overlap unless one writes an array that the other uses.
    /// The results are those of running them in order.
    ///
    /// It pays where single operations are too small to fill the GPU. Views of one array count as
    /// that array. On the host it is an ordinary stream.
    ///
    /// ```
    /// # use cupola_core::*;
    /// # let stream = Device::best()?.stream()?;
    /// let stream = stream.device().concurrent_stream()?;
    /// let x = Array::full(&stream, [1000], 2.0f32)?;
    /// // These two may overlap, and the sum waits for both.
    /// let (left, right) = (x.expr().square().eval(&stream)?, (x.expr() + 1.0).eval(&stream)?);
    /// assert_eq!((left.expr() + &right).sum(..).item(&stream)?, 7000.0);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn concurrent_stream(&self) -> Result<Stream> {
        named("concurrent_stream", || Stream::concurrent(self))
    }

    /// Why [`best`](Self::best) gave the host, if it did so for want of a GPU.
    pub fn fallback_reason(&self) -> Option<&Error> {
        self.fallback_reason.as_ref()
    }

    /// Whether this is the host.
    pub fn is_host(&self) -> bool {
        self.context.is_none()
    }

    /// The GPU's number; `None` for the host.
    pub fn ordinal(&self) -> Option<usize> {
        self.context.as_ref().map(|context| context.gpu.ordinal)
    }

    /// The GPU's product name, or `CPU`.
    pub fn name(&self) -> &str {
        self.context.as_ref().map_or("CPU", |context| &context.gpu.name)
    }

    /// The compute capability, major and minor; `None` for the host.
    pub fn capability(&self) -> Option<(u32, u32)> {
        self.context.as_ref().map(|context| context.gpu.capability)
    }

    /// The device's free and total memory.
    pub fn memory(&self) -> Result<MemoryInfo> {
        named("memory", || {
            self.context.as_deref().map_or_else(driver::host_memory, Context::memory)
        })
        .map(|(free, total)| MemoryInfo { free, total })
    }

    /// The memory that Cupola holds here.
    pub fn pool_stats(&self) -> Result<PoolStats> {
        let usage = self.context.as_ref().map_or(&HOST_USAGE, |context| &context.pool.usage);
        let (in_use, peak) = usage.current_and_peak();
        let reserved = match &self.context {
            Some(context) => named("pool_stats", || context.enter(|| context.pool.reserved()))?,
            None => in_use,
        };
        Ok(PoolStats { in_use, peak, reserved })
    }

    /// Gives memory that is kept for reuse back to the driver. Synchronises the device's streams.
    pub fn trim(&self) -> Result<()> {
        let Some(context) = &self.context else { return Ok(()) };
        named("trim", || context.enter(|| context.pool.trim()))
    }

    #[inline]
    pub(crate) fn is(&self, context: Option<&Arc<Context>>) -> bool {
        self.context.as_ref().map(Arc::as_ptr) == context.map(Arc::as_ptr)
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let name = text.trim().to_ascii_lowercase();
        match (name.as_str(), name.strip_prefix("cuda:").map(str::parse)) {
            ("host", _) if cfg!(feature = "host") => Ok(Self::from_context(None)),
            ("host", _) => bail!(Unsupported, "cupola-core was built without its `host` feature"),
            ("cuda", _) => Self::cuda(0),
            (_, Some(Ok(ordinal))) => Self::cuda(ordinal),
            _ => {
                bail!(InvalidArgument, "{text:?} names no device; write `host`, `cuda` or `cuda:N`")
            }
        }
    }
}

impl PartialEq for Device {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.is(other.context.as_ref())
    }
}

impl Eq for Device {}

/// Streams lend their device, and arrays give theirs.
impl PartialEq<&Self> for Device {
    fn eq(&self, other: &&Self) -> bool {
        self == *other
    }
}

impl PartialEq<Device> for &Device {
    fn eq(&self, other: &Device) -> bool {
        *self == other
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.ordinal() {
            Some(ordinal) => write!(f, "cuda:{ordinal}"),
            None => f.write_str("host"),
        }
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Device({self}, {})", self.name())
    }
}
