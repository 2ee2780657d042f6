//! Calling through `entry_points!`.

use std::{sync::Barrier, thread};

use cupola_core::{ErrorKind, diagnostics::Report};
use cupola_testkit::{Layout, Machine, Toolkit, assert_mentions};

use crate::{libraries::CUBLAS, machine_with_driver};

cupola_core::extend::entry_points! { CUBLAS:
    #[unchecked] fn cublasAnswer(status: i32) -> Status;
    #[unchecked] fn cublasTwice(value: usize) -> usize;
    #[since(12.0)] #[unchecked] fn cublasSnrm2_v2_64() -> Status;
}

fn machine_with_cublas(major: u32, minor: u32) -> Machine {
    let toolkit = Toolkit::new(major, minor).changing("cublas", |cublas| {
        cublas
            .function("cublasAnswer", "(status: i32) -> i32 { status }")
            .function("cublasTwice", "(value: usize) -> usize { 2 * value }")
            .exporting((major >= 12).then_some("cublasSnrm2_v2_64"))
    });
    let machine = machine_with_driver(13000);
    machine.install_toolkit("usr/local/cuda", Layout::System, &toolkit);
    machine
}

#[test]
fn d2_one_binary_runs_on_every_toolkit_and_reports_its_version() {
    for (major, minor) in [(11, 8), (12, 6), (13, 0)] {
        machine_with_cublas(major, minor).run(|| {
            let report = Report::gather(&[&ENTRY_POINTS]);
            assert!(report.problems.is_empty(), "{report:#?}");
            assert_eq!(report.toolkits[0].version.to_string(), format!("{major}.{minor}"));
            let cublas = &report.libraries[0];
            assert_eq!(cublas.version.unwrap().to_string(), format!("{major}.{minor}.1"));
            assert_eq!(cublas.missing.is_empty(), major >= 12);
            // SAFETY: the mocks only compute.
            unsafe {
                assert_eq!(cublasSnrm2_v2_64().is_ok(), major >= 12);
                assert_eq!(cublasTwice(1 << 40).unwrap(), 1 << 41);
            }
        });
    }
}

#[test]
fn d2_a_missing_symbol_names_the_toolkit_that_has_it() {
    machine_with_cublas(11, 8).run(|| {
        // SAFETY: the mock only computes.
        let error = unsafe { cublasSnrm2_v2_64() }.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Load);
        assert_mentions(error, &["libcublas.so.11", "cublasSnrm2_v2_64", "came with CUDA 12.0"]);
    });
}

#[test]
fn any_status_becomes_an_error_that_keeps_it() {
    machine_with_cublas(12, 6).run(|| {
        for (status, kind, message) in [
            (3, ErrorKind::OutOfMemory, "cublasAnswer failed with CUBLAS_STATUS_ALLOC_FAILED (3)"),
            (-77, ErrorKind::Vendor, "cublasAnswer failed with an unknown status (-77)"),
        ] {
            // SAFETY: the mock only computes.
            let error = unsafe { cublasAnswer(status) }.unwrap_err();
            assert_eq!((error.kind(), error.status()), (kind, Some(status)));
            assert_eq!(error.to_string(), message);
        }
    });
}

#[test]
fn threads_may_race_to_make_the_first_call() {
    machine_with_cublas(12, 6).run(|| {
        let start = &Barrier::new(8);
        thread::scope(|scope| {
            for value in 0..8 {
                scope.spawn(move || {
                    start.wait();
                    // SAFETY: the mock only computes.
                    assert_eq!(unsafe { cublasTwice(value) }.unwrap(), 2 * value);
                });
            }
        });
    });
}
