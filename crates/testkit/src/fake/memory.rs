//! Device and pinned memory, pools, and the check that conflicting accesses are ordered.

use std::{
    collections::{BTreeMap, HashMap},
    fmt, slice,
    sync::Arc,
};

use super::{
    bridge::{In, Out, functions},
    graphs::Node,
    order::Point,
    state::{INVALID_VALUE, Kind, OUT_OF_MEMORY, Outcome, State, fail},
};

/// What memory holds before it is written and after it is freed. As any float it is a NaN.
const POISON: u8 = 0xFF;
/// Far from the host's addresses, so that the host crashes if it follows a device pointer.
const FIRST_ADDRESS: u64 = 1 << 40;
const ALIGNMENT: usize = 256;
const NOT_SUPPORTED: i32 = 801;

/// A range of device or pinned memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// Its first address.
    pub address: u64,
    /// Its length.
    pub bytes: usize,
}

impl Span {
    fn end(self) -> u64 {
        self.address + self.bytes as u64
    }

    fn overlaps(self, other: Self) -> bool {
        self.address < other.end() && other.address < self.end()
    }

    fn contains(self, other: Self) -> bool {
        self.address <= other.address && other.end() <= self.end()
    }
}

#[derive(Clone, Copy)]
struct Access {
    span: Span,
    writes: bool,
    at: Point,
    by: &'static str,
}

struct Block {
    span: Span,
    /// `None` for pinned and managed memory.
    gpu: Option<usize>,
    pool: Option<u64>,
    /// From the call that frees it, which may be well before the free runs.
    is_freed: bool,
    /// Device memory gets them when it is first touched.
    contents: Vec<u8>,
    /// Those that later ones might yet conflict with.
    accesses: Vec<Access>,
}

struct Pool {
    gpu: usize,
    /// Counts a block until its free has run.
    used: usize,
    reserved: usize,
    /// What it keeps at a synchronise.
    threshold: usize,
}

impl Pool {
    fn trim_to(&mut self, keep: usize) {
        self.reserved = self.reserved.min(keep.max(self.used));
    }
}

/// The contents of all device and pinned memory, as queued work sees them.
#[derive(Default)]
pub struct Memory {
    blocks: BTreeMap<u64, Block>,
    pools: HashMap<u64, Pool>,
    /// By GPU, the bytes allocated outside pools.
    unpooled: HashMap<usize, usize>,
    /// What pinned and managed blocks lie in. It outlives their frees, so no address is reused.
    on_host: Vec<Vec<u8>>,
    addresses_used: u64,
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Memory({} blocks)", self.blocks.len())
    }
}

impl Memory {
    /// The bytes of a span that the work said it would read or write.
    pub fn bytes(&mut self, span: Span) -> &mut [u8] {
        let block = self.block(span.address).expect("work touched memory that it did not declare");
        assert!(block.span.contains(span), "work overran its block");
        if block.gpu.is_none() {
            // SAFETY: a pinned block's address is that of host memory which `on_host` keeps.
            return unsafe { slice::from_raw_parts_mut(span.address as *mut u8, span.bytes) };
        }
        if block.contents.is_empty() {
            block.contents = vec![POISON; block.span.bytes];
        }
        &mut block.contents[(span.address - block.span.address) as usize..][..span.bytes]
    }

    fn block(&mut self, address: u64) -> Option<&mut Block> {
        let (_, block) = self.blocks.range_mut(..=address).next_back()?;
        (address < block.span.end()).then_some(block)
    }

    pub(super) fn is_pinned(&mut self, address: u64) -> bool {
        self.block(address).is_some_and(|block| block.gpu.is_none())
    }

    pub(super) fn taken(&self, gpu: usize) -> usize {
        let pools = self.pools.values().filter(|pool| pool.gpu == gpu);
        pools.map(|pool| pool.reserved).sum::<usize>() + self.unpooled.get(&gpu).unwrap_or(&0)
    }

