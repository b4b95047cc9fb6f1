//! The cases that stress tries, and making a failing one small.

mod sequence;
mod shrink;

pub use sequence::Sequence;
pub use shrink::shrink;
