//! Hints as a player follows them: contradictions, runs, cues and lessons.

use std::collections::HashSet;

use sudokit::Level::{Extreme, Hard};
use sudokit::Technique::{Contradiction, Reveal};
use sudokit::variant::{Hint, PencilMarks, Puzzle, Rule, Step, Svg, Technique};
use sudokit::{Language, Stage};

use super::hints::generated;
use crate::variant_referee::follow;

/// Each hint of a player who keeps notes, with the marks that it is for.
fn hints(puzzle: &Puzzle) -> impl Iterator<Item = (PencilMarks, Hint)> {
    let mut marks = PencilMarks::new(&puzzle.givens());
    std::iter::from_fn(move || {
        let (before, hint) = (marks.clone(), puzzle.next_steps(&marks));
        hint.steps().iter().for_each(|step| marks.apply(step).unwrap());
        hint.placement().map(|_| (before, hint))
    })
}

#[test]
fn extreme_puzzles_get_reasons_that_the_referee_accepts() {
    let (mut ends, mut tied_chains) = (HashSet::new(), 0);
    for kind in ["thermo", "diagonal", "anti-knight", "killer", "arrow", "kropki"] {
        for index in 0..2 {
            for step in follow(&generated(&format!("9x9 {kind}"), Extreme, index), 20) {
                assert_ne!(step.technique(), Reveal.into(), "{kind}");
                ends.extend(step.dead_end().map(std::mem::discriminant));
                let is_dot = |(_, rule): (_, &Rule)| matches!(rule, Rule::Ratio { .. });
                tied_chains += usize::from(!step.nodes().is_empty() && step.rules().any(is_dot));
            }
        }
    }
    assert!(ends.len() == 3 && tied_chains > 0, "{ends:?}, {tied_chains}");
}

#[test]
fn the_longest_hint_of_a_hard_puzzle_is_short() {
    for (kind, most) in [("9x9 killer", 7), ("9x9 kropki", 9)] {
        let longest = |index| {
            hints(&generated(kind, Hard, index)).map(|(_, hint)| hint.steps().len()).max().unwrap()
        };
        let mut lengths = Vec::from_iter((0..21).map(longest));
        lengths.sort_unstable();
        assert!(lengths[10] <= most, "{kind}: {lengths:?}");
    }
}

#[test]
fn each_cue_has_the_candidates_as_they_stand() {
    let mut suppositions = 0;
    for (kind, index) in [("9x9 arrow", 0), ("9x9 kropki", 1), ("9x9 jigsaw", 0)] {
        let puzzle = generated(kind, Extreme, index);
        for (mut marks, hint) in hints(&puzzle) {
            let mut cues = hint.cues(&marks, &Language::ENGLISH).into_iter();
            for step in hint.steps() {
                let inner = step.dead_end().map_or(0, |_| step.steps().len() + 2);
                for cue in cues.by_ref().take(inner) {
                    assert_eq!(cue.supposed.first().copied(), step.eliminations().next());
                    let board = cue.marks.as_ref().unwrap().board();
                    assert!(
                        cue.supposed.iter().all(|&(cell, digit)| board.get(cell) == Some(digit))
                    );
                    let picture = Svg::new(&puzzle.givens()).cue(&cue).to_string();
                    assert_eq!(picture.matches("\"supposed\"").count(), cue.supposed.len());
                    suppositions += 1;
                }
                if step.technique() == Technique::RunOfPairs {
                    let texts = cues.by_ref().take(step.steps().len()).map(|cue| cue.text);
                    assert!(texts.eq(step.steps().iter().map(Step::to_string)));
                    marks.apply(step).unwrap();
                    continue;
                }
                let cue = cues.next().unwrap();
                assert_eq!((cue.marks.as_ref(), cue.placement), (Some(&marks), step.placement()));
                assert!(step.eliminations().all(|struck| cue.eliminations.contains(&struck)));
                assert!(
                    cue.candidates
                        .iter()
                        .all(|&(cell, digit)| marks.candidates(cell).contains(digit))
                );
                assert!(
                    cue.links.len() >= step.links().count() && cue.supposed.is_empty(),
                    "{step}"
                );
                marks.apply(step).unwrap();
            }
            assert_eq!(cues.next(), None);
        }
    }
    assert!(suppositions > 10);
}

