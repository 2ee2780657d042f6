//! The wheel and the jars of a tiny project, with a mock library and the machine's JDK.

use std::{
    io::{Cursor, Read},
    process::Command,
};

use cupola_compat::matrix::Matrix;
use cupola_testkit::{Machine, Mock, assert_mentions};
use zip::ZipArchive;

use super::*;
use crate::matrix::{
    MATRIX,
    build::{contents::requirements, extras_of, used_wheels},
    lock_file::Lock,
    portable,
    programs::{PIP, output_of, text_of},
    sources,
};

const WHEEL: &str = "cupola-1.2.3-py3-none-manylinux_2_17_x86_64.manylinux2014_x86_64.whl";
const HAND: &str = "bindings/java/src/cupola/Hand.java";
const FILES: [(&str, &str); 12] = [
    ("LICENSE-APACHE", "Apache"),
    ("LICENSE-MIT", "MIT"),
    ("dep/Cargo.toml", "[package]\nname = 'dep'\nversion = '1.0.0'\nlicense = 'Zlib'"),
    ("bindings/python/README.md", "# Cupola × Python\n"),
    ("bindings/python/cupola/__init__.py", "from .deep.er import ANSWER\n"),
    ("bindings/python/cupola/deep/er.py", "ANSWER = 42\n"),
    ("bindings/python/cupola/py.typed", ""),
    ("bindings/python/cupola/__pycache__/stale.pyc", ""),
    ("bindings/python/cupola/libcupola.so", "a developer's copy"),
    ("bindings/python/examples/tour.py", ""),
    (HAND, "package cupola;\n/** 2 × 2. */ public class Hand { Made made; class Inner {} }"),
    ("bindings/java/generated/cupola/Made.java", "package cupola;\nclass Made {}"),
];

