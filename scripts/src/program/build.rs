//! Builds a copy of a source file the way the judge does.

use super::languages::{Caller, JVM_FLAGS};
use super::locate::{locate, locate_python};
use super::outline::Outline;
use super::{set_environment, Kind, Language, Program};
use crate::error::{Error, Result};
use crate::problems::{Problem, Site};
use crate::text::{excerpt, labelled};
use crate::{scratch, text_file};
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, MAIN_SEPARATOR_STR};
use std::process::{Command, Stdio};

pub struct Recipe<'a> {
    pub file: &'a Path,
    pub language: &'static Language,
    pub problem: &'static Problem,
    pub edition: &'a str,
    /// In place of the language's own.
    pub compiler: Option<&'a OsStr>,
    /// Windows fixes the stack's size when it links.
    pub stack_bytes: u64,
}

/// Builds in `folder`, which is empty.
pub fn build(recipe: &Recipe, folder: &Path) -> Result<Program> {
    let language = recipe.language;
    let bytes = text_file::read(recipe.file)?;
    let text = String::from_utf8_lossy(&bytes);
    let outline = Outline::of(&text, language);
    let mut notes = Vec::new();

    let (mut kind, mut caller) = (Kind::Whole, None);
    if let (Site::Programmers { .. }, Some(its_caller)) = (&recipe.problem.site, &language.caller) {
        if outline.defines_solution() {
            (kind, caller) = (Kind::Function, Some(its_caller));
        }
    }
    let class = outline.package()
        + &match caller {
            Some(_) => outline
                .class_with("solution", "Solution")
                .unwrap_or("MainKt".into()),
            None => outline.class_with("main", "Main").unwrap_or("Main".into()),
        };
    let public_class = outline.public_class().filter(|_| language.is_java());
    let source = public_class.map_or(language.source.into(), |class| class + ".java");
    let is_as_baekjoon_wants = class == "Main" && source == language.source;
    if language.is_java() && matches!(recipe.problem.site, Site::Baekjoon) && !is_as_baekjoon_wants
    {
        notes.push("Baekjoon needs the class to be named Main, and no package line".into());
    }

    fs::write(folder.join(&source), as_pasted(&text, language))
        .map_err(scratch::unusable_folder)?;
    if let Some(caller) = caller {
        fs::write(folder.join(caller.file), caller.text).map_err(scratch::unusable_folder)?;
    }
    let blanks = Blanks {
        recipe,
        folder,
        source: &source,
        caller,
        class: &class,
    };
    let compile = blanks.fill(language.build, recipe.compiler)?;
    let mut program = Program {
        command: blanks.fill(caller.map_or(language.run, |caller| caller.run), None)?,
        language: Some(language),
        kind,
        problem: recipe.problem,
        notes,
        hints: Vec::new(),
        renames: vec![
            (
                format!("{}{MAIN_SEPARATOR_STR}", folder.display()),
                String::new(),
            ),
            (source.clone(), recipe.file.display().to_string()),
        ],
    };

    let (is_built, message) = run_compiler(&compile, folder)?;
    let names_the_source = String::from_utf8_lossy(&message).contains(&source);
    let message = program.in_users_terms(&message);
    // A compiler may also succeed, and make nothing.
    if is_built && Path::new(&program.command[0]).exists() {
        let message = String::from_utf8_lossy(&message);
        // Inside a caller, the file's own main is renamed, and then needs a return.
        let parts = message
            .split("In function")
            .filter(|part| !part.contains("own_main"));
        let warning = parts
            .flat_map(str::lines)
            .find(|line| line.contains("-Wreturn-type"));
        let place = warning.and_then(|line| line.split(": warning").next());
        program
            .hints
            .extend(place.map(|place| format!("a function may return nothing, at {place}")));
        return Ok(program);
    }
    let mut message = excerpt(&message, 30, 300) + "\n";
    if !names_the_source && !answers_at_all(&compile[0]) {
        let (compiler, package) = (&compile[0], language.package);
        return Err(
            format!("{compiler:?} does not work; install {package}. It said:\n{message}").into(),
        );
    }
    if std::str::from_utf8(&bytes).is_err() {
        message += &labelled(
            "note",
            "the file is not UTF-8; save it so if it has Hangul outside comments",
        );
    }
    message.extend(language.other_version.map(|note| labelled("note", note)));
    Err(Error::Compile(message))
}

