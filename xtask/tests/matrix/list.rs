use serde_json::Value;

use crate::{MATRIX, Project};

#[test]
fn lists_all_entries_or_those_named() {
    let project = Project::new(MATRIX);
    let table = project.output(&["list"]);
    let names: Vec<_> = table.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["ENTRY", "old", "new"]);
    let json: Value = serde_json::from_str(&project.output(&["list", "new", "--json"])).unwrap();
    assert_eq!(json.as_array().unwrap().len(), 1);
    assert_eq!(json[0]["cuda"], "13.0.2");
    project.assert_refuses(&["list", "newer"], "no entry is named \"newer\"; there are old, new");
}

#[test]
fn a_file_saved_on_windows_lists_the_same() {
    let windows = Project::new(format!("\u{feff}{}", MATRIX.replace('\n', "\r\n")));
    assert_eq!(windows.output(&["list"]), Project::new(MATRIX).output(&["list"]));
}

#[test]
fn an_unreadable_file_is_refused_with_the_cause() {
    let utf16 = format!("\u{feff}{MATRIX}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, reason) in [
        (utf16, "my matrix.toml: the file looks like UTF-16"),
        (b"format = 1\n# caf\xe9\n".to_vec(), "my matrix.toml: line 2: this is not UTF-8"),
        (vec![b'\n'; (1 << 20) + 1], "larger than the limit of 1048576 bytes"),
        (Vec::new(), "must begin with `format = 1`"),
    ] {
        Project::new(bytes).assert_refuses(&["list"], reason);
    }
}