fn project() -> Machine {
    let project = Machine::new();
    for (file, text) in FILES {
        project.write(file, text);
    }
    project.install("lib", &Mock::new("libcupola.so").needing("libm.so.6", "wave", "GLIBC_2.17"));
    project
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn matrix_and_lock() -> (Matrix, Lock) {
    let path = repository().join(MATRIX);
    (Matrix::read(&path).unwrap(), Lock::read(&path.with_extension("lock")).unwrap())
}

fn make(project: &Machine) -> Result<BTreeMap<String, Vec<u8>>> {
    let ((matrix, lock), used) = (matrix_and_lock(), sources::used_packages(&repository())?);
    let path = |name| PathBuf::from(project.path(name));
    let parts = Parts {
        repository: &path(""),
        version: &semver::Version::new(1, 2, 3),
        entry: portable::entry(&matrix),
        library: &path("lib/libcupola.so"),
        dependencies: &BTreeSet::from([path("dep/Cargo.toml")]),
    };
    parts.make(&extras_of(&matrix, &lock, &used)?, &Jdk::find()?)
}

/// The names in their order, and the contents.
fn unzip(bytes: &[u8]) -> (String, BTreeMap<String, Vec<u8>>) {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let names: Vec<_> = zip.file_names().map(|name| name.unwrap().into_owned()).collect();
    let read = |name: &String| {
        let (mut file, mut bytes) = (zip.by_name(name).unwrap(), Vec::new());
        assert_eq!(file.last_modified().unwrap().year(), 2020, "{name}");
        file.read_to_end(&mut bytes).unwrap();
        (name.clone(), bytes)
    };
    (names.join(" "), names.iter().map(read).collect())
}

#[test]
fn pip_installs_the_wheel_and_each_extra_is_its_bundles_requirements() {
    const CHECK: &str = "
import base64, hashlib, importlib.metadata, cupola
about = importlib.metadata.distribution('cupola')
for file in filter(lambda file: file.hash, about.files):
    digest = hashlib.sha256(file.read_binary()).digest()
    assert base64.urlsafe_b64encode(digest).decode().rstrip('=') == file.hash.value, file
print(cupola.ANSWER, about.version, about.metadata['Requires-Python'], about.requires[0])
print(*about.metadata.get_all('Provides-Extra'))
";
    let project = project();
    let wheel = &make(&project).unwrap()[WHEEL];
    let (names, files) = unzip(wheel);
    let expected = "cupola/__init__.py cupola/deep/er.py cupola/libcupola.so cupola/py.typed \
                    @METADATA @WHEEL @licenses/LICENSE-APACHE @licenses/LICENSE-MIT \
                    @licenses/THIRD-PARTY @RECORD";
    assert_eq!(names.replace("cupola-1.2.3.dist-info/", "@"), expected);
    assert_eq!(files["cupola/libcupola.so"], fs::read(project.path("lib/libcupola.so")).unwrap());
    let about = |name| str::from_utf8(&files[&format!("cupola-1.2.3.dist-info/{name}")]).unwrap();
    assert_mentions(about("licenses/THIRD-PARTY"), &["dep 1.0.0: Zlib"]);
    // pip writes the record again as it installs. This is the sum of no bytes.
    let empty = "cupola/py.typed,sha256=47DEQpj8HBSa-_TImW-5JCeuQeRkm5NMpJWZG3hSuFU,0\n";
    assert_mentions(about("RECORD"), &[empty]);
    assert_eq!(about("RECORD").lines().count(), files.len());
    assert!(about("METADATA").ends_with("\n\n# Cupola × Python\n"));

    project.write(WHEEL, wheel);
    let mut pip = PIP.command();
    pip.args(["install", "--isolated", "--no-index", "--no-deps", "--target=site", WHEEL]);
    output_of(pip.current_dir(project.path(""))).unwrap();
    let mut python = Command::new("python3");
    let found = text_of(python.current_dir(project.path("site")).args(["-c", CHECK])).unwrap();
    assert!(found.starts_with("42 1.2.3 >=3.10 numpy>=1.23\ncu118 cu126 cu129 cu130"), "{found}");

    let ((matrix, lock), used) =
        (matrix_and_lock(), sources::used_packages(&repository()).unwrap());
    let extras: Vec<_> = found.lines().nth(1).unwrap().split(' ').collect();
    assert_eq!(extras.len(), matrix.entries.len());
    for (entry, extra) in matrix.entries.iter().zip(extras) {
        let listed = requirements(&used_wheels(entry, lock.find(entry).unwrap(), &used).unwrap());
        let listed = listed.lines().filter_map(|line| Some(line.split_once(" --hash")?.0));
        let marker = format!("; extra == \"{extra}\"");
        let brought = about("METADATA").lines().filter_map(|line| line.strip_suffix(&marker));
        let brought = Vec::from_iter(brought.filter_map(|l| l.strip_prefix("Requires-Dist: ")));
        assert!(brought.len() > 5 && listed.eq(brought), "{extra}");
    }
}

#[test]
fn a_second_entry_of_one_toolkit_gets_an_extra_of_its_own() {
    let first = portable::entry(&matrix_and_lock().0).clone();
    let mut second = first.clone();
    second.name = "CU126_-glibc2.28".into();
    let named = extras([(&first, vec![]), (&second, vec![])]).unwrap();
    assert_eq!([&named[0].0, &named[1].0], ["cu126", "cu126-glibc2-28"]);
    assert!(extras([&first, &second, &second].map(|entry| (entry, vec![]))).is_err());
}

#[test]
fn the_jars_hold_java_8_and_every_file_is_the_same_from_another_folder() {
    let made = make(&project()).unwrap();
    let start =
        "META-INF/MANIFEST.MF META-INF/LICENSE-APACHE META-INF/LICENSE-MIT META-INF/THIRD-PARTY";
    let (names, files) = unzip(&made["cupola-1.2.3.jar"]);
    let classes = "cupola/Hand$Inner.class cupola/Hand.class cupola/Made.class";
    assert_eq!(names, format!("{start} {classes} cupola/native/linux-x86_64/libcupola.so"));
    assert_eq!(files["cupola/Hand.class"][6..8], [0, 52]);
    assert!(files["META-INF/MANIFEST.MF"].ends_with(b"\nAutomatic-Module-Name: cupola\n"));

    let (names, _) = unzip(&made["cupola-1.2.3-sources.jar"]);
    assert_eq!(names, format!("{start} cupola/Hand.java cupola/Made.java"));
    let (_, pages) = unzip(&made["cupola-1.2.3-javadoc.jar"]);
    assert_mentions(String::from_utf8_lossy(&pages["cupola/Hand.html"]), &["2 × 2."]);
    let pom = String::from_utf8_lossy(&made["cupola-1.2.3.pom"]);
    assert_mentions(pom, &["<version>1.2.3</version>", "<tag>v1.2.3</tag>"]);

    for (name, bytes) in make(&project()).unwrap() {
        assert!(made[&name] == bytes, "{name} differs");
    }
}

#[test]
fn faulty_sources_are_refused() {
    for (file, text, cause) in [
        (HAND, "package cupola; public class Hand { java.util.List raw; }", "[rawtypes]"),
        (HAND, "package cupola; public class Hand { Module of9; }", "cannot find symbol"),
        (HAND, "package cupola; /** {@link Gone} */ public class Hand {}", "reference not found"),
        ("bindings/java/src/cupola/Made.java", "", "Made.java has the name of another file"),
    ] {
        let project = project();
        project.write(file, text);
        assert_mentions(format!("{:#}", make(&project).unwrap_err()), &[cause]);
    }
}

#[test]
fn a_library_that_needs_a_newer_glibc_or_any_libstdcxx_is_refused() {
    for (library, version) in [("libm.so.6", "GLIBC_2.18"), ("libstdc++.so.6", "GLIBCXX_3.4.9")] {
        let project = project();
        project.install("lib", &Mock::new("libcupola.so").needing(library, "wave", version));
        assert_mentions(format!("{:#}", make(&project).unwrap_err()), &["not portable", version]);
    }
}
