//! Solutions and counts.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::{self, FusedIterator};

use super::board::Board;
use super::cell::Cell;
use super::conflict::Conflict;
use super::stoppable::Undecided;
use crate::engine::{Mask, Search};
use crate::solve::front::{self as classic, CAN_STOP_COUNTING};
use crate::stop::Stopped;

const UNREAD: &str = "; its text may state a rule, which was not understood";

/// The steps that it may take to learn whether the rules that were understood settle a board.
const SETTLING_STEPS: u64 = 20_000;

/// Why a board is not known to have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The digits break a rule. These are the [`Board::conflicts`].
    #[error("the givens conflict{}", .0.first().map(|first| alloc::format!(": {first}")).unwrap_or_default())]
    Conflicts(Vec<Conflict>),
    /// The board is valid, but cannot be completed.
    #[error("the board has no solution")]
    NoSolution,
    /// The board has these two different solutions, and perhaps more. Which two is not promised.
    #[error("the board has several solutions{}", if .0[0].about().may_state_a_rule() { UNREAD } else { "" })]
    MultipleSolutions(Box<[Board; 2]>),
    /// A [`Solver`] was stopped.
    #[error(transparent)]
    Undecided(#[from] Undecided),
}

impl SolveError {
    /// The cells in which the two solutions of [`MultipleSolutions`](Self::MultipleSolutions) differ,
    /// in reading order. Any other error has none.
    #[must_use]
    pub fn differences(&self) -> Vec<Cell> {
        let Self::MultipleSolutions(two) = self else { return Vec::new() };
        two[0].cells().filter(|&cell| two[0].get(cell) != two[1].get(cell)).collect()
    }
}

impl Board {
    /// The one solution of this board.
    ///
    /// Large grids and sparse rules can take longer than anyone would wait. For boards from
    /// strangers, use a [`Solver`] with a bound.
    ///
    /// # Errors
    ///
    /// Fails if the givens conflict, or if there is no solution or more than one.
    pub fn solve(&self) -> Result<Self, SolveError> {
        Solver::new(self).solve()
    }

    /// The number of solutions, counting no further than `limit`. A board with conflicts has 0.
    #[must_use]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        match self.to_classic() {
            Some(board) => board.count_solutions(limit),
            None => {
                let count = Solver::new(self).count_solutions(limit);
                count.unwrap_or_else(|stopped| stopped.solutions_found)
            }
        }
    }

    /// Whether the board may be another puzzle than it seems: its [words](Self::about) may state a
    /// rule, and a short search does not show exactly one solution without that rule.
    #[must_use]
    #[inline]
    pub fn may_lack_a_rule(&self) -> bool {
        self.about().has_words()
            && self.about().may_state_a_rule()
            && self.solve_briefly().is_none()
    }

    /// The only solution, if a short search shows it.
    pub(super) fn solve_briefly(&self) -> Option<Self> {
        Solver::new(self).max_steps(SETTLING_STEPS).solve().ok()
    }

    /// Every solution once, each found when it is asked for. Their order may change between releases.
    pub fn solutions(&self) -> impl FusedIterator<Item = Self> + use<> {
        Solver::new(self).solutions().flatten()
    }
}

/// Searches that can be bounded and stopped, and the questions that take many searches.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use sudokit::variant::{Board, Solver};
///
/// let board = Board::new(16)?;
/// let deadline = Instant::now() + Duration::from_millis(10);
/// let solver = Solver::new(&board).stop_when(|| Instant::now() > deadline);
/// let undecided = solver.count_solutions(u64::MAX).unwrap_err();
/// println!("at least {} solutions", undecided.solutions_found);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Solver<Stop = fn() -> bool> {
    pub(super) board: Board,
    steps_left: Option<u64>,
    stop: Stop,
}

impl<Stop> core::fmt::Debug for Solver<Stop> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Solver").field("board", &self.board).finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver for `board`, without a bound.
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), steps_left: None, stop: || false }
    }
}

impl<Stop: FnMut() -> bool> Solver<Stop> {
    /// Gives up after this many steps in all. A step is a guess or a dead end, and takes a few
    /// microseconds on a 9x9. The steps that a board takes are the same on every processor, but may
    /// change between releases; solving a plain 9x9 takes none. A hard puzzle takes several times as
    /// long with this bound as with [`stop_when`](Self::stop_when), which may use vectors.
    pub fn max_steps(self, steps: u64) -> Self {
        Self { steps_left: Some(steps), ..self }
    }

