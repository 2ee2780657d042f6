//! From Rust's types to the model's.

use anyhow::{Context, Result, bail};
use quote::ToTokens;
use syn::{GenericArgument, PathArguments};

use super::model::{Name, Type};

/// What the names in one signature mean.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    /// Every exported type. No two libraries share a name.
    pub exported: &'a [Type],
    pub owner: Option<&'a Name>,
}

impl Scope<'_> {
    pub(super) fn lookup(self, name: &str) -> Result<Type> {
        let name = self.owner.filter(|_| name == "Self").map_or(name, |owner| &owner.name);
        let found =
            self.exported.iter().find(|kind| kind.name().is_some_and(|own| own.name == name));
        found.cloned().with_context(|| format!("`{name}` is no exported type"))
    }

    pub(super) fn resolve(self, written: &syn::Type) -> Result<Type> {
        Ok(match written {
            syn::Type::Reference(reference) => self.resolve(&reference.elem)?,
            syn::Type::Tuple(tuple) if tuple.elems.is_empty() => Type::Unit,
            syn::Type::Slice(slice) if name_of(&slice.elem) == "u8" => Type::Bytes,
            syn::Type::Slice(slice) => Type::List(self.resolve(&slice.elem)?.into()),
            syn::Type::Ptr(pointer) => {
                Type::Pointer(Some(name_of(&pointer.elem)).filter(|name| name != "c_void"))
            }
            _ => match (name_of(written).as_str(), argument_of(written)) {
                ("Option", Some(inner)) => Type::Optional(self.resolve(inner)?.into()),
                ("Vec", Some(inner)) => Type::List(self.resolve(inner)?.into()),
                ("bool", _) => Type::Bool,
                ("i64", _) => Type::I64,
                ("u64", _) => Type::U64,
                ("usize", _) => Type::Usize,
                ("f64", _) => Type::F64,
                ("str" | "String", _) => Type::Text,
                ("Path", _) => Type::Path,
                ("Value" | "Argument", _) => Type::Value,
                ("Callback", _) => Type::Callback,
                ("", _) => bail!("`{}` cannot be exported", written.to_token_stream()),
                (name, _) => self.lookup(name)?,
            },
        })
    }
}

/// The last word of a path, or of the one that a reference or a slice is of.
pub(super) fn name_of(written: &syn::Type) -> String {
    match written {
        syn::Type::Path(path) => {
            path.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default()
        }
        syn::Type::Reference(reference) => name_of(&reference.elem),
        syn::Type::Slice(slice) => name_of(&slice.elem),
        _ => String::new(),
    }
}

/// The `T` of `Option<T>` and the like.
pub(super) fn argument_of(written: &syn::Type) -> Option<&syn::Type> {
    let syn::Type::Path(path) = written else { return None };
    let PathArguments::AngleBracketed(list) = &path.path.segments.last()?.arguments else {
        return None;
    };
    if let GenericArgument::Type(inner) = list.args.first()? { Some(inner) } else { None }
}

pub(super) fn is_mutable(written: &syn::Type) -> bool {
    matches!(written, syn::Type::Reference(reference) if reference.mutability.is_some())
        || argument_of(written).is_some_and(is_mutable)
}
