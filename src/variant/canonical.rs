//! One form for all the disguises of a board. People keep these as keys, so it is frozen.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::about::About;
use super::board::Board;
use super::cell::Cell;
use super::digit::Digit;
use super::regions::Regions;
use super::rule::{Labels, Rule};
use super::transform::{Motion, TransformError, keeping_parity};

impl Board {
    /// The one board that stands for all that this one can be [turned](Self::turned),
    /// [mirrored](Self::mirrored) and [relabelled](Self::relabelled) into. The order of rules, of
    /// regions and of the cells in a group makes no difference. A plain 9x9 has the
    /// [classic form](crate::Board::canonical), which also sees through exchanged rows and columns.
    ///
    /// The form is the same in every release, so it can serve as a key. Clippy takes a board for a
    /// mutable key, but what it caches is no part of its hash or its equality.
    ///
    /// ```
    /// use sudokit::variant::Generator;
    ///
    /// let board = Generator::new(1, "9x9 jigsaw thermo".parse()?).generate()?.givens();
    /// assert_eq!(board.disguised(7)?.canonical()?, board.canonical()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the board [may lack a rule](Self::may_lack_a_rule).
    pub fn canonical(&self) -> Result<Self, TransformError> {
        let board = self.understood()?.with_about(About::NOTHING);
        if let Some(classic) = board.to_classic() {
            return Ok(classic.canonical().into());
        }
        let backwards = Vec::from_iter(Digit::ALL[..board.size()].iter().rev().copied());
        let reversed = board.with_labels(Labels(&backwards)).ok();
        let mut forms = BTreeMap::new();
        for board in [&board].into_iter().chain(&reversed) {
            for moved in (0..8).filter_map(|number| board.moved(Motion::numbered(number)).ok()) {
                let form = normalised(&labelled_by_first_use(&moved).unwrap_or(moved));
                forms.insert(json(&form), form);
            }
        }
        Ok(forms.into_values().next().unwrap_or(board))
    }
}

/// The board with 1 for the digit that is given first, 2 for the next, and so on, if its rules allow.
fn labelled_by_first_use(board: &Board) -> Option<Board> {
    // Digits that are not given are told apart by the cells on which rules name them.
    let mut named = vec![Vec::new(); board.size()];
    for rule in board.rules() {
        let digits = match rule {
            Rule::Quadruple { digits, .. } => digits.clone(),
            Rule::Candidates { digits, .. } => digits.iter().collect(),
            _ => continue,
        };
        for digit in digits {
            named[digit.index()].extend(rule.cells().iter().map(|&cell| (cell, rule.name())));
        }
    }
    named.iter_mut().for_each(|cells| cells.sort_unstable());
    let first_use = |digit: &Digit| board.digits().iter().position(|&given| given == digit.get());
    let mut order = Digit::ALL[..board.size()].to_vec();
    order.sort_by_cached_key(|digit| {
        (first_use(digit).unwrap_or(usize::MAX), &named[digit.index()])
    });
    if board.rules().iter().any(|rule| matches!(rule, Rule::Odd { .. } | Rule::Even { .. })) {
        order = keeping_parity(&order);
    }
    let mut labels = order.clone();
    order.iter().zip(Digit::ALL).for_each(|(digit, label)| labels[digit.index()] = label);
    board.with_labels(Labels(&labels)).ok()
}

/// The board with its regions numbered in reading order, and its rules sorted by their one spelling.
fn normalised(board: &Board) -> Board {
    let mut footprint = board.footprint().clone();
    if let Regions::Irregular(labels) = &mut footprint.regions {
        let mut order = Vec::from_iter(0..footprint.size as u8);
        order.sort_by_cached_key(|region| labels.iter().position(|label| label == region));
        for label in labels {
            *label = order.iter().take_while(|&region| region != label).count() as u8;
        }
    }
    let mut rules = BTreeMap::<String, Rule>::new();
    for mut rule in board.rules().iter().cloned() {
        // Marks in single cells come one to a rule or all in one, so they are gathered.
        let marked = marked_cells(&mut rule).map(mem::take).unwrap_or_default();
        rule.normalise();
        let kept = rules.entry(json(&rule)).or_insert(rule);
        marked_cells(kept).into_iter().for_each(|cells| cells.extend(&marked));
    }
    rules.values_mut().for_each(Rule::normalise);
    board.rebuilt(footprint, rules.into_values().collect(), &<[u8]>::to_vec)
}

const fn marked_cells(rule: &mut Rule) -> Option<&mut Vec<Cell>> {
    match rule {
        Rule::Odd { cells } | Rule::Even { cells } | Rule::Candidates { cells, .. } => Some(cells),
        _ => None,
    }
}

/// Records are stored for ever, so their order as text is one that no release changes.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("boards and rules have only text for keys")
}
