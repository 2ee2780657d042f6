//! The exported functions.

use super::{binding, invocation, modules, owned};
use crate::bindings::{
    Files,
    model::{Api, Definition, Function, Item, Library, Slot, Type},
    text::joined,
};

pub(in crate::bindings) const FOLDER: &str = "crates/capi/src/c/generated";

const IMPORTS: &str = "use std::ffi::{c_char, c_void};
use super::{
    Status, call, free,
    arguments::{Callback, FromC, List, RawCallback, RawValue},
    options::{Fields, Options, RawOptions},
    results::{Code, Out, Owned},
};
use crate::dlpack::{DLManagedTensor, DLManagedTensorVersioned};";

pub(super) fn files(api: &Api) -> Files {
    modules(api, FOLDER, IMPORTS, "", |library: &Library| {
        let items = library.items.iter().filter_map(item);
        joined(items.chain(library.functions.iter().map(|function| exported(api, function))), "\n")
    })
}

fn item(Item { name, definition, .. }: &Item) -> Option<String> {
    let (own, path) = (name.in_c(), name.in_rust());
    match definition {
        Definition::Handle { parent: None, .. } => Some(format!(
            "#[unsafe(no_mangle)]\nunsafe extern \"C\" fn {own}_free(handle: *mut {path}) {{ unsafe {{ free(handle) }} }}\n"
        )),
        Definition::Options(fields) => {
            let read = |Slot { name, kind, .. }: &Slot| {
                format!("fields.read::<{}, _>({name:?}, &mut self.{name})", raw(kind))
            };
            Some(format!(
                "impl Options for {path} {{ unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {{ unsafe {{ {} }} }} }}\n",
                joined(fields.iter().map(read), "?;\n")
            ))
        }
        _ => None,
    }
}

fn exported(api: &Api, function: &Function) -> String {
    let (mut parameters, mut before, mut after) = (Vec::new(), String::new(), String::new());
    for slot @ Slot { name, kind, .. } in &function.parameters {
        let given = match kind {
            Type::List(_) | Type::Bytes => {
                let item = if let Type::List(item) = kind { raw(item) } else { "u8".into() };
                parameters
                    .extend([format!("{name}: *const {item}"), format!("{name}_count: usize")]);
                format!("List({name}, {name}_count)")
            }
            Type::Callback => {
                parameters.extend([format!("{name}: RawCallback"), "context: *mut c_void".into()]);
                format!("({name}, context)")
            }
            _ => {
                parameters.push(format!("{name}: {}", raw(kind)));
                name.clone()
            }
        };
        let variable = match (kind, slot.is_written) {
            (Type::Bytes, false) => format!("let {name}_bytes: &[u8]"),
            (Type::Bytes, true) => format!("let {name}_bytes: &mut [u8]"),
            (Type::Handle(_), false) => format!("let {name}: &{}", owned(kind)),
            _ => format!("{}: {}", binding(slot), owned(kind)),
        };
        before += &format!("{variable} = FromC::from_c({name:?}, {given})?;\n");
    }

    let mut outputs = String::new();
    for slot in &api.results(function) {
        let name = function.output_name(slot);
        let value = if let Type::Record(_) = function.result {
            format!("value.{}", slot.name)
        } else {
            "value".into()
        };
        let parts = match slot.kind.required() {
            Type::List(item) => vec![
                (name.clone(), format!("*const {}", raw(item)), format!("{value}.as_ptr()")),
                (format!("{name}_count"), "usize".into(), format!("{value}.len()")),
            ],
            Type::Handle(handle) => {
                let root = api.root(handle);
                vec![(
                    name,
                    format!("Owned<{}>", root.in_rust()),
                    value + if root == handle { "" } else { ".0" },
                )]
            }
            Type::Choice(_) => vec![(name, "Code".into(), value)],
            Type::Text => vec![(name, "*mut c_char".into(), value)],
            kind => vec![(name, owned(kind), value)],
        };
        for (name, kind, value) in parts {
            parameters.push(format!("{name}: *mut {kind}"));
            outputs += &format!("let {name} = Out::new({name:?}, {name})?;\n");
            after += &format!("{name}.put({value});\n");
        }
    }
    let end = if after.is_empty() { "Ok(value)" } else { "Ok(())" };
    format!(
        "#[unsafe(no_mangle)]\nunsafe extern \"C\" fn {}({}) -> Status {{\n\
         call({:?}, || unsafe {{\n{outputs}{before}{}{after}{end}\n}})\n}}\n",
        function.in_c(),
        parameters.join(", "),
        function.title(),
        invocation(api, function)
    )
}

/// The form that C gives an argument in.
fn raw(kind: &Type) -> String {
    match kind.required() {
        Type::Usize if kind.is_optional() => "i64".into(),
        Type::Bool => "u8".into(),
        Type::Text | Type::Path => "*const c_char".into(),
        Type::Value => "RawValue".into(),
        Type::Choice(_) => "i32".into(),
        Type::Options(_) => "RawOptions".into(),
        Type::Handle(name) => format!("*const {}", name.in_rust()),
        Type::List(item) => format!("List<{}>", raw(item)),
        kind => owned(kind),
    }
}
