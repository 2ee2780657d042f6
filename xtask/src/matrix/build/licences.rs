//! Our licences, and those of the crates that the binaries are compiled from.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::archive::Files;

#[derive(Deserialize)]
struct CargoToml {
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: String,
    #[serde(default)]
    authors: Vec<String>,
}

pub(super) fn add(
    files: &mut Files,
    folder: &str,
    repository: &Path,
    dependencies: &BTreeSet<PathBuf>,
) -> Result<()> {
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        files.copy(&format!("{folder}/{name}"), &repository.join(name))?;
    }
    files.add(&format!("{folder}/THIRD-PARTY"), of(dependencies)?);
    Ok(())
}

/// Lists the packages whose `Cargo.toml`s these are, then gives each distinct text once.
fn of(manifests: &BTreeSet<PathBuf>) -> Result<String> {
    let (mut packages, mut texts) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for path in manifests {
        let read = || anyhow::Ok(toml::from_str::<CargoToml>(&fs::read_to_string(path)?)?.package);
        let Package { name, version, license, authors } =
            read().with_context(|| path.display().to_string())?;
        packages.insert(format!("{name} {version}: {license}. {}", authors.join(", ")));
        for text in texts_in(&path.with_file_name(""))? {
            texts.entry(text).or_default().insert(name.clone());
        }
    }

    let mut page =
        "Cupola is built from Rust's standard library (MIT OR Apache-2.0) and:\n\n".to_owned();
    for package in packages {
        writeln!(page, "{}", package.trim_end())?;
    }
    for (text, names) in texts {
        writeln!(page, "\n======== {}\n\n{text}", Vec::from_iter(names).join(", "))?;
    }
    Ok(page)
}

fn texts_in(package: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for file in fs::read_dir(package)? {
        let file = file?;
        let name = file.file_name().to_string_lossy().to_uppercase();
        let starts = ["LICEN", "UNLICEN", "COPYING", "COPYRIGHT", "NOTICE"];
        if starts.iter().any(|start| name.starts_with(start)) && file.path().is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(file.path())?).trim().to_owned());
        }
    }
    Ok(texts)
}
