//! Background work, so that the window never waits.

use crate::widgets::relay;
use egui::Context;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

const POLL: Duration = Duration::from_millis(50);

/// A computation that runs on its own thread.
pub struct Job<T> {
    result: Receiver<T>,
    ctx: Context,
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
        // Tests count frames, so they must not race a thread.
        if cfg!(test) {
            run();
        } else {
            std::thread::spawn(run);
        }
        Self { result: receiver, ctx: ctx.clone() }
    }

    /// Takes the result if the job in `slot` has finished, and then empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.as_ref()?;
        let result = match job.result.try_recv() {
            Ok(result) => result,
            // Nothing can wake a browser's screen from another thread, so it looks again soon.
            Err(TryRecvError::Empty) if relay::is_remote(&job.ctx) => {
                job.ctx.request_repaint_after(POLL);
                return None;
            }
            Err(_) => return None,
        };
        *slot = None;
        Some(result)
    }
}
