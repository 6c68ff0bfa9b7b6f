//! Chains in Eureka notation, for grids of any size.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::step::{Statement, Step};
use crate::vocabulary::{Cell, CellSet, Digit, Technique};

/// With the `alloc` feature.
impl Step {
    /// The step in Eureka notation, if it is one chain without branches.
    ///
    /// Read from the left, `=` is "if not this, then that", and `-` is "if this, then not that":
    /// `(3=6)r2c6 - r2c4 = r4c4 - (6=3)r4c5 => r1c5,r456c6<>3`.
    pub fn eureka(&self) -> Option<String> {
        let place = |cell: Cell| (cell.row() as u8 + 1, cell.column() as u8 + 1);
        let places = |cells: CellSet| cells.iter().map(place).collect();
        let claim =
            |digit: Digit, cells, holds| Claim { digit: digit.get(), cells: places(cells), holds };
        let said = |it: Statement| claim(it.digit, it.cell.into(), it.holds);
        let concluded = |holds| move |(cell, digit)| said(Statement { cell, digit, holds });
        let placed = self.placement().into_iter().map(concluded(true));
        let sets = self.subsets().iter();
        let chain = Chain {
            technique: self.technique(),
            is_compact: true,
            nodes: self.nodes().iter().map(|it| claim(it.digit, it.cells, it.holds)).collect(),
            links: self.links().map(|link| [link.from, link.to].map(said)).collect(),
            sets: sets
                .map(|it| (places(it.cells), it.digits.iter().map(Digit::get).collect()))
                .collect(),
            conclusions: placed.chain(self.eliminations().map(concluded(false))).collect(),
        };
        chain.notation()
    }
}

/// A row and a column, from 1.
pub type Place = (u8, u8);

/// The claim that a digit is in one of some cells, or in none.
#[derive(Clone, PartialEq)]
pub struct Claim {
    pub digit: u8,
    pub cells: Vec<Place>,
    pub holds: bool,
}

/// What a step tells of its chain.
pub struct Chain {
    pub technique: Technique,
    /// Whether every number has one figure, so that several can be run together.
    pub is_compact: bool,
    pub nodes: Vec<Claim>,
    pub links: Vec<[Claim; 2]>,
    /// The cells and digits of each almost locked set.
    pub sets: Vec<(Vec<Place>, Vec<u8>)>,
    /// What is placed or eliminated.
    pub conclusions: Vec<Claim>,
}

impl Chain {
    /// `None` unless the step is one chain without branches.
    pub fn notation(&self) -> Option<String> {
        use Technique::*;
        let links = &self.links;
        let in_order = |links: &[[Claim; 2]]| -> Vec<Claim> {
            let first = links.first().map(|[from, _]| from);
            first.into_iter().chain(links.iter().map(|[_, to]| to)).cloned().collect()
        };
        let mut nodes = match self.technique {
            SimpleColouring => return None,
            Skyscraper | TwoStringKite | TurbotFish | ForcingChain | Cycle => in_order(links),
            // One arm is followed backwards into the pivot, and the other out of it.
            XyWing => {
                let (first, second) = links.split_at(links.len() / 2);
                let back = in_order(first).into_iter().rev();
                back.map(|it| Claim { holds: !it.holds, ..it }).chain(in_order(second)).collect()
            }
            _ => self.nodes.clone(),
        };
        let is_ring = nodes.len() > 2 && nodes.first() == nodes.last();
        let ring = is_ring.then(|| nodes.pop()).map(|_| " - loop");
        (!nodes.is_empty())
            .then(|| format!("{}{} => {}", self.terms(&nodes), ring.unwrap_or(""), self.result()))
    }

    /// "(3=6)r2c6 - r2c4 = r4c4 - (6=3)r4c5"
    fn terms(&self, nodes: &[Claim]) -> String {
        // Each node with the link into it, its digits and its cells. A set stands for both its nodes.
        let mut terms: Vec<(char, Vec<u8>, &[Place])> = Vec::new();
        let mut sets = self.sets.iter().peekable();
        for node in nodes {
            let mut term =
                (if node.holds { '=' } else { '-' }, [node.digit].into(), &node.cells[..]);
            if let Some(last) = terms.last_mut().filter(|it| node.holds && it.1 != term.1) {
                let is_inside =
                    |set: &[Place]| [last.2, term.2].concat().iter().all(|it| set.contains(it));
                if let Some((cells, digits)) = sets.next_if(|set| is_inside(&set.0)) {
                    let others = digits.iter().filter(|&&it| it != last.1[0] && it != node.digit);
                    (last.2, term.2) = (cells, cells);
                    term.1 = others.copied().chain([node.digit]).collect();
                }
            }
            terms.push(term);
        }
        let (mut text, mut digit) = (String::new(), None);
        for group in terms.chunk_by(|a, b| a.2 == b.2 && a.1.last() != b.1.last()) {
            let (link, first, cells) = &group[0];
            if digit.is_some() {
                text += &format!(" {link} ");
            }
            if group.len() > 1 || digit != first.last() {
                let rest = group[1..]
                    .iter()
                    .map(|(link, digits, _)| format!("{link}{}", self.run(digits)));
                text += &format!("({}{})", self.run(first), rest.collect::<String>());
            }
            text += &self.places(cells, "|");
            digit = group[group.len() - 1].1.last();
        }
        text
    }

    /// "r79c6<>2, r8c1<>9" or "r6c4=1"
    fn result(&self) -> String {
        let mut by_digit = BTreeMap::<_, Vec<Place>>::new();
        for claim in &self.conclusions {
            by_digit.entry((claim.holds, claim.digit)).or_default().extend(&claim.cells);
        }
        let mut by_cells: Vec<(bool, Vec<Place>, Vec<u8>)> = Vec::new();
        for ((holds, digit), cells) in by_digit {
            match by_cells.iter_mut().find(|it| it.1 == cells) {
                Some(same) => same.2.push(digit),
                None => by_cells.push((holds, cells, [digit].into())),
            }
        }
        let parts = by_cells.iter().map(|(holds, cells, digits)| {
            format!(
                "{}{}{}",
                self.places(cells, ","),
                if *holds { "=" } else { "<>" },
                self.run(digits)
            )
        });
        parts.collect::<Vec<_>>().join(", ")
    }

    /// "123" or "1,2,3"
    fn run(&self, numbers: &[u8]) -> String {
        let numbers: Vec<String> = numbers.iter().map(u8::to_string).collect();
        numbers.join(if self.is_compact { "" } else { "," })
    }

    /// Joins the cells of a row or of a column, whichever is shorter: "r1c5,r456c6".
    fn places(&self, cells: &[Place], between: &str) -> String {
        if !self.is_compact {
            let names: Vec<_> =
                cells.iter().map(|(row, column)| format!("r{row}c{column}")).collect();
            return names.join(between);
        }
        let joined = |is_by_row: bool| {
            let mut lines = BTreeMap::<u8, Vec<u8>>::new();
            for &(row, column) in cells {
                let (line, place) = if is_by_row { (row, column) } else { (column, row) };
                lines.entry(line).or_default().push(place);
            }
            let names = lines.iter().map(|(line, places)| match is_by_row {
                true => format!("r{line}c{}", self.run(places)),
                false => format!("r{}c{line}", self.run(places)),
            });
            names.collect::<Vec<_>>().join(between)
        };
        let (by_row, by_column) = (joined(true), joined(false));
        if by_column.len() < by_row.len() { by_column } else { by_row }
    }
}
