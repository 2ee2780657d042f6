//! Dotted version numbers, and the symbol versions made from them.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A version of one to four numbers. Missing numbers compare as zero, and are not printed.
///
/// ```
/// use cupola_compat::Version;
///
/// assert!(Version::parse("2.17") > Version::parse("2.9.1"));
/// assert_eq!(Version::parse("12"), Some(Version::new(12, 0)));
/// assert_eq!(Version::from_cuda(12040).to_string(), "12.4");
/// ```
#[derive(Clone, Copy)]
pub struct Version {
    numbers: [u32; 4],
    len: u8,
}

impl Version {
    /// `major.minor`.
    pub const fn new(major: u32, minor: u32) -> Self {
        Self { numbers: [major, minor, 0, 0], len: 2 }
    }

    /// A version of which only the first number is known.
    pub const fn from_major(major: u32) -> Self {
        Self { numbers: [major, 0, 0, 0], len: 1 }
    }

    /// `major.minor.patch`.
    pub const fn with_patch(self, patch: u32) -> Self {
        Self { numbers: [self.major(), self.minor(), patch, 0], len: 3 }
    }

    /// Decodes CUDA's `1000 * major + 10 * minor`.
    pub const fn from_cuda(code: u32) -> Self {
        Self::new(code / 1000, code % 1000 / 10)
    }

    /// Reads decimal numbers separated by single dots, and nothing else.
    pub const fn parse(text: &str) -> Option<Self> {
        let mut numbers = [0u32; 4];
        let (mut last, mut after_digit) = (0, false);
        let mut bytes = text.as_bytes();
        while let [byte, rest @ ..] = bytes {
            match *byte {
                b'0'..=b'9' => {
                    let number = numbers[last] as u64 * 10 + (*byte - b'0') as u64;
                    if number > u32::MAX as u64 {
                        return None;
                    }
                    numbers[last] = number as u32;
                }
                b'.' if after_digit && last + 1 < numbers.len() => last += 1,
                _ => return None,
            }
            after_digit = byte.is_ascii_digit();
            bytes = rest;
        }
        if after_digit { Some(Self { numbers, len: last as u8 + 1 }) } else { None }
    }

    /// The first number.
    pub const fn major(self) -> u32 {
        self.numbers[0]
    }

    /// The second number, or zero.
    pub const fn minor(self) -> u32 {
        self.numbers[1]
    }

    /// The numbers that were given.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers[..usize::from(self.len)]
    }

    /// Whether this is older than `other` whatever its missing numbers are: 11.4 is certainly
    /// before 11.8, and 11 is not.
    pub fn is_certainly_before(self, other: Self) -> bool {
        self.numbers() < &other.numbers[..usize::from(self.len)]
    }
}

impl PartialEq for Version {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }
}

impl Eq for Version {}

impl Hash for Version {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.numbers.hash(state);
    }
}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Version {
    fn cmp(&self, other: &Self) -> Ordering {
        self.numbers.cmp(&other.numbers)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.numbers().iter().map(u32::to_string).collect();
        f.pad(&numbers.join("."))
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| {
            de::Error::invalid_value(de::Unexpected::Str(&text), &"a version such as 12.6.3")
        })
    }
}

/// A numbered symbol version, such as `GLIBC_2.17` or `CXXABI_1.3.8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SymbolVersion<'a> {
    /// The part before the number. Only versions of one family can be compared.
    pub family: &'a str,
    /// The number.
    pub version: Version,
}

impl<'a> SymbolVersion<'a> {
    /// Gives `None` for a name with no number, such as `GLIBC_PRIVATE`.
    pub fn parse(name: &'a str) -> Option<Self> {
        let (family, number) = name.rsplit_once('_')?;
        Some(Self { family, version: Version::parse(number)? })
    }
}

impl fmt::Display for SymbolVersion<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}_{}", self.family, self.version)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(text: &str) -> Version {
        Version::parse(text).unwrap()
    }

    #[test]
    fn prints_what_it_parsed() {
        for text in ["13", "12.0", "1.3.11", "9.10.2.21", "4294967295"] {
            assert_eq!(version(text).to_string(), text);
        }
    }

    #[test]
    fn refuses_anything_but_dotted_numbers() {
        for text in ["", ".", "1.", ".1", "1..2", "1.2.3.4.5", "12.x", "-1", " 1", "4294967296"] {
            assert_eq!(Version::parse(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_missing_number_could_be_anything() {
        assert!(version("11.4").is_certainly_before(version("11.8")));
        assert!(version("10").is_certainly_before(version("11.8")));
        assert!(!version("11").is_certainly_before(version("11.8")));
        assert!(!version("11.8.0").is_certainly_before(version("11.8")));
    }

    #[test]
    fn symbol_versions_split_at_the_last_underscore() {
        let parsed = SymbolVersion::parse("CXXABI_TM_1").unwrap();
        assert_eq!((parsed.family, parsed.version), ("CXXABI_TM", version("1")));
        assert_eq!(SymbolVersion::parse("GLIBC_PRIVATE"), None);
    }
}
