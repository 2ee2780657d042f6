//! Why the dynamic loader refused a file, in terms that lead to a remedy.

use std::path::{Path, PathBuf};

use cupola_compat::{ElfFile, SymbolVersion, VersionNeed};

use super::{choice, library::Library, problem::Problem, system};

/// Adds what the ELF files tell to the loader's own `reason`.
pub(super) fn refusal(library: &Library, file: &Path, reason: &str) -> Problem {
    let message = format!("cannot load {} from {}: {reason}", library.name, file.display());
    let Ok(elf) = ElfFile::read(file) else {
        return Problem::load(message, library.reinstall_remedy(choice::recommended()));
    };
    let shadowed: Vec<_> = elf.needed.iter().filter_map(|soname| shadowed(soname)).collect();
    let too_old: Vec<_> = elf.version_needs.iter().filter_map(unmet).collect();

    let remedy = if !shadowed.is_empty() {
        "point CUPOLA_TOOLKIT at the toolkit that the rest of the process uses, or call Cupola \
         before the other copy is loaded"
            .to_owned()
    } else if !too_old.is_empty() {
        "load a newer copy of that library first (LD_PRELOAD), or point CUPOLA_TOOLKIT at an older \
         toolkit"
            .to_owned()
    } else {
        library.remedy(choice::recommended())
    };
    Problem::load(message, remedy).with_details(shadowed).with_details(too_old)
}

/// The loader binds a soname to the first copy that was loaded, even if we open another.
fn shadowed(soname: &str) -> Option<String> {
    let ours = choice::chosen()?.install.find(soname)?;
    let real = ours.canonicalize().ok()?;
    let other = system::mapped_copies(soname).into_iter().find(|copy| *copy != real)?;
    Some(format!(
        "it needs the toolkit's {}, but the process had already loaded {}",
        ours.display(),
        other.display()
    ))
}

fn unmet(need: &VersionNeed) -> Option<String> {
    let provider = provider(&need.library)?;
    let elf = ElfFile::read(&provider).ok()?;
    if elf.version_definitions.contains(&need.version) {
        return None;
    }
    let newest = SymbolVersion::parse(&need.version).and_then(|v| elf.newest_definition(v.family));
    let has = newest.map_or("does not have it".to_owned(), |v| format!("has only up to {v}"));
    Some(format!("it needs {}, and {} {has}", need.version, provider.display()))
}

/// The file that the loader uses for `soname`.
fn provider(soname: &str) -> Option<PathBuf> {
    system::mapped_copies(soname).into_iter().next().or_else(|| {
        let folders = system::loader_folders(|name| name == soname);
        folders.iter().map(|folder| folder.join(soname)).find(|file| file.is_file())
    })
}
