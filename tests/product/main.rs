//! Tests of the whole product, through its binary.

mod bots;
mod content;
mod crashes;
mod demo;
mod help;
mod judgement;
mod loopback;
mod memory_table;
#[cfg(target_os = "linux")]
mod namespaces;
mod page;
mod process;
mod refusals;
mod shell;
mod simulate;
mod strangers;
mod verify;
