//! What is a window, a diagonal or a little killer: words, hints and pictures must agree.

use sudokit::variant::{Board, Generator, House, Rule, Step, Svg};
use sudokit::{Language, Level};

use super::cells;

const SQUARE_OF_FOUR: &str = "r2c2 r2c3 r3c2 r3c3";
const SQUARE_OF_NINE: &str = "r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4";
const CORNER_DIAGONAL: &str = "r1c1 r2c2 r3c3 r4c4";

fn board_with(size: usize, rule: Rule) -> Board {
    let mut board = Board::new(size).unwrap();
    board.add_rule(rule).unwrap();
    board
}

fn distinct(size: usize, names: &str) -> Board {
    board_with(size, Rule::Distinct { cells: cells(names) })
}

/// The steps that rest on the board's rule, from as many puzzles as it takes to find some.
fn steps_on_rule(board: &Board) -> Vec<Step> {
    let level = if board.size() == 4 { Level::Easy } else { Level::Medium };
    let generator = Generator::with_layout(1, board.clone()).level(level);
    let steps = (0..40).flat_map(|index| generator.puzzle_at(index).unwrap().steps());
    let steps: Vec<_> = steps.filter(|step| step.rules().next().is_some()).take(3).collect();
    assert!(!steps.is_empty(), "{:?}", board.rules());
    steps
}

/// Checks that each step on the rule has its `name`, also after it has been stored.
fn assert_hints_say(name: &str, board: &Board) {
    for step in steps_on_rule(board) {
        assert!(step.to_string().to_lowercase().contains(name), "{name}: {step}");
        let loaded: Step = serde_json::from_value(serde_json::to_value(&step).unwrap()).unwrap();
        assert_eq!((loaded.to_string(), &loaded), (step.to_string(), &step));
    }
}

fn has_class(board: &Board, class: &str) -> bool {
    Svg::new(board).to_string().contains(&format!("class=\"{class}\""))
}

#[test]
fn a_square_with_a_cell_for_each_digit_is_a_window() {
    for board in [distinct(4, SQUARE_OF_FOUR), distinct(9, SQUARE_OF_NINE)] {
        assert!(board.rules_text(&Language::ENGLISH).ends_with("in a shaded area."));
        assert!(has_class(&board, "house") && !has_class(&board, "cage"));
        assert!(board.to_fpuzzles().unwrap().contains("extraregion"));
        assert_hints_say("the window at r2c2", &board);
    }
}

#[test]
fn a_smaller_square_is_a_cage_without_a_sum() {
    for (board, name) in [
        (distinct(6, SQUARE_OF_FOUR), "the group r2c2-r3c3"),
        (distinct(9, "r3c3 r3c4 r4c3 r4c4"), "the group r3c3-r4c4"),
        (distinct(9, "r6c6 r6c7 r7c6 r7c7"), "the group r6c6-r7c7"),
        (distinct(10, SQUARE_OF_NINE), "the group r2c2-r4c4"),
    ] {
        assert!(board.rules_text(&Language::ENGLISH).contains("in a dashed cage"));
        assert!(has_class(&board, "cage") && !has_class(&board, "house"));
        assert!(board.to_fpuzzles().unwrap().contains("killercage"));
        assert_hints_say(name, &board);
        for step in steps_on_rule(&board) {
            assert!(!step.houses().any(|house| matches!(house, House::Window(_))), "{step}");
        }
    }
}

#[test]
fn only_a_whole_diagonal_is_named_as_one() {
    let (whole, part) = (distinct(4, CORNER_DIAGONAL), distinct(6, CORNER_DIAGONAL));
    assert!(has_class(&whole, "diagonal") && !has_class(&part, "diagonal"));
    assert_hints_say("the diagonal from r1c1", &whole);
    assert_hints_say("the group r1c1-r4c4", &part);
}

#[test]
fn only_a_sum_from_edge_to_edge_is_a_little_killer() {
    let sum = |names| board_with(6, Rule::Sum { sum: 8, cells: cells(names) });
    let (whole, part) = (sum("r1c3 r2c4 r3c5 r4c6"), sum(CORNER_DIAGONAL));
    assert!(has_class(&whole, "pointer") && !has_class(&part, "pointer"));
    assert_hints_say("the 8 little killer r1c3-r4c6", &whole);
    assert_hints_say("the 8 sum r1c1-r4c4", &part);
}

#[test]
fn a_step_stores_the_size_only_where_its_rules_would_mislead() {
    let stored_size =
        |board| serde_json::to_value(&steps_on_rule(&board)[0]).unwrap()["size"].as_u64();
    assert_eq!(stored_size(distinct(6, SQUARE_OF_FOUR)), Some(6));
    assert_eq!(stored_size(distinct(4, SQUARE_OF_FOUR)), None);
    assert_eq!(stored_size(distinct(6, "r4c3 r4c4 r5c3 r5c4")), None);
}
