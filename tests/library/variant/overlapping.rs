//! Samurai and other overlapping grids.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use sudokit::variant::{
    Board, BoardError, Cell, Digit, GenerateError, Generator, House, Kind, KindError, PencilMarks,
    Puzzle, ReadErrorKind, Rule, Step, Svg, Verdict, WriteError,
};
use sudokit::{Game, Language, Level, Move, MoveError, Symmetry};

use super::{cells, shown};
use crate::common::rng;

const KINDS: [&str; 6] = ["samurai", "butterfly", "flower", "sohei", "windmill", "gattai-8"];

fn kind(word: &str) -> Kind {
    format!("9x9 {word}").parse().unwrap()
}

fn puzzle(word: &str, level: Level) -> Puzzle {
    Generator::new(1, kind(word)).level(level).generate().unwrap()
}

/// The grid that starts at `first`, as a board of its own.
fn grid(board: &Board, first: Cell) -> Board {
    let alone = Board::new(board.size()).unwrap();
    let moved = |cell: Cell| Cell::at(first.row() + cell.row(), first.column() + cell.column());
    let digit = |cell| board.get(moved(cell).unwrap()).map_or(0, Digit::get);
    alone.with_digits(&Vec::from_iter(alone.cells().map(digit))).unwrap()
}

fn grids(board: &Board) -> impl Iterator<Item = Board> {
    board.grids().iter().map(|&first| grid(board, first))
}

fn brute_force(board: &Board) -> u64 {
    if !grids(board).all(|grid| grid.is_valid()) {
        return 0;
    }
    let Some(cell) = board.cells().find(|&cell| board.get(cell).is_none()) else { return 1 };
    let with = |&digit| {
        let mut next = board.clone();
        next.set(cell, digit).unwrap();
        brute_force(&next)
    };
    Digit::ALL[..board.size()].iter().map(with).sum()
}

#[test]
fn small_arrangements_agree_with_brute_force() {
    let mut counts = BTreeSet::new();
    for (seed, corners) in (0..).zip(["r1c1 r3c3", "r1c1 r1c3 r3c1", "r1c3 r3c1 r3c5"].repeat(8)) {
        let empty = Board::overlapping(4, &cells(corners)).unwrap();
        let mut board = empty.solutions().nth(seed as usize * 7).unwrap();
        let mut order = Vec::from_iter(board.cells());
        order.shuffle(&mut rng(seed));
        order[8..].iter().for_each(|&cell| board.clear(cell));
        if seed % 4 == 0 {
            board.set(order[8], Digit::ALL[0]).unwrap();
        }
        assert_eq!(board.is_valid(), grids(&board).all(|it| it.is_valid()), "{}", shown(&board));
        let count = brute_force(&board);
        assert_eq!(board.count_solutions(u64::MAX), count, "{}", shown(&board));
        counts.insert(count.min(2));
    }
    assert!(counts.contains(&0) && counts.contains(&2));
    // The shared box has 24 fillings, each with 12 ways to go on in either grid.
    let twins = Board::overlapping(4, &cells("r1c1 r3c3")).unwrap();
    assert_eq!(twins.count_solutions(u64::MAX), 24 * 12 * 12);
}

#[test]
fn bad_arrangements_are_refused() {
    let error = |corners| Board::overlapping(9, &cells(corners)).unwrap_err();
    assert_eq!(error(""), BoardError::NoGrids);
    assert_eq!(error("r1c1 r2c4"), BoardError::Misaligned(cells("r2c4")[0]));
    assert_eq!(error("r1c1 r1c61"), BoardError::Extent { rows: 9, columns: 69 });
    let shogun = "r1c1 r1c13 r1c25 r1c37 r7c7 r7c19 r7c31 r13c1 r13c13 r13c25 r13c37";
    assert_eq!(error(shogun), BoardError::TooManyCells(783));
    assert_eq!([error("r4c4"), error("r1c4 r4c7")], [BoardError::Margin, BoardError::Margin]);
    assert!(Board::overlapping(9, &cells("r1c1 r1c1")).unwrap().to_classic().is_some());
    for text in ["6x6 samurai", "9x9 killer samurai", "9x9 samurai killer", "9x9 flower sohei"] {
        assert!(matches!(text.parse::<Kind>(), Err(KindError::OnlyPlain(_))), "{text}");
    }
}

