//! The headers are what cbindgen makes of the sources. `CUPOLA_BLESS=1` rewrites them.

use std::{env, fs, path::Path};

use cbindgen::{Builder, Config, DocumentationStyle, Language, Style};

const PREFACE: &str = "\
/* Generated from crates/capi by cbindgen.
 *
 * A function that can fail returns a cupola_status, and cupola_last_error() then says why. A new
 * handle is NULL after a failure. Handles may be used from any threads at once, until they are
 * freed; freeing NULL does nothing. Any other null pointer is refused, but for an empty list. */";

fn generate(root: &Path, name: &str, modules: &[&str], include: &str) -> String {
    let config = Config {
        language: Language::C,
        style: Style::Type,
        documentation_style: DocumentationStyle::C,
        cpp_compat: true,
        usize_is_size_t: true,
        no_includes: true,
        sys_includes: include.split(' ').map(str::to_owned).collect(),
        include_guard: Some(format!("CUPOLA_{}_H", name.to_uppercase())),
        header: Some(PREFACE.to_owned()),
        ..Config::default()
    };
    let add =
        |builder: Builder, module: &&str| builder.with_src(root.join(format!("src/{module}.rs")));
    let mut text = Vec::new();
    modules
        .iter()
        .fold(Builder::new().with_config(config), add)
        .generate()
        .unwrap()
        .write(&mut text);
    String::from_utf8(text).unwrap()
}

#[test]
fn the_headers_are_up_to_date() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, modules, include) in [
        ("core", &["status", "dtype", "device", "array"][..], "stddef.h stdint.h"),
        ("blas", &["blas"], "cupola/core.h"),
    ] {
        let (file, text) =
            (root.join(format!("include/cupola/{name}.h")), generate(root, name, modules, include));
        if env::var_os("CUPOLA_BLESS").is_some() {
            fs::write(&file, &text).unwrap();
        }
        assert!(
            fs::read_to_string(file).unwrap() == text,
            "{name}.h is stale: run this with CUPOLA_BLESS=1"
        );
    }
}
