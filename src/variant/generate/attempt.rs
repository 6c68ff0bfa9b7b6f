//! One try at a puzzle: from an empty grid to clues of just the level asked for.

use alloc::vec;
use alloc::vec::Vec;

use super::cages::Cages;
use super::failure::Failure::{self, BadLuck};
use super::failure::require;
use super::grid::{leaders, pick};
use super::lines::Drawing;
use super::{fill, jigsaw};
use crate::engine::logic::{self, Layout, Position, Progress, Snapshots, end_state};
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

/// A board and its layout.
pub struct Ground {
    board: Board,
    layout: Layout,
}

impl Ground {
    fn new(board: Board) -> Self {
        Self { layout: Layout::new(board.model()), board }
    }
}

/// Some cages, and how far the techniques get with them.
struct Trial<'a> {
    cages: Cages<'a>,
    end: Position,
    /// The false candidates that they leave.
    left: u32,
}

impl Attempt<'_> {
    /// A puzzle with just the regions and rules of `board`, whose solution has its digits. The
    /// `ground` is kept from one attempt to the next.
    pub fn on_board(
        &mut self,
        board: &Board,
        ground: &mut Option<Ground>,
    ) -> Result<Puzzle, Failure> {
        let ground = ground.get_or_insert_with(|| Ground::new(board.clone()));
        let solution =
            fill::solution(&mut self.stream, &ground.layout, &board.written(), self.stop)?;
        let solved = board.with_masks(&solution);
        require(solved.is_valid())?;
        let givens = self.dig(ground, &solution)?;
        Ok(Puzzle::proven(board.with_masks(&givens), solved))
    }

    /// A puzzle of this kind. Unless it is a jigsaw, the `ground` is kept for the next attempt.
    pub fn of_kind(&mut self, kind: Kind, ground: &mut Option<Ground>) -> Result<Puzzle, Failure> {
        let mut regions = None;
        if kind.has(Variant::Jigsaw) {
            let labels = jigsaw::regions(&mut self.stream, kind.size()).ok_or(BadLuck)?;
            (regions, *ground) = (Some(Regions::Irregular(labels)), None);
        }
        let base = match ground {
            Some(ground) => &*ground,
            None => ground.insert(Ground::new(kind.base(regions).map_err(|_| BadLuck)?)),
        };
        let solution =
            fill::solution(&mut self.stream, &base.layout, &base.board.written(), self.stop)?;
        let mut clues = Drawing::rules(&mut self.stream, kind, &solution).ok_or(BadLuck)?;
        if kind.has(Variant::Killer) && self.level == Level::Easy {
            let cages =
                Cages::new(&mut self.stream, &solution, self.symmetry, sizes(self.level, kind));
            require(cages.has_few_singles())?;
            clues.extend(cages.rules());
        }
        let ground = match clues.is_empty() {
            true => base,
            false => &Ground::new(with(&base.board, clues).ok_or(BadLuck)?),
        };
        if kind.has(Variant::Killer) && self.level > Level::Easy {
            let board = self.cage(kind, ground, &solution)?;
            return Ok(Puzzle::proven(board.clone(), board.with_masks(&solution)));
        }
        let (board, givens) = (&ground.board, self.dig(ground, &solution)?);
        require(self.needs_variants(kind, board, &givens)?)?;
        Ok(Puzzle::proven(board.with_masks(&givens), board.with_masks(&solution)))
    }

    /// The techniques that digging keeps the puzzle within.
    fn ceiling(&self) -> Level {
        self.level.min(Level::Expert)
    }

    /// Empties each orbit whose loss leaves the puzzle within the level. Fails if it ends up easier.
    fn dig(&mut self, ground: &Ground, solution: &[Mask]) -> Result<Vec<Mask>, Failure> {
        let Ground { board, layout } = ground;
        let (size, symmetry) = (layout.size(), self.symmetry);
        let mut leaders = leaders(&mut self.stream, symmetry, size);
        // Setters keep their lines clear of givens, so those are the first to go.
        let on_lines = cells_on_lines(board);
        if !on_lines.is_empty() {
            leaders.sort_by_key(|&leader| {
                !symmetry.images(leader, size).any(|cell| on_lines.contains(cell as CellId))
            });
        }
        if self.level == Level::Easy {
            return Ok(self.dig_easy(layout, solution, &leaders)?);
        }
        let kept = self.needed_orbits(layout, solution, &leaders)?;
        let mut givens = vec![0; solution.len()];
        for cell in kept.iter().flat_map(|&leader| symmetry.images(leader, size)) {
            givens[cell] = solution[cell];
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

    /// The givens that are left once each orbit has gone, in turn, whose loss leaves the puzzle Easy.
    fn dig_easy(
        &mut self,
        layout: &Layout,
        solution: &[Mask],
        leaders: &[usize],
    ) -> Result<Vec<Mask>, Stopped> {
        let mut givens = solution.to_vec();
        for &leader in leaders {
            stop::check(self.stop)?;
            let orbit = self.symmetry.images(leader, layout.size());
            orbit.clone().for_each(|cell| givens[cell] = 0);
            if !logic::is_easy(layout, &givens) {
                orbit.for_each(|cell| givens[cell] = solution[cell]);
            }
        }
        Ok(givens)
    }

    /// The leaders of the orbits that stay, if each goes in turn that the techniques can find again.
    ///
    /// In an orbit's turn, the givens are all later orbits and the earlier ones that stayed. What
    /// follows from the later ones is worked out first, from the last one back, so that each
    /// position builds on the one before. An orbit that follows from them alone needs no turn.
    fn needed_orbits(
        &mut self,
        layout: &Layout,
        solution: &[Mask],
        leaders: &[usize],
    ) -> Result<Vec<usize>, Stopped> {
        let symmetry = self.symmetry;
        let orbit = |leader| symmetry.images(leader, layout.size());
        let give = |position: &mut Position, leader| {
            orbit(leader).for_each(|cell| position.write(layout, cell as CellId, solution[cell]));
        };
        let mut earlier = Position::empty(layout);
        let (mut position, mut turns, mut later) =
            (earlier.clone(), Vec::new(), Snapshots::default());
        for &leader in leaders.iter().rev() {
            if orbit(leader).any(|cell| position.written[cell] == 0) {
                turns.push(leader);
                later.push(&position);
                give(&mut position, leader);
                // Hardly anything follows from a few givens alone.
                if layout.has_clues() || 4 * turns.len() > leaders.len() {
                    logic::solve(
                        layout,
                        &mut position,
                        Level::Medium,
                        &Position::is_full,
                        self.stop,
                    )?;
                }
            }
        }
        let (mut kept, mut cells) = (Vec::new(), Vec::new());
        for leader in turns.into_iter().rev() {
            later.pop_to(&mut position);
            position.merge(&earlier);
            cells.clear();
            cells.extend(orbit(leader));
            // Once the orbit is found again, the rest follows as it did before.
            let is_back = |position: &Position| {
                cells.iter().all(|&cell| position.grid[cell] == solution[cell])
            };
            if logic::solve(layout, &mut position, self.ceiling(), &is_back, self.stop)?
                != Progress::Enough
            {
                give(&mut earlier, leader);
                kept.push(leader);
            }
        }
        Ok(kept)
    }

    /// Covers the grid with cages that need no givens. Where the techniques stall, the cages are
    /// cut anew; then they are merged until the puzzle is hard enough.
    fn cage(&mut self, kind: Kind, plain: &Ground, solution: &[Mask]) -> Result<Board, Failure> {
        let (none, sizes) = (vec![0; solution.len()], sizes(self.level, kind));
        let cages = Cages::new(&mut self.stream, solution, self.symmetry, sizes);
        require(cages.has_few_singles())?;
        // It has the cages that were tried last. The cutting ends with those that leave nothing.
        let mut layout = plain.layout.clone();
        let mut trial = self.try_cages(cages, &mut layout, plain)?.ok_or(BadLuck)?;
        for _ in 0..solution.len() * 3 / 4 {
            let open = (0..solution.len()).filter(|&cell| trial.end.written[cell] == 0);
            let Some(cell) = pick(&mut self.stream, open) else { break };
            let mut recut = trial.cages.clone();
            recut.recut(&mut self.stream, cell, sizes);
            if let Some(next) = self.try_cages(recut, &mut layout, plain)?
                && next.left <= trial.left
            {
                trial = next;
            }
        }
        require(trial.left == 0)?;
        let mut edges = trial.cages.edges(&mut self.stream).into_iter();
        loop {
            if self.is_hard_enough(&layout, &none)? {
                let board = with(&plain.board, trial.cages.rules()).ok_or(BadLuck)?;
                if self.needs_variants(kind, &board, &none)? {
                    return Ok(board);
                }
            }
            trial = loop {
                let edge = edges.next().ok_or(BadLuck)?;
                let Some(merged) = trial.cages.merged(edge) else { continue };
                if let Some(next) = self.try_cages(merged, &mut layout, plain)?
                    && self.is_fair(&layout, &next)?
                {
                    break next;
                }
            };
        }
    }

    /// Puts the `cages` in `layout`, a copy of the `plain` one. `None` if they will not do, however
    /// far the techniques get.
    fn try_cages<'a>(
        &mut self,
        cages: Cages<'a>,
        layout: &mut Layout,
        plain: &Ground,
    ) -> Result<Option<Trial<'a>>, Stopped> {
        if !cages.has_few_singles() {
            return Ok(None);
        }
        layout.set_cages(&plain.layout, cages.iter());
        let mut end = Position::empty(layout);
        logic::solve(layout, &mut end, self.ceiling(), &Position::is_full, self.stop)?;
        let left = end.grid.iter().map(|digits| digits.count_ones() - 1).sum();
        Ok(Some(Trial { cages, end, left }))
    }

    /// Whether the cages make a puzzle within the level.
    fn is_fair(&mut self, layout: &Layout, trial: &Trial) -> Result<bool, Stopped> {
        Ok(trial.left == 0
            || self.level == Level::Extreme && self.is_unique(layout, trial.end.clone())?)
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
