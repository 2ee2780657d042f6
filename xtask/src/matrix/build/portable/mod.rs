//! The `wheel` and the `jars`, around the library of the [portable](crate::matrix::portable) entry.

mod jars;
mod jdk;
#[cfg(test)]
mod tests;
mod wheel;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use cupola_compat::{AbiLevels, matrix::Entry};
pub(super) use jdk::Jdk;
use walkdir::WalkDir;
pub(super) use wheel::{Extras, extras};

use super::{archive::Files, licences, measure};
use crate::matrix::portable::Names;

/// What the wheel and the jars are made of.
pub(super) struct Parts<'a> {
    pub repository: &'a Path,
    pub version: &'a semver::Version,
    pub entry: &'a Entry,
    pub library: &'a Path,
    /// The `Cargo.toml` of every package that is not ours.
    pub dependencies: &'a BTreeSet<PathBuf>,
}

impl Parts<'_> {
    /// Each file's contents, by its name.
    pub(super) fn make(&self, extras: &Extras<'_>, jdk: &Jdk) -> Result<BTreeMap<String, Vec<u8>>> {
        // No libstdc++ at all: Python and Java may have loaded any, or none.
        let limits = AbiLevels::new(Some(self.entry.glibc), None, None);
        measure::alone(self.library, limits).context("the library is not portable")?;
        let names = Names::new(self.version, self.entry)?;
        let wheel = wheel::make(self, extras).context("making the wheel")?;
        let jars = jars::make(self, jdk).context("making the jars")?;
        Ok(BTreeMap::from([
            (names.wheel, wheel),
            (names.jar, jars.classes),
            (names.sources, jars.sources),
            (names.javadoc, jars.javadoc),
            (names.pom, jars::pom(self.version).into()),
        ]))
    }

    fn add_licences(&self, files: &mut Files, folder: &str) -> Result<()> {
        licences::add(files, folder, self.repository, self.dependencies)
    }
}

/// Adds the `wanted` files that are under `folder`, by their paths in it. There must be some.
fn add_tree(files: &mut Files, folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<()> {
    let mut is_empty = true;
    for item in WalkDir::new(folder).follow_links(true) {
        let path = item?.into_path();
        let name = path.strip_prefix(folder)?.to_string_lossy();
        if path.is_file() && wanted(&name) {
            ensure!(!files.has(&name), "{} has the name of another file", path.display());
            files.add(&name, fs::read(&path)?);
            is_empty = false;
        }
    }
    ensure!(!is_empty, "{} has nothing to pack", folder.display());
    Ok(())
}
