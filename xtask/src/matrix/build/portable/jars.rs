//! The jar, and what Maven users expect beside it. With one JDK, the bytes are always the same.

use std::{fs, path::Path, process::Command};

use anyhow::Result;

use super::{Jdk, Parts, add_tree};
use crate::matrix::{build::archive::Files, programs::output_of};

const SOURCES: [&str; 2] = ["bindings/java/src", "bindings/java/generated"];
const MANIFEST: &str = "META-INF/MANIFEST.MF";

pub(super) struct Jars {
    pub classes: Vec<u8>,
    pub sources: Vec<u8>,
    pub javadoc: Vec<u8>,
}

pub(super) fn make(parts: &Parts<'_>, jdk: &Jdk) -> Result<Jars> {
    let mut sources = Files::default();
    for folder in SOURCES {
        add_tree(&mut sources, &parts.repository.join(folder), |name| name.ends_with(".java"))?;
    }
    let mut classes = translate(&sources, jdk.javac())?;
    let processor = parts.entry.processor();
    classes.copy(&format!("cupola/native/linux-{processor}/libcupola.so"), parts.library)?;
    let javadoc = translate(&sources, jdk.javadoc())?;

    let jar = |mut files: Files, attributes: &str| {
        parts.add_licences(&mut files, "META-INF")?;
        let version = parts.version;
        let manifest = format!("Manifest-Version: 1.0\nImplementation-Version: {version}\n");
        pack(jdk, &files, &(manifest + attributes))
    };
    Ok(Jars {
        classes: jar(classes, "Automatic-Module-Name: cupola\n")?,
        sources: jar(sources, "")?,
        javadoc: jar(javadoc, "")?,
    })
}

pub(super) fn pom(version: &semver::Version) -> String {
    include_str!("../templates/cupola.pom").replace("@VERSION@", &version.to_string())
}

/// What javac or javadoc makes of the sources.
fn translate(sources: &Files, mut tool: Command) -> Result<Files> {
    let (input, output) = (tempfile::tempdir()?, tempfile::tempdir()?);
    sources.write_to(input.path())?;
    output_of(tool.current_dir(&input).arg("-d").arg(output.path()).args(names(sources)))?;
    let mut files = Files::default();
    // JDK 11's javadoc also zips its search index, with the time in it.
    add_tree(&mut files, output.path(), |name| !name.ends_with(".zip"))?;
    Ok(files)
}

/// `jar` would give the present time to a manifest or a folder of its own, so it gets only files.
fn pack(jdk: &Jdk, files: &Files, manifest: &str) -> Result<Vec<u8>> {
    let (folder, mut first) = (tempfile::tempdir()?, Files::default());
    first.add(MANIFEST, manifest);
    first.write_to(folder.path())?;
    files.write_to(folder.path())?;
    let mut jar = jdk.tool("jar");
    output_of(jar.current_dir(&folder).args(["cfM", "packed.jar", MANIFEST]).args(names(files)))?;
    Ok(fs::read(folder.path().join("packed.jar"))?)
}

fn names(files: &Files) -> impl Iterator<Item = &Path> {
    files.iter().map(|(name, _)| Path::new(name))
}
