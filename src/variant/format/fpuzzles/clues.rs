//! From the keys of a puzzle to rules.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde_json::Value;

use super::drawings::{self, CluePlaces};
use super::edges::Bans;
use super::fields::{self, Fields, Result, excerpt, is_off};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;
use crate::variant::error::BoardError;
use crate::variant::format::error::ReadErrorKind;
use crate::variant::format::meaning;
use crate::variant::geometry::ORTHOGONAL;
use crate::variant::rule::relation::german_whisper;
use crate::variant::rule::{KnownRelation, Pairs, Rule};
use crate::variant::spot::{Spot, View};

pub(super) const SWITCHES: &[&str] = &[
    "diagonal+",
    "diagonal-",
    "antiknight",
    "antiking",
    "disjointgroups",
    "nonconsecutive",
    "negative",
];

/// The clues of the editor itself.
pub(super) const NATIVE: &[&str] = &[
    "extraregion",
    "killercage",
    "thermometer",
    "arrow",
    "difference",
    "ratio",
    "xv",
    "odd",
    "even",
    "minimum",
    "maximum",
    "littlekillersum",
    "sandwichsum",
    "quadruple",
    "palindrome",
    "betweenline",
    "clone",
];

/// The clues that a browser extension adds, each with a drawing.
pub(super) const EXTENDED: &[&str] = &[
    "renban",
    "whispers",
    "regionsumline",
    "entropicline",
    "modularline",
    "zipperline",
    "slowthermometer",
    "nabner",
    "doublearrow",
    "xsum",
    "skyscraper",
    "columnindexer",
    "rowindexer",
    "boxindexer",
];

/// Adds every rule of the `puzzle` to the `board`, and the name of its clue to the `origins`. Tells
/// where the clues stand.
pub(super) fn read(
    puzzle: &Fields,
    regions: &[Vec<Cell>],
    board: &mut Board,
    origins: &mut Vec<String>,
) -> Result<CluePlaces> {
    let mut places = CluePlaces::default();
    let mut rules = RuleAdder { board, source: puzzle };
    let mut name = |board: &Board, clue: &str| origins.resize(board.rules().len(), clue.into());
    for key in ["diagonal+", "diagonal-"] {
        if puzzle.is_on(key)? {
            let cells = meaning::diagonal(key, puzzle.size);
            places.add(cells.iter().copied().map(Spot::from));
            rules.add([Rule::Distinct { cells }])?;
            name(rules.board, key);
        }
    }
    for (key, rule) in [("antiknight", Rule::AntiKnight), ("antiking", Rule::AntiKing)] {
        rules.add(puzzle.is_on(key)?.then_some(rule))?;
        name(rules.board, key);
    }
    if puzzle.is_on("disjointgroups")? {
        rules.add(meaning::disjoint_groups(regions))?;
        name(rules.board, "disjointgroups");
    }
    for &key in NATIVE.iter().chain(EXTENDED) {
        let mut marked = BTreeSet::new();
        for clue in puzzle.objects(key)? {
            let clue = clue?;
            match key {
                "odd" | "even" | "minimum" | "maximum" => {
                    marked.insert(clue.cell(&clue.object["cell"])?);
                }
                _ => RuleAdder { board: rules.board, source: &clue }.clue(key)?,
            }
            name(rules.board, &clue.name);
            for stroke in drawings::strokes(&clue)?.chain([clue.list("cloneCells")?]) {
                let spots = stroke.iter().filter_map(fields::spot);
                if EXTENDED.contains(&key) {
                    places.add_pictured(spots);
                } else {
                    places.add(spots);
                }
            }
        }
        rules.marks(key, &marked)?;
        name(rules.board, key);
    }
    let bans = bans(puzzle)?.rules(puzzle.size, rules.board.rules());
    rules.add(bans)?;
    name(rules.board, "the rule on cells without a mark");
    Ok(places)
}

