//! One try at a puzzle: from an empty grid to clues of just the level asked for.

use alloc::vec;
use alloc::vec::Vec;

use super::cages::Cages;
use super::grid::{leaders, pick};
use super::lines::Drawing;
use super::{fill, jigsaw};
use crate::engine::logic::{self, Layout, Position, end_state};
use crate::engine::{CellId, Cells, Mask, Search};
use crate::generate::stream::Stream;
use crate::transform::Symmetry;
use crate::variant::board::Board;
use crate::variant::kind::Kind;
use crate::variant::puzzle::Puzzle;
use crate::variant::regions::Regions;
use crate::variant::rule::{Rule, Variant};
use crate::vocabulary::Level;

pub struct Attempt {
    pub stream: Stream,
    pub level: Level,
    pub symmetry: Symmetry,
}

impl Attempt {
    /// A puzzle with just the regions and rules of `board`, whose solution has its digits.
    pub fn on_board(&mut self, board: &Board) -> Option<Puzzle> {
        let layout = Layout::new(board.model());
        let solution = fill::solution(&mut self.stream, &layout, &board.written())?;
        let solved = Some(board.with_masks(&solution)).filter(Board::is_valid)?;
        let givens = self.dig(board, &layout, &solution)?;
        Some(Puzzle::proven(board.with_masks(&givens), solved))
    }

    pub fn of_kind(&mut self, kind: Kind) -> Option<Puzzle> {
        let regions = match kind.has(Variant::Jigsaw) {
            true => Some(Regions::Irregular(jigsaw::regions(&mut self.stream, kind.size())?)),
            false => None,
        };
        let mut board = kind.empty_board(regions).ok()?;
        let mut layout = Layout::new(board.model());
        let none = board.written();
        let solution = fill::solution(&mut self.stream, &layout, &none)?;
        let fixed = board.rules().len();
        board = with(&board, Drawing::rules(&mut self.stream, kind, &solution)?)?;
        let givens = if kind.has(Variant::Killer) && self.level > Level::Easy {
            board = self.cage(kind, &board, &solution)?;
            none
        } else {
            if kind.has(Variant::Killer) {
                let cages =
                    Cages::new(&mut self.stream, &solution, self.symmetry, sizes(self.level, kind));
                board = with(&board, cages.rules()).filter(|_| cages.has_few_singles())?;
            }
            if board.rules().len() > fixed {
                layout = Layout::new(board.model());
            }
            self.dig(&board, &layout, &solution)
                .filter(|givens| self.needs_variants(kind, &board, givens))?
        };
        Some(Puzzle::proven(board.with_masks(&givens), board.with_masks(&solution)))
    }

    /// The techniques that digging keeps the puzzle within.
    fn ceiling(&self) -> Level {
        self.level.min(Level::Expert)
    }

    /// Empties each orbit whose loss leaves the puzzle within the level. `None` if it ends up easier.
    fn dig(&mut self, board: &Board, layout: &Layout, solution: &[Mask]) -> Option<Vec<Mask>> {
        let (size, symmetry) = (layout.size(), self.symmetry);
        let mut givens = solution.to_vec();
        let mut kept = leaders(&mut self.stream, symmetry, size);
        // Setters keep their lines clear of givens, so those are the first to go.
        let on_lines = cells_on_lines(board);
        kept.sort_by_key(|&leader| {
            !symmetry.images(leader, size).any(|it| on_lines.contains(it as CellId))
        });
        let mut position = Position::new(layout, &givens);
        let mut orbit = Vec::new();
        kept.retain(|&leader| {
            orbit.clear();
            orbit.extend(symmetry.images(leader, size));
            orbit.iter().for_each(|&cell| givens[cell] = 0);
            let can_go = if self.level == Level::Easy {
                logic::is_easy(layout, &givens)
            } else {
                // Once the orbit is found again, the rest follows as it did before.
                let is_back =
                    |position: &Position| orbit.iter().all(|&it| position.grid[it] == solution[it]);
                position.reset(layout, &givens);
                logic::solve(layout, &mut position, self.ceiling(), &is_back) == Some(true)
            };
            orbit.iter().filter(|_| !can_go).for_each(|&cell| givens[cell] = solution[cell]);
            !can_go
        });
        if self.level < Level::Extreme {
            return self.is_hard_enough(layout, &givens).then_some(givens);
        }
        // Expert solves no puzzle with an orbit less, so the first that is unique is Extreme.
        kept.into_iter().find_map(|leader| {
            let mut fewer = givens.clone();
            symmetry.images(leader, size).for_each(|cell| fewer[cell] = 0);
            is_unique(layout, Position::new(layout, &fewer)).then_some(fewer)
        })
    }

