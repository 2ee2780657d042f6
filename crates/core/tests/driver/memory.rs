//! The pool, the free-list, and running out.

use cupola_core::{Array, ErrorKind, Uninit};
use cupola_testkit::{
    assert_mentions,
    fake::{Fault, Setup},
    mock::Gpu,
};

use crate::{assert_all, full, stream_on};

const MIB: usize = 1 << 20;

fn small_gpu(has_pools: bool) -> Setup {
    Setup { gpus: vec![Gpu { memory: 16 * MIB, ..Gpu::HOPPER }], has_pools, ..Setup::default() }
}

#[test]
fn a13_a_device_without_pools_allocates_shares_and_frees() {
    Setup { has_pools: false, ..Setup::default() }.run(|fake| {
        let (first, second) = (stream_on(0), stream_on(0));
        let mut x = full(&first, 1000, 1);
        let y = x.copy(&second).unwrap();
        x.fill(&second, 2).unwrap();
        drop(x);
        assert_all(&first, &y, 1);
        drop((y, first, second));
        assert_eq!((fake.count("cuMemAlloc_v2"), fake.count("cuMemFree_v2")), (2, 2));
        assert_eq!(fake.count("cuMemPool") + fake.count("cuMemFreeAsync"), 0);
    });
}

#[test]
fn running_out_gives_back_what_every_stream_keeps_and_tries_again() {
    for has_pools in [true, false] {
        small_gpu(has_pools).run(|fake| {
            let (first, second) = (stream_on(0), stream_on(0));
            let kept = full(&first, MIB, 1u8);
            drop((full(&first, 6 * MIB, 0u8), full(&second, 6 * MIB, 0u8)));

            fake.during(|| assert_all(&first, &full(&first, 15 * MIB, 2u8), 2));
            let allocations = fake.calls().into_iter().filter(|c| c.name.starts_with("cuMemAlloc"));
            assert_eq!(allocations.map(|call| call.status).collect::<Vec<_>>(), [2, 0]);
            assert_all(&first, &kept, 1);
        });
    }
}

#[test]
fn a_status_that_names_no_cause_says_what_is_free_and_blames_a_full_gpu() {
    const UNKNOWN: i32 = 999;
    for (total, free, kind, words) in [
        (1024, 127, ErrorKind::OutOfMemory, "has only 127 MiB free"),
        (1024, 128, ErrorKind::Vendor, "has 128 MiB free"),
        (65536, 511, ErrorKind::OutOfMemory, "has only 511 MiB free"),
        (65536, 512, ErrorKind::Vendor, "has 512 MiB free"),
    ] {
        let gpus = vec![Gpu { memory: total * MIB, ..Gpu::HOPPER }];
        Setup { gpus, ..Setup::default() }.run(|fake| {
            let stream = stream_on(0);
            let _taken = Uninit::<u8>::new(&stream, [(total - free) * MIB]).unwrap();
            fake.inject(Fault::new(&["cuStreamCreate"], UNKNOWN));
            let error = stream.device().stream().unwrap_err();
            assert_mentions(&error, &["CUDA_ERROR_UNKNOWN", words]);
            assert_eq!((error.kind(), error.status()), (kind, Some(UNKNOWN)));
        });
    }
}

#[test]
fn a_pool_that_filled_the_gpu_keeps_all_but_some_room_for_the_libraries() {
    let gpus = vec![Gpu { memory: 3200 * MIB, ..Gpu::HOPPER }];
    Setup { gpus, ..Setup::default() }.run(|fake| {
        let stream = stream_on(0);
        for (used, kept) in [(1000, 1000), (3200, 3100)] {
            drop(Uninit::<u8>::new(&stream, [used * MIB]).unwrap());
            stream.synchronize().unwrap();
            assert_eq!(fake.memory_taken(0), kept * MIB);
        }
        fake.during(|| drop(Uninit::<u8>::new(&stream, [3000 * MIB]).unwrap()));
        assert_eq!(fake.count("cuMemGetInfo"), 0);
    });
}

#[test]
fn an_allocation_that_cannot_fit_names_the_sizes_and_holds_nothing() {
    small_gpu(true).run(|fake| {
        let stream = stream_on(0);
        let kept = full(&stream, 10 * MIB, 1u8);
        for bytes in [7 * MIB, 1 << 50] {
            let error = Array::<u8>::zeros(&stream, [bytes]).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::OutOfMemory);
            assert_mentions(error, &[&format!("{bytes} bytes"), "6291456 of 16777216 free"]);
        }
        assert_eq!(fake.memory_taken(0), 10 * MIB);
        assert_all(&stream, &kept, 1);
    });
}

#[test]
fn a_loop_of_like_allocations_asks_the_driver_once() {
    Setup::default().run(|fake| {
        let stream = stream_on(0);
        (1000..1010).for_each(|len| drop(full(&stream, len, 0u8)));
        assert_eq!((fake.count("cuMemAlloc"), fake.count("cuMemFree")), (1, 0));
    });
}

#[test]
fn statistics_follow_the_arrays_and_a_trim_returns_the_rest() {
    for has_pools in [true, false] {
        small_gpu(has_pools).run(|fake| {
            let stream = stream_on(0);
            let stats = || {
                let stats = stream.device().pool_stats().unwrap();
                [stats.in_use, stats.peak, stats.reserved].map(|bytes| bytes / MIB)
            };
            let _kept = full(&stream, MIB, 0u8);
            drop(full(&stream, 2 * MIB, 0u8));
            assert_eq!(stats(), [1, 3, 3]);
            stream.device().trim().unwrap();
            assert_eq!((stats(), fake.memory_taken(0)), ([1, 3, 1], MIB));
        });
    }
}

#[test]
fn with_the_pool_off_each_array_is_its_own_exact_allocation() {
    let mut machine = Setup::default().machine();
    machine.set("CUPOLA_POOL", "off");
    Setup::default().run_on(&machine, |fake| {
        let stream = stream_on(0);
        for _ in 0..2 {
            let x = full(&stream, 3, 0u8);
            assert_eq!(fake.memory_taken(0), 3);
            drop(x);
            assert_eq!(fake.memory_taken(0), 0);
        }
    });
}
