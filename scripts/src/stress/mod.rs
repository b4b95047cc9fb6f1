//! Finding a case that a program fails, and making it small.

mod sequence;
mod shrink;

pub use sequence::{Drawn, Sequence};
pub use shrink::{shrink, Shrunk};