    pub(super) fn release_past_thresholds(&mut self) {
        self.pools.values_mut().for_each(|pool| pool.trim_to(pool.threshold));
    }

    pub(super) fn forget_blocks(&mut self) {
        *self = Self { addresses_used: self.addresses_used, ..Self::default() };
    }

    fn add(&mut self, span: Span, gpu: Option<usize>, pool: Option<u64>) {
        let block = Block { span, gpu, pool, is_freed: false, contents: vec![], accesses: vec![] };
        self.blocks.insert(span.address, block);
    }
}

impl State {
    /// Queues `work` on a stream of the current context. It may touch only these spans, and device
    /// memory only of the stream's GPU.
    pub(super) fn queue(
        &mut self,
        stream: u64,
        reads: &[Span],
        writes: &[Span],
        work: impl Fn(&mut Memory) + Send + Sync + 'static,
    ) -> Outcome {
        let gpu = self.require_current(stream, Kind::Stream)?;
        reads.iter().chain(writes).try_for_each(|&span| self.require_span(span, gpu))?;
        self.queue_unchecked(stream, reads, writes, work);
        Ok(())
    }

    /// As `queue`, once the stream and the spans have been checked.
    pub(super) fn queue_unchecked(
        &mut self,
        stream: u64,
        reads: &[Span],
        writes: &[Span],
        work: impl Fn(&mut Memory) + Send + Sync + 'static,
    ) {
        self.running.1 = Some(stream);
        if let Some(nodes) = self.graphs.captures.get_mut(&stream) {
            return nodes.push(Node {
                reads: reads.into(),
                writes: writes.into(),
                work: Arc::new(work),
            });
        }
        let (at, by) = (self.order.queue(stream, work), self.running.0);
        for (spans, writes) in [(reads, false), (writes, true)] {
            for &span in spans {
                self.check_order(span, writes, Some(stream));
                let accesses = &mut self.memory.block(span.address).unwrap().accesses;
                // Whatever conflicts with one that is dropped also conflicts with the new one.
                accesses.retain(|old| {
                    let is_hidden = span.contains(old.span) && (writes || !old.writes);
                    !self.order.precedes(old.at, is_hidden.then_some(stream))
                });
                accesses.push(Access { span, writes, at, by });
            }
        }
    }

    /// Checks that `span` lies in one live block that this GPU can reach.
    pub(super) fn require_span(&mut self, span: Span, gpu: usize) -> Outcome {
        let misuse = match self.memory.block(span.address) {
            None => "is not allocated",
            Some(block) if block.is_freed => "is used after it was freed",
            Some(block) if !block.span.contains(span) => "overruns its block",
            Some(block) if block.gpu.is_some_and(|owner| owner != gpu) => "is on another GPU",
            Some(_) => return Ok(()),
        };
        self.refuse(INVALID_VALUE, format!("{span:x?} {misuse}"))
    }

    /// Reports earlier work that may still be running when `stream`, or the host, touches `span`.
    fn check_order(&mut self, span: Span, writes: bool, stream: Option<u64>) {
        let mut earlier = self.memory.block(span.address).unwrap().accesses.iter().copied();
        let conflicts = |old: &Access| (writes || old.writes) && old.span.overlaps(span);
        if let Some(old) =
            earlier.find(|old| conflicts(old) && !self.order.precedes(old.at, stream))
        {
            let (by, other) = (old.by, old.at.stream);
            self.report(format!("{span:x?} is not ordered after {by} on stream {other:#x}"));
        }
    }

    fn allocate(&mut self, gpu: usize, bytes: usize, pool: Option<u64>) -> Outcome<Span> {
        if bytes == 0 {
            return self.refuse(INVALID_VALUE, "no bytes were asked for");
        }
        let free = self.setup.gpus[gpu].memory - self.memory.taken(gpu);
        match pool.and_then(|pool| self.memory.pools.get_mut(&pool)) {
            Some(pool) if bytes <= free + pool.reserved - pool.used => {
                pool.used += bytes;
                pool.reserved = pool.reserved.max(pool.used);
            }
            None if bytes <= free => *self.memory.unpooled.entry(gpu).or_default() += bytes,
            _ => return fail(OUT_OF_MEMORY),
        }
        let span = Span { address: FIRST_ADDRESS + self.memory.addresses_used, bytes };
        self.memory.addresses_used += (bytes.next_multiple_of(ALIGNMENT) + ALIGNMENT) as u64;
        self.memory.add(span, Some(gpu), pool);
        self.register(span.address, Kind::DeviceMemory, Some(gpu));
        Ok(span)
    }

