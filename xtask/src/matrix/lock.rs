//! `matrix lock`: pins wheels from the index's listings, and downloads only NVIDIA's tiny metapackage.

use std::{
    collections::BTreeMap,
    io::{self, Cursor},
};

use anyhow::{Context, Result};
use cupola_compat::{
    Version,
    matrix::{Entry, Matrix},
};
use zip::ZipArchive;

use super::{
    Selected, cache,
    index::{Index, Link},
    lock_file::{Lock, Pins, Wheel},
    packages,
};

/// Its requirements are one consistent set of libraries.
const METAPACKAGE: &str = "cuda-toolkit";

/// Pins the selected entries again, and keeps the others' pins.
pub(super) fn update(selected: &Selected, index: &Index) -> Result<()> {
    let Selected { matrix, entries, lock: path } = selected;
    let keeps_some = entries.len() < matrix.entries.len() && path.exists();
    let old = if keeps_some { Lock::read(path)? } else { Lock::new(Vec::new()) };
    let mut all = Vec::new();
    for entry in &matrix.entries {
        if entries.contains(entry) {
            eprintln!("locking {}", entry.name);
            all.push(pin_entry(index, matrix, entry).with_context(|| entry.name.clone())?);
        } else {
            all.extend(old.find(entry).cloned());
        }
    }
    Lock::new(all).write(path)
}

fn pin_entry(index: &Index, matrix: &Matrix, entry: &Entry) -> Result<Pins> {
    let major = entry.cuda.major();
    let metadata = metadata(index, &pin(index, entry, METAPACKAGE, &entry.cuda.to_string())?)?;
    let versions = required_versions(&metadata);
    let mut wheels = Vec::new();
    for package in packages::libraries(major).into_iter().chain(packages::headers(major)) {
        let (name, version) = versions
            .iter()
            .find(|(name, _)| packages::without_suffix(name, major) == package)
            .with_context(|| format!("{METAPACKAGE} {} has no {package}", entry.cuda))?;
        wheels.push(pin(index, entry, name, version)?);
    }
    let cudnn = format!("{}-cu{major}", packages::CUDNN);
    wheels.push(pin(index, entry, &cudnn, &entry.cudnn.to_string())?);
    let tools =
        matrix.tools.iter().map(|(name, version)| pin(index, entry, name, &version.to_string()));
    Ok(Pins::new(entry, wheels, tools.collect::<Result<_>>()?))
}

/// As pip does, takes the wheel with the newest platform that the entry's glibc runs.
fn pin(index: &Index, entry: &Entry, name: &str, version: &str) -> Result<Wheel> {
    let rank = |link: &Link| {
        let fields: Vec<_> = link.file.strip_suffix(".whl")?.split('-').collect();
        let [_, found, .., "none", platforms] = fields[..] else { return None };
        let is_wanted = found.trim_end_matches(".0") == version.trim_end_matches(".0");
        let needs = platforms.split('.').filter_map(|tag| glibc_needed(tag, entry.processor()));
        needs.filter(|&glibc| is_wanted && glibc <= entry.glibc).max()
    };
    let ranked = index.links(name)?.into_iter().filter_map(|link| Some((rank(&link)?, link)));
    let (_, link) =
        ranked.max_by_key(|(rank, link)| (*rank, link.file.clone())).with_context(|| {
            let (processor, glibc) = (entry.processor(), entry.glibc);
            format!("the index has no wheel of {name} {version} for {processor} with glibc {glibc}")
        })?;
    let sha256 = link.sha256.unwrap_or_default().to_ascii_lowercase();
    let wheel = Wheel { name: name.into(), version: version.into(), file: link.file, sha256 };
    wheel.validate().context("in the index")?;
    Ok(wheel)
}

/// The glibc that a platform tag asks for, if it is a tag for this processor.
fn glibc_needed(tag: &str, processor: &str) -> Option<Version> {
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
