//! On a plain 9x9, the types for any puzzle give just what the classic ones do.

use proptest::prelude::*;
use sudokit::variant::{
    Board, Cell, Digit, Generator, Hint, Kind, PencilMarks, Puzzle, Regions, Rule, SolveError,
    Solver, Step, Svg, Verdict,
};
use sudokit::{Game, Language, Level, Move, ParseGameErrorKind, Stage, Technique};

use super::on_the_engine;
use crate::common::{nearly_solvable_board, seeded};

fn classics() -> impl Iterator<Item = sudokit::Puzzle> {
    Level::ALL.into_iter().flat_map(|level| sudokit::Generator::new(8).level(level).take(3))
}

#[test]
fn a_plain_9x9_is_noticed_however_it_is_made() {
    let plain = Board::from(sudokit::Board::EMPTY);
    let boxes = plain.cells().map(|cell| plain.region(cell).unwrap() as u8).collect();
    let mut ruled = plain.clone();
    ruled.add_rule(Rule::AntiKnight).unwrap();
    assert_eq!(ruled.to_classic(), None);
    assert_eq!(ruled.remove_rule(0), Some(Rule::AntiKnight));
    let mut refused = plain.clone();
    assert!(refused.add_rule(Rule::Cage { sum: 99, cells: super::cells("r1c1") }).is_err());

    let made = [
        Board::new(9).unwrap(),
        Board::with_regions(9, Regions::Irregular(boxes)).unwrap(),
        Kind::new(9).unwrap().empty_board().unwrap(),
        serde_json::from_value(serde_json::json!(plain)).unwrap(),
        ruled,
        refused,
    ];
    for board in made {
        assert_eq!((board.to_classic(), &board), (Some(sudokit::Board::EMPTY), &plain));
    }
    assert_eq!(Board::with_regions(9, Regions::None).unwrap().to_classic(), None);
}

#[test]
fn a_changed_board_is_judged_by_its_new_rules() {
    let mut board = Board::new(6).unwrap();
    board.set("r1c3".parse().unwrap(), Digit::ALL[0]).unwrap();
    board.set("r2c5".parse().unwrap(), Digit::ALL[0]).unwrap();
    assert!(board.is_valid());
    let before = board.clone();
    board.add_rule(Rule::AntiKnight).unwrap();
    assert!(!board.is_valid() && before.is_valid());
    board.remove_rule(0);
    assert!(board.is_valid());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_paths_judge_a_board_alike(classic in nearly_solvable_board()) {
        let (plain, general) = (Board::from(classic), on_the_engine(classic));
        let mut conflicts = general.conflicts();
        conflicts.retain(|conflict| !conflict.to_string().starts_with("rule"));
        prop_assert_eq!(plain.conflicts(), conflicts);
        prop_assert!(plain.conflicting_cells().into_iter().eq(classic.conflicts().iter().map(Cell::from)));
        for cell in plain.cells() {
            prop_assert_eq!(plain.candidates(cell), general.candidates(cell));
            prop_assert_eq!(plain.can_place(cell, Digit::ALL[4]), general.can_place(cell, Digit::ALL[4]));
        }
        let count = general.count_solutions(3000);
        prop_assert_eq!(Solver::new(&plain).count_solutions(3000), Ok(count));
        prop_assert_eq!(plain.solutions().take(5).count() as u64, count.min(5));
        match plain.solve() {
            Ok(solution) => prop_assert!(count == 1 && plain.verify_board(&solution).is_correct()),
            Err(SolveError::MultipleSolutions(two)) => {
                prop_assert_ne!(&two[0], &two[1]);
                prop_assert!(two.iter().all(|solution| plain.verify_board(solution).is_correct()));
            }
            Err(SolveError::Conflicts(conflicts)) => prop_assert!(!conflicts.is_empty()),
            Err(error) => prop_assert!(error == SolveError::NoSolution && count == 0 && plain.is_valid()),
        }
    }
}

