//! What the `serde` feature stores, and what it refuses on the way in.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_str, from_value, json, to_value};
use sudokit::{
    Board, Cell, CellSet, Digit, DigitSet, Generator, Hint, House, Level, PencilMarks, Puzzle,
    Rating, Ratings, Technique,
};

/// Records of version 1, which every later release must read.
fn sample(key: &str) -> Value {
    from_str::<Value>(include_str!("../samples/records-1.json")).unwrap()[key].take()
}

/// The JSON of `value`, which must come back from it and from a format without keys.
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
    let json = to_value(value).unwrap();
    assert_eq!(&from_value::<T>(json.clone()).unwrap(), value);
    json
}

/// Loads `json`, which must be written as it was read, but for its wording.
fn loaded<T: Serialize + DeserializeOwned + PartialEq + Debug>(json: &Value) -> T {
    fn without_words(mut json: Value) -> Value {
        json.get_mut("text").map(Value::take);
        for step in json.get_mut("steps").and_then(Value::as_array_mut).into_iter().flatten() {
            step["text"].take();
        }
        json
    }
    let value = from_value(json.clone()).unwrap();
    assert_eq!(without_words(stored(&value)), without_words(json.clone()));
    value
}

fn with(mut json: Value, pointer: &str, value: Value) -> Value {
    *json.pointer_mut(pointer).unwrap() = value;
    json
}

fn refusal<T: DeserializeOwned + Debug>(value: Value) -> String {
    from_value::<T>(value).unwrap_err().to_string()
}

#[test]
fn boards_and_puzzles_are_their_line_and_levels_their_name() {
    let puzzle = Generator::new(1).generate();
    let line = json!(puzzle.givens().to_string());
    assert_eq!(to_value(puzzle).unwrap(), line);
    assert_eq!(to_value(puzzle.givens()).unwrap(), line);
    assert_eq!(from_value::<Puzzle>(line.clone()).unwrap(), puzzle);
    assert_eq!(from_value::<Board>(line).unwrap(), puzzle.givens());

    let names = json!(["easy", "medium", "hard", "expert", "extreme"]);
    assert_eq!(to_value(Level::ALL).unwrap(), names);
    assert_eq!(from_value::<[Level; 5]>(names).unwrap(), Level::ALL);
}

#[test]
fn a_board_keeps_its_conflicts_but_is_no_puzzle() {
    let line = json!(format!("11{}", ".".repeat(79)));
    assert_eq!(to_value(from_value::<Board>(line.clone()).unwrap()).unwrap(), line);
    assert!(refusal::<Puzzle>(line).contains("r1c1, r1c2"));
    assert!(refusal::<Puzzle>(to_value(Board::EMPTY).unwrap()).contains("several solutions"));
}

#[test]
fn anything_else_is_refused() {
    let mut digits = vec![0; 81];
    digits[0] = 17;
    assert!(refusal::<Board>(json!(digits)).contains("81 characters"));
    assert!(refusal::<Puzzle>(json!(digits)).contains("81 characters"));
    assert!(refusal::<Board>(json!(null)).contains("81 characters"));
    assert!(refusal::<Board>(json!(format!("17{}", "0".repeat(80)))).contains("82 cells"));
    assert!(refusal::<Board>(json!("x".repeat(81))).contains("'x'"));
    assert!(refusal::<Level>(json!("fiendish")).contains("unknown level"));
    assert!(refusal::<Level>(json!(2)).contains("name of a level"));
}

#[test]
fn the_vocabulary_is_names_numbers_and_lists() {
    assert_eq!(loaded::<Cell>(&json!("r1c2")), Cell::ALL[1]);
    assert_eq!(loaded::<Digit>(&json!(7)), Digit::ALL[6]);
    assert_eq!(loaded::<House>(&json!("row 3")), House::ALL[11]);
    assert_eq!(loaded::<CellSet>(&json!(["r1c2", "r9c9"])).to_string(), "r1c2, r9c9");
    assert_eq!(loaded::<DigitSet>(&json!([1, 9])).to_string(), "1, 9");
    assert_eq!(loaded::<Technique>(&json!("finned-x-wing")), Technique::FinnedXWing);
    assert_eq!(loaded::<Rating>(&json!("7.1")), Rating::from_tenths(71));
    assert!(loaded::<Rating>(&json!("9.2+")).is_lower_bound());
    assert_eq!(loaded::<Ratings>(&json!("9.2+/2.0/1.2")).ep, Rating::from_tenths(20));
    stored(&(House::ALL, CellSet::ALL, DigitSet::EMPTY, Level::ALL, Technique::ALL.to_vec()));
    stored(&Generator::new(1).generate());
}

