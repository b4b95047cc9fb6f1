//! Finding a case that a program fails, making it small, and naming the mistake.

mod sequence;
mod shrink;

pub use sequence::Sequence;
pub use shrink::{shrink, Shrunk};
