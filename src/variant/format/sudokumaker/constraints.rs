//! From the numbered types of constraint to rules.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::mem;

use super::dots::{self, Ban};
use super::object::{FORMAT, Object, Result};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;
use crate::variant::error::BoardError;
use crate::variant::format::error::ReadErrorKind;
use crate::variant::format::meaning;
use crate::variant::geometry::{ORTHOGONAL, first_repeat};
use crate::variant::rule::relation::table;
use crate::variant::rule::{KnownRelation, Pairs, Rule};

/// Every type that is known: its number, its name, and how it is read.
const TYPES: &[(u32, &str, Read)] = &[
    (0, "givens", |_, _| Ok(())),
    (10, "negative diagonal", |rules, _| rules.diagonal("diagonal-")),
    (11, "positive diagonal", |rules, _| rules.diagonal("diagonal+")),
    (12, "anti-king", |rules, _| rules.add(Rule::AntiKing)),
    (13, "anti-knight", |rules, _| rules.add(Rule::AntiKnight)),
    (14, "disjoint groups", Rules::disjoint_groups),
    (15, "non-consecutive", |rules, _| rules.add(Rule::NonConsecutive)),
    (16, "2x2 groups", refuse),
    (100, "even", |rules, entry| rules.group(entry, |cells| Rule::Even { cells })),
    (101, "odd", |rules, entry| rules.group(entry, |cells| Rule::Odd { cells })),
    (102, "maximum", |rules, entry| rules.extremes(entry, "maximum")),
    (103, "minimum", |rules, entry| rules.extremes(entry, "minimum")),
    (200, "white dots", |rules, entry| {
        rules.white.read(entry, "overrideNegativeRatios")?;
        rules.marks(entry, |by, cells| Rule::Difference { by, cells })
    }),
    (201, "black dots", |rules, entry| {
        rules.black.read(entry, "overrideNegativeDifferences")?;
        rules.marks(entry, |by, cells| Rule::Ratio { by, cells })
    }),
    (202, "XV", Rules::xv),
    (300, "thermometers", Rules::thermometers),
    (301, "killer cages", Rules::cages),
    (302, "clones", Rules::clones),
    (303, "quadruples", Rules::quadruples),
    (304, "look-and-say cages", refuse),
    (305, "extra region", |rules, entry| rules.group(entry, |cells| Rule::Distinct { cells })),
    (306, "counting circles", refuse),
    (400, "renban lines", |rules, entry| rules.lines(entry, |cells| Rule::Renban { cells })),
    (401, "whisper lines", Rules::whispers),
    (402, "palindromes", |rules, entry| rules.lines(entry, |cells| Rule::Palindrome { cells })),
    (403, "between lines", |rules, entry| rules.lines(entry, |cells| Rule::Between { cells })),
    (404, "region-sum lines", Rules::region_sums),
    (405, "sequence lines", refuse),
    (406, "entropic lines", Rules::class_lines),
    (407, "lockout lines", refuse),
    (408, "arrows", Rules::arrows),
    (409, "double arrows", refuse),
    (500, "little killers", Rules::little_killers),
    (501, "sandwiches", |rules, entry| {
        rules.outside(entry, &|sum, cells| Some(vec![Rule::Sandwich { sum, cells }]))
    }),
    (502, "X-sums", |rules, entry| {
        rules.outside(entry, &|sum, cells| Some(vec![Rule::XSum { sum, cells }]))
    }),
    (503, "skyscrapers", |rules, entry| {
        rules.outside(entry, &|count, cells| Some(vec![Rule::Skyscraper { count, cells }]))
    }),
    (504, "numbered rooms", |rules, entry| {
        rules.outside(entry, &|digit, line| {
            let is_digit = (1..=line.len()).contains(&(digit as usize));
            is_digit.then(|| meaning::pointer(line[0], &line, digit as usize).collect())
        })
    }),
    (600, "row indexers", |rules, entry| rules.indexers(entry, "rowindexer")),
    (601, "column indexers", |rules, entry| rules.indexers(entry, "columnindexer")),
    (1000, "custom code", |_, entry| {
        let definition = entry.take("definition");
        Err(entry.unsupported(format_args!("'{:.40}'", definition["name"].as_str().unwrap_or(""))))
    }),
    (2000, "a cosmetic line", drawing),
    (2001, "a cosmetic cage", drawing),
    (2002, "a cosmetic symbol", drawing),
    (2003, "rows and columns", |_, _| Ok(())),
];

type Read = fn(&mut Rules, &mut Object) -> Result<()>;

fn refuse(_: &mut Rules, entry: &mut Object) -> Result<()> {
    Err(ReadErrorKind::UnsupportedRule(entry.name.clone()))
}

fn drawing(_: &mut Rules, entry: &mut Object) -> Result<()> {
    Err(ReadErrorKind::OnlyDrawn(entry.name.clone()))
}

