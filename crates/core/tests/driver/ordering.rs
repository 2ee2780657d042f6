//! The waits between streams, and between a stream and the host.

use std::{mem, thread, time::Duration};

use cupola_core::{Array, Pinned, Stream};
use cupola_testkit::fake::{Fake, Setup};

use crate::{LARGE, assert_all, full, stream_on, two_gpus};

/// Runs `work` while the newest stream is held behind a gate that opens on a timer.
fn while_delayed<R>(fake: &Fake, work: impl FnOnce() -> R) -> R {
    let gate = fake.gate(fake.newest_stream());
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(Duration::from_millis(100));
            drop(gate);
        });
        work()
    })
}

#[test]
fn b1_memory_is_not_reused_while_another_stream_reads_it() {
    for has_pools in [true, false] {
        Setup { has_pools, ..Setup::default() }.run(|fake| {
            let (first, second) = (stream_on(0), stream_on(0));
            let x = full(&first, LARGE, 1.0f32);
            let y = while_delayed(fake, || {
                let y = x.copy(&second).unwrap();
                drop(x);
                assert_all(&first, &full(&first, LARGE, 2.0f32), 2.0);
                y
            });
            assert_all(&second, &y, 1.0);
        });
    }
}

#[test]
fn dropping_an_array_that_a_stalled_stream_reads_stalls_nobody_else() {
    Setup::default().run(|fake| {
        let (free, stalled) = (stream_on(0), stream_on(0));
        let gate = fake.gate(fake.newest_stream());
        let x = full(&free, 100, 1);
        let y = x.copy(&stalled).unwrap();
        drop(x);
        assert_all(&free, &full(&free, 100, 2), 2);
        drop(gate);
        assert_all(&stalled, &y, 1);
    });
}

/// Starts an upload of fives on a delayed stream, and gives the source to `disturb`.
#[track_caller]
fn upload_survives(disturb: fn(Pinned<f32>, &Fake)) {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        let mut x = full(&stream, LARGE, 0.0);
        let mut source = Pinned::zeros(stream.device(), [LARGE]).unwrap();
        source.write(|source| source.fill(5.0)).unwrap();
        while_delayed(fake, || {
            x.copy_from_pinned(&stream, &source).unwrap();
            disturb(source, fake);
        });
        assert_all(&stream, &x, 5.0);
    });
}

#[test]
fn b2_a_pinned_source_may_be_written_dropped_or_forgotten_during_its_upload() {
    upload_survives(|mut source, _| source.write(|source| source[LARGE - 1] = 6.0).unwrap());
    upload_survives(|source, _| drop(source));
    upload_survives(|source, fake| {
        mem::forget(source);
        fake.allow_leaks();
    });
}

#[test]
fn b2_an_ordinary_source_may_be_overwritten_as_soon_as_its_upload_returns() {
    Setup::default().run(|_| {
        let stream = stream_on(0);
        // Enough small ones to go round the staging ring, then odd sizes of the chunked path.
        let lengths = [50_000; 30].into_iter().chain([65_537, LARGE, 3 * LARGE + 1]);
        let pattern = |seed: usize, len| (0..len).map(|i| (i ^ seed) as u32).collect::<Vec<_>>();
        let upload = |(seed, len)| {
            let mut source = pattern(seed, len);
            let array = Array::from_slice(&stream, &source, [len]).unwrap();
            source.fill(0);
            array
        };
        let arrays: Vec<_> = lengths.enumerate().map(upload).collect();
        for (seed, array) in arrays.iter().enumerate() {
            assert!(array.to_vec(&stream).unwrap() == pattern(seed, array.len()), "upload {seed}");
        }
    });
}

#[test]
fn a_copy_in_whole_chunks_keeps_every_byte_in_its_place() {
    Setup::default().run(|_| {
        let stream = stream_on(0);
        // 251 divides no piece's size, so a piece that is out of place shows.
        let bytes = Vec::from_iter(0..251u8).repeat((257 << 20) / 251);
        let array = Array::from_slice(&stream, &bytes, [bytes.len()]).unwrap();
        assert!(array.to_vec(&stream).unwrap() == bytes);
    });
}

