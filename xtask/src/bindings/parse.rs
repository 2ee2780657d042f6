//! Reading the API's sources. crates/capi/src/api/mod.rs states the rules.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use syn::{Attribute, Fields, FnArg, ImplItem, ReturnType, Signature, Visibility};
use walkdir::WalkDir;

use super::{
    macros,
    model::{Api, Argument, Call, Definition, Function, Item, Library, Name, Slot, Type, Variant},
    text::snake,
    types::{Scope, argument_of, is_mutable, name_of},
};

/// A library's name, the docs of its mod.rs, and the items of all its files.
pub(super) struct Source(pub String, pub String, pub Vec<syn::Item>);

/// Each folder is a library.
pub(super) fn read(folder: &Path) -> Result<Api> {
    let mut sources = Vec::<Source>::new();
    for entry in WalkDir::new(folder).max_depth(2).sort_by_file_name() {
        let entry = entry?;
        if entry.depth() == 1 && entry.file_type().is_dir() {
            sources.push(Source(
                entry.file_name().display().to_string(),
                String::new(),
                Vec::new(),
            ));
        } else if let (2, Some(Source(_, docs, items))) = (entry.depth(), sources.last_mut()) {
            let parse = || {
                let file = syn::parse_file(&fs::read_to_string(entry.path())?)?;
                anyhow::Ok((docs_of(&file.attrs), macros::expand(file.items)?))
            };
            let (own_docs, own) = parse().with_context(|| entry.path().display().to_string())?;
            items.extend(own);
            if entry.file_name() == "mod.rs" {
                *docs = own_docs;
            }
        }
    }
    api_of(&sources)
}

