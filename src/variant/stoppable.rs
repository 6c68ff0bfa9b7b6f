//! The one way to stop long work.

use core::fmt;

use crate::stop::{Stop, Stopped};

/// A [`Puzzle`](super::Puzzle) or a [`Generator`](super::Generator) whose work gives up once a
/// function returns `true`: for a deadline, a cancel button or a progress bar. Their `stop_when`
/// makes one, as [`Solver::stop_when`](super::Solver::stop_when) does for a search.
///
/// The function is asked very often, so it should be as cheap as reading a clock. Work that takes
/// only microseconds, such as solving a plain 9x9, may never ask it.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use sudokit::variant::Generator;
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let is_late = || Instant::now() > deadline;
/// let puzzle = Generator::new(42, "9x9 killer".parse()?).stop_when(is_late).puzzle_at(0)?;
/// println!("{}", puzzle.stop_when(is_late).hint(&puzzle.givens())?);
/// assert!(puzzle.stop_when(|| true).level().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Stoppable<'a, T, F> {
    pub(super) subject: &'a T,
    stop: F,
}

/// The work was stopped before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("undecided: the search was stopped")]
#[non_exhaustive]
pub struct Undecided {
    /// The solutions that a [`Solver`](super::Solver) had found by then. It is 0 for other work.
    pub solutions_found: u64,
}

impl<'a, T, F: FnMut() -> bool> Stoppable<'a, T, F> {
    pub(super) const fn new(subject: &'a T, stop: F) -> Self {
        Self { subject, stop }
    }

    pub(super) fn run<R>(
        &mut self,
        work: impl FnOnce(&T, Stop<'_>) -> Result<R, Stopped>,
    ) -> Result<R, Undecided> {
        work(self.subject, &mut self.stop).map_err(|Stopped| Undecided { solutions_found: 0 })
    }
}

impl<T: fmt::Debug, F> fmt::Debug for Stoppable<'_, T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Stoppable").field(self.subject).finish_non_exhaustive()
    }
}
