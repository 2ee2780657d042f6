//! The wheel: pure Python around the library, and an extra for each entry's toolkit.

use std::{
    fmt::Write as _,
    fs,
    io::{Cursor, Write},
};

use anyhow::{Context, Result, ensure};
use cupola_compat::matrix::Entry;
use sha2::{Digest, Sha256};
use zip::{CompressionMethod, DateTime, ZipWriter, write::SimpleFileOptions};

use super::{Parts, add_tree};
use crate::matrix::{
    build::archive::{Files, mode_of},
    lock_file::Wheel,
    portable::{platforms, python_version},
};

const SOURCES: &str = "bindings/python";
const METADATA: &str = include_str!("../templates/METADATA");

/// Each extra's name, and the wheels that it brings.
pub(in crate::matrix::build) type Extras<'a> = Vec<(String, Vec<&'a Wheel>)>;

/// An extra is named for its CUDA, as in `cu126`, or for its entry if an earlier one has that name.
pub(in crate::matrix::build) fn extras<'a>(
    entries: impl IntoIterator<Item = (&'a Entry, Vec<&'a Wheel>)>,
) -> Result<Extras<'a>> {
    let mut extras = Extras::new();
    for (Entry { name, cuda, .. }, wheels) in entries {
        let words = name.split(['.', '_', '-']).filter(|word| !word.is_empty());
        let long = Vec::from_iter(words).join("-").to_lowercase();
        let free = [format!("cu{}{}", cuda.major(), cuda.minor()), long]
            .into_iter()
            .find(|name| extras.iter().all(|(taken, _)| taken != name));
        extras.push((free.with_context(|| format!("rename {name}: its extra is taken"))?, wheels));
    }
    Ok(extras)
}

pub(super) fn make(parts: &Parts<'_>, extras: &Extras<'_>) -> Result<Vec<u8>> {
    let mut package = Files::default();
    let folder = parts.repository.join(SOURCES).join("cupola");
    add_tree(&mut package, &folder, |name| name.ends_with(".py") || name == "py.typed")?;
    for name in ["__init__.py", "py.typed"] {
        ensure!(package.has(name), "{SOURCES}/cupola has no {name}");
    }
    package.copy("libcupola.so", parts.library)?;

    let version = python_version(parts.version)?;
    let mut about = Files::default();
    parts.add_licences(&mut about, "licenses")?;
    about.add("METADATA", metadata(parts, &version, &about, extras)?);
    let mut wheel =
        "Wheel-Version: 1.0\nGenerator: cupola-xtask\nRoot-Is-Purelib: false\n".to_owned();
    for platform in platforms(parts.entry) {
        writeln!(wheel, "Tag: py3-none-{platform}")?;
    }
    about.add("WHEEL", wheel);
    pack(&package, &about, &format!("cupola-{version}.dist-info"))
}

fn metadata(
    parts: &Parts<'_>,
    version: &str,
    licences: &Files,
    extras: &Extras<'_>,
) -> Result<String> {
    let mut text = METADATA.replace("@VERSION@", version);
    for (name, _) in licences.iter() {
        writeln!(text, "License-File: {}", name.trim_start_matches("licenses/"))?;
    }
    for (extra, wheels) in extras {
        writeln!(text, "Provides-Extra: {extra}")?;
        for Wheel { name, version, .. } in wheels {
            writeln!(text, "Requires-Dist: {name}=={version}; extra == \"{extra}\"")?;
        }
    }
    let readme = format!("{SOURCES}/README.md");
    Ok(text + "\n" + &fs::read_to_string(parts.repository.join(&readme)).context(readme)?)
}

/// The format asks for the folder `dist_info` last, and in it a record of every file.
fn pack(package: &Files, about: &Files, dist_info: &str) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::from_date_and_time(2020, 1, 1, 0, 0, 0)?);
    let (mut zip, mut record) = (ZipWriter::new(Cursor::new(Vec::new())), String::new());
    let mut add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, options.unix_permissions(mode_of(bytes)))?;
        anyhow::Ok(zip.write_all(bytes)?)
    };
    for (folder, files) in [("cupola", package), (dist_info, about)] {
        for (name, bytes) in files.iter() {
            let (name, sum) = (format!("{folder}/{name}"), base64_url(&Sha256::digest(bytes)));
            add(&name, bytes)?;
            writeln!(record, "{name},sha256={sum},{}", bytes.len())?;
        }
    }
    add(&format!("{dist_info}/RECORD"), format!("{record}{dist_info}/RECORD,,\n").as_bytes())?;
    Ok(zip.finish()?.into_inner())
}

/// With no padding.
fn base64_url(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| usize::from(byte >> (7 - at % 8) & 1));
    let digit = |start| DIGITS[(start..start + 6).fold(0, |value, at| value << 1 | bit(at))];
    (0..bytes.len() * 8).step_by(6).map(|start| char::from(digit(start))).collect()
}
