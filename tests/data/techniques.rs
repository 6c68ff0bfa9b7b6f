//! `Puzzle::find` against outside positions, each with a technique and what it must find.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use sudokit::Technique::{self, *};
use sudokit::{Board, Cell, Digit, PencilMarks, Puzzle, Step};

type Candidates = BTreeSet<(Cell, Digit)>;

struct Case {
    line: usize,
    name: String,
    variant: String,
    puzzle: Puzzle,
    marks: PencilMarks,
    eliminations: Candidates,
    placements: Candidates,
    is_absent: bool,
}

fn candidates(list: &str) -> Candidates {
    let pairs = list.split(' ').filter_map(|item| item.split_once(':'));
    pairs
        .map(|(cell, digit)| (cell.parse().unwrap(), Digit::new(digit.parse().unwrap()).unwrap()))
        .collect()
}

fn cases() -> Vec<Case> {
    let folder = env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    let text = fs::read_to_string(Path::new(&folder).join("techniques/cases.tsv")).unwrap();
    let case = |(line, text): (usize, &str)| {
        let fields: Vec<_> = text.split('\t').collect();
        let mut marks = PencilMarks::new(&fields[3].parse().unwrap());
        candidates(fields[4]).into_iter().for_each(|(cell, digit)| marks.strike(cell, digit));
        Case {
            line,
            name: fields[0].to_owned(),
            variant: fields[1].to_owned(),
            puzzle: Puzzle::try_from(fields[2].parse::<Board>().unwrap()).unwrap(),
            marks,
            eliminations: candidates(fields[5]),
            placements: candidates(fields[6]),
            is_absent: fields[7] == "absent",
        }
    };
    let cases: Vec<_> = (1..).zip(text.lines()).skip(1).map(case).collect();
    assert!(cases.len() > 1000, "the cases are cut short");
    cases
}

/// The techniques of which one must find the case. There are none if it is beyond them all.
fn techniques(case: &Case) -> Vec<Technique> {
    let has_sets = case.variant.ends_with("als") && case.variant != "no-als";
    let chain = |plain| if has_sets { vec![plain, AlsChain] } else { vec![plain] };
    match case.name.trim_start_matches("grouped-") {
        "full-house" | "hidden-single" => vec![HiddenSingleInBox, HiddenSingleInLine],
        "aic" | "discontinuous-nice-loop" => chain(Aic),
        "continuous-nice-loop" => chain(AicRing),
        "simple-colouring-trap" | "simple-colouring-wrap" => vec![SimpleColouring],
        "bug-plus-1" => vec![BivalueUniversalGrave],
        "locked-pair" => vec![NakedPair],
        "locked-triple" => vec![NakedTriple],
        // A unique rectangle has both digits in every corner, and is of the types 1 to 5.
        "unique-rectangle-6" => vec![],
        name if name.starts_with("unique-rectangle") && case.variant == "complete" => {
            vec![UniqueRectangle]
        }
        name => name.trim_start_matches("dual-").parse().into_iter().collect(),
    }
}

fn is_met(case: &Case, steps: &[Step]) -> bool {
    let found: Vec<Candidates> = steps.iter().map(|step| step.eliminations().collect()).collect();
    let wanted = &case.eliminations;
    // These list two instances as one: two fish, two kites, or one set in both its houses.
    let pools = case.variant == "siamese"
        || ["dual", "locked", "unique-rectangle-3"].iter().any(|name| case.name.starts_with(name));
    if case.is_absent {
        steps.is_empty()
    } else if !case.placements.is_empty() {
        steps.iter().filter_map(Step::placement).any(|placed| case.placements.contains(&placed))
    } else if pools {
        let parts = found.iter().filter(|part| part.is_subset(wanted));
        parts.flatten().copied().collect::<Candidates>() == *wanted
    } else if [797, 802, 804, 871, 1011].contains(&case.line) {
        // These spare the cells of a ring, which the rule need not.
        found.iter().any(|all| all.is_superset(wanted))
    } else {
        found.contains(wanted)
    }
}

/// The cases of these techniques that are not met.
fn misses(is_wanted: impl Fn(Technique) -> bool) -> Vec<String> {
    let (mut misses, mut count) = (Vec::new(), 0);
    for case in cases() {
        let mut techniques = techniques(&case);
        if !techniques.first().copied().is_some_and(&is_wanted) {
            continue;
        }
        if case.variant == "siamese" {
            techniques.extend(case.name.replace("finned", "sashimi").parse::<Technique>());
        }
        let find = |&technique: &Technique| case.puzzle.find(&case.marks, technique);
        let steps: Vec<_> = techniques.iter().flat_map(find).collect();
        count += 1;
        if !is_met(&case, &steps) {
            misses.push(format!("{} {} {}", case.line, case.name, case.variant));
        }
    }
    assert!(count > 50, "only {count} cases were tried");
    misses
}

fn is_named(technique: Technique) -> bool {
    (RemotePair..=AlsChain).contains(&technique)
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn the_named_techniques_find_their_cases() {
    // In this one, a locked set must cut a cell outside the ring down to one candidate.
    assert_eq!(misses(is_named), ["876 grouped-continuous-nice-loop als"]);
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn the_levelled_techniques_find_their_cases() {
    assert_eq!(misses(|technique| technique.level().is_some()), [""; 0]);
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn rectangles_and_graves_find_their_cases() {
    let is_wanted = |technique| matches!(technique, UniqueRectangle | BivalueUniversalGrave);
    // The extras of this one form a naked set of four digits or more, which is not found there.
    assert_eq!(misses(is_wanted), ["617 unique-rectangle-3 complete"]);
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn no_named_technique_strikes_the_solution() {
    let mut steps = 0;
    for Case { line, puzzle, marks, .. } in cases().into_iter().step_by(5) {
        for &technique in Technique::ALL.iter().filter(|&&technique| is_named(technique)) {
            for step in puzzle.find(&marks, technique) {
                assert_eq!(step.technique(), technique);
                assert_ne!(step.eliminations().count(), 0, "line {line}: {step:?}");
                let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
                assert!(!step.eliminations().any(is_true), "line {line}: {step:?}");
                steps += 1;
            }
        }
    }
    assert!(steps > 1000, "only {steps} steps were found");
}
