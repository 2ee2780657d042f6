//! A conformance case, and running many of them at once.

use std::{
    any::Any,
    fmt,
    num::NonZeroUsize,
    panic::{self, AssertUnwindSafe},
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
    time::Instant,
};

use cupola_core::{Device, Stream};
use serde::Serialize;

type Body = dyn Fn(&Stream) -> anyhow::Result<()> + Send + Sync;

/// One named check of Cupola's behaviour, which runs on the device of the stream that it is given.
pub struct Case {
    /// Dotted, with the library first: `core.sort.f32`.
    pub name: String,
    /// Whether `selftest --quick` runs it. Together, the quick cases reach every kernel of ours.
    pub quick: bool,
    /// Whether it has no meaning on the host, where it is then not listed.
    pub gpu_only: bool,
    body: Box<Body>,
}

/// What became of a case.
#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    /// The case's name.
    pub name: String,
    /// Its wall time, compilation of kernels included.
    pub seconds: f64,
    /// Why it failed, or `None` if it passed.
    pub failure: Option<String>,
}

impl Case {
    /// A case that runs on every device, in the full suite only.
    pub fn new(
        name: impl Into<String>,
        body: impl Fn(&Stream) -> anyhow::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), quick: false, gpu_only: false, body: Box::new(body) }
    }

    /// Puts the case in the quick suite too.
    #[must_use]
    pub fn quick(self) -> Self {
        Self { quick: true, ..self }
    }

    /// Leaves the case out of the host's suite.
    #[must_use]
    pub fn gpu_only(self) -> Self {
        Self { gpu_only: true, ..self }
    }

    /// Whether the case belongs to this device's suite.
    pub fn is_for(&self, device: &Device) -> bool {
        !(self.gpu_only && device.is_host())
    }

    /// Runs the case on a new stream. An error, a panic or a fault in queued work is a failure.
    pub fn run(&self, device: &Device) -> Outcome {
        let start = Instant::now();
        let failure = catch_failure(|| {
            let stream = device.stream()?;
            (self.body)(&stream)?;
            Ok(stream.synchronize()?)
        });
        let seconds = start.elapsed().as_secs_f64();
        Outcome { name: self.name.clone(), seconds, failure: failure.err() }
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Case({})", self.name)
    }
}

impl Outcome {
    /// The first part of the name.
    pub fn library(&self) -> &str {
        self.name.split_once('.').map_or(&self.name, |(library, _)| library)
    }
}

/// Runs `cases` on `jobs` threads, since compiling kernels takes most of the time.
///
/// `report` sees each outcome as it arrives. They are returned in the order of `cases`.
pub fn run_cases(
    device: &Device,
    cases: &[Case],
    jobs: NonZeroUsize,
    mut report: impl FnMut(&Outcome),
) -> Vec<Outcome> {
    let next = &AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    let mut outcomes: Vec<(usize, Outcome)> = thread::scope(|scope| {
        for _ in 0..jobs.get().min(cases.len()) {
            let sender = sender.clone();
            let work = move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(case) = cases.get(index) else { break };
                    if sender.send((index, case.run(device))).is_err() {
                        break;
                    }
                }
            };
            scope.spawn(work);
        }
        drop(sender);
        receiver.into_iter().inspect(|(_, outcome)| report(outcome)).collect()
    });
    outcomes.sort_by_key(|&(index, _)| index);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}

/// Turns an error or a panic into its message, so that the rest of a run goes on.
pub(crate) fn catch_failure<R>(body: impl FnOnce() -> anyhow::Result<R>) -> Result<R, String> {
    match panic::catch_unwind(AssertUnwindSafe(body)) {
        Ok(result) => result.map_err(|error| format!("{error:#}")),
        Err(payload) => Err(format!("panicked: {}", panic_message(&*payload))),
    }
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("with no message")
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use anyhow::{Context, anyhow};

    use super::*;

    #[test]
    fn errors_and_panics_fail_their_own_case_only() {
        let cases = [
            Case::new("core.errs", |_| Err(anyhow!("3 is not 4")).context("at [0, 1]")),
            Case::new("core.panics", |stream| panic!("on {}", stream.device())),
            Case::new("blas.passes", |_| Ok(())),
        ];
        let mut reported = 0;
        let outcomes = run_cases(&Device::host(), &cases, NonZeroUsize::MIN, |_| reported += 1);
        let seen: Vec<_> = outcomes.iter().map(|o| (o.library(), o.failure.as_deref())).collect();
        let expected = [
            ("core", Some("at [0, 1]: 3 is not 4")),
            ("core", Some("panicked: on host")),
            ("blas", None),
        ];
        assert_eq!((seen.as_slice(), reported), (expected.as_slice(), 3));
    }

    #[test]
    fn cases_run_side_by_side_and_come_back_in_order() {
        let meeting = Arc::new(Barrier::new(3));
        let cases = ["a", "b", "c"].map(|name| {
            let meeting = Arc::clone(&meeting);
            Case::new(name, move |_| {
                meeting.wait();
                Ok(())
            })
        });
        let outcomes = run_cases(&Device::host(), &cases, NonZeroUsize::new(3).unwrap(), |_| ());
        assert_eq!(outcomes.iter().map(Outcome::library).collect::<Vec<_>>(), ["a", "b", "c"]);
    }

    #[test]
    fn gpu_only_cases_are_not_for_the_host() {
        let case = || Case::new("core.case", |_| Ok(()));
        assert!(case().quick().is_for(&Device::host()));
        assert!(!case().gpu_only().is_for(&Device::host()));
    }
}
