//! Equal rules cost as one, and change no result.

use sudokit::Level;
use sudokit::variant::{Board, Generator, Puzzle, Rule, Step};

fn generated(kind: &str, level: Level) -> Board {
    Generator::new(3, kind.parse().unwrap()).level(level).generate().unwrap().givens()
}

/// The board with its first rule so many times, and then the others.
fn with_copies(board: &Board, count: usize) -> Board {
    let mut copied = board.clone();
    while copied.remove_rule(0).is_some() {}
    let rules = std::iter::repeat_n(&board.rules()[0], count).chain(&board.rules()[1..]);
    rules.for_each(|rule| copied.add_rule(rule.clone()).unwrap());
    copied
}

/// The steps, and how often the work on them asks whether to stop.
fn explained(puzzle: &Puzzle) -> (Vec<Step>, u64) {
    let mut asked = 0;
    let stop = || {
        asked += 1;
        false
    };
    let steps = puzzle.stop_when(stop).steps().collect::<Result<_, _>>().unwrap();
    (steps, asked)
}

#[test]
fn copies_add_no_work_and_steps_name_rules_by_their_places() {
    const COUNT: usize = 9_900;
    for kind in ["9x9 diagonal", "9x9 thermo", "9x9 arrow", "9x9 killer"] {
        let board = generated(kind, Level::Hard);
        // A cage's first copy keeps it out of hidden sums.
        let fewest = if matches!(board.rules()[0], Rule::Cage { .. }) { 2 } else { 1 };
        let [few, many] =
            [fewest, COUNT].map(|count| Puzzle::try_from(with_copies(&board, count)).unwrap());
        assert_eq!(many.grade(), few.grade(), "{kind}");

        let ((expected, least_work), (steps, work)) = (explained(&few), explained(&many));
        assert_eq!((steps.len(), work), (expected.len(), least_work), "{kind}");
        let moved = |index| if index < fewest { index } else { index + COUNT - fewest };
        for (step, expected) in steps.iter().zip(&expected) {
            assert_eq!(step.placement(), expected.placement());
            assert!(step.rules().eq(expected.rules().map(|(index, rule)| (moved(index), rule))));
        }
        assert!(steps.iter().flat_map(Step::rules).any(|(index, _)| index >= COUNT), "{kind}");
    }
}

#[test]
fn a_repeated_cage_overlaps_itself() {
    let is_harder_when_repeated = |board: Board| {
        let mut repeated = board.clone();
        board.rules().iter().for_each(|cage| repeated.add_rule(cage.clone()).unwrap());
        Puzzle::try_from(repeated).unwrap().level() > Level::Medium
    };
    let killers = Generator::new(3, "9x9 killer".parse().unwrap()).take(10);
    assert!(killers.map(|puzzle| puzzle.unwrap().givens()).any(is_harder_when_repeated));
}
