//! `matrix list`.

use std::io::{self, Write};

use anyhow::Result;
use cupola_compat::matrix::Entry;

const HEADINGS: [&str; 10] = [
    "ENTRY", "CUDA", "CUDNN", "BINDINGS", "TARGET", "GLIBC", "GLIBCXX", "CXXABI", "DRIVER", "GPUS",
];

pub(super) fn print(entries: &[Entry], json: bool) -> Result<()> {
    let text = if json { serde_json::to_string(entries)? } else { table(entries) };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn table(entries: &[Entry]) -> String {
    let mut rows = vec![HEADINGS.map(String::from)];
    rows.extend(entries.iter().map(cells));
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &[String; 10]| {
        let padded = row.iter().enumerate().map(|(at, cell)| format!("{cell:0$}", width(at) + 2));
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn cells(entry: &Entry) -> [String; 10] {
    [
        entry.name.clone(),
        entry.cuda.to_string(),
        entry.cudnn.to_string(),
        entry.bindings.to_string(),
        entry.target.clone(),
        entry.glibc.to_string(),
        entry.glibcxx.to_string(),
        entry.cxxabi.to_string(),
        entry.driver.to_string(),
        entry.architectures.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
    ]
}
