//! The tour: one small program, which exists in C, Python and Java.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::matrix::programs::text_of;

/// What each prints on the host.
const ANSWER: &str = "\
product: 7 10 15 22
spectrum: 10+0i -2+2i -2+0i
solution: 1 2
kernel: needs a GPU";

pub(super) fn run(tour: &mut Command) -> Result<()> {
    let answer = text_of(tour)?;
    ensure!(answer == ANSWER, "the tour printed {answer:?}, and not {ANSWER:?}");
    Ok(())
}
