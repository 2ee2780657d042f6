//! The fake driver catches each misuse that it claims to, and lets correct use pass.

#![cfg(target_os = "linux")]

use std::{sync::mpsc, thread, time::Duration};

use cupola_testkit::{
    Machine, assert_mentions,
    fake::{Fake, Fault, Setup},
};

/// A started driver with a current context, two streams, an event, and a block of 64 bytes.
struct Driver {
    library: libloading::Library,
    streams: [u64; 2],
    event: u64,
    block: u64,
}

impl Driver {
    fn start(machine: &Machine) -> Self {
        let file = machine.path(Machine::SYSTEM_LIBRARIES) + "/libcuda.so.1";
        // SAFETY: the mock has no initialisers.
        let library = unsafe { libloading::Library::new(file) }.unwrap();
        let mut driver = Self { library, streams: [0; 2], event: 0, block: 0 };
        driver.call("cuInit", &[]);
        driver.call("cuCtxSetCurrent", &[driver.make("cuDevicePrimaryCtxRetain", &[0])]);
        driver.streams = [(); 2].map(|()| driver.make("cuStreamCreate", &[]));
        driver.event = driver.make("cuEventCreate", &[]);
        driver.block = driver.make("cuMemAlloc_v2", &[64]);
        driver
    }

    fn status(&self, name: &str, arguments: &[u64]) -> i32 {
        type Function = extern "C" fn(u64, u64, u64, u64) -> i32;
        let [a, b, c, d] = [0, 1, 2, 3].map(|i| arguments.get(i).copied().unwrap_or(0));
        // SAFETY: the fake takes every argument as a word, and ignores those that are too many.
        unsafe { self.library.get::<Function>(name) }.unwrap()(a, b, c, d)
    }

    #[track_caller]
    fn call(&self, name: &str, arguments: &[u64]) {
        assert_eq!(self.status(name, arguments), 0, "{name}");
    }

    /// Calls a function whose first parameter is its result.
    fn make(&self, name: &str, arguments: &[u64]) -> u64 {
        let mut made = 0u64;
        self.call(name, &[&[&raw mut made as u64], arguments].concat());
        made
    }

    fn fill(&self, stream: usize, address: u64, bytes: u64) {
        self.call("cuMemsetD8Async", &[address, 7, bytes, self.streams[stream]]);
    }

    fn synchronize(&self, stream: usize) {
        self.call("cuStreamSynchronize", &[self.streams[stream]]);
    }
}

#[track_caller]
fn with_driver(test: impl FnOnce(&Driver, &Fake)) {
    let machine = Setup::default().machine();
    Setup::default().run_on(&machine, |fake| {
        fake.allow_leaks();
        test(&Driver::start(&machine), fake);
    });
}

#[track_caller]
fn assert_reported(fake: &Fake, misuse: &str) {
    let [violation] = fake.take_violations().try_into().unwrap();
    assert_mentions(violation, &[misuse]);
}

#[test]
fn conflicting_accesses_need_a_wait_that_covers_them() {
    with_driver(|driver, fake| {
        let &Driver { streams: [first, second], event, block, .. } = driver;
        driver.fill(0, block, 32);
        driver.fill(1, block + 32, 32);
        driver.call("cuEventRecord", &[event, first]);
        driver.call("cuStreamWaitEvent", &[second, event]);
        driver.fill(1, block, 8);
        driver.synchronize(1);
        driver.fill(0, block, 64);
        assert_eq!(fake.take_violations(), [""; 0]);

        // The event was recorded before the last fill.
        driver.call("cuStreamWaitEvent", &[second, event]);
        driver.fill(1, block + 63, 1);
        assert_reported(fake, "is not ordered after cuMemsetD8Async");
    });
}

