//! `cargo xtask matrix`: everything that is done once for each toolkit.

mod cache;
mod check;
mod fetch;
mod generate;
mod index;
mod list;
mod lock;
mod lock_file;
mod packages;
mod pip;
mod sources;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cache::Cache;
use clap::{Args, Subcommand};
use cupola_compat::matrix::{Entry, Matrix};
use index::Index;
use lock_file::{Lock, Pins};

const MATRIX: &str = "toolkit-matrix.toml";

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Validate the matrix, and print its entries
    List {
        #[command(flatten)]
        selection: Selection,
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Pin every wheel by version and sha256, in a .lock file beside the matrix
    Lock {
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        source: Source,
    },
    /// Download, check and unpack the pinned wheels, and print each entry's folder
    Fetch {
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        store: Store,
        /// Only the headers, and the libraries that the crates use
        #[arg(long)]
        used: bool,
    },
    /// Compile against each entry's bindings, and compare what we use with its real headers
    Check {
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        store: Store,
    },
    /// Write what the crates know of the repository's matrix
    Generate,
}

#[derive(Args)]
pub(crate) struct Selection {
    /// The entries to work on [default: all]
    #[arg(value_name = "ENTRY")]
    names: Vec<String>,
    /// The matrix to read [default: the repository's toolkit-matrix.toml]
    #[arg(long, value_name = "FILE")]
    matrix: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Source {
    /// A Python package index [default: the one that pip uses]
    #[arg(long, value_name = "URL")]
    index: Option<String>,
}

#[derive(Args)]
pub(crate) struct Store {
    #[command(flatten)]
    source: Source,
    /// Where to keep downloads [default: cupola-matrix, in the user's cache folder]
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
}

impl Store {
    fn open(self) -> Result<Cache> {
        Cache::open(self.cache, Index::new(self.source.index))
    }
}

impl Task {
    pub(crate) fn run(self, repository: &Path) -> Result<()> {
        match self {
            Self::List { selection, json } => {
                list::print(&selection.read(repository)?.entries, json)
            }
            Self::Lock { selection, source } => {
                let is_ours = selection.matrix.is_none();
                lock::update(&selection.read(repository)?, &Index::new(source.index))?;
                if is_ours { generate::write(repository) } else { Ok(()) }
            }
            Self::Fetch { selection, store, used } => {
                let used = used.then(|| sources::used_packages(repository)).transpose()?;
                fetch::run(&selection.read(repository)?, &store.open()?, used.as_ref())
            }
            Self::Check { selection, store } => {
                check::run(repository, &selection.read(repository)?, &store.open()?)
            }
            Self::Generate => generate::write(repository),
        }
    }
}

/// The entries that were asked for.
struct Selected {
    entries: Vec<Entry>,
    matrix: Matrix,
    lock: PathBuf,
}

impl Selected {
    /// Finds any stale entry before work starts.
    fn with_pins<'a>(&'a self, lock: &'a Lock) -> Result<Vec<(&'a Entry, &'a Pins)>> {
        self.entries.iter().map(|entry| Ok((entry, lock.current(&self.matrix, entry)?))).collect()
    }
}

impl Selection {
    fn read(self, repository: &Path) -> Result<Selected> {
        let path = self.matrix.unwrap_or_else(|| repository.join(MATRIX));
        let matrix = read(&path)?;
        let entries = matrix.select(&self.names)?.into_iter().cloned().collect();
        let lock = path.with_extension("lock");
        ensure!(lock != path, "{} has the name of a lock; give the matrix itself", path.display());
        Ok(Selected { entries, matrix, lock })
    }
}

fn read(path: &Path) -> Result<Matrix> {
    Matrix::read(path).with_context(|| path.display().to_string())
}
