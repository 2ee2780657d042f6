//! Timing, by the rule that every peer follows.

use std::{fmt::Debug, hint::black_box, slice, time::Instant};

use cupola_core::{Result, Stream, extend::named};

use super::Programs;

/// The name under which our own times are recorded.
pub const CUPOLA: &str = "cupola";

/// Our own slower way, where that is the peer.
pub(super) const BASELINE: &str = "baseline";

const ROUNDS: usize = 5;
pub(super) const ROUND_SECONDS: f64 = 0.05;
const MOST_CALLS: u32 = 5000;

/// What a benchmark found.
#[derive(Clone, Debug, Default)]
pub struct Measurement {
    /// Microseconds a call: [`CUPOLA`]'s, then those of peers that were timed in this process.
    pub times: Vec<(&'static str, f64)>,
    /// On the host, the size that was run in place of the GPU's.
    pub size: Option<String>,
}

/// One run of one benchmark.
#[derive(Debug)]
pub(super) struct Trial<'a> {
    pub stream: &'a Stream,
    pub programs: &'a Programs,
    pub measured: Measurement,
}

impl Trial<'_> {
    /// Chooses the size for this device, and records it if it is the host's.
    pub(super) fn size<S: Debug>(&mut self, on_gpu: S, on_host: S) -> S {
        if !self.stream.device().is_host() {
            return on_gpu;
        }
        self.measured.size = Some(format!("{on_host:?}"));
        on_host
    }

    pub(super) fn time<R>(
        &mut self,
        peer: &'static str,
        mut call: impl FnMut() -> Result<R>,
    ) -> Result<()> {
        let us = median_us(self.stream, &mut call)?;
        self.record(peer, us);
        if peer == CUPOLA {
            // The kit's profile.sh looks at this one call.
            named("benchmark", call)?;
        }
        Ok(())
    }

    pub(super) fn record(&mut self, peer: &'static str, us: f64) {
        self.measured.times.push((peer, us));
    }
}

/// Median of 5 rounds of back-to-back calls, about 50 ms a round, after a warm-up.
pub(super) fn median_us<R>(stream: &Stream, call: impl FnMut() -> Result<R>) -> Result<f64> {
    median_us_on(slice::from_ref(stream), call)
}

pub(super) fn median_us_on<R>(streams: &[Stream], call: impl FnMut() -> Result<R>) -> Result<f64> {
    median_of_rounds(streams, ROUND_SECONDS, call)
}

pub(super) fn median_of_rounds<R>(
    streams: &[Stream],
    round_seconds: f64,
    mut call: impl FnMut() -> Result<R>,
) -> Result<f64> {
    let synchronize = || streams.iter().try_for_each(Stream::synchronize);
    let mut wall = |count: u32| -> Result<f64> {
        synchronize()?;
        let start = Instant::now();
        for _ in 0..count {
            black_box(&call()?);
        }
        synchronize()?;
        Ok(start.elapsed().as_secs_f64() / f64::from(count))
    };
    wall(2)?;
    let count = ((round_seconds / wall(2)?) as u32).clamp(1, MOST_CALLS);
    Ok(median((0..ROUNDS).map(|_| wall(count)).collect::<Result<_>>()?) * 1e6)
}

/// Of an odd number of values.
pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Duration};

    use cupola_core::Device;

    use super::*;

    #[test]
    fn a_slow_call_gets_two_warm_ups_of_two_then_five_rounds_of_one() {
        let mut calls = 0;
        let us = median_us(&Device::host().stream().unwrap(), || {
            calls += 1;
            thread::sleep(Duration::from_millis(30));
            Ok(())
        });
        assert_eq!(calls, 2 + 2 + 5);
        assert!(us.unwrap() >= 30_000.0);
    }

    #[test]
    fn the_median_ignores_outliers() {
        assert_eq!(median(vec![900.0, 2.0, 0.0, 3.0, 4.0]), 3.0);
    }
}
