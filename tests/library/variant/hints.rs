//! Steps and hints for other sizes and variants.

use std::collections::HashSet;

use serde_json::{Value, from_value, json};
use sudokit::Level::{self, *};
use sudokit::Technique as Classic;
use sudokit::variant::{
    Board, BoardError, Cell, Digit, Generator, Hint, House, PencilMarks, Puzzle, Regions, Rule,
    Step, Technique,
};

use crate::variant_referee::{Referee, follow};

/// Steps as version 1 stores them, one a line.
const SAMPLE: &str = include_str!("../../samples/variant-steps-1.jsonl");

pub fn generated(kind: &str, level: Level, index: u64) -> Puzzle {
    let puzzle = Generator::new(1, kind.parse().unwrap()).level(level).puzzle_at(index).unwrap();
    // The classic path has its own referee.
    let on_the_engine = |classic| Puzzle::try_from(super::on_the_engine(classic)).unwrap();
    puzzle.givens().to_classic().map_or(puzzle, on_the_engine)
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn the_referee_accepts_every_kind_and_level() {
    let kinds: [(&str, &[Level]); 15] = [
        ("4x4", &[Easy]),
        ("6x6", &[Easy, Medium]),
        ("9x9", &Level::ALL),
        ("16x16", &[Hard]),
        ("6x6 jigsaw", &[Medium, Hard]),
        ("6x6 killer", &[Easy, Medium, Hard]),
        ("9x9 diagonal", &Level::ALL),
        ("9x9 windoku", &Level::ALL),
        ("9x9 anti-knight", &Level::ALL),
        ("9x9 jigsaw", &Level::ALL),
        ("9x9 killer", &Level::ALL),
        ("9x9 diagonal thermo", &[Medium, Hard]),
        ("9x9 arrow", &[Medium, Hard]),
        ("9x9 kropki", &[Medium, Hard]),
        ("9x9 jigsaw killer", &[Medium, Hard]),
    ];
    for (kind, levels) in kinds {
        for (&level, index) in levels.iter().flat_map(|level| (0..3).map(move |it| (level, it))) {
            println!("# {kind}, {level}, number {index}");
            follow(&generated(kind, level, index), 5).iter().for_each(|step| println!("{step}"));
        }
    }
}

#[test]
fn named_techniques_come_before_a_reveal() {
    let kinds = [
        ("9x9", 6),
        ("9x9 diagonal", 6),
        ("9x9 windoku", 6),
        ("9x9 jigsaw", 6),
        ("9x9 anti-knight", 6),
        ("9x9 killer", 3),
        ("6x6", 3),
        ("16x16", 1),
    ];
    for (kind, count) in kinds {
        let stride = if kind == "16x16" { 40 } else { 7 };
        let steps = (0..count).flat_map(|index| follow(&generated(kind, Extreme, index), stride));
        let (reveals, named): (Vec<_>, Vec<_>) = steps
            .filter(|step| step.technique().level().is_none())
            .partition(|step| step.technique() == Classic::Reveal.into());
        // The named techniques know nothing of sums, so they do less for a killer.
        let weight = if kind == "9x9 killer" { 0 } else { 1 };
        assert!(named.len() > weight * reveals.len(), "{kind}");
    }
}

/// Each position on the way of `steps`, with the step that is taken there.
fn positions(puzzle: &Puzzle) -> impl Iterator<Item = (PencilMarks, Referee, Step)> {
    let mut marks = PencilMarks::new(&puzzle.givens());
    let mut referee = Referee::new(&puzzle.givens(), &puzzle.solution());
    puzzle.steps().map(move |step| {
        let before = (marks.clone(), referee.clone());
        marks.apply(&step).unwrap();
        referee.take(&step);
        (before.0, before.1, step)
    })
}

fn samples() -> impl Iterator<Item = Puzzle> {
    let kinds = [
        ("9x9", Extreme),
        ("9x9 diagonal", Extreme),
        ("9x9 anti-knight", Extreme),
        ("9x9 jigsaw", Extreme),
        ("9x9 killer", Expert),
        ("9x9 thermo", Hard),
        ("9x9 arrow", Hard),
        ("9x9 kropki", Hard),
    ];
    kinds.into_iter().flat_map(|(kind, level)| (0..2).map(move |it| generated(kind, level, it)))
}

#[test]
fn a_step_is_a_whole_pattern_and_is_told_once() {
    let pattern = |step: &Step| {
        let mut parts = json!(step);
        for key in ["text", "placement", "eliminations", "remaining"] {
            parts[key].take();
        }
        parts
    };
    let mut found_again = 0;
    for puzzle in samples() {
        let mut told = HashSet::new();
        for (marks, _, step) in positions(&puzzle) {
            let found: Vec<_> = puzzle.find(&marks, step.technique()).collect();
            assert!(!found.is_empty(), "{step}");
            let mut same = found.iter().filter(|it| pattern(it) == pattern(&step)).peekable();
            let is_whole = |it: &Step| it.eliminations().eq(step.eliminations());
            found_again += usize::from(same.peek().is_some());
            // A chain that is not the shortest for its eliminations is not found.
            assert!(same.peek().is_none() || same.any(is_whole), "{step}");
            if let Technique::Classic(_) = step.technique() {
                assert!(told.insert(pattern(&step)), "{step}");
            }
        }
    }
    assert!(found_again > 100, "only {found_again} steps were found again");
}

#[test]
fn next_steps_lead_the_way_of_steps() {
    for puzzle in samples() {
        let (mut marks, mut steps) = (PencilMarks::new(&puzzle.givens()), Vec::new());
        while let Hint::Steps(next) = puzzle.next_steps(&marks) {
            next.iter().for_each(|step| marks.apply(step).unwrap());
            steps.extend(next);
        }
        let effect = |it: Step| (it.placement(), it.eliminations().collect::<Vec<_>>());
        assert!(puzzle.steps().map(effect).eq(steps.into_iter().map(effect)));
        assert_eq!(puzzle.next_steps(&marks), Hint::Solved);
    }
}

#[test]
fn the_referee_accepts_all_that_is_found() {
    let taken = samples().flat_map(|puzzle| puzzle.steps()).map(|step| step.technique());
    let techniques: HashSet<_> = taken.chain(Classic::ALL.iter().map(|&it| it.into())).collect();
    let mut seen = HashSet::new();
    for puzzle in samples() {
        for (marks, referee, _) in positions(&puzzle).step_by(17) {
            for &technique in &techniques {
                for step in puzzle.find(&marks, technique).take(20) {
                    assert_eq!(step.technique(), technique);
                    referee.clone().take(&step);
                    seen.insert(technique);
                }
            }
        }
    }
    let named =
        Classic::ALL.iter().filter(|it| (Classic::RemotePair..=Classic::AlsChain).contains(it));
    let unseen: Vec<_> = named.filter(|&&it| !seen.contains(&it.into())).collect();
    assert!(unseen.iter().all(|&&it| it == Classic::RemotePair), "{unseen:?}");
}

#[test]
fn a_trainer_gets_the_first_position_with_a_technique() {
    let puzzle = generated("9x9 killer", Hard, 0);
    let mut seen = HashSet::new();
    let techniques = puzzle.steps().map(|step| step.technique()).filter(|&it| seen.insert(it));
    let lessons: Vec<_> =
        techniques.filter_map(|it| Some((it, puzzle.position_for(it)?))).collect();
    for (technique, marks) in &lessons {
        assert_eq!(puzzle.next_steps(marks).steps()[0].technique(), *technique);
        assert!(puzzle.find(marks, *technique).next().is_some());
    }
    assert!(lessons.len() > 4);
    assert_eq!(puzzle.position_for(Classic::XWing), None);
}

#[test]
fn marks_follow_the_cells_that_must_differ() {
    let mut board = Board::new(6).unwrap();
    board.add_rule(Rule::Cage { sum: 3, cells: vec![cell("r2c3"), cell("r3c4")] }).unwrap();
    let (fresh, [one, two, ..]) = (PencilMarks::new(&board), Digit::ALL);
    let mut marks = fresh.clone();
    assert_eq!(marks.candidates(cell("r3c4")).len(), 6);
    marks.set(cell("r2c3"), one).unwrap();
    marks.set(cell("r2c3"), two).unwrap();
    marks.restore(cell("r3c4"), two).unwrap();
    marks.restore(cell("r2c3"), one).unwrap();
    assert_eq!(marks.candidates(cell("r3c4")).to_string(), "1, 3, 4, 5, 6");
    assert!(marks.candidates(cell("r2c3")).is_empty());
    assert_eq!(marks, PencilMarks::new(&marks.board()));
    marks.strike(cell("r6c6"), one).unwrap();
    marks.clear(cell("r2c3"));
    assert_ne!(marks, fresh);
    marks.restore(cell("r6c6"), one).unwrap();
    assert_eq!(marks, fresh);

    let (outside, seven) = (cell("r1c7"), Digit::ALL[6]);
    for change in [PencilMarks::set, PencilMarks::strike, PencilMarks::restore] {
        assert_eq!(change(&mut marks, outside, one), Err(BoardError::Outside(outside)));
        assert_eq!(
            change(&mut marks, cell("r1c1"), seven),
            Err(BoardError::Digit(cell("r1c1"), 7))
        );
    }
    let mut step: Value = SAMPLE.lines().nth(1).unwrap().parse().unwrap();
    step["eliminations"] = json!([{"cell": "r1c1", "digit": 1}, {"cell": "r1c7", "digit": 1}]);
    assert_eq!(marks.apply(&from_value(step).unwrap()), Err(BoardError::Outside(outside)));
    marks.clear(outside);
    assert!(marks.candidates(outside).is_empty());
    assert_eq!(marks, fresh);
}

#[test]
fn mistakes_come_first() {
    let puzzle = generated("6x6 killer", Easy, 0);
    let (givens, solution) = (puzzle.givens(), puzzle.solution());
    let find = |is_given| givens.cells().find(|&it| givens.get(it).is_some() == is_given).unwrap();
    let (given, empty) = (find(true), find(false));
    assert_eq!(puzzle.hint(&solution).to_string(), "The puzzle is solved");

    let mut marks = PencilMarks::new(&givens);
    assert!(puzzle.find(&marks, Classic::HiddenSingleInBox).next().is_some());
    marks.strike(empty, solution.get(empty).unwrap()).unwrap();
    assert_eq!(puzzle.hint_from_marks(&marks), Hint::WrongMarks(vec![empty]));
    assert_eq!(puzzle.next_steps(&marks), Hint::WrongMarks(vec![empty]));
    assert_eq!(puzzle.find(&marks, Classic::HiddenSingleInBox).next(), None);

    let mut board = givens.clone();
    board.set(empty, Digit::ALL[usize::from(solution.get(empty).unwrap().get() % 6)]).unwrap();
    assert_eq!(puzzle.hint(&board), Hint::WrongDigits(vec![empty]));
    assert_eq!(puzzle.hint(&board).to_string(), format!("{empty} is wrong"));

    board.clear(given);
    assert_eq!(puzzle.hint(&board), Hint::OtherPuzzle(vec![given]));

    let mut other_rules = givens.clone();
    other_rules.add_rule(Rule::Odd { cells: vec![cell("r1c1")] }).unwrap();
    for board in [other_rules, Board::new(4).unwrap(), Board::new(9).unwrap()] {
        let hint = puzzle.hint(&board);
        assert_eq!(hint, Hint::OtherPuzzle(vec![]));
        assert_eq!(puzzle.find(&PencilMarks::new(&board), Classic::Reveal).next(), None);
        assert_eq!((hint.steps(), hint.placement()), (&[][..], None));
    }
}

#[test]
fn the_referee_accepts_latin_squares_and_every_other_rule() {
    let rules = [
        json!({"rule": "anti_king"}),
        json!({"rule": "non_consecutive"}),
        json!({"rule": "odd", "cells": ["r1c1", "r3c4", "r5c2"]}),
        json!({"rule": "sum", "sum": 8, "cells": ["r3c1", "r2c2", "r1c3"]}),
        json!({"rule": "pair_sum", "sum": 5, "cells": ["r3c1", "r3c2"]}),
        json!({"rule": "whisper", "by": 3, "cells": ["r1c1", "r2c2", "r3c3", "r3c4"]}),
        json!({"rule": "renban", "cells": ["r1c1", "r2c2", "r3c3", "r3c4"]}),
        json!({"rule": "palindrome", "cells": ["r1c2", "r2c3", "r3c4", "r4c5"]}),
        json!({"rule": "between", "cells": ["r1c2", "r2c3", "r3c4", "r4c5"]}),
        json!({"rule": "region_sum", "cells": ["r1c2", "r2c3", "r3c4", "r4c5"]}),
        json!({"rule": "quadruple", "digits": [1, 2, 2], "cells": ["r2c3", "r2c4", "r3c3", "r3c4"]}),
        json!({"rule": "sandwich", "sum": 7, "cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6"]}),
        json!({"rule": "x_sum", "sum": 9, "cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6"]}),
        json!({"rule": "skyscraper", "count": 4, "cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5"]}),
    ];
    for rule in rules {
        let mut layout = Board::new(6).unwrap();
        layout.add_rule(from_value(rule.clone()).unwrap()).unwrap();
        let puzzles = Generator::with_layout(1, layout).level(Hard).take(4);
        let steps: Vec<_> = puzzles.flat_map(|puzzle| follow(&puzzle.unwrap(), 1)).collect();
        assert!(steps.iter().any(|step| step.rules().next().is_some()), "{rule}");
    }
    for level in [Easy, Medium, Hard] {
        let latin_square = Board::with_regions(7, Regions::None).unwrap();
        follow(&Generator::with_layout(1, latin_square).level(level).puzzle_at(0).unwrap(), 1);
    }
}

