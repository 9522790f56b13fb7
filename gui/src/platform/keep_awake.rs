//! Stops the computer from sleeping.

use std::sync::mpsc::{Sender, channel};

/// Keeps the computer and its display awake while it is on.
#[derive(Default)]
pub struct KeepAwake(Option<Sender<()>>);

impl KeepAwake {
    /// Switches it on or off.
    pub fn set(&mut self, on: bool) {
        if !on {
            self.0 = None;
        } else if self.0.is_none() {
            let (sender, receiver) = channel();
            self.0 = Some(sender);
            // The request can be slow, and on Windows it lasts only as long as the thread that made it.
            std::thread::spawn(move || {
                let mut request = keepawake::Builder::default();
                request.display(true).idle(true).app_name("Waxseal").reason("A game is being played");
                match request.create() {
                    // Nothing is ever sent, so this holds the guard until the sender is dropped.
                    Ok(_guard) => while receiver.recv().is_ok() {},
                    Err(error) => tracing::debug!(%error, "cannot keep awake"),
                }
            });
        }
    }
}
