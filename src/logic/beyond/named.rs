//! The engine's named techniques on the classic grid.

use alloc::vec::Vec;

use super::finding::Finding;
use crate::engine::named::{self, Argument, Block, Geometry};
use crate::engine::{CellId, Cells, Mask};
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::logic::step::{Detail, Link, Node, Statement, Step, Subset};
use crate::stop::{Stop, Stopped};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, Technique};

/// Every instance of `technique`, if it is one of the named ones.
pub(super) fn find(technique: Technique, grid: &Grid) -> Vec<Finding> {
    findings(named::find(technique, &geometry(), &candidates(grid)), grid)
}

/// The instances of the simplest sort, best first.
pub(super) fn simplest(grid: &Grid, stop: Stop<'_>) -> Result<Vec<Finding>, Stopped> {
    Ok(findings(named::simplest(&geometry(), &candidates(grid), stop)?, grid))
}

/// The engine lists rows, columns and boxes, and [`House::ALL`] starts with the boxes.
fn house(id: usize) -> House {
    House::ALL[(id + 9) % 27]
}

fn geometry() -> Geometry {
    let general = |cells: CellSet| cells.iter().map(|cell| cell.index() as CellId).collect();
    let houses = (0..27).map(|id| general(house(id).cells())).collect();
    let seen = Cell::ALL.iter().map(|cell| general(cell.peers())).collect();
    Geometry::new(9, houses, 18..27, seen, true)
}

fn candidates(grid: &Grid) -> [Mask; 81] {
    Cell::ALL.map(|cell| grid.digits(cell).bits().into())
}

fn cells(cells: Cells) -> CellSet {
    cells.iter().map(|cell| Cell::from_index(cell.into())).collect()
}

fn digits(digits: Mask) -> DigitSet {
    DigitSet::from_bits(digits as u16 & DigitSet::ALL.bits())
}

fn union(blocks: &[Block]) -> Candidates {
    let mut all = Candidates::NONE;
    blocks.iter().for_each(|block| all |= Candidates::of(cells(block.0), digits(block.1)));
    all
}

fn findings(arguments: Vec<Argument>, grid: &Grid) -> Vec<Finding> {
    let finding = |argument: &Argument| {
        let reach = union(&argument.ruled_out);
        let step = Step::new(argument.technique, cells(argument.cells), digits(argument.digits))
            .within(argument.houses.iter().copied().map(house))
            .eliminating(reach & grid.spots)
            .with(detail(argument));
        Finding { step, premises: union(&argument.premises), reach }
    };
    arguments.iter().map(finding).collect()
}

fn detail(argument: &Argument) -> Detail {
    let node = |node: &named::Node| Node {
        digit: Digit::from_index(node.digit.trailing_zeros() as usize),
        cells: cells(node.cells),
        holds: node.holds,
        house: node.house.map(house),
    };
    let subset = |block: &Block| Subset { cells: cells(block.0), digits: digits(block.1) };
    let nodes: Vec<Node> = argument.path().map(node).collect();
    let subsets: Vec<Subset> = argument.subsets.iter().map(subset).collect();
    let links = if subsets.is_empty() && argument.technique != Technique::SimpleColouring {
        links(&nodes)
    } else {
        None
    };
    let (links, extras) = (links.unwrap_or_default(), union(&argument.extras));
    Detail::Named { nodes, subsets, links, extras }
}

/// The links of a chain whose nodes are single candidates.
fn links(nodes: &[Node]) -> Option<Vec<Link>> {
    let statement = |&Node { digit, cells, holds, .. }: &Node| {
        cells.first().filter(|_| cells.len() == 1).map(|cell| Statement { cell, digit, holds })
    };
    let pairs = nodes.iter().zip(nodes.iter().skip(1));
    pairs
        .map(|(from, to)| {
            let link = Link::new(statement(from)?, statement(to)?.cell, to.digit);
            Some(Link { house: to.house.or(link.house), ..link })
        })
        .collect()
}
