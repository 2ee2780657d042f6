//! The bundle's C example, built in both ways that the bundle offers.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result};
use cupola_compat::matrix::Entry;

use super::{tour, userland::Userland};
use crate::matrix::{
    programs::{CMAKE, PKG_CONFIG, output_of, text_of},
    tools::Tools,
};

const SOURCE: &str = "share/cupola/examples/tour.c";
const PROJECT: &str = "
cmake_minimum_required(VERSION 3.19)
project(example C)
find_package(Cupola ${VERSION} EXACT REQUIRED)
add_executable(tour ${CMAKE_PREFIX_PATH}/${SOURCE})
target_link_libraries(tour Cupola::cupola)
";

pub(super) fn run(
    bundle: &Path,
    version: &semver::Version,
    entry: &Entry,
    tools: &Tools,
    userland: &Userland<'_>,
) -> Result<()> {
    let folder = userland.scratch.join("example");
    fs::create_dir(&folder)?;

    // Relative paths keep spaces out of pkg-config's answer.
    let mut pkg_config = PKG_CONFIG.command();
    pkg_config.current_dir(bundle).env("PKG_CONFIG_PATH", "lib/pkgconfig");
    let flags = text_of(pkg_config.args(["--cflags", "--libs", "cupola"]))?;
    let mut cc = Command::new(&tools.zig);
    cc.current_dir(bundle).args(Tools::cc_arguments(entry)).arg(SOURCE).args(flags.split(' '));
    output_of(cc.arg("-o").arg(folder.join("with-pkg-config"))).context("with pkg-config")?;

    fs::write(folder.join("CMakeLists.txt"), PROJECT)?;
    let settings = [
        format!(
            "-DCMAKE_C_COMPILER={};{}",
            tools.zig.display(),
            Tools::cc_arguments(entry).join(";")
        ),
        format!("-DCMAKE_PREFIX_PATH={}", bundle.display()),
        format!("-DVERSION={}.{}.{}", version.major, version.minor, version.patch),
        format!("-DSOURCE={SOURCE}"),
    ];
    output_of(CMAKE.command().current_dir(&folder).args(settings).arg("."))
        .context("with CMake")?;
    output_of(CMAKE.command().arg("--build").arg(&folder)).context("with CMake")?;

    let libraries = bundle.join("lib");
    for program in ["with-pkg-config", "tour"] {
        let variables = [("LD_LIBRARY_PATH", libraries.as_ref())];
        tour::run(&mut userland.command(&folder.join(program), bundle, &variables))?;
    }
    Ok(())
}
