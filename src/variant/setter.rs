//! What a setter asks about a board. Each question takes many searches.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::board::Board;
use super::cell::Cell;
use super::digit::DigitSet;
use super::rule::{Mark, Rule};
use super::solve::{SolveError, Solver};
use super::stoppable::Undecided;
use crate::engine::{CellId, mask};
use crate::solve::front as classic;
use crate::stop::Stopped;

/// The steps that the first searches for a clash may take.
const FIRST_PATIENCE: u64 = 64;

/// Something that a setter has put on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The digit in this cell.
    Given(Cell),
    /// The rule at this place of [`Board::rules`].
    Rule(usize),
}

/// What a search of bounded length finds out.
#[derive(PartialEq)]
enum Probe {
    Solvable,
    Unsolvable,
    Unknown,
}

impl<Stop: FnMut() -> bool> Solver<Stop> {
    /// For each cell in reading order, the digits that it holds in some solution. All are empty if
    /// there is no solution.
    ///
    /// # Errors
    ///
    /// Fails if the search is stopped.
    pub fn true_candidates(mut self) -> Result<Vec<DigitSet>, Undecided> {
        let mut search = self.search(&self.board);
        let (mut seen, mut count) = (vec![0; self.board.digits().len()], 0);
        // A search that guesses as it likes is the quickest to show that there is just one solution.
        while count < 2 {
            let Some(solution) = self.next(&mut search, count)? else {
                return Ok(seen.into_iter().map(DigitSet::from_bits).collect());
            };
            seen.iter_mut().zip(solution).for_each(|(seen, digit)| *seen |= digit);
            count += 1;
        }
        let mut search = self.search(&self.board);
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

    /// Givens and rules that have no solution together, though without any one of them the rest
    /// have. `None` if the board has a solution, and empty if its regions alone have none.
    ///
    /// A board may have many such sets. Those that are easy to see are preferred, but which one is
    /// given is not promised. A set with a [`Rule::AllMarked`] clashes with only its own marks drawn.
    ///
    /// ```
    /// use sudokit::variant::{Board, Clue, Rule, Solver};
    ///
    /// let mut board = Board::read("4..1............")?;
    /// board.add_rule(Rule::Cage { sum: 7, cells: vec!["r1c2".parse()?, "r1c3".parse()?] })?;
    /// let clash = Solver::new(&board).clash()?;
    /// assert_eq!(clash, Some(vec![Clue::Given("r1c1".parse()?), Clue::Rule(0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the search is stopped.
    pub fn clash(mut self) -> Result<Option<Vec<Clue>>, Undecided> {
        let board = self.board.clone();
        if self.probe(&board, u64::MAX)? == Probe::Solvable {
            return Ok(None);
        }
        let givens = board.cells().filter(|&cell| board.get(cell).is_some()).map(Clue::Given);
        let clues = givens.chain((0..board.rules().len()).map(Clue::Rule)).collect();
        let mut clash = Clash { board: &board, clues, needed: BTreeSet::new() };
        // To take a mark from under an `AllMarked` may start a clash that the setter never made.
        self.shrink(&mut clash, &|rule| rule.is_some_and(bans_unmarked))?;
        self.shrink(&mut clash, &|rule| rule.and_then(Mark::of).is_none())?;
        self.shrink(&mut clash, &|_| true)?;
        Ok(Some(clash.clues))
    }

    /// Drops each clue that may go and is not needed. It tries many at once, then fewer, and then
    /// single ones with ever longer searches, so that what is left is quick to refute.
    fn shrink(
        &mut self,
        clash: &mut Clash<'_>,
        may_go: &dyn Fn(Option<&Rule>) -> bool,
    ) -> Result<(), Undecided> {
        let (mut at_once, mut patience) = (usize::MAX, FIRST_PATIENCE);
        loop {
            let is_open = |clue: &Clue| !clash.needed.contains(clue) && may_go(clash.rule(*clue));
            let open = Vec::from_iter(clash.clues.iter().copied().filter(is_open));
            if open.is_empty() {
                return Ok(());
            } else if at_once == 1 {
                patience = patience.saturating_mul(4);
            }
            at_once = at_once.min(open.len()).div_ceil(2);
            for dropped in open.chunks(at_once) {
                let mut rest = clash.clues.clone();
                rest.retain(|clue| dropped.binary_search(clue).is_err());
                match (self.probe(&clash.board_with(&rest), patience)?, dropped) {
                    (Probe::Unsolvable, _) => clash.narrow_to(rest),
                    (Probe::Solvable, &[clue]) => drop(clash.needed.insert(clue)),
                    (Probe::Solvable | Probe::Unknown, _) => {}
                }
            }
        }
    }

    fn probe(&mut self, board: &Board, mut patience: u64) -> Result<Probe, Undecided> {
        let verdict = |is_solvable| if is_solvable { Probe::Solvable } else { Probe::Unsolvable };
        if let Some(board) = board.to_classic() {
            return Ok(verdict(classic::find(&board, 1).count > 0));
        }
        let (mut search, mut is_stopped) = (self.search(board), false);
        let found = search.next(&mut || {
            patience = patience.saturating_sub(1);
            is_stopped = self.take_step();
            is_stopped || patience == 0
        });
        match found {
            Ok(solution) => Ok(verdict(solution.is_some())),
            Err(Stopped) if is_stopped => Err(Undecided { solutions_found: 0 }),
            Err(Stopped) => Ok(Probe::Unknown),
        }
    }
}

/// Clues of a board that have no solution together.
struct Clash<'a> {
    board: &'a Board,
    /// In order.
    clues: Vec<Clue>,
    /// Those without which the others are known to have one.
    needed: BTreeSet<Clue>,
}

impl Clash<'_> {
    fn rule(&self, clue: Clue) -> Option<&Rule> {
        match clue {
            Clue::Given(_) => None,
            Clue::Rule(index) => Some(&self.board.rules()[index]),
        }
    }

    fn narrow_to(&mut self, clues: Vec<Clue>) {
        self.clues = clues;
        // Fewer clues allow more, so what was needed still is. But there, fewer marks allow less.
        if self.clues.iter().filter_map(|&clue| self.rule(clue)).any(bans_unmarked) {
            self.needed.clear();
        }
    }

    /// The grid with only these `clues`.
    fn board_with(&self, clues: &[Clue]) -> Board {
        let mut board = Board::empty(self.board.footprint().clone());
        for &clue in clues {
            let added = match clue {
                Clue::Given(cell) => self.board.get(cell).map(|digit| board.set(cell, digit)),
                Clue::Rule(index) => Some(board.add_rule(self.board.rules()[index].clone())),
            };
            added.transpose().expect("the clues are from a board with this grid");
        }
        board
    }
}

const fn bans_unmarked(rule: &Rule) -> bool {
    matches!(rule, Rule::AllMarked { .. })
}