#[test]
fn a_row_is_a_house_only_within_a_grid() {
    let mut board = kind("samurai").empty_board().unwrap();
    let [gap, left, middle, right] = cells("r1c10 r7c1 r7c11 r7c15")[..] else { unreachable!() };
    assert_eq!(board.set(gap, Digit::ALL[0]), Err(BoardError::Outside(gap)));
    assert!(board.add_rule(Rule::Odd { cells: vec![gap] }).is_err());
    [left, middle].into_iter().for_each(|cell| board.set(cell, Digit::ALL[0]).unwrap());
    assert!(board.is_valid() && !board.can_place(right, Digit::ALL[0]));
    board.set(right, Digit::ALL[0]).unwrap();
    let conflicts = Vec::from_iter(board.conflicts().iter().map(ToString::to_string));
    assert_eq!(conflicts, ["row 7 of the grid at r7c7 is broken at r7c11, r7c15"]);
    assert_eq!(board.to_link(), Err(WriteError::Overlapping));
}

#[test]
fn each_kind_has_each_level_and_needs_its_overlaps() {
    for word in KINDS {
        for level in &Level::ALL[..4] {
            let generator = Generator::new(1, kind(word)).level(*level);
            let puzzle = generator.symmetry(Symmetry::HalfTurn).generate().unwrap();
            let givens = puzzle.givens();
            assert_eq!((puzzle.level(), givens.solve().unwrap()), (*level, puzzle.solution()));
            assert!(grids(&puzzle.solution()).all(|grid| grid.is_solved()));
            let pattern = || givens.digits().iter().map(|&digit| digit > 0);
            assert!(pattern().eq(pattern().rev()), "{word}");
            assert!(*level == Level::Easy || grids(&givens).all(|it| it.count_solutions(2) == 2));
        }
    }
    for (word, symmetry) in [("windmill", Symmetry::LeftRight), ("gattai-8", Symmetry::QuarterTurn)]
    {
        let outcome = Generator::new(1, kind(word)).symmetry(symmetry).generate();
        assert_eq!(outcome, Err(GenerateError::NoSuchSymmetry(symmetry)));
    }
}

#[test]
fn hints_name_their_grid_and_lead_to_the_solution() {
    for word in ["samurai", "butterfly"] {
        let puzzle = puzzle(word, Level::Expert);
        let (mut marks, mut lines) = (PencilMarks::new(&puzzle.givens()), 0);
        for step in puzzle.steps() {
            for house in step.houses() {
                assert_eq!(house.to_string().parse(), Ok(house));
                assert!(matches!(
                    house,
                    House::GridRow(..) | House::GridColumn(..) | House::BoxAt(_)
                ));
            }
            if let (Some(House::GridRow(row, first)), Some((cell, digit))) =
                (step.houses().next(), step.placement())
            {
                let along = (0..9).map(|nth| Cell::at(row, first.column() + nth).unwrap());
                assert!(along.filter(|&it| marks.candidates(it).contains(digit)).eq([cell]));
                assert!(step.to_string().contains(&format!("of the grid at {first}")), "{step}");
                let picture = Svg::new(&puzzle.givens()).step(&step).to_string();
                assert!((8..=9).contains(&picture.matches("\"step-house\"").count()));
                lines += 1;
            }
            let stored = serde_json::to_string(&step).unwrap();
            assert_eq!(serde_json::from_str::<Step>(&stored).unwrap(), step);
            marks.apply(&step).unwrap();
        }
        assert!(lines > 0 && marks.board() == puzzle.solution(), "{word}");
    }
}

#[test]
fn a_game_is_played_and_saved() {
    let puzzle = puzzle("gattai-8", Level::Easy);
    let mut game = Game::new(puzzle.clone());
    let gap = cells("r1c10")[0];
    assert_eq!(game.play(Move::Erase(gap)), Err(MoveError::Outside(gap)));
    let last = puzzle.givens().cells().rfind(|&cell| puzzle.givens().get(cell).is_none()).unwrap();
    game.play(Move::Enter(last, puzzle.solution().get(last).unwrap())).unwrap();
    let loaded: Game<Puzzle> = game.to_string().parse().unwrap();
    assert_eq!(loaded.board().get(last), puzzle.solution().get(last));
    assert!(puzzle.givens().rules_text(&Language::ENGLISH).contains("8 overlapping 9×9 grids"));
}

