//! Pictures show each rule or own up to it, and put each part of a step where it belongs.

use sudokit::variant::{Board, Cell, Digit, Generator, Pairs, PencilMarks, Regions, Rule, Svg};
use sudokit::{Language, Level, Stage, Technique};

use super::cells;

fn board(rules: impl IntoIterator<Item = Rule>) -> Board {
    let mut board = Board::new(9).unwrap();
    rules.into_iter().for_each(|rule| board.add_rule(rule).unwrap());
    board
}

fn elements<'a>(image: &'a str, class: &str) -> Vec<&'a str> {
    image.lines().filter(|line| line.contains(&format!(" class=\"{class}\" "))).collect()
}

fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

/// The cell that a text stands in, and its number.
fn read(text: &str) -> (Cell, u8) {
    let index = |name| attribute(text, name).parse::<usize>().unwrap() / 60;
    let number = text.split(['>', '<']).nth(2).unwrap().parse().unwrap();
    (Cell::at(index("y"), index("x")).unwrap(), number)
}

fn texts(image: &str, class: &str) -> Vec<(Cell, u8)> {
    elements(image, class).into_iter().map(read).collect()
}

fn relation(allows: fn(u8, u8) -> bool, names: &str) -> Rule {
    let digits = || Digit::ALL[..9].iter().copied();
    let allowed = digits().map(|a| digits().filter(|b| allows(a.get(), b.get())).collect());
    Rule::Relation { pairs: Pairs::Consecutive, allowed: allowed.collect(), cells: cells(names) }
}

#[test]
fn each_rule_has_its_picture_and_is_grey_in_print() {
    let (line, pair) = (|| cells("r1c1 r2c2 r2c3"), cells("r1c1 r1c2").try_into().unwrap());
    let row = || cells("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9");
    let window = cells("r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4");
    let square = cells("r1c1 r1c2 r2c1 r2c2").try_into().unwrap();
    for (rule, class) in [
        (Rule::Distinct { cells: (0..9).filter_map(|it| Cell::at(it, it)).collect() }, "diagonal"),
        (Rule::Distinct { cells: window }, "house"),
        (Rule::Cage { sum: 12, cells: line() }, "cage"),
        (Rule::Sum { sum: 7, cells: cells("r1c2 r2c1") }, "outside little-killer"),
        (Rule::Sum { sum: 7, cells: cells("r1c1 r1c2") }, "cage-sum"),
        (Rule::Thermometer { cells: line() }, "bulb"),
        (Rule::Arrow { circle: cells("r1c1 r1c2"), cells: cells("r2c3 r2c4") }, "arrow"),
        (Rule::Difference { by: 1, cells: pair }, "white-dot"),
        (Rule::Ratio { by: 3, cells: pair }, "ratio"),
        (Rule::PairSum { sum: 10, cells: pair }, "pair-sum"),
        (Rule::Odd { cells: line() }, "odd"),
        (Rule::Even { cells: line() }, "even"),
        (Rule::Whisper { by: 4, cells: line() }, "gap"),
        (Rule::Renban { cells: line() }, "renban"),
        (Rule::Palindrome { cells: line() }, "palindrome"),
        (Rule::Between { cells: line() }, "between"),
        (Rule::RegionSum { cells: line() }, "region-sum"),
        (Rule::Quadruple { digits: Digit::ALL[..3].into(), cells: square }, "quadruple"),
        (Rule::Sandwich { sum: 0, cells: row() }, "outside sandwich"),
        (Rule::Skyscraper { count: 2, cells: row() }, "outside skyscraper"),
        (Rule::XSum { sum: 8, cells: row() }, "outside x-sum"),
        (Rule::Candidates { digits: Digit::ALL[0].into(), cells: line() }, "allowed"),
        (relation(|a, b| a > b, "r1c1 r1c2"), "greater"),
    ] {
        let svg = Svg::new(&board([rule])).black_and_white();
        let image = svg.to_string();
        assert!(
            svg.undrawn_rules().next().is_none() && !elements(&image, class).is_empty(),
            "{class}"
        );
        assert!(image.split('#').skip(1).all(|it| it[..2].repeat(3) == it[..6]), "{class}");
    }
}

#[test]
fn a_rule_that_is_not_drawn_is_named() {
    let plain = Svg::new(&board([])).to_string();
    for rule in [
        Rule::AntiKnight,
        Rule::Thermometer { cells: cells("r1c1 r1c3") },
        Rule::Cage { sum: 5, cells: cells("r1c1 r1c3") },
        Rule::Sum { sum: 9, cells: cells("r3c3 r3c4 r4c4") },
        Rule::Arrow { circle: cells("r1c2 r1c1"), cells: cells("r2c1 r2c2") },
        Rule::Skyscraper { count: 1, cells: cells("r1c1 r1c2") },
        relation(|a, b| a % 3 != b % 3, "r1c1 r1c2"),
    ] {
        let svg = Svg::new(&board([rule.clone()]));
        assert!(svg.undrawn_rules().eq([(0, &rule)]));
        let image = svg.to_string();
        let (said, drawn): (Vec<_>, Vec<_>) =
            image.lines().partition(|it| it.starts_with("<desc>"));
        assert_eq!((said.len(), drawn), (1, plain.lines().collect()));
    }
}