pub(super) fn api_of(sources: &[Source]) -> Result<Api> {
    let mut exported = Vec::<Type>::new();
    for Source(library, _, items) in sources {
        for kind in items.iter().filter_map(|item| exported_type(library, item)) {
            let name = kind.name().map(|name| &name.name);
            let is_new = exported.iter().all(|other| other.name().map(|name| &name.name) != name);
            ensure!(is_new, "two exported types are called {name:?}");
            exported.push(kind);
        }
    }
    let scope = Scope { exported: &exported, owner: None };
    let library = |source: &Source| library_of(source, scope).with_context(|| source.0.clone());
    sources.iter().map(library).collect::<Result<_>>().map(Api)
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn exported_type(library: &str, item: &syn::Item) -> Option<Type> {
    let name = |ident: &syn::Ident| Name { library: library.into(), name: ident.to_string() };
    Some(match item {
        syn::Item::Enum(item) if is_public(&item.vis) => Type::Choice(name(&item.ident)),
        syn::Item::Struct(item) if is_public(&item.vis) => match &item.fields {
            Fields::Named(fields) if fields.named.iter().all(|field| is_public(&field.vis)) => {
                let is_options = item.ident.to_string().ends_with("Options");
                (if is_options { Type::Options } else { Type::Record })(name(&item.ident))
            }
            _ => Type::Handle(name(&item.ident)),
        },
        _ => return None,
    })
}

fn library_of(Source(name, docs, source): &Source, scope: Scope<'_>) -> Result<Library> {
    let (mut items, mut functions) = (Vec::new(), Vec::new());
    for item in source {
        if let Some(kind) = exported_type(name, item) {
            let own = kind.name().expect("it is exported").clone();
            items.push(item_of(item, &kind, source, scope).with_context(|| own.name)?);
        }
        let mut add = |attributes: &[Attribute], signature: &Signature, owner| {
            let found = functions_of(name, attributes, signature, Scope { owner, ..scope });
            found.map(|found| functions.extend(found)).with_context(|| signature.ident.to_string())
        };
        match item {
            syn::Item::Fn(item) if is_public(&item.vis) => add(&item.attrs, &item.sig, None)?,
            syn::Item::Impl(block) if block.trait_.is_none() => {
                let owner = name_of(&block.self_ty);
                let owner =
                    scope.exported.iter().filter_map(Type::name).find(|own| own.name == owner);
                for item in &block.items {
                    match item {
                        ImplItem::Fn(item) if is_public(&item.vis) => {
                            add(&item.attrs, &item.sig, owner)?
                        }
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
    items.sort_by_key(|item| match &item.definition {
        Definition::Choice(_) => 0,
        Definition::Handle { parent, .. } => 1 + u8::from(parent.is_some()),
        _ => 3,
    });
    functions.sort_by_key(|function| function.owner.as_ref().map(|owner| owner.name.clone()));
    Ok(Library { name: name.clone(), docs: docs.clone(), items, functions })
}

fn item_of(item: &syn::Item, kind: &Type, source: &[syn::Item], scope: Scope<'_>) -> Result<Item> {
    let (attributes, name, definition) = match (item, kind) {
        (syn::Item::Enum(item), Type::Choice(name)) => {
            let variant = |variant: &syn::Variant| {
                let renamed = variant.discriminant.as_ref().map(|(_, name)| name.to_token_stream());
                let in_rust = renamed.unwrap_or(variant.ident.to_token_stream()).to_string();
                Variant { name: variant.ident.to_string(), in_rust, docs: docs_of(&variant.attrs) }
            };
            (&item.attrs, name, Definition::Choice(item.variants.iter().map(variant).collect()))
        }
        (syn::Item::Struct(item), Type::Handle(name)) => {
            let parent = item.fields.iter().find(|field| is_public(&field.vis));
            let parent = parent.map(|field| scope.resolve(&field.ty)).transpose()?;
            let holds = source.iter().any(|item| {
                matches!(item, syn::Item::Impl(block) if name_of(&block.self_ty) == name.name
                    && block.trait_.as_ref().is_some_and(|(_, path, _)| path.is_ident("Holds")))
            });
            let parent = parent.as_ref().and_then(Type::name).cloned();
            (&item.attrs, name, Definition::Handle { parent, holds })
        }
        (syn::Item::Struct(item), Type::Options(name) | Type::Record(name)) => {
            let fields =
                item.fields.iter().map(|field| field_of(field, scope)).collect::<Result<_>>()?;
            let is_options = matches!(kind, Type::Options(_));
            (
                &item.attrs,
                name,
                (if is_options { Definition::Options } else { Definition::Record })(fields),
            )
        }
        _ => unreachable!("the type is that of the item"),
    };
    Ok(Item { name: name.clone(), docs: required_docs(attributes)?, definition })
}

fn field_of(field: &syn::Field, scope: Scope<'_>) -> Result<Slot> {
    let name = field.ident.to_token_stream().to_string();
    let default = field.attrs.iter().find(|attribute| attribute.path().is_ident("default"));
    let default = default.map(|attribute| attribute.parse_args::<syn::Expr>()).transpose()?;
    let default = default.map(|value| value.to_token_stream().to_string().replace(' ', ""));
    Ok(Slot {
        docs: required_docs(&field.attrs).with_context(|| name.clone())?,
        default: default.and_then(|value| value.rsplit("::").next().map(Into::into)),
        ..Slot::new(&name, scope.resolve(&field.ty)?)
    })
}

/// One function, or for one with an `Output` two.
fn functions_of(
    library: &str,
    attributes: &[Attribute],
    signature: &Signature,
    scope: Scope<'_>,
) -> Result<Vec<Function>> {
    let has_output = signature.inputs.iter().any(|input| output_kind(input).is_some());
    let variants: &[bool] = if has_output { &[false, true] } else { &[false] };
    let function = |&is_into: &bool| {
        let (name, docs) = (signature.ident.to_string(), required_docs(attributes)?);
        let (parameters, receiver, arguments) = parameters_of(signature, scope, is_into)?;
        let (result, is_fallible) = match &signature.output {
            ReturnType::Default => (Type::Unit, false),
            ReturnType::Type(_, written) => match argument_of(written) {
                Some(inner) if name_of(written) == "Result" => (scope.resolve(inner)?, true),
                _ => (scope.resolve(written)?, false),
            },
        };
        let takes_arguments = signature
            .inputs
            .iter()
            .any(|input| matches!(input, FnArg::Typed(input) if name_of(&input.ty) == "Argument"));
        let runs =
            parameters.iter().any(|slot| slot.kind.is_stream() || slot.kind == Type::Callback);
        let claims = runs && !takes_arguments;
        let call = Call { name: name.clone(), arguments, is_fallible, has_output, claims };
        let (name, docs, result) = match (has_output, is_into) {
            (true, true) => (format!("{name}_into"), format!("`{name}` into `out`."), Type::Unit),
            (true, false) => (name, docs, result.required().clone()),
            _ => (name, docs, result),
        };
        let (library, owner) = (library.into(), scope.owner.cloned());
        Ok(Function { library, owner, name, docs, parameters, receiver, result, call })
    };
    variants.iter().map(function).collect()
}

fn output_kind(input: &FnArg) -> Option<String> {
    let FnArg::Typed(input) = input else { return None };
    Some(name_of(&input.ty)).filter(|name| name == "Output" || name == "Shaped")
}

/// The parameters, the receiver's place among them, and the arguments of the call.
fn parameters_of(
    signature: &Signature,
    scope: Scope<'_>,
    is_into: bool,
) -> Result<(Vec<Slot>, Option<usize>, Vec<Argument>)> {
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for input in &signature.inputs {
        let output = output_kind(input);
        let slot = match (input, output.as_deref()) {
            (_, Some(_)) if is_into => {
                Some(Slot { is_written: true, ..Slot::new("out", scope.lookup("Array")?) })
            }
            (_, Some("Shaped")) => Some(Slot::new("shape", Type::List(Type::Usize.into()))),
            (_, Some(_)) => None,
            (FnArg::Receiver(receiver), _) => {
                let Some(owner) = scope.owner else { bail!("its type is not exported") };
                let slot = Slot::new(&snake(&owner.name), Type::Handle(owner.clone()));
                Some(Slot { is_written: receiver.mutability.is_some(), ..slot })
            }
            (FnArg::Typed(input), _) => {
                let slot =
                    Slot::new(&input.pat.to_token_stream().to_string(), scope.resolve(&input.ty)?);
                Some(Slot { is_written: is_mutable(&input.ty), ..slot })
            }
        };
        let name = slot.as_ref().map(|slot| slot.name.clone());
        arguments.push(match output {
            Some(kind) => {
                Argument::Output(format!("{kind}::{}", if is_into { "Into" } else { "New" }), name)
            }
            None => Argument::Parameter(name.unwrap_or_default()),
        });
        parameters.extend(slot);
    }
    let mut receiver = signature.receiver().map(|_| 0);
    if receiver.is_some() && parameters.get(1).is_some_and(|slot| slot.kind.is_stream()) {
        parameters.swap(0, 1);
        receiver = Some(1);
    }
    Ok((parameters, receiver, arguments))
}

/// One line for each paragraph.
fn docs_of(attributes: &[Attribute]) -> String {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(line), .. }) => Some(line.value()),
        _ => None,
    };
    let lines: Vec<_> =
        attributes.iter().filter(|a| a.path().is_ident("doc")).filter_map(line).collect();
    let paragraphs =
        lines.split(|line| line.is_empty()).map(|lines| lines.concat().trim().to_owned());
    paragraphs.collect::<Vec<_>>().join("\n")
}

fn required_docs(attributes: &[Attribute]) -> Result<String> {
    Some(docs_of(attributes)).filter(|docs| !docs.is_empty()).context("it has no docs")
}
