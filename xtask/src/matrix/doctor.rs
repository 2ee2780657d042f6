//! What the tasks read of `cupola doctor --json`. The command knows every library that it loads.

use std::{path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Diagnosis {
    pub bundle: Option<Bundle>,
    pub libraries: Vec<Library>,
    problems: Vec<Problem>,
}

#[derive(Deserialize)]
pub(super) struct Bundle {
    pub substitution: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Library {
    pub used_by: String,
    pub file: Option<PathBuf>,
    pub opens: Vec<PathBuf>,
    pub resolved: usize,
}

#[derive(Deserialize)]
struct Problem {
    message: String,
    is_failure: bool,
}

/// Runs `cupola`. Unless every library loads and has every function, the error says why.
pub(super) fn consult(mut cupola: Command) -> Result<Diagnosis> {
    let output = cupola.args(["doctor", "--json"]).output().context("starting cupola")?;
    let diagnosis: Diagnosis = serde_json::from_slice(&output.stdout).with_context(|| {
        format!("`cupola doctor` did not run: {}", String::from_utf8_lossy(&output.stderr).trim())
    })?;
    let lacks_one = diagnosis.libraries.iter().any(|library| library.file.is_none());
    let failures = diagnosis.problems.iter().filter(|problem| problem.is_failure || lacks_one);
    let failures: Vec<_> = failures.map(|problem| problem.message.as_str()).collect();
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(diagnosis)
}
