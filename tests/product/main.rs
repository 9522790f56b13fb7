//! Tests of the whole product, through its binary.

#[cfg(unix)]
mod backups;
mod bots;
mod content;
mod copies;
mod crashes;
mod demo;
mod door;
mod endings;
mod help;
mod judgement;
mod loopback;
mod memory_table;
#[cfg(target_os = "linux")]
mod namespaces;
mod output_files;
// Only here can a test choose the browser that is opened.
#[cfg(target_os = "linux")]
mod own_page;
mod page;
mod phones;
mod process;
mod protocol_cheats;
mod refusals;
mod resuming;
mod shell;
mod simulate;
mod strangers;
mod translations;
mod verify;
