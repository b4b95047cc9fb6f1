//! Finding the file that a command's first word stands for.

use std::env;
use std::path::{Path, PathBuf};

/// On Windows, a command such as `kotlinc-jvm` is a batch file.
const SUFFIXES: &[&str] = if cfg!(windows) {
    &[".exe", ".bat", ".cmd", ""]
} else {
    &[""]
};

/// An absolute path, so that it is valid from any folder.
pub fn locate(word: &Path) -> Option<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let is_only_a_name = word.components().count() == 1;
    let folders = if is_only_a_name {
        env::split_paths(&env::var_os("PATH")?).collect()
    } else {
        vec![PathBuf::new()]
    };
    for folder in folders {
        for suffix in SUFFIXES {
            let mut path = here.join(&folder).join(word).into_os_string();
            path.push(suffix);
            if is_executable(Path::new(&path)) {
                return Some(path.into());
            }
        }
    }
    None
}

fn is_executable(file: &Path) -> bool {
    #[cfg(unix)]
    let may_run = |about| std::os::unix::fs::MetadataExt::mode(&about) & 0o111 != 0;
    #[cfg(windows)]
    let may_run = |_| true;
    file.is_file() && file.metadata().is_ok_and(may_run)
}
