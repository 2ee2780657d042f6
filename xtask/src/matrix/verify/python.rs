//! The wheel at work on this machine's Python, and under auditwheel.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use cupola_compat::matrix::Entry;
use serde::Deserialize;

use super::tour;
use crate::matrix::{
    cache::Cache,
    lock::glibc_needed,
    programs::{PIP, PYTHON, output_of},
};

pub(super) const SOURCE: &str = "bindings/python/examples/tour.py";
const AUDITWHEEL: &str = "auditwheel==6.8.2";

/// Gives the platform that auditwheel finds.
pub(super) fn run(cache: &Cache, entry: &Entry, source: &Path, wheel: &Path) -> Result<String> {
    // NumPy has a wheel for each Python, so the lock cannot pin it.
    let downloads = cache.python_wheels(&[AUDITWHEEL, "numpy"])?;
    // Outside the checkout, so that nothing of it can be found.
    let folder = tempfile::tempdir()?;
    let python_with = |name: &str, requirement: &Path| {
        let (site, mut pip) = (folder.path().join(name), PIP.command());
        pip.args(["install", "--isolated", "--no-index", "--no-compile", "--target"]).arg(&site);
        output_of(pip.arg("--find-links").arg(&downloads).arg(requirement))?;
        anyhow::Ok(python_seeing_only(&site))
    };

    let script = folder.path().join("tour.py");
    fs::copy(source, &script).with_context(|| source.display().to_string())?;
    tour::run(python_with("user", wheel)?.arg(script))?;

    let mut auditwheel = python_with("audit", AUDITWHEEL.as_ref())?;
    accept(&output_of(auditwheel.args(["-m", "auditwheel", "show", "--json"]).arg(wheel))?, entry)
}

fn python_seeing_only(site: &Path) -> Command {
    let mut python = PYTHON.command();
    for (variable, _) in env::vars_os() {
        if variable.as_encoded_bytes().starts_with(b"CUPOLA_") {
            python.env_remove(variable);
        }
    }
    python.current_dir(site).env("PYTHONPATH", site).env("CUPOLA_DEVICE", "host").arg("-S");
    python
}

/// auditwheel succeeds whatever platform it finds.
fn accept(report: &[u8], entry: &Entry) -> Result<String> {
    #[derive(Deserialize)]
    struct Report {
        overall_tag: String,
    }

    let Report { overall_tag: tag } = serde_json::from_slice(report)?;
    let fits = glibc_needed(&tag, entry.processor()).is_some_and(|glibc| glibc <= entry.glibc);
    let report = String::from_utf8_lossy(report);
    ensure!(fits, "auditwheel finds {tag}, which is not for glibc {}: {report}", entry.glibc);
    Ok(tag)
}

#[cfg(test)]
mod tests {
    use cupola_compat::matrix::Matrix;

    use super::*;

    #[test]
    fn only_a_platform_within_the_floor_is_accepted() {
        let matrix = Matrix::parse(include_str!("../../../tests/matrix/matrix.toml")).unwrap();
        let accepts = |platform| {
            let report = format!(r#"{{"overall_tag": "{platform}_x86_64"}}"#);
            accept(report.as_bytes(), &matrix.entries[0]).is_ok()
        };
        let platforms = ["manylinux_2_5", "manylinux_2_17", "manylinux_2_24", "linux"];
        assert_eq!(platforms.map(accepts), [true, true, false, false]);
    }
}
