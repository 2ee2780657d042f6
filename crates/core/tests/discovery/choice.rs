//! Which of several toolkits a process takes.

use cupola_testkit::{
    Layout, Machine, Toolkit, assert_mentions,
    mock::{self, Gpu},
};

use crate::{libraries::*, load_error, machine_with_driver, version_of};

#[test]
fn a2_the_newest_toolkit_that_the_driver_runs_wins_in_any_order() {
    for (driver, expected) in [(12040, "x/lib64/libnvrtc.so.12"), (13000, "y/lib64/libnvrtc.so.13")]
    {
        let mut machine = machine_with_driver(driver);
        machine.install_toolkit("x", Layout::System, &Toolkit::new(12, 6));
        machine.install_toolkit("y", Layout::System, &Toolkit::new(13, 0));
        machine.link("x/lib64/libnvrtc.so", "y/lib64/libnvrtc.so.13");
        machine.link("y/lib64/libnvrtc.so", "y/lib64/libnvrtc.so.13");
        for order in [["x/lib64", "y/lib64"], ["y/lib64", "x/lib64"]] {
            machine.set_paths("LD_LIBRARY_PATH", &order);
            machine.run(|| {
                NVRTC.version().unwrap();
                assert_eq!(machine.loaded("libnvrtc.so"), [expected]);
            });
        }
    }
}

#[test]
fn each_source_outranks_the_next_even_with_an_older_toolkit() {
    let variables = [
        ("CUPOLA_TOOLKIT", "0"),
        ("VIRTUAL_ENV", "1"),
        ("CONDA_PREFIX", "2"),
        ("CUDA_HOME", "3"),
        ("CUDA_PATH", "4"),
        ("LD_LIBRARY_PATH", "5/lib64"),
    ];
    let toolkit = |minor| Toolkit::new(12, minor).only(&["nvrtc", "nvrtc-builtins"]);
    let mut machine = machine_with_driver(13000);
    for (minor, (variable, path)) in (0..).zip(variables) {
        machine.install_toolkit(&minor.to_string(), Layout::System, &toolkit(minor));
        machine.set_paths(variable, &[path]);
    }
    machine.install_toolkit("usr/local/cuda-12.6", Layout::System, &toolkit(6));

    for (minor, (variable, _)) in variables.into_iter().enumerate() {
        machine.run(|| assert_eq!(version_of(&NVRTC), format!("12.{minor}")));
        machine.unset(variable);
    }
    machine.run(|| assert_eq!(version_of(&NVRTC), "12.6"));
}

#[test]
fn a_toolkit_that_the_process_already_uses_outranks_the_environment() {
    let mut machine = machine_with_driver(13000);
    machine.install_toolkit("torch", Layout::Pip, &Toolkit::new(12, 6));
    machine.install_toolkit("torch", Layout::Pip, &Toolkit::new(13, 0));
    machine.install_toolkit("venv", Layout::Pip, &Toolkit::new(13, 0));
    machine.set_paths("VIRTUAL_ENV", &["venv"]);
    machine.run(|| {
        machine.preload("torch/lib/python3.12/site-packages/nvidia/cublas/lib/libcublas.so.12");
        assert_eq!(version_of(&CUFFT), "12.6.1");
    });
}

#[test]
fn cupola_toolkit_is_the_only_source_when_set() {
    let mut machine = machine_with_driver(12040);
    machine.install_toolkit("usr/local/cuda", Layout::System, &Toolkit::new(12, 6));
    machine.install_toolkit("named", Layout::System, &Toolkit::new(13, 0));
    machine.set_paths("CUPOLA_TOOLKIT", &["named"]);
    machine.run(|| {
        let parts = [&machine.path("named"), "needs driver 580", "supports CUDA up to 12.4"];
        assert_mentions(load_error(&CUFFT), &parts);
    });
}

#[test]
fn the_toolkit_must_suit_the_gpus() {
    let cases: [(&[Gpu], _); 3] =
        [(&[Gpu::HOPPER], "13.0"), (&[Gpu::VOLTA], "12.6"), (&[Gpu::HOPPER, Gpu::VOLTA], "12.6")];
    let machine = Machine::new();
    machine.install_toolkit("usr/local/cuda-12.6", Layout::System, &Toolkit::new(12, 6));
    machine.install_toolkit("usr/local/cuda-13.0", Layout::System, &Toolkit::new(13, 0));
    for (gpus, expected) in cases {
        machine.install(Machine::SYSTEM_LIBRARIES, &mock::driver(13000, gpus));
        machine.run(|| assert_eq!(version_of(&NVRTC), expected));
    }

    machine.remove("usr/local/cuda-13.0");
    machine.install(Machine::SYSTEM_LIBRARIES, &mock::driver(12080, &[Gpu::BLACKWELL]));
    machine.run(|| {
        let reason = "Mock B200 (compute capability 10.0) needs CUDA 12.8 or newer";
        // A bare `12.*` would be met by the 12.6 that is installed already.
        assert_mentions(load_error(&NVRTC), &[reason, "cuda-toolkit[nvrtc]==12.8.*"]);
    });
}

