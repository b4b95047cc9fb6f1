//! How the judge builds and runs each language, and what it allows it.

use crate::launcher::{Allowance, Limits};
use crate::{Problem, Result};
use std::path::Path;

/// `compiler` and `build` make one command. `template.rs` fills in the words in braces.
pub struct Language {
    pub name: &'static str,
    /// What `--language` and our code call it. Users may give its name or extension too.
    pub key: &'static str,
    pub extensions: &'static [&'static str],
    /// The commands that start its runtime, without a version number.
    pub runtimes: &'static [&'static str],
    /// What the judge calls the file.
    pub source: &'static str,
    pub compiler: &'static str,
    pub build: &'static str,
    pub run: &'static str,
    /// A right program. If it does not build either, the machine is at fault.
    pub smallest: &'static str,
    /// The versions to try. The judge's default comes first.
    pub on_baekjoon: &'static [Version],
    pub on_programmers: &'static [Version],
    pub seconds: Allowance,
    pub megabytes: Allowance,
    /// What to install when a command is missing.
    pub package: &'static str,
    pub caller: Option<Caller>,
}

/// A program that calls a Programmers function.
#[derive(Clone, Copy)]
pub struct Caller {
    pub file_name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy)]
pub struct Version {
    /// What follows the language's name.
    pub name: &'static str,
    /// With no flag, it is the version that is installed.
    pub flag: &'static str,
}

const fn version(name: &'static str, flag: &'static str) -> Version {
    Version { name, flag }
}

const fn times_plus(times: u32, plus: u64) -> Allowance {
    Allowance { times, plus }
}

/// Where two share an extension or a runtime, the first is meant.
pub const LANGUAGES: &[&Language] = &[&PYTHON, &PYPY, &C, &CPP, &JAVA, &KOTLIN, &JAVASCRIPT, &RUST];

/// Other languages that the judges offer, and their extensions.
const NOT_BUILT: [(&str, &str); 5] = [
    ("C#", "cs"),
    ("Swift", "swift"),
    ("Go", "go"),
    ("Ruby", "rb"),
    ("TypeScript", "ts"),
];

const INSTALLED: Version = version("", "");

macro_rules! asset {
    ($name:literal) => {
        Some(Caller {
            file_name: $name,
            text: include_str!(concat!("../../assets/", $name)),
        })
    };
}

const PYTHON: Language = Language {
    name: "Python 3",
    key: "python",
    extensions: &["py"],
    runtimes: &["python", "py"],
    source: "Main.py",
    compiler: "python3",
    build: "-W ignore -m py_compile {source}",
    run: "{compiler} -W ignore {folder}{entry}",
    smallest: "",
    on_baekjoon: &[INSTALLED],
    on_programmers: &[INSTALLED],
    seconds: times_plus(3, 2),
    megabytes: times_plus(2, 32),
    package: "Python 3",
    caller: asset!("JudgeCaller.py"),
};

const PYPY: Language = Language {
    name: "PyPy3",
    key: "pypy",
    runtimes: &["pypy"],
    compiler: "pypy3",
    megabytes: times_plus(2, 128),
    package: "PyPy3",
    ..PYTHON
};

/// The flags from `-fpermissive` on are ours. They make gcc 14 and clang accept the C
/// for which the judge's gcc 11 only gives a warning.
const C: Language = Language {
    name: "C11",
    key: "c",
    extensions: &["c"],
    runtimes: &[],
    source: "Main.c",
    compiler: "gcc",
    build: "{gcc} -std=gnu11 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
            -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-mismatch \
            -Wno-incompatible-function-pointer-types -Wno-error=return-type",
    run: "{folder}Main{exe}",
    smallest: "int main() {}",
    on_baekjoon: &[INSTALLED],
    on_programmers: &[INSTALLED],
    seconds: Allowance::NONE,
    megabytes: Allowance::NONE,
    package: "GCC",
    caller: None,
};

pub const GNU17: Version = version("17", "-std=gnu++17");
pub const GNU20: Version = version("20", "-std=gnu++2a"); // as gcc 8 and 9 spell it

/// With `-idirafter`, our `bits/stdc++.h` is used only if the compiler has none. The last
/// flag makes clang take `P p = {n, s.size()}`, as gcc does. gcc ignores it.
const CPP: Language = Language {
    name: "C++",
    key: "c++",
    extensions: &["cpp", "cc", "cxx"],
    source: "Main.cc",
    compiler: "g++",
    build: "{gcc} {version} -idirafter .. -Wno-c++11-narrowing",
    smallest: "#include <iostream>\nint main() { std::cout << 1; }",
    on_baekjoon: &[GNU17, GNU20],
    on_programmers: &[GNU20, GNU17],
    caller: asset!("JudgeCaller.cc"),
    ..C
};

const JAVA_11: Version = version(" 11", "--release=11");

