//! One function or method.

use super::{
    docstring_of,
    types::{annotation, ctypes_of, input, is_dtype, private, public, table_of},
};
use crate::bindings::{
    model::{Api, Function, Slot, Type},
    text::{capitalized, joined, snake, wrapped},
};

/// The C function, with its types.
pub(super) fn foreign(api: &Api, function: &Function) -> String {
    let inputs = function.parameters.iter().flat_map(|slot| ctypes_of(&slot.kind));
    let outputs = api.results(function).into_iter().flat_map(|slot| cells(&slot.kind));
    let kinds = inputs.chain(outputs.map(|kind| format!("ctypes.POINTER({kind})")));
    format!("_{0} = _native.function({0:?}, {1})", function.in_c(), joined(kinds, ", "))
}

/// The C types of the variables that one result is left in.
fn cells(kind: &Type) -> Vec<String> {
    ctypes_of(match kind.required() {
        Type::Text => &Type::Pointer(None),
        Type::List(_) => &Type::Bytes,
        _ => kind,
    })
}

pub(super) fn definition(api: &Api, function: &Function, indent: usize) -> String {
    let own = Python { api, function };
    let is_constructor = function.name == "new";
    let is_tensor = |kind: &Type| matches!(kind, Type::Pointer(Some(_)));
    let is_private =
        is_tensor(&function.result) || function.explicit().any(|slot| is_tensor(&slot.kind));
    let name = if is_private { format!("_{}", function.name) } else { function.name.clone() };
    let is_property =
        function.receiver.is_some() && function.parameters.len() == 1 && !function.call.is_fallible;
    let (decorator, name, first, result) = match () {
        () if is_constructor => ("", "__init__", Some("self"), &Type::Unit),
        () if is_property => ("@property", &*name, Some("self"), &function.result),
        () if function.receiver.is_some() => ("", &*name, Some("self"), &function.result),
        () if function.owner.is_some() => ("@staticmethod", &*name, None, &function.result),
        () => ("", &*name, None, &function.result),
    };
    let parameters = joined(first.map(String::from).into_iter().chain(own.parameters()), ", ");
    let pad = " ".repeat(indent);
    let body = joined(own.body(is_constructor).iter().map(|line| format!("{pad}    {line}\n")), "");
    let docs = docstring_of(&own.docs(89 - indent), indent + 4);
    format!(
        "{pad}{decorator}\n{pad}def {name}({parameters}) -> {}:\n{docs}{body}",
        annotation(result, false)
    )
}

struct Python<'a> {
    api: &'a Api,
    function: &'a Function,
}

