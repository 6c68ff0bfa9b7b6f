//! A puzzle that is all text, read by someone who has nothing else.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use serde_json::{Value, json};
use sudokit::variant::{About, Board, Cell, Digit, Generator, Regions, Rule};
use sudokit::{Language, Level};

use super::{random, shown};

/// A sentence, taken apart into its cells and its numbers.
struct Sentence<'a> {
    text: &'a str,
    cells: Vec<Cell>,
    numbers: Vec<usize>,
}

impl<'a> Sentence<'a> {
    fn new(text: &'a str) -> Self {
        let words = || text.split(|sign: char| !sign.is_alphanumeric());
        let cells = words().filter_map(|word| word.parse().ok()).collect();
        Self { text, cells, numbers: words().filter_map(|word| word.parse().ok()).collect() }
    }

    fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    fn rule(&self, size: usize) -> Value {
        let Self { text, cells, numbers } = self;
        let with =
            |name: &str, key: &str| json!({"rule": name, "cells": cells, key: numbers.last()});
        let only = |name: &str| json!({"rule": name, "cells": cells});
        let after = |words: &str| {
            Vec::from_iter(text.split(words).skip(1).map(|rest| Sentence::new(rest).numbers[0]))
        };
        let relation = |pairs: &str, allows: &dyn Fn(usize, usize) -> bool| {
            let row = |a| Vec::from_iter((1..=size).filter(|&b| allows(a, b)));
            let allowed = Vec::from_iter((1..=size).map(row));
            json!({"rule": "relation", "pairs": pairs, "allowed": allowed, "cells": cells})
        };
        let is_listed = |a, b| {
            let mut cases = text.split("after ").skip(1).map(|case| Sentence::new(case).numbers);
            cases.any(|case| case[0] == a && case[1..].contains(&b))
        };
        let arrow = text.split_once("add up to the").map(|(shaft, circle)| {
            let [cells, circle] = [shaft, circle].map(|part| Sentence::new(part).cells);
            json!({"rule": "arrow", "cells": cells, "circle": circle})
        });
        match () {
            () if self.says("knight's move apart hold different") => json!({"rule": "anti_knight"}),
            () if self.says("king's move apart hold different") => json!({"rule": "anti_king"}),
            () if self.says("edge do not hold consecutive") => json!({"rule": "non_consecutive"}),
            () if self.says("unless a mark says") => json!({
                "rule": "all_marked",
                "differences": after("differ by"), "ratios": after("ratio 1:"), "sums": after("add up to"),
            }),
            () if self.says("different numbers that add up to") => with("cage", "sum"),
            () if self.says("hold different numbers") => only("distinct"),
            () if self.says("may repeat") => with("sum", "sum"),
            () if self.says("rise strictly") => only("thermometer"),
            () if self.says("differ by exactly") => with("difference", "by"),
            () if self.says("times the other") => with("ratio", "by"),
            () if self.says("A mark says") => with("pair_sum", "sum"),
            () if self.says(" odd.") => only("odd"),
            () if self.says(" even.") => only("even"),
            () if self.says("from the next by at least") => with("whisper", "by"),
            () if self.says("run of consecutive") => only("renban"),
            () if self.says("same backwards") => only("palindrome"),
            () if self.says("strictly between") => only("between"),
            () if self.says("have the same sum") => only("region_sum"),
            () if self.says("include") => {
                json!({"rule": "quadruple", "cells": cells, "digits": numbers})
            }
            () if self.says(&format!("between the 1 and the {size}")) => with("sandwich", "sum"),
            () if self.says("all earlier ones") => with("skyscraper", "count"),
            () if self.says("first X numbers") => with("x_sum", "sum"),
            () if self.says("can only be") => {
                json!({"rule": "candidates", "cells": cells, "digits": numbers})
            }
            () if self.says("no way to fill") => {
                json!({"rule": "candidates", "cells": cells, "digits": []})
            }
            () if self.says("less than the next") => relation("consecutive", &|a, b| a < b),
            () if self.says("greater than the next") => relation("consecutive", &|a, b| a > b),
            () if self.says("limits the next") => relation("consecutive", &is_listed),
            () if self.says("limits all later") => relation("all", &is_listed),
            () => arrow.unwrap_or_else(|| panic!("not understood: {text}")),
        }
    }
}

