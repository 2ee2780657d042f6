//! The Python modules. They call the C functions through ctypes, with the helpers of `_native`.

mod function;
mod types;

use std::{fs, path::Path};

use anyhow::Result;
use types::{annotation, ctypes_of, input, is_dtype, table_of};
use walkdir::WalkDir;

use super::{
    Files, NOTICE,
    model::{Api, Definition, Item, Library, Slot},
    text::{joined, snake, wrapped},
};

pub(super) const FOLDER: &str = "bindings/python/cupola/_generated";

pub(super) fn files(api: &Api, repository: &Path) -> Result<Files> {
    let by_hand = classes_by_hand(&repository.join("bindings/python/cupola"))?;
    let file = |library: &Library| {
        (format!("{FOLDER}/{}.py", library.name), module(api, library, &by_hand))
    };
    let root = (format!("{FOLDER}/__init__.py"), docstring(NOTICE, 0));
    Ok(api.0.iter().map(file).chain([root]).collect())
}

/// A class that is written by hand takes the public place of the generated one of its name.
fn classes_by_hand(package: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(package).max_depth(1) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "py") {
            let text = fs::read_to_string(path)?;
            let name = |line: &str| {
                Some(line.strip_prefix("class ")?.split(['(', ':']).next()?.to_owned())
            };
            names.extend(text.lines().filter_map(name));
        }
    }
    Ok(names)
}

fn module(api: &Api, library: &Library, by_hand: &[String]) -> String {
    let is_public = |item: &&Item| {
        !matches!(item.definition, Definition::Options(_)) && !by_hand.contains(&item.name.name)
    };
    let types = library.items.iter().filter(is_public).map(|item| &item.name.name);
    let names = types.chain(library.functions_of(None).map(|function| &function.name));
    let items = library.items.iter().map(|item| definition(api, library, item));
    let functions = library.functions_of(None).map(|own| function::definition(api, own, 0));
    let foreign = library.functions.iter().map(|own| function::foreign(api, own));
    let body = joined(items.chain(functions).chain(foreign), "\n");

    let used = |words: &[&str], mark: &str| {
        joined(
            words
                .iter()
                .filter(|word| body.contains(&format!("{word}{mark}")))
                .map(|word| word.to_string()),
            ", ",
        )
    };
    let from = |module: &str, names: String| {
        if names.is_empty() { names } else { format!("from {module} import {names}\n") }
    };
    let others =
        api.dependencies(library).into_iter().filter(|other| body.contains(&format!("_{other}._")));
    let typing = [used(&["Literal"], "["), used(&["NamedTuple"], ")"), used(&["TypeAlias"], " =")];
    format!(
        "{}\nfrom __future__ import annotations\n\nimport ctypes\n{}{}\nimport cupola\nfrom cupola import _native\n{}\n__all__ = [{}]\n\n{body}",
        docstring(&format!("{}\n{NOTICE}", library.docs), 0),
        from("collections.abc", used(&["Callable", "Sequence"], "[")),
        from("typing", joined(typing.into_iter().filter(|name| !name.is_empty()), ", ")),
        joined(others.map(|other| from("cupola._generated", format!("{other} as _{other}"))), ""),
        joined(names.map(|name| format!("{name:?}")), ", "),
    )
}

fn definition(api: &Api, library: &Library, Item { name, docs, definition }: &Item) -> String {
    let own = &name.name;
    match definition {
        Definition::Choice(variants) => {
            let words =
                joined(variants.iter().map(|variant| format!("{:?}", snake(&variant.name))), ", ");
            let kind = if is_dtype(name) { "str" } else { own };
            let table =
                format!("{} = _native.Choices[{kind}]({words})\n", table_of(name, &library.name));
            let alias = format!("{own}: TypeAlias = Literal[{words}]\n{}", docstring(docs, 0));
            if is_dtype(name) { table } else { alias + &table }
        }
        Definition::Handle { parent, .. } => {
            let free = format!("    _free = _native.destructor(\"{}_free\")\n", name.in_c());
            let (base, free) = parent
                .as_ref()
                .map_or(("_native.Handle", free), |parent| (&parent.name, String::new()));
            let methods =
                library.functions_of(Some(name)).map(|method| function::definition(api, method, 4));
            format!(
                "class {own}({base}):\n{}\n    __slots__ = ()\n{free}\n{}",
                docstring(docs, 4),
                joined(methods, "\n")
            )
        }
        Definition::Options(fields) => {
            let kinds = joined(fields.iter().flat_map(|field| ctypes_of(&field.kind)), ", ");
            let parameters =
                joined(fields.iter().map(|field| format!("{}: object", field.name)), ", ");
            let values =
                joined(fields.iter().map(|field| input(field, &field.name, &library.name)), ", ");
            let (function, layout) = (snake(own), snake(own).to_uppercase());
            format!(
                "_{layout} = _native.Options({kinds})\n\ndef _{function}({parameters}) -> object:\n    return _{layout}({values})\n"
            )
        }
        Definition::Record(fields) => {
            let field = |Slot { name, kind, docs, .. }: &Slot| {
                format!("    {name}: {}\n{}", annotation(kind, false), docstring(docs, 4))
            };
            format!(
                "class {own}(NamedTuple):\n{}\n{}",
                docstring(docs, 4),
                joined(fields.iter().map(field), "")
            )
        }
    }
}

fn docstring(docs: &str, indent: usize) -> String {
    docstring_of(&wrapped(docs, 93 - indent), indent)
}

fn docstring_of(lines: &[String], indent: usize) -> String {
    let pad = " ".repeat(indent);
    let is_long = lines.len() > 1 || lines.concat().ends_with('"');
    let end = if is_long { format!("\n{pad}") } else { String::new() };
    format!("{pad}\"\"\"{}{end}\"\"\"\n", lines.join(&format!("\n{pad}")))
}
