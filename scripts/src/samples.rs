//! Sample files: `NAME.in` with `NAME.out` or `NAME.ans`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Sample {
    pub name: String,
    input: PathBuf,
    expected: Option<PathBuf>,
}

/// The samples directly in `folder`, in natural order. Finding none is an error.
pub fn list(folder: &Path) -> Result<Vec<Sample>, String> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
    let entries =
        entries.map_err(|error| format!("no samples in {}: {error}", folder.display()))?;
    let mut files: Vec<PathBuf> = entries.iter().map(|entry| entry.path()).collect();
    files.retain(|file| !file.is_dir());
    let mut samples = Vec::new();
    for input in files.iter().filter(|file| has_extension(file, "in")) {
        let stem = input.file_stem();
        let sibling = |extension: &str| {
            let mut same_name = files.iter().filter(|file| file.file_stem() == stem);
            same_name.find(|file| has_extension(file, extension))
        };
        samples.push(Sample {
            name: stem.unwrap_or_default().to_string_lossy().into_owned(),
            input: input.clone(),
            expected: sibling("out").or_else(|| sibling("ans")).cloned(),
        });
    }
    samples.retain(|sample| !sample.name.starts_with("._")); // macOS's metadata
    samples.sort_by_cached_key(|sample| (natural_key(&sample.name), sample.input.clone()));
    if samples.is_empty() {
        return Err(format!("no samples (NAME.in) in {}", folder.display()));
    }
    Ok(samples)
}

impl Sample {
    /// The input and the expected output, as a judge would hold them.
    pub fn load(&self) -> Result<(Vec<u8>, Vec<u8>), String> {
        let name = &self.name;
        let missing = || format!("{name}.in has no {name}.out or {name}.ans");
        let file = self.expected.as_ref().ok_or_else(missing)?;
        let expected = read(file)?;
        if expected.iter().all(u8::is_ascii_whitespace) {
            return Err(format!("{} is empty", file.display()));
        }
        Ok((read(&self.input)?, expected))
    }
}

/// A name in a samples folder that no sample has yet.
pub struct Vacancy {
    folder: PathBuf,
    name: String,
}

impl Vacancy {
    pub fn new(folder: PathBuf, name: &str) -> Result<Vacancy, String> {
        if name.is_empty() || name.starts_with(['.', '-']) || name.contains(['/', '\\']) {
            return Err(format!("expected a plain name to save as, found {name:?}"));
        }
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let file = entry.path();
            let is_sample = ["in", "out", "ans"].iter().any(|e| has_extension(&file, e));
            if is_sample && file.file_stem().is_some_and(|stem| stem == name) {
                return Err(format!("{} exists; choose another name", file.display()));
            }
        }
        let name = name.to_string();
        Ok(Vacancy { folder, name })
    }

    /// Writes both files and returns the input's path. It never overwrites.
    pub fn fill(&self, input: &str, expected: &str) -> Result<PathBuf, String> {
        let write = |extension: &str, text: &str| {
            let path = self.folder.join(format!("{}.{extension}", self.name));
            fs::create_dir_all(&self.folder)
                .and_then(|()| File::options().write(true).create_new(true).open(&path))
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .map_err(|error| format!("cannot save {}: {error}", path.display()))?;
            Ok(path)
        };
        write("out", expected)?;
        write("in", input)
    }
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    let extension = file.extension();
    extension.is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Pads every run of digits, so that `2` sorts before `10`.
fn natural_key(name: &str) -> String {
    let mut key = String::new();
    for part in name.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let tail = part.trim_start_matches(|c: char| c.is_ascii_digit());
        match &part[..part.len() - tail.len()] {
            "" => key += &tail.to_lowercase(),
            digits => key += &format!("{digits:0>255}{}", tail.to_lowercase()),
        }
    }
    key
}

fn read(file: &Path) -> Result<Vec<u8>, String> {
    let bytes = fs::read(file).map_err(|error| error.to_string());
    let text = bytes.and_then(to_utf8).map(|text| tidy(&text));
    text.map_err(|cause| format!("cannot read {}: {cause}", file.display()))
}

fn to_utf8(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return Ok(bytes),
    };
    let pairs = bytes.chunks_exact(2);
    let is_whole = pairs.remainder().is_empty();
    let units: Vec<u16> = pairs.map(|pair| unit([pair[0], pair[1]])).collect();
    match String::from_utf16(&units) {
        Ok(text) if is_whole => Ok(text.into_bytes()),
        _ => Err("its UTF-16 is damaged".into()),
    }
}

/// Drops a byte order mark and a final Ctrl-Z, and ends every line with LF.
fn tidy(text: &[u8]) -> Vec<u8> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let text = text.strip_suffix(b"\x1a").unwrap_or(text);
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
