//! The questions that the generator asks must have one true answer.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::logic::{has_level, is_easy, level, solves};
use crate::vocabulary::FROZEN;
use crate::{Board, Cell, Digit, Generator, Level, Technique};

fn frozen() -> impl Iterator<Item = Technique> {
    FROZEN.into_iter()
}

#[test]
fn just_the_frozen_techniques_have_a_level() {
    assert!(Technique::ALL.iter().filter(|technique| technique.level().is_some()).eq(&FROZEN));
}

fn solves_without(givens: &Board, left_out: Technique) -> bool {
    solves(givens, |other| other != left_out && other.level() <= left_out.level())
}

#[test]
fn ordered_sets_give_the_same_answer_in_any_orientation() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for wanted in [Level::Medium, Level::Hard, Level::Expert] {
        for puzzle in Generator::new(1).level(wanted).take(300) {
            let (givens, twin) = (puzzle.givens(), puzzle.givens().transformed(&rng.random()));
            for technique in frozen() {
                let up_to = |givens| solves(givens, |other| other <= technique);
                assert_eq!(up_to(&givens), up_to(&twin), "up to {technique}: {givens}");
                let without = |givens| solves_without(givens, technique);
                assert_eq!(without(&givens), without(&twin), "without {technique}: {givens}");
            }
        }
    }
}

#[test]
fn the_shortcuts_agree_with_the_level() {
    for wanted in Level::ALL {
        for givens in Generator::new(2).level(wanted).take(50).map(Board::from) {
            assert_eq!(level(&givens), wanted);
            assert_eq!(is_easy(&givens), wanted == Level::Easy);
            for other in Level::ALL {
                assert_eq!(has_level(&givens, other), other == wanted);
            }
        }
    }
}

#[test]
fn an_easy_board_has_one_solution() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut generator = Generator::new(3);
    let mut seen = [0; 3];
    for _ in 0..2000 {
        let mut board = generator.solved_board();
        (0..55).for_each(|_| board.clear(Cell::ALL[rng.random_range(0..81)]));
        let cell = Cell::ALL[rng.random_range(0..81)];
        let digit = Digit::ALL[rng.random_range(0..9)];
        if board.can_place(cell, digit) {
            board.set(cell, digit);
        }
        let solutions = board.count_solutions(2);
        assert!(solutions == 1 || !is_easy(&board), "{board}");
        seen[solutions as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn every_frozen_technique_can_be_needed() {
    let witnesses = [
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        "1...82.3.4......5......7.9....2..6...37.6...8.....92....8...4.13.2..8.....49.....",
        "..2...68.63.9.....179.4....5..69...7...1.5.......7...2..........6...324.......1..",
        "....14....5.9.....9.6....4.....8.5...6...2..7.9.6.5.2.5...4.7..7.....1....2....98",
        "9...4.51..1......67....9.....8....3...35..........7..92..8.....16.9.2..8.....13..",
        "....3.12..61.......3...75.....9.2.3.8..6..7......7....65.4.8.....9....17.....64..",
        "2.....9.....32...4.14......9632...5......4..8......3....8..7.....5.4....4.....269",
        "...9.3.......5..21..37.48...5.4.2..6..7.6....9......488....7...........2....48.5.",
        "..4.278.....3.914.56..........9.3......8....97......5..3..4..7..4....2....7....1.",
        ".4.....3.....7...9.239...8......2.7...84.3...43..1........97.........2.85..124...",
        "...7..5.1.69.1.....73...2..........64.7..........5.83....34.....92.65.4..4.2..9..",
        "..1......3.7..8..2...16..35.........5...329744.6...32.7.9.2.5...4..5.........429.",
        ".84...1.7.9.....322....4.........9...1.4.52..42.9.8..1..72.1....4.........157....",
        "47..65..3.3..7.689....3.....9.8..7.5....9...6......4..2...59.6...9..4....6.7....4",
        "..6.48.........2.5...7.1..4........37.4.3...1.325.7....5.......2.86..........9.7.",
        "..8..21...4..6......6.5.....7...12..9.....76..2.3..9.........9......465.2...16.8.",
        "2.5.483....9...1......21..........7..8.6.35.1.3..154......9....4...3.....26......",
        "..47..3..9..4.....82.35........4..85........36....1.9...9.3.857.6.87.1...........",
        "38....1........327.......85.2.3...91...1......49...5...1.8..4..5..4.9..6...62....",
    ];
    assert_eq!(witnesses.len(), frozen().count());
    for (technique, line) in frozen().zip(witnesses) {
        let givens = line.parse().unwrap();
        assert!(solves(&givens, |other| other.level() <= technique.level()), "{technique}");
        assert!(!solves_without(&givens, technique), "{technique}");
    }
}