#[test]
fn with_no_driver_the_newest_supported_toolkit_loads() {
    let machine = Machine::new();
    for (major, minor) in [(12, 6), (13, 0), (14, 0)] {
        let prefix = format!("usr/local/cuda-{major}");
        machine.install_toolkit(&prefix, Layout::System, &Toolkit::new(major, minor));
    }
    machine.run(|| assert_eq!(version_of(&CURAND), "13.0.1"));
}

#[test]
fn a10_an_old_toolkit_is_refused_with_the_oldest_that_works() {
    for (driver, major, minor) in [(10010, 10, 1), (12040, 11, 4)] {
        let machine = machine_with_driver(driver);
        machine.install_toolkit("usr/local/cuda", Layout::System, &Toolkit::new(major, minor));
        machine.run(|| {
            let found = format!("passed over CUDA {major}.{minor}");
            for library in [&NVRTC, &CUFFT, &CURAND] {
                assert_mentions(load_error(library), &[&found, "CUDA 11.8 or newer", "driver 470"]);
            }
        });
    }
}

/// A virtualenv with only cuBLAS, a whole toolkit in `CUDA_HOME`, and cuDNN apart from both.
fn partial_virtualenv() -> Machine {
    let mut machine = machine_with_driver(13000);
    machine.install_toolkit("venv", Layout::Pip, &Toolkit::new(12, 4).only(&["cublas"]));
    machine.install_toolkit("cuda", Layout::System, &Toolkit::new(12, 6));
    mock::cudnn(12).iter().for_each(|library| machine.install("cudnn", library));
    machine.set_paths("VIRTUAL_ENV", &["venv"]);
    machine.set_paths("CUDA_HOME", &["cuda"]);
    machine.set_paths("LD_LIBRARY_PATH", &["cudnn"]);
    machine
}

#[test]
fn a12_the_first_library_asked_for_decides() {
    partial_virtualenv().run(|| {
        assert_eq!([&CUFFT, &CUBLAS, &CUDNN].map(version_of), ["12.6.1", "12.6.1", "9.3.1"]);
    });
}

#[test]
fn a12_a_library_missing_later_names_its_package_and_the_toolkit_passed_over() {
    let machine = partial_virtualenv();
    machine.run(|| {
        assert_eq!([&CUBLAS, &CUDNN].map(version_of), ["12.4.1", "9.3.1"]);
        let other = format!("CUDA 12.6 in {} (CUDA_HOME) has it", machine.path("cuda"));
        assert_mentions(load_error(&CUFFT), &["libcufft.so.11", "nvidia-cufft-cu12", &other]);
        assert!(machine.loaded("libcufft").is_empty());
    });
}

/// cuDNN for CUDA 13 comes first on the loader's path, and then cuDNN for CUDA 12.
fn two_cudnns() -> Machine {
    let mut machine = machine_with_driver(13000);
    machine.install_toolkit("usr/local/cuda-12.6", Layout::System, &Toolkit::new(12, 6));
    mock::cudnn(13).iter().for_each(|library| machine.install("for13", library));
    mock::cudnn(12).iter().for_each(|library| machine.install("for12", library));
    machine.set_paths("LD_LIBRARY_PATH", &["for13", "for12"]);
    machine
}

#[test]
fn a_cudnn_built_for_another_cuda_is_passed_over() {
    let machine = two_cudnns();
    for first in [&CUFFT, &CUDNN] {
        machine.run(|| {
            for library in [first, &CUDNN, &CUFFT] {
                library.version().unwrap();
            }
            assert_eq!(machine.loaded("libcudnn.so"), ["for12/libcudnn.so.9"]);
        });
    }
    machine.remove("for12");
    machine.run(|| {
        let parts = ["built for CUDA 13.0", "uses CUDA 12.6", "nvidia-cudnn-cu12"];
        assert_mentions(load_error(&CUDNN), &parts);
    });
}

#[test]
fn a_file_whose_name_misleads_is_refused() {
    let machine = machine_with_driver(13000);
    let toolkit = Toolkit::new(13, 0).only(&["nvrtc"]);
    let renamed = toolkit.changing("nvrtc", |nvrtc| nvrtc.named("libnvrtc.so.12"));
    machine.install_toolkit("usr/local/cuda", Layout::System, &renamed);
    machine
        .run(|| assert_mentions(load_error(&NVRTC), &["libnvrtc.so.12 was built for CUDA 13.0"]));
}

#[test]
fn choosing_loads_no_library_and_loading_only_the_one_asked_for() {
    let machine = machine_with_driver(13000);
    machine.install_toolkit("usr/local/cuda", Layout::System, &Toolkit::new(12, 6));
    machine.run(|| {
        assert_eq!(NVRTC.toolkit_major().unwrap(), 12);
        assert_eq!(machine.loaded("lib"), ["usr/lib64/libcuda.so.1"]);
        CUFFT.version().unwrap();
        let expected = ["usr/lib64/libcuda.so.1", "usr/local/cuda/lib64/libcufft.so.11"];
        assert_eq!(machine.loaded("lib"), expected);
    });
}
