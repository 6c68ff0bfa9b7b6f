//! Each rule on other cells, with other digits, and in its one spelling.
//!
//! Canonical forms and disguises rest on these answers, so they are frozen.

#![deny(clippy::wildcard_enum_match_arm)]

use alloc::vec::Vec;

use super::data::Rule;
use super::relation::table;
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};

/// What each digit becomes, from 1 on. It has every digit of the board once.
#[derive(Clone, Copy)]
pub struct Labels<'a>(pub &'a [Digit]);

impl Labels<'_> {
    pub fn of(self, digit: Digit) -> Digit {
        self.0[digit.index()]
    }

    fn all(self, is_so: impl Fn(usize, usize) -> bool) -> bool {
        (1..).zip(self.0).all(|(digit, label)| is_so(digit, label.number()))
    }
}

impl Rule {
    /// The same rule on the `image` of each of its cells.
    pub(in crate::variant) fn moved(&self, image: &dyn Fn(Cell) -> Cell) -> Self {
        let mut rule = self.clone();
        if let Self::Arrow { circle, .. } = &mut rule {
            circle.iter_mut().for_each(|cell| *cell = image(*cell));
        }
        rule.cells_mut().iter_mut().for_each(|cell| *cell = image(*cell));
        rule
    }

    /// The clue of the same sort that says of the new digits what this one says of the old, if there
    /// is one. Most sums and orders survive only where the digits are counted from the other end.
    pub(in crate::variant) fn relabelled(&self, labels: Labels<'_>) -> Option<Self> {
        let size = labels.0.len();
        let ends = size as u32 + 1;
        let mut rule = self.clone();
        if labels.all(|digit, label| digit == label) {
            return Some(rule);
        }
        let is_reversed = labels.all(|digit, label| digit + label == size + 1);
        let is_allowed = match &mut rule {
            Self::Distinct { .. } | Self::AntiKnight | Self::AntiKing | Self::Palindrome { .. } => {
                true
            }
            Self::Quadruple { digits, .. } => {
                digits.iter_mut().for_each(|digit| *digit = labels.of(*digit));
                true
            }
            Self::Candidates { digits, .. } => {
                *digits = digits.iter().map(|digit| labels.of(digit)).collect();
                true
            }
            Self::Odd { cells } | Self::Even { cells } => {
                if labels.all(|digit, label| digit % 2 != label % 2) {
                    let (cells, is_odd) = (cells.clone(), matches!(self, Self::Odd { .. }));
                    return Some(if is_odd { Self::Even { cells } } else { Self::Odd { cells } });
                }
                labels.all(|digit, label| digit % 2 == label % 2)
            }
            Self::NonConsecutive
            | Self::Difference { .. }
            | Self::Whisper { .. }
            | Self::Renban { .. }
            | Self::Between { .. } => is_reversed,
            Self::Cage { sum, cells } | Self::Sum { sum, cells } => {
                *sum = cells.len() as u32 * ends - *sum;
                is_reversed
            }
            Self::Thermometer { cells } => {
                cells.reverse();
                is_reversed
            }
            Self::Relation { allowed, cells, .. } => {
                cells.reverse();
                *allowed = table(size, |a, b| allows(allowed, size + 1 - b, size + 1 - a));
                is_reversed
            }
            // An X stays an X on a 9x9, but no mark is known for what a V would become.
            Self::PairSum { sum, .. } => is_reversed && *sum == ends,
            Self::AllMarked { ratios, sums, .. } => {
                is_reversed && ratios.is_empty() && sums.iter().all(|&sum| sum == ends)
            }
            Self::Arrow { .. }
            | Self::Ratio { .. }
            | Self::RegionSum { .. }
            | Self::Sandwich { .. }
            | Self::Skyscraper { .. }
            | Self::XSum { .. } => false,
        };
        is_allowed.then_some(rule)
    }

    /// Sorts what has no order, and starts a line at its first end if it may. A line keeps its course.
    pub(in crate::variant) fn normalise(&mut self) {
        let runs_backwards = |cells: &[Cell]| cells.iter().rev().lt(cells);
        match self {
            Self::Distinct { .. }
            | Self::Cage { .. }
            | Self::Sum { .. }
            | Self::Difference { .. }
            | Self::Ratio { .. }
            | Self::PairSum { .. } => self.cells_mut().sort_unstable(),
            Self::Odd { cells } | Self::Even { cells } | Self::Candidates { cells, .. } => {
                to_set(cells);
            }
            Self::Quadruple { digits, cells } => {
                digits.sort_unstable();
                cells.sort_unstable();
            }
            Self::AllMarked { differences, ratios, sums } => {
                [differences, ratios, sums].into_iter().for_each(to_set);
            }
            Self::Whisper { cells, .. }
            | Self::Renban { cells }
            | Self::Palindrome { cells }
            | Self::Between { cells }
            | Self::RegionSum { cells }
            | Self::Sandwich { cells, .. } => {
                if runs_backwards(cells) {
                    cells.reverse();
                }
            }
            Self::Relation { allowed, cells, .. } => {
                if runs_backwards(cells) {
                    cells.reverse();
                    *allowed = table(allowed.len(), |a, b| allows(allowed, b, a));
                }
            }
            Self::AntiKnight
            | Self::AntiKing
            | Self::NonConsecutive
            | Self::Thermometer { .. }
            | Self::Arrow { .. }
            | Self::Skyscraper { .. }
            | Self::XSum { .. } => {}
        }
    }

    fn cells_mut(&mut self) -> &mut [Cell] {
        match self {
            Self::AntiKnight | Self::AntiKing | Self::NonConsecutive | Self::AllMarked { .. } => {
                &mut []
            }
            Self::Difference { cells, .. }
            | Self::Ratio { cells, .. }
            | Self::PairSum { cells, .. } => cells,
            Self::Quadruple { cells, .. } => cells,
            Self::Distinct { cells }
            | Self::Cage { cells, .. }
            | Self::Sum { cells, .. }
            | Self::Thermometer { cells }
            | Self::Arrow { cells, .. }
            | Self::Odd { cells }
            | Self::Even { cells }
            | Self::Whisper { cells, .. }
            | Self::Renban { cells }
            | Self::Palindrome { cells }
            | Self::Between { cells }
            | Self::RegionSum { cells }
            | Self::Sandwich { cells, .. }
            | Self::Skyscraper { cells, .. }
            | Self::XSum { cells, .. }
            | Self::Candidates { cells, .. }
            | Self::Relation { cells, .. } => cells,
        }
    }
}

fn allows(allowed: &[DigitSet], first: usize, second: usize) -> bool {
    allowed[first - 1].contains(Digit::ALL[second - 1])
}

fn to_set<T: Ord>(items: &mut Vec<T>) {
    items.sort_unstable();
    items.dedup();
}
