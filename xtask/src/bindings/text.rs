//! Names and comments. The rules for names are ours, so that no crate's update can change one.

/// `FftPlan` is `fft_plan`, `ComplexF32` is `complex_f32`, and `DType` is `dtype`.
pub(super) fn snake(name: &str) -> String {
    let befores = ['A'].into_iter().chain(name.chars());
    let word = |(before, letter): (char, char)| {
        let gap = (letter.is_uppercase() && !before.is_uppercase()).then_some('_');
        gap.into_iter().chain([letter.to_ascii_lowercase()])
    };
    befores.zip(name.chars()).flat_map(word).collect()
}

pub(super) fn shouted(name: &str) -> String {
    snake(name).to_uppercase()
}

/// `matmul_into` is `matmulInto`.
pub(super) fn camel(name: &str) -> String {
    let mut words = name.split('_');
    words.next().unwrap_or_default().to_owned() + &words.map(capitalized).collect::<String>()
}

pub(super) fn capitalized(word: &str) -> String {
    let (first, rest) = word.split_at(word.len().min(1));
    first.to_uppercase() + rest
}

/// The paragraphs of `docs` as lines of at most `width`, with an empty one between them.
pub(super) fn wrapped(docs: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&docs.replace('\n', "\n\n"), options).into_iter().map(Into::into).collect()
}

/// A comment of C or Java, which starts with `opening`.
pub(super) fn block_comment(opening: &str, docs: &str, indent: usize) -> String {
    let pad = " ".repeat(indent);
    match &wrapped(docs, 93 - indent)[..] {
        [line] if line.is_empty() => String::new(),
        [line] => format!("{pad}{opening} {line} */\n"),
        lines => {
            let body =
                lines.iter().map(|line| format!("{pad} * {line}").trim_end().to_owned() + "\n");
            format!("{pad}{opening}\n{}{pad} */\n", body.collect::<String>())
        }
    }
}

/// `head(items)tail` on one line if it fits, and otherwise with the items on lines below.
pub(super) fn signature(head: &str, items: &[String], tail: &str, indent: usize) -> String {
    let (pad, list) = (" ".repeat(indent), items.join(", "));
    if indent + head.len() + list.len() + tail.len() <= 98 {
        return format!("{pad}{head}({list}){tail}\n");
    }
    let mut lines = vec![String::new()];
    for item in items {
        let line = lines.last_mut().expect("it starts with one");
        match line.is_empty() || indent + line.len() + item.len() + tail.len() < 93 {
            true => *line += &format!(" {item},"),
            false => lines.push(format!(" {item},")),
        }
    }
    let body = lines.iter().map(|line| format!("\n{pad}   {line}")).collect::<String>();
    format!("{pad}{head}({}){tail}\n", body.trim_end_matches(','))
}

pub(super) fn joined(items: impl IntoIterator<Item = String>, between: &str) -> String {
    Vec::from_iter(items).join(between)
}
