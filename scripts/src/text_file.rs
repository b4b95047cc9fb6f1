//! Reads a text file in any form that an editor saves, as UTF-8 with LF line ends.

use crate::{Error, Result};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// More than the longest case that a solution takes. It stops an endless input.
pub const MOST_BYTES: u64 = 256 << 20;

pub fn read(file: &Path) -> Result<Vec<u8>> {
    let unreadable = |cause: String| format!("cannot read {}: {cause}", file.display());
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|opened| opened.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(error.to_string()))?;
    plain(bytes).map_err(|cause| Error::BadCase(unreadable(cause.to_string())))
}

pub fn plain(bytes: Vec<u8>) -> Result<Vec<u8>> {
    if bytes.len() as u64 >= MOST_BYTES {
        return Err(Error::BadCase("it has 256 MB or more".into()));
    }
    let text = to_utf8(bytes).ok_or(Error::BadCase("its UTF-16 is damaged".into()))?;
    Ok(tidy(&text))
}

/// UTF-16 starts with a byte order mark, or with an ASCII character and its zero byte.
fn to_utf8(bytes: Vec<u8>) -> Option<Vec<u8>> {
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return Some(bytes),
    };
    let pairs = bytes.chunks_exact(2);
    if !pairs.remainder().is_empty() {
        return None;
    }
    let units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
    Some(String::from_utf16(&units).ok()?.into_bytes())
}

/// Drops a byte order mark and a final Ctrl-Z, and ends every line with LF.
fn tidy(text: &[u8]) -> Vec<u8> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let text = text.strip_suffix(b"\x1a").unwrap_or(text);
    // check.sh is built without optimisation, so a loop over a large sample is slow.
    if !text.contains(&b'\r') {
        return text.to_vec();
    }
    let mut tidied = Vec::with_capacity(text.len());
    for (i, &byte) in text.iter().enumerate() {
        match byte {
            b'\r' if text.get(i + 1) == Some(&b'\n') => {}
            b'\r' => tidied.push(b'\n'),
            _ => tidied.push(byte),
        }
    }
    tidied
}
