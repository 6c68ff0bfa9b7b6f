//! What the keys of a record, and the names of a table's columns, stand for.

use alloc::vec::Vec;

use crate::variant::kind::{Kind, KindError};
use crate::variant::prose::{self, Squashed};
use crate::variant::rule::{Rule, Variant};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The puzzle. Of several, the one with the lowest number counts.
    Puzzle(u8),
    Solution,
    /// An attempt at the puzzle, which is neither the puzzle nor its solution.
    Answer,
    Size,
    BoxRows,
    BoxColumns,
    Regions,
    /// Rules as data, by their names, or in words.
    Rules,
    /// The name of a variant.
    Kind,
    /// A rule that needs no more than its name, to be switched on.
    Switch(Switch),
    /// Clues in some program's own form.
    Clues,
    Title,
    Author,
    /// What is worked out from a puzzle, or written while playing it.
    Derived,
    Other,
}

/// The names of the puzzle, the surest first.
const PUZZLE: [&[u8]; 14] = [
    b"puzzle",
    b"givens",
    b"initialboard",
    b"initialgrid",
    b"startingboard",
    b"startinggrid",
    b"puzzlestring",
    b"quizzes",
    b"quiz",
    b"mission",
    b"problem",
    b"sudoku",
    b"board",
    b"grid",
];

impl Role {
    pub fn of(key: &str) -> Self {
        // Most records have just these, and their keys are judged anew for each.
        match key {
            "puzzle" => return Self::Puzzle(0),
            "solution" => return Self::Solution,
            _ => {}
        }
        let squashed = Squashed::of(&[key]);
        let has_word = |known: &[&str]| {
            prose::words(key).any(|word| known.iter().any(|known| word.eq_ignore_ascii_case(known)))
        };
        match squashed.letters() {
            b"puzzle" => Self::Puzzle(0),
            b"solution" | b"solutions" | b"solved" | b"target" => Self::Solution,
            b"id" | b"level" | b"difficulty" | b"rating" | b"index" | b"version" => Self::Derived,
            b"answer" | b"answers" => Self::Answer,
            b"size" => Self::Size,
            b"boxrows" | b"boxheight" | b"blockheight" => Self::BoxRows,
            b"boxcols" | b"boxcolumns" | b"boxwidth" | b"blockwidth" => Self::BoxColumns,
            b"regions" | b"regionmap" | b"jigsaw" | b"jigsawregions" => Self::Regions,
            b"rules" | b"rule" | b"ruleset" | b"rulestext" | b"constraints" | b"extrarules" => {
                Self::Rules
            }
            b"type" | b"kind" | b"variant" | b"variants" | b"mode" | b"puzzletype" => Self::Kind,
            b"title" => Self::Title,
            b"author" | b"setter" => Self::Author,
            b"canonical" | b"inputpuzzle" | b"inputsteps" | b"steps" | b"moves" | b"hints"
            | b"history" | b"candidates" | b"pencilmarks" | b"spare" | b"clash" | b"conflicts"
            | b"differences" | b"broken" | b"message" | b"reason" => Self::Derived,
            b"sums" | b"dots" | b"evens" | b"odds" | b"evencells" | b"oddcells" | b"quadruples"
            | b"extragroups" | b"extrahouses" => Self::Clues,
            name if name.starts_with(b"inputsol")
                || name.starts_with(b"inputanswer")
                || name == b"inputtarget"
                || name.starts_with(b"input") && has_word(&["solution", "solved"]) =>
            {
                Self::Derived
            }
            name => {
                if let Some(place) = PUZZLE.iter().position(|&known| known == name) {
                    Self::Puzzle(place as u8)
                } else if let Some(switch) = Switch::named(key) {
                    Self::Switch(switch)
                } else if has_word(&["symmetry", "symmetric"]) {
                    Self::Derived
                } else if has_word(&["solution", "solved"]) {
                    Self::Solution
                } else if prose::names_a_rule(key) {
                    Self::Clues
                } else {
                    Self::Other
                }
            }
        }
    }

    /// Whether a line with this name in it is the header of a table.
    pub fn heads_a_table(self) -> bool {
        matches!(
            self,
            Self::Puzzle(_)
                | Self::Solution
                | Self::Rules
                | Self::Regions
                | Self::Clues
                | Self::Switch(_)
                | Self::Answer
        )
    }
}

/// A rule that is the same in every puzzle.
#[derive(Clone, Copy, PartialEq)]
pub struct Switch(Variant);

impl Switch {
    /// The rule that a key or a value is the name of, such as `isDiagonal` or `Sudoku X`.
    pub fn named(name: &str) -> Option<Self> {
        let squashed = Squashed::of(&[name]);
        let mut name = squashed.letters();
        for start in [&b"is"[..], b"has", b"use", b"sudoku"] {
            name = name.strip_prefix(start).unwrap_or(name);
        }
        for end in [&b"sudoku"[..], b"constraint", b"rule"] {
            name = name.strip_suffix(end).unwrap_or(name);
        }
        Some(Self(match name {
            b"x" if squashed.letters() != b"x" => Variant::Diagonal,
            b"diagonal" | b"diagonals" => Variant::Diagonal,
            b"windoku" | b"hyper" => Variant::Windoku,
            b"antiknight" | b"knight" => Variant::AntiKnight,
            b"antiking" => Variant::AntiKing,
            b"nonconsecutive" => Variant::NonConsecutive,
            _ => return None,
        }))
    }

    /// Its rules on a grid of this size.
    pub fn rules(self, size: usize) -> Result<Vec<Rule>, KindError> {
        Ok(Kind::new(size)?.with(self.0)?.fixed_rules())
    }
}
