//! The little that we need to know of a source file, found without parsing it.

use super::Language;

pub struct Outline {
    /// Names and single marks, outside comments and strings.
    tokens: Vec<Token>,
    is_python: bool,
}

struct Token {
    text: String,
    starts_a_line: bool,
}

impl Outline {
    pub fn of(source: &str, language: &Language) -> Outline {
        let is_python = language.is_python();
        let (mut without_comments, mut tokens, mut rest) = (String::new(), Vec::new(), source);
        while let Some(first) = rest.chars().next() {
            let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
            let length = if rest.starts_with(if is_python { "#" } else { "//" }) {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                continue;
            } else if !is_python && rest.starts_with("/*") {
                rest = rest[2..].split_once("*/").map_or("", |(_, after)| after);
                continue;
            } else if "\"'`".contains(first) {
                string_length(rest)
            } else {
                let name = rest.find(|c| !is_in_a_name(c)).unwrap_or(rest.len());
                let length = name.max(first.len_utf8());
                if !first.is_whitespace() {
                    tokens.push(Token {
                        text: rest[..length].into(),
                        starts_a_line: without_comments.is_empty()
                            || without_comments.ends_with('\n'),
                    });
                }
                length
            };
            without_comments += &rest[..length];
            rest = &rest[length..];
        }
        Outline { tokens, is_python }
    }

    fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    fn places_of<'a>(&'a self, name: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.tokens.len()).filter(move |&at| self.text(at) == name)
    }

    /// Whether `solution` takes the site's four arguments. Whole programs often
    /// have one that takes none.
    pub fn defines_solution(&self) -> bool {
        self.places_of("solution").any(|at| {
            let start = at - usize::from(at > 0 && self.text(at - 1) == "def");
            let after = (at + 1..self.tokens.len()).map(|at| self.text(at));
            let mut after = after.skip_while(|token| ["=", "async", "function"].contains(token));
            let is_reachable = !self.is_python || self.tokens[start].starts_a_line;
            is_reachable
                && match after.next() {
                    Some("(") => has_four_items(after),
                    next => next == Some("lambda"),
                }
        })
    }

    /// `a.b.` after `package a.b`, and otherwise nothing.
    pub fn package(&self) -> String {
        let mut name = String::new();
        let mut at = self.places_of("package").next().map(|at| at + 1);
        while let Some(part) = at {
            name = name + self.text(part) + ".";
            at = (self.text(part + 1) == ".").then_some(part + 2);
        }
        name
    }

    /// The outermost public class, after which javac wants the file named.
    pub fn public_class(&self) -> Option<String> {
        let (mut depth, mut is_public) = (0, false);
        for at in 0..self.tokens.len() {
            match self.text(at) {
                "{" => depth += 1,
                "}" => depth -= 1,
                "public" if depth == 0 => is_public = true,
                _ if is_public && self.opens_a_class(at) => return Some(self.text(at + 1).into()),
                _ => {}
            }
        }
        None
    }

    /// The class that defines `method`, as the JVM spells it; `usual` if that is one.
    pub fn class_with(&self, method: &str, usual: &str) -> Option<String> {
        // For each open brace, the class whose body it starts.
        let (mut open, mut declared, mut classes) = (Vec::new(), None, Vec::new());
        for at in 0..self.tokens.len() {
            match self.text(at) {
                "{" => open.push(declared.take()),
                "}" => drop(open.pop()),
                "fun" => declared = None, // a Kotlin class needs no body
                _ if self.opens_a_class(at) => declared = Some(self.text(at + 1)),
                name if name == method && self.text(at + 1) == "(" && !open.is_empty() => {
                    let path: Option<Vec<&str>> = open.iter().copied().collect();
                    classes.extend(path.map(|path| path.join("$")));
                }
                _ => {}
            }
        }
        classes.into_iter().min_by_key(|class| class != usual)
    }

    fn opens_a_class(&self, at: usize) -> bool {
        let is_named = self
            .text(at + 1)
            .starts_with(|c: char| c.is_alphabetic() || c == '_');
        is_named && ["class", "interface", "enum", "record", "object"].contains(&self.text(at))
    }
}

/// Whether the list that `tokens` goes on with has four items or more, or a spread.
fn has_four_items<'a>(tokens: impl Iterator<Item = &'a str>) -> bool {
    let (mut depth, mut commas) = (0, 0);
    for (place, token) in tokens.enumerate() {
        match token {
            "*" | "." if place == 0 => return true,
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => break,
            ")" | "]" | "}" => depth -= 1,
            "," if depth == 0 => commas += 1,
            _ => {}
        }
    }
    commas >= 3
}

/// A lone quote, as in `1'000` or `&'a str`, spoils no more than its line.
fn string_length(text: &str) -> usize {
    let is_triple = text.starts_with("\"\"\"") || text.starts_with("'''");
    let quote = &text.as_bytes()[..if is_triple { 3 } else { 1 }];
    let mut at = quote.len();
    while let Some(rest @ [byte, ..]) = text.as_bytes().get(at..) {
        match byte {
            _ if rest.starts_with(quote) => return at + quote.len(),
            b'\n' if !is_triple && quote != b"`" => return at,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    text.len()
}
