//! Builds a copy of a source file with the judge's flags.

use super::template::Build;
use super::{compiler, java, messages, FileNames, Language, Program, Version};
use crate::launcher::{Kind, Limits};
use crate::scratch::{unusable_folder, Scratch};
use crate::text::{excerpt, labelled};
use crate::{text_file, Error, Problem, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

/// What our `bits/stdc++.h` includes.
const HEADERS: &str = "algorithm any array bit bitset cassert cctype cfloat charconv chrono \
    cinttypes climits cmath compare complex concepts cstdarg cstdint cstdio cstdlib cstring ctime \
    deque forward_list fstream functional iomanip iostream iterator limits list map memory \
    numbers numeric optional queue random ranges regex set span sstream stack stdexcept string \
    string_view tuple unordered_map unordered_set utility valarray variant vector";

/// What the linkers say when a variable lies too far from the code that uses it.
const OUT_OF_REACH: [&str; 3] = ["relocation truncated", "GOTPCREL", " out of range"];
/// What they say when there is no `main`.
const NO_MAIN: [&str; 4] = ["`main'", ": main", "\"_main\"", "WinMain"];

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

impl<'a> Builder<'a> {
    pub fn new(recipe: &'a Recipe) -> Result<Builder<'a>> {
        let mut text = text_file::read(recipe.file)?;
        let is_utf8 = std::str::from_utf8(&text).is_ok();
        // A comment in a Korean code page does no harm when it is pasted into the judge.
        // So in a line that is not UTF-8, we replace what is not ASCII.
        let lines = text.split_mut(|&byte| byte == b'\n');
        let other_lines = lines.filter(|line| std::str::from_utf8(line).is_err());
        for byte in other_lines.flatten().filter(|byte| !byte.is_ascii()) {
            *byte = b'?';
        }
        let compiler = compiler::find(recipe.language, recipe.compiler, recipe.scratch)?;
        Ok(Builder {
            recipe,
            text,
            is_utf8,
            compiler,
        })
    }

    pub fn build(&self, kind: Kind, version: Version) -> Result<Program> {
        let (language, problem) = (self.recipe.language, self.recipe.problem);
        let is_java = language.key == "java";
        let source = match kind {
            Kind::Function if is_java => "Solution.java",
            _ => language.source,
        };
        let mut build = self.set_up(&self.text, source, kind, version)?;
        let (mut is_built, mut message) = build.compile()?;
        if let Some(source) = java::file_name_wanted(&message).filter(|_| is_java) {
            build = self.set_up(&self.text, &source, kind, version)?;
            (is_built, message) = build.compile()?;
        }
        if !is_built && !build.names.has_error(&message) && self.lacks_optional_flag(version)? {
            build.has_optional_flag = false;
            (is_built, message) = build.compile()?;
        }
        if is_built && language.is_on_the_jvm() {
            compiler::check_java(&build.fill("{java} {java-flags}"), self.recipe.scratch)?;
        }
        let (command, names) = (build.fill(language.run), build.names);
        // A compiler may also succeed and make nothing.
        if !is_built || !Path::new(&command[0]).exists() {
            return Err(Error::Compile(self.text_of_the_ce(&message, &names)));
        }

        let mut before_you_submit = Vec::new();
        if is_java && problem.is_on_baekjoon() {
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
            bug_warning: messages::bug_warning(&message, &names),
            has_timed_out: false,
            is_sanitized: self.recipe.sanitize,
            names: Some(names),
            scratch: Arc::clone(self.recipe.scratch),
        })
    }

    /// Builds the language's smallest program, to see whether the machine is at fault.
    /// That is an error, unless only the optional flag is the cause.
    fn lacks_optional_flag(&self, version: Version) -> Result<bool> {
        let (language, compiler) = (self.recipe.language, &self.compiler);
        let text = language.smallest.as_bytes();
        let mut build = self.set_up(text, language.source, Kind::Whole, version)?;
        let (is_built, mut message) = build.compile()?;
        if is_built {
            return Ok(false);
        }
        if build.has_optional_flag {
            build.has_optional_flag = false;
            let is_built_without_it;
            (is_built_without_it, message) = build.compile()?;
            if is_built_without_it {
                return Ok(true);
            }
        }
        let cause = match self.recipe.sanitize && language.is_c() {
            true => "this compiler has no sanitizers".into(),
            false => format!("{compiler:?} does not work; install {}", language.package),
        };
        let errors = messages::without_warnings(&message);
        let said = excerpt(build.names.without_our_folders(&errors).as_bytes(), 6, 300);
        Err(Error::Unsupported(format!("{cause}. It said:\n{said}")))
    }

    /// Writes `text` into a new folder, under the name `source`.
    fn set_up(&self, text: &[u8], source: &str, kind: Kind, version: Version) -> Result<Build<'_>> {
        let folder = compiler::new_work_folder(self.recipe.scratch)?;
        let language = self.recipe.language;
        let caller = language.caller.filter(|_| kind == Kind::Function);
        fs::write(folder.join(source), text)
            .and(caller.map_or(Ok(()), |(name, text)| fs::write(folder.join(name), text)))
            .and(write_header(&folder.with_file_name("bits")))
            .map_err(unusable_folder)?;
        Ok(Build {
            recipe: self.recipe,
            compiler: &self.compiler,
            caller: caller.map(|(name, _)| name),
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

    fn text_of_the_ce(&self, message: &str, names: &FileNames) -> String {
        let (language, problem) = (self.recipe.language, self.recipe.problem);
        let errors = names.in_users_terms(&messages::without_warnings(message));
        let is_the_linker = language.is_c() && !names.has_error(message);
        if is_the_linker && OUT_OF_REACH.iter().any(|words| errors.contains(words)) {
            let megabytes = self.recipe.limits.megabytes;
            let cause = "the global arrays are too large to link, as together they pass 2 GB";
            return format!("{cause}; the memory limit is {megabytes} MB\n");
        }
        let mut text = excerpt(errors.as_bytes(), 30, 300) + "\n";
        let lacks_main = NO_MAIN.iter().any(|words| errors.contains(words));
        if is_the_linker && lacks_main && !problem.is_on_baekjoon() {
            text += &labelled("note", &messages::why_not_called(language));
        }
        if !self.is_utf8 {
            let note = "the file is not UTF-8; save it as UTF-8 if it has Hangul outside comments";
            text += &labelled("note", note);
        }
        text
    }
}

fn write_header(bits: &Path) -> io::Result<()> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let text: String = HEADERS.split(' ').map(include).collect();
    fs::create_dir(bits).and(fs::write(bits.join("stdc++.h"), text))
}
