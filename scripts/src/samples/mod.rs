//! Sample files: `NAME.in` with `NAME.out` or `NAME.ans`, or a file with `input`
//! in its name and the same name with `output`.

mod audit;
mod folder;
mod one_case;
mod page;
pub mod paste;
mod save;
mod stdin;

pub use audit::audit;
pub use folder::{list, read_case, Folder};
pub use one_case::read_one_case;
pub use page::{
    is_linked, mistakes_caught_by, mistakes_to_name, remark_on, Mistake, Results, WrongResult,
};
pub use save::NewSample;

use crate::{text_file, Error, Result};
use std::path::{Path, PathBuf};

pub struct Sample {
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    pub size: Size,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    of_the_case: u64,
    bytes: u64,
}

impl Sample {
    /// The input and the expected output, as a judge would have them.
    pub fn load(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        let name = &self.name;
        let Some(expected_file) = &self.expected else {
            return Err(Error::BadCase(format!(
                "{name}.in has no {name}.out or {name}.ans"
            )));
        };
        let expected = read_with_plain_spaces(expected_file)?;
        if expected.iter().all(u8::is_ascii_whitespace) {
            return Err(Error::BadCase(format!(
                "{} is empty",
                expected_file.display()
            )));
        }
        Ok((read_with_plain_spaces(&self.input)?, expected))
    }
}

/// Text that was copied from a web page may have no-break spaces.
fn read_with_plain_spaces(file: &Path) -> Result<Vec<u8>> {
    let bytes = text_file::read(file).map_err(|error| Error::BadCase(error.to_string()))?;
    let is_unusual_space = |c: char| c.is_whitespace() && !c.is_ascii();
    match std::str::from_utf8(&bytes) {
        Ok(text) if !text.is_ascii() => Ok(text.replace(is_unusual_space, " ").into()),
        _ => Ok(bytes),
    }
}

fn extension(file: &Path) -> String {
    let extension = file.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

fn has_sample_extension(file: &Path) -> bool {
    matches!(extension(file).as_str(), "in" | "out" | "ans")
}
