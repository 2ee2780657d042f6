//! Reading a TOML file that has a format version, as editors really save it.

use std::{fs::File, io::Read, path::Path};

use serde::{Deserialize, de::DeserializeOwned};
use toml::Spanned;

use super::Error;

/// The most bytes that a matrix or its lock may have.
pub const SIZE_LIMIT: u64 = 1 << 20;

/// Reads a UTF-8 file of at most [`SIZE_LIMIT`] bytes.
pub fn read_text(path: &Path) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::new(error.to_string()))?;
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(Error::new(format!("the file is larger than the limit of {SIZE_LIMIT} bytes")));
    }
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, _, ..] | [_, 0, ..] = bytes[..] {
        return Err(Error::new("the file looks like UTF-16; save it as UTF-8"));
    }
    String::from_utf8(bytes).map_err(|error| {
        let offset = error.utf8_error().valid_up_to();
        Error::at(error.as_bytes(), offset, "this is not UTF-8; save the file as UTF-8")
    })
}

/// Looks at `format` first, so that a newer file is not blamed for its new keys.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, format: u32) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<Spanned<u32>>,
    }

    match parse::<Header>(text)?.format {
        None => Err(Error::at(text, 0, format!("the file must begin with `format = {format}`"))),
        Some(found) if *found.get_ref() == format => parse(text),
        Some(found) => {
            let message = format!("this is format {}, and only {format} is known", found.get_ref());
            Err(Error::at(text, found.span().start, message))
        }
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    toml::from_str(text).map_err(|error| match error.span() {
        Some(span) => Error::at(text, span.start, error.message()),
        None => Error::new(error.message()),
    })
}
