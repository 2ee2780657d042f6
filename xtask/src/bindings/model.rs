//! The exported API, apart from any language.

use super::text::snake;

/// The library whose names have no prefix, and that the others build on.
pub(super) const CORE: &str = "core";

/// An exported type.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Name {
    pub library: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Type {
    Unit,
    Bool,
    I64,
    U64,
    Usize,
    F64,
    Text,
    Path,
    /// A number, an array or an expression.
    Value,
    Bytes,
    Callback,
    /// To the C struct of this name, or to `void`.
    Pointer(Option<String>),
    Choice(Name),
    Handle(Name),
    Options(Name),
    Record(Name),
    List(Box<Type>),
    Optional(Box<Type>),
}

/// A parameter, or a field of a struct.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub name: String,
    pub kind: Type,
    pub docs: String,
    /// Whether the function writes its arrays or its bytes.
    pub is_written: bool,
    /// A number, `true`, `false`, or the name of a choice's variant.
    pub default: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Function {
    pub library: String,
    /// The handle that it is a method of.
    pub owner: Option<Name>,
    pub name: String,
    pub docs: String,
    /// Any stream comes first, and then the receiver.
    pub parameters: Vec<Slot>,
    /// The receiver's place among them.
    pub receiver: Option<usize>,
    pub result: Type,
    pub call: Call,
}

/// How the glue calls a function's Rust.
#[derive(Clone, Debug)]
pub(super) struct Call {
    pub name: String,
    pub arguments: Vec<Argument>,
    pub is_fallible: bool,
    /// Whether it gives an `Option<Array>` that depends on its `Output`.
    pub has_output: bool,
    /// Whether the glue claims its arrays.
    pub claims: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Argument {
    Parameter(String),
    /// A variant of `Output` or `Shaped`, and the parameter in it.
    Output(String, Option<String>),
}

#[derive(Debug)]
pub(super) enum Definition {
    /// `holds` is whether calls reach arrays through it.
    Handle {
        parent: Option<Name>,
        holds: bool,
    },
    Options(Vec<Slot>),
    Record(Vec<Slot>),
    Choice(Vec<Variant>),
}

#[derive(Debug)]
pub(super) struct Variant {
    pub name: String,
    pub in_rust: String,
    pub docs: String,
}

#[derive(Debug)]
pub(super) struct Item {
    pub name: Name,
    pub docs: String,
    pub definition: Definition,
}

#[derive(Debug)]
pub(super) struct Library {
    pub name: String,
    pub docs: String,
    /// Choices come first, then handles from parents to children, then structs.
    pub items: Vec<Item>,
    pub functions: Vec<Function>,
}

#[derive(Debug)]
pub(super) struct Api(pub Vec<Library>);

impl Api {
    pub(super) fn item(&self, name: &Name) -> &Item {
        let mut items = self.0.iter().flat_map(|library| &library.items);
        items.find(|item| item.name == *name).expect("names were resolved")
    }

    /// The fields of options or of a record.
    pub(super) fn fields(&self, name: &Name) -> &[Slot] {
        match &self.item(name).definition {
            Definition::Options(fields) | Definition::Record(fields) => fields,
            _ => &[],
        }
    }

    /// The handle that a subclass stands for, or else `name` itself.
    pub(super) fn root<'a>(&'a self, name: &'a Name) -> &'a Name {
        match &self.item(name).definition {
            Definition::Handle { parent: Some(parent), .. } => parent,
            _ => name,
        }
    }

