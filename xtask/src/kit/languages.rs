//! The kit that tests the bundle, the wheel and the jar on a machine that has no Rust and no Java.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

use super::{Entry, finish};

/// Each name in the kit, and the file or folder in the repository.
const SOURCES: [(&str, &str); 7] = [
    ("run.sh", "bench/kit/languages.sh"),
    ("c", "crates/capi/tests/c"),
    ("python/tests", "bindings/python/tests"),
    ("python/tour.py", "bindings/python/examples/tour.py"),
    ("python/manual.md", "docs/python.md"),
    ("python/calls.py", "bench/calls.py"),
    ("python/peers.py", "bench/peers.py"),
];

/// `bundle` is one that `matrix build` made, beside the wheel and the jar.
pub(crate) fn pack(repository: &Path, bundle: &Path, jdk: &Path) -> Result<()> {
    let folder = bundle.parent().context("the bundle is in no folder")?;
    let jar = folder.join(concat!("cupola-", env!("CARGO_PKG_VERSION"), ".jar"));
    let mut files = fs::read_dir(folder).with_context(|| folder.display().to_string())?.flatten();
    let wheel = files.find(|file| file.path().extension().is_some_and(|own| own == "whl"));
    let wheel = wheel.context("there is no wheel: run `cargo xtask matrix build`")?.path();

    let scratch = tempfile::tempdir()?;
    let [tests, runtime] = ["tests", "runtime"].map(|name| scratch.path().join(name));
    run(Command::new(repository.join("bindings/java/test/compile.sh")).args([&jar, jdk, &tests]))?;
    let options = ["--add-modules=java.base", "--no-header-files", "--no-man-pages", "--output"];
    run(Command::new(jdk.join("bin/jlink")).args(options).arg(&runtime))?;

    let built = [
        ("bundle.tar.xz", bundle.to_owned()),
        ("python/cupola.whl", wheel),
        ("java/tests", tests),
        ("java/runtime", runtime),
    ];
    let all = SOURCES.map(|(name, file)| (name, repository.join(file))).into_iter().chain(built);
    let entries: Vec<_> = all.map(|(name, file)| Entry { name: name.into(), file }).collect();
    finish(repository, "languages", &entries)
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    ensure!(command.status().with_context(|| program.clone())?.success(), "{program} failed");
    Ok(())
}
