//! White and black dots, and what they ban across the edges that have none.

use alloc::vec::Vec;

use super::object::{Object, Result};
use crate::variant::format::error::ReadErrorKind;
use crate::variant::rule::{Mark, Rule};

/// All that the entries for dots of one colour say of unmarked edges.
#[derive(Default)]
pub struct Ban {
    entries: usize,
    numbers: Vec<u32>,
    /// Whether an entry may not let dots of the other colour lift a ban.
    is_unyielding: bool,
}

impl Ban {
    pub fn read(&mut self, entry: &mut Object, flag: &str) -> Result<()> {
        self.entries += 1;
        self.numbers.extend(entry.numbers("negative")?);
        self.is_unyielding |= !entry.flag(flag)?;
        Ok(())
    }
}

/// The one rule for both bans. Where it is not known which dots lift which ban, there is none.
pub fn all_marked(white: Ban, black: Ban, rules: &[Rule]) -> Result<Option<Rule>> {
    let refuse = |what: &str| Err(ReadErrorKind::UnsupportedRule(what.into()));
    let marks = rules.iter().filter_map(Mark::of).map(|(mark, _)| mark);
    let mut dots = marks.filter(|mark| !matches!(mark, Mark::Sum(_)));
    let banned = Vec::from_iter(Mark::listed(&white.numbers, &black.numbers, &[]));
    if rules.contains(&Rule::NonConsecutive) && dots.clone().next().is_some() {
        refuse("non-consecutive beside dots")
    } else if banned.is_empty() {
        Ok(None)
    } else if [&white, &black].iter().any(|ban| ban.entries > 1 || ban.is_unyielding) {
        refuse("negative dots in several entries, or without their override")
    } else if dots.any(|dot| !banned.contains(&dot)) {
        refuse("negative dots beside a dot that is not negative")
    } else {
        let (differences, ratios) = (white.numbers, black.numbers);
        Ok(Some(Rule::AllMarked { differences, ratios, sums: Vec::new() }))
    }
}
