//! Finds the samples among a folder's files, and puts them in order.

use super::{extension, has_sample_extension, Sample, Size};
use crate::{text_file, Bounds, Case, Error, Problem, Result};
use std::collections::{BTreeSet, HashMap};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A longer file is not parsed for its size. It counts as larger than any shorter one.
const LONGEST_PARSED: u64 = 32 << 10;

pub struct Folder {
    /// The statement's examples, and then the rest from the smallest up.
    pub samples: Vec<Sample>,
    /// The names of the files that are in no sample.
    pub unused: Vec<String>,
}

/// The samples directly in `folder`. There may be none.
pub fn list(problem: &Problem, folder: &Path) -> Result<Folder> {
    let none = |error| Error::BadCase(format!("no samples in {}: {error}", folder.display()));
    let mut files = files_in(folder).map_err(none)?;
    let mut samples = pair_up(problem, &files);
    samples.sort_by_key(|sample| {
        let is_example = sample.name.starts_with("example-");
        // `None` comes before any size. A shorter name comes first, so that 2 is before 10.
        let size = if is_example { None } else { Some(sample.size) };
        (size, sample.name.len())
    });
    for sample in &samples {
        files.remove(&sample.input);
        if let Some(expected) = &sample.expected {
            files.remove(expected);
        }
    }
    let names = files.iter().map(|file| text(file.file_name()));
    let unused = names.filter(|name| !name.starts_with('.')).collect();
    Ok(Folder { samples, unused })
}

fn files_in(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.path();
        // macOS keeps metadata in files that start with `._`.
        if !file.is_dir() && !text(file.file_name()).starts_with("._") {
            files.insert(file);
        }
    }
    Ok(files)
}

fn pair_up(problem: &Problem, files: &BTreeSet<PathBuf>) -> Vec<Sample> {
    let mut by_lowercase_name = HashMap::new();
    let mut by_stem_and_extension = HashMap::new();
    for file in files {
        by_lowercase_name.insert(lowercase_name(file), file);
        by_stem_and_extension.insert((file.file_stem(), extension(file)), file);
    }
    let mut samples = Vec::new();
    for file in files {
        let name = lowercase_name(file);
        if extension(file) == "in" {
            let out = by_stem_and_extension.get(&(file.file_stem(), "out".into()));
            let ans = by_stem_and_extension.get(&(file.file_stem(), "ans".into()));
            samples.push(sample(problem, file, out.or(ans).copied()));
        } else if name.contains("input") && !has_sample_extension(file) {
            match by_lowercase_name.get(&name.replace("input", "output")) {
                Some(output) if is_true_case(problem, file, output) => {
                    samples.push(sample(problem, file, Some(output)));
                }
                _ => {}
            }
        }
    }
    samples
}

fn sample(problem: &Problem, input: &Path, expected: Option<&PathBuf>) -> Sample {
    Sample {
        name: text(input.file_stem()),
        input: input.into(),
        expected: expected.cloned(),
        size: size(problem, input),
    }
}

/// Other files have `input` and `output` in their names too, such as those of a `freopen`.
fn is_true_case(problem: &Problem, input: &Path, output: &Path) -> bool {
    match (read_case(problem, input, Bounds::Solution), read(output)) {
        (Some(case), Some(given)) => case.answer().to_string() == given.trim_end(),
        _ => false,
    }
}

fn size(problem: &Problem, input: &Path) -> Size {
    let bytes = input.metadata().map_or(0, |about| about.len());
    let mut of_the_case = u64::MAX;
    if bytes <= LONGEST_PARSED {
        if let Some(case) = read_case(problem, input, Bounds::Statement) {
            of_the_case = case.size();
        }
    }
    Size { of_the_case, bytes }
}

pub fn read_case(problem: &Problem, file: &Path, bounds: Bounds) -> Option<Box<dyn Case>> {
    problem.parse(&read(file)?, bounds).ok()
}

fn read(file: &Path) -> Option<String> {
    // Reading a pipe could wait for ever.
    if !file.is_file() {
        return None;
    }
    String::from_utf8(text_file::read(file).ok()?).ok()
}

fn lowercase_name(file: &Path) -> String {
    text(file.file_name()).to_lowercase()
}

fn text(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}

impl Folder {
    /// Keeps only the samples that have these `names`, if any are given.
    pub fn keep(&mut self, names: &[String]) -> Result<()> {
        for name in names {
            if self.samples.iter().all(|sample| sample.name != *name) {
                let advice = "check.sh prints their names";
                return Err(format!("there is no sample named {name:?}; {advice}").into());
            }
        }
        if !names.is_empty() {
            self.samples.retain(|sample| names.contains(&sample.name));
            self.unused.clear();
        }
        Ok(())
    }
}
