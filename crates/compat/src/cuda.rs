//! Which drivers and GPUs each CUDA toolkit runs on.

use crate::Version;

/// One major version of CUDA that Cupola supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CudaSeries {
    /// The oldest toolkit of the series that Cupola works with.
    pub oldest_toolkit: Version,
    /// The oldest driver that runs it, by release number.
    pub oldest_driver: u32,
    /// The CUDA version that this driver reports.
    pub oldest_driver_api: Version,
    /// The lowest compute capability that the series has code for.
    pub oldest_gpu: Version,
}

/// Compute capabilities, newest first, with the first toolkit that compiles for each.
const FIRST_TOOLKITS: [(Version, Version); 6] = [
    (Version::new(12, 1), Version::new(12, 9)),
    (Version::new(12, 0), Version::new(12, 8)),
    (Version::new(11, 0), Version::new(13, 0)),
    (Version::new(10, 3), Version::new(12, 9)),
    (Version::new(10, 0), Version::new(12, 8)),
    (Version::new(8, 9), Version::new(11, 8)),
];

impl CudaSeries {
    /// Every supported series, oldest first.
    pub const ALL: [Self; 3] = [
        // NVIDIA's floor is 450, but memory pools and graph flags need 470.
        Self::new(Version::new(11, 8), 470, Version::new(11, 4), Version::new(3, 5)),
        Self::new(Version::new(12, 0), 525, Version::new(12, 0), Version::new(5, 0)),
        Self::new(Version::new(13, 0), 580, Version::new(13, 0), Version::new(7, 5)),
    ];
    /// The oldest supported series.
    pub const OLDEST: Self = Self::ALL[0];
    /// The newest supported series.
    pub const NEWEST: Self = Self::ALL[Self::ALL.len() - 1];

    const fn new(toolkit: Version, driver: u32, driver_api: Version, gpu: Version) -> Self {
        Self {
            oldest_toolkit: toolkit,
            oldest_driver: driver,
            oldest_driver_api: driver_api,
            oldest_gpu: gpu,
        }
    }

    /// The series of this major version, if it is supported.
    pub fn of(major: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|series| series.major() == major)
    }

    /// The major version.
    pub const fn major(self) -> u32 {
        self.oldest_toolkit.major()
    }

    /// The oldest supported toolkit that compiles for GPUs of this compute capability.
    pub fn first_toolkit_for(capability: Version) -> Version {
        FIRST_TOOLKITS
            .into_iter()
            .find(|&(gpu, _)| capability >= gpu)
            .map_or(Self::OLDEST.oldest_toolkit, |(_, toolkit)| toolkit)
    }
}
