//! The glue in Rust. `c` and `java` each turn their arguments into the same variables, and the rest
//! of a function is the same for both.

mod c;
mod java;

pub(super) use c::FOLDER as C_FOLDER;
pub(super) use java::FOLDER as JAVA_FOLDER;

use super::{
    Files, NOTICE,
    model::{Api, Argument, Definition, Function, Library, Slot, Type},
    text::joined,
};

/// The glue is uniform, where a person would have left out what one function does not need.
const ALLOWED: &str = "#![allow(unused_imports, unused_mut, unused_unsafe, clippy::let_unit_value, \
    clippy::needless_borrow, clippy::too_many_arguments, clippy::unit_arg, clippy::undocumented_unsafe_blocks)]";

pub(super) fn files(api: &Api) -> Files {
    let mut files = Files::from([("crates/capi/src/api/choices.rs".into(), choices(api))]);
    files.extend(c::files(api).into_iter().chain(java::files(api)));
    files.into_iter().map(|(name, text)| (name, format!("//! {NOTICE}\n\n{text}"))).collect()
}

fn choices(api: &Api) -> String {
    let mut text = "use crate::api::{self, Choice};\n".to_owned();
    for item in api.0.iter().flat_map(|library| &library.items) {
        let Definition::Choice(variants) = &item.definition else { continue };
        let all = joined(variants.iter().map(|variant| format!("Self::{}", variant.in_rust)), ", ");
        text += &format!(
            "\nimpl Choice for {} {{ const NAME: &str = {:?}; const ALL: &[Self] = &[{all}]; }}\n",
            item.name.in_rust(),
            item.name.name
        );
    }
    text
}

/// A folder's mod.rs, with `rest` at its end, and a file of `library` for each library.
fn modules(
    api: &Api,
    folder: &str,
    imports: &str,
    rest: &str,
    library: impl Fn(&Library) -> String,
) -> Files {
    let names = joined(api.0.iter().map(|library| format!("mod {};\n", library.name)), "");
    let shared = "use std::{path::PathBuf, sync::Arc};\nuse cupola_core::Result;\n\
        use crate::{api, claims::claim, output::{Output, Shaped, made}, value::Value};";
    let root = format!("{ALLOWED}\n\n{names}\n{shared}\n{imports}\n\n{rest}");
    let file = |own: &Library| {
        (format!("{folder}/{}.rs", own.name), format!("use super::*;\n\n{}", library(own)))
    };
    api.0.iter().map(file).chain([(format!("{folder}/mod.rs"), root)]).collect()
}

/// The type of a variable that holds an argument, but for handles that are only read, and bytes.
fn owned(kind: &Type) -> String {
    match kind {
        Type::Bool => "bool".into(),
        Type::I64 => "i64".into(),
        Type::U64 => "u64".into(),
        Type::Usize => "usize".into(),
        Type::F64 => "f64".into(),
        Type::Text => "String".into(),
        Type::Path => "PathBuf".into(),
        Type::Value => "Value".into(),
        Type::Callback => "Callback".into(),
        Type::Pointer(name) => format!("*mut {}", name.as_deref().unwrap_or("c_void")),
        Type::Choice(name) | Type::Handle(name) | Type::Options(name) => name.in_rust(),
        Type::List(item) => format!("Vec<{}>", owned(item)),
        Type::Optional(inner) => format!("Option<{}>", owned(inner)),
        _ => unreachable!("{kind:?} is no parameter"),
    }
}

fn binding(slot: &Slot) -> String {
    format!("let {}{}", if slot.is_written { "mut " } else { "" }, slot.name)
}

/// The statements that claim the arrays, call the function, and leave what it gives in `value`.
fn invocation(api: &Api, function: &Function) -> String {
    let lent = |name: &String| {
        let slot =
            function.parameters.iter().find(|slot| slot.name == *name).expect("it is a parameter");
        match (&slot.kind, slot.is_written) {
            (Type::Optional(inner), false) if matches!(**inner, Type::Handle(_)) => {
                format!("{name}.as_ref()")
            }
            (Type::Optional(inner), true) if matches!(**inner, Type::Handle(_)) => {
                format!("{name}.as_mut()")
            }
            (Type::Handle(_) | Type::List(_), true) => format!("&mut {name}"),
            (
                Type::Handle(_)
                | Type::List(_)
                | Type::Options(_)
                | Type::Text
                | Type::Path
                | Type::Value,
                _,
            ) => format!("&{name}"),
            (Type::Bytes, _) => format!("{name}_bytes"),
            _ => name.clone(),
        }
    };
    let argument = |argument: &Argument| match argument {
        Argument::Parameter(name) => lent(name),
        Argument::Output(variant, None) => variant.clone(),
        Argument::Output(variant, Some(name)) => format!("{variant}({})", lent(name)),
    };
    let call = &function.call;
    let path = function
        .owner
        .as_ref()
        .map_or(format!("api::{}", function.library), |owner| owner.in_rust());
    let mut value =
        format!("{path}::{}({})", call.name, joined(call.arguments.iter().map(argument), ", "));
    value += if call.is_fallible { "?" } else { "" };
    value = match (call.has_output, &function.result) {
        (true, Type::Unit) => format!("drop({value})"),
        (true, _) => format!("made({value})"),
        _ => value,
    };

    let [reads, writes] = [false, true].map(|is_written| {
        let slots =
            function.parameters.iter().filter(|slot| call.claims && slot.is_written == is_written);
        joined(slots.flat_map(|slot| holders(api, slot, "")), ", ")
    });
    match reads.is_empty() && writes.is_empty() {
        true => format!("let value = {value};\n"),
        false => format!(
            "let claimed = claim(&[{reads}], &[{writes}])?;\nlet value = {value};\ndrop(claimed);\n"
        ),
    }
}

/// The parts of an argument through which a call reaches arrays.
fn holders(api: &Api, slot: &Slot, within: &str) -> Vec<String> {
    let holds = |name| matches!(api.item(name).definition, Definition::Handle { holds: true, .. });
    match &slot.kind {
        Type::Options(name) => {
            api.fields(name).iter().flat_map(|field| holders(api, field, "options.")).collect()
        }
        kind if *kind == Type::Value || kind.name().is_some_and(holds) => {
            vec![format!("({0:?}, &{within}{0})", slot.name)]
        }
        _ => Vec::new(),
    }
}
