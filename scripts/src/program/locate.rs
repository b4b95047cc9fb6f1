//! Finding the file that a command's first word stands for.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// On Windows, a launcher such as `kotlinc-jvm` is a batch file.
const SUFFIXES: &[&str] = if cfg!(windows) {
    &[".exe", ".bat", ".cmd", ""]
} else {
    &[""]
};

/// An absolute path, so that it holds in any folder.
pub fn locate(word: &Path) -> Option<PathBuf> {
    let here = env::current_dir().unwrap_or_default();
    let folders = match word.components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    let mut candidates = folders.iter().flat_map(|folder| {
        SUFFIXES.iter().map(|suffix| {
            let mut path = here.join(folder.as_path()).join(word).into_os_string();
            path.push(suffix);
            PathBuf::from(path)
        })
    });
    candidates.find(|path| is_executable(path))
}

fn is_executable(file: &Path) -> bool {
    #[cfg(unix)]
    if !file
        .metadata()
        .is_ok_and(|about| std::os::unix::fs::MetadataExt::mode(&about) & 0o111 != 0)
    {
        return false;
    }
    file.is_file()
}

/// The interpreter itself. What is on the PATH may be a version manager's script,
/// which is slow to start, or Windows's stand-in, which only opens a shop.
pub fn locate_python(word: &str) -> Option<PathBuf> {
    let names = match word {
        "python3" if cfg!(windows) => vec!["python", "py", "python3"],
        _ => vec![word],
    };
    names.iter().find_map(|name| {
        let question = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let mut python = Command::new(locate(Path::new(name))?);
        let reply = python
            .args(["-c", question])
            .stdin(Stdio::null())
            .output()
            .ok()?;
        locate(Path::new(&String::from_utf8(reply.stdout).ok()?))
    })
}
