//! The parts that pages are drawn with. Maud escapes all text that goes into them.

pub mod audit;
pub mod chart;
pub mod code;
pub mod failure;
mod form;
mod frame;
mod icons;
pub mod invitations;
pub mod keys;
mod nav;
pub mod parts;

pub use form::{Choice, Form};
pub use frame::Sheet;
pub use icons::Icon;
