//! The refined way to a puzzle, which every order and the variants from `xv` to `anti-king` take.
//!
//! Lines are drawn first, the grid is filled around them, and further clues are read off it. Givens
//! are dug while all clues are there, so that the clues do the work; then the spare clues go. An
//! order for more givens gets them back, passing over each that would make the puzzle too easy.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::attempt::{Attempt, Ground, Source, with};
use super::dig::sort_for_digging;
use super::draft::{Draft, Piece};
use super::failure::Failure::{self, BadLuck};
use super::failure::require;
use super::grid::{Orbit, number_below, orbits, shuffled};
use super::judge::{Judge, Stage};
use super::order::Order;
use super::strict_fill::{self, Guessing};
use super::{fill, marks, needs, paths};
use crate::engine::Mask;
use crate::transform::Symmetry;
use crate::variant::board::Board;
use crate::variant::kind::Kind;
use crate::variant::puzzle::Puzzle;
use crate::variant::rule::{Rule, Variant};
use crate::vocabulary::Level;

/// How often a rare grid is dug before the attempt gives up.
const DIGS_OF_RARE_GRID: usize = 16;

/// Under tight rules or on a large grid, lines that are drawn first seldom leave a solution. So after
/// this many attempts, every other one fills the grid first, and finds lines that fit it.
const ATTEMPTS_WITH_LINES_FIRST: u64 = 24;

/// Whether the kind takes this way without an order.
pub fn is_default_for(kind: Kind) -> bool {
    kind.variants().any(|variant| (Variant::Xv..=Variant::AntiKing).contains(&variant))
}

/// The most attempts that are made. With clues to shed or a rare grid, each takes long.
pub fn most_attempts(source: &Source) -> u64 {
    let is_slow = |variant: Variant| variant.has_clues() || variant == Variant::NonConsecutive;
    match source.kind().is_some_and(|kind| kind.variants().any(is_slow)) {
        true => 729_000 / (source.size() as u64).pow(3),
        false => u64::MAX,
    }
}

/// What is to be made.
pub struct Recipe<'a> {
    pub source: &'a Source,
    pub order: &'a Order,
}

/// A solved grid, and rules that it follows.
struct Grid {
    base: Board,
    lines: Vec<Vec<Rule>>,
    solution: Vec<Mask>,
}

