//! Building a mock with `rustc`, and the linker that `rustc` itself needs.

use std::{
    collections::BTreeMap,
    env,
    fmt::Write,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
    process::Command,
};

use super::Mock;

const PRELUDE: &str = r#"#![no_std]
#![allow(warnings)]
use core::ffi::c_char;
extern "C" {
    fn dlopen(name: *const c_char, flags: i32) -> *mut u8;
    fn abort() -> !;
}
"#;

impl Mock {
    /// The built library, from the cache if an equal one was built before.
    pub(crate) fn build(&self) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        (self, include_str!("build.rs")).hash(&mut hasher);
        let cached = crate::scratch_folder().join(format!("{:016x}.so", hasher.finish()));
        if cached.is_file() {
            return cached;
        }

        let folder = tempfile::tempdir_in(crate::scratch_folder()).unwrap();
        let [source, object, script, library] =
            ["mock.rs", "mock.o", "versions", "mock.so"].map(|name| folder.path().join(name));
        fs::write(&source, self.source()).unwrap();
        // `rustc` does not link it, since its own version script would clash with ours.
        let mut compile = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        compile.args(["--edition=2021", "--crate-type=lib", "--emit=obj", "-Cpanic=abort"]);
        self.run(compile.args(["-Copt-level=1", "-o"]).args([&object, &source]));

        let mut link = Command::new("cc");
        link.args(["-shared", &format!("-Wl,-soname,{}", self.soname), "-o"]);
        link.args([&library, &object]).args(self.imports.iter().map(|(mock, _)| mock.build()));
        link.args(&self.link_options);
        if !self.symbol_versions.is_empty() {
            fs::write(&script, self.version_script()).unwrap();
            link.args(["-Xlinker", "--version-script", "-Xlinker"]).arg(&script);
        }
        self.run(&mut link);
        // Tests that race here build the same file, and a rename is atomic.
        fs::rename(library, &cached).unwrap();
        cached
    }

    fn source(&self) -> String {
        let mut source = PRELUDE.to_owned();
        for (_, declaration) in &self.imports {
            writeln!(source, "extern \"C\" {{ {declaration}; }}").unwrap();
        }
        for (name, rest) in &self.functions {
            writeln!(source, "#[no_mangle] pub unsafe extern \"C\" fn {name}{rest}").unwrap();
        }
        source
    }

    fn version_script(&self) -> String {
        let mut versions = BTreeMap::<_, String>::new();
        for (function, version) in &self.symbol_versions {
            write!(versions.entry(version).or_default(), "{function}; ").unwrap();
        }
        versions
            .iter()
            .map(|(version, functions)| format!("{version} {{ {functions}}};\n"))
            .collect()
    }

    fn run(&self, command: &mut Command) {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success(),
            "cannot build {}:\n{errors}\n{}",
            self.file,
            self.source()
        );
    }
}
