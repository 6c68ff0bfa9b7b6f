//! The keys that stand for several rules together.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use serde_json::json;

use super::edges::{self, Bans};
use super::sheet::{Sheet, name, names};
use super::{legend, meaning};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::rule::{Pairs, Rule};
use crate::variant::spot::neighbours;

/// The rules of a board that have yet to be written.
pub(super) struct Pool<'a> {
    board: &'a Board,
    left: BTreeMap<usize, &'a Rule>,
    by_cells: BTreeMap<Vec<Cell>, Vec<usize>>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let mut by_cells: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, rule) in board.rules().iter().enumerate() {
            by_cells.entry(sorted(rule.cells())).or_default().push(index);
        }
        Self { board, left: board.rules().iter().enumerate().collect(), by_cells }
    }

    /// Writes the keys that gather rules, and returns the other rules with their places.
    pub(super) fn gather(mut self, sheet: &mut Sheet) -> BTreeMap<usize, &'a Rule> {
        self.houses(sheet);
        self.bans(sheet);
        self.extremes(sheet);
        self.indexers(sheet);
        self.triples(sheet);
        self.left
    }

    /// The places of the rules that are the same as `wanted`.
    fn find(&self, wanted: &Rule) -> Vec<usize> {
        let is_same = |index: &usize| match (&self.board.rules()[*index], wanted) {
            (Rule::Distinct { .. }, Rule::Distinct { .. }) => true,
            (rule, _) => rule == wanted,
        };
        let places = self.by_cells.get(&sorted(wanted.cells()));
        places.into_iter().flatten().copied().filter(is_same).collect()
    }

    /// Takes all of the `wanted` rules, or none.
    fn take(&mut self, wanted: impl IntoIterator<Item = Rule>) -> bool {
        let found =
            wanted.into_iter().map(|rule| Some(self.find(&rule)).filter(|it| !it.is_empty()));
        let places = found.collect::<Option<Vec<_>>>().unwrap_or_default().concat();
        places.iter().filter_map(|index| self.left.remove(index)).count() > 0
    }

    fn houses(&mut self, sheet: &mut Sheet) {
        for key in ["diagonal+", "diagonal-"] {
            if self.take([Rule::Distinct { cells: meaning::diagonal(key, sheet.size) }]) {
                sheet.switch_on(key, "Digits do not repeat on a marked diagonal.");
            }
        }
        if self.take(meaning::disjoint_groups(&meaning::regions(self.board))) {
            sheet.switch_on("disjointgroups", "Cells at the same place in their regions differ.");
        }
    }

    /// Finds the switches that ban just what the board does. If there are none, its bans are left.
    fn bans(&mut self, sheet: &mut Sheet) {
        let (size, rules) = (sheet.size, self.board.rules());
        let is_ban = |rule: &Rule| matches!(rule, Rule::NonConsecutive | Rule::AllMarked { .. });
        if !rules.iter().any(|rule| is_ban(rule) || matches!(rule, Rule::Relation { .. })) {
            return;
        }
        let lines = edges::despite_dots(size, rules);
        let fitting = Bans::all().filter_map(|bans| {
            let mut meant = bans.rules(size, rules);
            let mut places: BTreeSet<_> = meant.iter().flat_map(|rule| self.find(rule)).collect();
            places.extend((0..rules.len()).filter(|&index| is_ban(&rules[index])));
            let ours: Vec<_> = places.iter().map(|&index| rules[index].clone()).collect();
            meant.extend(lines.iter().filter(|_| bans.consecutive).cloned());
            edges::agree(&meant, &ours, size, rules).then_some((bans, places))
        });
        let widest = fitting.min_by_key(|(_, places)| core::cmp::Reverse(places.len()));
        let (bans, places) = widest.unwrap_or_default();
        self.left.retain(|index, _| !places.contains(index));
        if bans.consecutive {
            let words = "Cells that share an edge without a dot do not differ by 1.";
            sheet.switch_on("nonconsecutive", words);
            lines.iter().for_each(|line| legend::whisper(sheet, line.cells(), 2));
        }
        if bans.ratio {
            let ratios: Vec<_> = edges::banned_ratios(rules).iter().map(u32::to_string).collect();
            let ratios = ratios.join(" or ");
            let words =
                format!("Across an edge without a dot, no digit is {ratios} times the other.");
            sheet.clue("negative", "ratio".into(), &words);
        }
        if bans.xv {
            let words = "Cells that share an edge without an X or a V do not add up to 5 or 10.";
            sheet.clue("negative", "xv".into(), words);
        }
    }

    fn extremes(&mut self, sheet: &mut Sheet) {
        let size = sheet.size;
        for (key, words) in [
            ("minimum", "A cell with inward arrows is less than the cells that share its edges."),
            ("maximum", "A cell with outward arrows is more than the cells that share its edges."),
        ] {
            let (mut marked, none) = (BTreeSet::new(), BTreeSet::new());
            for cell in self.board.cells() {
                // Two marks side by side would lift the rule between them.
                let is_alone = neighbours(cell, size).all(|it| !marked.contains(&it));
                if is_alone && self.take(meaning::extreme(key, cell, &none, size)) {
                    marked.insert(cell);
                    sheet.clue(key, json!({"cell": name(cell)}), words);
                }
            }
        }
    }

    fn indexers(&mut self, sheet: &mut Sheet) {
        let board = self.board;
        for (key, constraint, colour, colour_name, place, house) in [
            ("columnindexer", "Column Indexer", "#C77C7C", "red", "column", "row"),
            ("rowindexer", "Row Indexer", "#7CC77C", "green", "row", "column"),
            ("boxindexer", "Box Indexer", "#7C7CC7", "blue", "place, in reading order,", "box"),
        ] {
            let is_indexer = |&cell: &Cell| {
                meaning::indexed_house(key, cell, board)
                    .is_some_and(|house| self.take(meaning::indexer(cell, &house)))
            };
            let cells = names(&board.cells().filter(is_indexer).collect::<Vec<_>>());
            if !cells.is_empty() {
                let words = format!(
                    "A digit in a {colour_name} outline gives the {place} in which its {house} \
                     holds the number of the digit's own {}.",
                    place.split(',').next().unwrap_or(place)
                );
                sheet.clue(key, json!({"cells": cells}), &words);
                let outline = json!({
                    "cells": cells, "outlineC": colour, "fontC": "#000000",
                    "fromConstraint": constraint,
                });
                sheet.push("cage", outline);
            }
        }
    }

    /// Joins overlapping relations on three cells into entropic and modular lines.
    fn triples(&mut self, sheet: &mut Sheet) {
        type Write = fn(&mut Sheet, &[Cell]);
        for (table, write) in [
            (meaning::other_third(sheet.size), legend::entropic as Write),
            (meaning::other_remainder(sheet.size), legend::modular),
        ] {
            let mut lines: Vec<Vec<Cell>> = Vec::new();
            self.left.retain(|_, rule| {
                let cells = rule.cells();
                let fits = matches!(rule, Rule::Relation { pairs, allowed, .. } if *allowed == table
                    && (cells.len() == 2 || cells.len() == 3 && *pairs == Pairs::All));
                match (cells, lines.last_mut()) {
                    _ if !fits => {}
                    (&[a, b, c], Some(line)) if line.ends_with(&[a, b]) => line.push(c),
                    _ => lines.push(cells.to_vec()),
                }
                !fits
            });
            lines.iter().for_each(|line| write(sheet, line));
        }
    }
}

fn sorted(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}
