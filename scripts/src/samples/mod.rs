//! Sample files: `NAME.in` with `NAME.out` or `NAME.ans`, or a file with `input`
//! in its name and its twin with `output`.

mod audit;
mod one_case;
mod save;

pub use audit::audit;
pub use one_case::{read_one_case, OneCase};
pub use save::NewSample;

use crate::error::{Error, Result};
use crate::problems::Problem;
use crate::text_file;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Sample {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
}

pub struct Folder {
    /// In natural order.
    pub samples: Vec<Sample>,
    /// Files with `input` in their name and no twin, or a blank one. They may be
    /// anything, such as what a `freopen` left behind.
    pub unpaired: Vec<PathBuf>,
}

/// The samples directly in `folder`. Finding none is an error.
pub fn list(problem: &Problem, folder: &Path) -> Result<Folder> {
    let none = |why: String| Error::BadCase(format!("no samples in {}: {why}", folder.display()));
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| none(error.to_string()))?;
    let mut files: Vec<PathBuf> = entries.iter().map(fs::DirEntry::path).collect();
    // macOS keeps metadata in files that start with `._`.
    files.retain(|file| !file.is_dir() && !text(file.file_name()).starts_with("._"));
    files.sort_by_cached_key(|file| (natural_key(&text(file.file_stem())), file.clone()));

    let lowered = |name: Option<&OsStr>| text(name).to_lowercase();
    let by_name: HashMap<_, _> = files
        .iter()
        .map(|file| (lowered(file.file_name()), file))
        .collect();
    let by_parts: HashMap<_, _> = files
        .iter()
        .map(|file| ((file.file_stem(), lowered(file.extension())), file))
        .collect();
    let (mut samples, mut unpaired) = (Vec::new(), Vec::new());
    for input in &files {
        let sibling = |extension: &str| {
            by_parts
                .get(&(input.file_stem(), extension.into()))
                .copied()
        };
        let name = lowered(input.file_name());
        let has_input_in_its_name = name.contains("input");
        let twin = || by_name.get(&name.replace("input", "output")).copied();
        let expected = if has_extension(input, "in") {
            sibling("out").or_else(|| sibling("ans"))
        } else if !has_input_in_its_name || is_sample_file(input) {
            continue;
        } else if let Some(twin) = twin().filter(|twin| is_true_case(problem, input, twin)) {
            Some(twin)
        } else {
            unpaired.push(input.clone());
            continue;
        };
        samples.push(Sample {
            name: text(input.file_stem()),
            input: input.clone(),
            expected: expected.cloned(),
        });
    }
    if samples.is_empty() {
        return Err(none(
            "expected NAME.in and NAME.out, or input1.txt and output1.txt".into(),
        ));
    }
    Ok(Folder { samples, unpaired })
}

impl Folder {
    /// Leaves the samples that have these `names`, if any are given.
    pub fn keep(&mut self, names: &[String]) -> Result<()> {
        let is_missing = |name: &&String| self.samples.iter().all(|sample| sample.name != **name);
        if let Some(name) = names.iter().find(is_missing) {
            return Err(
                format!("there is no sample named {name:?}; check.sh prints their names").into(),
            );
        }
        if !names.is_empty() {
            self.samples.retain(|sample| names.contains(&sample.name));
            self.unpaired.clear();
        }
        Ok(())
    }
}

impl Sample {
    /// The input and the expected output, as a judge would hold them.
    pub fn load(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        let name = &self.name;
        let missing = || Error::BadCase(format!("{name}.in has no {name}.out or {name}.ans"));
        let read =
            |file: &Path| text_file::read(file).map_err(|error| Error::BadCase(error.to_string()));
        let file = self.expected.as_ref().ok_or_else(missing)?;
        let expected = read(file)?;
        if expected.iter().all(u8::is_ascii_whitespace) {
            return Err(Error::BadCase(format!("{} is empty", file.display())));
        }
        Ok((read(&self.input)?, expected))
    }
}

/// Other files have these words in their names too, such as what a `freopen` left.
fn is_true_case(problem: &Problem, input: &Path, output: &Path) -> bool {
    let read = |file: &Path| file.is_file().then(|| text_file::read(file).ok())?;
    let (Some(input), Some(output)) = (read(input), read(output)) else {
        return false;
    };
    let case = (problem.parse)(&String::from_utf8_lossy(&input));
    let answer = String::from_utf8_lossy(&output);
    case.is_ok_and(|case| {
        case.broken_condition().is_none() && case.answer().to_string() == answer.trim_end()
    })
}

fn text(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    text(file.extension()).eq_ignore_ascii_case(wanted)
}

fn is_sample_file(file: &Path) -> bool {
    ["in", "out", "ans"]
        .iter()
        .any(|extension| has_extension(file, extension))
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
