//! Keeping a case as a sample.

use super::has_sample_extension;
use crate::{Case, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

/// A name in a samples folder that no sample has yet.
pub struct NewSample {
    folder: PathBuf,
    name: String,
}

impl NewSample {
    /// `None` if there is no name, as when `--save` was not given.
    pub fn named(folder: PathBuf, name: &Option<String>) -> Result<Option<NewSample>> {
        let Some(name) = name.clone() else {
            return Ok(None);
        };
        if name.is_empty() || name.starts_with(['.', '-']) || name.contains(['/', '\\']) {
            return Err(format!("expected a plain name to save as, found {name:?}").into());
        }
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let file = entry.path();
            if has_sample_extension(&file) && file.file_stem().is_some_and(|stem| *stem == *name) {
                return Err(format!("{} exists; choose another name", file.display()).into());
            }
        }
        Ok(Some(NewSample { folder, name }))
    }

    /// Writes both files and returns the input's path. It never overwrites.
    pub fn save(&self, case: &dyn Case) -> Result<PathBuf> {
        self.write("out", &format!("{}\n", case.answer()))?;
        self.write("in", &case.to_string())
    }

    fn write(&self, extension: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(format!("{}.{extension}", self.name));
        let failed = |error| format!("cannot save {}: {error}", path.display());
        fs::create_dir_all(&self.folder).map_err(failed)?;
        let new_file = File::options().write(true).create_new(true).open(&path);
        let mut file = new_file.map_err(failed)?;
        file.write_all(text.as_bytes()).map_err(failed)?;
        Ok(path)
    }
}
