//! Waxseal's window: its screens, and one board view a game. It holds no rules.

#[allow(dead_code, unused_imports)]
mod board;
#[allow(dead_code)]
mod canvas;
#[allow(dead_code)]
mod chat;
#[allow(dead_code)]
mod games;
mod job;
#[allow(dead_code, unused_imports)]
mod kit;
#[allow(dead_code)]
mod language;
#[cfg(test)]
#[allow(dead_code)]
mod rehearsal;
#[allow(dead_code)]
mod rules;
#[allow(dead_code)]
mod table;
