//! The GPU kit: all that it takes to test and time Cupola on a machine that has no Rust.

pub(crate) mod languages;

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result, ensure};
use liblzma::write::XzEncoder;
use serde::Deserialize;

use crate::matrix::programs::CARGO;

const SIZE_LIMIT: u64 = 50_000_000;
/// Higher levels take several times as long, to save a megabyte or two.
const XZ_LEVEL: u32 = 1;

/// Each file's name in the kit, and in the repository.
const SOURCES: [(&str, &str); 8] = [
    ("endure.sh", "bench/kit/endure.sh"),
    ("limits.py", "bench/limits.py"),
    ("profile.sh", "bench/kit/profile.sh"),
    ("run.sh", "bench/kit/run.sh"),
    ("sanitize.sh", "bench/kit/sanitize.sh"),
    ("peers/peers.py", "bench/peers.py"),
    ("peers/vendor.cu", "bench/vendor.cu"),
    ("peers/cudarc.rs", "bench/cudarc/src/main.rs"),
];

struct Entry {
    name: PathBuf,
    file: PathBuf,
}

pub(crate) fn pack(repository: &Path, profile: &str) -> Result<()> {
    let ours = "--workspace --exclude xtask --exclude cupola-testkit --bins --examples";
    let mut entries = build(repository, profile, ours)?;
    // Left to itself, the peer's own workspace would build under bench/.
    let peer = "--manifest-path bench/cudarc/Cargo.toml --target-dir target/cudarc-peer";
    entries.extend(build(repository, profile, peer)?);
    // run.sh ends with `xtask summary`.
    entries.push(Entry { name: "bin/xtask".into(), file: env::current_exe()? });
    let source = |(name, file): (&str, _)| Entry { name: name.into(), file: repository.join(file) };
    entries.extend(SOURCES.map(source));
    finish(repository, "kit", &entries)
}

/// Packs the folder `root` into an archive of that name.
fn finish(repository: &Path, root: &str, entries: &[Entry]) -> Result<()> {
    let folder = repository.join("target/gpu-kit");
    fs::create_dir_all(&folder)?;
    let archive = folder.join(format!("{root}.tar.xz"));
    write_archive(&archive, root, entries)
        .with_context(|| format!("writing {}", archive.display()))?;
    let size = fs::metadata(&archive)?.len();
    ensure!(size < SIZE_LIMIT, "the kit has {size} bytes, and must stay under {SIZE_LIMIT}");
    println!("{} ({:.1} MB)", archive.display(), size as f64 / 1e6);
    println!("On a machine with a GPU: tar xf {root}.tar.xz && {root}/run.sh OUT_DIR");
    Ok(())
}

/// Runs `cargo build`, and returns the programs that it made.
fn build(repository: &Path, profile: &str, arguments: &str) -> Result<Vec<Entry>> {
    #[derive(Deserialize)]
    struct Message {
        executable: Option<PathBuf>,
    }

    let output = CARGO
        .command()
        .current_dir(repository)
        .args(["build", "--message-format=json-render-diagnostics", "--profile", profile])
        .args(arguments.split(' '))
        .stderr(Stdio::inherit())
        .output()
        .context("starting cargo")?;
    ensure!(output.status.success(), "`cargo build {arguments}` failed");

    let mut entries = Vec::new();
    for message in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Message>() {
        let Some(file) = message?.executable else { continue };
        let is_example = file.parent().is_some_and(|folder| folder.ends_with("examples"));
        let folder = Path::new(if is_example { "examples" } else { "bin" });
        let name = folder.join(file.file_name().context("cargo gave a program no name")?);
        entries.push(Entry { name, file });
    }
    Ok(entries)
}

fn write_archive(archive: &Path, root: &str, entries: &[Entry]) -> Result<()> {
    let mut tar = tar::Builder::new(XzEncoder::new(File::create(archive)?, XZ_LEVEL));
    for Entry { name, file } in entries {
        let name = Path::new(root).join(name);
        let added = if file.is_dir() {
            tar.append_dir_all(name, file)
        } else {
            tar.append_path_with_name(file, name)
        };
        added.with_context(|| format!("adding {}", file.display()))?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}
