//! Running one part of the current test in a new process.
//!
//! The child runs the same test function from its start, and counts the parts as it passes them.

use std::{
    cell::Cell,
    env, fs,
    path::PathBuf,
    process::{self, Command, Stdio},
    thread,
    time::Duration,
};

use wait_timeout::ChildExt;

const PART: &str = "CUPOLA_TEST_PART";
/// Shows that the part ran to its end: a filter that matches no test also exits with 0.
const FINISHED: &str = "<the part finished>";
/// Only a deadlock takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

thread_local!(static PARTS_PASSED: Cell<usize> = const { Cell::new(0) });

pub(crate) fn is_child() -> bool {
    env::var_os(PART).is_some()
}

/// Runs `body` in a process that `command` prepares, and fails if that does.
#[track_caller]
pub(crate) fn run_part(command: impl FnOnce(PathBuf) -> Command, body: impl FnOnce()) {
    let part = PARTS_PASSED.replace(PARTS_PASSED.get() + 1).to_string();
    if let Ok(wanted) = env::var(PART) {
        if wanted == part {
            body();
            println!("{FINISHED}");
            process::exit(0);
        }
        return;
    }

    let test = thread::current().name().expect("call this on the test's own thread").to_owned();
    let log = tempfile::NamedTempFile::new_in(crate::scratch_folder()).unwrap();
    let mut child = command(env::current_exe().unwrap())
        .args([&test, "--exact", "--nocapture", "--include-ignored"])
        .env(PART, &part)
        .envs(env::var_os("RUST_BACKTRACE").map(|value| ("RUST_BACKTRACE", value)))
        .stdin(Stdio::null())
        .stdout(log.as_file().try_clone().unwrap())
        .stderr(log.as_file().try_clone().unwrap())
        .spawn()
        .unwrap();
    let in_time = child.wait_timeout(PATIENCE).unwrap().is_some();
    if !in_time {
        child.kill().unwrap();
    }
    let status = child.wait().unwrap();
    let output = String::from_utf8_lossy(&fs::read(log.path()).unwrap()).into_owned();
    assert!(in_time, "part {part} of {test} hung:\n{output}");
    assert!(status.success() && output.contains(FINISHED), "part {part}: {status}\n{output}");
}
