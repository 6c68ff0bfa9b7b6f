//! Chains in Eureka notation, for grids of any size.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use super::facts::{Block, Claim, Facts, Role};
use crate::any_size::{Cell, CellSet, Digit};
use crate::vocabulary::Technique::{self, *};

/// How several numbers in a row are written.
#[derive(Clone, Copy)]
pub enum Numbers {
    /// "(123)r45c6", for which each must have one figure.
    RunTogether,
    /// "(1,2,3)r4c6|r5c6"
    #[cfg_attr(not(feature = "variant"), allow(dead_code, reason = "only variants need it"))]
    Apart,
}

/// `None` unless the step is one chain without branches.
pub fn notation(step: &dyn Facts, technique: Technique, numbers: Numbers) -> Option<String> {
    let mut nodes = chain(step, technique);
    let ending = match &nodes[..] {
        [] => return None,
        [first, _, .., last] if *first == Claim { house: first.house, ..*last } => {
            nodes.pop();
            " - loop"
        }
        _ => "",
    };
    let chain = numbers.chain(&terms(&nodes, step));
    Some(format!("{chain}{ending} => {}", numbers.conclusion(step)))
}

/// The nodes in order. There are none if the step is no chain.
fn chain(step: &dyn Facts, technique: Technique) -> Vec<Claim> {
    let links: Vec<_> = step.links().collect();
    match technique {
        SimpleColouring => Vec::new(),
        Skyscraper | TwoStringKite | TurbotFish | ForcingChain | Cycle => along(&links),
        // One arm is followed backwards into the pivot, and the other out of it.
        XyWing => {
            let (first, second) = links.split_at(links.len() / 2);
            let back = along(first).into_iter().rev();
            back.map(|node| Claim { holds: !node.holds, ..node }).chain(along(second)).collect()
        }
        _ => step.nodes().collect(),
    }
}

fn along(links: &[[Claim; 2]]) -> Vec<Claim> {
    let start = links.first().map(|&[from, _]| from);
    start.into_iter().chain(links.iter().map(|&[_, to]| to)).collect()
}

/// A node as it is written. An almost locked set stands for both its nodes.
struct Term {
    /// The link that leads here.
    link: char,
    /// The node's own digit is the last.
    digits: Vec<Digit>,
    cells: CellSet,
}

fn terms(nodes: &[Claim], step: &dyn Facts) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    let mut sets = step.subsets().peekable();
    for &Claim { cells, digit, holds, .. } in nodes {
        let mut term = Term { link: if holds { '=' } else { '-' }, digits: vec![digit], cells };
        if holds
            && let Some(before) = terms.last_mut()
            && before.digits != term.digits
            && let Some(set) = sets.next_if(|set| (before.cells | cells).is_within(&set.cells))
        {
            let others = set.digits - before.digits[0].into() - digit.into();
            term.digits = others.iter().chain([digit]).collect();
            (before.cells, term.cells) = (set.cells, set.cells);
        }
        terms.push(term);
    }
    terms
}

/// The eliminations, with those digits together that go from the same cells.
fn eliminations(step: &dyn Facts) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    for digit in step.span(Role::Eliminated).digits {
        let mut cells = CellSet::EMPTY;
        step.candidates(Role::Eliminated, &mut |cell, lost| {
            if lost == digit {
                cells.insert(cell);
            }
        });
        match blocks.iter_mut().find(|block| block.cells == cells) {
            Some(block) => block.digits.insert(digit),
            None => blocks.push(Block { cells, digits: digit.into() }),
        }
    }
    blocks
}

impl Numbers {
    /// "(3=6)r2c6 - r2c4 = r4c4 - (6=3)r4c5"
    fn chain(self, terms: &[Term]) -> String {
        let is_one_place = |before: &Term, after: &Term| {
            before.cells == after.cells && before.digits.last() != after.digits.last()
        };
        let (mut text, mut last_digit) = (String::new(), None);
        for place in terms.chunk_by(is_one_place) {
            let (first, rest) = (&place[0], &place[1..]);
            if last_digit.is_some() {
                text += &format!(" {} ", first.link);
            }
            // A digit holds until another is named.
            if !rest.is_empty() || last_digit != first.digits.last() {
                text += &format!("({}", self.digits(&first.digits));
                for term in rest {
                    text += &format!("{}{}", term.link, self.digits(&term.digits));
                }
                text += ")";
            }
            text += &self.cells(&first.cells, "|");
            last_digit = rest.last().unwrap_or(first).digits.last();
        }
        text
    }

    /// "r79c6<>2, r8c1<>9" or "r6c4=1"
    fn conclusion(self, step: &dyn Facts) -> String {
        if let Some((cell, digit)) = step.placement() {
            return format!("{cell}={digit}");
        }
        let parts = eliminations(step).into_iter().map(|Block { cells, digits }| {
            format!("{}<>{}", self.cells(&cells, ","), self.digits(&Vec::from_iter(digits)))
        });
        Vec::from_iter(parts).join(", ")
    }

    /// "123" or "1,2,3"
    fn digits(self, digits: &[Digit]) -> String {
        Vec::from_iter(digits.iter().map(Digit::to_string)).join(match self {
            Self::RunTogether => "",
            Self::Apart => ",",
        })
    }

    /// Runs together the cells of each row or of each column, whichever is shorter: "r1c5,r456c6".
    fn cells(self, cells: &CellSet, between: &str) -> String {
        if let Self::Apart = self {
            return Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(between);
        }
        let rows = by_line(cells, Cell::row, Cell::column)
            .map(|(row, columns)| format!("r{row}c{columns}"));
        let columns = by_line(cells, Cell::column, Cell::row)
            .map(|(column, rows)| format!("r{rows}c{column}"));
        let by_row = Vec::from_iter(rows).join(between);
        let by_column = Vec::from_iter(columns).join(between);
        if by_column.len() < by_row.len() { by_column } else { by_row }
    }
}

/// The number of each line that has some of the cells, with their places in it run together.
fn by_line(
    cells: &CellSet,
    line: fn(Cell) -> usize,
    place: fn(Cell) -> usize,
) -> impl Iterator<Item = (usize, String)> {
    let mut lines = BTreeMap::<usize, String>::new();
    for cell in cells.iter() {
        *lines.entry(line(cell) + 1).or_default() += &(place(cell) + 1).to_string();
    }
    lines.into_iter()
}
