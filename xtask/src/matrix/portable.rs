//! Which entry's library goes into the wheel and the jars, and what those files are called.
//!
//! Only its bundle's `cuda-version` file makes a library prefer a toolkit. So the portable library
//! needs no build of its own: it is one entry's, without that file.

use std::cmp::Reverse;

use anyhow::{Result, bail};
use cupola_compat::{
    Version,
    matrix::{Entry, Matrix},
};

/// Of the entries with the lowest glibc, the first with the newest bindings.
pub(super) fn entry(matrix: &Matrix) -> &Entry {
    let entries = matrix.entries.iter();
    entries.min_by_key(|entry| (entry.glibc, Reverse(entry.bindings))).expect("it has an entry")
}

pub(super) struct Names {
    pub wheel: String,
    pub jar: String,
    pub sources: String,
    pub javadoc: String,
    pub pom: String,
}

impl Names {
    pub(super) fn new(version: &semver::Version, entry: &Entry) -> Result<Self> {
        let platforms = platforms(entry).join(".");
        Ok(Self {
            wheel: format!("cupola-{}-py3-none-{platforms}.whl", python_version(version)?),
            jar: format!("cupola-{version}.jar"),
            sources: format!("cupola-{version}-sources.jar"),
            javadoc: format!("cupola-{version}-javadoc.jar"),
            pom: format!("cupola-{version}.pom"),
        })
    }

    pub(super) fn all(&self) -> [&str; 5] {
        [&self.wheel, &self.jar, &self.sources, &self.javadoc, &self.pom]
    }
}

/// The wheel's platform tags. pip before 20.3 knows only the second.
pub(super) fn platforms(entry: &Entry) -> Vec<String> {
    let (glibc, processor) = (entry.glibc, entry.processor());
    let mut tags = vec![format!("manylinux_{}_{}_{processor}", glibc.major(), glibc.minor())];
    tags.extend((glibc == Version::new(2, 17)).then(|| format!("manylinux2014_{processor}")));
    tags
}

/// The version as Python spells it.
pub(super) fn python_version(version: &semver::Version) -> Result<String> {
    let semver::Version { major, minor, patch, pre, .. } = version;
    let stage = pre.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = pre[stage.len()..].parse::<u64>().unwrap_or(0);
    let suffix = match stage.trim_end_matches('.') {
        _ if pre.is_empty() => String::new(),
        "alpha" => format!("a{number}"),
        "beta" => format!("b{number}"),
        "rc" => format!("rc{number}"),
        _ => bail!("a wheel cannot have the version {version}; use -alpha.N, -beta.N or -rc.N"),
    };
    Ok(format!("{major}.{minor}.{patch}{suffix}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entry_and_the_names_follow_the_matrix() {
        let text = include_str!("../../../toolkit-matrix.toml");
        let wheel = |entry| Names::new(&semver::Version::new(1, 2, 3), entry).unwrap().wheel;
        let ours = Matrix::parse(text).unwrap();
        assert_eq!(entry(&ours).name, "cu126-glibc2.17");
        let expected = "cupola-1.2.3-py3-none-manylinux_2_17_x86_64.manylinux2014_x86_64.whl";
        assert_eq!(wheel(entry(&ours)), expected);

        let mut other = Matrix::parse(&text.replace("x86_64", "aarch64")).unwrap();
        other.entries.retain(|entry| entry.glibc == Version::new(2, 28));
        assert_eq!(wheel(entry(&other)), "cupola-1.2.3-py3-none-manylinux_2_28_aarch64.whl");
    }

    #[test]
    fn a_prerelease_is_respelled_for_python_or_refused() {
        let spell = |version: &str| python_version(&version.parse().unwrap()).ok();
        let spelled = ["1.0.0-alpha", "1.0.0-beta2", "1.0.0-rc.10"].map(|v| spell(v).unwrap());
        assert_eq!(spelled, ["1.0.0a0", "1.0.0b2", "1.0.0rc10"]);
        assert_eq!(["1.0.0-1", "1.0.0-nightly", "1.0.0-rc.1.2"].map(spell), [None, None, None]);
    }
}
