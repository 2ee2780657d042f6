//! The Java classes: one for each library, which holds its types, but for the core's.

mod methods;
mod names;

use std::path::Path;

use methods::{declared, methods};
pub(super) use names::{binary_name, descriptor, method_name};
use names::{class_of, doc_comment};
use sha2::{Digest, Sha256};

use super::{
    Files, NOTICE,
    model::{Api, CORE, Definition, Item, Library, Slot, Type, Variant},
    text::{camel, joined, shouted, signature},
};

pub(super) const FOLDER: &str = "bindings/java/generated/cupola";
const BY_HAND: &str = "bindings/java/src/cupola";

/// Changes with all that both sides of JNI must agree on.
pub(super) fn fingerprint(api: &Api) -> String {
    let slot = |slot: &Slot| slot.name.clone() + &descriptor(&slot.kind);
    let items =
        api.0.iter().flat_map(|library| &library.items).map(|item| match &item.definition {
            Definition::Choice(variants) => {
                joined(variants.iter().map(|variant| variant.name.clone()), " ")
            }
            _ => joined(api.fields(&item.name).iter().map(slot), " "),
        });
    let functions = api.0.iter().flat_map(|library| &library.functions);
    let functions = functions
        .map(|f| f.in_c() + &joined(f.parameters.iter().map(slot), " ") + &descriptor(&f.result));
    let digest = Sha256::digest(joined(items.chain(functions), "\n"));
    joined(digest[..8].iter().map(|byte| format!("{byte:02x}")), "")
}

pub(super) fn files(api: &Api, repository: &Path) -> Files {
    let fingerprint = format!(
        "/** The library must have been generated from the same signatures. */\n\
         final class Fingerprint {{\n    static final String VALUE = {:?};\n\n    private Fingerprint() {{}}\n}}\n",
        fingerprint(api)
    );
    let mut classes = vec![("Fingerprint".to_owned(), fingerprint)];
    for library in &api.0 {
        let (class, mut nested) = (class_of(&library.name), Vec::new());
        let mut docs = library.docs.clone();
        let mut outer =
            (format!("final class {class}"), vec![format!("    private {class}() {{}}\n")]);
        for item in &library.items {
            let name = &item.name.name;
            if *name == class {
                // Java lets no class hold another of its own name, so the two are one.
                outer = Class { api, library, item, name, modifiers: "", indent: 0 }.parts();
                docs += &format!("\nAs an object: {}", item.docs);
            } else if library.name != CORE {
                nested.push(
                    Class { api, library, item, name, modifiers: "static ", indent: 4 }.text(),
                );
            } else if repository.join(format!("{BY_HAND}/{name}.java")).exists() {
                let name = &format!("{name}Base");
                classes.push((
                    name.clone(),
                    Class { api, library, item, name, modifiers: "abstract ", indent: 0 }.text(),
                ));
            } else {
                classes.push((
                    name.clone(),
                    Class { api, library, item, name, modifiers: "", indent: 0 }.text(),
                ));
            }
        }
        let (head, own) = outer;
        let members = [registration(&class, &library.name, 4)].into_iter().chain(own);
        let members = joined(members.chain(methods(library, None, 4)).chain(nested), "\n");
        classes.push((class, format!("{}public {head} {{\n{members}}}\n", doc_comment(&docs, 0))));
    }
    let file = |(name, text)| {
        (format!("{FOLDER}/{name}.java"), format!("// {NOTICE}\n\npackage cupola;\n\n{text}"))
    };
    classes.into_iter().map(file).collect()
}

fn registration(class: &str, key: &str, indent: usize) -> String {
    lines(
        indent,
        &["static {".into(), format!("    Library.bind({class}.class, {key:?});"), "}".into()],
    )
}

fn lines(indent: usize, lines: &[String]) -> String {
    joined(lines.iter().map(|line| format!("{}{line}\n", " ".repeat(indent))), "")
}

/// An item as a class. One that is `abstract` has a subclass, written by hand, with the item's name.
struct Class<'a> {
    api: &'a Api,
    library: &'a Library,
    item: &'a Item,
    name: &'a str,
    modifiers: &'a str,
    indent: usize,
}

