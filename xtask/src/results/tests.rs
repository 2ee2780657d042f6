use cupola_testkit::assert_mentions;
use tempfile::TempDir;

use super::*;

const FIRST_RUN: &str = r#"
{"id": "core.sum", "peer": "cupola", "us": 800, "card": "Card A", "software": "CUDA 1"}
{"id": "call.gemm", "peer": "cupola", "us": 4, "card": "Card A", "software": "CUDA 1"}
{"id": "call.gemm", "peer": "torch", "us": 20, "software": "PyTorch 2"}
{"id": "call.gemm", "peer": "c++", "us": 10}
{"id": "core.sum", "peer": "cupy", "us": 400}
{"id": "fft.c2c", "peer": "cupy", "us": 1}
"#;

fn repository() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in [(RESULTS, ""), (PAGE, &format!("Before\n{TABLE_START}{TABLE_END}After\n"))]
    {
        let file = folder.path().join(name);
        fs::create_dir(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    folder
}

/// Merges a run, and returns the page.
fn merged(repository: &TempDir, run: &str) -> Result<String> {
    let file = repository.path().join("run.jsonl");
    fs::write(&file, run)?;
    update(repository.path(), Some(&file))?;
    read(&repository.path().join(PAGE))
}

#[test]
fn the_committed_table_is_up_to_date() {
    check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
}

#[test]
fn ratios_are_to_the_fastest_peer_and_losses_are_shown() {
    let page = merged(&repository(), FIRST_RUN).unwrap();
    assert!(page.starts_with("Before\n") && page.ends_with("After\n"));
    assert_mentions(&page, &["Card A, with CUDA 1.\nPeers: PyTorch 2.", "yet: call.launch,"]);
    assert_mentions(&page, &["| 4.00 | c++ | 10.0 | 0.400 | 0.50 | 0.32 | meets Must |"]);
    assert_mentions(&page, &["| 800 | cupy | 400 | 2.000 | 1.03 | 0.97 | misses Must |"]);
    assert_mentions(&page, &["of the 2 ratios with an outside peer is 0.894."]);
}

#[test]
fn a_run_replaces_its_workloads_with_their_peers_and_keeps_the_rest() {
    let repository = repository();
    merged(&repository, FIRST_RUN).unwrap();
    let second_run = r#"
        {"id": "call.gemm", "peer": "cupola", "us": 3, "card": "Card B", "software": "CUDA 2"}
        {"id": "call.gemm", "peer": "torch", "us": 30}
        {"id": "call.gemm", "peer": "c++", "error": "no nvcc"}"#;
    let page = merged(&repository, second_run).unwrap();
    assert_mentions(&page, &["Card A, with", "| 2.000 |", "Card B, with CUDA 2."]);
    assert_mentions(
        &page,
        &["| torch | 30.0 | 0.100 |", "meets Goal", "- c++ on call.gemm: no nvcc"],
    );
    let rows = read_rows(&repository.path().join(RESULTS)).unwrap();
    let ids: Vec<&str> = rows.iter().map(|row| row.id.as_str()).collect();
    assert_eq!(ids, ["call.gemm", "call.gemm", "call.gemm", "core.sum", "core.sum"]);
}

#[test]
fn the_check_notices_results_that_the_page_lacks() {
    let repository = repository();
    update(repository.path(), None).unwrap();
    check(repository.path()).unwrap();
    fs::write(repository.path().join(RESULTS), FIRST_RUN).unwrap();
    assert_mentions(check(repository.path()).unwrap_err().to_string(), &["out of date"]);
}

#[test]
fn turns_count_by_their_median_unless_one_failed() {
    let turn = |(ours, theirs)| {
        format!(
            r#"{{"id": "call.gemm", "peer": "cupola", "us": {ours}, "card": "Card A"}}
            {{"id": "call.gemm", "peer": "c++", "us": {theirs}}}"#
        )
    };
    let run = [(9, 10), (3, 20), (4, 1)].map(turn).concat();
    assert_mentions(merged(&repository(), &run).unwrap(), &["| 4.00 | c++ | 10.0 | 0.400 |"]);
    let failure = r#"{"id": "call.gemm", "peer": "cupola", "error": "wrong"}"#;
    assert_mentions(merged(&repository(), &(run + failure)).unwrap(), &["| failed |", "wrong"]);
}

#[test]
fn an_unfit_run_is_refused_and_changes_nothing() {
    let repository = repository();
    let page = merged(&repository, FIRST_RUN).unwrap();
    for (run, reason) in [
        ("", "no row of Cupola's"),
        (r#"{"id": "core.sum", "peer": "cupo"#, "line 1"),
        (r#"{"id": "core.nothing", "peer": "cupola", "us": 1}"#, "bench/targets.jsonl"),
        (r#"{"id": "core.sum", "peer": "cupola", "us": 1, "size": "8"}"#, "on the host"),
        (&(FIRST_RUN.replace("Card A", "Card B") + FIRST_RUN), "twice"),
    ] {
        assert_mentions(format!("{:#}", merged(&repository, run).unwrap_err()), &[reason]);
        assert_eq!(read(&repository.path().join(PAGE)).unwrap(), page);
        check(repository.path()).unwrap();
    }
}

#[test]
fn a_summary_fails_on_errors_and_not_on_losses() {
    let folder = TempDir::new().unwrap();
    let run = folder.path().join("run.jsonl");
    fs::write(&run, FIRST_RUN).unwrap();
    summarise(&run).unwrap();
    fs::write(&run, r#"{"id": "core.sum", "peer": "cupola", "error": "wrong sum"}"#).unwrap();
    assert_mentions(summarise(&run).unwrap_err().to_string(), &["failed measurements: 1"]);
}