#[test]
fn killers_are_told_in_players_words() {
    let (mut pairs, mut innies) = (0, 0);
    let killers =
        (0..10).flat_map(|it| [Medium, Expert].map(|level| generated("9x9 killer", level, it)));
    for step in killers.flat_map(|puzzle| puzzle.steps()) {
        let (rule, house) = (step.rules().next().map(|it| it.1), step.houses().next());
        match (step.technique(), rule, house, step.cells()) {
            (Technique::CageCombinations, Some(Rule::Cage { sum: 17, cells }), _, [a, b])
                if cells.len() == 2 =>
            {
                assert_eq!(step.to_string(), format!("The 17 cage {a}-{b} can only be 8 and 9"));
                pairs += 1;
            }
            (Technique::HouseSum, _, Some(House::Row(row)), [cell]) => {
                let (row, digit) = (row + 1, step.placement().unwrap().1);
                let text = step.to_string();
                assert!(text.starts_with(&format!("Row {row} adds up to 45, ")), "{text}");
                assert!(text.ends_with(&format!(", so {cell} is {digit}")), "{text}");
                if let ([first, second], 0) = (step.cage_sums(), step.known().count()) {
                    let sum = first + second;
                    assert!(
                        text.contains(&format!("cages to {first} + {second} = {sum}")),
                        "{text}"
                    );
                }
                innies += 1;
            }
            _ => {}
        }
    }
    assert!(pairs > 0 && innies > 0);
}