fn bans(puzzle: &Fields) -> Result<Bans> {
    let mut bans = Bans { consecutive: puzzle.is_on("nonconsecutive")?, ..Bans::default() };
    for name in puzzle.list("negative")? {
        match name.as_str().ok_or_else(|| puzzle.unfit(name, "a name in negative"))? {
            "ratio" => bans.ratio = true,
            "xv" => bans.xv = true,
            "foglight" => {}
            other => return Err(unsupported(&format!("negative {other}"))),
        }
    }
    Ok(bans)
}

pub(super) fn unsupported(name: &str) -> ReadErrorKind {
    ReadErrorKind::UnsupportedRule(excerpt(name))
}

/// The digits that are listed under `key`.
pub(super) fn digits(source: &Fields, key: &str) -> Result<Vec<Digit>> {
    source.list(key)?.iter().map(|value| digit(source, value)).collect()
}

pub(super) fn digit(source: &Fields, value: &Value) -> Result<Digit> {
    let fitting = fields::number(value).filter(|&number| number as usize <= source.size);
    let error = || source.unfit(value, &format!("a digit from 1 to {}", source.size));
    fitting.and_then(|number| Digit::new(number as u8)).ok_or_else(error)
}

/// Adds the rules that come from one object of the JSON.
struct RuleAdder<'a> {
    board: &'a mut Board,
    source: &'a Fields<'a>,
}

impl RuleAdder<'_> {
    fn add(&mut self, rules: impl IntoIterator<Item = Rule>) -> Result<()> {
        rules.into_iter().try_for_each(|rule| self.board.add_rule(rule)).map_err(
            |error| match error {
                // The place among the board's rules would mean nothing to the setter.
                BoardError::Rule { cause, .. } => self.source.fault(cause),
                other => other.into(),
            },
        )
    }

    fn marks(&mut self, key: &str, marked: &BTreeSet<Cell>) -> Result<()> {
        let (cells, size) = (Vec::from_iter(marked.iter().copied()), self.board.size());
        match key {
            _ if cells.is_empty() => Ok(()),
            "odd" => self.add([Rule::Odd { cells }]),
            "even" => self.add([Rule::Even { cells }]),
            _ => self.add(cells.iter().flat_map(|&cell| meaning::extreme(key, cell, marked, size))),
        }
    }

    fn clue(&mut self, key: &str) -> Result<()> {
        let clue = self.source;
        let value = || clue.number("value");
        let rule = match key {
            "extraregion" | "killercage" => {
                let cells = clue.cells("cells")?;
                match value()? {
                    None | Some(0) => (!cells.is_empty()).then_some(Rule::Distinct { cells }),
                    Some(sum) => Some(Rule::Cage { sum, cells }),
                }
            }
            "difference" => {
                Some(Rule::Difference { by: value()?.unwrap_or(1), cells: clue.exactly()? })
            }
            "ratio" => Some(Rule::Ratio { by: value()?.unwrap_or(2), cells: clue.exactly()? }),
            "xv" => match &clue.object["value"] {
                none if is_off(none) => None,
                x if x == "X" || x == "x" => {
                    Some(Rule::PairSum { sum: 10, cells: clue.exactly()? })
                }
                v if v == "V" || v == "v" => Some(Rule::PairSum { sum: 5, cells: clue.exactly()? }),
                other => return Err(clue.unfit(other, "X or V")),
            },
            "quadruple" => {
                Some(Rule::Quadruple { digits: digits(clue, "values")?, cells: clue.exactly()? })
            }
            "littlekillersum" | "sandwichsum" | "xsum" | "skyscraper" => {
                value()?.map(|value| outside(key, value, clue)).transpose()?
            }
            "clone" => {
                let (mut cells, twins) = (clue.cells("cells")?, clue.cells("cloneCells")?);
                if cells.len() != twins.len() {
                    return Err(clue.fault("its two sides differ in length"));
                }
                cells.extend(twins.iter().rev());
                (!cells.is_empty()).then_some(Rule::Palindrome { cells })
            }
            "columnindexer" | "rowindexer" | "boxindexer" => {
                return clue.cells("cells")?.into_iter().try_for_each(|cell| {
                    let house = meaning::indexed_house(key, cell, self.board)
                        .ok_or_else(|| unsupported("boxindexer without boxes"))?;
                    self.add(meaning::indexer(cell, &house))
                });
            }
            "arrow" => return self.arrows(),
            _ => {
                let mut paths = clue.lines()?.into_iter().filter(|path| path.len() > 1);
                return paths.try_for_each(|path| self.line(key, path));
            }
        };
        self.add(rule)
    }

    fn arrows(&mut self) -> Result<()> {
        let circle = self.source.cells("cells")?;
        for path in self.source.lines()?.iter().filter(|path| path.len() > 1) {
            if !circle.contains(&path[0]) {
                return Err(self.source.fault("a line starts outside the bulb"));
            }
            self.add([Rule::Arrow { circle: circle.clone(), cells: path[1..].to_vec() }])?;
        }
        Ok(())
    }

    fn line(&mut self, key: &str, cells: Vec<Cell>) -> Result<()> {
        let (size, length) = (self.board.size(), cells.len());
        let among_all = |known: KnownRelation, cells| Rule::Relation {
            pairs: Pairs::All,
            allowed: known.table(size),
            cells,
        };
        let rule = match key {
            "thermometer" => Rule::Thermometer { cells },
            "palindrome" => Rule::Palindrome { cells },
            "betweenline" => Rule::Between { cells },
            "regionsumline" => Rule::RegionSum { cells },
            "renban" => Rule::Renban { cells: each_once(cells) },
            "nabner" => among_all(KnownRelation::Nabner, each_once(cells)),
            "whispers" => {
                let by = self.source.number("value")?.unwrap_or(german_whisper(size));
                Rule::Whisper { by, cells }
            }
            "slowthermometer" => {
                let allowed = KnownRelation::SlowThermometer.table(size);
                Rule::Relation { pairs: Pairs::Consecutive, allowed, cells }
            }
            "entropicline" | "modularline" => {
                let known = if key == "modularline" {
                    KnownRelation::Modular
                } else {
                    KnownRelation::Entropic
                };
                let windows = cells.windows(length.min(3));
                return self.add(windows.map(|window| among_all(known, window.to_vec())));
            }
            // Sums on both sides of an equation are beyond the rules; a sum and a digit are not.
            "zipperline" if length % 2 == 1 => {
                return self.add((0..length / 2).map(|nth| Rule::Arrow {
                    circle: vec![cells[length / 2]],
                    cells: vec![cells[nth], cells[length - 1 - nth]],
                }));
            }
            "zipperline" if length == 2 => return Ok(()),
            "doublearrow" if length == 3 => {
                Rule::Arrow { circle: vec![cells[1]], cells: vec![cells[0], cells[2]] }
            }
            _ => return Err(unsupported(&format!("{key} of {length} cells"))),
        };
        self.add([rule])
    }
}

