//! `matrix build`: `compile` for the entry's glibc, `measure` what that needs, add the `kernels`
//! and the other `contents`, and pack them into an `archive` whose bytes depend on nothing else.

mod archive;
mod compile;
mod contents;
mod kernels;
mod licences;
mod measure;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, ensure};
use archive::Files;
use cupola_compat::{
    manifest::{self, Archive, Manifest, Package},
    matrix::Entry,
};

use super::{
    Selected,
    bundles::{self, ARCHIVE, Bundles, DIRTY},
    cache::{Cache, sha256},
    doctor, fetch,
    lock_file::{Lock, Pins, Wheel},
    packages,
    programs::{self, CARGO, CC, GIT, PIP, RUSTC, text_of},
    sources,
    tools::Tools,
};

pub(super) const KERNELS: &str = "share/cupola/kernels";

struct Job<'a> {
    repository: &'a Path,
    cache: &'a Cache,
    bundles: &'a Bundles,
    entry: &'a Entry,
    pins: &'a Pins,
    /// The wheels that the crates use.
    wheels: Vec<&'a Wheel>,
}

/// Builds every selected entry, even after one has failed.
pub(super) fn run(
    repository: &Path,
    selected: &Selected,
    cache: &Cache,
    bundles: &Bundles,
) -> Result<()> {
    let (lock, used) = (Lock::read(&selected.lock)?, sources::used_packages(repository)?);
    let mut jobs = Vec::new();
    for (entry, pins) in selected.with_pins(&lock)? {
        let names = used.iter().map(String::as_str).chain(packages::undeclared(entry.cuda));
        let wheels = fetch::pick(&pins.wheel, entry.cuda, names)?;
        jobs.push((entry, Job { repository, cache, bundles, entry, pins, wheels }));
    }

    let mut needed = vec![CARGO, RUSTC, CC];
    needed.extend(is_repository(repository).then_some(GIT));
    let mut wheels =
        jobs.iter().flat_map(|(_, job)| job.pins.tool.iter().chain(job.wheels.clone()));
    needed.extend(wheels.any(|wheel| cache.needs_pip_for(wheel)).then_some(PIP));
    programs::require(&needed, selected.entries.iter().filter_map(compile::lack).collect())?;

    let built = super::each_entry("building", jobs, |job| job.run());
    let indexed = bundles.write_index(&selected.matrix.entries);
    built.and(indexed)
}

impl Job<'_> {
    fn run(&self) -> Result<String> {
        let Self { repository, cache, bundles, entry, pins, wheels } = self;
        // An old bundle must not pass for the result of a build that fails.
        bundles.remove(entry)?;
        let commit = commit(repository)?;
        let toolkit = cache.unpacked(&entry.name, wheels)?;
        let work = repository.join("target/matrix-build");
        let built = compile::run(repository, &work, entry, &Tools::provide(cache, pins)?)?;

        let diagnosis = doctor::consult(built.cupola(&toolkit))?;
        let binaries = [built.command.as_path(), &built.library];
        let measured = measure::run(&binaries, &toolkit, &diagnosis.libraries, entry.limits())?;
        for name in sources::users_of_cudarc(repository)? {
            let is_known = measured.libraries.contains_key(&name);
            ensure!(is_known, "{name} calls NVIDIA's code, and `cupola doctor` does not list it");
        }

        let mut files = contents::gather(repository, entry, &bundles.version, &built, wheels)?;
        let mut manifest = Manifest {
            format: manifest::FORMAT,
            entry: entry.name.clone(),
            version: bundles.version.clone(),
            commit,
            target: entry.target.clone(),
            cuda: entry.cuda,
            cudnn: Some(entry.cudnn),
            driver: entry.driver,
            architectures: entry.architectures.iter().map(ToString::to_string).collect(),
            limits: entry.limits(),
            own: measured.own,
            requires: measured.requires,
            libraries: measured.libraries,
            packages: wheels.iter().copied().map(package).collect(),
            tools: tool_versions(repository, entry, pins)?,
            files: files.sums()?,
            kernels: 0,
            archive: None,
        };
        manifest.kernels = kernels::add(&mut files, &built, &toolkit, &work, entry)?;
        self.pack(files, manifest)
    }

    fn pack(&self, mut files: Files, mut manifest: Manifest) -> Result<String> {
        files.add(manifest::IN_BUNDLE, bundles::json(&manifest)?);
        eprintln!("packing");
        let archive = files.pack(&manifest.stem())?;
        let (file, bytes) = (self.bundles.name(self.entry, ARCHIVE), archive.len() as u64);
        manifest.archive = Some(Archive { file, bytes, sha256: sha256(&archive[..])? });
        self.bundles.add(self.entry, &archive, &manifest)?;
        let (path, size) = (self.bundles.path(self.entry, ARCHIVE), bytes as f64 / 1e6);
        Ok(format!("{} ({size:.1} MB) needs {}", path.display(), manifest.requires))
    }
}

fn package(wheel: &Wheel) -> Package {
    let Wheel { name, version, sha256, .. } = wheel.clone();
    Package { name, version, sha256 }
}

fn is_repository(folder: &Path) -> bool {
    folder.join(".git").exists()
}

fn commit(repository: &Path) -> Result<Option<String>> {
    if !is_repository(repository) {
        return Ok(None);
    }
    let git = |arguments: [&str; 2]| text_of(GIT.command().current_dir(repository).args(arguments));
    let mark = if git(["status", "--porcelain"])?.is_empty() { "" } else { DIRTY };
    Ok(Some(git(["rev-parse", "HEAD"])? + mark))
}

fn tool_versions(
    repository: &Path,
    entry: &Entry,
    pins: &Pins,
) -> Result<BTreeMap<String, String>> {
    let rustc = text_of(RUSTC.command().current_dir(repository).arg("--version"))?;
    let rustc = ("rustc".to_owned(), rustc.trim_start_matches("rustc ").to_owned());
    let pinned = pins.tool.iter().map(|tool| (tool.name.clone(), tool.version.clone()));
    Ok(pinned.chain([rustc, ("bindings".to_owned(), entry.bindings.to_string())]).collect())
}
