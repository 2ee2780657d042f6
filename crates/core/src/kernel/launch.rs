//! The size of a launch.

use crate::{Result, error::bail};

/// A size in x, y and z. It converts from a `usize`, and from an array of two or three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent([usize; 3]);

impl From<usize> for Extent {
    fn from(x: usize) -> Self {
        Self([x, 1, 1])
    }
}

impl From<[usize; 2]> for Extent {
    fn from([x, y]: [usize; 2]) -> Self {
        Self([x, y, 1])
    }
}

impl From<[usize; 3]> for Extent {
    fn from(sizes: [usize; 3]) -> Self {
        Self(sizes)
    }
}

/// How many threads a kernel runs on. A grid with no blocks launches nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    grid: Extent,
    block: Extent,
    pub(super) shared_bytes: usize,
}

/// A launch in the driver's types.
pub(crate) struct CheckedLaunch {
    pub(crate) grid: [u32; 3],
    pub(crate) block: [u32; 3],
    pub(crate) shared_bytes: u32,
}

impl Launch {
    /// `grid` blocks of `block` threads each.
    #[inline]
    pub fn new(grid: impl Into<Extent>, block: impl Into<Extent>) -> Self {
        Self { grid: grid.into(), block: block.into(), shared_bytes: 0 }
    }

    /// At least `threads` threads along x, in blocks of 256.
    #[inline]
    pub fn covering(threads: usize) -> Self {
        Self::new(threads.div_ceil(256), 256)
    }

    /// Gives each block this much dynamic shared memory, up to
    /// [`Kernel::max_shared_bytes`](crate::Kernel::max_shared_bytes).
    #[must_use]
    pub fn shared_bytes(self, shared_bytes: usize) -> Self {
        Self { shared_bytes, ..self }
    }

    /// The threads in a block.
    #[inline]
    pub(super) fn block_len(self) -> usize {
        self.block.0.into_iter().fold(1, usize::saturating_mul)
    }

    /// `None` if there is nothing to launch.
    #[inline(always)]
    pub(crate) fn checked(&self) -> Result<Option<CheckedLaunch>> {
        let Self { grid: Extent(grid), block: Extent(block), shared_bytes } = *self;
        let within = |sizes: [usize; 3], limits: [usize; 3]| (0..3).all(|i| sizes[i] <= limits[i]);
        if !within(block, [1024, 1024, 64])
            || !(1..=1024).contains(&block.iter().product::<usize>())
        {
            bail!(InvalidArgument, "a block has 1 to 1024 threads, at most 64 in z, not {block:?}");
        }
        if !within(grid, [i32::MAX as usize, 65_535, 65_535]) {
            bail!(
                TooLarge,
                "a grid has under 2^31 blocks in x and 65,536 in y and z, not {grid:?}"
            );
        }
        let Ok(shared_bytes) = u32::try_from(shared_bytes) else {
            bail!(TooLarge, "no GPU has {shared_bytes} bytes of shared memory");
        };
        let narrow = |sizes: [usize; 3]| sizes.map(|size| size as u32);
        let (grid, block) = (narrow(grid), narrow(block));
        Ok((!grid.contains(&0)).then_some(CheckedLaunch { grid, block, shared_bytes }))
    }
}
