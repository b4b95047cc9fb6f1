//! From a finished run to a judge's verdict.

use crate::Ending;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    /// The case is at fault, not the program.
    BadCase,
}

impl Verdict {
    pub fn of(ending: Ending, answer: &[u8], expected: &[u8]) -> Verdict {
        match ending {
            Ending::OverTime => Verdict::TimeLimit,
            Ending::OverMemory => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
            Ending::Exit(0) if lines(answer).eq(lines(expected)) => Verdict::Accepted,
            Ending::Exit(0) => Verdict::WrongAnswer,
            Ending::Exit(_) | Ending::Signal(_) => Verdict::RuntimeError,
        }
    }

    pub fn is_about_cost(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::CompileError => "CE",
            Verdict::BadCase => "ERR",
        }
    }
}

/// The lines that count: blanks at the end of a line, or of the text, do not.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    trim_end(text).split(|&byte| byte == b'\n').map(trim_end)
}

fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !byte.is_ascii_whitespace());
    &text[..last.map_or(0, |last| last + 1)]
}
