//! The types in a crate's public declarations, and its re-exports, as a set that a later release
//! may only add to. cargo-semver-checks looks at neither.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};
use serde_json::{Value, json};

/// The parts of an item in rustdoc's JSON that hold types and bounds.
const TYPED: [&str; 6] = ["sig", "generics", "bounds", "type", "trait", "for"];
const MEMBERS: [&str; 7] = [
    "/items",
    "/variants",
    "/impls",
    "/implementations",
    "/kind/tuple",
    "/kind/plain/fields",
    "/kind/struct/fields",
];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Promise {
    /// As users write it.
    pub path: String,
    declaration: String,
}

/// `file` is rustdoc's JSON of one crate.
pub(super) fn promises(file: &Path) -> Result<BTreeSet<Promise>> {
    let bytes = fs::read(file).with_context(|| file.display().to_string())?;
    let krate: Value = serde_json::from_slice(&bytes)?;
    let mut walk = Walk { index: &krate["index"], found: BTreeSet::new() };
    let root = walk.item(&krate["root"]).context("rustdoc's JSON has no root module")?;
    walk.visit(root, name_of(root), "");
    Ok(walk.found)
}

struct Walk<'a> {
    index: &'a Value,
    found: BTreeSet<Promise>,
}

impl<'a> Walk<'a> {
    /// `None` for another crate's.
    fn item(&self, id: &Value) -> Option<&'a Value> {
        self.index.get(id.to_string()).filter(|item| item["crate_id"] == 0)
    }

    /// `header` is the declaration of the `impl` that the item is in.
    fn visit(&mut self, item: &'a Value, path: &str, header: &str) {
        let (kind, inner) = kind_of(item);
        let own = match kind {
            "struct_field" => essence(inner),
            _ => Value::from_iter(TYPED.map(|part| essence(&inner[part]))),
        };
        let declaration = format!("{header}{kind} {own}");
        let is_of_trait = kind == "impl" && !inner["trait"].is_null();
        let lists = MEMBERS.iter().filter_map(|list| inner.pointer(list)?.as_array());
        for id in lists.flatten() {
            let Some(member) = self.item(id).filter(|member| is_promised(member)) else { continue };
            let (member_kind, details) = kind_of(member);
            match member_kind {
                "use" => self.import(details, path),
                "impl" if self.is_own_impl(details, kind) => self.visit(member, path, ""),
                "impl" => {}
                // The trait gives their signatures.
                "function" if is_of_trait => {}
                _ => {
                    let header = if kind == "impl" { &declaration } else { "" };
                    self.visit(member, &format!("{path}::{}", name_of(member)), header);
                }
            }
        }
        if kind != "impl" || is_of_trait {
            self.found.insert(Promise { path: path.to_owned(), declaration });
        }
    }

    /// Impls of the crate's own traits are met through those, and so only if they are public.
    fn is_own_impl(&self, details: &Value, owner: &str) -> bool {
        let is_written = details["is_synthetic"] == false && details["blanket_impl"].is_null();
        is_written && (owner == "trait" || self.item(&details["trait"]["id"]).is_none())
    }

    fn import(&mut self, import: &Value, module: &str) {
        let is_glob = import["is_glob"] == true;
        let path = format!("{module}::{}", name_of(import));
        match self.item(&import["id"]) {
            Some(target) => self.visit(target, if is_glob { module } else { &path }, ""),
            None => _ = self.found.insert(Promise { path, declaration: format!("use {is_glob}") }),
        }
    }
}

fn name_of(item: &Value) -> &str {
    item["name"].as_str().unwrap_or_default()
}

fn kind_of(item: &Value) -> (&str, &Value) {
    let only = item["inner"].as_object().and_then(|inner| inner.iter().next());
    only.map_or(("", &Value::Null), |(kind, inner)| (kind, inner))
}

