//! Variants to order. Their pinned values are in golden/.

use std::collections::BTreeSet;

use sudokit::Level::*;
use sudokit::OrderError::{Contradictory, Exhausted, Impossible};
use sudokit::variant::{Board, GenerateError, Generator, Order, Rule, Technique};
use sudokit::{Rating, Requirement, Symmetry};

use super::refined_kinds::{assert_minimal, assert_needs, assert_sound, generator, is_symmetric};

fn technique(name: &str) -> Technique {
    name.parse().unwrap()
}

#[test]
fn a_medium_with_many_givens_needs_its_rule() {
    let order = Order::new().clues(34..=38);
    let mut counts = BTreeSet::new();
    for (word, name) in [
        ("diagonal", "distinct"),
        ("killer", "cage"),
        ("thermo", "thermometer"),
        ("whisper", "whisper"),
        ("anti-king", "anti_king"),
    ] {
        for index in 0..4 {
            let puzzle =
                generator(&format!("9x9 {word}"), Medium).search_at(index, &order).unwrap();
            assert_sound(&puzzle, Medium);
            assert_needs(&puzzle, &[name]);
            counts.insert(puzzle.givens().clue_count());
        }
    }
    assert_eq!(counts, (34..=38).collect());
}

#[test]
fn givens_can_be_ordered_at_any_level() {
    for (kind, level, count) in [
        ("6x6", Easy, 20),
        ("9x9 greater-than", Hard, 0),
        ("9x9 sandwich", Hard, 30),
        ("9x9 arrow", Extreme, 22),
    ] {
        let puzzle = generator(kind, level).search(&Order::new().clues(count..=count)).unwrap();
        assert_sound(&puzzle, level);
        assert_eq!(puzzle.givens().clue_count(), count, "{kind}");
    }
}

#[test]
fn a_minimal_puzzle_can_spare_nothing() {
    for kind in ["9x9", "9x9 thermo", "9x9 arrow", "9x9 kropki", "9x9 xv", "9x9 killer thermo"] {
        for level in [Medium, Hard] {
            let puzzle = generator(kind, level).search(&Order::new().minimal()).unwrap();
            assert_sound(&puzzle, level);
            assert_minimal(&puzzle, level);
        }
    }
    for (kind, level, givens) in [
        ("9x9", Easy, 36..40),
        ("9x9", Hard, 26..28),
        ("9x9 thermo", Medium, 18..22),
        ("6x6 arrow", Extreme, 0..36),
    ] {
        let order = Order::new().minimal().clues(givens.clone());
        let puzzle = generator(kind, level).search(&order).unwrap();
        assert!(givens.contains(&puzzle.givens().clue_count()));
        assert_sound(&puzzle, level);
        assert_minimal(&puzzle, level);
    }
}

#[test]
fn thermometers_and_arrows_follow_the_symmetry_to_order() {
    for kind in ["9x9 thermo", "9x9 arrow", "9x9 thermo arrow"] {
        let generator = generator(kind, Hard).symmetry(Symmetry::HalfTurn);
        let is_turned = |order| {
            let board = generator.search_at(0, &order).unwrap().givens();
            is_symmetric(&board, |row, column| (8 - row, 8 - column))
        };
        assert!(is_turned(Order::new().symmetric_lines()) && !is_turned(Order::new()), "{kind}");
    }
}

#[test]
fn a_needed_technique_sets_the_level_and_is_used() {
    for (kind, name) in [
        ("9x9 diagonal", "xy-wing"),
        ("9x9 jigsaw", "leftovers"),
        ("9x9 killer", "area-sum"),
        ("9x9 arrow", "bounds"),
    ] {
        let (needed, mut generator) = (technique(name), Generator::new(7, kind.parse().unwrap()));
        for _ in 0..2 {
            let puzzle = generator.search(&Order::new().needs(needed)).unwrap();
            assert_sound(&puzzle, needed.level().unwrap());
            assert!(puzzle.steps().any(|step| step.technique() == needed), "{name} in {puzzle}");
        }
    }
}

#[test]
fn plain_nine_by_nine_takes_the_classic_order() {
    let rating = Rating::from_tenths(20)..=Rating::from_tenths(45);
    let classic = sudokit::Order::new().clues(26..30).rating(rating.clone());
    let expected = sudokit::Generator::new(7).level(Hard).search_at(3, &classic).unwrap();
    let order = Order::new().clues(26..=29).rating(rating);
    assert_eq!(generator("9x9", Hard).search_at(3, &order), Ok(expected.into()));
}

#[test]
fn a_layout_keeps_its_rules() {
    let mut layout = Board::new(6).unwrap();
    layout.add_rule(Rule::AntiKing).unwrap();
    let order = Order::new().clues(14..=14);
    let puzzle = Generator::with_layout(1, layout.clone()).search(&order).unwrap();
    assert_sound(&puzzle, Medium);
    assert_eq!((puzzle.givens().rules(), puzzle.givens().clue_count()), (layout.rules(), 14));
}

#[test]
fn equal_ranges_and_more_attempts_give_the_same_puzzle() {
    let mut generator = generator("6x6 thermo", Medium);
    let second = generator.search_at(1, &Order::new().clues(12..)).unwrap();
    let order = Order::new().clues(12..=36).attempts(1 << 40);
    assert_ne!(generator.search(&order).unwrap(), second);
    assert_eq!(generator.search(&order).unwrap(), second);
}

#[test]
fn what_cannot_be_met_is_named() {
    use Requirement::*;

    let order = Order::new;
    for (kind, level, order, error) in [
        ("6x6", Medium, order().clues(37..), Contradictory(Kind, Clues)),
        ("9x9 diagonal", Medium, order().clues(..8), Contradictory(Kind, Clues)),
        ("9x9 xv", Easy, order().clues(..36), Contradictory(Level, Clues)),
        ("9x9 xv", Hard, order().clues(80..), Contradictory(Level, Clues)),
        ("9x9 xv", Hard, order().clues(22..24), Contradictory(Symmetry, Clues)),
        ("9x9 thermo", Easy, order().minimal(), Contradictory(Level, Minimal)),
        ("9x9 thermo", Hard, order().needs(technique("area-sum")), Contradictory(Kind, Needs)),
        ("9x9", Hard, order().needs(technique("area-sum")), Contradictory(Kind, Needs)),
        ("9x9 thermo", Hard, order().needs(technique("x-wing")), Contradictory(Level, Needs)),
        ("9x9 thermo", Hard, order().needs(technique("aic")), Impossible(Needs)),
        ("6x6", Hard, order().rating(..), Contradictory(Kind, Rating)),
        ("6x6", Hard, order().attempts(0), Impossible(Attempts)),
        (
            "9x9 diagonal",
            Hard,
            order().clues(8..9).attempts(5),
            Exhausted { attempts: 5, unmet: Clues },
        ),
    ] {
        let mut generator = generator(kind, level).symmetry(sudokit::Symmetry::QuarterTurn);
        assert_eq!(generator.search(&order), Err(GenerateError::Order(error)), "{kind} {order:?}");
    }
}

#[test]
fn a_search_can_be_stopped() {
    for kind in ["9x9", "9x9 diagonal", "9x9 non-consecutive"] {
        let (order, mut calls) = (Order::new().clues(17..=17).minimal().attempts(u64::MAX), 0);
        let is_late = || {
            calls += 1;
            calls > 20
        };
        let outcome = generator(kind, Expert).stop_when(is_late).search_at(0, &order);
        assert!(matches!(outcome, Err(GenerateError::Undecided(_))), "{kind}");
    }
}
