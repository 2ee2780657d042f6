//! `matrix check`: our declarations against each entry's bindings and real headers.
//!
//! Cargo compiles the crates against the bindings. `usage` finds what they take from them, a C++
//! program measures the same things in the `headers`, and `claims` has rustc compare the two.

mod bindings;
mod claims;
mod headers;
#[cfg(test)]
mod tests;
mod usage;

use std::{path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use bindings::Bindings;
use cupola_compat::matrix::Entry;
use headers::Measurements;
use usage::Usage;

use super::{Selected, cache::Cache, fetch, lock_file::Lock, sources};

/// Checks every selected entry, even after one has failed.
pub(super) fn run(repository: &Path, selected: &Selected, cache: &Cache) -> Result<()> {
    headers::require_compiler()?;
    let lock = Lock::read(&selected.lock)?;
    let used = sources::used_packages(repository)?;
    let mut failed = Vec::new();
    for (entry, pins) in selected.with_pins(&lock)? {
        eprintln!("checking {}", entry.name);
        let toolkit = fetch::used_part(cache, entry, pins, &used);
        match toolkit.and_then(|toolkit| check(repository, entry, &toolkit)) {
            Ok(summary) => println!("{}: {summary}", entry.name),
            Err(error) => {
                eprintln!("{}: {error:#}", entry.name);
                failed.push(entry.name.as_str());
            }
        }
    }
    ensure!(failed.is_empty(), "the check failed for {}", failed.join(", "));
    Ok(())
}

fn check(repository: &Path, entry: &Entry, toolkit: &Path) -> Result<String> {
    let bindings = Bindings::compile(repository, entry.bindings)?;
    let usages = usage::find(&sources::of_crates(repository)?, &bindings.source, entry.cuda)?;
    let measured = headers::measure(&usages, &bindings.source, toolkit)?;
    let mismatches = claims::mismatches(&usages, &measured, &bindings.metadata)?;
    ensure!(mismatches.is_empty(), "the headers disagree:\n  {}", mismatches.join("\n  "));
    control(usages, &measured, &bindings.metadata)?;
    Ok(format!(
        "{} entry points, {} constants and {} types match CUDA {}; a widened parameter does not",
        measured.functions.len(),
        measured.constants.len(),
        measured.types.values().filter(|shape| shape.size > 0).count(),
        entry.cuda
    ))
}

/// Proves that the comparison can fail, by widening one of our own parameters.
fn control(mut usages: Vec<Usage>, measured: &Measurements, cudarc: &Path) -> Result<()> {
    let mut functions = usages.iter_mut().flat_map(|usage| &mut usage.functions);
    let widened = functions.find_map(|function| {
        let shapes = &measured.functions[&function.name].parameters;
        let at = shapes.iter().position(|shape| shape.size == 4)?;
        function.parameters[at] = "i64".into();
        Some(function.name.clone())
    });
    let widened = widened.context("the control found no 32-bit parameter to widen")?;
    let mismatches = claims::mismatches(&usages, measured, cudarc)?;
    let is_caught = mismatches.iter().any(|mismatch| mismatch.contains(&widened));
    ensure!(is_caught, "the control passed: a widened parameter of {widened} went unnoticed");
    Ok(())
}

/// What a command that must succeed prints.
fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| format!("starting {program}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program} failed\n{}", complaint.trim_end());
    Ok(output.stdout)
}

/// The program that `variable` names, or else `default`.
fn tool(variable: &str, default: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or_else(|| default.into()))
}
