//! `cupola doctor`: what Cupola finds on this machine, and how to fix what is wrong.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use cupola_compat::AbiLevels;
use cupola_core::diagnostics::{DriverReport, LibraryReport, Report, SystemReport};
use serde::Serialize;

use crate::bundles::Advice;

#[derive(Args)]
pub(crate) struct Options {
    /// Also say which bundle of a release's index.json fits this machine
    #[arg(long, value_name = "FILE")]
    index: Option<PathBuf>,
}

#[derive(Serialize)]
struct Verdict<'a> {
    healthy: bool,
    #[serde(flatten)]
    report: &'a Report,
    index: Option<&'a Advice>,
}

pub(crate) fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let report = crate::machine::gather_report();
    let advice = options.index.as_ref().map(|index| Advice::new(index, &report)).transpose()?;
    let (healthy, advice) = (report.is_healthy(), advice.as_ref());
    if json {
        crate::print_json(&Verdict { healthy, report: &report, index: advice })?;
    } else {
        print(&mut io::stdout().lock(), &report, advice)?;
    }
    let is_served = advice.is_none_or(|advice| advice.best.is_some());
    Ok(if healthy && is_served { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn print(out: &mut impl Write, report: &Report, advice: Option<&Advice>) -> io::Result<()> {
    if let Some(bundle) = &report.bundle {
        let place = format!("{}, built for CUDA {}", bundle.path.display(), bundle.cuda);
        section(out, "Bundle", [place].into_iter().chain(bundle.substitution.clone()))?;
    }
    section(out, "System", describe_system(&report.system).into_iter())?;
    section(out, "Driver", report.driver.iter().map(describe_driver))?;
    let gpus = report.gpus.iter().map(|gpu| {
        let gibibytes = gpu.memory as f64 / f64::from(1 << 30);
        format!(
            "cuda:{}  {}, compute capability {}, {gibibytes:.1} GiB",
            gpu.ordinal, gpu.name, gpu.capability
        )
    });
    section(out, "GPUs", gpus)?;
    let toolkits = report.toolkits.iter().map(|toolkit| {
        let fate = if toolkit.chosen { "taken" } else { "passed over" };
        let (version, path) = (toolkit.version, toolkit.path.display());
        format!("CUDA {version} in {path} ({})\n  {fate}: {}", toolkit.source, toolkit.reason)
    });
    section(out, "Toolkits", toolkits)?;
    section(out, "Libraries", report.libraries.iter().map(describe_library))?;
    if let Some(Advice { best, bundles }) = advice {
        let none = best.is_none().then(|| "No bundle fits this machine.".to_owned());
        section(out, "Bundles", bundles.iter().map(ToString::to_string).chain(none))?;
    }

    let heading = match (report.is_healthy(), report.gpus.is_empty()) {
        (false, _) => "Problems",
        (true, true) => "To use a GPU",
        (true, false) => "To use every library",
    };
    if !report.problems.is_empty() {
        let problems = report.problems.iter();
        section(out, heading, problems.map(|p| format!("{}\n  fix: {}", p.message, p.remedy)))?;
    }
    let failures = report.problems.iter().filter(|problem| problem.is_failure).count();
    match (failures, report.gpus.is_empty()) {
        (0, false) => writeln!(out, "Cupola is ready to use the GPU."),
        (0, true) => writeln!(out, "There is no GPU, so Cupola computes on the host."),
        (1, _) => writeln!(out, "1 problem needs fixing."),
        _ => writeln!(out, "{failures} problems need fixing."),
    }
}

fn section(
    out: &mut impl Write,
    heading: &str,
    items: impl Iterator<Item = String>,
) -> io::Result<()> {
    let items: Vec<_> = items.map(|item| item.replace('\n', "\n  ")).collect();
    let body = if items.is_empty() { "none".to_owned() } else { items.join("\n  ") };
    writeln!(out, "{heading}\n  {body}\n")
}

fn describe_system(system: &SystemReport) -> [String; 2] {
    let glibc = system.glibc.map_or("not in use".to_owned(), |release| release.to_string());
    let libstdcxx = match (&system.libstdcxx, AbiLevels::new(None, system.glibcxx, system.cxxabi)) {
        (None, _) => "not found".to_owned(),
        (Some(file), levels) if levels == AbiLevels::default() => {
            format!("{}, whose versions cannot be read", file.display())
        }
        (Some(file), levels) => format!("{}, up to {levels}", file.display()),
    };
    [format!("glibc      {glibc}"), format!("libstdc++  {libstdcxx}")]
}

fn describe_driver(driver: &DriverReport) -> String {
    let release = driver.release.as_ref().map(|release| format!(", release {release}"));
    let cuda = driver.cuda.map(|cuda| format!(", for CUDA up to {cuda}"));
    format!("{}{}{}", driver.file.display(), release.unwrap_or_default(), cuda.unwrap_or_default())
}

fn describe_library(library: &LibraryReport) -> String {
    let Some(file) = &library.file else { return format!("{:<10} not loaded", library.name) };
    let version = library.version.map_or("?".to_owned(), |version| version.to_string());
    let line = format!("{:<10} {version:<8} {}", library.name, file.display());
    match &library.missing[..] {
        [] => line,
        missing => format!("{line}\n  lacks {}", missing.join(", ")),
    }
}
