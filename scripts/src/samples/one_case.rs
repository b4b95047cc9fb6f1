//! One case from a file or the keyboard, as it was typed or pasted.

use crate::error::{Error, Result};
use crate::problems::{Bounds, Case, Problem, Site};
use crate::text_file::{self, MOST_BYTES};
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// A paste reaches us a line at a time, with no gap this long.
const PAUSE: Duration = Duration::from_millis(200);

pub struct OneCase {
    pub case: Box<dyn Case>,
    /// The answer that was pasted with it.
    pub claimed: Option<i64>,
}

/// `-` is stdin.
pub fn read_one_case(problem: &Problem, bounds: Bounds, file: &Path) -> Result<OneCase> {
    if file == Path::new("-") {
        return from_stdin(problem, bounds);
    }
    parse(problem, bounds, text_file::read(file)?)
}

fn parse(problem: &Problem, bounds: Bounds, bytes: Vec<u8>) -> Result<OneCase> {
    let text = String::from_utf8_lossy(&bytes);
    let (case, claimed) = match (problem.parse(&text, bounds), &problem.site) {
        (Err(_), Site::Programmers { unwrap_paste, .. }) => {
            let (text, claimed) = unwrap_paste(&text)?;
            (problem.parse(&text, bounds)?, claimed)
        }
        (case, _) => (case?, None),
    };
    Ok(OneCase { case, claimed })
}

/// Needs no Ctrl-D: a pause after a line ends the text, unless the case is unfinished.
fn from_stdin(problem: &Problem, bounds: Bounds) -> Result<OneCase> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let (mut stdin, mut buffer) = (io::stdin().take(MOST_BYTES), vec![0; 1 << 16]);
        loop {
            let chunk = stdin
                .read(&mut buffer)
                .map(|count| buffer[..count].to_vec());
            let is_last = chunk.as_ref().map_or(true, Vec::is_empty);
            if sender.send(chunk).is_err() || is_last {
                break;
            }
        }
    });
    let mut bytes = Vec::new();
    loop {
        let chunk = match chunks.recv_timeout(PAUSE) {
            Ok(chunk) => chunk,
            Err(_) => {
                match bytes
                    .ends_with(b"\n")
                    .then(|| parse(problem, bounds, text_file::plain(bytes.clone())?))
                {
                    None | Some(Err(Error::CutShort(_))) => {}
                    Some(finished) => return finished,
                }
                chunks.recv().unwrap_or(Ok(Vec::new()))
            }
        };
        match chunk.map_err(|error| Error::BadCase(format!("cannot read stdin: {error}")))? {
            chunk if chunk.is_empty() => return parse(problem, bounds, text_file::plain(bytes)?),
            chunk => bytes.extend(chunk),
        }
    }
}
