//! What Cupola finds on this machine.

use std::path::Path;

use cupola_core::{diagnostics::Report, extend};

use crate::api::prelude::*;

/// What `cupola doctor` says.
pub struct Diagnosis {
    /// Whether nothing needs fixing. A machine with no GPU is healthy.
    pub is_healthy: bool,
    /// The report for people, with a remedy for each problem.
    pub text: String,
    /// The report as the command's `--json` gives it.
    pub json: String,
}

/// The library's version, such as "0.1.0".
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").into()
}

/// Starts the driver and loads each of NVIDIA's libraries, just as calls would, and reports on them.
pub fn doctor() -> Diagnosis {
    let report = Report::gather(
        &[
            extend::ENTRY_POINTS,
            cupola_blas::extend::ENTRY_POINTS,
            cupola_fft::extend::ENTRY_POINTS,
            cupola_rand::extend::ENTRY_POINTS,
            cupola_sparse::extend::ENTRY_POINTS,
            cupola_solver::extend::ENTRY_POINTS,
            cupola_dnn::extend::ENTRY_POINTS,
        ]
        .concat(),
    );
    let mut json = serde_json::to_value(&report).unwrap_or_default();
    json["healthy"] = report.is_healthy().into();
    let text = report.findings() + &report.verdict();
    Diagnosis { is_healthy: report.is_healthy(), text, json: json.to_string() }
}

/// Has Cupola look for a toolkit in `folder` too, unless it has chosen one already or the variable
/// CUPOLA_TOOLKIT is set. It may be a toolkit's root, or the target of `pip install`.
pub fn suggest_toolkit(folder: &Path) -> Result<()> {
    if !folder.is_dir() {
        bail!(Io, "{folder:?} is not a folder");
    }
    extend::suggest_folder(folder);
    Ok(())
}
