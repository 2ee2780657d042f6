//! The conda-forge packages that old systems are made of, through micromamba.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use cupola_compat::{Version, matrix::is_plain_name};
use serde::{Deserialize, Serialize};

use super::programs::{self, MICROMAMBA, output_of};

/// Also the part of conda's own record of a package that we need.
#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub(super) struct Package {
    pub name: String,
    pub version: String,
    pub build: String,
    pub sha256: String,
}

impl Package {
    /// These values become paths and arguments.
    pub(super) fn validate(&self) -> Result<()> {
        for word in [&self.name, &self.version, &self.build] {
            ensure!(is_plain_name(word), "{word:?} is no part of a package's name");
        }
        Ok(())
    }
}

pub(super) fn pin(versions: &BTreeMap<String, Version>) -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Plan {
        actions: Actions,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "UPPERCASE")]
    struct Actions {
        link: Vec<Package>,
    }

    programs::require(&[MICROMAMBA], Vec::new())?;
    let scratch = tempfile::tempdir()?;
    let wanted = versions.iter().map(|(name, version)| format!("{name}=={version}"));
    let mut command = create(&scratch.path().join("unused"));
    let plan = output_of(command.args(["--dry-run", "--json"]).args(wanted))?;
    let mut packages = serde_json::from_slice::<Plan>(&plan)?.actions.link;
    packages.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(packages)
}

pub(super) fn install(packages: &[Package], prefix: &Path) -> Result<()> {
    let exact = |Package { name, version, build, .. }: &Package, joint: &str| {
        [name.as_str(), version, build].join(joint)
    };
    output_of(create(prefix).args(packages.iter().map(|package| exact(package, "="))))?;
    // micromamba has held each download against the sum that it records here.
    for package in packages {
        let name = exact(package, "-");
        let record = fs::read(prefix.join(format!("conda-meta/{name}.json")));
        let record: Package = serde_json::from_slice(&record.context(name.clone())?)?;
        ensure!(record == *package, "{name} has sha256 {}, not {}", record.sha256, package.sha256);
    }
    Ok(())
}

fn create(prefix: &Path) -> Command {
    let mut command = MICROMAMBA.command();
    command.args(["create", "--yes", "--no-deps", "--always-copy", "--override-channels"]);
    command.args(["--channel", "conda-forge", "--prefix"]).arg(prefix);
    command
}