#[test]
fn a_bad_value_is_named() {
    let (hint, marks) = (sample("hints")[1].take(), sample("marks"));
    for (refusal, message) in [
        (refusal::<Cell>(json!("r0c1")), "from r1c1 to r9c9"),
        (refusal::<Digit>(json!(0)), "from 1 to 9, not 0"),
        (refusal::<House>(json!("row 10")), "expected a house"),
        (refusal::<House>(json!("")), "expected a house"),
        (refusal::<CellSet>(json!("r1c1")), "a list of cells"),
        (refusal::<DigitSet>(json!([1, 10])), "not 10"),
        (refusal::<Technique>(json!("guess")), "unknown technique"),
        (refusal::<Rating>(json!(7.1)), "a rating as a string"),
        (refusal::<Ratings>(json!("7.1/1.2")), "ER/EP/ED"),
        (refusal::<Ratings>(json!("1.2/7.1/1.2")), "cannot rise"),
        (refusal::<Hint>(with(hint.clone(), "/version", json!(2))), "version 2"),
        (refusal::<Hint>(with(hint.clone(), "/cells", json!([]))), "has cells and no steps"),
        (refusal::<Hint>(with(hint.clone(), "/kind", json!("steps"))), "has steps and no cells"),
        (refusal::<Hint>(with(hint, "/kind", json!("solved"))), "neither cells nor steps"),
        (refusal::<PencilMarks>(with(marks.clone(), "/version", json!(2))), "version 2"),
        (refusal::<PencilMarks>(with(marks.clone(), "/candidates", json!([[]]))), "81 cells"),
        (refusal::<PencilMarks>(with(marks, "/candidates/2/0", json!(5))), "rules out 5 in r1c3"),
    ] {
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn the_pinned_hints_and_marks_are_written_as_they_were_read() {
    let marks: PencilMarks = loaded(&sample("marks"));
    let mut expected = PencilMarks::new(&marks.board());
    expected.strike(Cell::ALL[2], Digit::ALL[1]);
    assert_eq!(marks, expected);

    let hints: Vec<Hint> = sample("hints").as_array().unwrap().iter().map(loaded).collect();
    let [given, empty] = [0, 2].map(|index| CellSet::from(Cell::ALL[index]));
    let verdicts =
        [Hint::OtherPuzzle(given), Hint::WrongDigits(empty), Hint::WrongMarks(empty), Hint::Solved];
    assert_eq!(hints[..4], verdicts);
    assert_eq!(hints[4].placement(), Some((Cell::ALL[78], Digit::ALL[0])));
}

#[test]
fn hints_and_marks_come_back_all_through_a_solution() {
    for level in [Level::Expert, Level::Extreme] {
        let puzzle = Generator::new(11).level(level).generate();
        let mut marks = PencilMarks::new(&puzzle.givens());
        while let [step] = puzzle.next_step(&marks).steps() {
            assert_eq!(stored(&puzzle.next_step(&marks))["text"], step.to_string());
            #[cfg(feature = "alloc")]
            stored(&puzzle.next_steps(&marks));
            marks.apply(step);
            stored(&marks);
        }
    }
}

#[cfg(feature = "alloc")]
#[test]
fn a_game_comes_back() {
    let mut game = sudokit::Game::new(Generator::new(1).generate());
    game.apply(&game.hint()).unwrap();
    assert_eq!(stored(&game), game.to_string());
}

#[cfg(not(feature = "alloc"))]
#[test]
fn what_needs_an_allocator_says_so() {
    let hint = sample("hints")[4].take();
    let steps = json!([hint["steps"][0], hint["steps"][0]]);
    assert!(refusal::<Hint>(with(hint.clone(), "/steps", steps)).contains("`alloc`"));
    assert!(refusal::<Hint>(with(hint, "/steps/0/technique", json!("aic"))).contains("`alloc`"));
}

#[cfg(feature = "variant")]
mod variant {
    use sudokit::variant::{Generator, Hint, PencilMarks, Technique};

    use super::*;

    #[test]
    fn the_pinned_hints_and_marks_are_written_as_they_were_read() {
        let marks: PencilMarks = loaded(&sample("variant marks"));
        assert_eq!(marks.candidates("r1c2".parse().unwrap()).to_string(), "2");
        for verdict in &sample("hints").as_array().unwrap()[..4] {
            assert_eq!(
                loaded::<Hint>(verdict).to_string(),
                loaded::<sudokit::Hint>(verdict).to_string()
            );
        }
        assert_eq!(loaded::<Hint>(&sample("variant hint")).steps().len(), 1);
        assert_eq!(loaded::<Technique>(&json!("house-sum")), Technique::HouseSum);
        stored(&Hint::OtherPuzzle(Vec::new()));
    }

    #[test]
    fn a_bad_value_is_named() {
        let (hint, marks) = (sample("variant hint"), sample("variant marks"));
        for (refusal, message) in [
            (refusal::<Hint>(with(hint, "/steps", json!([]))), "has steps and no cells"),
            (
                refusal::<PencilMarks>(with(marks.clone(), "/candidates", json!([]))),
                "16 cells, not 0",
            ),
            (
                refusal::<PencilMarks>(with(marks, "/candidates/1/0", json!(5))),
                "rules out 5 in r1c2",
            ),
        ] {
            assert!(refusal.contains(message), "{refusal}");
        }
    }

    #[test]
    fn hints_and_marks_come_back_all_through_a_solution() {
        let generator = Generator::new(1, "6x6 jigsaw killer".parse().unwrap());
        let mut game = sudokit::Game::new(generator.level(Level::Hard).generate().unwrap());
        while game.apply(&game.hint()).unwrap() {
            stored(&(game.hint(), game.marks()));
        }
        assert!(game.is_solved());
        stored(&game);
    }
}
