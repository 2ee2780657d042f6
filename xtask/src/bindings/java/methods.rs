//! Native methods, and the overloads that stand in for default arguments.

use super::{
    block,
    names::{doc_comment, method_name, spelled},
};
use crate::bindings::{
    model::{Function, Library, Name, Slot, Type},
    text::{camel, joined, signature},
};

/// With `is_open`, a list takes any number of arguments.
pub(super) fn declared(slot: &Slot, is_open: bool) -> String {
    let kind = spelled(&slot.kind);
    let item = kind.strip_suffix("[]").filter(|_| is_open);
    format!("{} {}", item.map_or(kind.clone(), |item| format!("{item}...")), camel(&slot.name))
}

pub(super) fn methods(library: &Library, owner: Option<&Name>, indent: usize) -> Vec<String> {
    let mut members = Vec::new();
    for function in library.functions_of(owner).filter(|function| !function.is_raw()) {
        let all: Vec<_> = function.explicit().cloned().collect();
        let native = signature(&head(function, "native "), &parameters(&all, &all), ";", indent);
        members.push(doc_comment(&documented(function), indent) + &native);
        members.extend(overloads(&all).iter().map(|own| overload(function, &all, own, indent)));
    }
    members
}

fn head(function: &Function, native: &str) -> String {
    let scope = if function.receiver.is_some() { "" } else { "static " };
    format!("public {scope}{native}{} {}", spelled(&function.result), method_name(function))
}

/// A last list is open, unless numbers after it could be meant for the options that were left out.
fn parameters(own: &[Slot], all: &[Slot]) -> Vec<String> {
    let is_plain = |slot: &Slot| {
        own.len() == all.len()
            || slot.name == "shape"
            || slot.kind == Type::List(Type::Value.into())
    };
    let is_open = |place: usize| place + 1 == own.len() && is_plain(&own[place]);
    (0..own.len()).map(|place| declared(&own[place], is_open(place))).collect()
}

/// The parameters of each: without optional ones at the end, with the options alone, and with
/// optional integers unboxed, since an `int` does not become a `Long`.
fn overloads(all: &[Slot]) -> Vec<Vec<Slot>> {
    let required = all.iter().rposition(|slot| !slot.kind.is_optional()).map_or(0, |last| last + 1);
    // Optional outputs come together or not at all.
    let splits =
        |count: usize| count > required && all[count - 1].is_written && all[count].is_written;
    let counts = (required..all.len()).rev().filter(|&count| !splits(count));
    let mut lists: Vec<_> = counts.map(|count| all[..count].to_vec()).collect();
    if let [_, .., options @ Slot { kind: Type::Options(_), .. }] = &all[required..] {
        lists.push([&all[..required], std::slice::from_ref(options)].concat());
    }

    let is_boxed = |slot: &Slot| {
        slot.kind.is_optional() && matches!(slot.kind.required(), Type::I64 | Type::Usize)
    };
    let unboxed =
        |slot: &Slot| if is_boxed(slot) { Slot::new(&slot.name, Type::I64) } else { slot.clone() };
    let boxed = [all]
        .into_iter()
        .chain(lists.iter().map(Vec::as_slice))
        .filter(|own| own.iter().any(is_boxed));
    let unboxed: Vec<_> = boxed.map(|own| own.iter().map(unboxed).collect()).collect();
    [lists, unboxed].concat()
}

fn overload(function: &Function, all: &[Slot], own: &[Slot], indent: usize) -> String {
    // The casts choose the native method.
    let argument = |slot: &Slot| match own.iter().find(|own| own.name == slot.name) {
        Some(own) if own.kind == slot.kind => camel(&slot.name),
        Some(_) => format!("({}) {}", spelled(&slot.kind), camel(&slot.name)),
        None => format!("({}) null", spelled(&slot.kind)),
    };
    let start = if function.result == Type::Unit { "" } else { "return " };
    let arguments: Vec<_> = all.iter().map(argument).collect();
    let call = signature(&format!("{start}{}", method_name(function)), &arguments, ";", indent + 4);
    let body: Vec<_> = call.lines().map(|line| line[indent + 4..].to_owned()).collect();
    block(&function.docs, &head(function, ""), &parameters(own, all), &body, indent)
}

fn documented(function: &Function) -> String {
    let note = |slot: &Slot| match slot.kind {
        Type::Optional(_) => Some(format!("`{}` may be null.", slot.name)),
        Type::Value => Some(format!("`{}` is a value: see {{@link Values}}.", slot.name)),
        _ => None,
    };
    let notes = joined(function.explicit().filter_map(note), " ");
    format!("{}\n{notes}", function.docs).trim_end().into()
}
