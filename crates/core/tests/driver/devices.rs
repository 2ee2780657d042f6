//! Choosing devices, and sharing a process with other CUDA libraries.

use std::thread;

use cupola_core::{Array, Device, ErrorKind, Pinned, diagnostics::Report, extend::ENTRY_POINTS};
use cupola_testkit::{
    Machine, assert_mentions,
    fake::{Fault, Setup},
};

use crate::{LARGE, assert_all, full, stream_on, two_gpus};

#[test]
fn the_fake_has_every_entry_point() {
    Setup::default().run(|_| {
        let report = Report::gather(ENTRY_POINTS);
        assert!(report.problems.is_empty(), "{:#?}", report.problems);
    });
}

#[test]
fn a8_hidden_gpus_count_as_none_and_the_host_works() {
    for hidden in ["", "-1"] {
        let mut machine = Setup::default().machine();
        machine.set("CUDA_VISIBLE_DEVICES", hidden);
        Setup::default().run_on(&machine, |_| {
            assert_eq!([(); 3].map(|()| Device::gpus().unwrap().len()), [0; 3]);
            let error = Device::cuda(0).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::NoDevice);
            assert_mentions(error, &["no device", "CUDA_VISIBLE_DEVICES"]);

            let stream = Device::best().unwrap().stream().unwrap();
            assert!(stream.device().is_host());
            assert_all(&stream, &full(&stream, 3, 4), 4);
        });
    }
}

#[test]
fn d1_with_no_driver_the_best_device_is_the_host_unless_a_gpu_is_demanded() {
    let mut machine = Machine::new();
    machine.run(|| {
        let device = Device::best().unwrap();
        assert!(device.is_host());
        assert_mentions(device.fallback_reason().unwrap(), &["no NVIDIA driver is installed"]);
        assert_eq!(Device::cuda(0).unwrap_err().kind(), ErrorKind::NoDevice);
    });
    machine.set("CUPOLA_DEVICE", "cuda");
    machine.run(|| {
        assert_mentions(Device::best().unwrap_err(), &["CUPOLA_DEVICE", "no NVIDIA driver"])
    });
}

#[test]
fn a_gpu_that_is_present_and_unusable_is_an_error() {
    Setup { driver: 10010, ..Setup::default() }.run(|_| {
        assert_mentions(Device::best().unwrap_err(), &["driver 470"]);
    });
    Setup::default().run(|fake| {
        fake.inject(Fault::new(&["cuDevicePrimaryCtxRetain"], 46));
        assert_eq!(Device::best().unwrap_err().status(), Some(46));
        assert_eq!(Device::best().unwrap().ordinal(), Some(0));
    });
}

#[test]
fn cupola_device_chooses_among_the_gpus_and_the_host() {
    let mut machine = two_gpus().machine();
    for (value, expected) in [
        ("", Ok(Some(0))),
        ("cuda:1", Ok(Some(1))),
        ("host", Ok(None)),
        ("cuda:2", Err(ErrorKind::NoDevice)),
        ("gpu", Err(ErrorKind::InvalidArgument)),
    ] {
        machine.set("CUPOLA_DEVICE", value);
        two_gpus().run_on(&machine, |_| {
            assert_eq!(Device::best().map(|d| d.ordinal()).map_err(|e| e.kind()), expected);
        });
    }
}

#[test]
fn copies_and_fills_need_no_toolkit() {
    let machine = Setup::default().machine();
    machine.remove(Setup::TOOLKIT_LIBRARIES);
    Setup::default().run_on(&machine, |_| {
        let stream = stream_on(0);
        let x = full(&stream, 10, 1.5f32).copy(&stream).unwrap();
        assert_eq!(x.expr().sin().eval(&stream).unwrap_err().kind(), ErrorKind::Load);
        assert_all(&stream, &x, 1.5);
    });
}

#[test]
fn another_librarys_context_is_left_as_found() {
    two_gpus().run(|fake| {
        let foreign = fake.enter_foreign_context();
        let check = || assert_eq!(fake.current_context(), foreign);
        let (first, second) = (stream_on(0), stream_on(1));
        check();
        let x = Array::from_slice(&first, &vec![3u32; LARGE], [LARGE]).unwrap();
        check();
        let y = x.to_device(&second).unwrap();
        check();
        assert_all(&second, &y, 3);
        check();
        fake.inject(Fault::new(&["cuMemset"], 1));
        Array::<u8>::zeros(&first, [1]).unwrap_err();
        check();
        drop((Pinned::<u8>::zeros(first.device(), [1]).unwrap(), x, y, first, second));
        check();
    });
}

#[test]
fn a_thread_with_no_context_is_never_left_on_a_gpu_other_than_the_first() {
    two_gpus().run(|fake| {
        let stream = stream_on(1);
        let x = full(&stream, 4, 1u8);
        let use_and_drop = move || {
            assert_all(&stream, &x, 1);
            drop((x, stream));
            assert_eq!(fake.current_context(), 0);
        };
        thread::scope(|scope| _ = scope.spawn(use_and_drop));
    });
}

#[test]
fn an_array_of_another_gpu_is_refused_before_any_call() {
    two_gpus().run(|fake| {
        let (first, second) = (stream_on(0), stream_on(1));
        let mut x = full(&first, 4, 1);
        let calls = fake.during(|| {
            let error = x.fill(&second, 2).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::WrongDevice);
            assert_mentions(error, &["cuda:0", "cuda:1"]);
        });
        assert_eq!(calls, [""; 0]);
        assert_all(&first, &x, 1);
    });
}
