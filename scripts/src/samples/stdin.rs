//! Reads what is typed, pasted or piped, with no need for a Ctrl-D.

use crate::text_file::MOST_BYTES;
use crate::{Error, Result};
use std::io::{self, IsTerminal, Read};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A paste arrives one line at a time, with shorter pauses than this.
const PAUSE: Duration = Duration::from_millis(200);

type Chunks = Receiver<io::Result<Vec<u8>>>;

/// A pause after a line ends the text, unless the text so far `needs_more`.
pub fn read(needs_more: impl Fn(&[u8]) -> bool) -> Result<Vec<u8>> {
    let chunks = start_reading();
    let mut bytes = Vec::new();
    loop {
        let chunk = match chunks.recv_timeout(PAUSE) {
            Err(RecvTimeoutError::Timeout) => {
                if bytes.ends_with(b"\n") && !needs_more(&bytes) {
                    bytes.extend(unfinished_line(&chunks));
                    return Ok(bytes);
                }
                chunks.recv().ok()
            }
            received => received.ok(),
        };
        match chunk {
            Some(Ok(chunk)) => bytes.extend(chunk),
            Some(Err(error)) => return Err(Error::BadCase(format!("cannot read stdin: {error}"))),
            None => return Ok(bytes),
        }
    }
}

/// A thread reads, as a read cannot have a time limit. The channel closes at the end of stdin.
fn start_reading() -> Chunks {
    let (sender, chunks) = mpsc::channel();
    thread::spawn(move || {
        let mut stdin = io::stdin().take(MOST_BYTES);
        let mut buffer = vec![0; 1 << 16];
        loop {
            let chunk = match stdin.read(&mut buffer) {
                Ok(0) => break,
                Ok(count) => Ok(buffer[..count].to_vec()),
                Err(error) => Err(error),
            };
            let has_failed = chunk.is_err();
            if sender.send(chunk).is_err() || has_failed {
                break;
            }
        }
    });
    chunks
}

/// A terminal holds back a line that has no line end, and the shell would get it after us.
/// With `icanon` off, the terminal hands it over.
fn unfinished_line(chunks: &Chunks) -> Vec<u8> {
    let mut line = Vec::new();
    if io::stdin().is_terminal() {
        let _ = Command::new("stty").arg("-icanon").status();
        while let Ok(Ok(chunk)) = chunks.recv_timeout(PAUSE) {
            line.extend(chunk);
        }
        let _ = Command::new("stty").arg("icanon").status();
    }
    line
}