    /// Covers the grid with cages that need no givens. Where the techniques stall, the cages are
    /// cut anew; then they are merged until the puzzle is hard enough.
    fn cage(&mut self, kind: Kind, base: &Board, solution: &[Mask]) -> Option<Board> {
        let (none, sizes, ceiling) =
            (vec![0; solution.len()], sizes(self.level, kind), self.ceiling());
        let tried = |cages: &Cages| {
            let board = cages.has_few_singles().then(|| with(base, cages.rules()))??;
            let layout = Layout::new(board.model());
            let end = end_state(&layout, &none, ceiling);
            Some(Trial {
                left: end.grid.iter().map(|it| it.count_ones() - 1).sum(),
                board,
                layout,
                end,
            })
        };
        let mut cages = Cages::new(&mut self.stream, solution, self.symmetry, sizes);
        let mut trial = tried(&cages)?;
        for _ in 0..solution.len() * 3 / 4 {
            let open = (0..solution.len()).filter(|&cell| trial.end.written[cell] == 0);
            let Some(cell) = pick(&mut self.stream, open) else { break };
            let mut recut = cages.clone();
            recut.recut(&mut self.stream, cell, sizes);
            if let Some(next) = tried(&recut).filter(|next| next.left <= trial.left) {
                (cages, trial) = (recut, next);
            }
        }
        (trial.left == 0).then_some(())?;
        let mut edges = cages.edges(&mut self.stream).into_iter();
        while !(self.is_hard_enough(&trial.layout, &none)
            && self.needs_variants(kind, &trial.board, &none))
        {
            let is_fair = |next: &Trial| {
                next.left == 0
                    || self.level == Level::Extreme && is_unique(&next.layout, next.end.clone())
            };
            (cages, trial) = edges.find_map(|edge| {
                let merged = cages.merged(edge)?;
                tried(&merged).filter(is_fair).map(|next| (merged, next))
            })?;
        }
        Some(trial.board)
    }

    /// Whether the level below is not enough.
    fn is_hard_enough(&self, layout: &Layout, givens: &[Mask]) -> bool {
        match self.level {
            Level::Easy => true,
            Level::Medium => !logic::is_easy(layout, givens),
            level => !end_state(layout, givens, Level::ALL[level as usize - 1]).is_full(),
        }
    }

    /// From Medium up, whether the level's techniques stall without any one of the variants.
    fn needs_variants(&self, kind: Kind, board: &Board, givens: &[Mask]) -> bool {
        let is_needed = |variant| {
            let regions =
                if variant == Variant::Jigsaw { Regions::None } else { board.regions().clone() };
            let rules =
                board.rules().iter().filter(|rule| rule.variant(kind.size()) != Some(variant));
            let plainer = Board::with_regions(kind.size(), regions)
                .ok()
                .and_then(|it| with(&it, rules.cloned()));
            plainer.is_some_and(|it| {
                !end_state(&Layout::new(it.model()), givens, self.ceiling()).is_full()
            })
        };
        self.level == Level::Easy || kind.variants().all(is_needed)
    }
}

/// A board of cages, and how far the techniques get on it.
struct Trial {
    board: Board,
    layout: Layout,
    end: Position,
    /// The false candidates that they leave.
    left: u32,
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
    board
        .rules()
        .iter()
        .filter(is_line)
        .flat_map(Rule::all_cells)
        .map(|cell| cell.id(size))
        .collect()
}

fn with(board: &Board, rules: impl IntoIterator<Item = Rule>) -> Option<Board> {
    let mut board = board.clone();
    rules.into_iter().try_for_each(|rule| board.add_rule(rule)).ok().map(|()| board)
}

/// Whether a position that has a solution has no second one.
fn is_unique(layout: &Layout, position: Position) -> bool {
    let mut search = Search::new(layout.model.clone(), position.grid);
    !(0..2).all(|_| matches!(search.next(&mut || false), Ok(Some(_))))
}
