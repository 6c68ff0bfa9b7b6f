//! Chains in Eureka notation, for grids of any size.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::sentences::{Facts, Role};
use super::terms::{self, Cell, Cells};
use crate::vocabulary::Technique;

/// `None` unless the step is one chain without branches. Numbers are run together if `is_compact`,
/// for which each must have one figure.
pub fn notation(step: &dyn Facts, technique: Technique, is_compact: bool) -> Option<String> {
    let place = |Cell(row, column)| (row + 1, column + 1);
    let places = |cells: Cells| cells.iter().map(place).collect();
    let claim = |it: terms::Claim| Claim {
        digit: it.digit as u8,
        cells: places(it.cells),
        holds: it.holds,
    };
    let about = |cell, digit: usize, holds| Claim {
        digit: digit as u8,
        cells: [place(cell)].into(),
        holds,
    };
    let mut conclusions =
        Vec::from_iter(step.placement().map(|(cell, digit)| about(cell, digit, true)));
    step.candidates(Role::Eliminated, &mut |cell, digit| {
        conclusions.push(about(cell, digit, false))
    });
    let sets = (0..).map_while(|nth| step.subset(nth));
    let chain = Chain {
        technique,
        is_compact,
        nodes: (0..).map_while(|nth| step.node(nth)).map(claim).collect(),
        links: (0..).map_while(|nth| step.link(nth)).map(|ends| ends.map(claim)).collect(),
        sets: sets
            .map(|(cells, digits)| (places(cells), digits.iter().map(|it| it as u8).collect()))
            .collect(),
        conclusions,
    };
    chain.notation()
}

/// A row and a column, from 1.
type Place = (u8, u8);

/// The claim that a digit is in one of some cells, or in none.
#[derive(Clone, PartialEq)]
struct Claim {
    digit: u8,
    cells: Vec<Place>,
    holds: bool,
}

/// What a step tells of its chain.
struct Chain {
    technique: Technique,
    is_compact: bool,
    nodes: Vec<Claim>,
    links: Vec<[Claim; 2]>,
    /// The cells and digits of each almost locked set.
    sets: Vec<(Vec<Place>, Vec<u8>)>,
    /// What is placed or eliminated.
    conclusions: Vec<Claim>,
}

impl Chain {
    fn notation(&self) -> Option<String> {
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
