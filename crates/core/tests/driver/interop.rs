//! Other libraries' streams and memory.

use std::sync::Arc;

use cupola_core::{
    Array, ArrayViewMut, Stream,
    extend::{self, Detached},
};
use cupola_testkit::fake::Setup;

use crate::{assert_all, full, stream_on};

#[test]
fn a_borrowed_stream_is_used_directly_and_its_owner_outlives_our_arrays() {
    Setup::default().run(|fake| {
        let theirs = Arc::new(stream_on(0));
        let raw = theirs.lend([], |raw, []| raw).unwrap();
        // SAFETY: the owner keeps it alive.
        let ours = unsafe { Stream::from_raw(theirs.device(), raw, theirs.clone()) }.unwrap();
        let mut x = full(&ours, 4, 1u8);
        let calls = fake.during(|| x.fill(&ours, 2).unwrap());
        assert_eq!(calls, ["cuCtxGetCurrent", "cuStreamIsCapturing", "cuMemsetD8Async"]);
        assert_eq!(fake.calls()[2].stream, Some(raw as u64));

        drop(ours);
        assert_eq!(Arc::strong_count(&theirs), 2);
        assert!(!fake.during(|| drop(x)).contains(&"cuStreamDestroy_v2"));
        assert_eq!(Arc::strong_count(&theirs), 1);
    });
}

#[test]
fn each_use_of_borrowed_memory_falls_between_its_owners() {
    Setup::default().run(|_| {
        let (theirs, ours) = (stream_on(0), stream_on(0));
        let mut x = full(&theirs, 4, 0u8);
        let first = theirs.lend([x.loan_mut()], |_, [x]| x.cast::<u8>()).unwrap();
        // SAFETY: `x` outlives the view, and is used only on `theirs`.
        let mut view = unsafe { ArrayViewMut::from_raw_parts(&theirs, first, [4], [1]) }.unwrap();
        for value in 1..4 {
            x.fill(&theirs, 9).unwrap();
            view.fill(&ours, value).unwrap();
        }
        assert_all(&theirs, &x, 3);
    });
}

/// An array of ours, and how another library would see it after an export to its stream.
fn exported(ours: &Stream, theirs: &Stream) -> (Array<u8>, ArrayViewMut<'static, u8>) {
    let x = full(ours, 4, 0u8);
    // SAFETY: one thread uses it, one operation at a time.
    let detached = unsafe { Detached::of(&x) };
    detached.share_with(theirs).unwrap();
    let first = extend::address(&detached) as *mut u8;
    // SAFETY: the tests use the view only while `x` lives.
    (x, unsafe { ArrayViewMut::from_raw_parts(theirs, first, [4], [1]) }.unwrap())
}

#[test]
fn each_use_of_shared_memory_falls_between_the_other_librarys() {
    Setup::default().run(|_| {
        let (ours, theirs) = (stream_on(0), stream_on(0));
        let concurrent = ours.device().concurrent_stream().unwrap();
        let (mut x, mut view) = exported(&ours, &theirs);
        let (mut graph, ()) = ours.record(|stream| x.fill(stream, 7)).unwrap();
        for stream in [&ours, &ours, &concurrent, &theirs, &ours] {
            view.fill(&theirs, 9).unwrap();
            assert_all(stream, &x, 9);
            x.fill(stream, 3).unwrap();
            assert_eq!(view.to_vec(&theirs).unwrap(), [3; 4]);
            view.fill(&theirs, 9).unwrap();
            graph.replay(stream).unwrap();
            assert_eq!(view.to_vec(&theirs).unwrap(), [7; 4]);
        }
    });
}

#[test]
fn shared_memory_is_not_reused_before_the_other_librarys_work_is_done() {
    Setup::default().run(|_| {
        let (ours, theirs) = (stream_on(0), stream_on(0));
        let (x, mut view) = exported(&ours, &theirs);
        theirs.synchronize().unwrap();
        view.fill(&theirs, 9).unwrap();
        drop((view, x));
        assert_all(&ours, &full(&ours, 4, 1u8), 1);
    });
}
