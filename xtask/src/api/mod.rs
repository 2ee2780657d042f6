//! `cargo xtask api`: whether programs written against the last release still compile and link.

mod c;
mod rust;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

use crate::{
    bindings::HEADERS,
    matrix::programs::{self, CARGO, GIT, SEMVER_CHECKS, output_of},
};

/// It names the commit whose API is promised.
const BASELINE: &str = "compatibility/api-baseline";
const CRATES: [&str; 9] =
    ["core", "blas", "fft", "rand", "sparse", "solver", "dnn", "neighbors", "graph"];
/// The other crates' `host` adds nothing public, and takes long to compile.
const FEATURES: &str =
    "cupola-core/host,cupola-core/pinned-bindings,cupola-core/cudarc-0-19,cupola-core/ndarray-0-17";
const RUSTDOC_FLAGS: &str = "-Z unstable-options --output-format=json --document-private-items --document-hidden-items --cap-lints=allow";

pub(crate) fn check(repository: &Path) -> Result<()> {
    programs::require(&[GIT, SEMVER_CHECKS], Vec::new())?;
    let commit = fs::read_to_string(repository.join(BASELINE)).context(BASELINE)?;
    let archive = output_of(GIT.command().current_dir(repository).args(["archive", commit.trim()]))
        .with_context(|| format!("the commit in {BASELINE} is needed; is this clone shallow?"))?;
    let scratch = tempfile::tempdir()?;
    let released = scratch.path().join("released");
    tar::Archive::new(&archive[..]).unpack(&released)?;

    let promised = c::promises(&released.join(HEADERS))?;
    let broken =
        Vec::from_iter(promised.difference(&c::promises(&repository.join(HEADERS))?).cloned());
    ensure!(broken.is_empty(), "the C headers no longer have:\n  {}", broken.join("\n  "));
    println!("The C headers keep all {} released declarations.", promised.len());

    let build = repository.join("target/api");
    document(&released, &build)?;
    let before = scratch.path().join("before");
    fs::create_dir(&before)?;
    let file = |name: &str| format!("cupola_{name}.json");
    for name in CRATES {
        fs::copy(build.join("doc").join(file(name)), before.join(file(name)))?;
    }
    document(repository, &build)?;
    for name in CRATES {
        compare(&before.join(file(name)), &build.join("doc").join(file(name))).with_context(
            || format!("cupola-{name} breaks programs that were written for its release"),
        )?;
    }
    Ok(())
}

/// Both are rustdoc's JSON of one crate.
fn compare(released: &Path, current: &Path) -> Result<()> {
    let mut command = SEMVER_CHECKS.command();
    command.args(["--release-type=minor", "--baseline-rustdoc"]).arg(released);
    let status = command.arg("--current-rustdoc").arg(current).status()?;
    ensure!(status.success(), "cargo-semver-checks says why above");

    let (promised, kept) = (rust::promises(released)?, rust::promises(current)?);
    let broken = Vec::from_iter(promised.difference(&kept).map(|promise| promise.path.as_str()));
    ensure!(broken.is_empty(), "these are gone, or have other types:\n  {}", broken.join("\n  "));
    println!("All {} released declarations keep their types.", promised.len());
    Ok(())
}

/// Writes rustdoc's JSON. Left to itself, the checker would compile the dependencies for each crate.
fn document(tree: &Path, build: &Path) -> Result<()> {
    let cargo = |verb: &str| {
        let mut cargo = CARGO.command();
        cargo.current_dir(tree).args([verb, "--quiet", "--locked", "--target-dir"]).arg(build);
        cargo.args(CRATES.map(|name| format!("--package=cupola-{name}"))).stderr(Stdio::inherit());
        cargo
    };
    // Cargo would take the other tree's crates for these.
    output_of(cargo("clean").arg("--package=cupola-compat"))?;
    let mut doc: Command = cargo("doc");
    doc.args(["--no-deps", "--no-default-features", "--features", FEATURES]);
    output_of(doc.env("RUSTC_BOOTSTRAP", "1").env("RUSTDOCFLAGS", RUSTDOC_FLAGS)).map(drop)
}

/// `source` with each edit's first text, which must be in it, replaced by its second.
#[cfg(test)]
fn edited(source: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(source.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}