/// The members of traits and enums have the default visibility.
fn is_promised(item: &Value) -> bool {
    let mut attributes = item["attrs"].as_array().into_iter().flatten();
    let is_hidden = attributes.any(|attribute| attribute["other"] == "#[doc(hidden)]");
    !is_hidden && (item["visibility"] == "public" || item["visibility"] == "default")
}

/// Without what users cannot depend on: ids, the names of parameters, and how a type was imported.
fn essence(value: &Value) -> Value {
    let field = |(key, value): (&String, &Value)| {
        let kept = match (key.as_str(), value) {
            ("id", _) => return None,
            ("path", Value::String(path)) => json!(path.rsplit("::").next()),
            ("inputs", Value::Array(inputs)) => {
                inputs.iter().map(|input| essence(input.get(1).unwrap_or(input))).collect()
            }
            _ => essence(value),
        };
        Some((key.clone(), kept))
    };
    match value {
        Value::Array(values) => values.iter().map(essence).collect(),
        Value::Object(fields) => Value::Object(fields.iter().filter_map(field).collect()),
        other => other.clone(),
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::{
        api::{RUSTDOC_FLAGS, edited},
        matrix::programs::output_of,
    };

    const RELEASED: &str = "
        mod inner {
            pub struct Plan<T> { pub len: usize, private: T }
            impl<T: Clone> Plan<T> {
                pub fn run(&self, scale: f32) -> Option<T> { None }
                fn helper(_: u8) {}
            }
            impl From<u16> for Plan<u16> { fn from(_: u16) -> Self { loop {} } }
            pub enum Step { Skip(i8), Stop { at: i16 } }
            pub trait Sample { type Part: Copy; }
            impl Sample for u32 { type Part = u64; }
            pub const MOST: i32 = 3;
        }
        pub use inner::{MOST, Plan, Sample, Step};
        pub use std::{cell::*, ops::Range};
        #[doc(hidden)]
        pub mod extend { pub fn raw(_: i64) {} }";

    fn promises_of(source: &str) -> BTreeSet<Promise> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.rs"), source).unwrap();
        let mut rustdoc = Command::new("rustdoc");
        rustdoc.arg(folder.path().join("a.rs")).arg("--edition=2024").arg("-o").arg(folder.path());
        output_of(rustdoc.args(RUSTDOC_FLAGS.split(' ')).env("RUSTC_BOOTSTRAP", "1")).unwrap();
        promises(&folder.path().join("a.json")).unwrap()
    }

    fn broken_by(edits: &[(&str, &str)]) -> Vec<String> {
        let (before, after) = (promises_of(RELEASED), promises_of(&edited(RELEASED, edits)));
        before.difference(&after).map(|promise| promise.path.clone()).collect()
    }

    #[test]
    fn additions_moves_and_private_changes_break_nothing() {
        let edits = [
            ("inner", "moved"),
            ("scale", "factor"),
            ("Option", "std::option::Option"),
            ("private: T", "other: Vec<T>"),
            ("fn helper(_: u8)", "pub fn more()"),
            ("raw(_: i64)", "raw()"),
        ];
        assert_eq!(broken_by(&edits), [""; 0]);
    }

    #[test]
    fn another_type_or_bound_or_a_lost_export_is_a_break() {
        let edits = [
            ("i32", "u8"),
            ("From<u16>", "From<u128>"),
            ("from(_: u16)", "from(_: u128)"),
            ("usize", "u8"),
            ("f32", "f64"),
            (", ops::Range", ""),
            ("u64", "u8"),
            ("i8", "u8"),
            ("i16", "u8"),
            ("cell::*", ""),
        ];
        let paths =
            "MOST Plan Plan::len Plan::run Range Sample::Part Step::Skip::0 Step::Stop::at cell";
        assert_eq!(broken_by(&edits), Vec::from_iter(paths.split(' ').map(|p| format!("a::{p}"))));
        assert_eq!(broken_by(&[("T: Clone", "T: Copy")]), ["a::Plan::run"]);
        assert_eq!(broken_by(&[("Option<T>", "Option<u8>")]), ["a::Plan::run"]);
    }
}
