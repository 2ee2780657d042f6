//! The two kinds of macro that define exported items. Nothing here is expanded as rustc would.

use anyhow::{Context, Result};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::quote;
use syn::{
    Attribute, Item, ItemEnum, Token,
    parse::{ParseStream, Parser},
};

/// The file's items, with those of `mirror!` and of each family in the place of their macros.
pub(super) fn expand(items: Vec<Item>) -> Result<Vec<Item>> {
    let (mut expanded, mut templates) = (Vec::new(), Vec::new());
    for item in items {
        let Item::Macro(item) = item else {
            expanded.push(item);
            continue;
        };
        if let Some(name) = item.ident {
            templates.extend(Template::find(item.mac.tokens, None).map(|found| (name, found)));
        } else if item.mac.path.is_ident("mirror") {
            expanded.extend(mirrored.parse2(item.mac.tokens).context("mirror!")?);
        } else if let Some((name, template)) =
            templates.iter().find(|t| item.mac.path.is_ident(&t.0))
        {
            let entries = entries.parse2(item.mac.tokens).with_context(|| format!("{name}!"))?;
            for (docs, name) in entries {
                expanded.push(template.instance(&docs, &name)?);
            }
        }
    }
    Ok(expanded)
}

fn mirrored(input: ParseStream<'_>) -> syn::Result<Vec<Item>> {
    input.parse::<Ident>()?;
    input.parse::<Token![:]>()?;
    let mut items = Vec::new();
    while !input.is_empty() {
        items.push(Item::Enum(ItemEnum { vis: syn::parse_quote!(pub), ..input.parse()? }));
    }
    Ok(items)
}

/// The docs and the first word of each entry. Entries end in `;`.
fn entries(input: ParseStream<'_>) -> syn::Result<Vec<(Vec<Attribute>, Ident)>> {
    let mut entries = Vec::new();
    while !input.is_empty() {
        entries.push((input.call(Attribute::parse_outer)?, input.parse()?));
        while input.parse::<Option<Token![;]>>()?.is_none() {
            input.parse::<TokenTree>()?;
        }
    }
    Ok(entries)
}

/// What follows `pub fn $name` in a macro, up to its body, and the type of any `impl` around it.
struct Template {
    owner: Option<Ident>,
    signature: TokenStream,
}

impl Template {
    fn find(tokens: TokenStream, mut owner: Option<Ident>) -> Option<Self> {
        let tokens = Vec::from_iter(tokens);
        let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        for start in 0..tokens.len() {
            let words = tokens[start..].iter().take(4).map(ToString::to_string);
            match &tokens[start..] {
                [_, _, _, _, rest @ ..] if words.eq(["pub", "fn", "$", "name"]) => {
                    let signature =
                        rest.iter().take_while(|token| !is_body(token)).cloned().collect();
                    return Some(Self { owner, signature });
                }
                [TokenTree::Ident(word), TokenTree::Ident(name), ..] if word == "impl" => {
                    owner = Some(name.clone());
                }
                [TokenTree::Group(group), ..] => {
                    if let found @ Some(_) = Self::find(group.stream(), owner.clone()) {
                        return found;
                    }
                }
                _ => {}
            }
        }
        None
    }

    fn instance(&self, docs: &[Attribute], name: &Ident) -> Result<Item> {
        let signature = &self.signature;
        let function = quote!(#(#docs)* pub fn #name #signature {});
        let item =
            self.owner.as_ref().map_or(function.clone(), |owner| quote!(impl #owner { #function }));
        syn::parse2(item).with_context(|| format!("the signature of `{name}`"))
    }
}
