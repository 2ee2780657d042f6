//! The whole conformance suite, on the host.

use std::{collections::HashSet, num::NonZeroUsize, thread};

use cupola_conformance::{cases, run_cases};
use cupola_core::Device;

#[test]
fn every_case_passes_on_the_host() {
    let host = Device::host();
    let cases: Vec<_> = cases::all().into_iter().filter(|case| case.is_for(&host)).collect();
    let jobs = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let outcomes = run_cases(&host, &cases, jobs, |outcome| {
        println!("{:6.2} s  {}", outcome.seconds, outcome.name)
    });
    let failures: Vec<_> = (outcomes.iter())
        .filter_map(|outcome| Some(format!("{}: {}", outcome.name, outcome.failure.as_ref()?)))
        .collect();
    assert!(!outcomes.is_empty() && failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn names_are_distinct_and_start_with_a_library() {
    let mut seen = HashSet::new();
    for case in cases::all() {
        assert!(
            [
                "core.",
                "blas.",
                "fft.",
                "rand.",
                "sparse.",
                "solver.",
                "dnn.",
                "neighbors.",
                "graph."
            ]
            .iter()
            .any(|library| case.name.starts_with(library)),
            "{case:?}"
        );
        assert!(seen.insert(case.name.clone()), "{case:?} is listed twice");
    }
}
