//! What an ELF file needs from other libraries, and what it offers them.

use std::{fs::File, io, path::Path};

use object::{
    Endianness, FileKind, ReadCache, ReadRef,
    elf::{DT_NEEDED, DT_SONAME, FileHeader32, FileHeader64},
    read::elf::{FileHeader, ProgramHeader},
};

use crate::SymbolVersion;

/// The dynamic-linking facts of an executable or shared library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ElfFile {
    /// The name under which the dynamic loader knows it.
    pub soname: Option<String>,
    /// The libraries that it is linked against, in order.
    pub needed: Vec<String>,
    /// The symbol versions that it needs from them.
    pub version_needs: Vec<VersionNeed>,
    /// The symbol versions that it defines.
    pub version_definitions: Vec<String>,
}

/// A symbol version that another library must define.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VersionNeed {
    /// That library's soname, such as `libstdc++.so.6`.
    pub library: String,
    /// The version's name, such as `CXXABI_1.3.8`.
    pub version: String,
}

impl ElfFile {
    /// Reads only the file's headers and dynamic tables, so its size does not matter.
    ///
    /// A file that is not ELF, or is damaged, gives [`io::ErrorKind::InvalidData`].
    pub fn read(path: impl AsRef<Path>) -> io::Result<Self> {
        let data = &ReadCache::new(File::open(path)?);
        let invalid = |reason| io::Error::new(io::ErrorKind::InvalidData, reason);
        match FileKind::parse(data) {
            Ok(FileKind::Elf32) => Self::parse::<FileHeader32<Endianness>>(data),
            Ok(FileKind::Elf64) => Self::parse::<FileHeader64<Endianness>>(data),
            _ => return Err(invalid("not an ELF file".to_owned())),
        }
        .map_err(|error| invalid(format!("damaged ELF file: {error}")))
    }

    /// Whether this is an ELF file that ends before its segments do, as after a full disk.
    pub fn is_cut_short(path: impl AsRef<Path>) -> bool {
        fn segments_end<'data, Elf: FileHeader>(data: impl ReadRef<'data>) -> Option<u64> {
            let header = Elf::parse(data).ok()?;
            let endian = header.endian().ok()?;
            let segments = header.program_headers(endian, data).ok()?.iter();
            segments.map(|s| s.file_range(endian)).map(|(at, size)| at.saturating_add(size)).max()
        }

        let Ok(data) = &File::open(path).map(ReadCache::new) else { return false };
        let end = segments_end::<FileHeader64<Endianness>>(data)
            .or_else(|| segments_end::<FileHeader32<Endianness>>(data));
        end.zip(data.len().ok()).is_some_and(|(end, length)| end > length)
    }

    /// The newest version of a family, such as `CXXABI`, that this file defines.
    pub fn newest_definition(&self, family: &str) -> Option<SymbolVersion<'_>> {
        let versions = self.version_definitions.iter().filter_map(|v| SymbolVersion::parse(v));
        versions.filter(|version| version.family == family).max()
    }

    fn parse<'data, Elf: FileHeader>(data: impl ReadRef<'data>) -> object::Result<Self> {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let header = Elf::parse(data)?;
        let endian = header.endian()?;
        let sections = header.sections(endian, data)?;
        let mut file = Self::default();

        let dynamic = sections.dynamic_table(endian, data)?;
        for entry in &dynamic {
            match entry.tag {
                DT_NEEDED => file.needed.push(text(dynamic.string(entry)?)),
                DT_SONAME => file.soname = Some(text(dynamic.string(entry)?)),
                _ => {}
            }
        }
        if let Some((mut needs, link)) = sections.gnu_verneed(endian, data)? {
            let strings = sections.strings(endian, data, link)?;
            while let Some((need, versions)) = needs.next()? {
                for version in versions {
                    file.version_needs.push(VersionNeed {
                        library: text(need.file(endian, strings)?),
                        version: text(version?.name(endian, strings)?),
                    });
                }
            }
        }
        if let Some((mut definitions, link)) = sections.gnu_verdef(endian, data)? {
            let strings = sections.strings(endian, data, link)?;
            while let Some((_, mut names)) = definitions.next()? {
                // The names after the first are the versions that it inherits from.
                if let Some(name) = names.next()? {
                    file.version_definitions.push(text(name.name(endian, strings)?));
                }
            }
        }
        Ok(file)
    }
}
