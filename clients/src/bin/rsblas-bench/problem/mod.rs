//! What a call is: its routine, sizes and operands, the work it does and the right answer.

pub mod case;
pub mod cost;
pub mod element;
pub mod exact;
mod fp8;
pub mod operand;
pub mod reference;
pub mod routine;
