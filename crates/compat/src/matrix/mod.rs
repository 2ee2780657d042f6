//! toolkit-matrix.toml: the toolkits and systems that Cupola is built for.

mod file;
mod rules;
#[cfg(test)]
mod tests;
mod text;

use std::{collections::BTreeMap, fmt, path::Path};

use serde::Serialize;
pub use text::{SIZE_LIMIT, parse_versioned, read_text};

use crate::{CudaSeries, Version};

/// The only `format` that this version reads.
pub const FORMAT: u32 = 1;

/// A matrix file that passed every rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Matrix {
    /// The build tools' versions, by their packages' names.
    pub tools: BTreeMap<String, semver::Version>,
    /// In the file's order.
    pub entries: Vec<Entry>,
    /// Oldest first.
    pub series: Vec<CudaSeries>,
    /// The first toolkit that compiles for each compute capability.
    pub first_toolkits: BTreeMap<Version, Version>,
}

/// One toolkit on one kind of system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Entry {
    /// Unique, and a [plain name](is_plain_name).
    pub name: String,
    /// The exact toolkit.
    pub cuda: Version,
    /// The exact cuDNN.
    pub cudnn: Version,
    /// The CUDA version of the cudarc bindings to compile against.
    pub bindings: Version,
    /// The Rust target.
    pub target: String,
    /// The oldest glibc to run on.
    pub glibc: Version,
    /// The newest `GLIBCXX` symbol version that may be needed.
    pub glibcxx: Version,
    /// The newest `CXXABI` symbol version that may be needed.
    pub cxxabi: Version,
    /// The oldest driver, by release number.
    pub driver: u32,
    /// The compute capabilities to compile kernels for.
    pub architectures: Vec<Version>,
}

impl Matrix {
    /// Reads and validates a file. An error does not repeat the path.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::parse(&read_text(path)?)
    }

    /// Validates a file's text.
    pub fn parse(text: &str) -> Result<Self, Error> {
        rules::validate(parse_versioned(text, FORMAT)?)
            .map_err(|fault| Error::at(text, fault.offset, fault.message))
    }

    /// The entries with these names, in the file's order, or all of them if there is no name.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Entry>, Error> {
        let known: Vec<_> = self.entries.iter().map(|entry| entry.name.as_str()).collect();
        if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
            let known = known.join(", ");
            return Err(Error::new(format!("no entry is named {name:?}; there are {known}")));
        }
        let is_wanted = |entry: &&Entry| names.is_empty() || names.contains(&entry.name);
        Ok(self.entries.iter().filter(is_wanted).collect())
    }
}

impl Entry {
    /// The target's processor, such as `x86_64`.
    pub fn processor(&self) -> &str {
        self.target.split('-').next().unwrap_or_default()
    }
}

/// Whether `name` can be a file's name, a part of an address or a command's argument as it is.
pub fn is_plain_name(name: &str) -> bool {
    name.len() <= 200
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    message: String,
}

impl Error {
    fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    fn at(text: impl AsRef<[u8]>, offset: usize, message: impl Into<String>) -> Self {
        let breaks = text.as_ref().iter().take(offset).filter(|&&byte| byte == b'\n').count();
        Self { line: Some(breaks + 1), message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}