impl Recipe<'_> {
    /// One attempt. If it fails at a later stage than the `furthest`, that is noted.
    pub fn follow(
        &self,
        attempt: &mut Attempt<'_>,
        furthest: &mut Stage,
    ) -> Result<Puzzle, Failure> {
        let is_late = attempt.number >= ATTEMPTS_WITH_LINES_FIRST && attempt.number % 2 == 1;
        let is_grid_first = is_late || self.has_rare_grids();
        let mut grid = self.grid(attempt, is_grid_first)?;
        for _ in 0..if self.has_rare_grids() { DIGS_OF_RARE_GRID } else { 1 } {
            if is_grid_first {
                grid.lines = self.lines(attempt, Some(&grid.solution))?;
            }
            match self.puzzle(attempt, &grid)? {
                Ok(puzzle) => return Ok(puzzle),
                Err(stage) => *furthest = stage.max(*furthest),
            }
        }
        Err(BadLuck)
    }

    /// Whether grids are slow to find, and so few that lines must be fitted to them.
    fn has_rare_grids(&self) -> bool {
        self.source.has(Variant::NonConsecutive)
    }

    fn lines(
        &self,
        attempt: &mut Attempt<'_>,
        solution: Option<&[Mask]>,
    ) -> Result<Vec<Vec<Rule>>, Failure> {
        let Some(kind) = self.source.kind() else { return Ok(Vec::new()) };
        let directed =
            if self.order.has_symmetric_lines { attempt.symmetry } else { Symmetry::None };
        paths::lines(&mut attempt.stream, kind, attempt.symmetry, directed, solution).ok_or(BadLuck)
    }

    fn grid(&self, attempt: &mut Attempt<'_>, is_grid_first: bool) -> Result<Grid, Failure> {
        let base = match *self.source {
            Source::Board(ref board) => board.clone(),
            Source::Kind(kind) => attempt.base(kind)?,
        };
        let lines = if is_grid_first { Vec::new() } else { self.lines(attempt, None)? };
        let guessing = if self.has_rare_grids() { Guessing::Fewest } else { Guessing::Hardest };
        let Ground { board, layout } = Ground::new(with(&base, lines.concat()).ok_or(BadLuck)?);
        let solution = match self.source.kind().is_some() && layout.has_clues() {
            true => strict_fill::solution(&mut attempt.stream, &layout, guessing, attempt.stop)?,
            false => fill::solution(&mut attempt.stream, &layout, &board.written(), attempt.stop)?,
        };
        require(board.with_masks(&solution).is_valid())?;
        Ok(Grid { base, lines, solution })
    }

    /// A puzzle on the `grid`, or the check that it failed.
    fn puzzle(
        &self,
        attempt: &mut Attempt<'_>,
        grid: &Grid,
    ) -> Result<Result<Puzzle, Stage>, Failure> {
        let (level, wanted) = (attempt.level, self.order.givens(grid.solution.len()));
        let (mut draft, orbits) = self.dug(attempt, grid)?;
        if level < Level::Extreme && draft.given_count() >= wanted.end {
            return Ok(Err(Stage::TooManyGivens));
        }
        self.thin(attempt, &mut draft)?;
        if draft.given_count() >= wanted.end {
            return Ok(Err(Stage::TooManyGivens));
        }
        let judge = self.judge(&draft, level)?;
        if let Some(stage) = judge.fault(attempt, &draft.givens())? {
            return Ok(Err(stage));
        } else if !self.is_spread(&draft) {
            return Ok(Err(Stage::Variants));
        }
        let is_short = draft.given_count() < wanted.start;
        if self.order.clues.is_some() && (is_short || !self.order.is_minimal) {
            self.top_up(attempt, &mut draft, &judge, orbits)?;
        }
        if is_short && self.order.is_minimal {
            // Clues go first this time, so that more of the givens are needed.
            attempt.shed(&mut draft, level, |_| true, usize::MAX)?;
            if let Some(stage) = self.judge(&draft, level)?.fault(attempt, &draft.givens())? {
                return Ok(Err(stage));
            }
        }
        draft.drop_idle_clues();
        if !wanted.contains(&draft.given_count()) {
            return Ok(Err(Stage::TooFewGivens));
        }
        let board = draft.board()?;
        let is_shown =
            |variant| board.rules().iter().any(|rule| rule.variant(board.size()) == Some(variant));
        let variants = self.source.kind().into_iter().flat_map(Kind::variants);
        if !variants.filter(|variant| variant.has_clues()).all(is_shown) {
            return Ok(Err(Stage::Variants));
        }
        Ok(Ok(Puzzle::proven(board.with_masks(&draft.givens()), board.with_masks(&grid.solution))))
    }

    /// A draft with all its clues and no spare given, and the orbits in the order of digging.
    fn dug<'a>(
        &self,
        attempt: &mut Attempt<'_>,
        grid: &'a Grid,
    ) -> Result<(Draft<'a>, Vec<Orbit>), Failure> {
        let Grid { base, lines, solution } = grid;
        let symmetry = attempt.symmetry;
        let (mut base, mut clues) = (base.clone(), lines.clone());
        if let Some(kind) = self.source.kind() {
            clues.extend(marks::marks(&mut attempt.stream, kind, symmetry, &base, lines, solution));
            if let Some(rule) = marks::all_marked(kind).filter(|_| !self.order.is_minimal) {
                let mut marks: Vec<Rule> = clues.drain(..).flatten().collect();
                marks.sort_by(|a, b| a.cells().cmp(b.cells()));
                require(!marks.is_empty())?;
                base = with(&base, marks.into_iter().chain([rule])).ok_or(BadLuck)?;
            }
        }
        let is_parity = |rule: &&Rule| matches!(rule, Rule::Odd { .. } | Rule::Even { .. });
        let covering = lines.iter().flatten().chain(clues.iter().flatten().filter(is_parity));
        let covered =
            covering.flat_map(Rule::all_cells).map(|cell| base.footprint().id(cell)).collect();
        let mut orbits = orbits(&mut attempt.stream, symmetry, base.footprint());
        sort_for_digging(&mut orbits, covered);

        let pieces = shuffled(&mut attempt.stream, clues.into_iter().map(Piece::Clues));
        let mut draft = Draft { base, pieces, solution };
        if let Some(kind) = self.source.kind().filter(|kind| kind.has(Variant::Killer)) {
            draft.base = caged(attempt, kind, &draft)?;
            if attempt.level > Level::Easy {
                return Ok((draft, orbits));
            }
        }
        let kept = attempt.needed_orbits(&draft.layout(), solution, &orbits)?;
        draft.pieces.extend(kept.into_iter().cloned().map(Piece::Givens));
        Ok((draft, orbits))
    }

    /// Takes out the clues that the techniques can spare, and at Extreme, more than that.
    fn thin(&self, attempt: &mut Attempt<'_>, draft: &mut Draft<'_>) -> Result<(), Failure> {
        let (level, size) = (attempt.level, draft.base.size());
        let counts = |rule: &Rule| {
            rule.variant(size).is_some_and(|variant| needs::counts_at(variant, level))
        };
        let may_go = |piece: &Piece| matches!(piece, Piece::Clues(rules) if counts(&rules[0]));
        attempt.shed(draft, attempt.ceiling(), may_go, usize::MAX)?;
        if level == Level::Extreme {
            // Expert now needs every piece, so the first that can go leaves the puzzle Extreme.
            attempt.shed(
                draft,
                level,
                |_| true,
                if self.order.is_minimal { usize::MAX } else { 1 },
            )?;
        }
        Ok(())
    }

    fn judge(&self, draft: &Draft<'_>, level: Level) -> Result<Judge, Failure> {
        Judge::new(&draft.board()?, self.source.kind(), level, self.order.needs)
    }

    /// Whether there are clues in three quarters of the grid's ninths, or on a small grid of its
    /// quarters. Cages are everywhere, and a tiny grid has no room.
    fn is_spread(&self, draft: &Draft<'_>) -> bool {
        let size = draft.base.size();
        let is_killer = self.source.has(Variant::Killer);
        let across = if size < 9 { 2 } else { 3 };
        let cells = draft.clues().flat_map(Rule::all_cells);
        let parts: BTreeSet<_> =
            cells.map(|cell| (cell.row() * across / size, cell.column() * across / size)).collect();
        size < 6 || is_killer || parts.is_empty() || 4 * parts.len() >= 3 * across * across
    }

    /// Gives digits back, the last that were dug first, up to a random number in the range.
    fn top_up(
        &self,
        attempt: &mut Attempt<'_>,
        draft: &mut Draft<'_>,
        judge: &Judge,
        orbits: Vec<Orbit>,
    ) -> Result<(), Failure> {
        let range = self.order.givens(draft.solution.len());
        // A minimal puzzle loses givens again, so it starts with more.
        let end =
            if self.order.is_minimal { 2 * range.end.min(2 * range.start) } else { range.end };
        let aim = range.start + number_below(&mut attempt.stream, end - range.start);
        for orbit in orbits.into_iter().rev() {
            let count = draft.given_count();
            if count >= aim {
                break;
            } else if draft.givens()[orbit[0]] == 0 && count + orbit.len() < end {
                draft.pieces.push(Piece::Givens(orbit));
                if judge.fault(attempt, &draft.givens())?.is_some() {
                    draft.pieces.pop();
                }
            }
        }
        Ok(())
    }
}

/// The draft's base with cages. From Medium up they need no givens.
fn caged(attempt: &mut Attempt<'_>, kind: Kind, draft: &Draft<'_>) -> Result<Board, Failure> {
    let ground = Ground::new(draft.board()?);
    let cages = match attempt.level {
        Level::Easy => attempt.any_cages(kind, draft.solution)?,
        // With no clues to take out, only larger cages make the puzzle harder.
        _ if draft.pieces.is_empty() => return attempt.cage(kind, &ground, draft.solution),
        _ => attempt.solving_cages(kind, &ground, draft.solution)?.0,
    };
    with(&draft.base, cages.rules()).ok_or(BadLuck)
}
