//! `matrix lock`: pins wheels from the index's listings, and downloads only NVIDIA's tiny metapackage.

use std::{
    collections::BTreeMap,
    io::{self, Cursor},
};

use anyhow::{Context, Result};
use cupola_compat::{
    Version,
    matrix::{Entry, Matrix, System},
};
use zip::ZipArchive;

use super::{
    Selected, cache, conda,
    index::{Index, Link},
    lock_file::{Lock, Pins, SystemPins, TooNew, Wheel},
    packages,
};

/// Its requirements are one consistent set of libraries.
pub(super) const METAPACKAGE: &str = "cuda-toolkit";
const JAVA: &str = "openjdk";

/// Pins the selected entries again, and keeps the others' pins, and those of unchanged systems.
pub(super) fn update(selected: &Selected, index: &Index) -> Result<()> {
    let Selected { matrix, entries, lock: path } = selected;
    let keeps_some = entries.len() < matrix.entries.len() && path.exists();
    let old = match Lock::read(path) {
        Err(_) if !keeps_some => Lock::new(Vec::new(), Vec::new()),
        old => old?,
    };
    let mut all = Vec::new();
    for entry in &matrix.entries {
        if entries.contains(entry) {
            eprintln!("locking {}", entry.name);
            all.push(pin_entry(index, matrix, entry).with_context(|| entry.name.clone())?);
        } else {
            all.extend(old.find(entry).cloned());
        }
    }
    let systems = matrix.systems.iter().map(|system| match old.find_system(system) {
        Some(pins) => Ok(pins.clone()),
        None => pin_system(index, system).with_context(|| system.name.clone()),
    });
    Lock::new(all, systems.collect::<Result<_>>()?).write(path)?;
    eprintln!("wrote {}", path.display());
    Ok(())
}

fn pin_entry(index: &Index, matrix: &Matrix, entry: &Entry) -> Result<Pins> {
    let picker = Picker { index, processor: entry.processor(), glibc: entry.glibc };
    let tools = matrix.tools.iter().map(|(name, version)| picker.pin(name, &version.to_string()));
    let wheels = picker.toolkit(entry.cuda, entry.cudnn)?;
    Ok(Pins::new(entry, wheels, tools.collect::<Result<_>>()?))
}

fn pin_system(index: &Index, system: &System) -> Result<SystemPins> {
    eprintln!("locking {}", system.name);
    let picker = Picker { index, processor: system.processor(), glibc: Version::new(2, u32::MAX) };
    let too_new =
        |(cuda, cudnn)| anyhow::Ok(TooNew { cuda, cudnn, wheel: picker.toolkit(cuda, cudnn)? });
    let too_new = system.too_new.map(too_new).transpose()?;
    let java = |version| {
        conda::pin(&BTreeMap::from([(JAVA.into(), version)]))?.pop().context("no Java was found")
    };
    let (package, java) = (conda::pin(&system.packages)?, system.java.map(java).transpose()?);
    Ok(SystemPins { name: system.name.clone(), package, java, too_new })
}

/// Picks the wheels for one kind of machine.
pub(super) struct Picker<'a> {
    pub index: &'a Index,
    pub processor: &'a str,
    pub glibc: Version,
}

