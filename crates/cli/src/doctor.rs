//! `cupola doctor`: what Cupola finds on this machine, and how to fix what is wrong.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use cupola_core::diagnostics::{Report, section};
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
        let bundles = advice.map(describe).unwrap_or_default();
        write!(io::stdout(), "{}{bundles}{}", report.findings(), report.verdict())?;
    }
    let is_served = advice.is_none_or(|advice| advice.best.is_some());
    Ok(if healthy && is_served { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn describe(advice: &Advice) -> String {
    let none = advice.best.is_none().then(|| "No bundle fits this machine.".to_owned());
    section("Bundles", advice.bundles.iter().map(ToString::to_string).chain(none))
}