    /// Calls `stop` before each step, and gives up once it returns `true`: for a deadline, a cancel
    /// button or a progress bar. It replaces any earlier such function.
    pub fn stop_when<New: FnMut() -> bool>(self, stop: New) -> Solver<New> {
        Solver { board: self.board, steps_left: self.steps_left, stop }
    }

    /// Like [`Board::solve`].
    ///
    /// # Errors
    ///
    /// Also fails if the search is stopped.
    pub fn solve(mut self) -> Result<Board, SolveError> {
        self.only_solution()
    }

    /// Like [`Board::count_solutions`].
    ///
    /// # Errors
    ///
    /// Fails if the search is stopped, and tells how far it had counted.
    pub fn count_solutions(mut self, limit: u64) -> Result<u64, Undecided> {
        if let Some(board) = self.board.to_classic().filter(|_| CAN_STOP_COUNTING) {
            let mut is_stopped = false;
            let count = classic::count(&board, limit, &mut || {
                is_stopped = self.take_step();
                is_stopped
            });
            return if is_stopped { Err(Undecided { solutions_found: count }) } else { Ok(count) };
        }
        let (mut search, mut count) = (self.search(&self.board), 0);
        while count < limit && self.next(&mut search, count)?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    /// Like [`Board::solutions`]. If the search is stopped, the last item is an error.
    pub fn solutions(mut self) -> impl FusedIterator<Item = Result<Board, Undecided>> + use<Stop> {
        let mut listing = Some(match self.board.to_classic() {
            Some(board) => Listing::Classic(Box::new(board.solutions())),
            None => Listing::General(Box::new(self.search(&self.board).reproducible())),
        });
        let mut count = 0;
        let solutions = iter::from_fn(move || {
            let next = match listing.as_mut()? {
                Listing::Classic(_) if self.take_step() => {
                    Err(Undecided { solutions_found: count })
                }
                Listing::Classic(solutions) => Ok(solutions.next()?.into()),
                Listing::General(search) => {
                    let next = self.next(search, count).transpose()?;
                    next.map(|solution| self.board.with_masks(solution))
                }
            };
            listing.take_if(|_| next.is_err());
            count += 1;
            Some(next)
        });
        solutions.fuse()
    }

    pub(super) fn only_solution(&mut self) -> Result<Board, SolveError> {
        if let Some(board) = self.board.to_classic() {
            let found = classic::find(&board, 2);
            return match found.count {
                0 => Err(unsolvable(&self.board)),
                1 => Ok(found.last.into()),
                _ => {
                    Err(self.several([classic::find(&board, 1).last, found.last].map(Board::from)))
                }
            };
        }
        let mut search = self.search(&self.board);
        let Some(first) = self.next(&mut search, 0)? else { return Err(unsolvable(&self.board)) };
        let first = self.board.with_masks(first);
        match self.next(&mut search, 1)?.map(|second| self.board.with_masks(second)) {
            Some(second) => Err(self.several([first, second])),
            None => Ok(first),
        }
    }

    /// The solutions keep the board's words, which the error's message looks at.
    fn several(&self, two: [Board; 2]) -> SolveError {
        let two = two.map(|solution| solution.with_about(self.board.about().clone()));
        SolveError::MultipleSolutions(Box::new(two))
    }

    pub(super) fn search(&self, board: &Board) -> Search {
        self.search_in(board, board.masks())
    }

    pub(super) fn search_in(&self, board: &Board, grid: Vec<Mask>) -> Search {
        let search = Search::new(board.model(), grid);
        if self.steps_left.is_some() { search.reproducible() } else { search }
    }

    pub(super) fn next<'a>(
        &mut self,
        search: &'a mut Search,
        solutions_found: u64,
    ) -> Result<Option<&'a [Mask]>, Undecided> {
        search.next(&mut || self.take_step()).map_err(|Stopped| Undecided { solutions_found })
    }

    /// Counts a step, and returns whether to stop instead.
    pub(super) fn take_step(&mut self) -> bool {
        let is_spent = self.steps_left == Some(0);
        self.steps_left = self.steps_left.map(|left| left.saturating_sub(1));
        is_spent || (self.stop)()
    }
}

enum Listing {
    Classic(Box<crate::Solutions>),
    General(Box<Search>),
}

/// The error for a board that is known to have no solution.
fn unsolvable(board: &Board) -> SolveError {
    if board.is_valid() { SolveError::NoSolution } else { SolveError::Conflicts(board.conflicts()) }
}
