//! The library, as C programs see it.

#![cfg(target_os = "linux")]

use std::{env, fs, os::unix::fs::symlink, path::PathBuf, process::Command};

use object::{Object, ObjectSymbol};

fn library() -> PathBuf {
    env::current_exe().unwrap().with_file_name("libcupola.so")
}

/// Builds a program as strict C99, and gives what it prints.
fn run(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program");
    symlink(library(), folder.path().join("libcupola.so.0")).unwrap();
    let mut compile = Command::new("cc");
    compile.current_dir(env!("CARGO_MANIFEST_DIR"));
    compile.args("-std=c99 -pedantic -Wall -Wextra -Werror -pthread -Iinclude".split(' '));
    compile.arg(source).arg(library()).arg("-o").arg(&program);
    let mut start = Command::new("timeout");
    start.arg("60").arg(program).env("LD_LIBRARY_PATH", folder.path()).env("CUPOLA_DEVICE", "host");
    let [_, printed] = [compile, start].map(|mut command| {
        let output = command.output().unwrap();
        assert!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    });
    printed
}

#[test]
fn the_example_squares_its_matrix() {
    assert_eq!(run("examples/matmul.c"), "CPU: 7 10 15 22\n");
}

#[test]
fn misuse_is_a_status_and_threads_do_not_deadlock() {
    assert_eq!(run("tests/misuse.c"), "done\n");
}

#[test]
fn it_exports_only_what_the_headers_declare() {
    let headers =
        [include_str!("../include/cupola/core.h"), include_str!("../include/cupola/blas.h")]
            .concat();
    let bytes = fs::read(library()).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let defined = file.dynamic_symbols().filter(|symbol| symbol.is_definition());
    let names: Vec<_> = defined.map(|symbol| symbol.name().unwrap()).collect();
    assert!(names.contains(&"cupola_blas_matmul"));
    let undeclared: Vec<_> =
        names.iter().filter(|name| !headers.contains(&format!("{name}("))).collect();
    assert!(undeclared.is_empty(), "{undeclared:?}");
}
