//! Steps that are made of others, checked one by one.

use std::collections::BTreeSet;

use sudokit::variant::{Board, DeadEnd, Step, Technique};

use super::Referee;

impl Referee {
    pub(super) fn is_made_of_its_steps(&self, step: &Step) -> bool {
        let mut inner = self.clone();
        let Some(dead_end) = step.dead_end() else {
            step.steps().iter().for_each(|part| inner.take(part));
            let struck = BTreeSet::from_iter(step.steps().iter().flat_map(Step::eliminations));
            return step.steps().len() > 1
                && step.steps().iter().all(|part| part.technique() == Technique::RelatedCells)
                && step.placement() == step.steps().last().and_then(Step::placement)
                && (step.placement().is_some() || step.eliminations().eq(struck));
        };
        let [(cell, digit)] = Vec::from_iter(step.eliminations())[..] else { return false };
        inner.solution = None;
        inner.write(cell, digit);
        for part in step.steps() {
            assert!(part.technique().level().is_some(), "{step}");
            inner.take(part);
        }
        inner.is_at(dead_end, step)
    }

    fn is_at(&self, dead_end: &DeadEnd, step: &Step) -> bool {
        match *dead_end {
            DeadEnd::NoCandidate { cell } => self.marks[&cell].is_empty(),
            DeadEnd::NoPlace { house, digit } => {
                self.spots(&self.members(house, step), digit.into()).is_empty()
            }
            DeadEnd::BrokenRule { ref cells, ref digits } => {
                let mut board: Board = self.board.clone();
                for (&cell, &digit) in cells.iter().zip(digits) {
                    assert_eq!(self.marks[&cell], digit.into(), "{step}");
                    board.set(cell, digit).unwrap();
                }
                Self::breaks_cited_rule(&board, step)
            }
            _ => false,
        }
    }
}
