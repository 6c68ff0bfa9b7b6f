//! One try at a puzzle: from an empty grid to clues of just the level asked for.

use alloc::vec;
use alloc::vec::Vec;

use super::cages::Cages;
use super::failure::Failure::{self, BadLuck};
use super::failure::require;
use super::grid::{leaders, pick};
use super::lines::Drawing;
use super::{fill, jigsaw};
use crate::engine::logic::{self, Layout, Position, Progress, end_state};
use crate::engine::{CellId, Cells, Mask, Search};
use crate::generate::stream::Stream;
use crate::stop::{self, Stop, Stopped};
use crate::transform::Symmetry;
use crate::variant::board::Board;
use crate::variant::kind::Kind;
use crate::variant::puzzle::Puzzle;
use crate::variant::regions::Regions;
use crate::variant::rule::{Rule, Variant};
use crate::vocabulary::Level;

pub struct Attempt<'a> {
    pub stream: Stream,
    pub level: Level,
    pub symmetry: Symmetry,
    pub stop: Stop<'a>,
}

/// A board of cages, and how far the techniques get on it.
struct Trial {
    board: Board,
    layout: Layout,
    end: Position,
    /// The false candidates that they leave.
    left: u32,
}

impl Attempt<'_> {
    /// A puzzle with just the regions and rules of `board`, whose solution has its digits.
    pub fn on_board(&mut self, board: &Board) -> Result<Puzzle, Failure> {
        let layout = Layout::new(board.model());
        let solution = fill::solution(&mut self.stream, &layout, &board.written(), self.stop)?;
        let solved = board.with_masks(&solution);
        require(solved.is_valid())?;
        let givens = self.dig(board, &layout, &solution)?;
        Ok(Puzzle::proven(board.with_masks(&givens), solved))
    }

    pub fn of_kind(&mut self, kind: Kind) -> Result<Puzzle, Failure> {
        let mut regions = None;
        if kind.has(Variant::Jigsaw) {
            let labels = jigsaw::regions(&mut self.stream, kind.size()).ok_or(BadLuck)?;
            regions = Some(Regions::Irregular(labels));
        }
        let base = kind.base(regions).map_err(|_| BadLuck)?;
        let mut layout = Layout::new(base.model());
        let none = base.written();
        let solution = fill::solution(&mut self.stream, &layout, &none, self.stop)?;
        let lines = Drawing::rules(&mut self.stream, kind, &solution).ok_or(BadLuck)?;
        let mut board = with(&base, lines).ok_or(BadLuck)?;
        if kind.has(Variant::Killer) && self.level > Level::Easy {
            let board = self.cage(kind, &board, &solution)?;
            return Ok(Puzzle::proven(board.clone(), board.with_masks(&solution)));
        }
        if kind.has(Variant::Killer) {
            let cages =
                Cages::new(&mut self.stream, &solution, self.symmetry, sizes(self.level, kind));
            require(cages.has_few_singles())?;
            board = with(&board, cages.rules()).ok_or(BadLuck)?;
        }
        if board.rules().len() > base.rules().len() {
            layout = Layout::new(board.model());
        }
        let givens = self.dig(&board, &layout, &solution)?;
        require(self.needs_variants(kind, &board, &givens)?)?;
        Ok(Puzzle::proven(board.with_masks(&givens), board.with_masks(&solution)))
    }

    /// The techniques that digging keeps the puzzle within.
    fn ceiling(&self) -> Level {
        self.level.min(Level::Expert)
    }

    /// Empties each orbit whose loss leaves the puzzle within the level. Fails if it ends up easier.
    fn dig(
        &mut self,
        board: &Board,
        layout: &Layout,
        solution: &[Mask],
    ) -> Result<Vec<Mask>, Failure> {
        let (size, symmetry) = (layout.size(), self.symmetry);
        let mut givens = solution.to_vec();
        let mut leaders = leaders(&mut self.stream, symmetry, size);
        // Setters keep their lines clear of givens, so those are the first to go.
        let on_lines = cells_on_lines(board);
        leaders.sort_by_key(|&leader| {
            !symmetry.images(leader, size).any(|cell| on_lines.contains(cell as CellId))
        });
        let mut position = Position::new(layout, &givens);
        let (mut orbit, mut kept) = (Vec::new(), Vec::new());
        for leader in leaders {
            orbit.clear();
            orbit.extend(symmetry.images(leader, size));
            orbit.iter().for_each(|&cell| givens[cell] = 0);
            let can_go = if self.level == Level::Easy {
                stop::check(self.stop)?;
                logic::is_easy(layout, &givens)
            } else {
                // Once the orbit is found again, the rest follows as it did before.
                let is_back = |position: &Position| {
                    orbit.iter().all(|&cell| position.grid[cell] == solution[cell])
                };
                position.reset(layout, &givens);
                logic::solve(layout, &mut position, self.ceiling(), &is_back, self.stop)?
                    == Progress::Enough
            };
            if !can_go {
                orbit.iter().for_each(|&cell| givens[cell] = solution[cell]);
                kept.push(leader);
            }
        }
        if self.level < Level::Extreme {
            require(self.is_hard_enough(layout, &givens)?)?;
            return Ok(givens);
        }
        // Expert solves no puzzle with an orbit less, so the first that is unique is Extreme.
        for leader in kept {
            let mut fewer = givens.clone();
            symmetry.images(leader, size).for_each(|cell| fewer[cell] = 0);
            if self.is_unique(layout, Position::new(layout, &fewer))? {
                return Ok(fewer);
            }
        }
        Err(BadLuck)
    }

    /// Covers the grid with cages that need no givens. Where the techniques stall, the cages are
    /// cut anew; then they are merged until the puzzle is hard enough.
    fn cage(&mut self, kind: Kind, base: &Board, solution: &[Mask]) -> Result<Board, Failure> {
        let (none, sizes) = (vec![0; solution.len()], sizes(self.level, kind));
        let mut cages = Cages::new(&mut self.stream, solution, self.symmetry, sizes);
        let mut trial = self.try_cages(base, &cages)?.ok_or(BadLuck)?;
        for _ in 0..solution.len() * 3 / 4 {
            let open = (0..solution.len()).filter(|&cell| trial.end.written[cell] == 0);
            let Some(cell) = pick(&mut self.stream, open) else { break };
            let mut recut = cages.clone();
            recut.recut(&mut self.stream, cell, sizes);
            if let Some(next) = self.try_cages(base, &recut)?.filter(|next| next.left <= trial.left)
            {
                (cages, trial) = (recut, next);
            }
        }
        require(trial.left == 0)?;
        let mut edges = cages.edges(&mut self.stream).into_iter();
        while !(self.is_hard_enough(&trial.layout, &none)?
            && self.needs_variants(kind, &trial.board, &none)?)
        {
            (cages, trial) = loop {
                let Some(merged) = cages.merged(edges.next().ok_or(BadLuck)?) else { continue };
                if let Some(next) = self.try_cages(base, &merged)?
                    && self.is_fair(&next)?
                {
                    break (merged, next);
                }
            };
        }
        Ok(trial.board)
    }

    /// `None` if the cages will not do, however far the techniques get.
    fn try_cages(&mut self, base: &Board, cages: &Cages) -> Result<Option<Trial>, Stopped> {
        if !cages.has_few_singles() {
            return Ok(None);
        }
        let Some(board) = with(base, cages.rules()) else { return Ok(None) };
        let layout = Layout::new(board.model());
        let end = end_state(&layout, &board.written(), self.ceiling(), self.stop)?;
        let left = end.grid.iter().map(|digits| digits.count_ones() - 1).sum();
        Ok(Some(Trial { board, layout, end, left }))
    }

    /// Whether the cages make a puzzle within the level.
    fn is_fair(&mut self, trial: &Trial) -> Result<bool, Stopped> {
        Ok(trial.left == 0
            || self.level == Level::Extreme && self.is_unique(&trial.layout, trial.end.clone())?)
    }

    /// Whether the level below is not enough.
    fn is_hard_enough(&mut self, layout: &Layout, givens: &[Mask]) -> Result<bool, Stopped> {
        Ok(match self.level {
            Level::Easy => true,
            Level::Medium => !logic::is_easy(layout, givens),
            level => {
                !end_state(layout, givens, Level::ALL[level as usize - 1], self.stop)?.is_full()
            }
        })
    }

    /// From Medium up, whether the level's techniques stall without any one of the variants.
    fn needs_variants(
        &mut self,
        kind: Kind,
        board: &Board,
        givens: &[Mask],
    ) -> Result<bool, Stopped> {
        if self.level == Level::Easy {
            return Ok(true);
        }
        for variant in kind.variants() {
            let Some(plainer) = without(board, variant) else { return Ok(false) };
            let layout = Layout::new(plainer.model());
            if end_state(&layout, givens, self.ceiling(), self.stop)?.is_full() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a position that has a solution has no second one.
    fn is_unique(&mut self, layout: &Layout, position: Position) -> Result<bool, Stopped> {
        let mut search = Search::new(layout.model.clone(), position.grid);
        Ok(search.next(self.stop)?.is_none() || search.next(self.stop)?.is_none())
    }
}

/// The sizes that new cages aim for. With many digits, a sum tells less.
fn sizes(level: Level, kind: Kind) -> &'static [usize] {
    match level {
        Level::Easy | Level::Medium if kind.size() > 12 => &[2],
        _ if kind.size() > 12 => &[2, 2, 2, 3],
        Level::Easy | Level::Medium => &[2, 2, 2, 2, 2, 3, 3, 4],
        Level::Hard => &[2, 2, 3, 3, 3, 4, 4],
        Level::Expert | Level::Extreme => &[2, 3, 3, 4, 4],
    }
}

/// Seeds rest on which lines count, so those of other variants do not.
fn cells_on_lines(board: &Board) -> Cells {
    let size = board.size();
    let is_line =
        |rule: &&Rule| matches!(rule.variant(size), Some(Variant::Thermo | Variant::Arrow));
    let lines = board.rules().iter().filter(is_line);
    lines.flat_map(Rule::all_cells).map(|cell| cell.id(size)).collect()
}

fn with(board: &Board, rules: impl IntoIterator<Item = Rule>) -> Option<Board> {
    let mut board = board.clone();
    rules.into_iter().try_for_each(|rule| board.add_rule(rule)).ok().map(|()| board)
}

/// The grid of `board` with all but one of its variants.
fn without(board: &Board, variant: Variant) -> Option<Board> {
    let size = board.size();
    let regions = if variant == Variant::Jigsaw { Regions::None } else { board.regions().clone() };
    let rules = board.rules().iter().filter(|rule| rule.variant(size) != Some(variant));
    with(&Board::with_regions(size, regions).ok()?, rules.cloned())
}
