//! Device memory: a stream-ordered pool, with a free-list per queue in front of it.

use std::{
    env,
    sync::{
        Arc, Weak,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use cudarc::driver::sys::{self, CUmemPool_attribute, CUstream};
use parking_lot::Mutex;

use super::{Context, Handle, Queue, api, create_stream, fork, output};
use crate::{
    Error, ErrorKind, Result,
    error::bail,
    toolkit::{DRIVER, Gpu},
};

/// Sizes are rounded up to this, so that near sizes share blocks.
const GRANULE: usize = 512;
const LISTED_BLOCKS: usize = 32;
const LISTED_BYTES: usize = 64 << 20;
/// The pool asks how much memory is left each time that its arrays have grown by this.
const SURVEY_STEP: usize = 64 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub(crate) address: u64,
    pub(crate) size: usize,
}

/// Freed blocks whose last use was on one queue, oldest first. That queue can reuse them at once.
#[derive(Default)]
pub(super) struct FreeList {
    blocks: Vec<Block>,
    bytes: usize,
    closed: bool,
}

impl FreeList {
    #[inline]
    fn remove(&mut self, position: usize) -> Block {
        let block = self.blocks.remove(position);
        self.bytes -= block.size;
        block
    }
}

/// Bytes held by live arrays.
pub(crate) struct Usage {
    current: AtomicUsize,
    peak: AtomicUsize,
}

impl Usage {
    pub(crate) const fn new() -> Self {
        Self { current: AtomicUsize::new(0), peak: AtomicUsize::new(0) }
    }

    #[inline]
    pub(crate) fn add(&self, bytes: usize) {
        let current = self.current.fetch_add(bytes, Relaxed) + bytes;
        if current > self.peak.load(Relaxed) {
            self.peak.fetch_max(current, Relaxed);
        }
    }

    #[inline]
    pub(crate) fn remove(&self, bytes: usize) {
        self.current.fetch_sub(bytes, Relaxed);
    }

    pub(crate) fn current_and_peak(&self) -> (usize, usize) {
        (self.current.load(Relaxed), self.peak.load(Relaxed))
    }
}

/// All methods need the pool's context to be current.
pub(crate) struct Pool {
    /// `None` where blocks come straight from `cuMemAlloc`.
    raw: Option<Handle<sys::CUmemPoolHandle_st>>,
    /// False with `CUPOLA_POOL=off`: exact sizes and no reuse, so that a sanitizer sees every array.
    reuses: bool,
    /// Frees blocks that several queues are using, so that none of those has to wait for another.
    reaper: Mutex<Option<Handle<sys::CUstream_st>>>,
    queues: Mutex<Vec<Weak<Queue>>>,
    pub(crate) usage: Usage,
    next_survey: AtomicUsize,
}

impl Pool {
    pub(super) fn new(gpu: &Gpu, has_pools: bool) -> Result<Self> {
        let setting = env::var_os("CUPOLA_POOL").unwrap_or_default();
        let reuses = match setting.to_string_lossy().trim().to_ascii_lowercase().as_str() {
            "" | "on" => true,
            "off" => false,
            _ => bail!(InvalidArgument, "CUPOLA_POOL is {setting:?}; set it to `on` or `off`"),
        };
        let raw = (reuses && has_pools).then(|| create_pool(gpu)).transpose()?;
        Ok(Self {
            raw,
            reuses,
            reaper: Mutex::default(),
            queues: Mutex::default(),
            usage: Usage::new(),
            next_survey: AtomicUsize::new(SURVEY_STEP),
        })
    }

    pub(super) fn register(&self, queue: &Arc<Queue>) {
        let mut queues = self.queues.lock();
        queues.retain(|queue| queue.strong_count() > 0);
        queues.push(Arc::downgrade(queue));
    }

    fn live_queues(&self) -> Vec<Arc<Queue>> {
        self.queues.lock().iter().filter_map(Weak::upgrade).collect()
    }

    /// The driver and NVIDIA's libraries need memory for their kernels, streams and tables, and fail
    /// rather than take it from a pool. So ours keeps no more than 31/32 of what it could have.
    fn leave_room(&self, context: &Context, size: usize) -> Result<()> {
        let wanted = self.usage.current_and_peak().0 + size;
        let Some(pool) = self.raw.filter(|_| wanted > self.next_survey.load(Relaxed)) else {
            return Ok(());
        };
        let available = self.reserved()? + context.memory()?.0;
        // SAFETY: the pool lives as long as the context.
        unsafe { keep_at_most(pool.0, (available - available / 32) as u64) }?;
        self.next_survey.store(wanted + SURVEY_STEP, Relaxed);
        Ok(())
    }

    fn obtain(&self, size: usize, queue: &Queue) -> Result<Block> {
        // SAFETY: pool and stream are alive, and the calls only write an address.
        let address = unsafe {
            output(|address| match self.raw {
                Some(pool) => api::cuMemAllocFromPoolAsync(address, size, pool.0, queue.raw()),
                None => api::cuMemAlloc_v2(address, size),
            })
        }?;
        Ok(Block { address, size })
    }

    /// # Safety
    /// `block` must be ours, and all its uses must come before this point of the live `stream`.
    unsafe fn give_back(&self, context: &Context, block: Block, stream: CUstream) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            match self.raw {
                Some(_) => api::cuMemFreeAsync(block.address, stream),
                None if context.wait_out_stream(stream) => api::cuMemFree_v2(block.address),
                None => Ok(()),
            }
        }
    }

    /// The reaper, made to wait for all that is on `queues`.
    fn reaper_after(&self, queues: &[&Queue]) -> Result<CUstream> {
        let reaper = match &mut *self.reaper.lock() {
            Some(reaper) => *reaper,
            empty => *empty.insert(create_stream()?),
        };
        // SAFETY: the reaper lives as long as the context.
        queues.iter().try_for_each(|queue| unsafe { queue.hold_back(reaper.0) }.map(drop))?;
        Ok(reaper.0)
    }

    /// Waits for pending frees, and returns all unused memory to the driver.
    pub(crate) fn trim(&self) -> Result<()> {
        for queue in self.live_queues() {
            queue.flush_free_list()?;
            queue.synchronize()?;
        }
        self.next_survey.store(SURVEY_STEP, Relaxed);
        let reaper = *self.reaper.lock();
        // SAFETY: both live as long as the context.
        unsafe {
            reaper.map_or(Ok(()), |reaper| api::cuStreamSynchronize(reaper.0))?;
            self.raw.map_or(Ok(()), |pool| api::cuMemPoolTrimTo(pool.0, 0))
        }
    }

    /// Bytes taken from the driver, in use or not.
    pub(crate) fn reserved(&self) -> Result<usize> {
        let Some(pool) = self.raw else {
            let listed: usize = self.live_queues().iter().map(|q| q.free_list.lock().bytes).sum();
            return Ok(self.usage.current_and_peak().0 + listed);
        };
        let attribute = CUmemPool_attribute::CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT;
        // SAFETY: this attribute is a 64-bit integer.
        unsafe {
            output(|bytes: *mut u64| api::cuMemPoolGetAttribute(pool.0, attribute, bytes.cast()))
        }
        .map(|bytes| bytes as usize)
    }

    /// For the context's destructor.
    pub(super) fn destroy(&self, context: &Context) {
        // SAFETY: we own both, and no block or queue is left.
        unsafe {
            if let Some(reaper) = self.reaper.lock().take() {
                if !context.wait_out_stream(reaper.0) {
                    return;
                }
                _ = api::cuStreamDestroy_v2(reaper.0);
            }
            if let Some(pool) = self.raw {
                _ = api::cuMemPoolDestroy(pool.0);
            }
        }
    }
}

