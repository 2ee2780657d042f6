//! The matrix as it is written, with the position of each value that a rule may refuse.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, de};
use toml::Spanned;

use crate::Version;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub format: Spanned<u32>,
    pub tools: BTreeMap<Spanned<String>, Exact<3>>,
    pub entry: Vec<Entry>,
    pub series: Vec<Series>,
    #[serde(default)]
    pub cutoff: Vec<Cutoff>,
    #[serde(default)]
    pub first_toolkit: BTreeMap<Exact<2>, Exact<2>>,
    #[serde(default)]
    pub system: Vec<System>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct System {
    pub name: String,
    pub target: Spanned<String>,
    pub glibc: Spanned<Exact<2>>,
    pub packages: BTreeMap<Spanned<String>, Version>,
    pub java: Option<Exact<3>>,
    pub too_new: Option<TooNew>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TooNew {
    pub cuda: Exact<3>,
    pub cudnn: Exact<4>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub name: Spanned<String>,
    pub cuda: Spanned<Exact<3>>,
    pub cudnn: Spanned<Exact<4>>,
    pub bindings: Spanned<Exact<2>>,
    pub target: Spanned<String>,
    pub glibc: Spanned<Exact<2>>,
    pub glibcxx: Spanned<Exact<3>>,
    pub cxxabi: Spanned<Exact<3>>,
    pub driver: Spanned<u32>,
    pub architectures: Spanned<Vec<Spanned<Exact<2>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Series {
    pub oldest_toolkit: Spanned<Exact<2>>,
    pub oldest_driver: u32,
    pub oldest_driver_api: Exact<2>,
    pub oldest_gpu: Exact<2>,
}

/// The first CUDA and cuDNN that need more than this glibc.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cutoff {
    pub glibc: Exact<2>,
    pub cuda: Exact<2>,
    pub cudnn: Exact<2>,
}

/// A version of exactly `N` numbers. One with fewer would stand for a range.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Exact<const N: usize>(pub Version);

impl<'de, const N: usize> Deserialize<'de> for Exact<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(ExactVisitor)
    }
}

struct ExactVisitor<const N: usize>;

impl<const N: usize> de::Visitor<'_> for ExactVisitor<N> {
    type Value = Exact<N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an exact version of {N} numbers, in quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Exact<N>, E> {
        let is_range = match Version::parse(text) {
            Some(version) if version.numbers().len() == N => return Ok(Exact(version)),
            Some(version) => version.numbers().len() < N,
            None => text.contains(['<', '>', '*', '^', '~']),
        };
        Err(if is_range {
            E::custom(format!("{text:?} is a range; give an exact version of {N} numbers"))
        } else {
            E::invalid_value(de::Unexpected::Str(text), &self)
        })
    }
}
