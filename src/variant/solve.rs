//! Solutions, counts, and what a setter asks about a puzzle.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::{self, FusedIterator};

use super::board::Board;
use super::cell::Cell;
use super::conflict::Conflict;
use super::digit::DigitSet;
use super::stoppable::Undecided;
use crate::engine::{CellId, Mask, Search, mask};
use crate::solve::front::{self as classic, CAN_STOP_COUNTING};
use crate::stop::Stopped;

const UNREAD: &str = " under the rules that were understood, and its text may state another";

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

/// Something that a setter has put on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The digit in this cell.
    Given(Cell),
    /// The rule at this place of [`Board::rules`].
    Rule(usize),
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

    /// For each cell in reading order, the digits that it holds in some solution. All are empty if
    /// there is no solution.
    ///
    /// # Errors
    ///
    /// Fails if the search is stopped.
    pub fn true_candidates(mut self) -> Result<Vec<DigitSet>, Undecided> {
        let mut search = self.search(&self.board);
        let (mut seen, mut count) = (vec![0; self.board.digits().len()], 0);
        for (cell, digits) in self.board.masks().into_iter().enumerate() {
            for digit in mask::singles(digits) {
                if seen[cell] & digit != 0 || !search.start_over(cell as CellId, digit, &seen) {
                    continue;
                }
                // Unless it has the digit, this solution proves that none does.
                let Some(solution) = self.next(&mut search, count)? else { break };
                let is_new = solution.iter().zip(&seen).any(|(digit, seen)| digit & !seen != 0);
                count += u64::from(is_new);
                seen.iter_mut().zip(solution).for_each(|(seen, digit)| *seen |= digit);
            }
        }
        Ok(seen.into_iter().map(DigitSet::from_bits).collect())
    }

    /// The givens and rules without any one of which the solution is still the only one. Taking
    /// out one can make another necessary.
    ///
    /// # Errors
    ///
    /// Fails as [`solve`](Self::solve) does.
    pub fn spare_clues(mut self) -> Result<Vec<Clue>, SolveError> {
        let solution = self.only_solution()?.masks();
        let board = self.board.clone();
        let mut spare = Vec::new();
        for (index, cell) in
            board.cells().enumerate().filter(|&(_, cell)| board.get(cell).is_some())
        {
            let mut grid = board.masks();
            grid[index] ^= mask::all(board.size());
            let mut search = self.search_in(&board, grid);
            if self.next(&mut search, 1)?.is_none() {
                spare.push(Clue::Given(cell));
            }
        }
        for index in 0..board.rules().len() {
            let mut fewer = board.clone();
            fewer.remove_rule(index);
            // Without one of its marks, an `AllMarked` rule has other solutions altogether.
            let mut search = self.search(&fewer);
            if self.next(&mut search, 1)? == Some(&solution) && self.next(&mut search, 1)?.is_none()
            {
                spare.push(Clue::Rule(index));
            }
        }
        Ok(spare)
    }

    fn only_solution(&mut self) -> Result<Board, SolveError> {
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

    fn search(&self, board: &Board) -> Search {
        self.search_in(board, board.masks())
    }

    fn search_in(&self, board: &Board, grid: Vec<Mask>) -> Search {
        let search = Search::new(board.model(), grid);
        if self.steps_left.is_some() { search.reproducible() } else { search }
    }

    fn next<'a>(
        &mut self,
        search: &'a mut Search,
        solutions_found: u64,
    ) -> Result<Option<&'a [Mask]>, Undecided> {
        search.next(&mut || self.take_step()).map_err(|Stopped| Undecided { solutions_found })
    }

    /// Counts a step, and returns whether to stop instead.
    fn take_step(&mut self) -> bool {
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
