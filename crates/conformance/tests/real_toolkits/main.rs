//! NVIDIA's own libraries, which load and compile without a GPU. `.ci/run` installs them, and lists
//! their folders in `CUPOLA_TEST_TOOLKITS`.

#![cfg(target_os = "linux")]

mod dnn;
mod fft;
mod graph;
mod neighbors;
mod rand;
mod solver;
mod sparse;

use cupola_core::{
    Result, Stream,
    diagnostics::Report,
    extend::{Precompiler, Version, rehearse},
};
use cupola_testkit::on_each_real_toolkit;

/// Compiles the kernels that `work` asks for, by turns for an old GPU and for Hopper.
fn compiles(at_least: usize, work: fn(&Stream) -> Result<()>) {
    on_each_real_toolkit(|| {
        let (sources, cache) = (rehearse(work).unwrap(), Precompiler::new(None).unwrap());
        assert!(sources.len() >= at_least, "{}", sources.len());
        for (source, capability) in sources.iter().zip([(7, 5), (9, 0)].into_iter().cycle()) {
            cache.add(source, capability).unwrap();
        }
    });
}

#[test]
#[ignore = "needs NVIDIA's wheels"]
fn every_function_that_we_call_exists() {
    let lists = [
        cupola_fft::extend::ENTRY_POINTS,
        cupola_rand::extend::ENTRY_POINTS,
        cupola_sparse::extend::ENTRY_POINTS,
        cupola_solver::extend::ENTRY_POINTS,
        cupola_dnn::extend::ENTRY_POINTS,
    ];
    on_each_real_toolkit(|| {
        let report = Report::gather(&lists.concat());
        for name in ["cuFFT", "cuRAND", "cuSPARSE", "cuSOLVER", "cuDNN"] {
            let found = report.libraries.iter().find(|library| library.name == name).unwrap();
            assert!(found.version.is_some() && found.resolved > 0, "{found:?}");
            let lacks_eig = name == "cuSOLVER" && found.version < Version::parse("11.7.1");
            let newer = ["cusolverDnXgeev_bufferSize", "cusolverDnXgeev"];
            assert_eq!(found.missing, if lacks_eig { &newer[..] } else { &[] }, "{found:?}");
        }
    });
}
