//! The whole product, through its binary.

mod crashes;
mod loopback;
#[cfg(target_os = "linux")]
mod namespaces;
mod process;
mod refusals;
mod strangers;
