//! One try at a puzzle: what it aims for, and the questions that all ways of making one ask.

use super::failure::Failure::{self, BadLuck};
use super::jigsaw;
use alloc::vec::Vec;

use crate::engine::logic::{self, Layout, Position, end_state};
use crate::engine::{Mask, Search};
use crate::generate::stream::Stream;
use crate::stop::{Stop, Stopped};
use crate::transform::Symmetry;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::footprint::Footprint;
use crate::variant::kind::Kind;
use crate::variant::regions::Regions;
use crate::variant::rule::{Rule, Variant};
use crate::vocabulary::Level;

/// What a generator makes puzzles of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Kind(Kind),
    Board(Board),
}

impl Source {
    pub fn size(&self) -> usize {
        match self {
            Self::Kind(kind) => kind.size(),
            Self::Board(board) => board.size(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.footprint().cell_count()
    }

    /// Where the cells lie. That of a kind may lack its regions.
    pub fn footprint(&self) -> Footprint {
        match self {
            Self::Kind(kind) => kind.footprint(),
            Self::Board(board) => board.footprint().clone(),
        }
    }

    pub const fn kind(&self) -> Option<Kind> {
        match *self {
            Self::Kind(kind) => Some(kind),
            Self::Board(_) => None,
        }
    }

    /// Whether it is a kind with this variant. A board's own rules do not count.
    pub fn has(&self, variant: Variant) -> bool {
        self.kind().is_some_and(|kind| kind.has(variant))
    }
}

pub struct Attempt<'a> {
    /// How many attempts at the puzzle came before.
    pub number: u64,
    pub stream: Stream,
    pub level: Level,
    pub symmetry: Symmetry,
    pub stop: Stop<'a>,
}

/// A board and its layout.
pub struct Ground {
    pub board: Board,
    pub layout: Layout,
}

impl Ground {
    pub fn new(board: Board) -> Self {
        Self { layout: Layout::new(board.model()), board }
    }
}

impl Attempt<'_> {
    /// The techniques that digging keeps the puzzle within.
    pub fn ceiling(&self) -> Level {
        self.level.min(Level::Expert)
    }

    /// The kind's empty board, with new regions if it is a jigsaw.
    pub fn base(&mut self, kind: Kind) -> Result<Board, Failure> {
        let mut regions = None;
        if kind.has(Variant::Jigsaw) {
            let labels = jigsaw::regions(&mut self.stream, kind.size()).ok_or(BadLuck)?;
            regions = Some(Regions::Irregular(labels));
        }
        kind.base(regions).map_err(|_| BadLuck)
    }

    /// Whether the level below is not enough.
    pub fn is_hard_enough(&mut self, layout: &Layout, givens: &[Mask]) -> Result<bool, Stopped> {
        Ok(match self.level {
            Level::Easy => true,
            Level::Medium => !logic::is_easy(layout, givens),
            level => {
                !end_state(layout, givens, Level::ALL[level as usize - 1], self.stop)?.is_full()
            }
        })
    }

    /// From Medium up, whether the level's techniques stall without any one of the variants.
    pub fn needs_variants(
        &mut self,
        kind: Kind,
        board: &Board,
        givens: &[Mask],
    ) -> Result<bool, Stopped> {
        if self.level == Level::Easy {
            return Ok(true);
        }
        for variant in kind.variants().filter(|&variant| kind.arrangement() != Some(variant)) {
            let Some(plainer) = without(board, variant) else { return Ok(false) };
            let layout = Layout::new(plainer.model());
            if end_state(&layout, givens, self.ceiling(), self.stop)?.is_full() {
                return Ok(false);
            }
        }
        self.needs_overlaps(board.footprint(), givens)
    }

    /// From Medium up, whether each grid that overlaps another has several solutions by itself.
    pub fn needs_overlaps(
        &mut self,
        footprint: &Footprint,
        givens: &[Mask],
    ) -> Result<bool, Stopped> {
        let (size, grids) = (footprint.size, footprint.grids());
        if self.level == Level::Easy || grids.len() == 1 {
            return Ok(true);
        }
        let alone = Layout::new(footprint.one_grid().houses());
        for &grid in grids {
            let is_shared = |cell: Cell| {
                grids.iter().any(|&other| other != grid && cell.is_in_grid(other, size))
            };
            let own = footprint.cells_of(grid).map(|cell| givens[usize::from(footprint.id(cell))]);
            let position = Position::new(&alone, &Vec::from_iter(own));
            if footprint.cells_of(grid).any(is_shared) && self.is_unique(&alone, position)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a position that has a solution has no second one.
    pub fn is_unique(&mut self, layout: &Layout, position: Position) -> Result<bool, Stopped> {
        let mut search = Search::new(layout.model.clone(), position.grid);
        Ok(search.next(self.stop)?.is_none() || search.next(self.stop)?.is_none())
    }
}

pub fn with(board: &Board, rules: impl IntoIterator<Item = Rule>) -> Option<Board> {
    let mut board = board.clone();
    rules.into_iter().try_for_each(|rule| board.add_rule(rule)).ok().map(|()| board)
}

/// The grid of `board` with all but one of its variants.
pub fn without(board: &Board, variant: Variant) -> Option<Board> {
    let size = board.size();
    let regions = if variant == Variant::Jigsaw { Regions::None } else { board.regions().clone() };
    let rules = board.rules().iter().filter(|rule| rule.variant(size) != Some(variant));
    with(&Board::with_regions(size, regions).ok()?, rules.cloned())
}
