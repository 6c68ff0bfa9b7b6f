//! Long work: without the GIL, until a time limit or Ctrl-C.

use std::time::{Duration, Instant};

use pyo3::prelude::*;
use sudokit_bindings::Stop;

use crate::error::{Result, UndecidedError, bad_argument, raised};

/// Looking for signals takes the GIL, which a busy thread gives up only after 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

/// Tells work when to end.
pub struct Watch {
    start: Instant,
    seconds: f64,
    next_look: Duration,
}

/// Does `work` without the GIL.
pub fn watched<T: Send>(
    py: Python,
    time_limit: Option<f64>,
    work: impl FnOnce(&mut Watch) -> Result<T> + Send,
) -> Result<T> {
    let seconds = time_limit.unwrap_or(f64::INFINITY);
    if seconds.is_nan() || seconds < 0.0 {
        return Err(bad_argument(format!("time_limit is {seconds}; expected 0 or more seconds")));
    }
    py.detach(|| work(&mut Watch { start: Instant::now(), seconds, next_look: BETWEEN_LOOKS }))
}

/// Does one piece of `work` that asks whether to stop, without the GIL.
pub fn stoppable<T: Send, E: Into<sudokit_bindings::Error>>(
    py: Python,
    time_limit: Option<f64>,
    work: impl FnOnce(Stop) -> std::result::Result<T, E> + Send,
) -> Result<T> {
    watched(py, time_limit, |watch| watch.run(work)?.map_err(raised))
}

impl Watch {
    /// Fails once the time is up, or with what a signal handler raises.
    pub fn check(&mut self) -> Result<()> {
        let elapsed = self.start.elapsed();
        if elapsed.as_secs_f64() > self.seconds {
            let message = format!("stopped at the time limit of {} s", self.seconds);
            return Err(UndecidedError::new_err(message).into());
        }
        if elapsed > self.next_look {
            self.next_look = elapsed + BETWEEN_LOOKS;
            Python::try_attach(|py| py.check_signals()).transpose()?;
        }
        Ok(())
    }

    /// Runs work that asks whether to stop, and fails as [`check`](Self::check) does if it had to.
    pub fn run<T>(&mut self, work: impl FnOnce(Stop) -> T) -> Result<T> {
        let mut reason = None;
        let found = work(&mut || {
            reason = reason.take().or_else(|| self.check().err());
            reason.is_some()
        });
        reason.map_or(Ok(found), Err)
    }
}
