//! What a binary needs of glibc and libstdc++, by itself and through its dependencies.

mod levels;
mod search;
mod system;

use std::{
    fmt,
    path::{Path, PathBuf},
};

use serde::Serialize;

pub use self::{
    levels::{AbiFamily, AbiLevels},
    search::AbiSearch,
    system::system_library_folders,
};
use crate::{Version, VersionNeed};

/// What [`AbiSearch::measure`] found.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Abi {
    /// The file that was measured.
    pub file: PathBuf,
    /// What that file needs by itself.
    pub own: AbiLevels,
    /// What it needs with its dependencies. Only a lower bound while any is [`missing`](Self::missing).
    pub requires: AbiLevels,
    /// Every symbol version that it or a dependency asks for, of any library.
    pub needs: Vec<AbiNeed>,
    /// The other files that were measured, in the order in which they would load.
    pub dependencies: Vec<PathBuf>,
    /// The libraries that the system is taken to provide, which were not measured.
    pub provided: Vec<ProvidedLibrary>,
    /// The libraries that could not be found or read.
    pub missing: Vec<MissingLibrary>,
}

/// One symbol version that one file asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AbiNeed {
    /// The file that asks.
    pub file: PathBuf,
    /// The soname of the library that must define it.
    pub library: String,
    /// Its name, such as `CXXABI_1.3.8`.
    pub version: String,
    /// Its family, unless it is another library's.
    pub family: Option<AbiFamily>,
    /// The first level of that family to have it. `GLIBC_PRIVATE` has a family and no level.
    pub level: Option<Version>,
    /// Whether the loader carries on without it. Then it counts towards no level.
    pub is_weak: bool,
    /// The symbols that are bound to it, sorted.
    pub symbols: Vec<String>,
}

/// A library that is left to the system.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProvidedLibrary {
    /// Its soname.
    pub name: String,
    /// The copy that the search would find.
    pub file: Option<PathBuf>,
}

/// A dependency that could not be measured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MissingLibrary {
    /// The name by which it is asked for.
    pub name: String,
    /// The file that asks.
    pub needed_by: PathBuf,
    /// Why it could not be.
    pub reason: String,
}

impl Abi {
    /// The needs that make [`requires`](Self::requires) what it is, for one family.
    pub fn set_by(&self, family: AbiFamily) -> impl Iterator<Item = &AbiNeed> {
        let level = self.requires.get(family);
        let of_family = self.needs.iter().filter(move |need| need.counts_towards(family));
        of_family.filter(move |need| level.is_some() && need.level == level)
    }

    /// The needs that a system with these levels cannot be relied on to meet.
    pub fn beyond(&self, limits: AbiLevels) -> impl Iterator<Item = &AbiNeed> {
        self.needs.iter().filter(move |need| {
            let exceeds = |family| need.level.is_none() || need.level > limits.get(family);
            !need.is_weak && need.family.is_some_and(exceeds)
        })
    }

    /// The needs that no level promises, such as `GLIBC_PRIVATE`.
    pub fn unportable(&self) -> impl Iterator<Item = &AbiNeed> {
        self.beyond(self.requires)
    }
}

impl AbiNeed {
    fn new(file: &Path, need: &VersionNeed) -> Self {
        let (family, level) = AbiFamily::classify(&need.version).unzip();
        let VersionNeed { library, version, is_weak, symbols } = need.clone();
        let level = level.flatten();
        Self { file: file.to_owned(), library, version, family, level, is_weak, symbols }
    }

    fn counts_towards(&self, family: AbiFamily) -> bool {
        !self.is_weak && self.family == Some(family)
    }
}

fn levels_of(needs: &[AbiNeed]) -> AbiLevels {
    let [glibc, glibcxx, cxxabi] = AbiFamily::ALL.map(|family| {
        needs.iter().filter(|need| need.counts_towards(family)).filter_map(|need| need.level).max()
    });
    AbiLevels::new(glibc, glibcxx, cxxabi)
}

/// `libx.so needs GLIBC_2.28 for fcntl64, statx`, with the first few symbols.
impl fmt::Display for AbiNeed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 4;
        write!(f, "{} needs {}", self.file.display(), self.version)?;
        match self.symbols.len() {
            0 => Ok(()),
            1..=SHOWN => write!(f, " for {}", self.symbols.join(", ")),
            n => write!(f, " for {} and {} more", self.symbols[..SHOWN].join(", "), n - SHOWN),
        }
    }
}

impl fmt::Display for MissingLibrary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} needs {}: {}", self.needed_by.display(), self.name, self.reason)
    }
}