#[test]
fn the_pinned_record_has_version_2() {
    let sample = include_str!("../../samples/variant-record-2.json").trim_end();
    let board = Board::read(sample).unwrap();
    assert_eq!((board.clue_count(), board.digits().len()), (5, 28));
    assert_eq!(board.to_string(), sample);
    for (old, new, cause) in [
        ("[1,0,0,0,null", "[1,0,0,0,3", "r1c5 has a digit"),
        ("[1,0,", "[1,null,", "r1c2 is null"),
        ("\"r3c3\"", "\"r2c3\"", "r2c3 does not start"),
        ("\"version\":2", "\"version\":3", "version 3"),
    ] {
        let error = Board::read(&sample.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// The rectangle, with this for a gap and this between two places.
fn drawn(board: &Board, empty: &str, gap: &str, between: &str) -> String {
    let (rows, columns) = board.extent();
    let symbol = |cell: Cell| match (board.region(cell), board.get(cell)) {
        (None, _) => gap.to_string(),
        (_, digit) => digit.map_or(empty.to_string(), |digit| digit.to_string()),
    };
    let row =
        |row| Vec::from_iter((0..columns).map(|column| symbol(Cell::at(row, column).unwrap())));
    (0..rows).map(|nth| row(nth).join(between) + "\r\n").collect()
}

#[test]
fn plain_text_is_read_as_people_save_it() {
    for word in KINDS {
        let board = puzzle(word, Level::Easy).givens();
        let layouts =
            [(".", " ", ""), ("0", ".", ""), ("-", "-", " "), ("*", "", ""), ("0", "-1", ", ")];
        let rarer = [("?", " ", ""), ("•", " ", "\u{200b}"), ("–", "\u{a0}", "┊")];
        for (empty, gap, between) in layouts.into_iter().chain(rarer) {
            let text = drawn(&board, empty, gap, between);
            let twice = format!("Puzzle 1\n{text}\nPuzzle 2\n{text}");
            let found = Vec::from_iter(Board::read_all_as(&twice, kind(word)));
            assert_eq!(found, [Ok(board.clone()), Ok(board.clone())], "{twice}");
            // Only a butterfly has no gaps to be known by.
            assert!(word == "butterfly" || Board::read(&text) == Ok(board.clone()), "{text}");
        }
        let mut lines = Vec::from_iter(grids(&board).map(|grid| grid.to_string()));
        lines.rotate_left(2);
        for text in [lines.join("\n"), board.to_digits().to_string()] {
            assert_eq!(Board::read_as(&text, kind(word)), Ok(board.clone()), "{text}");
        }
    }
}

#[test]
fn a_damaged_text_names_its_row() {
    let board = puzzle("samurai", Level::Easy).givens();
    let rows = Vec::from_iter(drawn(&board, ".", " ", "").lines().map(String::from));
    let error = |rows: &[String]| Board::read_as(&rows.join("\n"), kind("samurai")).unwrap_err();
    let mut short = rows.clone();
    short[7].pop();
    assert!(error(&short).to_string().starts_with("line 8: bad grid: row 8 has 20 cells"));
    assert!(error(&rows[..20]).to_string().contains("found 20 rows"));
    let apart = Vec::from_iter(["1", "2", "3", "4", "5"].map(|digit| format!("{digit:.^81}")));
    assert!(matches!(error(&apart).kind(), ReadErrorKind::Ambiguous(_)));
}

#[test]
fn an_answer_is_verified() {
    let puzzle = puzzle("samurai", Level::Easy);
    let (givens, solution) = (puzzle.givens(), puzzle.solution());
    let (copy, answer) = (givens.to_digits(), solution.to_digits());
    assert!(givens.verify(&format!("The puzzle:\n{copy:#}\nSolved:\n{answer:#}\n")).is_correct());
    assert!(givens.verify(&answer.to_string()).is_correct());
    assert!(matches!(givens.verify(&format!("{copy:#}")), Verdict::Incomplete(_)));
    assert_eq!(givens.verify("I give up."), Verdict::NoBoard);
}
