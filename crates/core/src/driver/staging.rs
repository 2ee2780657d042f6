//! Copies between ordinary host memory and the device.
//!
//! The driver stages such copies on one thread, and that thread's `memcpy` is several times slower
//! than the bus. We stage them through pinned chunks of our own, on several threads.

use std::{
    num::NonZero,
    ptr,
    sync::{Arc, LazyLock},
    thread,
};

use cudarc::driver::sys::CUstream_st;
use parking_lot::Mutex;

use super::{Context, Handle, Queue, api, create_stream, output};
use crate::Result;

/// Larger ones leave the CPU's cache between the bus and the `memcpy`.
const CHUNK: usize = 2 << 20;
/// A copy of this size gives each thread ten whole chunks.
const LARGE: usize = 256 << 20;
/// Copies up to this size are not worth a pipeline.
const SMALL: usize = 256 << 10;
/// Less than this does not pay for starting a thread.
const BYTES_PER_THREAD: usize = 2 << 20;
/// The host's memory is the limit beyond 12.
static THREADS: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get).min(12));

type Chunk = Handle<u8>;

/// A context's idle chunks and copy streams. Pinning memory is slow, and unpinning it waits for the
/// whole device, so they are kept. All methods need the context to be current.
#[derive(Default)]
pub(super) struct Staging {
    chunks: Mutex<Vec<Chunk>>,
    streams: Mutex<Vec<Handle<CUstream_st>>>,
}

impl Staging {
    /// For the context's destructor.
    pub(super) fn free(&self) {
        // SAFETY: we own them all, and they are idle.
        unsafe {
            self.chunks.lock().drain(..).for_each(|chunk| _ = api::cuMemFreeHost(chunk.0.cast()));
            self.streams.lock().drain(..).for_each(|stream| _ = api::cuStreamDestroy_v2(stream.0));
        }
    }

    fn chunk(&self) -> Result<Chunk> {
        let idle = self.chunks.lock().pop();
        idle.map_or_else(
            // SAFETY: the call only writes a pointer.
            || unsafe { output(|p| api::cuMemHostAlloc(p, CHUNK, 0)) }.map(|p| Handle(p.cast())),
            Ok,
        )
    }
}

/// One thread's means of copying: while one chunk is on the bus, it fills or empties the other.
struct Pipeline<'a> {
    context: &'a Context,
    stream: Handle<CUstream_st>,
    chunks: Vec<Chunk>,
}

impl<'a> Pipeline<'a> {
    fn new(context: &'a Context) -> Result<Self> {
        let staging = &context.staging;
        let idle = staging.streams.lock().pop();
        let stream = idle.map_or_else(create_stream, Ok)?;
        let mut pipeline = Self { context, stream, chunks: Vec::new() };
        for _ in 0..2 {
            pipeline.chunks.push(staging.chunk()?);
        }
        Ok(pipeline)
    }

    fn drain(&self) -> Result<()> {
        // SAFETY: the stream is alive.
        unsafe { api::cuStreamSynchronize(self.stream.0) }
    }

    /// # Safety
    /// Each piece's address must be writable device memory of its length.
    unsafe fn upload<'p>(&self, mut next: impl FnMut() -> Option<(u64, &'p [u8])>) -> Result<()> {
        for chunk in self.chunks.iter().cycle() {
            let Some((address, piece)) = next() else { break };
            // SAFETY: a piece fits a chunk, and this chunk's last copy ended at the last `drain`.
            unsafe {
                ptr::copy_nonoverlapping(piece.as_ptr(), chunk.0, piece.len());
                self.drain()?;
                api::cuMemcpyHtoDAsync_v2(address, chunk.0.cast(), piece.len(), self.stream.0)?;
            }
        }
        self.drain()
    }

    /// # Safety
    /// Each piece's address must be readable device memory of its length.
    unsafe fn download<'p>(
        &self,
        mut next: impl FnMut() -> Option<(u64, &'p mut [u8])>,
    ) -> Result<()> {
        let mut arrived: Option<(Chunk, &mut [u8])> = None;
        for &chunk in self.chunks.iter().cycle() {
            let coming = next();
            // SAFETY: a piece fits a chunk. The other chunk's copy ended at the last `drain`.
            unsafe {
                if let Some((address, piece)) = &coming {
                    api::cuMemcpyDtoHAsync_v2(
                        chunk.0.cast(),
                        *address,
                        piece.len(),
                        self.stream.0,
                    )?;
                }
                if let Some((full, piece)) = arrived {
                    ptr::copy_nonoverlapping(full.0, piece.as_mut_ptr(), piece.len());
                }
            }
            let Some((_, piece)) = coming else { break };
            self.drain()?;
            arrived = Some((chunk, piece));
        }
        Ok(())
    }
}

