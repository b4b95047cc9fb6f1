//! What javac's message and class files show about a Java source file.

use super::{class_file, FileNames};
use std::fs;
use std::path::Path;

/// A class that javac has written.
struct Class {
    /// With its package.
    name: String,
    bytes: Vec<u8>,
}

impl Class {
    /// Without its package.
    fn simple_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    /// Whether it defines or calls `method`.
    fn mentions(&self, method: &str) -> bool {
        // A class file stores a name as the tag 1, a length of two bytes, and the text.
        let stored = [&[1, 0, method.len() as u8], method.as_bytes()].concat();
        self.bytes.windows(stored.len()).any(|part| part == stored)
    }
}

/// The file name that javac asks for, when a public class has another name.
pub fn file_name_wanted(message: &str) -> Option<String> {
    let (_, rest) = message.split_once("should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    let is_a_name = class
        .chars()
        .all(|c| c.is_alphanumeric() || "_$".contains(c));
    is_a_name.then(|| format!("{class}.java"))
}

/// The class to start. `Main` may inherit `main` and never name it.
pub fn main_class(names: &FileNames) -> String {
    let classes = classes_in_order("Main", names);
    for class in &classes {
        let is_a_usual_main = class.simple_name() == "Main" && !lacks_main(&class.name, &classes);
        if is_a_usual_main || class.mentions("main") {
            return class.name.clone();
        }
    }
    "Main".into()
}

/// What to change, if Baekjoon would not start the program.
pub fn main_warnings(names: &FileNames) -> Vec<String> {
    let class = main_class(names);
    let mut warnings = class_warnings(&class, "Main", names);
    // From JDK 25 on, the installed `java` starts other forms of `main` too.
    if lacks_main(&class, &class_files(&names.folder, "")) {
        let declaration = "public static void main(String[] args)";
        warnings.push(format!(
            "declare `{declaration}`, as the judge starts no other main"
        ));
    }
    warnings
}

/// Whether `class` is among `files`, and neither declares nor inherits the usual `main`.
fn lacks_main(class: &str, files: &[Class]) -> bool {
    let read = |class: &str| {
        let file = files.iter().find(|file| file.name == class)?;
        class_file::read(&file.bytes)
    };
    let Some(mut file) = read(class) else {
        return false;
    };
    while !file.has_main {
        match read(&file.parent) {
            Some(parent) => file = parent,
            None => return true,
        }
    }
    false
}

/// The classes that may have `solution`, in the order to try them. The class `Solution` is
/// always among them, as it may inherit the method and never name it.
pub fn solution_classes(names: &FileNames) -> Vec<String> {
    let mut classes = Vec::new();
    for file in classes_in_order("Solution", names) {
        if file.simple_name() == "Solution" || file.mentions("solution") {
            classes.push(file.name);
        }
    }
    classes
}

/// All classes of the file: the `usual` one first, then the public one.
fn classes_in_order(usual: &str, names: &FileNames) -> Vec<Class> {
    let mut classes = class_files(&names.folder, "");
    classes.sort_by_cached_key(|class| {
        let name = class.simple_name();
        let is_public = format!("{name}.java") == names.ours;
        (name != usual, !is_public, class.name.clone())
    });
    classes
}

/// Such as " 17", if `folder` has class files. Their eighth byte is 44 more than that.
pub fn version(folder: &Path) -> Option<String> {
    let file = class_files(folder, "").pop()?;
    let version = file.bytes.get(7)?.checked_sub(44)?;
    Some(format!(" {version}"))
}

/// What to change, if the judge would not find `class` under the name `wanted`.
pub fn class_warnings(class: &str, wanted: &str, names: &FileNames) -> Vec<String> {
    let (package, name) = class.rsplit_once('.').unwrap_or(("", class));
    let mut warnings = Vec::new();
    if !package.is_empty() {
        warnings.push(format!("remove the line `package {package}`"));
    }
    if name.contains('$') || name == "MainKt" {
        warnings.push(format!("use a top-level class named {wanted}"));
    } else if name != wanted {
        warnings.push(format!("rename class {name} to {wanted}"));
    }
    // Only the class that has the file's name may be public.
    if let Some(public) = names.ours.strip_suffix(".java") {
        if public != wanted && public != name {
            warnings.push(format!("remove `public` from class {public}"));
        }
    }
    warnings
}

/// The classes in `folder` and in the folders below it. `prefix` is the package of `folder`.
fn class_files(folder: &Path, prefix: &str) -> Vec<Class> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut classes = Vec::new();
    for entry in entries.flatten() {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        match name.strip_suffix(".class") {
            Some(class) => classes.push(Class {
                name: class.into(),
                bytes: fs::read(entry.path()).unwrap_or_default(),
            }),
            None => classes.extend(class_files(&entry.path(), &format!("{name}."))),
        }
    }
    classes
}
