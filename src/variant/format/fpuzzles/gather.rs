//! The keys that stand for several rules together.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use serde_json::json;

use super::edges::{self, Bans};
use super::legend;
use super::sheet::{Drawing, Sheet, name, names};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::format::meaning;
use crate::variant::geometry::{in_reading_order, neighbours};
use crate::variant::rule::{KnownRelation, Rule};

struct Indexer {
    key: &'static str,
    drawing: Drawing,
    rule: &'static str,
}

const INDEXERS: [Indexer; 3] = [
    Indexer {
        key: "columnindexer",
        drawing: Drawing { constraint: "Column Indexer", colour: "#C77C7C" },
        rule: "A digit in a red outline gives the column in which its row holds the number of the \
               digit's own column.",
    },
    Indexer {
        key: "rowindexer",
        drawing: Drawing { constraint: "Row Indexer", colour: "#7CC77C" },
        rule: "A digit in a green outline gives the row in which its column holds the number of \
               the digit's own row.",
    },
    Indexer {
        key: "boxindexer",
        drawing: Drawing { constraint: "Box Indexer", colour: "#7C7CC7" },
        rule: "A digit in a blue outline gives the place, in reading order, in which its box holds \
               the number of the digit's own place.",
    },
];

/// The rules of a board that have yet to be written.
pub(super) struct Unwritten<'a> {
    board: &'a Board,
    left: BTreeMap<usize, &'a Rule>,
    by_cells: BTreeMap<Vec<Cell>, Vec<usize>>,
}

impl<'a> Unwritten<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let mut by_cells: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, rule) in board.rules().iter().enumerate() {
            by_cells.entry(in_reading_order(rule.cells())).or_default().push(index);
        }
        Self { board, left: board.rules().iter().enumerate().collect(), by_cells }
    }

    /// Writes the keys that gather rules, and returns the other rules with their places.
    pub(super) fn gather(mut self, sheet: &mut Sheet) -> BTreeMap<usize, &'a Rule> {
        self.houses(sheet);
        self.bans(sheet);
        self.extremes(sheet);
        self.indexers(sheet);
        for line in self.take_lines(KnownRelation::Entropic) {
            legend::entropic(sheet, &line);
        }
        for line in self.take_lines(KnownRelation::Modular) {
            legend::modular(sheet, &line);
        }
        self.left
    }

    /// The places of the rules that are the same as `wanted`.
    fn find(&self, wanted: &Rule) -> Vec<usize> {
        let is_same = |&index: &usize| {
            let rule = &self.board.rules()[index];
            // The order of a group's cells means nothing.
            rule == wanted
                || matches!((rule, wanted), (Rule::Distinct { .. }, Rule::Distinct { .. }))
        };
        let places = self.by_cells.get(&in_reading_order(wanted.cells()));
        places.into_iter().flatten().copied().filter(is_same).collect()
    }

    /// Takes all of the `wanted` rules, or none.
    fn take(&mut self, wanted: impl IntoIterator<Item = Rule>) -> bool {
        let mut places = Vec::new();
        for rule in wanted {
            let found = self.find(&rule);
            if found.is_empty() {
                return false;
            }
            places.extend(found);
        }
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
                let is_alone = neighbours(cell, size).all(|other| !marked.contains(&other));
                if is_alone && self.take(meaning::extreme(key, cell, &none, size)) {
                    marked.insert(cell);
                    sheet.clue(key, json!({"cell": name(cell)}), words);
                }
            }
        }
    }

    fn indexers(&mut self, sheet: &mut Sheet) {
        let board = self.board;
        for Indexer { key, drawing, rule } in INDEXERS {
            let is_indexer = |&cell: &Cell| {
                meaning::indexed_house(key, cell, board)
                    .is_some_and(|house| self.take(meaning::indexer(cell, &house)))
            };
            let cells = names(&board.cells().filter(is_indexer).collect::<Vec<_>>());
            if !cells.is_empty() {
                sheet.clue(key, json!({"cells": cells}), rule);
                let outline = json!({
                    "cells": cells, "outlineC": drawing.colour, "fontC": "#000000",
                    "fromConstraint": drawing.constraint,
                });
                sheet.push("cage", outline);
            }
        }
    }

    /// Takes the relations of this sort, and joins those on three cells that overlap into lines.
    fn take_lines(&mut self, sort: KnownRelation) -> Vec<Vec<Cell>> {
        let mut lines: Vec<Vec<Cell>> = Vec::new();
        self.left.retain(|_, rule| {
            let is_piece = matches!(rule, Rule::Relation { pairs, allowed, cells }
                if KnownRelation::of(*pairs, allowed, cells) == Some(sort));
            if is_piece {
                match (rule.cells(), lines.last_mut()) {
                    (&[a, b, c], Some(line)) if line.ends_with(&[a, b]) => line.push(c),
                    (cells, _) => lines.push(cells.to_vec()),
                }
            }
            !is_piece
        });
        lines
    }
}
