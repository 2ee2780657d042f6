//! Many threads at mixed work for a long time. Results must stay right, and memory flat.

use std::{
    fs,
    num::NonZeroUsize,
    sync::{Arc, RwLock},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use cupola_core::{Array, Device, Stream};
use fastrand::Rng;
use serde::Serialize;

use crate::chores::{CHORES, counts};

/// Vendors keep a plan for each size, so there are few, and all are met early.
const SIDES: [usize; 4] = [16, 61, 128, 250];
/// The first half of them fill caches and pools.
const LAPS: u32 = 8;
/// What the second half may add to the memory of the GPU, and to that of the process.
const SLACK: usize = 32 << 20;

/// The state after one part of a run, whose threads have ended. The shared streams go on.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Lap {
    /// Those that were done in it, and checked.
    pub chores: usize,
    /// Bytes in live arrays and workspaces.
    pub in_use: usize,
    /// Bytes of a GPU that are not free, after a trim.
    pub on_gpu: usize,
    /// Bytes of the process that are resident.
    pub resident: usize,
}

/// Threads work on streams of their own and on shared ones, and replace each other's inputs.
pub fn endure(
    device: &Device,
    threads: NonZeroUsize,
    duration: Duration,
    mut report: impl FnMut(&Lap) -> Result<()>,
) -> Result<()> {
    let (mut laps, shared) = (Vec::new(), [device.stream()?, device.concurrent_stream()?]);
    for lap in 0..LAPS {
        let chores = work(&shared, threads, Instant::now() + duration / LAPS, lap)?;
        device.trim()?;
        let on_gpu = match device.is_host() {
            true => 0,
            false => device.memory().map(|memory| memory.total - memory.free)?,
        };
        let lap =
            Lap { chores, in_use: device.pool_stats()?.in_use, on_gpu, resident: resident()? };
        report(&lap)?;
        laps.push(lap);
    }
    check_flat(&laps)
}

fn check_flat(laps: &[Lap]) -> Result<()> {
    let (early, last) = (&laps[..laps.len() / 2], laps[laps.len() - 1]);
    let most = |bytes: fn(&Lap) -> usize| early.iter().map(bytes).max().unwrap_or_default();
    ensure!(last.in_use <= most(|lap| lap.in_use), "arrays or workspaces leak");
    let doubt = "or the run was too short to fill the caches";
    ensure!(
        last.on_gpu <= most(|lap| lap.on_gpu) + SLACK,
        "the GPU's memory grows, another process took some, {doubt}"
    );
    ensure!(last.resident <= most(|lap| lap.resident) + SLACK, "the process grows, {doubt}");
    Ok(())
}

fn work(shared: &[Stream], threads: NonZeroUsize, end: Instant, lap: u32) -> Result<usize> {
    let device = shared[0].device();
    let fresh = |stream: &Stream, side: usize| counts(stream, SIDES[side]).map(Arc::new);
    let inputs: Vec<RwLock<Arc<Array<f32>>>> = (0..SIDES.len())
        .map(|side| fresh(&shared[0], side).map(RwLock::new))
        .collect::<cupola_core::Result<_>>()?;
    let worker = |seed: u64| -> Result<usize> {
        let (own, mut rng, mut done) = (device.stream()?, Rng::with_seed(seed), 0);
        while done == 0 || Instant::now() < end {
            let stream = shared.get(rng.usize(..8)).unwrap_or(&own);
            let (side, (name, chore)) =
                (rng.usize(..SIDES.len()), CHORES[rng.usize(..CHORES.len())]);
            let input = Arc::clone(&inputs[side].read().expect("no holder panics"));
            chore(stream, &input).with_context(|| format!("{name} of {input:?} on {stream:?}"))?;
            // The old input may be dropped, and its memory used again, before this has read it.
            let doubled = (&*input + &*input).eval(stream)?;
            drop(input);
            *inputs[side].write().expect("no holder panics") = fresh(&own, side)?;
            let _scribble = Array::full(&own, doubled.shape(), -1f32)?;
            let is_wrong = (doubled.expr() * 0.5).ne(counts(stream, SIDES[side])?);
            ensure!(!is_wrong.any(..).item(stream)?, "an array changed while {stream:?} read it");
            done += 1;
        }
        Ok(done)
    };
    thread::scope(|scope| {
        let start = |index| scope.spawn(move || worker(u64::from(lap) << 32 | index as u64));
        let workers = Vec::from_iter((0..threads.get()).map(start));
        workers.into_iter().map(|own| own.join().map_err(|_| anyhow!("a thread panicked"))?).sum()
    })
}

fn resident() -> Result<usize> {
    let status = fs::read_to_string("/proc/self/status").context("reading /proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
    Ok(line.context("/proc/self/status has no VmRSS")?.trim().parse::<usize>()? << 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_counts_only_after_the_first_half() {
        let run = |mebibytes: [usize; 4], set: fn(&mut Lap, usize)| {
            check_flat(&mebibytes.map(|own| {
                let mut lap = Lap { chores: 1, in_use: 0, on_gpu: 0, resident: 0 };
                set(&mut lap, own << 20);
                lap
            }))
        };
        let fields: [fn(&mut Lap, usize); 3] =
            [|lap, n| lap.in_use = n, |lap, n| lap.on_gpu = n, |lap, n| lap.resident = n];
        for set in fields {
            assert!(run([0, 500, 500, 500], set).is_ok());
            assert!(run([0, 500, 520, 540], set).is_err());
        }
    }
}
