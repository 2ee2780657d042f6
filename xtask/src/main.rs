//! Cupola's automation: `cargo xtask --help`.

mod kit;
mod matrix;
mod results;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;

/// Cupola's automation
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Pack the command, the examples and the peers into target/gpu-kit/kit.tar.xz
    GpuKit {
        /// The Cargo profile to build with
        #[arg(long, default_value = "release")]
        profile: String,
    },
    /// Work with the toolkits of toolkit-matrix.toml
    #[command(subcommand)]
    Matrix(matrix::Task),
    /// Merge a run into bench/results.jsonl, and regenerate the table in docs/performance.md
    Results {
        /// The results.jsonl that the kit's run.sh wrote
        run: Option<PathBuf>,
        /// Change nothing, and fail if the table is out of date
        #[arg(long, conflicts_with = "run")]
        check: bool,
    },
    /// Print a run's ratios beside their targets, and fail if any of its rows is an error
    Summary {
        /// The results.jsonl that the kit's run.sh wrote
        run: PathBuf,
    },
}

fn main() -> ExitCode {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in a folder");
    let result = match Task::parse() {
        Task::GpuKit { profile } => kit::pack(repository, &profile),
        Task::Matrix(task) => task.run(repository),
        Task::Results { check: true, .. } => results::check(repository),
        Task::Results { run, .. } => results::update(repository, run.as_deref()),
        Task::Summary { run } => results::summarise(&run),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
