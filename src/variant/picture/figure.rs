//! The usual picture of each rule. A rule is drawn in full or not at all.

#![deny(clippy::wildcard_enum_match_arm)]

use alloc::vec;
use alloc::vec::Vec;

use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::geometry::{
    DIAGONAL, ORTHOGONAL, distance, hangs_together_loosely, is_path, meet_at_corner, nearest,
    share_edge,
};
use crate::variant::rule::relation::german_whisper;
use crate::variant::rule::{KnownRelation, Mark, Rule, Shape, can_be_cage};
use crate::variant::spot::View;

pub enum Figure {
    Shaded(Vec<Cell>),
    /// By its two ends.
    Diagonal([Cell; 2]),
    Cage {
        cells: Vec<Cell>,
        sum: Option<u32>,
    },
    Odd(Vec<Cell>),
    Even(Vec<Cell>),
    Line(Line),
    Arrow(Arrow),
    /// A sign on the edge between each cell and the next.
    Signs {
        sign: Sign,
        cells: Vec<Cell>,
    },
    /// At the top left corner of `cell`.
    Quadruple {
        digits: Vec<Digit>,
        cell: Cell,
    },
    /// With the views between which it can choose.
    Outside {
        clue: Clue,
        views: Vec<View>,
    },
    Allowed {
        digits: DigitSet,
        cells: Vec<Cell>,
    },
}

pub struct Line {
    pub kind: LineKind,
    pub cells: Vec<Cell>,
}

/// From the widest to the narrowest, so that none hides another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineKind {
    Thermometer,
    Renban,
    Palindrome,
    /// With its gap, unless that is the usual one.
    Whisper(Option<u32>),
    RegionSum,
    Between,
}

pub struct Arrow {
    /// By its two ends.
    pub bulb: [Cell; 2],
    /// It starts in the bulb.
    pub path: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Mark(Mark),
    Greater,
}

/// A number outside the grid.
#[derive(Clone, Copy)]
pub struct Clue {
    pub kind: ClueKind,
    pub value: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ClueKind {
    Sandwich,
    XSum,
    Skyscraper,
    LittleKiller,
}

impl Figure {
    /// `None` if the rule has no picture, or if that would mislead for these cells.
    pub fn of(rule: &Rule, board: &Board) -> Option<Self> {
        // A clue outside one of several grids could be taken for that of another.
        let has_room = |figure: &Self| {
            !(board.footprint().overlaps() && matches!(figure, Self::Outside { .. }))
        };
        Self::usual(rule, board).filter(has_room)
    }

    fn usual(rule: &Rule, board: &Board) -> Option<Self> {
        let (cells, size) = (rule.cells(), board.size());
        let shape = rule.shape(size);
        match *rule {
            Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive | Rule::AllMarked { .. } => {
                None
            }
            Rule::Distinct { .. } if matches!(shape, Shape::Diagonal | Shape::ShortDiagonal) => {
                Some(Self::Diagonal([*cells.iter().min()?, *cells.iter().max()?]))
            }
            Rule::Distinct { .. } if shape.is_house() => Some(Self::Shaded(cells.into())),
            Rule::Distinct { .. } => cage(cells, None),
            Rule::Cage { sum, .. } => cage(cells, Some(sum)),
            Rule::Sum { sum, .. } if shape == Shape::LittleKiller => {
                // It is best put where its list of cells starts.
                let mut views = View::all_of(cells, &DIAGONAL, size);
                views.sort_by_key(|view| view.cells(size) != cells);
                outside(ClueKind::LittleKiller, sum, views)
            }
            Rule::Sum { sum, .. } if can_be_cage(cells, sum, board.footprint()) => {
                cage(cells, Some(sum))
            }
            Rule::Sum { .. } => None,
            Rule::Thermometer { .. } => line(LineKind::Thermometer, cells),
            Rule::Whisper { by, .. } => whisper(by, cells, size),
            Rule::Renban { .. } => line(LineKind::Renban, cells),
            Rule::Palindrome { .. } => line(LineKind::Palindrome, cells),
            Rule::Between { .. } => line(LineKind::Between, cells),
            Rule::RegionSum { .. } => line(LineKind::RegionSum, cells),
            Rule::Arrow { ref circle, .. } => arrow(circle, cells),
            Rule::Difference { by, .. } => signs(Sign::Mark(Mark::Difference(by)), cells.into()),
            Rule::Ratio { by, .. } => signs(Sign::Mark(Mark::Ratio(by)), cells.into()),
            Rule::PairSum { sum, .. } => signs(Sign::Mark(Mark::Sum(sum)), cells.into()),
            Rule::Odd { .. } => Some(Self::Odd(cells.into())),
            Rule::Even { .. } => Some(Self::Even(cells.into())),
            Rule::Quadruple { ref digits, cells: square } => {
                let cell = *cells.iter().max()?;
                meet_at_corner(square).then(|| Self::Quadruple { digits: digits.clone(), cell })
            }
            Rule::Sandwich { sum, .. } => {
                outside(ClueKind::Sandwich, sum, View::all_of(cells, &ORTHOGONAL, size))
            }
            Rule::Skyscraper { count, .. } => {
                outside(ClueKind::Skyscraper, count, vec![View::along(cells, size)?])
            }
            Rule::XSum { sum, .. } => outside(ClueKind::XSum, sum, vec![View::along(cells, size)?]),
            Rule::Candidates { digits, .. } => Some(Self::Allowed { digits, cells: cells.into() }),
            Rule::Relation { pairs, ref allowed, .. } => {
                relation(KnownRelation::of(pairs, allowed, cells)?, cells, size)
            }
        }
    }

