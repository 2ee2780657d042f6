//! Recording and replaying.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    thread,
    time::Duration,
};

use cupola_core::{Array, ErrorKind, Pinned, Result, Stream, Uninit, extend::apart_from_captures};
use cupola_testkit::{
    assert_mentions,
    fake::{Fault, Setup},
};

use crate::{assert_all, full, stream_on, two_gpus};

/// Uses a kernel, temporaries, a copy and a fill.
fn work(stream: &Stream, x: &Array<f32>) -> Result<Array<f32>> {
    x.sort(stream, 0)?;
    let mut y = Array::zeros(stream, x.shape())?;
    y.copy_from(stream, x).map(|()| y)
}

#[test]
fn b3_a_graph_keeps_its_arrays_and_a_replay_is_one_call() {
    for has_pools in [true, false] {
        Setup { has_pools, ..Setup::default() }.run(|fake| {
            let (stream, other) = (stream_on(0), stream_on(0));
            let x = full(&stream, 5000, 2f32);
            let (mut graph, y) = stream.record(|stream| work(stream, &x)).unwrap();
            assert_all(&stream, &y, 0.0);
            drop(x);
            let _others: Vec<_> = (0..100).map(|_| full(&stream, 5000, 9f32)).collect();
            for stream in [&stream, &other, &stream] {
                graph.replay(stream).unwrap();
            }
            let calls = fake.during(|| graph.replay(&stream).unwrap());
            assert_eq!(calls, ["cuCtxGetCurrent", "cuGraphLaunch"]);
            drop(graph);
            assert_all(&other, &y, 2.0);
        });
    }
}

#[test]
fn set_up_happens_outside_the_capture() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        let x = full(&stream, 5000, 2f32);
        let calls = fake.during(|| drop(stream.record(|stream| work(stream, &x)).unwrap()));
        let mut is_capturing = false;
        for call in &calls {
            is_capturing ^= call.contains("Capture");
            assert!(!(is_capturing && (call.starts_with("cuModule") || call.starts_with("nvrtc"))));
        }
        assert!(calls.contains(&"cuModuleLoadData") && !is_capturing);

        fake.during(|| drop(stream.record(|stream| work(stream, &x)).unwrap()));
        assert_eq!([fake.count("cuStreamCreate"), fake.count("cuStreamBeginCapture")], [0, 1]);
    });
}

#[test]
fn memory_from_outside_is_not_readable_before_the_first_replay() {
    Setup::default().run(|_| {
        let stream = stream_on(0);
        let (x, output) = (full(&stream, 64, 2f32), Uninit::new(&stream, [64]).unwrap());
        let (_graph, y) = stream.record(|stream| x.expr().sin().eval_into(stream, output)).unwrap();
        assert_all(&stream, &y, 0.0);
    });
}

#[test]
fn a_capture_that_another_library_ends_is_tried_again_but_not_for_ever() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        let x = full(&stream, 5000, 2f32);
        fake.disturb_captures(3);
        let (mut graph, y) = stream.record(|stream| work(stream, &x)).unwrap();
        graph.replay(&stream).unwrap();
        assert_all(&stream, &y, 2.0);

        fake.disturb_captures(1000);
        let error = stream.record(|stream| work(stream, &x)).unwrap_err();
        assert_mentions(error, &["record: another thread keeps synchronising"]);
    });
}

#[test]
fn no_capture_begins_during_calls_that_would_end_it() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        let x = full(&stream, 5000, 2f32);
        thread::scope(|scope| {
            apart_from_captures(stream.device(), || {
                scope.spawn(|| drop(stream.record(|stream| work(stream, &x)).unwrap()));
                thread::sleep(Duration::from_millis(300));
                assert_eq!(fake.count("cuStreamBeginCapture"), 0);
            });
        });
        assert!(fake.count("cuStreamBeginCapture") > 0);
    });
}

#[test]
fn any_failing_call_gives_an_error_and_leaks_nothing() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        let x = full(&stream, 5000, 2f32);
        let attempt = || stream.record(|stream| work(stream, &x))?.0.replay(&stream);
        for function in [
            "cuStreamCreate",
            "cuStreamBeginCapture_v2",
            "cuModuleLoadData",
            "cuLaunchKernel",
            "cuGraphInstantiateWithFlags",
            "cuGraphLaunch",
        ] {
            fake.inject(Fault::new(&[function], 1));
            assert_mentions(attempt().unwrap_err(), &[function]);
            assert!(fake.heal());
        }
        attempt().unwrap();
    });
}

#[test]
fn a_panic_ends_the_recording_and_a_graph_stays_on_its_device() {
    two_gpus().run(|_| {
        let (stream, mut escaped) = (stream_on(0), None);
        let panicking = |recording: &Stream| -> Result<()> {
            escaped = Some(recording.clone());
            let _x = full(recording, 64, 1u8);
            panic!("on purpose")
        };
        assert!(catch_unwind(AssertUnwindSafe(|| stream.record(panicking))).is_err());
        assert_eq!(stream.device().pool_stats().unwrap().in_use, 0);
        let error = Array::<u8>::zeros(&escaped.unwrap(), [1]).unwrap_err();
        assert_mentions(error, &["recording has ended"]);

        let (mut graph, ()) = stream.record(|_| Ok(())).unwrap();
        assert_eq!(graph.replay(&stream_on(1)).unwrap_err().kind(), ErrorKind::WrongDevice);
    });
}

#[test]
fn a_replay_cannot_write_pinned_memory_that_is_lent() {
    Setup::default().run(|_| {
        let stream = stream_on(0);
        let (x, mut pinned) = (full(&stream, 4, 7u8), Pinned::zeros(stream.device(), [4]).unwrap());
        let (mut graph, ()) = stream.record(|s| x.copy_to_pinned(s, &mut pinned)).unwrap();
        let on_a_thread =
            |_: &_| thread::scope(|s| s.spawn(|| graph.replay(&stream)).join().unwrap());
        assert_eq!(pinned.read(on_a_thread).unwrap().unwrap_err().kind(), ErrorKind::Busy);
        graph.replay(&stream).unwrap();
        assert_eq!(pinned.read(<[u8]>::to_vec).unwrap(), [7; 4]);
    });
}
