//! Background work, so that the window never waits.

use crate::widgets::relay;
use egui::Context;
use std::sync::mpsc::{Receiver, channel};

/// A computation that runs on its own thread, unless it is for a browser's screen.
pub struct Job<T> {
    result: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts the work. The window repaints when it is done.
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let woken = ctx.clone();
        let run = move || {
            if sender.send(work()).is_ok() {
                woken.request_repaint();
            }
        };
        // No other thread can wake a browser's screen. Tests count frames, so they must not race one.
        if relay::is_remote(ctx) || cfg!(test) {
            run();
        } else {
            std::thread::spawn(run);
        }
        Self { result: receiver }
    }

    /// Takes the result if the job in `slot` has finished, and then empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
