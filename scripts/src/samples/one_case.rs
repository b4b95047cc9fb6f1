//! One case from a file or the keyboard, as it was typed or pasted.

use super::board::{self, OneCase};
use crate::program::Language;
use crate::text_file::{self, MOST_BYTES};
use crate::{Bounds, Error, Problem, Result};
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, thread};

/// A paste arrives one line at a time, with shorter pauses than this.
const PAUSE: Duration = Duration::from_millis(200);

/// `-` is stdin.
pub fn read_one_case(problem: &Problem, bounds: Bounds, file: &Path) -> Result<OneCase> {
    let parse = |bytes: Vec<u8>| {
        let text = String::from_utf8_lossy(&bytes);
        board::read(&text, problem, bounds)
    };
    if file == Path::new("-") {
        return from_stdin(|bytes| parse(text_file::plain(bytes)?));
    }
    let read = parse(text_file::read(file)?);
    // A comment in a program may hold a case.
    if Language::of_file(file).is_some() && !read.as_ref().is_ok_and(|it| !it.has_left_out) {
        let cause = "explain.sh and --case take a case, not a program; check.sh judges a program";
        return Err(Error::BadCase(cause.into()));
    }
    read
}

/// Needs no Ctrl-D: a pause after a line ends the text, unless the case is unfinished.
fn from_stdin(parse: impl Fn(Vec<u8>) -> Result<OneCase>) -> Result<OneCase> {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let (mut stdin, mut buffer) = (io::stdin().take(MOST_BYTES), vec![0; 1 << 16]);
        let reads = iter::repeat_with(|| stdin.read(&mut buffer).map(|it| buffer[..it].to_vec()));
        let mut reads = reads.take_while(|it| !it.as_ref().is_ok_and(Vec::is_empty));
        reads.try_for_each(|chunk| sender.send(chunk))
    });
    let mut bytes = Vec::new();
    loop {
        let early = chunks.recv_timeout(PAUSE).ok();
        if early.is_none() && bytes.ends_with(b"\n") {
            match parse(bytes.clone()) {
                Err(Error::CutShort(_)) => {}
                finished if !io::stdin().is_terminal() => return finished,
                _ => {
                    // A terminal keeps an unfinished line for the shell, except in this mode.
                    let set_mode = |mode| drop(Command::new("stty").arg(mode).status());
                    set_mode("-icanon");
                    bytes.extend(iter::from_fn(|| chunks.recv_timeout(PAUSE).ok()?.ok()).flatten());
                    set_mode("icanon");
                    return parse(bytes);
                }
            }
        }
        match early.or_else(|| chunks.recv().ok()) {
            Some(Ok(chunk)) => bytes.extend(chunk),
            Some(Err(error)) => return Err(Error::BadCase(format!("cannot read stdin: {error}"))),
            None => return parse(bytes),
        }
    }
}