#[test]
fn a_cue_frames_the_cages_of_a_sum_and_shows_what_a_dot_leaves_of_a_cell() {
    let (mut sums, mut dots) = (0, 0);
    for kind in ["9x9 killer", "9x9 kropki"] {
        for (marks, hint) in hints(&generated(kind, Hard, 0)) {
            let (step, cue) = (hint.steps().last().unwrap(), hint.cues(&marks, &Language::ENGLISH));
            let (cue, (cell, _)) = (cue.last().unwrap(), step.placement().unwrap());
            if step.technique() == Technique::HouseSum {
                assert_eq!(cue.frames.len(), step.cage_sums().len(), "{step}");
                sums += cue.frames.len();
            } else if step.technique() == Technique::RelatedCells {
                let candidates = cue.marks.as_ref().unwrap().candidates(cell);
                assert_eq!(cue.eliminations.len(), candidates.len() - 1, "{step}");
                dots += cue.eliminations.len();
            }
        }
    }
    assert!(sums > 0 && dots > 0);
}

#[test]
fn classic_cues_are_the_same_through_the_front() {
    let classic = sudokit::Generator::new(1).level(Extreme).generate();
    let (puzzle, mut arrows) = (Puzzle::from(classic), 0);
    for (marks, hint) in hints(&puzzle) {
        let own = marks.to_classic().unwrap();
        let cues = classic.next_steps(&own).cues(&own, &Language::ENGLISH);
        assert_eq!(
            serde_json::json!(cues),
            serde_json::json!(hint.cues(&marks, &Language::ENGLISH))
        );
        for cue in cues {
            let picture = sudokit::Svg::new(&classic.givens()).cue(&cue).to_string();
            assert!(picture.contains("\"mark\"") || cue.placement.is_some(), "{cue}");
            arrows += picture.matches("\"link\"").count();
        }
    }
    assert!(arrows > 0);
}

#[test]
fn a_single_tells_the_earlier_strikes_that_it_rests_on() {
    let classics = sudokit::Generator::new(1).level(Extreme).take(20).map(Puzzle::from).collect();
    for puzzles in [classics, vec![generated("9x9 killer", Hard, 0)]] {
        let mut told = 0;
        for (marks, hint) in puzzles.iter().flat_map(hints) {
            let (step, fresh) = (hint.steps().last().unwrap(), PencilMarks::new(&marks.board()));
            let (cell, _) = step.placement().unwrap();
            if step.technique() == sudokit::Technique::NakedSingle.into() {
                let unseen = fresh.candidates(cell) - marks.candidates(cell);
                assert!(step.extras().map(|(_, digit)| digit).eq(unseen), "{step}");
                assert_eq!(step.to_string().contains("as found before"), !unseen.is_empty());
                told += unseen.len();
            }
        }
        assert!(told > 0);
    }
}

#[test]
fn a_region_goes_by_one_of_its_cells() {
    let steps = Vec::from_iter(generated("9x9 jigsaw", Extreme, 0).steps());
    let texts =
        steps.iter().flat_map(|step| Stage::ALL.map(|at| step.cue(at, &Language::ENGLISH).text));
    let text = String::from_iter(texts);
    let named = text.matches("region at r").count();
    assert!(named > 0 && named == text.matches("region").count(), "{text}");
}

#[test]
fn every_technique_has_a_lesson() {
    for technique in Technique::ALL {
        assert!(technique.lesson(&Language::ENGLISH).to_string().ends_with('.'), "{technique}");
    }
    assert!(Language::ENGLISH.notation().to_string().contains("r4c5"));
}

#[test]
fn the_pinned_steps_of_steps_keep_their_form() {
    let sample = include_str!("../../samples/variant-steps-with-parts-1.jsonl");
    let mut techniques = Vec::new();
    for line in sample.lines() {
        let step: Step = serde_json::from_str(line).unwrap();
        assert_eq!(serde_json::to_string(&step).unwrap(), line);
        techniques.push(step.technique());
    }
    assert!(
        techniques.contains(&Contradiction.into()) && techniques.contains(&Technique::RunOfPairs)
    );
}
