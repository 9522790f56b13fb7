//! Entry points for the workspace's fuzzer and its benchmark.

pub mod crash;
pub mod fuzz;
pub mod workload;