/// A pool of our own, since changing the device's default pool would affect other libraries.
fn create_pool(gpu: &Gpu) -> Result<Handle<sys::CUmemPoolHandle_st>> {
    let mut properties = std::mem::MaybeUninit::<sys::CUmemPoolProps>::zeroed();
    let fields = properties.as_mut_ptr();
    // SAFETY: zero is every other property's default. A location is two integers, the kind and the
    // device, whose field names differ between toolkits.
    unsafe {
        (&raw mut (*fields).allocType)
            .write(sys::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED);
        let location = [sys::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE as i32, gpu.handle];
        (&raw mut (*fields).location).cast::<[i32; 2]>().write(location);
        let pool = output(|pool| api::cuMemPoolCreate(pool, fields))?;
        keep_at_most(pool, u64::MAX).inspect_err(|_| _ = api::cuMemPoolDestroy(pool))?;
        Ok(Handle(pool))
    }
}

/// What the pool holds beyond `bytes`, and does not use, goes back at each synchronise.
///
/// # Safety
/// `pool` must be live.
unsafe fn keep_at_most(pool: sys::CUmemoryPool, mut bytes: u64) -> Result<()> {
    let threshold = CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
    // SAFETY: the caller's promise, and this attribute is a 64-bit integer.
    unsafe { api::cuMemPoolSetAttribute(pool, threshold, (&raw mut bytes).cast()) }
}