/// Where eliminations lead straight to a single, each is in that single's cell, or of its digit.
#[test]
fn a_hint_strikes_only_what_its_digit_needs() {
    let mut checked = 0;
    for puzzle in ["9x9 killer", "9x9 thermo", "9x9 jigsaw"].map(|it| generated(it, Hard, 0)) {
        let mut board = puzzle.givens();
        while let hint @ Hint::Steps(_) = puzzle.hint(&board) {
            let (cell, digit) = hint.placement().unwrap();
            if let [first, last] = hint.steps()
                && matches!(last.technique(), Technique::Classic(_))
            {
                assert!(first.eliminations().all(|it| it.0 == cell || it.1 == digit), "{hint}");
                checked += 1;
            }
            board.set(cell, digit).unwrap();
        }
    }
    assert!(checked > 10);
}

#[test]
fn the_pinned_steps_keep_their_form() {
    let records: Vec<Value> = SAMPLE.lines().map(|line| line.parse().unwrap()).collect();
    for record in &records {
        let mut again = json!(from_value::<Step>(record.clone()).unwrap());
        // The wording may improve.
        again["text"] = record["text"].clone();
        assert_eq!(again, *record);
    }
    let keys = "placement eliminations cells digits houses links rules other_cells house_total sum \
                sets locked floors ceilings remaining extras nodes subsets";
    for key in keys.split(' ') {
        assert!(records.iter().any(|it| !it[key].is_null() && it[key] != json!([])), "{key}");
    }
}