    fn free(&mut self, address: u64, kind: Kind) -> Outcome<&mut Block> {
        if self.memory.block(address).is_some_and(|block| block.is_freed) {
            return self.refuse(INVALID_VALUE, format!("{address:#x} is freed twice"));
        }
        self.require_current(address, kind)?;
        self.release(address, kind)?;
        let block = self.memory.block(address).unwrap();
        block.is_freed = true;
        Ok(block)
    }

    /// The real calls usually wait for the device first, but that is not promised.
    fn free_now(&mut self, address: u64, kind: Kind) -> Outcome<Span> {
        let span = self.free(address, kind)?.span;
        self.check_order(span, true, None);
        Ok(span)
    }

    fn pool(&mut self, pool: u64) -> Outcome<&mut Pool> {
        self.require(pool, Kind::Pool)?;
        Ok(self.memory.pools.get_mut(&pool).unwrap())
    }
}

/// Returns a device block's bytes to where they came from.
fn reclaim(memory: &mut Memory, address: u64) {
    let block = memory.blocks.get_mut(&address).unwrap();
    block.contents = Vec::new();
    match block.pool {
        Some(pool) => _ = memory.pools.get_mut(&pool).map(|pool| pool.used -= block.span.bytes),
        None => *memory.unpooled.entry(block.gpu.unwrap()).or_default() -= block.span.bytes,
    }
}

functions! {
    cuMemGetInfo_v2, cuMemAlloc_v2, cuMemFree_v2, cuMemHostAlloc, cuMemFreeHost, cuMemPoolCreate,
    cuMemPoolDestroy, cuMemPoolSetAttribute, cuMemPoolGetAttribute, cuMemPoolTrimTo,
    cuMemAllocFromPoolAsync, cuMemFreeAsync, cuMemAllocManaged, cuMemPrefetchAsync,
}

fn cuMemGetInfo_v2(state: &mut State, free: Out<usize>, total: Out<usize>) -> Outcome {
    let gpu = state.current_gpu()?;
    let bytes = state.setup.gpus[gpu].memory;
    free.set(bytes - state.memory.taken(gpu)).and(total.set(bytes))
}

fn cuMemAlloc_v2(state: &mut State, address: Out<u64>, bytes: usize) -> Outcome {
    let gpu = state.current_gpu()?;
    address.set(state.allocate(gpu, bytes, None)?.address)
}

fn cuMemFree_v2(state: &mut State, address: u64) -> Outcome {
    if state.memory.is_pinned(address) {
        return free_on_host(state, address, Kind::ManagedMemory);
    }
    state.free_now(address, Kind::DeviceMemory)?;
    reclaim(&mut state.memory, address);
    Ok(())
}

fn cuMemHostAlloc(state: &mut State, pointer: Out<u64>, bytes: usize, _flags: u32) -> Outcome {
    allocate_on_host(state, pointer, bytes, Kind::PinnedMemory)
}

fn cuMemAllocManaged(state: &mut State, address: Out<u64>, bytes: usize, _flags: u32) -> Outcome {
    allocate_on_host(state, address, bytes, Kind::ManagedMemory)
}

fn cuMemPrefetchAsync(
    state: &mut State,
    address: u64,
    bytes: usize,
    _to: i32,
    stream: u64,
) -> Outcome {
    state.require_not_capturing(stream)?;
    state.queue(stream, &[Span { address, bytes }], &[], |_| {})
}

