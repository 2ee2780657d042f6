//! `cupola abi`, on mock libraries.

#![cfg(target_os = "linux")]

use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

use cupola_testkit::{Machine, Mock, assert_mentions};
use serde_json::{Value, json};

const CUPOLA: &str = env!("CARGO_BIN_EXE_cupola");

/// `libapp.so` would run on RHEL 7, but for `libdep.so`, which is in a folder that it does not name.
fn machine() -> Machine {
    let dependency = Mock::new("libdep.so").needing("libstdc++.so.6", "bad_array", "CXXABI_1.3.8");
    let app = Mock::new("libapp.so").needing("libm.so.6", "clock", "GLIBC_2.17").calling(
        "run",
        &dependency,
        "calls_bad_array",
    );
    let machine = Machine::new();
    machine.install("home", &app);
    machine.install("home/deps", &dependency);
    machine
}

/// Returns stdout and stderr.
#[track_caller]
fn abi(machine: &Machine, arguments: &str, status: i32) -> (String, String) {
    let output = machine.command(CUPOLA).arg("abi").args(arguments.split(' ')).output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap()).into()
}

#[test]
fn past_the_policy_it_names_the_file_and_the_symbol() {
    let expected = "\
libapp.so
  glibc         2.17
                  libapp.so needs GLIBC_2.17 for clock
  glibcxx       none
  cxxabi        1.3.8 (by itself, none)
                  deps/libdep.so needs CXXABI_1.3.8 for bad_array
  dependencies  1 measured
                  deps/libdep.so
  runs on       RHEL 8 and newer (manylinux_2_28)
  policy        EXCEEDS manylinux_2_17 (GLIBC_2.17, GLIBCXX_3.4.19, CXXABI_1.3.7)
                  deps/libdep.so needs CXXABI_1.3.8 for bad_array
";
    let machine = machine();
    assert_eq!(abi(&machine, "libapp.so -L deps --policy manylinux_2_17", 1).0, expected);
    let (text, _) = abi(&machine, "libapp.so -L deps --policy manylinux_2_28", 0);
    assert_mentions(text, &["keeps within manylinux_2_28"]);
}

#[test]
fn json_has_the_levels_and_their_causes() {
    let mut machine = machine();
    machine.set_paths("LD_LIBRARY_PATH", &["home/deps"]);
    let (line, _) = abi(&machine, "libapp.so --json --policy manylinux_2_17", 1);
    let report: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(report["own"], json!({ "glibc": "2.17", "glibcxx": null, "cxxabi": null }));
    assert_eq!(report["requires"], json!({ "glibc": "2.17", "glibcxx": null, "cxxabi": "1.3.8" }));
    let file = machine.path("home/deps/libdep.so");
    let causes = json!([{ "file": file, "version": "CXXABI_1.3.8", "symbols": ["bad_array"] }]);
    assert_eq!(report["set_by"]["cxxabi"], causes);
    let verdict = json!({ "name": "manylinux_2_17", "passed": false, "violations": causes });
    assert_eq!(report["policy"], verdict);
    assert_eq!(report["runs_on"]["distributions"], json!(["RHEL 8"]));
}

#[test]
fn a_missing_dependency_is_reported_and_passes_no_policy() {
    let machine = machine();
    let parts = ["libapp.so needs libdep.so: not found", "unknown while a dependency is missing"];
    assert_mentions(abi(&machine, "libapp.so", 0).0, &parts);
    assert_mentions(abi(&machine, "libapp.so --policy manylinux_2_39", 1).0, &parts);

    let provided = "libapp.so --policy manylinux_2_17 --provided libdep.so";
    assert_mentions(abi(&machine, provided, 0).0, &["RHEL 7, CentOS 7 and newer"]);
    let opened = format!("{provided} --opens deps/libdep.so");
    assert_mentions(abi(&machine, &opened, 1).0, &["CXXABI_1.3.8 for bad_array"]);
}

#[test]
fn a_bad_file_is_named_and_the_others_are_still_measured() {
    let machine = machine();
    machine.write("home/run.sh", "#!/bin/sh\n");
    let (lines, errors) = abi(&machine, "--json run.sh deps gone libapp.so", 2);
    let parts = ["run.sh: not an ELF file: it is a script", "deps: not an ELF", "gone: No such"];
    assert_mentions(errors, &parts);
    let reports = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let failed: Vec<_> = reports.map(|report| report["error"].is_string()).collect();
    assert_eq!(failed, [true, true, true, false]);

    assert_mentions(abi(&machine, "libapp.so --policy rhel7", 2).1, &["manylinux_2_17, "]);
    assert_mentions(abi(&machine, "libapp.so -L typo", 2).1, &["typo", "no such folder"]);
}

#[test]
fn a_real_program_is_measured_under_a_name_that_is_not_utf8() {
    let (machine, name) = (Machine::new(), OsStr::from_bytes(b"caf\xe9"));
    let link = std::path::Path::new(&machine.path("home")).join(name);
    std::os::unix::fs::symlink(CUPOLA, link).unwrap();
    let output = machine.command(CUPOLA).args(["abi", "--json"]).arg(name).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["own"]["glibc"].is_string(), "{report}");
    assert_eq!((&report["requires"]["glibcxx"], &report["missing"]), (&Value::Null, &json!([])));
}
