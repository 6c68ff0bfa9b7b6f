//! Finding a technique, and steps with whole patterns.

use std::collections::{BTreeSet, HashSet};

use sudokit::{Generator, Hint, Level, PencilMarks, Puzzle, Step, Technique};

use super::referee::Referee;
use super::{cell, classic, digit, take};

fn puzzles(seed: u64, level: Level) -> Generator {
    Generator::new(seed).level(level)
}

/// Each step of the solution, with the position in which it is taken.
fn walk(puzzle: &Puzzle) -> Vec<(PencilMarks, Step)> {
    let mut marks = PencilMarks::new(&puzzle.givens());
    let with_position = |step: Step| {
        let before = marks;
        take(&step, puzzle, &mut marks);
        (before, step)
    };
    puzzle.steps().map(with_position).collect()
}

fn struck(step: &Step) -> HashSet<(sudokit::Cell, sudokit::Digit)> {
    step.eliminations().collect()
}

#[test]
fn whatever_is_found_is_sound_and_every_technique_is_found() {
    let mut unseen: BTreeSet<Technique> = Technique::ALL.iter().copied().collect();
    let hardest =
        "1..9..8.......1.3...4.5...13....72...2......6..5....7.8....3..4.1..4......95...6.";
    let hardest = Puzzle::try_from(super::board(hardest)).unwrap();
    for puzzle in puzzles(2, Level::Extreme).take(40).chain([hardest]) {
        let walk = walk(&puzzle);
        let hardest = walk.iter().max_by_key(|(_, step)| step.technique());
        for (marks, step) in &walk {
            // The rarest techniques are slow to find, and are met on the way.
            if puzzle.find(marks, step.technique()).next().is_some() {
                unseen.remove(&step.technique());
            }
        }
        for (marks, _) in walk.iter().step_by(25).chain(hardest) {
            for &technique in Technique::ALL {
                for step in puzzle.find(marks, technique) {
                    assert_eq!(step.technique(), technique);
                    unseen.remove(&technique);
                    take(&step, &puzzle, &mut { *marks });
                }
            }
        }
    }
    assert_eq!(unseen, [Technique::Reveal].into());
}

#[test]
fn a_step_has_all_the_eliminations_of_its_pattern() {
    for puzzle in puzzles(3, Level::Extreme).take(40) {
        for (marks, step) in walk(&puzzle) {
            if step.technique() < Technique::SimpleColouring {
                let mut found = puzzle.find(&marks, step.technique());
                assert!(found.any(|it| struck(&it) == struck(&step)), "{puzzle}: {step}");
            }
        }
    }
}

#[test]
fn no_pattern_is_hinted_twice_to_a_player_with_notes() {
    for puzzle in puzzles(11, Level::Expert).take(200) {
        let (mut marks, mut told) = (PencilMarks::new(&puzzle.givens()), HashSet::new());
        while let Hint::Steps(steps) = puzzle.next_steps(&marks) {
            for step in &steps {
                let houses: Vec<_> = step.houses().collect();
                let is_set = step.digits().len() > 1;
                let houses = if is_set { Vec::new() } else { houses };
                let pattern = (step.technique(), step.cells(), step.digits(), houses);
                assert!(told.insert(pattern), "{puzzle}: {step}");
                take(step, &puzzle, &mut marks);
            }
        }
    }
}

#[test]
fn every_elimination_step_leads_to_the_next_digit() {
    let (mut steps, mut idle) = (0, 0);
    for puzzle in puzzles(1, Level::Expert).take(200) {
        let walk = walk(&puzzle);
        for way in walk.split_inclusive(|(_, step)| step.placement().is_some()) {
            for skipped in 0..way.len() - 1 {
                let mut marks = way[0].0;
                let mut others = way.iter().enumerate().filter(|&(nth, _)| nth != skipped);
                let still_works = others.all(|(_, (_, step))| {
                    let is_accepted = Referee(&marks).accepts(step);
                    marks.apply(step);
                    is_accepted
                });
                (steps, idle) = (steps + 1, idle + usize::from(still_works));
            }
        }
    }
    assert_eq!(idle, 0, "of {steps}");
}

#[test]
fn a_position_for_a_technique_offers_nothing_simpler() {
    for technique in [Technique::NakedPair, Technique::Skyscraper, Technique::WWing] {
        let lessons =
            puzzles(4, Level::Extreme).filter_map(|it| Some((it, it.position_for(technique)?)));
        for (puzzle, marks) in lessons.take(5) {
            assert_eq!(puzzle.next_steps(&marks).steps()[0].technique(), technique);
            assert_ne!(puzzle.find(&marks, technique).count(), 0);
            let simpler = Technique::ALL.iter().filter(|&&it| it < technique);
            assert_eq!(simpler.flat_map(|&it| puzzle.find(&marks, it)).next(), None);
        }
    }
    assert_eq!(classic().position_for(Technique::XWing), None);
}

#[test]
fn nothing_is_found_after_a_mistake() {
    let mut marks = PencilMarks::new(&classic().givens());
    assert_ne!(classic().find(&marks, Technique::NakedSingle).count(), 0);
    marks.strike(cell(1, 3), digit(4));
    assert_eq!(classic().find(&marks, Technique::NakedSingle).count(), 0);
}

#[test]
fn techniques_keep_their_order() {
    assert!(Technique::ALL.is_sorted() && Technique::ALL.last() == Some(&Technique::Reveal));
    assert_eq!((Technique::ALL[18], Technique::ALL.len()), (Technique::HiddenQuad, 51));
}

#[test]
fn extreme_puzzles_take_few_short_steps_with_names() {
    let solutions: Vec<Vec<Step>> =
        puzzles(1, Level::Extreme).take(300).map(|puzzle| puzzle.steps().collect()).collect();
    let median = |measure: fn(&[Step]) -> usize| {
        let mut values: Vec<usize> = solutions.iter().map(|steps| measure(steps)).collect();
        values.sort_unstable();
        values[values.len() / 2]
    };
    let is_named =
        |steps: &&Vec<Step>| steps.iter().all(|it| it.technique() <= Technique::AlsChain);
    assert!(solutions.iter().filter(is_named).count() >= 288);
    assert!(median(|steps| steps.iter().filter(|it| it.placement().is_none()).count()) <= 10);
    assert!(median(|steps| steps.iter().map(|it| it.to_string().len()).max().unwrap()) <= 250);
}
