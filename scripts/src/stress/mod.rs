//! Finding a case that a program fails, making it small, and naming the mistake.

mod naming;
mod sequence;
mod shrink;

pub use naming::name_mistake;
pub use sequence::{Drawn, Sequence};
pub use shrink::{shrink, Shrunk};
