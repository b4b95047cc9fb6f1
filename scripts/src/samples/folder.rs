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
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut files: BTreeSet<PathBuf> = entries.map_err(none)?.iter().map(|it| it.path()).collect();
    // macOS keeps metadata in files that start with `._`.
    files.retain(|file| !file.is_dir() && !text(file.file_name()).starts_with("._"));

    let samples = pair_up(problem, &files);
    for sample in &samples {
        files.remove(&sample.input);
        sample.expected.as_ref().map(|file| files.remove(file));
    }
    let names = files.iter().map(|file| text(file.file_name()));
    let unused = names.filter(|name| !name.starts_with('.')).collect();
    Ok(Folder { samples, unused })
}

fn pair_up(problem: &Problem, files: &BTreeSet<PathBuf>) -> Vec<Sample> {
    let lowercase = |file: &Path| text(file.file_name()).to_lowercase();
    let (mut by_name, mut by_parts) = (HashMap::new(), HashMap::new());
    for file in files {
        by_name.insert(lowercase(file), file);
        by_parts.insert((file.file_stem(), extension(file)), file);
    }
    let sample = |input: &PathBuf| {
        let with = |extension: &str| by_parts.get(&(input.file_stem(), extension.into()));
        let expected = if extension(input) == "in" {
            with("out").or(with("ans")).map(|file| file.to_path_buf())
        } else if lowercase(input).contains("input") && !has_sample_extension(input) {
            let output = by_name.get(&lowercase(input).replace("input", "output"))?;
            Some(is_true_case(problem, input, output).then(|| output.to_path_buf())?)
        } else {
            return None;
        };
        Some(Sample {
            name: text(input.file_stem()),
            input: input.clone(),
            expected,
            size: size(problem, input),
        })
    };
    let mut samples: Vec<Sample> = files.iter().filter_map(sample).collect();
    let is_example = |it: &Sample| it.name.starts_with("example-");
    // A shorter name comes first, so that 2 is before 10.
    samples.sort_by_key(|it| ((!is_example(it)).then_some(it.size), it.name.len()));
    samples
}

/// Other files have `input` and `output` in their names too, such as those of a `freopen`.
fn is_true_case(problem: &Problem, input: &Path, output: &Path) -> bool {
    let case = read_case(problem, input, Bounds::Solution);
    let answers = case.map(|case| case.answer().to_string()).zip(read(output));
    answers.is_some_and(|(true_answer, given)| true_answer == given.trim_end())
}

fn size(problem: &Problem, input: &Path) -> Size {
    let bytes = input.metadata().map_or(0, |about| about.len());
    let case = (bytes <= LONGEST_PARSED).then(|| read_case(problem, input, Bounds::Statement));
    let of_the_case = case.flatten().map_or(u64::MAX, |case| case.size());
    Size { of_the_case, bytes }
}

pub fn read_case(problem: &Problem, file: &Path, bounds: Bounds) -> Option<Box<dyn Case>> {
    problem.parse(&read(file)?, bounds).ok()
}

fn read(file: &Path) -> Option<String> {
    let bytes = file.is_file().then(|| text_file::read(file).ok())??;
    String::from_utf8(bytes).ok()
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
