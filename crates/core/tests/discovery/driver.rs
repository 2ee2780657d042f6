//! Finding and starting the driver.

use cupola_core::diagnostics::{Problem, Report};
use cupola_testkit::{
    Machine, assert_mentions,
    mock::{self, Gpu},
};

use crate::machine_with_driver;

#[track_caller]
fn assert_driver_is(machine: &Machine, file: &str) {
    let report = Report::gather(&[]);
    assert_eq!(report.driver.unwrap().file.to_str().unwrap(), machine.path(file));
    assert_eq!(report.gpus[0].name, Gpu::HOPPER.name);
    assert_eq!(machine.loaded("libcuda").len(), 1);
}

#[track_caller]
fn only_problem() -> Problem {
    let [problem] = Report::gather(&[]).problems.try_into().unwrap();
    problem
}

#[test]
fn a5_a_stub_ahead_of_the_driver_is_passed_over() {
    for name in ["libcuda.so", "libcuda.so.1"] {
        let mut machine = machine_with_driver(13000);
        machine.install("cuda/lib64/stubs", &mock::driver_stub().named(name));
        machine.set_paths("LD_LIBRARY_PATH", &["cuda/lib64/stubs"]);
        machine.run(|| assert_driver_is(&machine, "usr/lib64/libcuda.so.1"));
    }
}

#[test]
fn a5_a_stub_alone_is_called_a_stub() {
    for name in ["libcuda.so", "libcuda.so.1"] {
        let mut machine = Machine::new();
        machine.install("cuda/lib64/stubs", &mock::driver_stub().named(name));
        machine.set_paths("LD_LIBRARY_PATH", &["cuda/lib64/stubs"]);
        machine.run(|| {
            let problem = only_problem();
            assert_mentions(problem.message, &[&format!("stubs/{name} is only a stub")]);
            assert!(!problem.is_failure);
        });
    }
}

#[test]
fn a5_the_driver_is_found_where_wsl_containers_and_nixos_put_it() {
    for folder in ["usr/lib/wsl/lib", "usr/local/nvidia/lib64", "run/opengl-driver/lib"] {
        let machine = Machine::new();
        machine.install(folder, &mock::driver(13000, &[Gpu::HOPPER]));
        machine.run(|| assert_driver_is(&machine, &format!("{folder}/libcuda.so.1")));
    }
}

#[test]
fn a_driver_that_the_process_has_loaded_is_shared() {
    let machine = machine_with_driver(13000);
    machine.install("compat", &mock::driver(13000, &[Gpu::HOPPER]).named("libcuda.so.580.65.06"));
    machine.run(|| {
        machine.preload("compat/libcuda.so.580.65.06");
        assert_driver_is(&machine, "compat/libcuda.so.580.65.06");
    });
}

#[test]
fn a10_an_old_driver_is_refused_with_the_oldest_that_works() {
    machine_with_driver(10010).run(|| {
        let problem = only_problem();
        assert_mentions(problem.message, &["only up to 10.1", "driver 470", "CUDA 11.8"]);
        assert!(problem.is_failure);
    });
}

#[test]
fn a_driver_that_does_not_start_is_a_failure_with_its_own_remedy() {
    for (status, remedy) in [(802, "nvidia-fabricmanager"), (803, "reboot"), (999, "nvidia_uvm")] {
        let machine = Machine::new();
        let driver = mock::driver(13000, &[Gpu::HOPPER]).returning("cuInit", status);
        machine.install(Machine::SYSTEM_LIBRARIES, &driver);
        machine.run(|| {
            let problem = only_problem();
            assert_mentions(problem.message, &["cuInit", &format!("({status})")]);
            assert_mentions(problem.remedy, &[remedy]);
            assert!(problem.is_failure);
        });
    }
}

#[test]
fn a_damaged_driver_is_a_failure_unless_a_sound_one_follows() {
    let machine = Machine::new();
    machine.write("usr/lib64/libcuda.so.1", "");
    machine.run(|| {
        let problem = only_problem();
        assert_mentions(problem.message, &[&machine.path("usr/lib64/libcuda.so.1")]);
        assert!(problem.is_failure);
    });
    machine.install("usr/lib/wsl/lib", &mock::driver(13000, &[Gpu::HOPPER]));
    machine.run(|| assert_driver_is(&machine, "usr/lib/wsl/lib/libcuda.so.1"));
}
