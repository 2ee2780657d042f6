//! pip's settings, which pip itself works out from its files and variables.

use std::{path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// `pip config` leaves out the defaults, and does not say which of several values wins.
const QUERY: &str = "
import json
from pip._internal.commands import create_command
options, _ = create_command('download').parse_args([])
indexes = [] if options.no_index else [options.index_url, *options.extra_index_urls]
print(json.dumps({'indexes': indexes, 'cert': options.cert or None, 'proxy': options.proxy or None}))
";

#[derive(Default, Deserialize)]
pub(super) struct Settings {
    pub indexes: Vec<String>,
    /// A PEM file of the authorities to trust.
    pub cert: Option<PathBuf>,
    pub proxy: Option<String>,
}

impl Settings {
    pub(super) fn ask() -> Result<Self> {
        let advice = "cannot ask pip for its index; install Python 3 with pip, or pass --index";
        let output = Command::new("python3").args(["-c", QUERY]).output().context(advice)?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{advice}: {}", complaint.lines().last().unwrap_or(""));
        let settings: Self = serde_json::from_slice(&output.stdout).context(advice)?;
        ensure!(!settings.indexes.is_empty(), "pip is set to use no index; pass --index");
        Ok(settings)
    }
}