#[test]
fn a_plain_puzzle_has_its_classic_grades_steps_and_pictures() {
    for classic in classics() {
        let puzzle = Puzzle::from(classic);
        assert_eq!(puzzle.to_classic(), Some(classic));
        let grade = puzzle.grade();
        assert_eq!((grade.level, puzzle.level()), (classic.level(), classic.level()));
        assert_eq!([grade.rating, puzzle.rating()], [Some(classic.rating()); 2]);
        assert_eq!([grade.effort, puzzle.effort()], [classic.effort(); 2]);
        assert_eq!(puzzle.givens().canonical(), Ok(classic.givens().canonical().into()));
        assert!(puzzle.steps().eq(classic.steps().map(Step::from)));

        let mut marks = sudokit::PencilMarks::new(&classic.givens());
        for step in classic.steps() {
            let general = PencilMarks::from(marks);
            assert_eq!(general.to_classic(), Some(marks));
            let (hint, expected) = (puzzle.next_steps(&general), classic.next_steps(&marks));
            let cue = expected.cue(Stage::Answer, &Language::ENGLISH);
            let picture = sudokit::Svg::new(&classic.givens()).entries(&marks.board()).cue(&cue);
            let cue = hint.cue(Stage::Answer, &Language::ENGLISH);
            let drawn = Svg::new(&puzzle.givens()).entries(&general.board()).cue(&cue);
            assert_eq!(drawn.to_string(), picture.to_string());
            assert_eq!(hint, expected.into());
            assert_eq!(puzzle.hint_from_marks(&general), classic.hint_from_marks(&marks).into());
            let pairs = classic.find(&marks, Technique::NakedPair).map(Step::from);
            assert!(puzzle.find(&general, Technique::NakedPair).eq(pairs));
            marks.apply(&step);
        }
        let lesson = classic.position_for(Technique::Pointing).map(PencilMarks::from);
        assert_eq!(puzzle.position_for(Technique::Pointing), lesson);
        assert_eq!(puzzle.hint(&Board::new(4).unwrap()), Hint::OtherPuzzle(Vec::new()));
    }
}

#[test]
fn other_kinds_lack_what_only_a_plain_9x9_has() {
    let generator = Generator::new(1, "9x9 diagonal".parse().unwrap());
    let puzzle = generator.puzzle_at(0).unwrap();
    assert_eq!((puzzle.rating(), puzzle.to_classic()), (None, None));
    assert_eq!((puzzle.grade().level, puzzle.grade().rating), (Level::Medium, None));
    assert_eq!(generator.to_classic(), None);
    assert_eq!(PencilMarks::new(&puzzle.givens()).to_classic(), None);
    assert_eq!(Generator::with_layout(1, Board::new(9).unwrap()).to_classic(), None);
}

#[test]
fn the_classic_generator_goes_on_where_the_front_stands() {
    let mut generator = Generator::new(3, Kind::new(9).unwrap()).level(Level::Hard);
    generator.generate().unwrap();
    let next = generator.to_classic().unwrap().generate();
    assert_eq!(generator.generate(), Ok(next.into()));
}

#[test]
fn cells_and_digits_go_between_the_two() {
    for cell in sudokit::Cell::ALL {
        assert_eq!(Cell::from(cell).to_classic(), Some(cell));
    }
    assert_eq!(Cell::at(0, 9).unwrap().to_classic(), None);
    assert_eq!(Cell::at(9, 0).unwrap().to_classic(), None);
    assert_eq!(Digit::ALL[8].to_classic(), sudokit::Digit::new(9));
    assert_eq!(Digit::ALL[9].to_classic(), None);
}

#[test]
fn a_board_is_verified_by_its_digits_alone() {
    let puzzle = Generator::new(1, "6x6 killer".parse().unwrap()).generate().unwrap();
    let bare = Board::new(6).unwrap();
    let answer = bare.with_digits(puzzle.solution().digits()).unwrap();
    assert_eq!(puzzle.givens().verify_board(&answer), Verdict::Correct);
    assert_eq!(puzzle.givens().verify_board(&bare).name(), "incomplete");
    assert_eq!(puzzle.givens().verify_board(&Board::new(4).unwrap()), Verdict::NoBoard);
    let other = bare.solutions().next().unwrap();
    assert_eq!(puzzle.givens().verify_board(&other).name(), "rule-broken");
}

#[test]
fn a_game_of_any_kind_loads_and_writes_classic_saves() {
    let save = include_str!("../../samples/game-classic-1.txt");
    let (mut classic, mut game): (Game, Game<Puzzle>) =
        (save.parse().unwrap(), save.parse().unwrap());
    assert_eq!(game.to_string(), save.trim_end());
    assert_eq!(game.hint(), classic.hint().into());
    assert!(game.play(Move::Restart).unwrap() && classic.play(Move::Restart).unwrap());
    assert_eq!(game.to_string(), classic.to_string());

    let error = include_str!("../../samples/game-variant-1.txt").parse::<Game>().unwrap_err();
    assert!(matches!(error.kind(), ParseGameErrorKind::OtherKind { found: "variant", .. }));
}

#[test]
fn a_plain_9x9_that_was_saved_as_a_variant_loads() {
    let puzzle = Puzzle::from(sudokit::Generator::new(1).generate());
    let (givens, solution) = (serde_json::json!(puzzle), puzzle.solution());
    let lines =
        format!("sudokit game 1 variant\npuzzle {givens}\nsolution {:?}\n", solution.digits());
    let hash = lines
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let game: Game<Puzzle> = format!("{lines}end {hash:08x}").parse().unwrap();
    assert_eq!(game.puzzle(), &puzzle);
}