#[test]
fn a_sign_points_to_the_lesser_digit() {
    let sign = |rule| elements(&Svg::new(&board([rule])).to_string(), "greater").concat();
    let to_the_right = sign(relation(|a, b| a > b, "r1c1 r1c2"));
    assert_eq!(attribute(&to_the_right, "d"), "M56 37L65 30L56 23");
    assert_eq!(sign(relation(|a, b| a < b, "r1c2 r1c1")), to_the_right);
    assert_eq!(attribute(&sign(relation(|a, b| a < b, "r1c1 r1c2")), "d"), "M64 23L55 30L64 37");
}

#[test]
fn clues_that_want_one_place_get_different_ones() {
    let cage = |sum, names| Rule::Cage { sum, cells: cells(names) };
    let row = || cells("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9");
    let board = board([
        cage(5, "r1c1 r1c2"),
        cage(6, "r1c1 r2c1"),
        Rule::Sandwich { sum: 0, cells: row() },
        Rule::XSum { sum: 8, cells: row() },
        Rule::Skyscraper { count: 2, cells: row() },
    ]);
    let image = Svg::new(&board).to_string();
    let xs = |class| Vec::from_iter(elements(&image, class).iter().map(|it| attribute(it, "x")));
    assert_eq!(xs("cage-sum"), ["48", "8"]);
    let outside = ["outside skyscraper", "outside x-sum", "outside sandwich"].map(xs);
    assert_eq!(outside, [["-90"], ["-30"], ["570"]]);
    assert_eq!(attribute(&image, "viewBox"), "-120 -6 720 552");
}

#[test]
fn marks_stay_in_their_cells_at_every_size() {
    for size in 4..=25 {
        let board = Board::with_regions(size, Regions::None).unwrap();
        let image = Svg::new(&board).marks(&PencilMarks::new(&board)).to_string();
        let all = board.cells().flat_map(|cell| (1..=size as u8).map(move |digit| (cell, digit)));
        assert_eq!(texts(&image, "mark"), Vec::from_iter(all));
        assert_eq!(attribute(&image, "viewBox"), format!("-6 -6 {0} {0}", 60 * size + 12));
    }
}

#[test]
fn steps_and_cues_show_what_they_do_and_a_nudge_nothing() {
    let kind = "6x6 diagonal killer".parse().unwrap();
    let puzzle = Generator::new(1, kind).level(Level::Hard).puzzle_at(0).unwrap();
    let mut marks = PencilMarks::new(&puzzle.givens());
    let number = |(cell, digit): (Cell, Digit)| (cell, digit.get());
    for step in puzzle.steps() {
        let plain = Svg::new(&puzzle.givens()).marks(&marks);
        let [nudge, _, answer] = Stage::ALL.map(|stage| step.cue(stage, &Language::ENGLISH));
        assert_eq!(plain.clone().cue(&nudge).to_string(), plain.to_string());
        for image in [plain.clone().step(&step).to_string(), plain.cue(&answer).to_string()] {
            assert_eq!(texts(&image, "placed"), Vec::from_iter(step.placement().map(number)));
            assert_eq!(
                texts(&image, "eliminated"),
                Vec::from_iter(step.eliminations().map(number))
            );
        }
        marks.apply(&step).unwrap();
    }
    assert_eq!(marks.board(), puzzle.solution());
}

#[test]
fn badges_tell_true_from_false_and_fins_from_the_fish() {
    let mut seen = [false; 3];
    for puzzle in sudokit::Generator::new(3).level(Level::Extreme).take(14) {
        let mut marks = sudokit::PencilMarks::new(&puzzle.givens());
        for step in puzzle.steps() {
            let image = sudokit::Svg::new(&puzzle.givens()).marks(&marks).step(&step).to_string();
            let has = |class: &str, cell: sudokit::Cell, digit: sudokit::Digit| {
                let mut badged =
                    image.split(class).skip(1).map(|it| it.split_once("<text").unwrap().1);
                badged.any(|rest| read(&format!("<text{rest}")) == (cell.into(), digit.get()))
                    || step.eliminations().any(|it| it == (cell, digit))
            };
            for node in step.nodes().iter().filter(|_| step.placement().is_none()) {
                let class = if node.holds { "badge true" } else { "badge false" };
                assert!(node.cells.iter().all(|cell| has(class, cell, node.digit)), "{step}");
                seen[0] = true;
            }
            let groups = step.nodes().iter().filter(|node| node.cells.len() > 1).count();
            assert_eq!(elements(&image, "group").len(), groups);
            seen[1] |= groups > 0;
            if step.technique() == Technique::FinnedSwordfish {
                let digit = step.digits().iter().next().unwrap();
                assert!(step.extras().all(|(cell, digit)| has("badge extra", cell, digit)));
                assert!(step.cells().iter().all(|cell| has("badge pattern", cell, digit)));
                seen[2] = true;
            }
            marks.apply(&step);
        }
    }
    assert_eq!(seen, [true; 3]);
}
