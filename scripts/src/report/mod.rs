//! All that a person reads of a run.

mod causes;
mod listing;
pub mod table;
mod tally;

pub use causes::causes;
pub use listing::Listing;
pub use tally::Tally;

use crate::error::{Error, Result};
use crate::judge::{Judge, Run, Trial, Verdict};
use crate::problems::Case;
use crate::program::Program;
use crate::samples::OneCase;
use crate::style::{Colour, Style};
use crate::system::Ending;
use crate::text::{excerpt, labelled};
use std::path::Path;

/// A taller picture is left out of a report, unless it was asked for.
const TALLEST_PICTURE: usize = 40;

/// A verdict's code as a column of its own: green for AC, else red.
pub fn badge(verdict: Verdict) -> String {
    let colour = if verdict == Verdict::Accepted {
        Colour::Green
    } else {
        Colour::Red
    };
    Style::of_stdout().paint(colour, &format!("{:3}", verdict.code()))
}

/// The judge, unless `file` did not compile: that is reported here.
pub fn compiled(file: &Path, built: Result<Judge>) -> Result<Option<Judge>> {
    match built {
        Err(Error::Compile(message)) => {
            print!(
                "{} {}\n{message}",
                badge(Verdict::CompileError),
                file.display()
            );
            Ok(None)
        }
        built => built.map(Some),
    }
}

/// Which limits apply, and anything that the program's author should hear.
pub fn heading(
    Judge {
        program, limits, ..
    }: &Judge,
) -> String {
    let language = program.language.map_or("Command", |language| language.name);
    let (seconds, megabytes) = (limits.time.as_secs_f64(), limits.megabytes);
    let how = if program.is_function() {
        ", judged on what solution returns"
    } else {
        ""
    };
    let notes: String = program
        .notes
        .iter()
        .map(|note| labelled("note", note))
        .collect();
    format!("{language}: {seconds} s, {megabytes} MB{how}\n{notes}")
}

pub fn memory(run: &Run) -> String {
    match run.usage.bytes {
        0 => "-".into(),
        bytes => format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)),
    }
}

/// What a failed run should have given, and what it did instead.
pub fn comparison(trial: &Trial) -> String {
    labelled("expected", &excerpt(&trial.expected, 10, 100)) + &what_it_did(trial)
}

/// What a failed run did.
pub fn what_it_did(Trial { run, answer, .. }: &Trial) -> String {
    let mut text = labelled("got", &excerpt(answer, 10, 100));
    for (label, stream) in [("printed", &run.stdout), ("stderr", &run.stderr)] {
        if !stream.is_empty() {
            text += &labelled(label, &excerpt(stream, 12, 200));
        }
    }
    text.extend(ending(run).map(|(label, words)| labelled(label, &words)));
    text
}

/// How a run ended, unless that was as it should.
fn ending(run: &Run) -> Option<(&'static str, String)> {
    let words = causes::in_words(run.ending).map_or(String::new(), |words| format!(" ({words})"));
    let (wall, cpu) = (run.wall.as_secs_f64(), run.usage.cpu.as_secs_f64());
    Some(match run.ending {
        Ending::Exit(0) | Ending::OverOutput => return None,
        Ending::Exit(code @ 0..) => ("exit", format!("{code}{words}")),
        Ending::Exit(code) => ("exit", format!("{code:#X}{words}")),
        Ending::Signal(signal) => ("signal", format!("{signal}{words}")),
        Ending::OverTime => (
            "time",
            format!("{wall:.2} s on the clock, {cpu:.2} s of CPU"),
        ),
        Ending::OverMemory => ("memory", format!("{}{words}", memory(run))),
    })
}

/// The causes of a failure, a line each.
pub fn notes(program: &Program, trial: &Trial) -> String {
    causes(program, trial)
        .iter()
        .map(|note| labelled("note", note))
        .collect()
}

/// The picture, and then `answer: N`.
pub fn explanation(case: &dyn Case) -> String {
    format!(
        "{}\nanswer: {}\n",
        case.picture(Style::of_stdout()),
        case.answer()
    )
}

pub fn short_explanation(case: &dyn Case) -> Option<String> {
    Some(explanation(case)).filter(|text| text.lines().count() <= TALLEST_PICTURE)
}

/// A line if the answer pasted with a case is not the true one.
pub fn false_claim(OneCase { case, claimed }: &OneCase) -> String {
    match claimed.map(|claimed| (claimed, case.answer())) {
        Some((claimed, answer)) if claimed != answer => {
            format!("note: the paste gives {claimed} as the answer, but it is {answer}\n")
        }
        _ => String::new(),
    }
}
