//! Fills in the words in braces in a language's commands.

use super::{compiler, java, FileNames, Recipe, Version};
use crate::launcher::Kind;
use crate::system::most_stack_bytes;
use crate::Result;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

const GCC: &str =
    "{entry} -o Main{exe} -O2 -Wall -lm {static-or-sanitize} -DONLINE_JUDGE -DBOJ {gcc-stack}";
/// In place of `-static`.
const SANITIZE: &str = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// From gcc 12 and clang 8 on. An unset local variable is then never 0 by luck.
const FILL_UNSET: &str = "-ftrivial-auto-var-init=pattern";
/// The last flag is ours: without it, a JVM that is stopped leaves a file behind.
const JAVA: &str = "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
                    -DONLINE_JUDGE=1 -DBOJ=1 -XX:-UsePerfData";

/// One copy of the source file, and how it is built.
pub struct Build<'a> {
    pub recipe: &'a Recipe<'a>,
    pub compiler: &'a Path,
    /// The caller's file, when a function is built.
    pub caller: Option<&'static str>,
    pub version: Version,
    /// Whether C and C++ get the flag that not every machine has: `-static`, or with
    /// `--sanitize` the one that fills unset variables.
    pub has_optional_flag: bool,
    pub names: FileNames,
}

impl Build<'_> {
    /// Whether it succeeded, and all that the compiler printed.
    pub fn compile(&self) -> Result<(bool, String)> {
        let words = self.fill(&format!("{{compiler}} {}", self.recipe.language.build));
        compiler::run(words, Kind::Compiler, &self.names.folder)
    }

    pub fn fill(&self, template: &str) -> Vec<OsString> {
        let mut text = template.to_string();
        for (name, value) in self.values() {
            text = text.replace(name, &value);
        }
        // A path may have spaces, so paths are filled in after the split.
        let word = |word: &str| match word {
            "{compiler}" => self.compiler.into(),
            "{java}" => compiler::find_java(self.compiler).into(),
            _ => match word.strip_prefix("{folder}") {
                Some(name) => self.names.folder.join(name).into(),
                None => word.into(),
            },
        };
        text.split_whitespace().map(word).collect()
    }

    fn static_or_sanitize(&self) -> String {
        let mut flags = Vec::new();
        if self.recipe.sanitize {
            flags.push(SANITIZE);
            if self.has_optional_flag {
                flags.push(FILL_UNSET);
            }
            // Without this, an older sanitizer may crash on a newer Linux.
            if cfg!(target_os = "linux") {
                flags.push("-no-pie");
            }
        } else if self.has_optional_flag && !cfg!(target_os = "macos") {
            flags.push("-static");
        }
        flags.join(" ")
    }

    /// A value may have braces that a later row fills in.
    fn values(&self) -> [(&'static str, String); 14] {
        let owners = java::classes_naming("solution", "Solution", &self.names).join(" ");
        let caller = format!("JudgeCaller {owners}");
        let (jar, class) = match self.caller {
            Some(_) => ("-cp {folder}Main.jar JudgeCaller", caller),
            None => ("-jar {folder}Main.jar", java::main_class(&self.names)),
        };
        // Windows fixes the size of the stack when it links.
        let stack = self.recipe.limits.stack_bytes();
        // Past the system's limit, node would crash with no message.
        let kilobytes = stack.min(most_stack_bytes()) / 1024;
        let node_stack = kilobytes.saturating_sub(1_200).min(65_536);
        let gcc_stack = format!("-Wl,--stack,{stack}");
        let rustc_stack = match cfg!(target_env = "msvc") {
            true => format!("-Clink-arg=/STACK:{stack}"),
            false => format!("-Clink-arg={gcc_stack}"),
        };
        let overflow_checks = if self.recipe.sanitize {
            "-Coverflow-checks=on"
        } else {
            ""
        };
        let on_windows = |flag: String| if cfg!(windows) { flag } else { String::new() };
        [
            ("{gcc}", GCC.into()),
            ("{java-flags}", JAVA.into()),
            ("{jar}", jar.into()),
            ("{class}", class),
            ("{source}", self.names.ours.clone()),
            ("{caller}", self.caller.unwrap_or_default().into()),
            ("{entry}", self.caller.unwrap_or(&self.names.ours).into()),
            ("{version}", self.version.flag.into()),
            ("{exe}", EXE_SUFFIX.into()),
            ("{static-or-sanitize}", self.static_or_sanitize()),
            ("{overflow-checks}", overflow_checks.into()),
            ("{node-stack}", node_stack.to_string()),
            ("{gcc-stack}", on_windows(gcc_stack)),
            ("{rustc-stack}", on_windows(rustc_stack)),
        ]
    }
}
