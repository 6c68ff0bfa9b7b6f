//! All of a board but its digits: the grid and its rules.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::iter;

use super::error::{BoardError, RuleError};
use super::footprint::Footprint;
use super::rule::Rule;
use super::shared::Once;
use crate::engine::{Checker, Model};

const MOST_RULES: usize = 10_000;
const MOST_WEIGHT: usize = 200_000;

pub(super) struct Layout {
    pub footprint: Footprint,
    pub rules: Vec<Rule>,
    weight: usize,
    checkers: Once<Vec<Checker>>,
}

impl Layout {
    pub fn new(footprint: Footprint) -> Self {
        Self { footprint, rules: Vec::new(), weight: 0, checkers: Once::new() }
    }

    /// Whether this is a plain 9x9. It is decided here and nowhere else.
    pub fn is_classic(&self) -> bool {
        self.footprint == Footprint::CLASSIC && self.rules.is_empty()
    }

    pub fn add_rule(&mut self, rule: Rule) -> Result<(), BoardError> {
        let index = self.rules.len();
        let error = |cause| BoardError::Rule { index, name: rule.name(), cause };
        rule.check(&self.footprint).map_err(error)?;
        let weight = self.weight + rule.weight(self.footprint.cell_count());
        if index == MOST_RULES || weight > MOST_WEIGHT {
            return Err(error(RuleError::TooMany));
        }
        self.rules.push(rule);
        (self.weight, self.checkers) = (weight, Once::new());
        Ok(())
    }

    pub fn remove_rule(&mut self, index: usize) -> Option<Rule> {
        self.weight -= self.rules.get(index)?.weight(self.footprint.cell_count());
        self.checkers = Once::new();
        Some(self.rules.remove(index))
    }

    /// What judges the houses, and then what judges each rule by itself.
    pub fn checkers(&self) -> &[Checker] {
        self.checkers.get_or_init(|| {
            let alone = |rule: &Rule| {
                let mut model =
                    Model::without_houses(self.footprint.size, self.footprint.cell_count());
                rule.compile(&mut model, &self.footprint, &self.rules);
                model
            };
            let models = iter::once(self.footprint.houses()).chain(self.rules.iter().map(alone));
            Box::new(models.map(Checker::new).collect())
        })
    }

    fn identity(&self) -> (&Footprint, &[Rule]) {
        (&self.footprint, &self.rules)
    }
}

/// A layout is copied in order to be changed, so the copy starts without checkers.
impl Clone for Layout {
    fn clone(&self) -> Self {
        let Self { footprint, rules, weight, .. } = self;
        Self { rules: rules.clone(), weight: *weight, ..Self::new(footprint.clone()) }
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
