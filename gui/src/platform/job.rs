//! Background work, so that the window never waits.

use egui::Context;
use std::sync::mpsc::{Receiver, channel};

/// A computation that runs on its own thread.
pub struct Job<T>(Receiver<T>);

impl<T: Send + 'static> Job<T> {
    /// Starts the work. The window repaints when it is done.
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let ctx = ctx.clone();
        let run = move || {
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        };
        // Tests count frames, so they must not race a thread.
        if cfg!(test) {
            run();
        } else {
            std::thread::spawn(run);
        }
        Self(receiver)
    }

    /// Takes the result if the job in `slot` has finished, and then empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
