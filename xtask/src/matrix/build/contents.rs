//! The files of a bundle, but for its kernels and manifest.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use cupola_compat::{ElfFile, matrix::Entry};

use super::{archive::Files, compile::Built, licences};
use crate::matrix::lock_file::Wheel;

/// Each file's name in the bundle, and its text, with `@NAME@` for what depends on the entry.
const TEMPLATES: [(&str, &str); 4] = [
    ("README.md", include_str!("templates/README.md")),
    ("lib/pkgconfig/cupola.pc", include_str!("templates/cupola.pc")),
    ("lib/cmake/Cupola/CupolaConfig.cmake", include_str!("templates/Config.cmake")),
    ("lib/cmake/Cupola/CupolaConfigVersion.cmake", include_str!("templates/ConfigVersion.cmake")),
];

/// Each folder of C files: its name in the bundle, and in the repository.
const FOLDERS: [(&str, &str); 2] = [
    ("include/cupola", "crates/capi/include/cupola"),
    ("share/cupola/examples", "crates/capi/examples"),
];

pub(super) fn gather(
    repository: &Path,
    entry: &Entry,
    version: &semver::Version,
    built: &Built,
    wheels: &[&Wheel],
) -> Result<Files> {
    let mut files = Files::default();
    let soname = ElfFile::read(&built.library)?.soname.context("libcupola.so has no soname")?;
    files.copy("bin/cupola", &built.command)?;
    files.copy(&format!("lib/{soname}"), &built.library)?;
    files.link("lib/libcupola.so", &soname);
    for (name, folder) in FOLDERS {
        for file in fs::read_dir(repository.join(folder)).context(folder)? {
            let file = file?;
            if file.path().extension().is_some_and(|extension| extension == "h" || extension == "c")
            {
                files.copy(&format!("{name}/{}", file.file_name().display()), &file.path())?;
            }
        }
    }

    let values = [
        ("@VERSION@", version.to_string()),
        ("@SONAME@", soname),
        ("@CUDA@", entry.cuda.to_string()),
        ("@GLIBC@", entry.glibc.to_string()),
        ("@DRIVER@", entry.driver.to_string()),
    ];
    for (name, text) in TEMPLATES {
        files.add(name, values.iter().fold(text.to_owned(), |text, (key, v)| text.replace(key, v)));
    }
    files.add("share/cupola/cuda-version", format!("{}\n", entry.cuda));
    files.add("share/cupola/requirements.txt", requirements(wheels));

    licences::add(&mut files, "share/licenses/cupola", repository, &built.dependencies)?;
    Ok(files)
}

pub(super) fn requirements(wheels: &[&Wheel]) -> String {
    let line = |&Wheel { name, version, sha256, .. }: &&Wheel| {
        format!("{name}=={version} --hash=sha256:{sha256}\n")
    };
    let heading = "# NVIDIA's libraries, under NVIDIA's licence.\n--require-hashes\n";
    heading.to_owned() + &wheels.iter().map(line).collect::<String>()
}
