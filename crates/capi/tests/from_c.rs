//! The library, as C and C++ programs see it.

#![cfg(target_os = "linux")]

use std::{
    collections::BTreeSet,
    env, fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
};

use object::{Object, ObjectSymbol};

const C: &str = "cc -x c -std=c99";
const CPP: &str = "c++ -x c++ -std=c++11";

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn library() -> PathBuf {
    env::current_exe().unwrap().with_file_name("libcupola.so")
}

/// Builds a program strictly, and gives what it prints.
fn run(compiler: &str, source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let [file, program] = ["source", "program"].map(|name| folder.path().join(name));
    fs::write(&file, source).unwrap();
    symlink(library(), folder.path().join("libcupola.so.0")).unwrap();
    let flags = "-pedantic -Wall -Wextra -Werror -pthread -Iinclude -Itests/c";
    let mut words = compiler.split(' ').chain(flags.split(' '));
    let mut compile = Command::new(words.next().unwrap());
    compile.current_dir(root()).args(words).arg(file).args(["-x", "none"]);
    compile.arg(library()).arg("-o").arg(&program);
    let mut start = Command::new("timeout");
    start.arg("60").arg(program).env("LD_LIBRARY_PATH", folder.path()).env("CUPOLA_DEVICE", "host");
    let [_, printed] = [compile, start].map(|mut command| {
        let output = command.output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {complaint}");
        String::from_utf8(output.stdout).unwrap()
    });
    printed
}

/// The name and the text of each file in a folder.
fn files_in(folder: &str) -> Vec<(String, String)> {
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    fs::read_dir(root().join(folder)).unwrap().map(|file| read(file.unwrap())).collect()
}

/// The name and the parameters of each function that returns a status.
fn functions(header: &str) -> Vec<(&str, &str)> {
    let declarations = header.split("\ncupola_status_t ").skip(1);
    declarations.map(|text| text.split_once(");").unwrap().0.split_once('(').unwrap()).collect()
}

#[test]
fn the_example_is_both_c_and_cpp() {
    let expected =
        "product: 7 10 15 22\nspectrum: 10+0i -2+2i -2+0i\nsolution: 1 2\nkernel: needs a GPU\n";
    for compiler in [C, CPP] {
        assert_eq!(run(compiler, include_str!("../examples/tour.c")), expected);
    }
}

#[test]
fn the_programs_pass() {
    let mut programs = files_in("tests/c");
    programs.retain(|(name, _)| name.ends_with(".c"));
    assert!(!programs.is_empty());
    for (name, source) in programs {
        assert_eq!(run(C, &source), "done\n", "{name}");
    }
}

#[test]
fn each_header_stands_alone_and_its_options_initialise() {
    for (name, text) in files_in("include/cupola") {
        let macros =
            text.lines().filter_map(|line| line.strip_prefix("#define ")?.strip_suffix("_INIT \\"));
        let body = macros.map(|own| {
            format!(
                "{{ {}_t o = {own}_INIT; if (o.size > sizeof o) return 1; }}\n",
                own.to_lowercase()
            )
        });
        let source = format!(
            "#include <cupola/{name}>\nint main(void) {{\n{}}}\n",
            body.collect::<String>()
        );
        assert!(source.contains("_INIT"), "{name}");
        for compiler in [C, CPP] {
            run(compiler, &source);
        }
    }
}

#[test]
fn every_function_refuses_nulls() {
    let (mut includes, mut calls) = (String::new(), String::new());
    for (header, text) in files_in("include/cupola") {
        includes += &format!("#include <cupola/{header}>\n");
        for (name, parameters) in functions(&text) {
            let zero = |own: &str| {
                if own.contains("value_t ") && !own.contains('*') { "cupola_int(0)" } else { "0" }
            };
            let zeros: Vec<_> = parameters.split(',').map(zero).collect();
            calls +=
                &format!("REFUSED({name}({}), INVALID_ARGUMENT, \"is null\");\n", zeros.join(", "));
        }
    }
    assert!(calls.lines().count() > 400);
    let source =
        format!("{includes}#include \"check.h\"\nint main(void) {{\n{calls}puts(\"done\");\n}}\n");
    assert_eq!(run(C, &source), "done\n");
}

#[test]
fn it_exports_what_the_headers_declare_and_the_entry_of_jni() {
    let headers: String = files_in("include/cupola").into_iter().map(|(_, text)| text).collect();
    let bytes = fs::read(library()).unwrap();
    let file = object::File::parse(&*bytes).unwrap();
    let defined = file.dynamic_symbols().filter(|symbol| symbol.is_definition());
    let names: BTreeSet<_> = defined.map(|symbol| symbol.name().unwrap()).collect();
    let is_declared =
        |name: &&str| name.starts_with("cupola_") && headers.contains(&format!("{name}("));
    assert_eq!(
        Vec::from_iter(names.iter().copied().filter(|name| !is_declared(name))),
        ["JNI_OnLoad"]
    );
}