    /// Whether other rules have much the same picture in black and white.
    pub fn is_lookalike(&self) -> bool {
        match self {
            Self::Line(line) => !matches!(line.kind, LineKind::Thermometer | LineKind::Between),
            Self::Signs { sign, .. } => *sign == Sign::Greater,
            Self::Outside { clue, .. } => clue.kind != ClueKind::LittleKiller,
            Self::Shaded(_)
            | Self::Diagonal(_)
            | Self::Cage { .. }
            | Self::Odd(_)
            | Self::Even(_)
            | Self::Arrow(_)
            | Self::Quadruple { .. }
            | Self::Allowed { .. } => false,
        }
    }
}

fn cage(cells: &[Cell], sum: Option<u32>) -> Option<Figure> {
    hangs_together_loosely(cells).then(|| Figure::Cage { cells: cells.into(), sum })
}

fn line(kind: LineKind, cells: &[Cell]) -> Option<Figure> {
    (cells.len() > 1 && is_path(cells)).then(|| Figure::Line(Line { kind, cells: cells.into() }))
}

fn whisper(gap: u32, cells: &[Cell], size: usize) -> Option<Figure> {
    line(LineKind::Whisper((gap != german_whisper(size)).then_some(gap)), cells)
}

fn signs(sign: Sign, cells: Vec<Cell>) -> Option<Figure> {
    let is_on_edges = cells.len() > 1 && cells.windows(2).all(|pair| share_edge(pair[0], pair[1]));
    is_on_edges.then_some(Figure::Signs { sign, cells })
}

fn outside(kind: ClueKind, value: u32, views: Vec<View>) -> Option<Figure> {
    (!views.is_empty()).then_some(Figure::Outside { clue: Clue { kind, value }, views })
}

/// A bulb of several cells is read to the right or downwards.
fn arrow(circle: &[Cell], cells: &[Cell]) -> Option<Figure> {
    let bulb = [*circle.first()?, *circle.last()?];
    let runs = |step| circle.windows(2).all(|pair| distance(pair[0], pair[1]) == step);
    let is_readable = circle.is_sorted() && (runs((0, 1)) || runs((1, 0)));
    let path = [&[nearest(circle, cells[0])?], cells].concat();
    (is_readable && is_path(&path)).then_some(Figure::Arrow(Arrow { bulb, path }))
}

fn relation(known: KnownRelation, cells: &[Cell], size: usize) -> Option<Figure> {
    match known {
        KnownRelation::Falling => signs(Sign::Greater, cells.into()),
        KnownRelation::Rising => signs(Sign::Greater, cells.iter().rev().copied().collect()),
        KnownRelation::Whisper(gap @ 1..) => whisper(gap, cells, size),
        KnownRelation::Whisper(0)
        | KnownRelation::Distinct
        | KnownRelation::Nabner
        | KnownRelation::SlowThermometer
        | KnownRelation::Entropic
        | KnownRelation::Modular => None,
    }
}
