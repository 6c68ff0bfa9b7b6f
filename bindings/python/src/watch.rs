//! Long work: without the GIL, until a time limit or Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use sudokit_bindings::Stop;

use crate::error::{Result, UndecidedError, bad_argument};

/// Looking for signals takes the GIL, which a busy thread gives up only after 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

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

    /// Runs a search that asks whether to stop.
    pub fn search<T>(&mut self, search: impl FnOnce(Stop) -> T) -> Result<T> {
        let mut reason = None;
        let found = search(&mut || {
            reason = reason.take().or_else(|| self.check().err());
            reason.is_some()
        });
        reason.map_or(Ok(found), Err)
    }

    /// Runs work that cannot be stopped. Unless it `is_quick` it gets a thread, which is left to
    /// finish alone if the wait ends first.
    pub fn wait<T: Send + 'static>(
        &mut self,
        is_quick: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if is_quick {
            return Ok(work());
        }
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(work())).map_err(PyErr::from)?;
        loop {
            match receiver.recv_timeout(Duration::from_millis(10)) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => self.check()?,
                Err(lost) => return Err(PyRuntimeError::new_err(lost.to_string()).into()),
            }
        }
    }
}
