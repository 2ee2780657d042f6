//! How Java spells the API's names and types.

use crate::bindings::{
    model::{CORE, Function, Name, Type},
    text::{block_comment, camel, capitalized, joined},
};

pub(super) fn class_of(library: &str) -> String {
    capitalized(if library == CORE { "cupola" } else { library })
}

pub(in crate::bindings) fn method_name(function: &Function) -> String {
    if function.name == "new" { "create".into() } else { camel(&function.name) }
}

fn qualified(Name { library, name }: &Name, joint: char) -> String {
    let class = class_of(library);
    if library == CORE || class == *name { name.clone() } else { format!("{class}{joint}{name}") }
}

pub(in crate::bindings) fn binary_name(name: &Name) -> String {
    format!("cupola/{}", qualified(name, '$'))
}

/// The type in source, and its descriptor.
fn both(kind: &Type) -> (String, String) {
    let (source, descriptor) = match kind {
        Type::Unit => ("void", "V"),
        Type::Bool => ("boolean", "Z"),
        Type::I64 | Type::U64 | Type::Usize => ("long", "J"),
        Type::F64 => ("double", "D"),
        Type::Text => ("String", "Ljava/lang/String;"),
        Type::Path => ("java.nio.file.Path", "Ljava/nio/file/Path;"),
        Type::Value => ("Object", "Ljava/lang/Object;"),
        Type::Bytes => ("Memory", "Lcupola/Memory;"),
        Type::Callback | Type::Pointer(_) => ("", ""),
        Type::Optional(inner) => match **inner {
            Type::I64 | Type::Usize => ("Long", "Ljava/lang/Long;"),
            Type::F64 => ("Double", "Ljava/lang/Double;"),
            _ => return both(inner),
        },
        Type::List(item) => return (spelled(item) + "[]", format!("[{}", self::descriptor(item))),
        Type::Choice(name) | Type::Handle(name) | Type::Options(name) | Type::Record(name) => {
            return (qualified(name, '.'), format!("L{};", binary_name(name)));
        }
    };
    (source.into(), descriptor.into())
}

pub(super) fn spelled(kind: &Type) -> String {
    both(kind).0
}

pub(in crate::bindings) fn descriptor(kind: &Type) -> String {
    both(kind).1
}

/// What is between backticks becomes code, and takes Java's names.
pub(super) fn doc_comment(docs: &str, indent: usize) -> String {
    let part = |(place, text): (usize, &str)| match place % 2 {
        0 => text.replace('\n', "\n<p>"),
        _ if text.contains(char::is_uppercase) || text.starts_with(['-', '_']) => {
            format!("{{@code {text}}}")
        }
        _ => format!("{{@code {}}}", camel(text)),
    };
    block_comment("/**", &joined(docs.split('`').enumerate().map(part), ""), indent)
}