/// The `-J` flags are ours, as we read a class name from javac's message.
const JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    runtimes: &["java"],
    source: "Main.java",
    compiler: "javac",
    build: "{version} -encoding UTF-8 -d . {source} {caller} \
            -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8",
    run: "{java} {java-flags} -cp {folder} {class}",
    smallest: "class Main {}",
    on_baekjoon: &[JAVA_11, version(" 15", "--release=15"), INSTALLED],
    on_programmers: &[version(" 14", "--release=14"), INSTALLED],
    seconds: times_plus(2, 1),
    megabytes: times_plus(2, 16),
    package: "a JDK",
    caller: asset!("JudgeCaller.java"),
};

const KOTLIN: Language = Language {
    name: "Kotlin",
    key: "kotlin",
    extensions: &["kt"],
    runtimes: &["kotlin"],
    source: "Main.kt",
    compiler: "kotlinc-jvm",
    build: "-include-runtime -d Main.jar {source} {caller}",
    run: "{java} {java-flags} {jar}",
    on_baekjoon: &[INSTALLED],
    on_programmers: &[INSTALLED],
    package: "the Kotlin compiler and a JDK",
    caller: asset!("JudgeCaller.kt"),
    ..JAVA
};

const JAVASCRIPT: Language = Language {
    name: "node.js",
    key: "javascript",
    extensions: &["js", "cjs"],
    runtimes: &["node", "nodejs"],
    source: "Main.cjs", // with .js, a package.json in a parent folder could make it a module
    compiler: "node",
    build: "--check {source}",
    run: "{compiler} --stack-size={node-stack} {folder}{entry}",
    smallest: "",
    on_baekjoon: &[INSTALLED],
    on_programmers: &[INSTALLED],
    seconds: times_plus(3, 2),
    megabytes: times_plus(2, 0),
    package: "Node.js",
    caller: asset!("JudgeCaller.cjs"),
};

/// `-Cdebuginfo` is ours. It changes no code, and lets a second run name the lines of a panic.
pub const RUST: Language = Language {
    name: "Rust",
    key: "rust",
    extensions: &["rs"],
    source: "Main.rs",
    compiler: "rustc",
    build: "{version} -O -Awarnings -Cdebuginfo=1 -o Main{exe} {source} {overflow-checks} {rustc-stack}",
    smallest: "fn main() {}",
    on_baekjoon: &[EDITIONS[1], EDITIONS[2]],
    on_programmers: &[EDITIONS[1], EDITIONS[2]],
    megabytes: times_plus(1, 16),
    package: "Rust",
    ..C
};

pub const EDITIONS: [Version; 4] = [
    version(" 2015", "--edition=2015"),
    version(" 2018", "--edition=2018"),
    version(" 2021", "--edition=2021"),
    version(" 2024", "--edition=2024"),
];

impl Language {
    /// `text` is a language's key or name, or else its extension or runtime.
    pub fn named(text: &str) -> Result<&'static Language> {
        let word = text.to_lowercase();
        let word = word.as_str();
        let has_that_name = |language: &Language| {
            language.key == word || language.name.to_lowercase().replace(' ', "") == word
        };
        let uses_that_word = |language: &Language| {
            language.extensions.contains(&word) || language.runtimes.contains(&word)
        };
        if let Some(language) = find(has_that_name).or(find(uses_that_word)) {
            return Ok(language);
        }
        if let Some(message) = not_built(word, "scripts/check.sh PROBLEM") {
            return Err(message.into());
        }
        Err(format!("unknown language {text:?}; known: {}", Language::keys()).into())
    }

    pub fn of_file(file: &Path) -> Option<&'static Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The language whose runtime `command` starts, as `/usr/bin/python3.11` does.
    pub fn of_runtime(command: &Path) -> Option<&'static Language> {
        let name = command.file_stem()?.to_str()?.to_lowercase();
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        find(|language| language.runtimes.contains(&name))
    }

    /// C or C++.
    pub fn is_c(&self) -> bool {
        matches!(self.key, "c" | "c++")
    }

    /// Java or Kotlin.
    pub fn is_on_the_jvm(&self) -> bool {
        matches!(self.key, "java" | "kotlin")
    }

    /// Python 3 or PyPy3.
    pub fn is_python(&self) -> bool {
        matches!(self.key, "python" | "pypy")
    }

    pub fn limits(&self, problem: &Problem) -> Limits {
        // Programmers gives every language the same time.
        let seconds = if problem.is_on_baekjoon() {
            self.seconds
        } else {
            Allowance::NONE
        };
        Limits::of(problem).with(seconds, self.megabytes)
    }

    pub fn keys() -> String {
        let keys: Vec<&str> = LANGUAGES.iter().map(|language| language.key).collect();
        keys.join(", ").replace("c++", "c++, c++17, c++20")
    }
}

/// The message for a language that we do not build, given its name or extension.
pub fn not_built(word: &str, call: &str) -> Option<String> {
    for (name, extension) in NOT_BUILT {
        if word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(extension) {
            let advice = format!("give the command that runs your program: {call} -- COMMAND");
            return Some(format!("we do not build {name}; {advice}"));
        }
    }
    None
}

fn find(is_meant: impl Fn(&Language) -> bool) -> Option<&'static Language> {
    LANGUAGES
        .iter()
        .copied()
        .find(|language| is_meant(language))
}
