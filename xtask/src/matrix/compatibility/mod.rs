//! `matrix docs`: what each bundle runs on, and what it has really been tested on.

mod page;
mod report;

use std::{fs, path::Path};

use anyhow::{Context, Result};
use cupola_compat::{
    manifest::Index,
    matrix::{Entry, Matrix},
};
use report::Report;

use super::bundles::{self, Bundles, REPORT};
use crate::release::floors::{self, INDEX};

const REPORTS: &str = "compatibility/reports";
const PAGE: &str = "docs/compatibility.md";

/// Makes the bundles that were just built and verified those that the repository describes.
pub(super) fn adopt(repository: &Path, matrix: &Matrix, bundles: &Bundles) -> Result<()> {
    let entries = &matrix.entries;
    floors::check(repository, entries)?;
    let mut files = vec![(INDEX.to_owned(), bundles::json(&bundles.complete(entries, matrix)?)?)];
    for entry @ Entry { name, .. } in entries {
        let report = fs::read_to_string(bundles.path(entry, REPORT))
            .with_context(|| format!("{name} is unverified; run `cargo xtask matrix verify`"))?;
        files.push((format!("{REPORTS}/{name}.host.json"), report));
    }
    fs::create_dir_all(repository.join(REPORTS))?;
    files
        .into_iter()
        .try_for_each(|(name, text)| fs::write(repository.join(&name), text).context(name))
}

pub(super) fn write(repository: &Path) -> Result<()> {
    fs::write(repository.join(PAGE), text(repository)?).context(PAGE)
}

fn text(repository: &Path) -> Result<String> {
    let index = Index::read(&repository.join(INDEX)).context(INDEX)?;
    let mut reports = Vec::new();
    for file in fs::read_dir(repository.join(REPORTS)).context(REPORTS)? {
        let path = file?.path();
        reports.push(Report::read(&path).with_context(|| path.display().to_string())?);
    }
    reports.sort_by(|a, b| a.file.cmp(&b.file));
    Ok(page::render(&index, &reports))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_current() {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let committed = fs::read_to_string(repository.join(PAGE)).unwrap().replace('\r', "");
        assert_eq!(committed, text(&repository).unwrap(), "run `cargo xtask matrix docs`");
    }
}
