//! From a finished run to a judge's verdict.

use crate::runner::{Ending, Run};
use crate::style::{Colour, Style};
use crate::text::{excerpt, labelled};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Verdict {
    pub fn of(run: &Run, expected: &[u8]) -> Verdict {
        match run.ending {
            Ending::OverTime => Verdict::TimeLimit,
            Ending::OverMemory => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
            Ending::Exit(0) if lines(&run.stdout).eq(lines(expected)) => Verdict::Accepted,
            Ending::Exit(0) => Verdict::WrongAnswer,
            Ending::Exit(_) | Ending::Signal(_) => Verdict::RuntimeError,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
        }
    }
}

/// A verdict's code as a column of its own: green for AC, else red.
pub fn badge(code: &str, style: Style) -> String {
    let colour = if code == "AC" {
        Colour::Green
    } else {
        Colour::Red
    };
    style.paint(colour, &format!("{code:3}"))
}

/// What a failed run should have printed, and what it did instead.
pub fn comparison(run: &Run, expected: &[u8]) -> String {
    let mut text = labelled("expected", &excerpt(expected, 10));
    text += &labelled("got", &excerpt(&run.stdout, 10));
    if !run.stderr.is_empty() {
        text += &labelled("stderr", &excerpt(&run.stderr, 20));
    }
    match run.ending {
        Ending::Exit(code) if code != 0 => text + &labelled("exit", &code.to_string()),
        Ending::Signal(signal) => text + &labelled("signal", &signal.to_string()),
        _ => text,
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
