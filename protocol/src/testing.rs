//! Entry points for the workspace's fuzzer and its benchmark.

pub mod fuzz;
pub mod workload;
