//! The threads that host operations run on.

use std::{
    cell::RefCell,
    mem,
    rc::Rc,
    sync::{
        Once,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Result, driver::fork, error::bail};

/// How many forks lie between the first host operation and this process.
static FORKS: AtomicUsize = AtomicUsize::new(0);

/// Runs `work` where rayon has threads. A forked child inherits its parent's pool without them, and
/// would wait for ever, so it gets a new one.
pub(super) fn with_threads(work: impl FnOnce() -> Result<()> + Send) -> Result<()> {
    static WATCH: Once = Once::new();
    extern "C" fn in_child() {
        FORKS.fetch_add(1, Relaxed);
    }
    // SAFETY: the handler only adds to an atomic.
    WATCH.call_once(|| unsafe { fork::call_in_children(in_child) });
    match FORKS.load(Relaxed) {
        0 => work(),
        forks => pool_after(forks)?.install(work),
    }
}

fn pool_after(forks: usize) -> Result<Rc<ThreadPool>> {
    thread_local!(static POOL: RefCell<Option<(usize, Rc<ThreadPool>)>> = const { RefCell::new(None) });
    POOL.with_borrow_mut(|known| {
        if let Some((_, pool)) = known.as_ref().filter(|(made_after, _)| *made_after == forks) {
            return Ok(pool.clone());
        }
        let pool = ThreadPoolBuilder::new().build().map(Rc::new);
        let pool = pool
            .or_else(|error| bail!(Forked, "this forked process cannot start threads: {error}"))?;
        // An ancestor's pool has no threads left to stop.
        mem::forget(known.replace((forks, pool.clone())));
        Ok(pool)
    })
}
