//! The Rust source that tells the crates what the matrix says, so that they never parse it.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use cupola_compat::{
    CudaSeries, Version,
    matrix::{Entry, Matrix},
};

const GENERATED: &str = "crates/compat/src/cuda/generated.rs";

pub(super) fn write(repository: &Path) -> Result<()> {
    let text = source(&super::read(&repository.join(super::MATRIX))?);
    let path = repository.join(GENERATED);
    // Touching the file would rebuild every crate.
    if fs::read_to_string(&path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    eprintln!("writing {GENERATED}");
    fs::write(path, text).context(GENERATED)
}

fn source(matrix: &Matrix) -> String {
    let new = |version: Version| {
        let patch = version.numbers().get(2).map(|patch| format!(".with_patch({patch})"));
        format!(
            "Version::new({}, {}){}",
            version.major(),
            version.minor(),
            patch.unwrap_or_default()
        )
    };
    let entry_line = |entry: &Entry| {
        let limits = [entry.glibc, entry.glibcxx, entry.cxxabi].map(new).join(", ");
        format!(
            "    ({}, [{limits}]),\n",
            new(Version::new(entry.cuda.major(), entry.cuda.minor()))
        )
    };
    let entries: String = matrix.entries.iter().map(entry_line).collect();
    let entry_count = matrix.entries.len();
    let series_line = |series: &CudaSeries| {
        let [toolkit, api, gpu] =
            [series.oldest_toolkit, series.oldest_driver_api, series.oldest_gpu].map(new);
        format!("    CudaSeries::new({toolkit}, {}, {api}, {gpu}),\n", series.oldest_driver)
    };
    let gpu_line = |(&gpu, &first)| format!("    ({}, {}),\n", new(gpu), new(first));
    let series: String = matrix.series.iter().map(series_line).collect();
    let gpus: String = matrix.first_toolkits.iter().rev().map(gpu_line).collect();
    let (series_count, gpu_count) = (matrix.series.len(), matrix.first_toolkits.len());
    format!(
        "//! Generated from toolkit-matrix.toml by `cargo xtask matrix generate`. Do not edit.

use super::{{CudaSeries, Version}};

/// Oldest first.
#[rustfmt::skip]
pub(super) const SERIES: [CudaSeries; {series_count}] = [
{series}];

/// Compute capabilities, newest first, with the first toolkit that compiles for each.
#[rustfmt::skip]
pub(super) const FIRST_TOOLKITS: [(Version, Version); {gpu_count}] = [
{gpus}];

/// Each entry's toolkit, and the GLIBC, GLIBCXX and CXXABI that are enough for it.
#[rustfmt::skip]
pub(super) const ENOUGH_ABI: [(Version, [Version; 3]); {entry_count}] = [
{entries}];
"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generated_file_is_current() {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let matrix = Matrix::read(&repository.join(crate::matrix::MATRIX)).unwrap();
        let committed = fs::read_to_string(repository.join(GENERATED)).unwrap().replace('\r', "");
        assert_eq!(committed, source(&matrix), "run `cargo xtask matrix generate`");
    }
}
