//! Steps from cell to cell along dots and the like, which a player takes as one.

use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::setting::Setting;
use super::step::{Parts, Step};
use super::technique::Technique::{RelatedCells, RunOfPairs};
use crate::engine::Cells;
use crate::engine::logic::{Finding, Pattern};

/// The most words in a run, in English.
const MOST_WORDS: usize = 40;

/// Reorders each stretch of findings on pairs so that those which hang together follow each other.
/// The others share no cell with them, and so cannot rest on them.
pub fn gather(setting: &Setting, way: &mut [Finding]) {
    let cells = |finding: &Finding| match finding.deduction.pattern {
        Pattern::Pair { constraint, .. } if setting.thermometer(constraint).is_none() => {
            setting.constraint(constraint).cells().collect()
        }
        _ => Cells::NONE,
    };
    for stretch in way.chunk_by_mut(|a, b| !cells(a).is_empty() && !cells(b).is_empty()) {
        let mut groups: Vec<Cells> = Vec::new();
        for pair in stretch.iter().map(cells) {
            let touched = groups.extract_if(.., |group| group.meets(&pair));
            let joined = touched.fold(pair, |joined, group| joined | group);
            groups.push(joined);
        }
        stretch.sort_by_key(|finding| groups.iter().position(|group| group.meets(&cells(finding))));
    }
}

/// The steps, with those on pairs that follow each other and share a cell as one.
pub fn merge(steps: Vec<Step>) -> Vec<Step> {
    let mut merged: Vec<Step> = Vec::new();
    for step in steps {
        match merged.last_mut().and_then(|last| Some((joined(last, &step)?, last))) {
            Some((run, last)) => *last = run,
            None => merged.push(step),
        }
    }
    merged
}

/// The run of a step and the `next`, if they make one.
pub fn joined(step: &Step, next: &Step) -> Option<Step> {
    let mut steps = match step.technique() {
        RelatedCells => vec![step.clone()],
        RunOfPairs => step.steps().to_vec(),
        _ => return None,
    };
    let shares_a_cell = next.cells().iter().any(|cell| step.cells().contains(cell));
    if next.technique() != RelatedCells || step.placement().is_some() || !shares_a_cell {
        return None;
    }
    steps.push(next.clone());
    let mut parts = Parts { placement: next.parts.placement, ..Parts::default() };
    for Step { parts: own, .. } in &steps {
        parts.cells.extend(&own.cells);
        parts.eliminations.extend(own.eliminations.iter().filter(|_| next.placement().is_none()));
        for rule in &own.rules {
            if !parts.rules.contains(rule) {
                parts.rules.push(rule.clone());
            }
        }
    }
    parts.cells.sort_unstable();
    parts.cells.dedup();
    parts.eliminations.sort_unstable();
    let run = Step::new(RunOfPairs, Parts { steps, ..parts });
    (run.to_string().split(' ').count() <= MOST_WORDS).then_some(run)
}
