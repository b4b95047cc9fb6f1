//! Fills in the words in braces in a language's commands.

use super::compiler::{self, Outcome};
use super::{java, FileNames, Recipe, Version};
use crate::launcher::Kind;
use crate::system::most_stack_bytes;
use crate::Result;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

const GCC: &str =
    "{entry} -o Main{exe} -O2 -Wall -lm {static-or-sanitize} -DONLINE_JUDGE -DBOJ {gcc-stack}";
/// In place of `-static`. Without the frame pointer, too large an allocation has no line.
const SANITIZE: &str = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -fno-omit-frame-pointer \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// From gcc 12 and clang 8 on. Most unset local variables then have a value other than 0.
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
    pub fn compile(&self) -> Result<Outcome> {
        let mut words = vec![self.compiler.into()];
        words.extend(self.fill(self.recipe.language.build));
        compiler::run(words, Kind::Compiler, &self.names.folder)
    }

    /// The words of the command that `template` stands for.
    pub fn fill(&self, template: &str) -> Vec<OsString> {
        let mut text = template.to_string();
        for (name, value) in self.values() {
            text = text.replace(name, &value);
        }
        // A path may have spaces, so paths are filled in after the split.
        let words = text.split_whitespace();
        words.map(|word| self.fill_path(word)).collect()
    }

    fn fill_path(&self, word: &str) -> OsString {
        if let Some(name) = word.strip_prefix("{folder}") {
            return self.names.folder.join(name).into();
        }
        match word {
            "{compiler}" => self.compiler.into(),
            "{java}" => compiler::find_java(self.compiler).into(),
            _ => word.into(),
        }
    }

    /// A value may have braces that a later row fills in.
    fn values(&self) -> [(&'static str, String); 14] {
        [
            ("{gcc}", GCC.into()),
            ("{java-flags}", JAVA.into()),
            ("{jar}", self.jar().into()),
            ("{class}", self.class()),
            ("{source}", self.names.ours.clone()),
            ("{caller}", self.caller.unwrap_or_default().into()),
            ("{entry}", self.caller.unwrap_or(&self.names.ours).into()),
            ("{version}", self.version.flag.into()),
            ("{exe}", EXE_SUFFIX.into()),
            ("{static-or-sanitize}", self.static_or_sanitize()),
            ("{overflow-checks}", self.overflow_checks().into()),
            ("{node-stack}", self.node_stack_kilobytes().to_string()),
            ("{gcc-stack}", self.gcc_stack()),
            ("{rustc-stack}", self.rustc_stack()),
        ]
    }

    fn jar(&self) -> &'static str {
        match self.caller {
            Some(_) => "-cp {folder}Main.jar judge_caller.JudgeCaller",
            None => "-jar {folder}Main.jar",
        }
    }

    /// The class that `java` starts. A caller is given the classes that may have `solution`.
    fn class(&self) -> String {
        if self.caller.is_none() {
            return java::main_class(&self.names);
        }
        let classes = java::solution_classes(&self.names);
        format!("judge_caller.JudgeCaller {}", classes.join(" "))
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

    fn overflow_checks(&self) -> &'static str {
        if self.recipe.sanitize {
            "-Coverflow-checks=on"
        } else {
            ""
        }
    }

    /// The judge's size, or a little less than the system allows. Past the system's limit,
    /// node would crash with no message.
    fn node_stack_kilobytes(&self) -> u64 {
        let allowed = self.recipe.limits.stack_bytes().min(most_stack_bytes()) / 1024;
        allowed.saturating_sub(1_200).min(65_536)
    }

    /// Windows fixes the size of the stack when it links. Other systems need no flag.
    fn gcc_stack(&self) -> String {
        if cfg!(windows) {
            format!("-Wl,--stack,{}", self.recipe.limits.stack_bytes())
        } else {
            String::new()
        }
    }

    fn rustc_stack(&self) -> String {
        if cfg!(target_env = "msvc") {
            format!("-Clink-arg=/STACK:{}", self.recipe.limits.stack_bytes())
        } else if cfg!(windows) {
            format!("-Clink-arg={}", self.gcc_stack())
        } else {
            String::new()
        }
    }
}
