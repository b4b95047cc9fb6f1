//! Steps through the text of a case, under the solutions' input rules.

use crate::{Error, Result};
use std::ops::RangeInclusive;

/// Whose limits apply to a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Bounds {
    Statement,
    /// Our solutions take more than the judge gives.
    Solution,
}

pub struct Scanner<'a> {
    rest: &'a str,
    commas_separate: bool,
    bounds: Bounds,
}

impl<'a> Scanner<'a> {
    /// Reads one case with `read`, and refuses anything after it.
    pub fn whole<C>(
        text: &'a str,
        bounds: Bounds,
        commas_separate: bool,
        read: fn(&mut Scanner) -> Result<C>,
    ) -> Result<C> {
        let rest = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut scanner = Scanner {
            rest,
            commas_separate,
            bounds,
        };
        let case = read(&mut scanner)?;
        while scanner.accept("\x1a") {}
        match scanner.rest {
            "" => Ok(case),
            rest => Err(Error::TextAfterCase {
                cause: scanner.expected("the end of the input").to_string(),
                bytes_left: rest.len(),
            }),
        }
    }

    /// The one of two limits that applies.
    pub fn limit<T>(&self, of_the_statement: T, of_the_solution: T) -> T {
        match self.bounds {
            Bounds::Statement => of_the_statement,
            Bounds::Solution => of_the_solution,
        }
    }

    fn skip_separators(&mut self) {
        let is_separator = |c: char| match c {
            ',' => self.commas_separate,
            _ => c.is_ascii_whitespace() || c == '\u{a0}' || c == '\u{202f}',
        };
        self.rest = self.rest.trim_start_matches(is_separator);
    }

    /// Steps over `text` if it comes next.
    pub fn accept(&mut self, text: &str) -> bool {
        self.skip_separators();
        let after = self.rest.strip_prefix(text);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// Takes the next run of digits up to `highest`, if `read` accepts it.
    pub fn digits<T>(&mut self, highest: u8, read: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        self.skip_separators();
        let is_digit = |byte: &u8| (b'0'..=highest).contains(byte);
        let length = self.rest.bytes().take_while(is_digit).count();
        let value = read(&self.rest[..length])?;
        self.rest = &self.rest[length..];
        Some(value)
    }

    /// `name` is what an error calls the number.
    pub fn number(&mut self, name: &str, range: RangeInclusive<u64>) -> Result<u64> {
        let read = |digits: &str| digits.parse().ok().filter(|value| range.contains(value));
        let (least, most) = (range.start(), range.end());
        self.digits(b'9', read)
            .ok_or_else(|| self.expected(&format!("{name} from {least} to {most}")))
    }

    /// The error for a place where `wanted` should have come next.
    pub fn expected(&self, wanted: &str) -> Error {
        let start: String = self.rest.chars().take(20).collect();
        let found = start.lines().next().unwrap_or_default();
        if found.is_empty() {
            Error::CutShort(format!(
                "the case is cut short: expected {wanted}, found the end of the input"
            ))
        } else if found.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            Error::BadCase(format!("expected {wanted}, found text that is not UTF-8"))
        } else {
            Error::BadCase(format!("expected {wanted}, found {found:?}"))
        }
    }
}
