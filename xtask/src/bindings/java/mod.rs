//! The Java classes: one for each library, which holds its types, but for the core's.

mod names;

use std::path::Path;

pub(super) use names::{binary_name, descriptor, method_name};
use names::{class_of, doc_comment, spelled};
use sha2::{Digest, Sha256};

use super::{
    Files, NOTICE,
    model::{Api, CORE, Definition, Function, Item, Library, Name, Slot, Type, Variant},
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
        let mut nested = Vec::new();
        for item in &library.items {
            let name = &item.name.name;
            if library.name != CORE {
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
        let name = class_of(&library.name);
        let own = [registration(&name, &library.name, 4), format!("    private {name}() {{}}\n")];
        let members = own.into_iter().chain(methods(library, None, 4)).chain(nested);
        let text = format!(
            "{}public final class {name} {{\n{}}}\n",
            doc_comment(&library.docs, 0),
            joined(members, "\n")
        );
        classes.push((name, text));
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
        let Self { name, modifiers, indent, item, .. } = *self;
        let (head, members) = match &item.definition {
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
        };
        let pad = " ".repeat(indent);
        format!(
            "{}{pad}public {head} {{\n{}{pad}}}\n",
            doc_comment(&item.docs, indent),
            members.join("\n")
        )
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

/// A list that comes last takes any number of arguments.
fn declared(slot: &Slot, is_last: bool) -> String {
    let kind = spelled(&slot.kind);
    let kind = kind
        .strip_suffix("[]")
        .filter(|_| is_last)
        .map_or(kind.clone(), |item| format!("{item}..."));
    format!("{kind} {}", camel(&slot.name))
}

/// Each native method, and overloads of it that leave out the optional arguments at its end.
fn methods(library: &Library, owner: Option<&Name>, indent: usize) -> Vec<String> {
    let mut members = Vec::new();
    for function in library.functions_of(owner).filter(|function| !function.is_raw()) {
        let slots: Vec<_> = function.explicit().collect();
        let head = |native| {
            let scope = if function.receiver.is_some() { "" } else { "static " };
            format!("public {scope}{native}{} {}", spelled(&function.result), method_name(function))
        };
        let parameters = |count: usize| {
            Vec::from_iter((0..count).map(|place| declared(slots[place], place + 1 == count)))
        };
        let docs = documented(function);
        members.push(
            doc_comment(&docs, indent)
                + &signature(&head("native "), &parameters(slots.len()), ";", indent),
        );
        for count in (0..slots.len()).rev().take_while(|&place| slots[place].kind.is_optional()) {
            let given = slots[..count].iter().map(|slot| camel(&slot.name));
            // Beside a method that takes any number of arguments, a bare null would be ambiguous.
            let nulls = slots[count..].iter().map(|slot| format!("({}) null", spelled(&slot.kind)));
            let start = if function.result == Type::Unit { "" } else { "return " };
            let call = signature(
                &format!("{start}{}", method_name(function)),
                &Vec::from_iter(given.chain(nulls)),
                ";",
                indent + 4,
            );
            let body = Vec::from_iter(call.lines().map(|line| line[indent + 4..].to_owned()));
            members.push(block(&function.docs, &head(""), &parameters(count), &body, indent));
        }
    }
    members
}

fn documented(function: &Function) -> String {
    let note = |slot: &Slot| match slot.kind {
        Type::Optional(_) => Some(format!("`{}` may be null.", slot.name)),
        Type::Value => Some(format!("`{}` is a value: see {{@link Values}}.", slot.name)),
        _ => None,
    };
    format!("{}\n{}", function.docs, joined(function.explicit().filter_map(note), " "))
        .trim_end()
        .into()
}
