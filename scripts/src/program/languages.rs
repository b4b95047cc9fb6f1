//! How the judge builds and runs each language, and what it allows it.

use crate::error::Result;
use std::path::Path;

/// In `build` and `run`, the words in braces are filled in by `build.rs`.
pub struct Language {
    pub name: &'static str,
    /// What `--language` calls it. Its extensions name it too.
    pub key: &'static str,
    pub extensions: &'static [&'static str],
    /// Commands that start its runtime, less any version number.
    pub runtimes: &'static [&'static str],
    /// What the judge calls the file.
    pub source: &'static str,
    pub build: &'static str,
    pub run: &'static str,
    /// A factor on the problem's limit, and then a term to add.
    pub seconds: (u64, u64),
    pub megabytes: (u64, u64),
    /// What to install when a command is missing.
    pub package: &'static str,
    /// Said after a CE, where the judge offers another version.
    pub other_version: Option<&'static str>,
    pub caller: Option<Caller>,
}

/// A program that calls a Programmers function.
pub struct Caller {
    pub file: &'static str,
    pub text: &'static str,
    pub run: &'static str,
}

/// Where two share an extension or a runtime, the first is meant.
pub const LANGUAGES: &[&Language] = &[
    &PYTHON,
    &PYPY,
    &C,
    &CPP,
    &CPP20,
    &JAVA,
    &KOTLIN,
    &JAVASCRIPT,
    &RUST,
];

/// The last flag is ours: without it, a JVM that is stopped leaves a file behind.
pub const JVM_FLAGS: &str = "-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
                             -DONLINE_JUDGE=1 -DBOJ=1 -XX:-UsePerfData";

const PYTHON: Language = Language {
    name: "Python 3",
    key: "python",
    extensions: &["py"],
    runtimes: &["python", "py"],
    source: "Main.py",
    build: "python3 -W ignore -m py_compile {source}",
    run: "python3 -W ignore {folder}Main.py",
    seconds: (3, 2),
    megabytes: (2, 32),
    package: "Python 3",
    other_version: None,
    caller: Some(Caller {
        file: "JudgeCaller.py",
        text: include_str!("../../assets/caller.py"),
        run: "python3 -W ignore {folder}JudgeCaller.py",
    }),
};

const PYPY: Language = Language {
    name: "PyPy3",
    key: "pypy",
    runtimes: &["pypy"],
    build: "pypy3 -W ignore -m py_compile {source}",
    run: "pypy3 -W ignore {folder}Main.py",
    megabytes: (2, 128),
    package: "PyPy3",
    caller: Some(Caller {
        file: "JudgeCaller.py",
        text: include_str!("../../assets/caller.py"),
        run: "pypy3 -W ignore {folder}JudgeCaller.py",
    }),
    ..PYTHON
};

const C: Language = Language {
    name: "C11",
    key: "c",
    extensions: &["c"],
    runtimes: &[],
    source: "Main.c",
    build:
        "gcc {entry} -o Main{exe} -O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ {gcc-stack}",
    run: "{folder}Main{exe}",
    seconds: (1, 0),
    megabytes: (1, 0),
    package: "GCC",
    other_version: None,
    caller: None,
};

const CPP: Language = Language {
    name: "C++17",
    key: "c++",
    extensions: &["cpp", "cc", "cxx"],
    source: "Main.cc",
    build: "g++ {entry} -o Main{exe} -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ {gcc-stack}",
    other_version: Some("this was C++17; for C++20, add --language c++20"),
    caller: Some(Caller {
        file: "JudgeCaller.cc",
        text: include_str!("../../assets/caller.cc"),
        run: C.run,
    }),
    ..C
};

const CPP20: Language = Language {
    name: "C++20",
    key: "c++20",
    build: "g++ {entry} -o Main{exe} -O2 -Wall -lm -static -std=gnu++20 -DONLINE_JUDGE -DBOJ {gcc-stack}",
    other_version: None,
    ..CPP
};

const JAVA: Language = Language {
    name: "Java",
    key: "java",
    extensions: &["java"],
    runtimes: &["java"],
    source: "Main.java",
    build: "javac -encoding UTF-8 -d . {sources}",
    run: "java {jvm} -cp {folder} {class}",
    seconds: (2, 1),
    megabytes: (2, 16),
    package: "a JDK",
    other_version: None,
    caller: Some(Caller {
        file: "JudgeCaller.java",
        text: include_str!("../../assets/JudgeCaller.java"),
        run: "java {jvm} -cp {folder} JudgeCaller {class}",
    }),
};

const KOTLIN: Language = Language {
    name: "Kotlin",
    key: "kotlin",
    extensions: &["kt"],
    runtimes: &["kotlin"],
    source: "Main.kt",
    build: "kotlinc-jvm -include-runtime -d Main.jar {sources}",
    run: "java {jvm} -jar {folder}Main.jar",
    package: "the Kotlin compiler and a JDK",
    caller: Some(Caller {
        file: "JudgeCaller.kt",
        text: include_str!("../../assets/JudgeCaller.kt"),
        run: "java {jvm} -cp {folder}Main.jar JudgeCaller {class}",
    }),
    ..JAVA
};

const JAVASCRIPT: Language = Language {
    name: "node.js",
    key: "javascript",
    extensions: &["js", "cjs"],
    runtimes: &["node", "nodejs"],
    source: "Main.cjs", // so that no package.json further up makes it a module
    build: "node --check {source}",
    run: "node --stack-size=65536 {folder}Main.cjs",
    seconds: (3, 2),
    megabytes: (2, 0),
    package: "Node.js",
    other_version: None,
    caller: Some(Caller {
        file: "JudgeCaller.cjs",
        text: include_str!("../../assets/caller.cjs"),
        run: "node --stack-size=65536 {folder}JudgeCaller.cjs",
    }),
};

pub const RUST: Language = Language {
    name: "Rust",
    key: "rust",
    extensions: &["rs"],
    source: "Main.rs",
    build: "rustc --edition {edition} -O -o Main{exe} {source} {rustc-stack}",
    megabytes: (1, 16),
    package: "Rust",
    other_version: Some("the default edition is 2018; for 2021, add --edition 2021"),
    ..C
};

impl Language {
    pub fn named(text: &str) -> Result<&'static Language> {
        let word = text.to_lowercase();
        let by_name = find(|it| it.key == word || it.name.to_lowercase().replace(' ', "") == word);
        let by_use = find(|it| it.extensions.contains(&&*word) || it.runtimes.contains(&&*word));
        let unknown = format!("unknown language {text:?}; known: {}", Language::keys());
        Ok(by_name.or(by_use).ok_or(unknown)?)
    }

    pub fn of_file(file: &Path) -> Option<&'static Language> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        find(|language| language.extensions.contains(&&*extension))
    }

    /// The language whose runtime `command` starts, as `/usr/bin/python3.11` does.
    pub fn of_runtime(command: &Path) -> Option<&'static Language> {
        let name = command.file_stem()?.to_str()?.to_lowercase();
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        find(|language| language.runtimes.contains(&name))
    }

    pub fn keys() -> String {
        let keys: Vec<&str> = LANGUAGES.iter().map(|language| language.key).collect();
        keys.join(", ")
    }

    pub fn is_python(&self) -> bool {
        self.source == PYTHON.source
    }

    pub fn is_java(&self) -> bool {
        self.source == JAVA.source
    }
}

fn find(is_it: impl Fn(&Language) -> bool) -> Option<&'static Language> {
    LANGUAGES.iter().copied().find(|language| is_it(language))
}
