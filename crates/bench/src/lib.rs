//! The parts of Recado's benchmark and fault run. The server's tests use them for a short fault run.

pub mod api;
pub mod binary;
pub mod cases;
pub mod chart;
pub mod faults;
pub mod load;
pub mod peer;
pub mod relay;
pub mod report;
pub mod signing;
pub mod sink;
pub mod storage;
pub mod subject;
pub mod usage;
pub mod wire;
