//! For each technique, a position that it solves and a near miss that it leaves alone.

use std::string::ToString;
use std::vec::Vec;

use super::explainer;
use crate::logic::grid::Grid;
use crate::logic::hint;
use crate::logic::patterns::{self, singles};
use crate::{Board, Cell, Digit, DigitSet, House, PencilMarks, Step, Technique};

/// Paragraphs of four lines: the technique, the position, the candidate that spoils the pattern
/// when it is pencilled in again, and the step.
///
/// A position starts from the empty board or from a given one. "r1c1 r1c2 = 12" leaves these cells
/// no other candidates, and "12 in row 1: r1c1 r1c2" leaves these digits no other spots there.
const EXAMPLES: &str = include_str!("examples.txt");

fn cells(text: &str) -> impl Iterator<Item = Cell> {
    text.split(' ').map(|name| Cell::ALL.into_iter().find(|cell| cell.to_string() == name).unwrap())
}

fn digits(text: &str) -> DigitSet {
    text.bytes().map(|symbol| Digit::new(symbol - b'0').unwrap()).collect()
}

fn position(text: &str) -> PencilMarks {
    let mut marks = PencilMarks::new(&Board::EMPTY);
    for clause in text.split("; ") {
        let (cells, digits) = if let Some((those, kept)) = clause.split_once(" = ") {
            (cells(those).collect(), !digits(kept))
        } else if let Some((those, place)) = clause.split_once(" in ") {
            let (name, kept) = place.split_once(": ").unwrap();
            let house = House::ALL.into_iter().find(|house| house.to_string() == name).unwrap();
            (house.cells() - cells(kept).collect(), digits(those))
        } else {
            marks = PencilMarks::new(&clause.parse().unwrap());
            continue;
        };
        cells.iter().for_each(|cell| digits.iter().for_each(|digit| marks.strike(cell, digit)));
    }
    marks
}

fn find(technique: Technique, marks: &PencilMarks) -> Option<Step> {
    use Technique::*;
    let search: explainer::Search = match technique {
        HiddenSingleInBox | HiddenSingleInLine | NakedSingle => {
            return singles::steps(marks).find(|step| step.technique() == technique);
        }
        UniqueRectangle | UniqueLoop => explainer::unique_loop,
        BivalueUniversalGrave => explainer::grave,
        AlignedPairExclusion => explainer::aligned_pair,
        Cycle | ForcingChain => explainer::cycle_or_chain,
        AlignedTripletExclusion => explainer::aligned_triplet,
        Nishio => explainer::nishio,
        CellForcingChains | HouseForcingChains => explainer::multiple_chains,
        DoubleForcingChains | Contradiction => explainer::dynamic_chains,
        _ => return patterns::first(technique, &Grid::new(marks)),
    };
    // Against an empty solution, every candidate is suspected.
    let solution = marks.board().solve().unwrap_or_default();
    search(&Grid::new(marks), &solution).map(|rated| rated.step)
}

#[test]
fn each_technique_solves_its_example_and_leaves_the_near_miss_alone() {
    // The engine's techniques have tests of their own.
    let mut untested = Technique::ALL.to_vec();
    untested.retain(|technique| !(Technique::RemotePair..=Technique::AlsChain).contains(technique));
    let lines: Vec<&str> = EXAMPLES.lines().filter(|line| !line.is_empty()).collect();
    for example in lines.chunks(4) {
        let &[name, layout, spoiler, sentence] = example else { panic!("{example:?}") };
        let technique: Technique = name.parse().unwrap();
        untested.retain(|&other| other != technique);

        let mut marks = position(layout);
        let step = find(technique, &marks).expect(layout);
        assert_eq!((step.technique(), step.to_string().as_str()), (technique, sentence));

        let (digit, cell) = spoiler.split_once(" in ").unwrap();
        marks.restore(cells(cell).next().unwrap(), digits(digit).first().unwrap());
        // A real position has other patterns, which may come to the fore.
        let is_real = marks.board() != Board::EMPTY;
        let is_other = |other: &Step| is_real && other.eliminations().ne(step.eliminations());
        let found = find(technique, &marks).filter(|other| !is_other(other));
        assert_eq!(found.map(|step| step.to_string()), None, "{layout}");
    }
    assert_eq!(untested, [Technique::Reveal]);
}

#[test]
fn a_reveal_gives_away_the_cell_with_the_fewest_candidates() {
    let solution = crate::Generator::new(0).solved_board();
    let step = hint::reveal(&position("r4c4 = 123456"), &solution).unwrap();
    let cell = Cell::at(3, 3).unwrap();
    assert_eq!(step.placement(), solution.get(cell).map(|digit| (cell, digit)));
    assert_eq!(hint::reveal(&PencilMarks::new(&solution), &solution), None);
}
