//! Applications, their endpoints, and event types.

mod applications;
mod endpoints;
mod event_types;

pub use applications::AppFilter;
