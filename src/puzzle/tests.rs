//! Work that is stopped ends at once, and work that is not gives what the public methods do.

use std::vec::Vec;

use crate::logic::beyond::{self, Extent};
use crate::stop::{Stop, Stopped};
use crate::{Board, PencilMarks, Puzzle};

/// It has no single at the start, and takes more than dynamic forcing chains.
fn hard_puzzle() -> Puzzle {
    let line = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    Puzzle::try_from(line.parse::<Board>().unwrap()).unwrap()
}

fn assert_stops_when_told<T>(work: impl Fn(Stop<'_>) -> Result<T, Stopped>) {
    for last in 1..=5 {
        let mut calls = 0;
        let result = work(&mut || {
            calls += 1;
            calls >= last
        });
        assert_eq!((result.err(), calls), (Some(Stopped), last));
    }
}

#[test]
fn long_work_ends_at_the_first_yes() {
    let puzzle = hard_puzzle();
    let marks = PencilMarks::new(&puzzle.givens());
    assert_stops_when_told(|stop| puzzle.ratings_until(stop));
    assert_stops_when_told(|stop| puzzle.difficulty_until(stop));
    assert_stops_when_told(|stop| puzzle.walk().next_until(stop));
    for extent in [Extent::Needed, Extent::Whole] {
        let (givens, solution) = (puzzle.givens(), puzzle.solution());
        assert_stops_when_told(|stop| beyond::hint(&givens, &solution, &marks, extent, stop));
    }
}

#[test]
fn a_stopped_walk_goes_on_where_it_was() {
    let puzzle = hard_puzzle();
    let (mut walk, mut steps, mut stops) = (puzzle.walk(), Vec::new(), 0);
    loop {
        let mut calls = 0;
        let attempt = walk.next_until(&mut || {
            calls += 1;
            calls == 2
        });
        stops += usize::from(attempt.is_err());
        let Some(step) = attempt.unwrap_or_else(|Stopped| walk.next()) else { break };
        steps.push(step);
    }
    assert!(stops > 0);
    assert_eq!(steps, puzzle.steps().collect::<Vec<_>>());
}
