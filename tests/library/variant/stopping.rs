//! All long work stops when it is told to, and being asked changes no result.

use std::fmt::Debug;

use sudokit::Level;
use sudokit::variant::{Board, GenerateError, Generator, PencilMarks, Puzzle, Solver};

/// `work` must give `expected` unless it is stopped. Wherever it is, it must give `None` at once.
fn assert_stops<T: PartialEq + Debug>(
    expected: T,
    work: impl Fn(&mut dyn FnMut() -> bool) -> Option<T>,
) {
    let run = |last| {
        let mut asked = 0_u64;
        let result = work(&mut || {
            asked += 1;
            asked >= last
        });
        (result, asked)
    };
    let (result, in_all) = run(u64::MAX);
    assert_eq!(result, Some(expected));
    assert!(in_all > 0);
    for last in (0..=6).map(|sixth| 1 + (in_all - 1) * sixth / 6) {
        assert_eq!(run(last), (None, last));
    }
}

fn generator(kind: &str, level: Level) -> Generator {
    Generator::new(2, kind.parse().unwrap()).level(level)
}

#[test]
fn generating_stops() {
    let generators = [
        generator("6x6", Level::Easy),
        generator("9x9 jigsaw", Level::Extreme),
        generator("6x6 killer", Level::Hard),
        generator("9x9 thermo", Level::Hard),
        Generator::with_layout(1, Board::new(6).unwrap()),
    ];
    for generator in generators {
        assert_stops(generator.puzzle_at(1).unwrap(), |stop| {
            let result = generator.stop_when(stop).puzzle_at(1);
            assert!(matches!(result, Ok(_) | Err(GenerateError::Undecided(_))));
            result.ok()
        });
    }
}

#[test]
fn grading_and_hints_stop() {
    for (kind, level) in [("9x9", Level::Extreme), ("9x9 diagonal", Level::Extreme)] {
        let puzzle: Puzzle = generator(kind, level).generate().unwrap();
        assert_stops(puzzle.grade(), |stop| puzzle.stop_when(stop).grade().ok());
        assert_stops(puzzle.steps().collect::<Vec<_>>(), |stop| {
            puzzle.stop_when(stop).steps().collect::<Result<_, _>>().ok()
        });

        let mut marks = PencilMarks::new(&puzzle.givens());
        for step in puzzle.steps().take_while(|step| step.technique().level().is_some()) {
            marks.apply(&step).unwrap();
        }
        let board = marks.board();
        assert_stops(puzzle.hint(&board), |stop| puzzle.stop_when(stop).hint(&board).ok());
        assert_stops(puzzle.next_steps(&marks), |stop| {
            puzzle.stop_when(stop).next_steps(&marks).ok()
        });
    }
}

#[test]
fn a_plain_count_stops_with_what_it_has_found() {
    let (empty, limit) = (Board::new(9).unwrap(), 3_000_000);
    assert_stops(limit, |stop| Solver::new(&empty).stop_when(stop).count_solutions(limit).ok());
    let undecided = Solver::new(&empty).max_steps(200).count_solutions(u64::MAX).unwrap_err();
    assert!(undecided.solutions_found > 0);
    assert!(
        Solver::new(&empty)
            .max_steps(3)
            .solutions()
            .map(|next| next.is_ok())
            .eq([true, true, true, false])
    );
}
