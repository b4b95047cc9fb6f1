//! Colour, which only a terminal gets, and the width of the output.

use std::env;
use std::io::{self, IsTerminal};

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub colour: bool,
    /// The width that a picture may take, in characters.
    pub columns: usize,
}

impl Style {
    pub const PLAIN: Style = Style {
        colour: false,
        columns: 80,
    };

    pub fn of_stdout() -> Style {
        let declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let columns = env::var("COLUMNS").ok().and_then(|text| text.parse().ok());
        Style {
            colour: takes_escapes(io::stdout()) && !declined,
            columns: columns.filter(|&n| n > 0).unwrap_or(Style::PLAIN.columns),
        }
    }

    pub fn paint(self, colour: Colour, text: &str) -> String {
        if self.colour {
            format!("\x1b[1;{}m{text}\x1b[0m", colour as u8)
        } else {
            text.to_string()
        }
    }
}

pub fn takes_escapes(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && !env::var_os("TERM").is_some_and(|term| term == "dumb")
}