impl Class<'_> {
    fn text(&self) -> String {
        let ((head, members), pad) = (self.parts(), " ".repeat(self.indent));
        let docs = doc_comment(&self.item.docs, self.indent);
        format!("{docs}{pad}public {head} {{\n{}{pad}}}\n", members.join("\n"))
    }

    /// The declaration, and the members.
    fn parts(&self) -> (String, Vec<String>) {
        let Self { name, modifiers, item, .. } = *self;
        match &item.definition {
            Definition::Choice(variants) => {
                (format!("enum {name}"), vec![self.constants(variants)])
            }
            Definition::Handle { parent, .. } => {
                let is_parent = self.library.items.iter().any(|other| {
                    other.name != item.name && *self.api.root(&other.name) == item.name
                });
                let closed = if is_parent || modifiers == "abstract " { "" } else { "final " };
                let parent = parent.as_ref().map_or("Handle", |parent| &parent.name);
                (format!("{modifiers}{closed}class {name} extends {parent}"), self.handle())
            }
            Definition::Options(fields) => {
                (format!("{modifiers}final class {name} extends Options"), self.options(fields))
            }
            Definition::Record(fields) => {
                let closes =
                    fields.iter().any(|field| matches!(field.kind.required(), Type::Handle(_)));
                let interface = if closes { " implements AutoCloseable" } else { "" };
                (format!("{modifiers}final class {name}{interface}"), self.record(fields))
            }
        }
    }

    fn block(&self, docs: &str, head: &str, parameters: &[String], body: &[String]) -> String {
        block(docs, head, parameters, body, self.indent + 4)
    }

    fn constants(&self, variants: &[Variant]) -> String {
        let indent = self.indent + 4;
        joined(
            variants
                .iter()
                .map(|v| doc_comment(&v.docs, indent) + &lines(indent, &[shouted(&v.name) + ","])),
            "",
        )
    }

    fn handle(&self) -> Vec<String> {
        let (own, indent) = (&self.item.name, self.indent + 4);
        let constructor = self.block("", self.name, &["long id".into()], &["super(id);".into()]);
        let start = [registration(self.name, &own.name, indent), constructor];
        start.into_iter().chain(methods(self.library, Some(own), indent)).collect()
    }

    fn options(&self, fields: &[Slot]) -> Vec<String> {
        let start = self.block(
            "The defaults.",
            &format!("public {}", self.name),
            &[],
            &[format!("super({});", fields.len())],
        );
        let setter = |(place, field): (usize, &Slot)| {
            let (name, kind) = (camel(&field.name), field.kind.required());
            let default = match kind {
                Type::Choice(choice) if !field.kind.is_optional() => {
                    Some(shouted(self.api.default_variant(choice, field)))
                }
                _ => field.default.clone(),
            };
            let docs = field.docs.clone()
                + &default.map(|value| format!(" By default `{value}`.")).unwrap_or_default();
            let stored = if let Type::List(_) = kind {
                format!("{name} == null ? null : {name}.clone()")
            } else {
                name.clone()
            };
            let body = [format!("values[{place}] = {stored};"), "return this;".into()];
            self.block(
                &docs,
                &format!("public {} {name}", self.name),
                &[declared(&Slot::new(&field.name, kind.clone()), true)],
                &body,
            )
        };
        [start].into_iter().chain(fields.iter().enumerate().map(setter)).collect()
    }

    fn record(&self, fields: &[Slot]) -> Vec<String> {
        let indent = self.indent + 4;
        let field = |field: &Slot| {
            doc_comment(&field.docs, indent)
                + &lines(indent, &[format!("public final {};", declared(field, false))])
        };
        let mut members: Vec<_> = fields.iter().map(field).collect();
        let parameters: Vec<_> = fields.iter().map(|field| declared(field, false)).collect();
        let body: Vec<_> =
            fields.iter().map(|field| format!("this.{0} = {0};", camel(&field.name))).collect();
        members.push(self.block("", self.name, &parameters, &body));
        let handles =
            fields.iter().filter(|field| matches!(field.kind.required(), Type::Handle(_)));
        let handles = joined(handles.map(|field| camel(&field.name)), ", ");
        if !handles.is_empty() {
            let body = [format!("Handle.closeAll({handles});")];
            members.push(self.block(
                "Closes its fields.",
                "@Override public void close",
                &[],
                &body,
            ));
        }
        members
    }
}

fn block(docs: &str, head: &str, parameters: &[String], body: &[String], indent: usize) -> String {
    let opening = doc_comment(docs, indent) + &signature(head, parameters, " {", indent);
    opening + &lines(indent + 4, body) + &lines(indent, &["}".into()])
}