impl Picker<'_> {
    fn toolkit(&self, cuda: Version, cudnn: Version) -> Result<Vec<Wheel>> {
        let major = cuda.major();
        let metadata = metadata(self.index, &self.pin(METAPACKAGE, &cuda.to_string())?)?;
        let versions = required_versions(&metadata);
        let mut wheels = Vec::new();
        for package in packages::libraries(major).into_iter().chain(packages::headers(major)) {
            let (name, version) = versions
                .iter()
                .find(|(name, _)| packages::without_suffix(name, major) == package)
                .with_context(|| format!("{METAPACKAGE} {cuda} has no {package}"))?;
            wheels.push(self.pin(name, version)?);
        }
        wheels.push(self.pin(&packages::cudnn(major), &cudnn.to_string())?);
        Ok(wheels)
    }

    /// As pip does, takes the wheel with the newest platform that the glibc runs.
    fn pin(&self, name: &str, version: &str) -> Result<Wheel> {
        let Self { index, processor, glibc } = self;
        let rank = |link: &Link| {
            let (found, needs) = self.offer(link)?;
            (found.trim_end_matches(".0") == version.trim_end_matches(".0")).then_some(needs)
        };
        let ranked = index.links(name)?.into_iter().filter_map(|link| Some((rank(&link)?, link)));
        let (_, link) =
            ranked.max_by_key(|(rank, link)| (*rank, link.file.clone())).with_context(|| {
                format!(
                    "the index has no wheel of {name} {version} for {processor} with glibc {glibc}"
                )
            })?;
        let sha256 = link.sha256.unwrap_or_default().to_ascii_lowercase();
        let wheel = Wheel { name: name.into(), version: version.into(), file: link.file, sha256 };
        wheel.validate().context("in the index")?;
        Ok(wheel)
    }

    /// The newest release of a package that has a wheel for this machine.
    pub(super) fn newest(&self, name: &str) -> Result<Version> {
        let links = self.index.links(name)?;
        let versions = links.iter().filter_map(|link| Version::parse(self.offer(link)?.0));
        versions.max().with_context(|| format!("the index has no wheel of {name} for this machine"))
    }

    /// The version of a wheel that runs on this machine, and the glibc that it asks for.
    fn offer<'a>(&self, link: &'a Link) -> Option<(&'a str, Version)> {
        let fields: Vec<_> = link.file.strip_suffix(".whl")?.split('-').collect();
        let [_, version, .., "none", platforms] = fields[..] else { return None };
        let needs = platforms.split('.').filter_map(|tag| glibc_needed(tag, self.processor));
        Some((version, needs.filter(|&glibc| glibc <= self.glibc).max()?))
    }
}

/// The glibc that a platform tag asks for, if it is a tag for this processor.
pub(super) fn glibc_needed(tag: &str, processor: &str) -> Option<Version> {
    if tag == "any" {
        return Some(Version::new(0, 0));
    }
    match tag.strip_suffix(processor)?.strip_prefix("manylinux")?.trim_matches('_') {
        "1" => Some(Version::new(2, 5)),
        "2010" => Some(Version::new(2, 12)),
        "2014" => Some(Version::new(2, 17)),
        numbers => Version::parse(&numbers.replace('_', ".")),
    }
}

fn metadata(index: &Index, wheel: &Wheel) -> Result<String> {
    let bytes = index.open(wheel, 0)?.body_mut().read_to_vec()?;
    cache::verify(wheel, &bytes[..])?;
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let name = archive.file_names().flatten().find(|name| name.ends_with(".dist-info/METADATA"));
    let name = name.with_context(|| format!("{} has no metadata", wheel.file))?.into_owned();
    Ok(io::read_to_string(archive.by_name(&name)?)?)
}

/// Each package's version on Linux. Where there is only a range, its start is this toolkit's own.
fn required_versions(metadata: &str) -> BTreeMap<&str, &str> {
    let mut versions = BTreeMap::new();
    for line in metadata.lines().filter_map(|line| line.strip_prefix("Requires-Dist:")) {
        let (requirement, marker) = line.split_once(';').unwrap_or((line, ""));
        if marker.contains("sys_platform") && !marker.contains("linux") {
            continue;
        }
        let Some(name_end) = requirement.find(['<', '>', '=', '!', '~', '(']) else { continue };
        let (name, bounds) = requirement.split_at(name_end);
        for bound in bounds.split(',').map(|bound| bound.trim_matches([' ', '(', ')'])) {
            if let Some(exact) = bound.strip_prefix("==") {
                versions.insert(name.trim(), exact.trim_end_matches(".*"));
            } else if let Some(start) = bound.strip_prefix(">=") {
                versions.entry(name.trim()).or_insert(start);
            }
        }
    }
    versions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exact_version_beats_a_range_and_windows_is_left_out() {
        let metadata = "Requires-Dist: a<14,>=13.0; extra == 'b'\n\
                        Requires-Dist: a==13.5.*; sys_platform == 'linux'\n\
                        Requires-Dist: a==13.6.*; sys_platform == 'win32'\n\
                        Requires-Dist: a>=13.1\n\
                        Requires-Dist: b (<14,>=13.2)\n";
        assert_eq!(required_versions(metadata), BTreeMap::from([("a", "13.5"), ("b", "13.2")]));
    }
}
