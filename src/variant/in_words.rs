//! A whole puzzle as plain text, for those who cannot see its picture.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::board::Board;
use super::cell::Cell;
use super::digit::Digit;
use super::legend::{plain, say};
use super::regions::Regions;
use super::rule::RuleWords;
use crate::language::words::{in_words as words, list, variant_legend as legend};
use crate::language::{Language, Out, joined};

impl Board {
    /// The rules, the grid and every clue as plain text, for a prompt or a screen reader. It needs no
    /// picture, and has a line for each row, region and rule. The wording may change.
    ///
    /// ```
    /// use sudokit::{Language, variant::{Board, Rule}};
    ///
    /// let mut board = Board::read("1.....2......3.4")?;
    /// board.add_rule(Rule::Thermometer { cells: vec!["r3c1".parse()?, "r3c2".parse()?] })?;
    /// let words = board.to_words(&Language::ENGLISH);
    /// assert!(words.contains("\nRow 2: 0, 0, 2, 0\n"));
    /// assert!(words.contains("\nThe numbers rise strictly along the thermometer r3c1, r3c2.\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_words(&self, language: &Language) -> String {
        let (about, size) = (self.about(), self.size());
        let mut text = Lines { language, lines: Vec::new() };
        about.title.iter().for_each(|title| text.add(&|out| words::title(out, &plain(title))));
        about.author.iter().for_each(|author| text.add(&|out| words::author(out, &plain(author))));
        // Before the grid and under a heading is where a reader of boards looks for rules.
        text.lines.push(say(language, words::heading));
        text.add(&|out| match self.regions() {
            _ if self.footprint().overlaps() => words::overlapping(out, &self.grids().len(), &size),
            Regions::Boxes { .. } => legend::boxes(out, &size),
            Regions::Irregular(_) => words::regions(out, &size),
            Regions::None => legend::latin(out, &size),
        });
        if let Regions::Boxes { rows, columns } = self.regions() {
            text.add(&|out| words::box_shape(out, rows, columns));
        }
        text.add(&|out| words::notation(out, &Cell::new(1, 2)));
        self.tell_rules(&mut text);
        text.lines.extend(about.rules_text.clone().filter(|_| about.may_state_a_rule()));
        self.grids().iter().for_each(|&first| self.tell_grid(first, &mut text));
        text.lines.join("\n")
    }

    fn tell_rules(&self, text: &mut Lines<'_>) {
        let size = self.size();
        for region in (0..size).filter(|_| matches!(self.regions(), Regions::Irregular(_))) {
            let cells = self.cells().filter(|&cell| self.region(cell) == Some(region));
            text.add(&|out| words::region(out, &(region + 1), &joined(list::comma, cells.clone())));
        }
        let rules = self.rules().iter().map(|rule| RuleWords { rule, size });
        for rule in rules.filter(|rule| !rule.is_idle()) {
            text.add(&|out| rule.write_in_full(out));
        }
    }

    fn tell_grid(&self, first: Cell, text: &mut Lines<'_>) {
        let cells = Vec::from_iter(self.footprint().cells_of(first));
        let [top, left] = [first.row(), first.column()];
        let [bottom, right] = [top, left].map(|before| before + self.size());
        text.add(&|out| match self.footprint().overlaps() {
            true => words::one_of_the_grids(out, &(top + 1), &bottom, &(left + 1), &right),
            false => words::grid(out),
        });
        for row in cells.chunks(self.size()) {
            let digits = row.iter().map(|&cell| self.get(cell).map_or(0, Digit::number));
            let digits = joined(list::comma, digits);
            // An answer will copy this layout, in which a full stop could be an empty cell.
            text.lines
                .push(say(text.language, |out| words::row(out, &(row[0].row() + 1), &digits)));
        }
    }
}

struct Lines<'a> {
    language: &'a Language,
    lines: Vec<String>,
}

impl Lines<'_> {
    fn add(&mut self, sentence: &dyn Fn(&mut Out<'_>) -> fmt::Result) {
        let sentence = say(self.language, sentence);
        let ended = say(self.language, |out| legend::sentence(out, &plain(&sentence)));
        self.lines.push(ended.trim_end().into());
    }
}
