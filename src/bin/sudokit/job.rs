//! Work on all cores with results in order, and what the user is told meanwhile.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Once, mpsc};
use std::time::Duration;
use std::{panic, thread};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

/// Work that ends sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// How many chunks each thread gets before the results are written. More would even out slow
/// chunks better, and hold more results in memory.
const CHUNKS_PER_THREAD: usize = 32;

pub struct Job {
    pub bar: ProgressBar,
    show_bar: Once,
    has_complaints: AtomicBool,
}

impl Job {
    pub fn new() -> Self {
        Self { bar: ProgressBar::hidden(), show_bar: Once::new(), has_complaints: false.into() }
    }

    /// Keeps the bar from ever being drawn.
    pub fn forgo_progress(&self) {
        self.show_bar.call_once(|| {});
    }

    pub fn clear_progress(&self) {
        self.bar.finish_and_clear();
    }

    pub fn tell(&self, message: impl Display) {
        let line = format!("sudokit: {message}\n");
        // Nobody is left to tell if standard error is closed.
        let _ = self.bar.suspend(|| io::stderr().write_all(line.as_bytes()));
    }

    /// Tells of something that makes the exit status a failure.
    pub fn complain(&self, message: impl Display) {
        self.has_complaints.store(true, Ordering::Relaxed);
        self.tell(message);
    }

    pub fn has_complaints(&self) -> bool {
        self.has_complaints.load(Ordering::Relaxed)
    }

    /// Runs `work` on the chunks of `batches` in parallel, and `deliver` on the results in order.
    pub fn run<T: Sync, R: Send>(
        &self,
        mut batches: impl Iterator<Item = Vec<T>>,
        work: impl Fn(&T) -> R + Sync,
        deliver: impl FnMut(R) -> anyhow::Result<()> + Send,
    ) -> anyhow::Result<()> {
        let (window, work) = (CHUNKS_PER_THREAD * rayon::current_num_threads(), &work);
        let (sender, receiver) = mpsc::sync_channel::<Vec<R>>(0);
        thread::scope(|scope| {
            // Each window is delivered while the next is worked on.
            let delivery = scope.spawn(|| receiver.into_iter().flatten().try_for_each(deliver));
            // Sending fails only once the delivery has, and that has the reason.
            let _ = batches.try_for_each(move |batch| {
                batch.chunks(window).try_for_each(|chunks| {
                    sender.send(chunks.par_iter().with_max_len(1).map(work).collect())
                })
            });
            delivery.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
        })
    }

    /// Counts boards as done.
    pub fn advance(&self, boards: usize) {
        self.bar.inc(boards as u64);
        if !self.show_bar.is_completed() && self.bar.elapsed() > PATIENCE {
            self.show_bar.call_once(|| self.draw_bar());
        }
    }

    fn draw_bar(&self) {
        let template = match self.bar.length() {
            Some(_) => "{wide_bar} {percent}%, {human_pos} boards, {eta} left",
            None => "{spinner} {human_pos} boards in {elapsed}",
        };
        if let (Ok(style), true) =
            (ProgressStyle::with_template(template), io::stderr().is_terminal())
        {
            self.bar.set_style(style);
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }
}
