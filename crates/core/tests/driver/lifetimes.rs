//! Drops in any order, at exit, and in a forked child.

use std::{any::Any, cell::RefCell, panic, thread};

use cupola_core::{Array, Device, ErrorKind, Kernel, Launch, Pinned, diagnostics::Report};
use cupola_testkit::{
    assert_mentions,
    fake::{Fault, Setup},
    permutations,
};

use crate::{LARGE, full, stream_on};

/// One of each thing that holds a context, with work on them still queued.
fn busy_objects() -> [Box<dyn Any>; 6] {
    let device = Device::cuda(0).unwrap();
    let stream = device.stream().unwrap();
    let kernel = Kernel::<()>::compile(&device, "__global__ void k() {}", "k").unwrap();
    let array = Array::from_slice(&stream, &[1, 2, 3], [3]).unwrap();
    let mut pinned = Pinned::zeros(&device, [3]).unwrap();
    array.copy_to_pinned(&stream, &mut pinned).unwrap();
    // SAFETY: the kernel does nothing.
    unsafe { kernel.launch(&stream, Launch::new(1, 1), ()) }.unwrap();
    let event = stream.event().unwrap();
    [
        Box::new(device),
        Box::new(stream),
        Box::new(kernel),
        Box::new(array),
        Box::new(pinned),
        Box::new(event),
    ]
}

#[test]
fn b5_in_every_order_of_drops_all_is_released_once_and_the_context_last() {
    Setup::default().run(|fake| {
        for order in permutations(6) {
            let mut objects = busy_objects().map(Some);
            let calls = fake.during(|| order.iter().for_each(|&i| objects[i] = None));
            assert_eq!(calls.last(), Some(&"cuDevicePrimaryCtxRelease_v2"), "{order:?}");
            fake.assert_clean();
        }
    });
}

#[test]
fn b5_thread_locals_may_outlive_the_driver() {
    const DEINITIALIZED: i32 = 4;
    thread_local!(static KEPT: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) });
    let releases = Fault::new(&["Destroy", "Free", "Release", "Unload"], DEINITIALIZED).repeating();
    for fault in [releases, Fault::new(&[""], DEINITIALIZED).fatal()] {
        Setup::default().run(|fake| {
            // This thread's go as the process exits.
            KEPT.set(busy_objects().into());
            let keep_then_fail = || {
                KEPT.set(busy_objects().into());
                fake.inject(fault);
            };
            thread::scope(|scope| scope.spawn(keep_then_fail).join()).unwrap();
            assert!(fake.calls().iter().any(|call| call.status == DEINITIALIZED));
            fake.allow_leaks();
        });
    }
}

#[test]
fn an_array_outlives_its_stream_and_keeps_its_contents() {
    Setup::default().run(|_| {
        let x = full(&stream_on(0), 3, 7);
        assert_eq!(x.to_vec(&stream_on(0)).unwrap(), [7; 3]);
    });
}

/// Runs `body` in a forked child, and fails if it panics.
#[track_caller]
fn in_a_fork(body: impl FnOnce()) {
    // SAFETY: no other thread holds a lock, and the child ends without returning.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::_exit(panic::catch_unwind(panic::AssertUnwindSafe(body)).is_err().into());
        }
        let mut status = -1;
        libc::waitpid(child, &raw mut status, 0);
        assert_eq!(status, 0);
    }
}

#[test]
fn a9_a_forked_child_gets_errors_and_makes_no_driver_call() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        let x = Array::from_slice(&stream, &[1, 2, 3], [3]).unwrap();
        // So that the child's allocation could be met from the free-list.
        drop(full(&stream, 3, 0));
        let mut inherited = Some((stream, x, busy_objects()));
        in_a_fork(|| {
            let calls = fake.during(|| {
                let (stream, x, _others) = inherited.take().unwrap();
                let error = Array::<i32>::zeros(&stream, [3]).unwrap_err();
                assert_mentions(&error, &["forked after CUDA was initialised"]);
                let others =
                    [x.to_vec(&stream).err(), stream.synchronize().err(), Device::best().err()];
                assert_eq!(others.map(|e| e.unwrap().kind()), [ErrorKind::Forked; 3]);
            });
            assert_eq!(calls, [""; 0]);
        });
        let (stream, x, _) = inherited.unwrap();
        assert_eq!(x.to_vec(&stream).unwrap(), [1, 2, 3]);
    });
}

#[test]
fn the_host_device_works_in_forked_children() {
    Setup::default().run(|_| {
        let stream = Device::host().stream().unwrap();
        let count = || {
            let ones = full(&stream, LARGE, 1);
            assert_eq!(
                ones.expr().sum(..).eval(&stream).unwrap().item(&stream).unwrap(),
                LARGE as i64
            );
        };
        count();
        in_a_fork(|| {
            count();
            in_a_fork(count);
        });
    });
}

#[test]
fn a9_a_fork_counts_from_whatever_first_started_the_driver() {
    Setup::default().run(|_| {
        in_a_fork(|| assert_eq!(Device::best().unwrap().ordinal(), Some(0)));
        Report::gather(&[]);
        in_a_fork(|| assert_eq!(Device::best().unwrap_err().kind(), ErrorKind::Forked));
    });
}
