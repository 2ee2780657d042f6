//! `cupola doctor`, on machines made of mock libraries.

#![cfg(target_os = "linux")]

mod mocks;

use cupola_testkit::{
    Layout, Machine, Mock, Toolkit, assert_mentions,
    mock::{self, Gpu},
};
use mocks::{complete, toolkit};
use serde_json::{Value, json};

fn driver() -> Mock {
    complete(mock::driver(12040, &[Gpu::HOPPER, Gpu::VOLTA]))
}

fn machine_with(driver: Mock, toolkit: Toolkit) -> Machine {
    let machine = Machine::new();
    machine.install(Machine::SYSTEM_LIBRARIES, &driver.named("libcuda.so.550.54.15"));
    machine.link("usr/lib64/libcuda.so.1", "usr/lib64/libcuda.so.550.54.15");
    machine.install_toolkit("usr/local/cuda-12.6", Layout::System, &toolkit);
    machine
}

/// What it prints for people and for programs, with the machine's root taken out of the paths.
#[track_caller]
fn doctor(machine: &Machine, exit_code: i32) -> (String, Value) {
    let [text, json] = [&["doctor"][..], &["doctor", "--json"]].map(|arguments| {
        let output =
            machine.command(env!("CARGO_BIN_EXE_cupola")).args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(exit_code), "{output:?}");
        String::from_utf8(output.stdout).unwrap().replace(&machine.path(""), "/")
    });
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["healthy"], exit_code == 0);
    (text, json)
}

#[test]
fn a_working_machine_shows_what_was_taken_and_what_was_passed_over() {
    let mut machine = machine_with(driver(), toolkit(12, 6));
    let [cudnn, _] = mock::cudnn(12);
    machine.install(Machine::SYSTEM_LIBRARIES, &complete(cudnn));
    for part in
        ["graph", "ops", "cnn", "heuristic", "engines_precompiled", "engines_runtime_compiled"]
    {
        machine.install(Machine::SYSTEM_LIBRARIES, &Mock::new(format!("libcudnn_{part}.so.9")));
    }
    machine.install_toolkit("usr/local/cuda-11.8", Layout::System, &toolkit(11, 8));
    machine.link("usr/local/cuda", "usr/local/cuda-11.8");
    machine.install_toolkit("conda", Layout::Conda, &toolkit(13, 0));
    machine.set_paths("CONDA_PREFIX", &["conda"]);

    let (text, json) = doctor(&machine, 0);
    let expected = "\
Driver
  /usr/lib64/libcuda.so.1, release 550.54.15, for CUDA up to 12.4

GPUs
  cuda:0  Mock H100, compute capability 9.0, 80.0 GiB
  cuda:1  Mock V100, compute capability 7.0, 16.0 GiB

Toolkits
  CUDA 12.6 in /usr/local/cuda-12.6 (system folders)
    taken: it is the first that runs here and has the library first asked for
  CUDA 13.0 in /conda (CONDA_PREFIX)
    passed over: it needs driver 580 or newer, and this one supports CUDA up to 12.4
  CUDA 11.8 in /usr/local/cuda (system folders)
    passed over: CUDA 12.6 from the same source comes first

Libraries
  NVRTC      12.6     /usr/local/cuda-12.6/lib64/libnvrtc.so.12
  cuBLASLt   12.6.1   /usr/local/cuda-12.6/lib64/libcublasLt.so.12
  cuBLAS     12.6.1   /usr/local/cuda-12.6/lib64/libcublas.so.12
  cuFFT      12.6.1   /usr/local/cuda-12.6/lib64/libcufft.so.11
  cuRAND     12.6.1   /usr/local/cuda-12.6/lib64/libcurand.so.10
  cuSPARSE   12.6.1   /usr/local/cuda-12.6/lib64/libcusparse.so.12
  cuSOLVER   12.6.1   /usr/local/cuda-12.6/lib64/libcusolver.so.11
  cuDNN      9.3.1    /usr/lib64/libcudnn.so.9

Cupola is ready to use the GPU.
";
    assert_eq!(text.split_once("\n\n").unwrap().1, expected);
    let driver =
        json!({ "file": "/usr/lib64/libcuda.so.1", "release": "550.54.15", "cuda": "12.4" });
    assert_eq!(json["driver"], driver);
    assert_eq!(json["gpus"][1]["capability"], "7.0");
    assert_eq!([0, 1].map(|rank| &json["toolkits"][rank]["chosen"]), [true, false]);
    assert_eq!(json["libraries"][1]["version"], "12.6.1");
    assert_eq!(json["problems"], json!([]));
}