impl Python<'_> {
    fn takes_stream(&self) -> bool {
        self.function.explicit().next().is_some_and(|slot| slot.kind.is_stream())
    }

    fn positional(&self) -> impl Iterator<Item = &Slot> {
        self.function
            .explicit()
            .filter(|slot| !slot.kind.is_stream() && !matches!(slot.kind, Type::Options(_)))
    }

    fn keywords(&self) -> &[Slot] {
        match self.function.parameters.last().map(|slot| &slot.kind) {
            Some(Type::Options(name)) => self.api.fields(name),
            _ => &[],
        }
    }

    /// The arguments that may say which device is meant.
    fn placed(&self) -> Vec<&str> {
        let is_placed = |slot: &&Slot| match &slot.kind {
            Type::Handle(_) => true,
            Type::List(item) => matches!(**item, Type::Handle(_)),
            kind => *kind == Type::Value && !self.takes_stream(),
        };
        let names = self.positional().filter(is_placed).map(|slot| slot.name.as_str());
        self.function.receiver.map(|_| "self").into_iter().chain(names).collect()
    }

    /// Whether nothing but a `device` or the stream says where it runs.
    fn takes_device(&self) -> bool {
        self.takes_stream() && (self.placed().is_empty() || self.function.name == "to_device")
    }

    fn parameters(&self) -> Vec<String> {
        let declared = |slot: &Slot| format!("{}: {}", slot.name, annotation(&slot.kind, true));
        let slots: Vec<_> = self.positional().collect();
        let required =
            slots.iter().rposition(|slot| !slot.kind.is_optional()).map_or(0, |last| last + 1);
        let default = |place| if place < required { "" } else { " = None" };
        let mut parameters: Vec<_> =
            slots.iter().enumerate().map(|(place, slot)| declared(slot) + default(place)).collect();

        let mut keywords: Vec<_> = self
            .keywords()
            .iter()
            .map(|field| format!("{} = {}", declared(field), self.default(field)))
            .collect();
        keywords.extend(
            self.takes_device().then(|| "device: cupola.Device | str | None = None".into()),
        );
        keywords.extend(self.takes_stream().then(|| "stream: cupola.Stream | None = None".into()));
        parameters.extend((!keywords.is_empty()).then(|| "*".into()));
        [parameters, keywords].concat()
    }

    fn default(&self, field: &Slot) -> String {
        match (&field.kind, &field.default) {
            (Type::Choice(name), _) => {
                format!("{:?}", snake(self.api.default_variant(name, field)))
            }
            (_, Some(value)) => capitalized(value),
            (Type::Optional(_), _) => "None".into(),
            (Type::Bool, _) => "False".into(),
            _ => "0".into(),
        }
    }

    fn docs(&self, width: usize) -> Vec<String> {
        let mut lines = wrapped(&self.function.docs, width);
        if !self.keywords().is_empty() {
            lines.extend([String::new(), "Keyword Args:".into()]);
        }
        for Slot { name, docs, .. } in self.keywords() {
            let own = wrapped(&format!("{name}: {docs}"), width - 8).into_iter().enumerate();
            lines.extend(own.map(|(place, line)| {
                format!("{}{line}", " ".repeat(if place == 0 { 4 } else { 8 }))
            }));
        }
        lines
    }

    fn body(&self, is_constructor: bool) -> Vec<String> {
        let Self { api, function } = *self;
        let (mut before, mut arguments, mut after) = (Vec::new(), Vec::new(), Vec::new());
        let placed = self.placed().join(", ");
        let place = match () {
            () if self.takes_stream() => "stream._place".into(),
            () if placed.is_empty() => "None".into(),
            () => format!("_native.place_of({placed})"),
        };
        for (index, slot @ Slot { name, kind, .. }) in function.parameters.iter().enumerate() {
            arguments.push(match kind {
                _ if Some(index) == function.receiver => input(slot, "self", &function.library),
                _ if kind.is_stream() => {
                    before.push(match self.takes_device() {
                        true => "stream = _native.stream_on(stream, device)".into(),
                        false => format!("stream = _native.stream_for(stream, {placed})"),
                    });
                    "stream._pointer".into()
                }
                Type::Options(options) => {
                    let fields =
                        joined(self.keywords().iter().map(|field| field.name.clone()), ", ");
                    format!(
                        "{}({fields})",
                        private(options, &function.library, &snake(&options.name))
                    )
                }
                _ => input(slot, name, &function.library),
            });
            if *kind == Type::Callback {
                before.push(format!("{name}_ = _native.Callback({name})"));
                after.push(format!("{name}_.reraise()"));
            }
        }

        let mut values = Vec::new();
        for slot in api.results(function) {
            let names = [format!("{}_", slot.name), "count_".into()];
            for (name, kind) in names.iter().zip(cells(&slot.kind)) {
                before.push(format!("{name} = {kind}()"));
                arguments.push(name.clone());
            }
            values.push(self.output(&slot.kind, &names[0], &place));
        }
        after.extend(match &function.result {
            Type::Unit => None,
            _ if is_constructor => Some(format!("self._adopt(result_, {place})")),
            Type::Record(name) => Some(format!("return {}({})", name.name, values.join(", "))),
            _ => Some(format!("return {}", values.concat())),
        });
        let call = [
            format!("if failed_ := _{}({}):", function.in_c(), arguments.join(", ")),
            "    raise _native.failure(failed_)".into(),
        ];
        [before, call.into(), after].concat()
    }

    /// The result that C left in `cell`.
    fn output(&self, kind: &Type, cell: &str, place: &str) -> String {
        match kind {
            Type::Optional(inner) => {
                format!("{} if {cell} else None", self.output(inner, cell, place))
            }
            Type::Handle(name) => format!("{}._adopted({cell}, {place})", public(name)),
            Type::Text => format!("_native.taken_text({cell})"),
            Type::List(item) => {
                format!("_native.numbers({cell}, count_, {})", ctypes_of(item).concat())
            }
            Type::Pointer(_) => format!("{cell}.value or 0"),
            Type::Choice(name) => {
                let word = format!("{}.word({cell}.value)", table_of(name, &self.function.library));
                if is_dtype(name) { format!("cupola.DType({word})") } else { word }
            }
            _ => format!("{cell}.value"),
        }
    }
}