fn allocate_on_host(state: &mut State, pointer: Out<u64>, bytes: usize, kind: Kind) -> Outcome {
    let gpu = state.current_gpu()?;
    if bytes > 1 << 32 {
        return fail(OUT_OF_MEMORY);
    }
    let mut room = vec![POISON; bytes + ALIGNMENT];
    let start = room.as_mut_ptr() as usize;
    state.memory.on_host.push(room);
    let address = start.next_multiple_of(ALIGNMENT) as u64;
    state.memory.add(Span { address, bytes }, None, None);
    state.register(address, kind, Some(gpu));
    pointer.set(address)
}

fn cuMemFreeHost(state: &mut State, pointer: u64) -> Outcome {
    free_on_host(state, pointer, Kind::PinnedMemory)
}

fn free_on_host(state: &mut State, pointer: u64, kind: Kind) -> Outcome {
    let span = state.free_now(pointer, kind)?;
    state.memory.bytes(span).fill(POISON);
    Ok(())
}

fn cuMemPoolCreate(state: &mut State, pool: Out<u64>, properties: In<[i32; 4]>) -> Outcome {
    const PINNED: i32 = 1;
    const ON_DEVICE: i32 = 1;
    if !state.setup.has_pools {
        return state.refuse(NOT_SUPPORTED, "this GPU has no pools");
    }
    let [PINNED, _, ON_DEVICE, device] = properties.get() else {
        return state.refuse(INVALID_VALUE, "the properties name no device's memory");
    };
    state.gpu(device)?;
    let (handle, gpu) = (state.new_handle(), device as usize);
    state.register(handle, Kind::Pool, Some(gpu));
    state.memory.pools.insert(handle, Pool { gpu, used: 0, reserved: 0, threshold: 0 });
    pool.set(handle)
}

fn cuMemPoolDestroy(state: &mut State, pool: u64) -> Outcome {
    if state.pool(pool)?.used > 0 {
        state.report("the pool has blocks that are not freed yet");
    }
    state.memory.pools.remove(&pool);
    state.release(pool, Kind::Pool)
}

fn cuMemPoolSetAttribute(
    state: &mut State,
    pool: u64,
    attribute: i32,
    value: In<usize>,
) -> Outcome {
    const RELEASE_THRESHOLD: i32 = 4;
    if attribute != RELEASE_THRESHOLD {
        return state.refuse(INVALID_VALUE, format!("the fake lacks attribute {attribute}"));
    }
    state.pool(pool).map(|pool| pool.threshold = value.get())
}

fn cuMemPoolGetAttribute(
    state: &mut State,
    pool: u64,
    attribute: i32,
    value: Out<usize>,
) -> Outcome {
    const RESERVED_NOW: i32 = 5;
    match attribute {
        RESERVED_NOW => value.set(state.pool(pool)?.reserved),
        _ => state.refuse(INVALID_VALUE, format!("the fake lacks attribute {attribute}")),
    }
}

fn cuMemPoolTrimTo(state: &mut State, pool: u64, keep: usize) -> Outcome {
    state.pool(pool).map(|pool| pool.trim_to(keep))
}

/// The allocation counts as a write, so that every use has to be ordered after it.
fn cuMemAllocFromPoolAsync(
    state: &mut State,
    address: Out<u64>,
    bytes: usize,
    pool: u64,
    stream: u64,
) -> Outcome {
    state.require_current(stream, Kind::Stream)?;
    state.require_not_capturing(stream)?;
    let gpu = state.pool(pool)?.gpu;
    let span = state.allocate(gpu, bytes, Some(pool))?;
    state.queue_unchecked(stream, &[], &[span], |_| {});
    address.set(span.address)
}

fn cuMemFreeAsync(state: &mut State, address: u64, stream: u64) -> Outcome {
    state.require_current(stream, Kind::Stream)?;
    state.require_not_capturing(stream)?;
    let span = state.free(address, Kind::DeviceMemory)?.span;
    state.queue_unchecked(stream, &[], &[span], move |memory| reclaim(memory, address));
    Ok(())
}