#[test]
#[cfg(target_env = "gnu")]
fn the_systems_glibc_and_libstdcxx_come_first() {
    let getconf = std::process::Command::new("getconf").arg("GNU_LIBC_VERSION").output().unwrap();
    let getconf = String::from_utf8(getconf.stdout).unwrap();
    let glibc = getconf.trim().strip_prefix("glibc ").unwrap();
    let machine = Machine::new();
    assert_mentions(doctor(&machine, 0).0, &["libstdc++  not found"]);
    machine.write("usr/lib64/libstdc++.so.6", "");
    assert_mentions(doctor(&machine, 0).0, &["whose versions cannot be read"]);

    let libstdcxx = Mock::new("libstdc++.so.6")
        .versioned("a", "GLIBCXX_3.4.9")
        .versioned("b", "GLIBCXX_3.4.19")
        .versioned("c", "CXXABI_1.3.7")
        .versioned("d", "CXXABI_TM_1");
    machine.install(Machine::SYSTEM_LIBRARIES, &libstdcxx);
    let (text, json) = doctor(&machine, 0);
    let file = "/usr/lib64/libstdc++.so.6";
    let expected = format!(
        "System\n  glibc      {glibc}\n  libstdc++  {file}, up to GLIBCXX_3.4.19, CXXABI_1.3.7\n"
    );
    assert!(text.starts_with(&expected), "{text}");
    let system =
        json!({ "glibc": glibc, "libstdcxx": file, "glibcxx": "3.4.19", "cxxabi": "1.3.7" });
    assert_eq!(json["system"], system);
}

#[test]
fn a_machine_with_no_gpu_is_no_failure() {
    let (text, json) = doctor(&Machine::new(), 0);
    assert_mentions(text, &["no NVIDIA driver is installed", "computes on the host"]);
    assert_eq!((&json["driver"], &json["gpus"]), (&Value::Null, &json!([])));

    let mut machine = machine_with(mock::driver(12040, &[]), toolkit(12, 6));
    machine.set("CUDA_VISIBLE_DEVICES", "");
    assert_mentions(doctor(&machine, 0).0, &["unset CUDA_VISIBLE_DEVICES", "libnvrtc.so.12"]);
}

#[test]
fn cudnn_may_be_absent_but_not_broken() {
    let machine = machine_with(driver(), toolkit(12, 6));
    assert_mentions(
        doctor(&machine, 0).0,
        &["pip install nvidia-cudnn-cu12", "ready to use the GPU"],
    );
    let [cudnn, _] = mock::cudnn(12);
    machine.install(Machine::SYSTEM_LIBRARIES, &complete(cudnn));
    assert_mentions(doctor(&machine, 1).0, &["cuDNN needs libcudnn_graph.so.9"]);
}

#[test]
fn a_toolkit_that_was_named_has_to_work_even_with_no_gpu() {
    let mut machine = Machine::new();
    machine.set_paths("CUPOLA_TOOLKIT", &["typo"]);
    assert_mentions(doctor(&machine, 1).0, &["/typo (no such folder)"]);
}

#[test]
fn each_fault_fails_with_its_fix() {
    let no_cubins = |nvrtc: Mock| nvrtc.without("nvrtcGetCUBIN");
    let cases = [
        (
            driver(),
            toolkit(12, 6).without("cublasLt"),
            "libcublasLt.so.12",
            "[cublas,nvrtc]==12.6.*",
        ),
        (
            driver(),
            toolkit(12, 6).without("nvrtc-builtins"),
            "builtins.so.12.6",
            "--force-reinstall",
        ),
        (driver(), toolkit(12, 6).changing("nvrtc", no_cubins), "nvrtcGetCUBIN", "pip install"),
        (
            driver().without("cuMemFreeAsync"),
            toolkit(12, 6),
            "cuMemFreeAsync",
            "upgrade the NVIDIA",
        ),
        (driver().returning("cuInit", 803), toolkit(12, 6), "(803)", "reboot"),
    ];
    for (driver, toolkit, cause, fix) in cases {
        let (text, json) = doctor(&machine_with(driver, toolkit), 1);
        assert_mentions(text, &[cause, fix, "1 problem needs fixing."]);
        assert_mentions(&json["problems"][0]["message"], &[cause]);
        assert_mentions(&json["problems"][0]["remedy"], &[fix]);
    }
}

#[test]
fn a_gpu_with_no_toolkit_is_told_to_install_one_that_its_driver_runs() {
    let machine = machine_with(driver(), Toolkit::new(12, 6).only(&[]));
    let parts = ["NVRTC      not loaded", "pip install \"cuda-toolkit[cublas,nvrtc]==12.*\""];
    assert_mentions(doctor(&machine, 1).0, &parts);
}

#[test]
fn a_toolkit_beside_the_binary_outranks_the_environment() {
    let mut machine = machine_with(driver(), toolkit(12, 6));
    machine.set_paths("CUDA_HOME", &["usr/local/cuda-12.6"]);
    machine.install_toolkit("bundle/cuda", Layout::Conda, &toolkit(11, 8));
    machine.keep_programs_in("bundle");
    let output = machine.command(env!("CARGO_BIN_EXE_cupola")).arg("doctor").output().unwrap();
    let taken =
        format!("CUDA 11.8 in {} (beside the binary)\n    taken", machine.path("bundle/cuda"));
    assert_mentions(String::from_utf8_lossy(&output.stdout), &[&taken, "ready to use the GPU"]);

    machine.set_mode("bundle/cuda", 0o777);
    let refusal = "passed over: another user controls /bundle/cuda";
    assert_mentions(doctor(&machine, 0).0, &["(CUDA_HOME)\n    taken", refusal]);
}
