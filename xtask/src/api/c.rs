//! What the generated headers promise, as a set that a later release may only add to.

use std::{collections::BTreeSet, fs, path::Path};

use anyhow::{Context, Result};

pub(super) fn promises(folder: &Path) -> Result<BTreeSet<String>> {
    let mut all = BTreeSet::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let own = of_header(&fs::read_to_string(entry.path())?);
        all.extend(own.iter().map(|promise| format!("{}: {promise}", entry.file_name().display())));
    }
    Ok(all)
}

/// Each declaration, and each member of a braced list with its place. Parameters' names count, as
/// they are Python's keywords.
fn of_header(text: &str) -> BTreeSet<String> {
    let pieces =
        text.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code));
    let code = pieces.collect::<String>().replace("\\\n", "");
    let is_linkage = |line: &&str| line.starts_with("extern \"C\"");
    let lines = code.lines().filter(|line| !is_linkage(line));
    let ended =
        lines.map(|line| format!("{line}{} ", if line.starts_with('#') { ";" } else { "" }));

    let (mut found, mut item) = (BTreeSet::new(), String::new());
    let (mut lists, mut parentheses) = (Vec::<(String, usize)>::new(), 0);
    for character in ended.collect::<String>().chars() {
        parentheses += i32::from(character == '(') - i32::from(character == ')');
        if parentheses > 0 || !"{};,".contains(character) {
            item.push(character);
            continue;
        }
        let words = Vec::from_iter(item.split_whitespace()).join(" ").replace("( ", "(");
        item.clear();
        let promise = match lists.last_mut() {
            _ if words.is_empty() => words,
            Some((list, place)) => {
                *place += 1;
                format!("{list} [{place}] {words}")
            }
            None => words,
        };
        match character {
            '{' => lists.push((promise.clone(), 0)),
            '}' => drop(lists.pop()),
            _ => {}
        }
        // The size of a struct of options grows with it.
        if !promise.is_empty() && !promise.contains("offsetof(") {
            found.insert(promise);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::edited;

    const RELEASED: &str = "#ifdef __cplusplus\nextern \"C\" {\n#endif
/* Docs. */
enum {\n    A = 0,\n    B = 1\n};
typedef struct o_t {\n    size_t size;\n    int64_t n;\n} o_t;
#define O_INIT \\\n    {offsetof(o_t, n) + sizeof(int64_t), \\\n     20}
status_t run(const o_t *options, double x);
#ifdef __cplusplus\n}\n#endif\n";

    fn breaks(edits: &[(&str, &str)]) -> bool {
        !of_header(RELEASED).is_subset(&of_header(&edited(RELEASED, edits)))
    }

    #[test]
    fn additions_and_rewording_break_nothing() {
        assert!(!breaks(&[("Docs.", "Others; {with} punctuation."), ("run(", "run(\n    ")]));
        assert!(!breaks(&[
            ("B = 1", "B = 1,\n    C = 2"),
            ("status_t", "void more(void);\nstatus_t")
        ]));
        let field = [("n;", "n;\n    bool b;"), ("o_t, n)", "o_t, b)"), ("20}", "20, false}")];
        assert!(!breaks(&field));
    }

    #[test]
    fn any_other_change_is_a_break() {
        let edits = [
            ("run(", "walk("),
            ("double x", "float x"),
            ("double x", "double x, int y"),
            ("B = 1", "C = 1,\n    B = 2"),
            ("int64_t n;", "bool b;\n    int64_t n;"),
            ("20}", "30}"),
        ];
        for edit in edits {
            assert!(breaks(&[edit]), "{edit:?}");
        }
    }
}