/// The text as the judge would get it and find its system, every line in its place.
fn as_pasted(text: &str, language: &Language) -> String {
    let mut lines: Vec<&str> = text.split('\n').collect();
    for line in lines.iter_mut().take(2) {
        if language.is_python() && line.trim_start().starts_with('#') && line.contains("coding") {
            *line = "#"; // whatever encoding it declares, our copy is UTF-8
        }
    }
    let mut text = lines.join("\n");
    let is_node = language.runtimes.contains(&"node");
    if is_node && !cfg!(target_os = "linux") {
        text = text.replace("process.platform", "('linux')");
    }
    if (is_node || language.is_python()) && cfg!(windows) {
        text = text
            .replace("'/dev/stdin'", "0")
            .replace("\"/dev/stdin\"", "0");
    }
    text
}

/// What goes into the braces of a language's commands.
struct Blanks<'a> {
    recipe: &'a Recipe<'a>,
    folder: &'a Path,
    source: &'a str,
    caller: Option<&'a Caller>,
    class: &'a str,
}

impl Blanks<'_> {
    /// The command's words, of which the first is a path. `first` replaces it.
    fn fill(&self, template: &str, first: Option<&OsStr>) -> Result<Vec<OsString>> {
        let Recipe {
            language,
            stack_bytes,
            ..
        } = self.recipe;
        let caller = self.caller.map(|caller| caller.file);
        let mut words: Vec<OsString> = Vec::new();
        for word in template
            .replace("{jvm}", JVM_FLAGS)
            .replace("{exe}", EXE_SUFFIX)
            .split(' ')
        {
            match word {
                "{source}" => words.push(self.source.into()),
                "{entry}" => words.push(caller.unwrap_or(self.source).into()),
                "{sources}" => {
                    words.extend([self.source].into_iter().chain(caller).map(Into::into))
                }
                "{class}" => words.push(self.class.into()),
                "{edition}" => words.push(self.recipe.edition.into()),
                "-static" if cfg!(target_os = "macos") => {}
                // node.exe was linked with a stack of 8 MB.
                "--stack-size=65536" if cfg!(windows) => words.push("--stack-size=7000".into()),
                "{gcc-stack}" | "{rustc-stack}" if !cfg!(windows) => {}
                "{gcc-stack}" => words.push(format!("-Wl,--stack,{stack_bytes}").into()),
                "{rustc-stack}" if cfg!(target_env = "msvc") => {
                    words.push(format!("-Clink-arg=/STACK:{stack_bytes}").into())
                }
                "{rustc-stack}" => {
                    words.push(format!("-Clink-arg=-Wl,--stack,{stack_bytes}").into())
                }
                _ => words.push(
                    word.strip_prefix("{folder}")
                        .map_or(word.into(), |name| self.folder.join(name).into()),
                ),
            }
        }
        if !template.starts_with("{folder}") {
            let name = first.unwrap_or(&words[0]);
            let found = match name.to_str() {
                Some(name) if language.is_python() => locate_python(name),
                _ => locate(Path::new(name)),
            };
            let missing = || {
                format!(
                    "{name:?} was not found; install {}, and put it on the PATH",
                    language.package
                )
            };
            words[0] = found.ok_or_else(missing)?.into();
        }
        Ok(words)
    }
}

/// Whether it succeeded, and all that it said.
fn run_compiler(words: &[OsString], folder: &Path) -> Result<(bool, Vec<u8>)> {
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .current_dir(folder)
        .stdin(Stdio::null());
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    set_environment(&mut command, Kind::Whole);
    let output = command
        .output()
        .map_err(|error| format!("cannot run {:?}: {error}", words[0]))?;
    let message = [output.stdout, output.stderr].concat();
    // Some systems come without static libraries.
    let dynamic: Vec<OsString> = words
        .iter()
        .filter(|&word| word != "-static")
        .cloned()
        .collect();
    if dynamic.len() < words.len() && String::from_utf8_lossy(&message).contains("cannot find -l") {
        return run_compiler(&dynamic, folder);
    }
    Ok((output.status.success(), message))
}

/// macOS has stand-ins for compilers that are not installed.
fn answers_at_all(compiler: &OsStr) -> bool {
    ["--version", "-version"].iter().any(|flag| {
        let reply = Command::new(compiler)
            .arg(flag)
            .stdin(Stdio::null())
            .output();
        reply.is_ok_and(|reply| reply.status.success())
    })
}