impl Drop for Pipeline<'_> {
    fn drop(&mut self) {
        // After an error, a copy may still be on its way.
        if self.context.wait_out(|| self.drain()) {
            self.context.staging.chunks.lock().append(&mut self.chunks);
            self.context.staging.streams.lock().push(self.stream);
        }
    }
}

/// Whole chunks keep the bus busier, but nothing overlaps a thread's first piece or its last.
fn piece_size(bytes: usize) -> usize {
    if bytes < LARGE { CHUNK / 2 } else { CHUNK }
}

/// Waits for `queue`, then runs `work` on as many threads as `bytes` is worth.
fn in_pipelines(
    queue: &Queue,
    bytes: usize,
    work: impl Fn(&Pipeline<'_>) -> Result<()> + Sync,
) -> Result<()> {
    queue.synchronize()?;
    let context = &queue.context;
    let run = || context.enter(|| work(&Pipeline::new(context)?));
    thread::scope(|scope| {
        // Threads take pieces as they go, so one that cannot be started costs only time.
        let others: Vec<_> = (1..(bytes / BYTES_PER_THREAD).min(*THREADS))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, run).ok())
            .collect();
        others.into_iter().fold(run(), |outcome, other| {
            outcome.and(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

/// A chunk that one queue's small uploads pass through, so that they need not wait for the device.
/// It must be dropped only after the queue has been synchronised.
pub(crate) struct UploadRing {
    chunk: Option<Chunk>,
    used: usize,
    context: Arc<Context>,
}

impl UploadRing {
    pub(crate) fn new(context: &Arc<Context>) -> Self {
        Self { chunk: None, used: 0, context: context.clone() }
    }

    fn reserve(&mut self, queue: &Queue, bytes: usize) -> Result<*mut u8> {
        let chunk = match self.chunk {
            Some(chunk) => chunk,
            None => *self.chunk.insert(self.context.staging.chunk()?),
        };
        if self.used + bytes > CHUNK {
            queue.synchronize()?;
            self.used = 0;
        }
        let place = chunk.0.wrapping_add(self.used);
        self.used += bytes.next_multiple_of(64);
        Ok(place)
    }
}

impl Drop for UploadRing {
    fn drop(&mut self) {
        self.context.staging.chunks.lock().extend(self.chunk);
    }
}

/// Copies `from` to `to` in `queue`'s order. `from` has been read when this returns.
///
/// # Safety
/// `to` must be device memory of that length that `queue` may write, and `ring` must be `queue`'s.
pub(crate) unsafe fn upload(
    queue: &Queue,
    ring: &mut UploadRing,
    to: u64,
    from: &[u8],
) -> Result<()> {
    if from.len() <= SMALL {
        let place = ring.reserve(queue, from.len())?;
        // SAFETY: `place` has room and is idle; the rest is the caller's promise.
        return unsafe {
            ptr::copy_nonoverlapping(from.as_ptr(), place, from.len());
            api::cuMemcpyHtoDAsync_v2(to, place.cast(), from.len(), queue.raw())
        };
    }
    let size = piece_size(from.len());
    let pieces = Mutex::new((to..).step_by(size).zip(from.chunks(size)));
    // SAFETY: the caller's promise, and the queue is idle.
    in_pipelines(queue, from.len(), |pipeline| unsafe { pipeline.upload(|| pieces.lock().next()) })
}

/// Copies `from` to `to` in `queue`'s order, and waits for it.
///
/// # Safety
/// `from` must be device memory of that length that `queue` may read.
pub(crate) unsafe fn download(queue: &Queue, to: &mut [u8], from: u64) -> Result<()> {
    let bytes = to.len();
    if bytes <= SMALL {
        // SAFETY: the caller's promise; `to` stays borrowed until the queue has been waited for.
        unsafe { api::cuMemcpyDtoHAsync_v2(to.as_mut_ptr().cast(), from, bytes, queue.raw()) }?;
        // If `to` is pinned, the copy may still be on its way.
        return queue.synchronize().inspect_err(|_| _ = queue.wait_out());
    }
    let size = piece_size(bytes);
    let pieces = Mutex::new((from..).step_by(size).zip(to.chunks_mut(size)));
    // SAFETY: the caller's promise, and the queue is idle.
    in_pipelines(queue, bytes, |pipeline| unsafe { pipeline.download(|| pieces.lock().next()) })
}