/// A closed loop names its first cell twice.
fn each_once(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

fn outside(key: &str, value: u32, clue: &Fields) -> Result<Rule> {
    let spot = clue.spot()?;
    let directions = if key == "littlekillersum" {
        let direction = &clue.object["direction"];
        let named = meaning::DIRECTIONS.into_iter().find(|&(name, _)| direction == name);
        let (_, direction) =
            named.ok_or_else(|| clue.unfit(direction, "UL, UR, DL or DR as direction"))?;
        vec![direction]
    } else {
        ORTHOGONAL.into()
    };
    let mut rays =
        directions.into_iter().map(|direction| View { spot, direction }.cells(clue.size));
    let cells = rays
        .find(|cells| !cells.is_empty())
        .ok_or_else(|| clue.fault(format_args!("{spot} does not face the grid from outside")))?;
    Ok(match key {
        "sandwichsum" => Rule::Sandwich { sum: value, cells },
        "xsum" => Rule::XSum { sum: value, cells },
        "skyscraper" => Rule::Skyscraper { count: value, cells },
        _ if is_off(&clue.object["cells"])
            || BTreeSet::from_iter(&clue.cells("cells")?) == BTreeSet::from_iter(&cells) =>
        {
            Rule::Sum { sum: value, cells }
        }
        _ => return Err(clue.fault("its cells are not the diagonal at which it points")),
    })
}