#[test]
fn a_damaged_step_is_refused_or_harmless() {
    let records: Vec<Value> = SAMPLE.lines().map(|line| line.parse().unwrap()).collect();
    let changed = |record: &Value, key: &str, value: Value| {
        let mut record = record.clone();
        record[key] = value;
        from_value::<Step>(record).map_err(|error| error.to_string())
    };
    let faults = [
        ("version", json!(2), "version 2"),
        ("technique", json!("guess"), "unknown technique"),
        ("houses", json!(["row 0"]), "expected a house"),
        ("cells", json!(["r65c1"]), "r65c1"),
        ("digits", json!([26]), "26"),
    ];
    for (key, value, message) in faults {
        assert!(changed(&records[0], key, value).unwrap_err().contains(message), "{key}");
    }
    let mut bare = records[0].clone();
    bare.as_object_mut().unwrap().retain(|key, _| key != "version" && key != "text");
    assert_eq!(json!(from_value::<Step>(bare.clone()).unwrap()), records[0]);
    bare["placement"] = Value::Null;
    assert!(changed(&bare, "eliminations", json!([])).unwrap_err().contains("either"));

    // The parts of one technique under the name of another still make some text.
    for (record, other) in records.iter().flat_map(|a| records.iter().map(move |b| (a, b))) {
        let step = changed(record, "technique", other["technique"].clone()).unwrap();
        assert!(!step.to_string().is_empty());
    }
}

#[test]
fn a_chain_is_written_in_eureka_notation_without_running_numbers_together() {
    let steps = include_str!("../../samples/variant-steps-1.jsonl").lines();
    let steps = steps.map(|line| serde_json::from_str::<sudokit::variant::Step>(line).unwrap());
    let notations: Vec<String> = steps.filter_map(|step| step.eureka()).collect();
    let sets = "(7=1,8,2)r1c2|r3c2|r8c2 - (2=5,7)r3c3|r3c7 => r7c3<>7";
    assert!(notations.iter().any(|it| it == sets), "{notations:?}");
}
