//! Files to pack, and a `.tar.xz` whose bytes depend on its files' names and contents alone.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io::Write,
    path::Path,
    time::{Duration, UNIX_EPOCH},
};

use anyhow::{Context, Result};
use liblzma::write::XzEncoder;
use tar::{EntryType, Header};

use crate::matrix::cache::sha256;

const XZ_LEVEL: u32 = 6;
/// The start of 2020. GNU tar warns of a time of 0.
const MODIFIED: u64 = 1_577_836_800;

pub(super) fn mode_of(contents: &[u8]) -> u32 {
    if contents.starts_with(b"\x7fELF") { 0o755 } else { 0o644 }
}

#[derive(Default)]
pub(super) struct Files {
    contents: BTreeMap<String, Vec<u8>>,
    links: BTreeMap<String, String>,
}

impl Files {
    pub(super) fn add(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.contents.insert(name.to_owned(), contents.into());
    }

    pub(super) fn copy(&mut self, name: &str, from: &Path) -> Result<()> {
        self.add(name, fs::read(from).with_context(|| from.display().to_string())?);
        Ok(())
    }

    pub(super) fn link(&mut self, name: &str, target: &str) {
        self.links.insert(name.to_owned(), target.to_owned());
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.contents.contains_key(name)
    }

    /// All but the links, in the order of their names.
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.contents.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// Writes all but the links, with a fixed time, for another program to read.
    pub(super) fn write_to(&self, folder: &Path) -> Result<()> {
        for (name, bytes) in self.iter() {
            let path = folder.join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            let mut file = File::create(path)?;
            file.write_all(bytes)?;
            file.set_modified(UNIX_EPOCH + Duration::from_secs(MODIFIED))?;
        }
        Ok(())
    }

    pub(super) fn sums(&self) -> Result<BTreeMap<String, String>> {
        self.contents.iter().map(|(name, bytes)| Ok((name.clone(), sha256(&bytes[..])?))).collect()
    }

    /// Everything goes under the one folder `root`.
    pub(super) fn pack(&self, root: &str) -> Result<Vec<u8>> {
        let header = |kind, mode, size: usize| {
            let mut header = Header::new_gnu();
            header.set_entry_type(kind);
            header.set_mode(mode);
            header.set_size(size as u64);
            header.set_mtime(MODIFIED);
            header.set_uid(0);
            header.set_gid(0);
            header
        };
        let root = Path::new(root);
        let mut tar = tar::Builder::new(XzEncoder::new(Vec::new(), XZ_LEVEL));
        let folders = self.contents.keys().flat_map(|name| Path::new(name).ancestors().skip(1));
        for folder in BTreeSet::from_iter(folders) {
            tar.append_data(
                &mut header(EntryType::Directory, 0o755, 0),
                root.join(folder),
                &[][..],
            )?;
        }
        for (name, bytes) in &self.contents {
            let mut header = header(EntryType::Regular, mode_of(bytes), bytes.len());
            tar.append_data(&mut header, root.join(name), &bytes[..])?;
        }
        for (name, target) in &self.links {
            tar.append_link(&mut header(EntryType::Symlink, 0o777, 0), root.join(name), target)?;
        }
        Ok(tar.into_inner()?.finish()?)
    }
}
