//! `cargo xtask matrix`: everything that is done once for each toolkit.

mod generate;
mod list;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use cupola_compat::matrix::{Entry, Matrix};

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

impl Task {
    pub(crate) fn run(self, repository: &Path) -> Result<()> {
        match self {
            Self::List { selection, json } => {
                list::print(&selection.read(repository)?.entries, json)
            }
            Self::Generate => generate::write(repository),
        }
    }
}

/// The entries that were asked for.
struct Selected {
    entries: Vec<Entry>,
}

impl Selection {
    fn read(self, repository: &Path) -> Result<Selected> {
        let path = self.matrix.unwrap_or_else(|| repository.join(MATRIX));
        let matrix = read(&path)?;
        let entries = matrix.select(&self.names)?.into_iter().cloned().collect();
        Ok(Selected { entries })
    }
}

fn read(path: &Path) -> Result<Matrix> {
    Matrix::read(path).with_context(|| path.display().to_string())
}