fn rebuilt(text: &str) -> Board {
    let sentences = Vec::from_iter(text.lines().map(Sentence::new));
    let starting =
        |start: &'static str| sentences.iter().filter(move |line| line.text.starts_with(start));
    let size = *starting("Fill").next().unwrap().numbers.last().unwrap();
    let corner = |grid: &Sentence| match grid.numbers[..] {
        [top, _, left, ..] => Cell::at(top - 1, left - 1),
        _ => Cell::at(0, 0),
    };
    let grids = Vec::from_iter(starting("This is the").filter_map(corner));
    let mut labels = vec![0; size * size];
    for region in starting("Region") {
        for cell in &region.cells {
            labels[cell.row() * size + cell.column()] = region.numbers[0] as u8 - 1;
        }
    }
    let regions = match starting("A box").next() {
        Some(shape) => Regions::Boxes { rows: shape.numbers[0], columns: shape.numbers[1] },
        None if starting("Region").count() > 0 => Regions::Irregular(labels),
        None => Regions::None,
    };
    let mut board = match grids.len() {
        1 => Board::with_regions(size, regions).unwrap(),
        _ => Board::overlapping(size, &grids).unwrap(),
    };
    for (nth, row) in starting("Row ").enumerate() {
        for (column, &number) in (grids[nth / size].column()..).zip(&row.numbers[1..]) {
            let cell = Cell::at(row.numbers[0] - 1, column).unwrap();
            Digit::new(number as u8).into_iter().for_each(|digit| board.set(cell, digit).unwrap());
        }
    }
    let rules = sentences.iter().skip_while(|line| !line.says("Rows count from")).skip(1);
    for line in
        rules.take_while(|line| !line.says("This is the")).filter(|line| !line.says("Region "))
    {
        board.add_rule(serde_json::from_value(line.rule(size)).unwrap()).unwrap();
    }
    board
}

#[test]
fn every_rule_is_rebuilt_from_its_words() {
    let (rng, mut seen) = (&mut Rng::seed_from_u64(1), BTreeSet::new());
    for (size, name) in
        [4, 5, 6, 9, 12].into_iter().flat_map(|size| random::RULES.map(|name| (size, name)))
    {
        let mut solved = random::grid(size, rng);
        if size <= 6 {
            random::plant(name, &mut solved, rng);
        }
        let mut board = random::keeping(size, &solved, rng);
        random::impose(name, &mut board, rng);
        let again = rebuilt(&board.to_words(&Language::ENGLISH));
        if again == board {
            seen.extend(board.rules().iter().map(Rule::name));
        } else if size <= 6 {
            // A rule that asks nothing is left out, and some have several spellings.
            let solutions = |board: &Board| {
                BTreeSet::from_iter(board.solutions().map(|solution| solution.digits().to_vec()))
            };
            assert_eq!(solutions(&again), solutions(&board), "{}", shown(&board));
        }
    }
    assert_eq!(seen, BTreeSet::from(random::RULES));
}

#[test]
fn every_kind_is_rebuilt_and_never_misread() {
    let kinds = [
        "9x9",
        "4x4",
        "16x16",
        "6x6 boxes-3x2",
        "9x9 samurai",
        "9x9 diagonal killer",
        "7x7 jigsaw thermo",
        "9x9 greater-than",
        "9x9 anti-king",
    ];
    let generators = kinds.map(|kind| Generator::new(1, kind.parse().unwrap()));
    let latin = Generator::with_layout(1, Board::with_regions(6, Regions::None).unwrap());
    for generator in generators.into_iter().chain([latin]) {
        let puzzle = generator.level(Level::Easy).generate().unwrap();
        let text = puzzle.givens().to_words(&Language::ENGLISH);
        assert_eq!(rebuilt(&text).solve(), Ok(puzzle.solution()), "{text}");
        let answer = puzzle.solution().to_words(&Language::ENGLISH);
        assert!(puzzle.givens().verify(&answer).is_correct(), "{answer}");
        // The reader understands no prose, so it must not pass the digits off as the whole puzzle.
        for board in Board::read_all(&text).flatten() {
            let is_told = board.about().rules_text.is_some();
            assert!(board == puzzle.givens() || is_told, "{text}\nwas read as {}", shown(&board));
        }
    }
}

#[test]
fn the_setter_s_words_are_kept_and_the_rest_is_translated() {
    let german: Language = include_str!("../../../examples/german.txt").parse().unwrap();
    let all: Board =
        serde_json::from_str(include_str!("../../samples/variant-record-1.json")).unwrap();
    let mut about = About::default();
    (about.title, about.rules_text) = (Some("{Ecke}".into()), Some("r1c1 is prime.".into()));
    let text = all.with_about(about).to_words(&german);
    assert!(text.starts_with("Titel: {Ecke}.\n") && text.contains("\nr1c1 is prime.\n"), "{text}");
    assert!(!text.contains(" the ") && text.matches('{').count() == 1, "{text}");
}
