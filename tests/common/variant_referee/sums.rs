//! The arithmetic of steps, done again from their data.

use std::collections::BTreeMap;

use sudokit::variant::{Board, Broken, Cell, Digit, Rule, Step};

use super::Referee;

/// A digit for each of some cells.
type Way = [(Cell, Digit)];

/// The candidates that a step strikes, also by placing another.
fn refuted(referee: &Referee, step: &Step) -> Vec<(Cell, Digit)> {
    let others = step.placement().into_iter().flat_map(|(cell, digit)| {
        (referee.marks[&cell] - digit.into()).into_iter().map(move |other| (cell, other))
    });
    step.eliminations().chain(others).collect()
}

impl Referee {
    pub(super) fn breaks_cited_rule(board: &Board, step: &Step) -> bool {
        let (cited, _) = step.rules().next().unwrap();
        let mut broken = board.conflicts().into_iter().map(|conflict| conflict.broken);
        broken.any(|broken| matches!(broken, Broken::Rule { index, .. } if index == cited))
    }

    /// Whether the `cells` can be filled, after those that are `chosen`, so that it `fits`.
    fn can_fill(
        &self,
        cells: &[Cell],
        chosen: &mut Vec<(Cell, Digit)>,
        fits: &dyn Fn(&Way) -> bool,
    ) -> bool {
        let is_chosen = |cell: &&Cell| chosen.iter().any(|(other, _)| other == *cell);
        let Some(&cell) = cells.iter().find(|cell| !is_chosen(cell)) else { return fits(chosen) };
        self.marks[&cell].into_iter().any(|digit| {
            let repeats = |&(other, its): &(Cell, Digit)| {
                its == digit && self.sees(cell, other, self.board.rules())
            };
            if chosen.iter().any(repeats) {
                return false;
            }
            chosen.push((cell, digit));
            let can = self.can_fill(cells, chosen, fits);
            chosen.pop();
            can
        })
    }

    /// Each cell of the `area` is counted once, the numbers add up, and no struck digit fits the rest.
    pub(super) fn hidden_sum_holds(&self, step: &Step, area: &[Cell]) -> bool {
        let mut counts = BTreeMap::<Cell, i32>::new();
        let mut count = |cell, times| *counts.entry(cell).or_default() += times;
        let mut total = step.house_total().unwrap() as i32;
        area.iter().for_each(|&cell| count(cell, -1));
        for ((_, rule), &told) in step.rules().zip(step.cage_sums()) {
            assert!(matches!(rule, Rule::Cage { sum, .. } if *sum == told), "{step}");
            rule.cells().iter().for_each(|&cell| count(cell, 1));
            total -= told as i32;
        }
        let known = step.known().map(|known| (known, 1));
        for ((cell, digit), sign) in known.chain(step.known_outside().map(|known| (known, -1))) {
            assert_eq!(self.board.get(cell), Some(digit), "{step}");
            count(cell, sign);
            total -= sign * i32::from(digit.get());
        }
        step.cells().iter().for_each(|&cell| count(cell, 1));
        step.other_cells().iter().for_each(|&cell| count(cell, -1));

        let adds_up = |way: &[(Cell, Digit)]| {
            let share = |&(cell, digit): &(Cell, Digit)| {
                i32::from(digit.get()) * if step.cells().contains(&cell) { 1 } else { -1 }
            };
            way.iter().map(share).sum::<i32>() == total
        };
        let (open, size) = ([step.cells(), step.other_cells()].concat(), self.board.size());
        let fits = |candidate| self.can_fill(&open, &mut vec![candidate], &adds_up);
        counts.values().all(|&times| times == 0)
            && step.house_total() == Some((area.len() * (size + 1) / 2) as u32)
            && step.sum() == Some(total)
            && !refuted(self, step).into_iter().any(fits)
    }

    fn meets_rule(&self, step: &Step, way: &[(Cell, Digit)]) -> bool {
        let mut board = self.board.clone();
        way.iter().for_each(|&(cell, digit)| board.set(cell, digit).unwrap());
        !Self::breaks_cited_rule(&board, step)
    }

    pub(super) fn last_cell_holds(&self, step: &Step) -> bool {
        step.known().all(|(cell, digit)| self.board.get(cell) == Some(digit))
            && refuted(self, step).into_iter().all(|wrong| !self.meets_rule(step, &[wrong]))
    }

    /// No struck digit has a way, and the way that is told has a repeat.
    pub(super) fn way_fails(&self, step: &Step) -> bool {
        let (refuted, way) = (refuted(self, step), Vec::from_iter(step.extras()));
        let fits = |&candidate: &(Cell, Digit)| {
            self.can_fill(step.cells(), &mut vec![candidate], &|way| self.meets_rule(step, way))
        };
        let repeats = |&(cell, digit): &(Cell, Digit)| {
            way.iter()
                .any(|&(other, its)| its == digit && self.sees(cell, other, self.board.rules()))
        };
        !refuted.iter().any(fits)
            && step.known().all(|told| refuted.contains(&told))
            && way.iter().all(|(cell, digit)| self.marks[cell].contains(*digit))
            && (way.is_empty() || way.iter().any(repeats))
    }
}
