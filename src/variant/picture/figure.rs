//! The usual picture of each rule. A rule is drawn in full or not at all.

use alloc::vec;
use alloc::vec::Vec;

use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::rule::{Pairs, Rule};
use crate::variant::spot::{
    DIAGONAL, ORTHOGONAL, Spot, Step, distance, is_cage, is_path, is_square, nearest, touch, views,
};
use crate::variant::tables::{apart_by, german_whisper, table};

pub enum Figure {
    Shaded(Vec<Cell>),
    /// By its two ends.
    Diagonal([Cell; 2]),
    Cage(Vec<Cell>, Option<u32>),
    Odd(Vec<Cell>),
    Even(Vec<Cell>),
    Line(LineKind, Vec<Cell>),
    /// The ends of the bulb, and the path that starts in it.
    Arrow([Cell; 2], Vec<Cell>),
    /// A sign on the edge between each cell and the next.
    Signs(Sign, Vec<Cell>),
    /// By the cell below and to the right of it.
    Quadruple(Vec<Digit>, Cell),
    /// With the places from which it can look in.
    Outside(Clue, u32, Vec<(Spot, Step)>),
    Allowed(DigitSet, Vec<Cell>),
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

#[derive(Clone, Copy)]
pub enum Sign {
    Difference(u32),
    Ratio(u32),
    Sum(u32),
    Greater,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Sandwich,
    XSum,
    Skyscraper,
    LittleKiller,
}

impl Figure {
    /// `None` if the rule has no picture, or if that would mislead for these cells.
    pub fn of(rule: &Rule, board: &Board) -> Option<Self> {
        let (cells, size) = (rule.cells(), board.size());
        let slants = DIAGONAL.map(|(_, step)| step);
        let line =
            |kind| (cells.len() > 1 && is_path(cells)).then(|| Self::Line(kind, cells.into()));
        let whisper = |by| line(LineKind::Whisper((by != german_whisper(size)).then_some(by)));
        let cage = |sum| {
            touch(cells, &[ORTHOGONAL, slants].concat(), size)
                .then(|| Self::Cage(cells.into(), sum))
        };
        let outside = |clue, value, views: Vec<_>| {
            (!views.is_empty()).then_some(Self::Outside(clue, value, views))
        };
        let from_start = || {
            let is_inward = |&(spot, step): &(Spot, Step)| spot.ray(step, size) == cells;
            views(cells, &ORTHOGONAL, size).filter(is_inward).collect()
        };
        match *rule {
            Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive | Rule::AllMarked { .. } => {
                None
            }
            Rule::Distinct { .. }
                if views(cells, &slants, size).next().is_some() && cells.len() > 1 =>
            {
                Some(Self::Diagonal([*cells.iter().min()?, *cells.iter().max()?]))
            }
            Rule::Distinct { .. } if cells.len() == size => Some(Self::Shaded(cells.into())),
            Rule::Distinct { .. } => cage(None),
            Rule::Cage { sum, .. } => cage(Some(sum)),
            Rule::Sum { sum, .. } => {
                outside(Clue::LittleKiller, sum, views(cells, &slants, size).collect())
                    .or_else(|| cage(Some(sum)).filter(|_| is_cage(cells, sum, board)))
            }
            Rule::Thermometer { .. } => line(LineKind::Thermometer),
            Rule::Whisper { by, .. } => whisper(by),
            Rule::Renban { .. } => line(LineKind::Renban),
            Rule::Palindrome { .. } => line(LineKind::Palindrome),
            Rule::Between { .. } => line(LineKind::Between),
            Rule::RegionSum { .. } => line(LineKind::RegionSum),
            Rule::Arrow { ref circle, .. } => arrow(circle, cells),
            Rule::Difference { by, .. } => signs(Sign::Difference(by), cells.into()),
            Rule::Ratio { by, .. } => signs(Sign::Ratio(by), cells.into()),
            Rule::PairSum { sum, .. } => signs(Sign::Sum(sum), cells.into()),
            Rule::Odd { .. } => Some(Self::Odd(cells.into())),
            Rule::Even { .. } => Some(Self::Even(cells.into())),
            Rule::Quadruple { ref digits, cells: square } => {
                let last = *cells.iter().max()?;
                is_square(square).then(|| Self::Quadruple(digits.clone(), last))
            }
            Rule::Sandwich { sum, .. } => {
                outside(Clue::Sandwich, sum, views(cells, &ORTHOGONAL, size).collect())
            }
            Rule::Skyscraper { count, .. } => outside(Clue::Skyscraper, count, from_start()),
            Rule::XSum { sum, .. } => outside(Clue::XSum, sum, from_start()),
            Rule::Candidates { digits, .. } => Some(Self::Allowed(digits, cells.into())),
            Rule::Relation { pairs, ref allowed, .. } => {
                if *allowed == table(size, |a, b| a > b) {
                    signs(Sign::Greater, cells.into())
                } else if *allowed == table(size, |a, b| a < b) {
                    signs(Sign::Greater, cells.iter().rev().copied().collect())
                } else {
                    let gap = (1..size).find(|&by| *allowed == apart_by(by, size))?;
                    whisper(gap as u32).filter(|_| pairs == Pairs::Consecutive || cells.len() == 2)
                }
            }
        }
    }
}

fn signs(sign: Sign, cells: Vec<Cell>) -> Option<Figure> {
    let share_edge = |pair: &[Cell]| matches!(distance(pair[0], pair[1]), (0, 1) | (1, 0));
    (cells.len() > 1 && cells.windows(2).all(share_edge)).then_some(Figure::Signs(sign, cells))
}

/// A bulb of several cells is read to the right or downwards.
fn arrow(circle: &[Cell], cells: &[Cell]) -> Option<Figure> {
    let ends = [*circle.first()?, *circle.last()?];
    let runs = |step| circle.windows(2).all(|it| distance(it[0], it[1]) == step && it[0] < it[1]);
    let path = [vec![nearest(circle, cells[0])?], cells.into()].concat();
    ((runs((0, 1)) || runs((1, 0))) && is_path(&path)).then_some(Figure::Arrow(ends, path))
}