#[test]
fn reads_conflict_with_writes_and_not_with_each_other() {
    with_driver(|driver, fake| {
        let &Driver { streams: [first, second], block, .. } = driver;
        driver.call("cuMemcpyDtoDAsync_v2", &[block + 16, block, 16, first]);
        driver.call("cuMemcpyDtoDAsync_v2", &[block + 32, block, 16, second]);
        assert_eq!(fake.take_violations(), [""; 0]);
        driver.fill(1, block, 16);
        assert_reported(fake, "is not ordered after cuMemcpyDtoDAsync_v2");
    });
}

#[test]
fn overruns_and_misuses_of_freed_memory_are_reported() {
    with_driver(|driver, fake| {
        let &Driver { streams: [stream, _], block, .. } = driver;
        assert_ne!(driver.status("cuMemsetD8Async", &[block + 1, 0, 64, stream]), 0);
        assert_reported(fake, "overruns");
        driver.fill(0, block, 64);
        driver.call("cuMemFree_v2", &[block]);
        assert_reported(fake, "is not ordered");
        assert_ne!(driver.status("cuMemsetD8Async", &[block, 0, 1, stream]), 0);
        assert_reported(fake, "after it was freed");
        assert_ne!(driver.status("cuMemFree_v2", &[block]), 0);
        assert_reported(fake, "freed twice");
    });
}

#[test]
fn objects_are_counted_until_they_or_their_context_go() {
    with_driver(|driver, fake| {
        assert_eq!(fake.leaks().len(), 5);
        driver.streams.iter().for_each(|&stream| driver.call("cuStreamDestroy_v2", &[stream]));
        driver.call("cuMemFree_v2", &[driver.block]);
        driver.call("cuDevicePrimaryCtxRelease_v2", &[0]);
        assert_reported(fake, "the context went before its Event");
        assert_eq!(fake.leaks(), [""; 0]);
    });
}

#[test]
fn a_context_is_current_on_one_thread_only() {
    with_driver(|driver, fake| {
        let fill = || driver.status("cuMemsetD8Async", &[driver.block, 0, 1, driver.streams[0]]);
        assert_eq!(thread::scope(|scope| scope.spawn(fill).join()).unwrap(), 201);
        assert_reported(fake, "no retained context");
    });
}

#[test]
fn work_runs_only_once_it_is_waited_for_and_its_gate_is_open() {
    with_driver(|driver, fake| {
        let pinned = driver.make("cuMemHostAlloc", &[1]);
        // SAFETY: the byte is allocated, and no work runs while it is read.
        let byte = || unsafe { (pinned as *const u8).read() };
        let gate = fake.gate(driver.streams[0]);
        driver.fill(0, pinned, 1);
        assert_ne!(byte(), 7);
        let (done, is_done) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(|| {
                driver.synchronize(0);
                done.send(()).unwrap();
            });
            assert!(is_done.recv_timeout(Duration::from_millis(50)).is_err());
            drop(gate);
        });
        assert_eq!(byte(), 7);
    });
}

#[test]
fn faults_strike_the_calls_that_they_name() {
    with_driver(|driver, fake| {
        let fault = Fault::new(&["Event"], 9).after(1);
        for (fault, expected) in [
            (fault.clone(), [0, 0, 9, 0, 0]),
            (fault.clone().repeating(), [0, 0, 9, 0, 9]),
            (fault.fatal(), [0, 0, 9, 9, 9]),
        ] {
            fake.inject(fault);
            let calls = ["cuEventQuery", "cuInit", "cuEventQuery", "cuInit", "cuEventQuery"];
            assert_eq!(calls.map(|name| driver.status(name, &[driver.event])), expected);
            assert!(fake.heal());
        }
    });
}

#[test]
#[should_panic = "never released"]
fn a_leak_in_the_child_fails_the_test() {
    let machine = Setup::default().machine();
    Setup::default().run_on(&machine, |_| drop(Driver::start(&machine)));
}

#[test]
#[should_panic = "part 0"]
fn a_child_that_ends_early_fails_the_test() {
    Machine::new().run(|| std::process::exit(0));
}
