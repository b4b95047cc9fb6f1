//! The one error type.

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, PartialEq)]
pub enum Error {
    /// A wrong call, or a machine that cannot do the work: exit code 2.
    Fatal(String),
    /// A compiler that cannot build even a right program with these flags: exit code 2.
    Unsupported(String),
    /// What the compiler said: CE.
    Compile(String),
    /// Why a case or a sample cannot be used: ERR.
    BadCase(String),
    /// A case that ends too soon. More text may complete it.
    CutShort(String),
    /// A whole case with more text after it. That text is the last `bytes_left` bytes.
    TextAfterCase { cause: String, bytes_left: usize },
    /// A paste with words that cannot be used, and one line on what to do: ERR.
    BadPaste { cause: String, advice: String },
}

impl<T: Into<String>> From<T> for Error {
    fn from(message: T) -> Error {
        Error::Fatal(message.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Fatal(text) | Error::Unsupported(text) => out.write_str(text),
            Error::Compile(text) | Error::BadCase(text) => out.write_str(text),
            Error::TextAfterCase { cause, .. } => out.write_str(cause),
            Error::CutShort(text) => out.write_str(text),
            Error::BadPaste { cause, advice } => write!(out, "{cause}\n{advice}"),
        }
    }
}
