//! `matrix fetch`.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use cupola_compat::matrix::Entry;

use super::{
    Selected,
    cache::Cache,
    lock_file::{Lock, Pins},
    packages,
};

/// Fetches everything, or only the `used` packages and the headers. Prints each entry's folder.
pub(super) fn run(
    selected: &Selected,
    cache: &Cache,
    used: Option<&BTreeSet<String>>,
) -> Result<()> {
    let lock = Lock::read(&selected.lock)?;
    for (entry, pins) in selected.with_pins(&lock)? {
        let folder = match used {
            Some(used) => used_part(cache, entry, pins, used),
            None => everything(cache, pins),
        };
        let folder = folder.with_context(|| entry.name.clone())?;
        writeln!(io::stdout(), "{}\t{}", entry.name, folder.display())?;
    }
    Ok(())
}

pub(super) fn used_part(
    cache: &Cache,
    entry: &Entry,
    pins: &Pins,
    used: &BTreeSet<String>,
) -> Result<PathBuf> {
    let major = entry.cuda.major();
    let mut wheels = Vec::new();
    for package in used.iter().map(String::as_str).chain(packages::headers(major)) {
        let mut locked = pins.wheel.iter();
        let wheel = locked.find(|wheel| packages::without_suffix(&wheel.name, major) == package);
        let came_later = packages::libraries(u32::MAX).contains(&package)
            && !packages::libraries(major).contains(&package);
        ensure!(wheel.is_some() || came_later, "the crates use {package}, and the lock lacks it");
        wheels.extend(wheel);
    }
    cache.unpacked(&entry.name, &wheels)
}

fn everything(cache: &Cache, pins: &Pins) -> Result<PathBuf> {
    for tool in &pins.tool {
        cache.wheel(tool)?;
    }
    cache.unpacked(&pins.name, &pins.wheel.iter().collect::<Vec<_>>())
}