impl Queue {
    /// A block that work enqueued here from now on may use. `bytes` is not 0.
    #[inline]
    pub(crate) fn allocate(&self, bytes: usize) -> Result<Block> {
        self.context.check()?;
        let pool = &self.context.pool;
        let size = if pool.reuses { bytes.next_multiple_of(GRANULE) } else { bytes };
        let listed = {
            let mut list = self.free_list.lock();
            list.blocks.iter().rposition(|block| block.size == size).map(|found| list.remove(found))
        };
        let block = match listed {
            Some(block) => block,
            None => self.context.enter(|| self.allocate_unlisted(size))?,
        };
        pool.usage.add(size);
        Ok(block)
    }

    fn allocate_unlisted(&self, size: usize) -> Result<Block> {
        let pool = &self.context.pool;
        let exhausted = |result: &Result<Block>| {
            result.as_ref().is_err_and(|error| error.kind() == ErrorKind::OutOfMemory)
        };
        // The driver would reserve all that there is before it gave up.
        if size <= self.context.gpu.memory {
            pool.leave_room(&self.context, size)?;
            let mut result = pool.obtain(size, self);
            if exhausted(&result) {
                pool.trim()?;
                result = pool.obtain(size, self);
            }
            if !exhausted(&result) {
                return result;
            }
            pool.trim()?;
        }
        let (free, total) = self.context.memory()?;
        let message = format!(
            "out of memory on cuda:{}: {size} bytes asked for, {free} of {total} free, {} in our arrays",
            self.context.gpu.ordinal,
            pool.usage.current_and_peak().0
        );
        Err(Error::new(ErrorKind::OutOfMemory, message)
            .with_status(DRIVER.name, sys::CUresult::CUDA_ERROR_OUT_OF_MEMORY as i32))
    }

    /// Takes back a block that `allocate` gave, once this queue and `others` are done with it.
    ///
    /// # Safety
    /// No further work may use the block, and `others` must be all other queues that still might.
    #[inline]
    pub(crate) unsafe fn free<'a>(&self, block: Block, others: impl Iterator<Item = &'a Self>) {
        let pool = &self.context.pool;
        pool.usage.remove(block.size);
        if fork::check().is_err() {
            return;
        }
        let mut others = others.peekable();
        if others.peek().is_some() {
            let users: Vec<_> = others.map(|other| -> &Self { other }).chain([self]).collect();
            return self.context.release(|| {
                // Joining may need a new stream or event, and so fail just when memory is short.
                let stream = match pool.reaper_after(&users) {
                    Err(_) if users.iter().all(|queue| queue.wait_out()) => self.raw(),
                    joined => joined?,
                };
                // SAFETY: every use comes before this point of `stream`.
                unsafe { pool.give_back(&self.context, block, stream) }
            });
        }
        let give_back = |block| {
            // SAFETY: only this queue used the block, like every block on its list.
            self.context.release(|| unsafe { pool.give_back(&self.context, block, self.raw()) });
        };
        let mut list = self.free_list.lock();
        if !pool.reuses || list.closed || block.size > LISTED_BYTES / 2 {
            drop(list);
            return give_back(block);
        }
        list.blocks.push(block);
        list.bytes += block.size;
        while list.blocks.len() > LISTED_BLOCKS || list.bytes > LISTED_BYTES {
            give_back(list.remove(0));
        }
    }

    /// Empties the free-list for good: the stream that allocated from it is gone.
    /// The context must be current.
    pub(crate) fn close_free_list(&self) -> Result<()> {
        self.free_list.lock().closed = true;
        self.flush_free_list()
    }

    pub(super) fn flush_free_list(&self) -> Result<()> {
        let mut list = self.free_list.lock();
        let mut outcome = Ok(());
        while !list.blocks.is_empty() {
            let (context, block) = (&self.context, list.remove(0));
            // SAFETY: only this queue used the blocks on its list.
            outcome = outcome.and(unsafe { context.pool.give_back(context, block, self.raw()) });
        }
        outcome
    }
}
