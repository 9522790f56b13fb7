//! Ways in for the workspace's fuzzer and its benchmark. They are no part of the API.

pub mod fuzz;
pub mod workload;