#[test]
fn reading_pinned_memory_waits_for_its_download_and_not_for_later_work() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        let mut target = Pinned::zeros(stream.device(), [100]).unwrap();
        full(&stream, 100, 9).copy_to_pinned(&stream, &mut target).unwrap();
        let _gate = fake.gate(fake.newest_stream());
        assert_eq!(target.read(<[i32]>::to_vec).unwrap(), [9; 100]);
    });
}

#[test]
fn a_program_with_one_stream_records_no_events() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        for len in [1, 1000, LARGE] {
            let x = Array::from_slice(&stream, &vec![1.0f32; len], [len]).unwrap();
            let mut y = x.copy(&stream).unwrap();
            assert_all(&stream, &y, 1.0);
            y.update(&stream, |y| y * 2.0).unwrap();
            thread::scope(|scope| _ = scope.spawn(|| y.fill(&stream, 3.0).unwrap()));
        }
        drop(stream);
        assert_eq!(fake.count("cuLaunchKernel"), 3);
        assert_eq!(fake.count("cuEvent") + fake.count("cuStreamWaitEvent"), 0);
    });
}

#[test]
fn streams_wait_once_for_each_conflict_and_never_between_reads() {
    Setup::default().run(|fake| {
        let [a, b, c] = [0; 3].map(stream_on);
        let waits = |work: &mut dyn FnMut()| {
            fake.during(work);
            fake.count("cuStreamWaitEvent")
        };
        let mut x = full(&a, 8, 1);
        let mut copies = Vec::new();
        let mut read_on = |stream: &Stream| waits(&mut || copies.push(x.copy(stream).unwrap()));
        assert_eq!([&b, &b, &c, &a].map(&mut read_on), [1, 0, 1, 0]);
        assert_eq!(waits(&mut || x.fill(&a, 2).unwrap()), 2);
        a.synchronize().unwrap();
        assert_eq!(waits(&mut || x.fill(&b, 3).unwrap()), 0, "the host has seen `a` finish");
        copies.iter().for_each(|copy| assert_all(&c, copy, 1));
    });
}

#[test]
fn halves_written_on_two_streams_are_both_waited_for() {
    Setup::default().run(|_| {
        let [home, left, right] = [0; 3].map(stream_on);
        let mut x = full(&home, 4, 0);
        for round in 0..200 {
            let (mut low, mut high) = x.split_at_mut(0, 2).unwrap();
            thread::scope(|scope| {
                scope.spawn(|| low.fill(&left, round).unwrap());
                high.fill(&right, -round).unwrap();
            });
            assert_eq!(x.to_vec(&home).unwrap(), [round, round, -round, -round]);
        }
    });
}

#[test]
fn a_copy_between_gpus_follows_the_write_and_holds_back_the_next() {
    two_gpus().run(|fake| {
        let (first, second) = (stream_on(0), stream_on(1));
        let mut x = full(&first, 1000, 1u16);
        let y = x.to_device(&second).unwrap();
        x.fill(&first, 2).unwrap();
        let z = x.to_device(&second).unwrap();
        drop(x);
        assert_all(&first, &full(&first, 1000, 3u16), 3);

        assert_eq!((y.device().ordinal(), fake.count("cuMemcpyPeer")), (Some(1), 2));
        assert_all(&second, &y, 1);
        assert_all(&first, &z.to_device(&first).unwrap(), 2);
    });
}

#[test]
fn an_event_is_done_after_its_work_and_holds_back_another_gpu() {
    two_gpus().run(|fake| {
        let (waiting, working) = (stream_on(1), stream_on(0));
        let start = working.event().unwrap();
        let gate = fake.gate(fake.newest_stream());
        let end = working.event().unwrap();
        waiting.wait(&end).unwrap();
        let after = waiting.event().unwrap();
        for _ in 0..2 {
            assert_eq!([&start, &end, &after].map(|e| e.is_done().unwrap()), [true, false, false]);
        }
        drop(gate);
        assert_eq!(end.duration_since(&start).unwrap(), Duration::from_millis(1));
    });
}