/// A board that is being given its rules.
pub struct Rules {
    board: Board,
    /// For each rule, the name of its type.
    origins: Vec<String>,
    current: &'static str,
    white: Ban,
    black: Ban,
}

impl Rules {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            origins: Vec::new(),
            current: "",
            white: Ban::default(),
            black: Ban::default(),
        }
    }

    pub fn read(&mut self, number: u32, mut entry: Object) -> Result<()> {
        let unknown = || ReadErrorKind::UnsupportedRule(format!("SudokuMaker's type {number}"));
        let &(_, name, read) = TYPES.iter().find(|known| known.0 == number).ok_or_else(unknown)?;
        (self.current, entry.name) = (name, name.into());
        entry.refuse_if_ignored()?;
        read(self, &mut entry)?;
        entry.finish()
    }

    /// The board, and where each of its rules comes from.
    pub fn finish(mut self) -> Result<(Board, Vec<String>)> {
        let (white, black) = (mem::take(&mut self.white), mem::take(&mut self.black));
        self.current = "negative dots";
        self.add_all(dots::all_marked(white, black, self.board.rules())?)?;
        Ok((self.board, self.origins))
    }

    fn add(&mut self, rule: Rule) -> Result<()> {
        self.origins.push(format!("the rule of {}", self.current));
        self.board.add_rule(rule).map_err(|error| match error {
            // The place among the board's rules would mean nothing to the setter.
            BoardError::Rule { cause, .. } => {
                let problem = format_args!("{}: {cause}", self.current);
                ReadErrorKind::malformed(FORMAT, problem)
            }
            other => other.into(),
        })
    }

    fn add_all(&mut self, rules: impl IntoIterator<Item = Rule>) -> Result<()> {
        rules.into_iter().try_for_each(|rule| self.add(rule))
    }

    fn diagonal(&mut self, key: &str) -> Result<()> {
        self.add(Rule::Distinct { cells: meaning::diagonal(key, self.board.size()) })
    }

    fn disjoint_groups(&mut self, entry: &mut Object) -> Result<()> {
        let regions = meaning::regions(&self.board);
        if regions.is_empty() {
            return Err(entry.unsupported("without regions"));
        }
        self.add_all(meaning::disjoint_groups(&regions))
    }

    fn group(&mut self, entry: &mut Object, rule: fn(Vec<Cell>) -> Rule) -> Result<()> {
        let cells = entry.cells("cells")?;
        self.add_all((!cells.is_empty()).then(|| rule(cells)))
    }

    fn extremes(&mut self, entry: &mut Object, key: &str) -> Result<()> {
        let (marked, size) = (BTreeSet::from_iter(entry.cells("cells")?), entry.size);
        self.add_all(marked.iter().flat_map(|&cell| meaning::extreme(key, cell, &marked, size)))
    }

    fn marks(&mut self, entry: &mut Object, rule: fn(u32, [Cell; 2]) -> Rule) -> Result<()> {
        entry.each("clues", &mut |clue| self.add(rule(clue.number("value")?, clue.edge()?)))
    }

    fn xv(&mut self, entry: &mut Object) -> Result<()> {
        self.marks(entry, |sum, cells| Rule::PairSum { sum, cells })?;
        let mut sums = entry.numbers("negative")?;
        sums.retain(|&sum| sum as usize <= 2 * entry.size);
        let has_ban = !sums.is_empty();
        self.add_all(has_ban.then(|| Rule::AllMarked { differences: vec![], ratios: vec![], sums }))
    }

    fn thermometers(&mut self, entry: &mut Object) -> Result<()> {
        let is_slow = entry.flag("slow")?;
        let allowed = KnownRelation::SlowThermometer.table(entry.size);
        self.add_all(lines(entry, "thermometers")?.into_iter().map(|cells| match is_slow {
            true => Rule::Relation { pairs: Pairs::Consecutive, allowed: allowed.clone(), cells },
            false => Rule::Thermometer { cells },
        }))
    }

    fn cages(&mut self, entry: &mut Object) -> Result<()> {
        entry.each("cages", &mut |cage| match cage.optional("value")? {
            None | Some(0) => self.group(cage, |cells| Rule::Distinct { cells }),
            Some(sum) => self.add(Rule::Cage { sum, cells: cage.cells("cells")? }),
        })
    }

    fn clones(&mut self, entry: &mut Object) -> Result<()> {
        let groups = lines(entry, "groups")?;
        if groups.iter().any(|cells| cells.len() > 2) {
            return Err(entry.unsupported("of more than two cells"));
        }
        self.add_all(groups.into_iter().map(|cells| Rule::Palindrome { cells }))
    }

    fn quadruples(&mut self, entry: &mut Object) -> Result<()> {
        entry.each("clues", &mut |clue| {
            let digit = |number| Digit::new(u8::try_from(number).ok()?);
            let digits = clue.numbers("digits")?.into_iter().map(digit).collect::<Option<_>>();
            let digits = digits.ok_or_else(|| clue.fault("a number is no digit"))?;
            self.add(Rule::Quadruple { digits, cells: clue.corner()? })
        })
    }

    fn lines(&mut self, entry: &mut Object, rule: fn(Vec<Cell>) -> Rule) -> Result<()> {
        self.add_all(lines(entry, "lines")?.into_iter().map(rule))
    }

    /// Only these may close or cross themselves.
    fn whispers(&mut self, entry: &mut Object) -> Result<()> {
        let by = entry.number("minDifference")?;
        let paths = entry.paths("lines")?.into_iter().filter(|cells| cells.len() > 1);
        self.add_all(paths.map(|cells| Rule::Whisper { by, cells }))
    }

    fn region_sums(&mut self, entry: &mut Object) -> Result<()> {
        let has_one_total = entry.flag("singleRegionTotals")?;
        for cells in lines(entry, "lines")? {
            let mut visits = Vec::from_iter(cells.iter().map(|&cell| self.board.region(cell)));
            visits.dedup();
            if has_one_total && BTreeSet::from_iter(&visits).len() < visits.len() {
                return Err(entry.unsupported("with one total for several visits"));
            }
            self.add(Rule::RegionSum { cells })?;
        }
        Ok(())
    }

    /// With so many groups of digits, as many neighbours on a line are each of another group.
    fn class_lines(&mut self, entry: &mut Object) -> Result<()> {
        let (groups, size) = (entry.numbers("groups")?, entry.size);
        let digits: u32 = groups.iter().map(|group| group.count_ones()).sum();
        let all = groups.iter().fold(0, |all, group| all | group);
        if digits as usize != size || all != (2 << size) - 2 || groups.contains(&0) {
            return Err(entry.unsupported("whose groups do not hold each digit once"));
        }
        let group_of = |digit: usize| groups.iter().position(|group| group >> digit & 1 == 1);
        let allowed = table(size, |a, b| group_of(a) != group_of(b));
        for line in lines(entry, "lines")? {
            self.add_all(line.windows(groups.len().min(line.len())).map(|cells| Rule::Relation {
                pairs: Pairs::All,
                allowed: allowed.clone(),
                cells: cells.into(),
            }))?;
        }
        Ok(())
    }

    fn arrows(&mut self, entry: &mut Object) -> Result<()> {
        entry.each("bulbsWithArrows", &mut |bulb| {
            let circle = bulb.cells("bulbCells")?;
            // It is not known whether the editor reads such a bulb by its list or by its places.
            if !circle.is_sorted() {
                return Err(bulb.unsupported("with a bulb that is not in reading order"));
            }
            for path in lines(bulb, "arrows")? {
                if !circle.contains(&path[0]) {
                    return Err(bulb.fault("a line starts outside its bulb"));
                } else if path[1..].iter().any(|cell| circle.contains(cell)) {
                    return Err(bulb.unsupported("that run through their own bulb"));
                }
                self.add(Rule::Arrow { circle: circle.clone(), cells: path[1..].into() })?;
            }
            Ok(())
        })
    }

    fn little_killers(&mut self, entry: &mut Object) -> Result<()> {
        entry.each("clues", &mut |clue| {
            let cells = match clue.take("diagonal").as_i64() {
                Some(1) => clue.view(&[(1, -1), (-1, 1)]),
                Some(-1) => clue.view(&[(1, 1), (-1, -1)]),
                _ => Err(clue.fault("expected 1 or -1 in diagonal")),
            }?;
            self.add_all(clue.optional("value")?.map(|sum| Rule::Sum { sum, cells }))
        })
    }

    /// `rules` is given a clue's number and its line, and says `None` if the number does not fit.
    fn outside(
        &mut self,
        entry: &mut Object,
        rules: &dyn Fn(u32, Vec<Cell>) -> Option<Vec<Rule>>,
    ) -> Result<()> {
        entry.each("clues", &mut |clue| {
            let line = clue.view(&ORTHOGONAL)?;
            let Some(value) = clue.optional("value")? else { return Ok(()) };
            let unfit = || clue.fault(format_args!("{value} is no digit"));
            self.add_all(rules(value, line).ok_or_else(unfit)?)
        })
    }

    fn indexers(&mut self, entry: &mut Object, key: &str) -> Result<()> {
        for cell in entry.cells("cells")? {
            let house = meaning::indexed_house(key, cell, &self.board).unwrap_or_default();
            self.add_all(meaning::indexer(cell, &house))?;
        }
        Ok(())
    }
}

/// The paths under `key` that join at least two cells. What one means that meets itself is not known.
fn lines(entry: &mut Object, key: &str) -> Result<Vec<Vec<Cell>>> {
    let mut paths = entry.paths(key)?;
    paths.retain(|cells| cells.len() > 1);
    match paths.iter().find_map(|cells| first_repeat(cells)) {
        Some(cell) => Err(entry.unsupported(format_args!("that pass twice through {cell}"))),
        None => Ok(paths),
    }
}
