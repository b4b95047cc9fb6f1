//! Builds a copy of a source file with the judge's flags.

use super::compiler::{self, Outcome};
use super::template::Build;
use super::{header, java, messages, FileNames, Language, Program, Version};
use crate::launcher::{Kind, Limits};
use crate::scratch::{unusable_folder, Scratch};
use crate::text::{excerpt, labelled};
use crate::{text_file, Error, Problem, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Recipe<'a> {
    pub file: &'a Path,
    pub language: &'static Language,
    /// The versions to try, in order.
    pub versions: &'a [Version],
    /// In place of the language's own.
    pub compiler: Option<&'a Path>,
    pub problem: &'static Problem,
    pub limits: Limits,
    pub sanitize: bool,
    pub scratch: &'a Arc<Scratch>,
}

pub struct Builder<'a> {
    pub recipe: &'a Recipe<'a>,
    text: Vec<u8>,
    is_utf8: bool,
    compiler: PathBuf,
}

/// What building a right program shows.
#[derive(PartialEq)]
enum Machine {
    Works,
    LacksOptionalFlag,
}

impl<'a> Builder<'a> {
    pub fn new(recipe: &'a Recipe) -> Result<Builder<'a>> {
        let mut text = text_file::read(recipe.file)?;
        let is_utf8 = std::str::from_utf8(&text).is_ok();
        replace_other_encodings(&mut text);
        let compiler = compiler::find(recipe.language, recipe.compiler, recipe.scratch)?;
        Ok(Builder {
            recipe,
            text,
            is_utf8,
            compiler,
        })
    }

    pub fn build(&self, kind: Kind, version: Version) -> Result<Program> {
        let Recipe {
            language, problem, ..
        } = *self.recipe;
        let (build, outcome) = self.compile(kind, version)?;
        if outcome.has_succeeded && language.is_on_the_jvm() {
            compiler::check_java(&build.fill("{java} {java-flags}"), self.recipe.scratch)?;
        }
        let command = build.fill(language.run);
        let names = build.names;
        // A compiler may also succeed and make nothing.
        if !outcome.has_succeeded || !Path::new(&command[0]).exists() {
            return Err(self.compile_error(&outcome.message, &names));
        }

        let mut before_you_submit = Vec::new();
        if language.key == "java" && problem.is_on_baekjoon() {
            before_you_submit = java::main_warnings(&names);
        }
        let version = java::version(&names.folder).unwrap_or(version.name.into());
        Ok(Program {
            command,
            kind,
            limits: self.recipe.limits,
            problem,
            language: Some(language),
            built_as: format!("{}{version}", language.name),
            before_you_submit,
            bug_warning: messages::bug_warning(&outcome.message, &names),
            has_timed_out: false,
            is_sanitized: self.recipe.sanitize,
            takes_sanitize: false,
            names: Some(names),
            scratch: Arc::clone(self.recipe.scratch),
        })
    }

    /// Compiles the file. It tries again if our name for the copy, or our optional flag,
    /// is what the compiler refuses. Gives the last try.
    fn compile(&self, kind: Kind, version: Version) -> Result<(Build<'_>, Outcome)> {
        let is_java = self.recipe.language.key == "java";
        let source = match kind {
            Kind::Function if is_java => "Solution.java",
            _ => self.recipe.language.source,
        };
        let mut build = self.set_up(&self.text, source, kind, version)?;
        let mut outcome = build.compile()?;
        if is_java {
            if let Some(source) = java::file_name_wanted(&outcome.message) {
                build = self.set_up(&self.text, &source, kind, version)?;
                outcome = build.compile()?;
            }
        }
        if outcome.has_succeeded || build.names.has_error(&outcome.message) {
            return Ok((build, outcome));
        }
        if self.check_the_machine(version)? == Machine::LacksOptionalFlag {
            build.has_optional_flag = false;
            outcome = build.compile()?;
        }
        Ok((build, outcome))
    }

    /// Builds the language's smallest program. It is an error if even that is not possible.
    fn check_the_machine(&self, version: Version) -> Result<Machine> {
        let language = self.recipe.language;
        let text = language.smallest.as_bytes();
        let mut build = self.set_up(text, language.source, Kind::Whole, version)?;
        let mut outcome = build.compile()?;
        if outcome.has_succeeded {
            return Ok(Machine::Works);
        }
        if build.has_optional_flag {
            build.has_optional_flag = false;
            outcome = build.compile()?;
            if outcome.has_succeeded {
                return Ok(Machine::LacksOptionalFlag);
            }
        }
        let cause = if self.recipe.sanitize && language.is_c() {
            "this compiler has no sanitizers".into()
        } else {
            format!(
                "{:?} does not work; install {}",
                self.compiler, language.package
            )
        };
        let errors = messages::without_warnings(&outcome.message);
        let said = excerpt(build.names.without_our_folders(&errors).as_bytes(), 6, 300);
        Err(Error::Unsupported(format!("{cause}. It said:\n{said}")))
    }

    /// Writes `text` into a new folder, under the name `source`.
    fn set_up(&self, text: &[u8], source: &str, kind: Kind, version: Version) -> Result<Build<'_>> {
        let folder = compiler::new_work_folder(self.recipe.scratch)?;
        let language = self.recipe.language;
        let caller = match kind {
            Kind::Function => language.caller,
            _ => None,
        };
        fs::write(folder.join(source), text).map_err(unusable_folder)?;
        if let Some(caller) = caller {
            fs::write(folder.join(caller.file_name), caller.text).map_err(unusable_folder)?;
        }
        header::write_beside(&folder).map_err(unusable_folder)?;
        Ok(Build {
            recipe: self.recipe,
            compiler: &self.compiler,
            caller: caller.map(|caller| caller.file_name),
            version,
            has_optional_flag: language.is_c(),
            names: FileNames {
                scratch: self.recipe.scratch.path.clone(),
                folder,
                ours: source.into(),
                users: self.recipe.file.display().to_string(),
                text: String::from_utf8_lossy(text).into(),
            },
        })
    }

    fn compile_error(&self, message: &str, names: &FileNames) -> Error {
        let Recipe {
            language,
            problem,
            limits,
            ..
        } = *self.recipe;
        let errors = names.in_users_terms(&messages::without_warnings(message));
        let is_the_linker = language.is_c() && !names.has_error(message);
        if is_the_linker && messages::says_out_of_reach(&errors) {
            let cause = "the global arrays are too large to link, as together they pass 2 GB";
            let megabytes = limits.megabytes;
            return Error::Compile(format!("{cause}; the memory limit is {megabytes} MB\n"));
        }
        let mut text = excerpt(errors.as_bytes(), 30, 300) + "\n";
        let has_no_main = if is_the_linker {
            messages::says_no_main(&errors)
        } else {
            messages::says_no_rust_main(&errors)
        };
        if has_no_main && !problem.is_on_baekjoon() {
            text += &labelled("note", &messages::why_not_called(language));
        }
        if !self.is_utf8 {
            let note = "the file is not UTF-8; save it as UTF-8 if it has Hangul outside comments";
            text += &labelled("note", note);
        }
        Error::Compile(text)
    }
}

/// A comment in a Korean code page does no harm when it is pasted into the judge.
/// So in a line that is not UTF-8, we replace what is not ASCII.
fn replace_other_encodings(text: &mut [u8]) {
    for line in text.split_mut(|&byte| byte == b'\n') {
        if std::str::from_utf8(line).is_ok() {
            continue;
        }
        for byte in line.iter_mut().filter(|byte| !byte.is_ascii()) {
            *byte = b'?';
        }
    }
}
