//! The native methods, and the tables that register them.

use super::{binding, invocation, modules, owned};
use crate::bindings::{
    Files,
    java::{binary_name, descriptor, fingerprint, method_name},
    model::{Api, Definition, Function, Item, Library, Slot, Type},
    text::joined,
};

pub(in crate::bindings) const FOLDER: &str = "crates/capi/src/java/generated";

const IMPORTS: &str = "use jni_sys::{jobject, jvalue};
use super::{
    Method, call,
    arguments::{Fields, FromJava, FromObject, choice},
    env::Env,
    memory::Memory,
    results::{IntoJava, constant, handle},
};";

pub(super) fn files(api: &Api) -> Files {
    let lookups = api.0.iter().map(|library| format!("{}::methods", library.name));
    let rest = format!(
        "/// The classes have the same, if they were generated from the same signatures.\n\
         pub(super) const FINGERPRINT: &str = {:?};\n\n\
         pub(super) fn methods(class: &str) -> Option<Vec<Method>> {{\n\
         [{}].iter().find_map(|methods| methods(class))\n}}\n",
        fingerprint(api),
        joined(lookups, ", ")
    );
    modules(api, FOLDER, IMPORTS, &rest, |library| {
        let items = library.items.iter().filter_map(|item| conversion(api, item));
        let natives = library.functions.iter().filter(|f| !f.is_raw()).map(|f| native(api, f));
        joined([table(library)].into_iter().chain(items).chain(natives), "\n")
    })
}

fn table(library: &Library) -> String {
    let entry = |function: &Function| {
        let parameters = joined(function.explicit().map(|slot| descriptor(&slot.kind)), "");
        let (name, result) = (method_name(function), descriptor(&function.result));
        format!("(c{name:?}, c\"({parameters}){result}\", {} as _)", function.in_c())
    };
    let handles =
        library.items.iter().filter(|item| matches!(item.definition, Definition::Handle { .. }));
    let owners = [None].into_iter().chain(handles.map(|item| Some(&item.name)));
    let arms = owners.map(|owner| {
        let entries = library.functions_of(owner).filter(|function| !function.is_raw()).map(entry);
        format!(
            "{:?} => vec![{}],\n",
            owner.map_or(&library.name, |owner| &owner.name),
            joined(entries, ", ")
        )
    });
    format!(
        "pub(super) fn methods(class: &str) -> Option<Vec<Method>> {{\nSome(match class {{\n{}_ => return None,\n}})\n}}\n",
        joined(arms, "")
    )
}

fn conversion(api: &Api, Item { name, definition, .. }: &Item) -> Option<String> {
    let (path, class) = (name.in_rust(), binary_name(name));
    let from = |parameter: &str, body: &str, more: &str| {
        format!(
            "impl FromObject for {path} {{\nunsafe fn from_object(env: Env, {parameter}: &str, object: jobject) -> Result<Self> {{\n\
             unsafe {{ {body} }}\n}}\n{more}}}\n"
        )
    };
    let into = |body: &str| {
        format!(
            "impl IntoJava for {path} {{\nfn into_java(self, env: Env) -> Result<jvalue> {{ {body} }}\n}}\n"
        )
    };
    Some(match definition {
        Definition::Choice(_) => {
            from("name", "choice(env, name, object)", "")
                + "\n"
                + &into(&format!("constant(env, c{class:?}, self)"))
        }
        Definition::Handle { .. } => {
            let inner = if api.root(name) == name { "self" } else { "self.0" };
            into(&format!("handle(env, c{class:?}, {inner})"))
        }
        Definition::Options(fields) => {
            let reads = fields
                .iter()
                .map(|Slot { name, .. }| format!("fields.read({name:?}, &mut options.{name})?;\n"));
            let start =
                "let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);";
            let body = format!("{start}\n{}Ok(options)", joined(reads, ""));
            from("_", &body, "\nfn from_null(_: &str) -> Result<Self> { Ok(Self::default()) }\n")
        }
        Definition::Record(fields) => {
            let values = joined(
                fields.iter().map(|field| format!("self.{}.into_java(env)?", field.name)),
                ", ",
            );
            let kinds = joined(fields.iter().map(|field| descriptor(&field.kind)), "");
            into(&format!(
                "let fields = [{values}];\nOk(jvalue {{ l: unsafe {{ env.construct(c{class:?}, c\"({kinds})V\", &fields) }}? }})"
            ))
        }
    })
}

fn native(api: &Api, function: &Function) -> String {
    let receiver = function.receiver.map_or("_", |place| &function.parameters[place].name);
    let explicit =
        function.explicit().map(|slot| format!(", {}: {}", slot.name, raw(&slot.kind).0));
    let (mut before, mut after) = (String::new(), String::new());
    for slot @ Slot { name, kind, .. } in &function.parameters {
        let variable = match kind {
            Type::Bytes => format!("let mut {name}: Memory"),
            Type::Handle(_) if !slot.is_written => format!("let {name}: Arc<{}>", owned(kind)),
            _ => format!("{}: {}", binding(slot), owned(kind)),
        };
        before += &format!("{variable} = FromJava::from_java(env, {name:?}, {name})?;\n");
        if *kind == Type::Bytes {
            before += &format!(
                "let {name}_bytes = {name}.{}()?;\n",
                if slot.is_written { "write" } else { "read" }
            );
            after += &if slot.is_written { format!("{name}.commit()?;\n") } else { String::new() };
        }
    }
    let body = format!(
        "call(env, {:?}, || {{\n{before}{}{after}value.into_java(env)\n}})",
        function.title(),
        invocation(api, function)
    );
    let (result, end) = match (&function.result, raw(&function.result)) {
        (Type::Unit, _) => (String::new(), ";".into()),
        (Type::Bool, _) => ("-> bool".into(), ".z".into()),
        (_, (kind, field)) => (format!("-> {kind}"), format!(".{field}")),
    };
    format!(
        "unsafe extern \"system\" fn {}(env: Env, {receiver}: jobject{}) {result} {{\nunsafe {{ {body}{end} }}\n}}\n",
        function.in_c(),
        joined(explicit, "")
    )
}

/// The type that Java passes, and its field in a `jvalue`.
fn raw(kind: &Type) -> (&'static str, char) {
    match kind {
        Type::Bool => ("u8", 'z'),
        Type::I64 | Type::U64 | Type::Usize => ("i64", 'j'),
        Type::F64 => ("f64", 'd'),
        _ => ("jobject", 'l'),
    }
}