    /// The default of an option that is a `choice`.
    pub(super) fn default_variant<'a>(&'a self, choice: &Name, field: &Slot) -> &'a str {
        let Definition::Choice(variants) = &self.item(choice).definition else {
            unreachable!("it is a choice")
        };
        let named =
            variants.iter().find(|variant| Some(&variant.in_rust) == field.default.as_ref());
        &named.expect("an option that is a choice names its default").name
    }

    /// What a function leaves for its caller in C: nothing, one result, or a record's fields.
    pub(super) fn results(&self, function: &Function) -> Vec<Slot> {
        match &function.result {
            Type::Unit => Vec::new(),
            Type::Record(name) => self.fields(name).to_vec(),
            kind => vec![Slot::new("result", kind.clone())],
        }
    }

    /// The libraries whose types `library` mentions, besides itself.
    pub(super) fn dependencies<'a>(&'a self, library: &'a Library) -> Vec<&'a str> {
        let fields = library.items.iter().flat_map(|item| self.fields(&item.name));
        let slots =
            library.functions.iter().flat_map(|function| &function.parameters).chain(fields);
        let names = slots.filter_map(|slot| slot.kind.name()).map(|name| name.library.as_str());
        let mut names: Vec<_> = names.filter(|name| *name != library.name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}

impl Library {
    /// The methods of `owner`, or with `None` the free functions.
    pub(super) fn functions_of<'a>(
        &'a self,
        owner: Option<&'a Name>,
    ) -> impl Iterator<Item = &'a Function> {
        self.functions.iter().filter(move |function| function.owner.as_ref() == owner)
    }
}

/// `cupola_`, and the library's name unless it is the core.
pub(super) fn c_prefix(library: &str) -> String {
    if library == CORE { "cupola_".into() } else { format!("cupola_{library}_") }
}

impl Name {
    pub(super) fn in_c(&self) -> String {
        c_prefix(&self.library) + &snake(&self.name)
    }

    /// With a suffix, since `svd` gives an `Svd`, and C has one space for both names.
    pub(super) fn c_type(&self) -> String {
        self.in_c() + "_t"
    }

    pub(super) fn in_rust(&self) -> String {
        format!("api::{}::{}", self.library, self.name)
    }

    pub(super) fn is_core(&self, name: &str) -> bool {
        self.library == CORE && self.name == name
    }
}

impl Type {
    /// The exported type that it is, or is made of.
    pub(super) fn name(&self) -> Option<&Name> {
        match self {
            Self::Choice(name) | Self::Handle(name) | Self::Options(name) | Self::Record(name) => {
                Some(name)
            }
            Self::List(inner) | Self::Optional(inner) => inner.name(),
            _ => None,
        }
    }

    /// Itself, without any `Optional`.
    pub(super) fn required(&self) -> &Self {
        if let Self::Optional(inner) = self { inner } else { self }
    }

    pub(super) fn is_optional(&self) -> bool {
        matches!(self, Self::Optional(_) | Self::Options(_))
    }

    pub(super) fn is_stream(&self) -> bool {
        matches!(self, Self::Handle(name) if name.is_core("Stream"))
    }
}

impl Slot {
    pub(super) fn new(name: &str, kind: Type) -> Self {
        Self { name: name.into(), kind, docs: String::new(), is_written: false, default: None }
    }
}

impl Function {
    pub(super) fn in_c(&self) -> String {
        let prefix =
            self.owner.as_ref().map_or(c_prefix(&self.library), |owner| owner.in_c() + "_");
        prefix + &self.name
    }

    /// The name of a result in C, which no parameter has.
    pub(super) fn output_name(&self, result: &Slot) -> String {
        let is_taken = self.parameters.iter().any(|slot| slot.name == result.name);
        format!("{}{}", result.name, if is_taken { "_result" } else { "" })
    }

    /// What its errors start with.
    pub(super) fn title(&self) -> String {
        match (&self.owner, self.receiver) {
            (Some(owner), None) => format!("{}.{}", owner.name, self.name),
            _ => self.name.clone(),
        }
    }

    /// The parameters but for the receiver.
    pub(super) fn explicit(&self) -> impl Iterator<Item = &Slot> {
        let places = self.parameters.iter().enumerate();
        places.filter(|(place, _)| Some(*place) != self.receiver).map(|(_, slot)| slot)
    }

    /// Whether it deals in raw memory.
    pub(super) fn is_raw(&self) -> bool {
        let mut kinds = self.parameters.iter().map(|slot| &slot.kind).chain([&self.result]);
        kinds.any(|kind| matches!(kind, Type::Pointer(_) | Type::Callback))
    }
}
