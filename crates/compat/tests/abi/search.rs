//! Which copy of a dependency is measured.

use cupola_compat::{Abi, AbiFamily, AbiSearch, Policy, Version};
use cupola_testkit::{Machine, Mock, assert_mentions};

use crate::{LIBM, LIBSTDCXX, bytes_of, linked, needing_glibc};

fn leaf() -> Mock {
    needing_glibc("libleaf.so", "2.27")
}

fn measure(machine: &Machine, search: &AbiSearch, top: &Mock) -> Abi {
    machine.install("top", top);
    search.measure(machine.path("top/libtop.so")).unwrap()
}

fn dependencies(machine: &Machine, abi: &Abi) -> Vec<String> {
    let real = abi.dependencies.iter().map(|file| file.canonicalize().unwrap());
    real.map(|file| file.strip_prefix(machine.path("")).unwrap().display().to_string()).collect()
}

#[test]
fn a_dependency_of_a_dependency_sets_what_is_required() {
    let machine = Machine::new();
    let middle = linked("libmiddle.so", &leaf()).with_runpath("${ORIGIN}");
    machine.install("lib", &middle);
    machine.install("lib", &leaf());
    let top = linked("libtop.so", &middle).needing(LIBM, "old", "GLIBC_2.17");
    let abi = measure(&machine, &AbiSearch::default(), &top.with_runpath("/none::$ORIGIN/../lib"));

    assert_eq!([abi.own.glibc, abi.requires.glibc], ["2.17", "2.27"].map(Version::parse));
    assert_eq!(dependencies(&machine, &abi), ["lib/libmiddle.so", "lib/libleaf.so"]);
    let cause = abi.set_by(AbiFamily::Glibc).next().unwrap();
    assert_mentions(cause, &["libleaf.so needs GLIBC_2.27 for recent"]);
}

#[test]
fn rpath_comes_before_the_folders_then_runpath_then_the_system() {
    let machine = Machine::new();
    for folder in ["own", "given", Machine::SYSTEM_LIBRARIES] {
        machine.install(folder, &leaf());
    }
    let top = linked("libtop.so", &leaf());
    let system = AbiSearch::default().system(machine.path(""));
    let given = system.clone().folder(machine.path("given"));
    for (search, top, folder) in [
        (&given, top.clone().with_rpath("$ORIGIN/../own"), "own"),
        (&given, top.clone().with_runpath("$ORIGIN/../own"), "given"),
        (&system, top.clone().with_runpath("$ORIGIN/../own"), "own"),
        (&system, top, Machine::SYSTEM_LIBRARIES),
    ] {
        let abi = measure(&machine, search, &top);
        assert_eq!(dependencies(&machine, &abi), [format!("{folder}/libleaf.so")]);
    }
}

#[test]
fn rpath_is_inherited_and_runpath_is_not() {
    let machine = Machine::new();
    let middle = linked("libmiddle.so", &leaf());
    machine.install("top", &middle);
    machine.install("top", &leaf());
    let (search, top) = (AbiSearch::default(), linked("libtop.so", &middle));
    assert_eq!(measure(&machine, &search, &top.clone().with_rpath("$ORIGIN")).missing, []);

    let abi = measure(&machine, &search, &top.with_runpath("$ORIGIN"));
    assert_mentions(&abi.missing[0], &["libmiddle.so needs libleaf.so: not found"]);
    assert_eq!(Policy::oldest_for(&abi), None);
}

#[test]
fn a_cycle_ends() {
    let machine = Machine::new();
    let back = linked("libback.so", &Mock::new("libtop.so"));
    machine.install("top", &back);
    let top = linked("libtop.so", &back).with_rpath("$ORIGIN");
    let abi = measure(&machine, &AbiSearch::default(), &top);
    assert_eq!(dependencies(&machine, &abi), ["top/libback.so"]);
    assert_eq!(abi.missing, []);
}

#[test]
fn what_the_system_provides_is_not_measured() {
    let machine = Machine::new();
    machine.install("top", &needing_glibc(LIBSTDCXX, "2.38"));
    let top = linked("libtop.so", &leaf()).needing(LIBSTDCXX, "string", "GLIBCXX_3.4.19");
    let search = AbiSearch::default().folder(machine.path("top")).provided("libleaf.so");
    let abi = measure(&machine, &search, &top);
    assert_eq!(Policy::oldest_for(&abi), Some(Policy::ALL[0]));
    let provided = abi.provided.iter().find(|library| library.name == LIBSTDCXX).unwrap();
    assert_eq!(provided.file, Some(machine.path("top/libstdc++.so.6").into()));
}

#[test]
fn files_opened_at_run_time_count_with_their_dependencies() {
    let machine = Machine::new();
    machine.install("lib", &linked("libplugin.so", &leaf()).with_runpath("$ORIGIN"));
    machine.install("lib", &leaf());
    let opened = ["lib/libplugin.so", "lib/libgone.so"].map(|file| machine.path(file));
    let search = opened.iter().fold(AbiSearch::default(), AbiSearch::opening);
    let abi = measure(&machine, &search, &needing_glibc("libtop.so", "2.17"));
    assert_eq!([abi.own.glibc, abi.requires.glibc], ["2.17", "2.27"].map(Version::parse));
    assert_mentions(&abi.missing[0], &["libgone.so: not found"]);
}

#[test]
fn another_architecture_is_passed_over_and_a_damaged_file_is_not() {
    let machine = Machine::new();
    let mut foreign = bytes_of(&leaf());
    foreign[18] ^= 1; // e_machine
    machine.write("first/libleaf.so", foreign);
    machine.install("second", &leaf());
    let search = AbiSearch::default().folder(machine.path("first")).folder(machine.path("second"));
    let top = linked("libtop.so", &leaf());
    assert_eq!(dependencies(&machine, &measure(&machine, &search, &top)), ["second/libleaf.so"]);

    machine.write("first/libleaf.so", "");
    let abi = measure(&machine, &search, &top);
    assert_mentions(&abi.missing[0], &["first/libleaf.so: not an ELF file"]);
}
