//! The crates' sources as tokens. Reading them, a new library joins the matrix by existing.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// Every Rust file under `crates/*/src`.
pub(super) fn of_crates(repository: &Path) -> Result<Vec<PathBuf>> {
    let (crates, mut files) = (repository.join("crates"), Vec::new());
    for item in WalkDir::new(&crates).sort_by_file_name() {
        let path = item?.into_path();
        let is_in_src = path.strip_prefix(&crates)?.iter().nth(1).is_some_and(|name| name == "src");
        if is_in_src && path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    Ok(files)
}

/// The file's tokens, if its text holds any of `words`. Most files need not be parsed.
pub(super) fn tokens_if_it_has(path: &Path, words: &[&str]) -> Result<TokenStream> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    if !words.iter().any(|word| text.contains(word)) {
        return Ok(TokenStream::new());
    }
    text.parse().map_err(|error| anyhow!("{}: {error}", path.display()))
}

/// Calls `visit` at each token of every depth, with the tokens from there to the end of its group.
pub(super) fn walk(tokens: TokenStream, visit: &mut impl FnMut(&[TokenTree])) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        visit(&tokens[at..]);
        if let TokenTree::Group(group) = token {
            walk(group.stream(), visit);
        }
    }
}

/// The packages that the crates' `Library` descriptions name.
pub(super) fn used_packages(repository: &Path) -> Result<BTreeSet<String>> {
    let mut packages = BTreeSet::new();
    for path in of_crates(repository)? {
        walk(tokens_if_it_has(&path, &[".packages("])?, &mut |tokens| {
            if let [TokenTree::Ident(method), TokenTree::Group(arguments), ..] = tokens
                && method == "packages"
                && let Some(TokenTree::Literal(pip)) = arguments.stream().into_iter().next()
            {
                packages.insert(pip.to_string().trim_matches('"').to_owned());
            }
        });
    }
    Ok(packages)
}
