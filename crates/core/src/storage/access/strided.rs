//! Reading and writing ranges of any view on the host, counted in row-major order.

use std::{marker::PhantomData, ops::Range, ptr};

use smallvec::SmallVec;

use crate::{ArrayRef, Result, driver::Handle, layout::Layout, storage::Access};

/// Turns ranges of a layout's elements into evenly spaced runs.
#[derive(Clone)]
pub(crate) struct Runs {
    outer: SmallVec<[(usize, isize); 4]>,
    len: usize,
    pub(crate) stride: isize,
}

impl Runs {
    pub(crate) fn new(layout: &Layout) -> Self {
        let mut outer = layout.runs();
        let (len, stride) = outer.pop().unwrap_or((1, 1));
        Self { outer, len, stride }
    }

    /// Calls `visit` with each run's offset from the first element, and with its part of `range`.
    pub(crate) fn for_each(&self, range: Range<usize>, mut visit: impl FnMut(isize, Range<usize>)) {
        let mut done = 0;
        while done < range.len() {
            let (mut rest, inner) =
                ((range.start + done) / self.len, (range.start + done) % self.len);
            let mut offset = inner as isize * self.stride;
            for &(len, stride) in self.outer.iter().rev() {
                offset += (rest % len) as isize * stride;
                rest /= len;
            }
            let count = (self.len - inner).min(range.len() - done);
            visit(offset, done..done + count);
            done += count;
        }
    }
}

/// Reads elements within `range` of a borrowed view.
#[derive(Clone)]
pub(crate) struct HostReader<'a> {
    first: Handle<u8>,
    size: usize,
    runs: Runs,
    range: Range<usize>,
    borrow: PhantomData<&'a ()>,
}

impl HostReader<'_> {
    fn new<T>(array: &ArrayRef<T>, access: Access) -> Result<Self> {
        Ok(Self {
            first: Handle(array.host_pointer(access)?),
            size: array.dtype().size(),
            runs: Runs::new(&array.raw.layout),
            range: 0..array.len(),
            borrow: PhantomData,
        })
    }

    /// The elements that `bytes` bytes from `start` on make up.
    fn span(&self, start: usize, bytes: usize) -> Range<usize> {
        let end = start + bytes / self.size;
        assert!(self.range.start <= start && start <= end && end <= self.range.end);
        start..end
    }

    /// Fills `to` with the elements from `start` on.
    pub(crate) fn read(&self, start: usize, to: &mut [u8]) {
        let size = self.size;
        self.runs.for_each(self.span(start, to.len()), |offset, part| {
            let (from, to) = (
                self.first.0.wrapping_offset(offset * size as isize),
                &mut to[part.start * size..],
            );
            // SAFETY: the run is in the borrowed view, and `to` has room for it.
            unsafe { copy_run(from, self.runs.stride, to.as_mut_ptr(), 1, part.len(), size) }
        });
    }
}

/// Writes elements within a range of a mutably borrowed view.
pub(crate) struct HostWriter<'a>(HostReader<'a>);

impl HostWriter<'_> {
    pub(crate) fn range(&self) -> Range<usize> {
        self.0.range.clone()
    }

    pub(crate) fn read(&self, start: usize, to: &mut [u8]) {
        self.0.read(start, to);
    }

    /// Stores `from` in the elements from `start` on.
    pub(crate) fn write(&mut self, start: usize, from: &[u8]) {
        let HostReader { first, size, ref runs, .. } = self.0;
        runs.for_each(self.0.span(start, from.len()), |offset, part| {
            let (to, from) =
                (first.0.wrapping_offset(offset * size as isize), &from[part.start * size..]);
            // SAFETY: the run is in our range of a view that never overlaps itself or another.
            unsafe { copy_run(from.as_ptr(), 1, to, runs.stride, part.len(), size) }
        });
    }

    /// Cuts the range into parts of `granule` elements, and runs `work` on them across threads.
    pub(crate) fn in_parallel(self, granule: usize, work: &(impl Fn(Self) + Sync)) {
        let Range { start, end } = self.range();
        match (end - start).div_ceil(granule.max(1)) {
            0 => {}
            1 => work(self),
            parts => {
                let middle = start + parts / 2 * granule.max(1);
                let part = |range| Self(HostReader { range, ..self.0.clone() });
                let (left, right) = (part(start..middle), part(middle..end));
                rayon::join(
                    || left.in_parallel(granule, work),
                    || right.in_parallel(granule, work),
                );
            }
        }
    }
}

impl<T> ArrayRef<T> {
    pub(crate) fn host_reader(&self) -> Result<HostReader<'_>> {
        HostReader::new(self, Access::Read)
    }

    pub(crate) fn host_writer(&mut self) -> Result<HostWriter<'_>> {
        HostReader::new(self, Access::Write).map(HostWriter)
    }
}

/// # Safety
/// Both runs of `count` elements of `size` bytes must be valid, and must not overlap.
unsafe fn copy_run(
    from: *const u8,
    from_step: isize,
    to: *mut u8,
    to_step: isize,
    count: usize,
    size: usize,
) {
    unsafe fn each<E>(
        from: *const u8,
        from_step: isize,
        to: *mut u8,
        to_step: isize,
        count: usize,
    ) {
        let (from, to) = (from.cast::<E>(), to.cast::<E>());
        for i in 0..count as isize {
            // SAFETY: the caller's promise. `E` is an array of bytes, so it needs no alignment.
            unsafe { to.offset(i * to_step).write(from.offset(i * from_step).read()) }
        }
    }
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            _ if (from_step, to_step) == (1, 1) => ptr::copy_nonoverlapping(from, to, count * size),
            1 => each::<[u8; 1]>(from, from_step, to, to_step, count),
            2 => each::<[u8; 2]>(from, from_step, to, to_step, count),
            4 => each::<[u8; 4]>(from, from_step, to, to_step, count),
            8 => each::<[u8; 8]>(from, from_step, to, to_step, count),
            _ => each::<[u8; 16]>(from, from_step, to, to_step, count),
        }
    }
}
