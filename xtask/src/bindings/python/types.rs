//! How each type is annotated, and how it crosses ctypes.

use crate::bindings::{
    model::{CORE, Name, Slot, Type},
    text::shouted,
};

/// It has a class of its own, which knows NumPy's types. Other choices are strings.
pub(super) fn is_dtype(name: &Name) -> bool {
    name.is_core("DType")
}

/// By its public name, which may be that of a subclass that was written by hand.
pub(super) fn public(Name { library, name }: &Name) -> String {
    if library == CORE { format!("cupola.{name}") } else { format!("cupola.{library}.{name}") }
}

/// How the module of `library` reaches something private beside `name`.
pub(super) fn private(name: &Name, library: &str, own: &str) -> String {
    if name.library == library { format!("_{own}") } else { format!("_{}._{own}", name.library) }
}

pub(super) fn table_of(choice: &Name, library: &str) -> String {
    private(choice, library, &shouted(&choice.name))
}

pub(super) fn annotation(kind: &Type, is_input: bool) -> String {
    match kind {
        Type::Unit => "None".into(),
        Type::Bool => "bool".into(),
        Type::I64 | Type::U64 | Type::Usize | Type::Pointer(_) => "int".into(),
        Type::F64 => "float".into(),
        Type::Text => "str".into(),
        Type::Path => "_native.Path".into(),
        Type::Value => "cupola.Value".into(),
        Type::Bytes => "_native.Buffer".into(),
        Type::Callback => "Callable[[int], object]".into(),
        Type::Choice(name) if is_dtype(name) && is_input => "cupola.DTypeLike".into(),
        Type::Choice(name) | Type::Handle(name) | Type::Options(name) | Type::Record(name) => {
            public(name)
        }
        Type::List(_) if !is_input => "tuple[int, ...]".into(),
        Type::List(item) if matches!(**item, Type::I64 | Type::Usize) => {
            "int | Sequence[int]".into()
        }
        Type::List(item) => format!("Sequence[{}]", annotation(item, true)),
        Type::Optional(inner) => annotation(inner, is_input) + " | None",
    }
}

/// The C types that one argument takes.
pub(super) fn ctypes_of(kind: &Type) -> Vec<String> {
    let names: &[&str] = match kind.required() {
        Type::Value => return vec!["_native.RawValue".into()],
        Type::Usize if kind.is_optional() => &["c_int64"],
        Type::Bool => &["c_bool"],
        Type::I64 => &["c_int64"],
        Type::U64 => &["c_uint64"],
        Type::Usize => &["c_size_t"],
        Type::F64 => &["c_double"],
        Type::Choice(_) => &["c_int32"],
        Type::Text | Type::Path => &["c_char_p"],
        Type::List(_) => &["c_char_p", "c_size_t"],
        Type::Bytes => &["c_void_p", "c_size_t"],
        Type::Callback => &["c_void_p", "c_void_p"],
        _ => &["c_void_p"],
    };
    names.iter().map(|name| format!("ctypes.{name}")).collect()
}

/// The arguments that C gets for the variable `value`, once it is checked.
pub(super) fn input(slot: &Slot, value: &str, library: &str) -> String {
    let name = &slot.name;
    let call = |helper: &str| format!("_native.{helper}({value}, {name:?})");
    let (given, absent) = match slot.kind.required() {
        Type::Bool => (call("flag"), ""),
        Type::I64 => (call("signed"), "_native.UNSET"),
        Type::Usize => (call("size"), "_native.UNSET"),
        Type::U64 | Type::Pointer(_) => (call("unsigned"), ""),
        Type::F64 => (call("real"), "_native.UNSET"),
        Type::Text => (call("text"), ""),
        Type::Path => (call("path"), ""),
        Type::Value => (call("value"), ""),
        Type::Bytes => {
            (format!("*{}", call(if slot.is_written { "writable" } else { "readable" })), "")
        }
        Type::Callback => (format!("{name}_.function, None"), ""),
        Type::Choice(choice) => {
            let word = if is_dtype(choice) { call("dtype_word") } else { value.into() };
            (format!("{}.code({word}, {name:?})", table_of(choice, library)), "_native.NO_CHOICE")
        }
        Type::Handle(handle) => {
            (format!("_native.pointer({value}, {}, {name:?})", public(handle)), "None")
        }
        Type::List(item) => {
            let helper = match **item {
                Type::I64 => "signed_list",
                Type::Usize => "size_list",
                Type::Value => "value_list",
                _ => "array_list",
            };
            return match slot.kind.is_optional() {
                true => format!("*((None, 0) if {value} is None else {})", call(helper)),
                false => format!("*{}", call(helper)),
            };
        }
        kind => unreachable!("{kind:?} is not passed as it is"),
    };
    if slot.kind.is_optional() {
        format!("{absent} if {value} is None else {given}")
    } else {
        given
    }
}
