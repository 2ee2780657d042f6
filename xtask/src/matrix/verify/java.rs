//! The jar at work in the old system, on that system's Java.

use std::{
    env, fs,
    io::Cursor,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::{tour, userland::Userland};
use crate::matrix::programs::output_of;

pub(super) const SOURCE: &str = "bindings/java/examples/Tour.java";
/// A JDK's own copy of one would come before the system's.
const RUNTIMES: [&str; 5] = ["ld-linux", "libc.so", "libm.so", "libgcc_s", "libstdc++"];

pub(super) fn run(userland: &Userland<'_>, jdk: &Path, source: &Path, jar: &Path) -> Result<()> {
    ensure_no_runtime_in(jdk)?;
    let folder = userland.scratch.join("java");
    fs::create_dir_all(folder.join("tmp"))?;
    fs::copy(source, folder.join("Tour.java")).with_context(|| source.display().to_string())?;
    fs::copy(jar, folder.join("cupola.jar"))?;
    let library = extract_library(jar, &folder)?;

    let class_path = env::join_paths([&folder, &folder.join("cupola.jar")])?;
    let variables = [("CLASSPATH", class_path.as_os_str())];
    let mut javac = userland.command(&jdk.join("bin/javac"), jdk, &variables);
    output_of(javac.args(["-encoding", "UTF-8"]).arg(folder.join("Tour.java")))?;
    let java = jdk.join("bin/java");
    tour::run(userland.command(&java, jdk, &variables).arg("Tour"))?;

    let noexec = || userland.command_with_noexec_tmp(&java, jdk, &variables);
    ensure_it_explains(noexec()?.arg("Tour"))?;
    for (property, path) in [("tmpdir", folder.join("tmp")), ("library", library)] {
        let setting = format!("-Dcupola.{property}={}", path.display());
        tour::run(noexec()?.args([&setting, "Tour"]))
            .with_context(|| format!("with /tmp mounted noexec, and -Dcupola.{property}"))?;
    }
    Ok(())
}

fn ensure_no_runtime_in(jdk: &Path) -> Result<()> {
    for item in WalkDir::new(jdk) {
        let name = item?.file_name().to_string_lossy().into_owned();
        let is_runtime = RUNTIMES.iter().any(|runtime| name.starts_with(runtime));
        ensure!(!is_runtime, "this Java brings its own {name}, so it would prove nothing");
    }
    Ok(())
}

fn extract_library(jar: &Path, folder: &Path) -> Result<PathBuf> {
    let unpacked = folder.join("unpacked");
    zip::ZipArchive::new(Cursor::new(fs::read(jar)?))?.extract(&unpacked)?;
    // The old system runs on this machine's processor.
    Ok(unpacked.join(format!("cupola/native/linux-{}/libcupola.so", env::consts::ARCH)))
}

/// Where nothing in `/tmp` may run, loading must fail, and show the way out.
fn ensure_it_explains(tour: &mut Command) -> Result<()> {
    let Err(error) = output_of(tour) else { bail!("the tour ran with /tmp mounted noexec") };
    let error = error.to_string();
    for word in ["noexec", "-Dcupola.tmpdir"] {
        ensure!(error.contains(word), "with such a /tmp, the error does not say {word}: {error}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use cupola_testkit::{Machine, assert_mentions};

    use super::*;

    #[test]
    fn a_java_with_its_own_runtime_is_refused() {
        let jdk = Machine::new();
        jdk.write("jre/lib/libmanagement.so", "");
        ensure_no_runtime_in(jdk.path("").as_ref()).unwrap();
        jdk.write("jre/lib/libstdc++.so.6", "");
        let refusal = ensure_no_runtime_in(jdk.path("").as_ref()).unwrap_err();
        assert_mentions(refusal, &["its own libstdc++.so.6"]);
    }

    #[test]
    fn only_a_failure_that_shows_the_way_out_passes() {
        let passes = |script| ensure_it_explains(Command::new("sh").args(["-c", script])).is_ok();
        assert!(passes("echo noexec: set -Dcupola.tmpdir >&2; false"));
        assert!(!passes("echo noexec: set -Dcupola.tmpdir >&2"));
        assert!(!passes("echo noexec >&2; false"));
        assert!(!passes("echo set -Dcupola.tmpdir >&2; false"));
    }
}
