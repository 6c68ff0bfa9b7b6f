//! The rules in words: what a picture means, and what it does not show.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, slice};

use super::board::Board;
use super::cell::Cell;
use super::digit::Digit;
use super::picture::Picture;
use super::regions::Regions;
use super::rule::{Pairs, Rule};
use crate::language::words::{house, list, variant_legend as words, variant_rule};
use crate::language::{Language, Out, Part, and, joined, or, text};

impl Board {
    /// The rules in a few sentences, to stand beside its [picture](super::Svg). They say what each
    /// kind of clue means, and all of a rule that has no picture.
    ///
    /// ```
    /// use sudokit::{Language, variant::Generator};
    ///
    /// let puzzle = Generator::new(1, "6x6 anti-knight".parse()?).generate()?;
    /// assert!(puzzle.givens().rules_text(&Language::ENGLISH).contains("knight"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn rules_text(&self, language: &Language) -> String {
        let mut sentences = general(language, slice::from_ref(self));
        sentences.extend(
            particular(language, self)
                .into_iter()
                .filter(|it| !sentences.contains(it))
                .collect::<Vec<_>>(),
        );
        paragraph(language, &sentences)
    }
}

/// The sentences that go for all of some boards.
pub fn general(language: &Language, boards: &[Board]) -> Vec<String> {
    let basics = shared(boards.iter().map(|board| say(language, |out| basics(out, board))));
    let mut sentences = Vec::from([basics.unwrap_or_else(|| say(language, words::any_grid))]);
    let mut seen = BTreeSet::new();
    for board in boards {
        let picture = Picture::new(board);
        for (index, rule) in board.rules().iter().enumerate() {
            let is_general = match rule.cells() {
                [] => boards.len() == 1 || is_in_all(rule, boards, &mut seen),
                _ => picture.shows(index) && !is_lookalike(rule),
            };
            let sentence = is_general.then(|| say(language, |out| meaning(out, rule, board)));
            sentences.extend(sentence.filter(|it| !sentences.contains(it)));
        }
    }
    sentences
}

/// Looks only once for each name of a rule, and is false after that.
fn is_in_all(rule: &Rule, boards: &[Board], seen: &mut BTreeSet<&str>) -> bool {
    seen.insert(rule.name()) && boards.iter().all(|board| board.rules().contains(rule))
}

/// The sentences for the rules that a board's picture lacks or leaves in doubt.
pub fn particular(language: &Language, board: &Board) -> Vec<String> {
    let picture = Picture::new(board);
    let mut sentences = Vec::new();
    let mut lookalikes = Vec::<(String, Vec<&[Cell]>)>::new();
    for (index, rule) in board.rules().iter().enumerate() {
        let meaning = text(|out| meaning(out, rule, board));
        if rule.cells().is_empty() {
            sentences.push(say(language, |out| meaning.write(out)));
        } else if !picture.shows(index) {
            sentences.push(say(language, |out| undrawn(out, rule, &meaning)));
        } else if is_lookalike(rule) {
            let sentence = say(language, |out| meaning.write(out));
            match lookalikes.iter_mut().find(|(it, _)| *it == sentence) {
                Some((_, places)) => places.push(rule.cells()),
                None => lookalikes.push((sentence, Vec::from([rule.cells()]))),
            }
        }
    }
    for (sentence, places) in &lookalikes {
        let spans = and(places.iter().map(|cells| {
            text(|out| variant_rule::span(out, &cell(cells[0]), &cell(cells[cells.len() - 1])))
        }));
        sentences.push(match lookalikes.len() {
            1 => sentence.clone(),
            _ => say(language, |out| words::placed(out, &plain(sentence), &spans)),
        });
    }
    sentences
}

pub fn paragraph(language: &Language, sentences: &[String]) -> String {
    let ended = |sentence| say(language, |out| words::sentence(out, &plain(sentence)));
    String::from_iter(sentences.iter().map(ended)).trim_end().into()
}

/// Whether other rules have much the same picture in black and white: a line, or a number outside.
const fn is_lookalike(rule: &Rule) -> bool {
    use Rule::*;
    matches!(
        rule,
        Whisper { .. }
            | Renban { .. }
            | Palindrome { .. }
            | RegionSum { .. }
            | Relation { .. }
            | Sandwich { .. }
            | Skyscraper { .. }
            | XSum { .. }
    )
}

fn cell(cell: Cell) -> impl Part {
    text(move |out| house::cell(out, &(cell.row() + 1), &(cell.column() + 1)))
}

fn cells(cells: &[Cell]) -> impl Part {
    joined(list::comma, cells.iter().copied().map(cell))
}

fn number(number: u32) -> usize {
    number as usize
}

fn digit(digit: Digit) -> usize {
    digit.get().into()
}

fn basics(out: &mut Out<'_>, board: &Board) -> fmt::Result {
    match board.regions() {
        Regions::Boxes { .. } => words::boxes(out, &board.size()),
        Regions::Irregular(_) => words::regions(out, &board.size()),
        Regions::None => words::latin(out, &board.size()),
    }
}

/// What the picture of a rule means.
fn meaning(out: &mut Out<'_>, rule: &Rule, board: &Board) -> fmt::Result {
    let size = board.size();
    match *rule {
        Rule::Distinct { ref cells } if is_diagonal(cells, size) => words::diagonal(out),
        Rule::Distinct { ref cells } if cells.len() == size => words::shaded(out),
        Rule::Distinct { .. } => words::distinct(out),
        Rule::Cage { .. } => words::cage(out),
        Rule::Sum { .. } => words::sum(out),
        Rule::AntiKnight => words::anti_knight(out),
        Rule::AntiKing => words::anti_king(out),
        Rule::NonConsecutive => words::non_consecutive(out),
        Rule::Thermometer { .. } => words::thermometer(out),
        Rule::Arrow { ref circle, .. } if circle.len() > 1 => words::long_arrow(out),
        Rule::Arrow { .. } => words::arrow(out),
        Rule::Difference { by: 1, .. } => words::white_dot(out),
        Rule::Difference { by, .. } => words::difference(out, &number(by)),
        Rule::Ratio { by: 2, .. } => words::black_dot(out),
        Rule::Ratio { by, .. } => words::ratio(out, &number(by)),
        Rule::PairSum { sum: 5, .. } => words::pair_sum(out, &plain('V'), &5),
        Rule::PairSum { sum: 10, .. } => words::pair_sum(out, &plain('X'), &10),
        Rule::PairSum { sum, .. } => words::pair_sum(out, &number(sum), &number(sum)),
        Rule::AllMarked { ref differences, ref ratios, ref sums } => {
            type Relation = fn(&mut Out<'_>, &dyn Part) -> fmt::Result;
            let lists: [(Relation, _); 3] = [
                (words::differ_by, differences),
                (words::have_ratio, ratios),
                (words::add_up_to, sums),
            ];
            let relations = lists.into_iter().flat_map(|(write, numbers)| {
                numbers.iter().map(move |&it| text(move |out| write(out, &number(it))))
            });
            words::all_marked(out, &or(relations))
        }
        Rule::Odd { .. } => words::odd(out),
        Rule::Even { .. } => words::even(out),
        Rule::Whisper { by, .. } => words::whisper(out, &number(by)),
        Rule::Renban { .. } => words::renban(out),
        Rule::Palindrome { .. } => words::palindrome(out),
        Rule::Between { .. } => words::between(out),
        Rule::RegionSum { .. } => words::region_sum(out),
        Rule::Quadruple { .. } => words::quadruple(out),
        Rule::Sandwich { .. } => words::sandwich(out, &size),
        Rule::Skyscraper { .. } => words::skyscraper(out),
        Rule::XSum { .. } => words::x_sum(out),
        Rule::Candidates { .. } => words::candidates(out),
        Rule::Relation { ref allowed, pairs, .. } => {
            let is = |holds: &dyn Fn(usize, usize) -> bool| {
                (1..)
                    .zip(allowed)
                    .all(|(a, set)| set.iter().map(digit).eq((1..=size).filter(|&b| holds(a, b))))
            };
            match (1..size).find(|&by| is(&|a, b| a.abs_diff(b) >= by)) {
                Some(by) if pairs == Pairs::Consecutive || rule.cells().len() == 2 => {
                    words::whisper(out, &by)
                }
                _ => words::inequality(out),
            }
        }
    }
}

/// All of a rule that has no picture for its cells.
fn undrawn(out: &mut Out<'_>, rule: &Rule, meaning: &dyn Part) -> fmt::Result {
    let all = cells(rule.cells());
    match *rule {
        Rule::Distinct { .. } => words::cells_differ(out, &all),
        Rule::Cage { sum, .. } => words::cells_cage(out, &all, &number(sum)),
        Rule::Sum { sum, .. } | Rule::PairSum { sum, .. } => {
            words::cells_sum(out, &all, &number(sum))
        }
        Rule::Arrow { ref circle, .. } => words::cells_arrow(out, &all, &cells(circle)),
        Rule::Quadruple { ref digits, .. } => {
            words::cells_hold(out, &all, &and(digits.iter().copied().map(digit)))
        }
        Rule::Sandwich { sum: clue, .. }
        | Rule::XSum { sum: clue, .. }
        | Rule::Skyscraper { count: clue, .. } => {
            words::undrawn_clue(out, &all, &number(clue), meaning)
        }
        Rule::Relation { pairs, ref allowed, .. } => {
            let rows = (1..).zip(allowed).filter(|(_, next)| !next.is_empty());
            let cases = joined(
                list::cases,
                rows.map(|(first, next): (usize, _)| {
                    text(move |out| words::relation_case(out, &first, &or(next.iter().map(digit))))
                }),
            );
            match pairs {
                Pairs::Consecutive => words::relation_next(out, &all, &cases),
                Pairs::All => words::relation_all(out, &all, &cases),
            }
        }
        _ => words::undrawn(out, &all, meaning),
    }
}

pub fn is_diagonal(cells: &[Cell], size: usize) -> bool {
    cells.len() == size
        && (cells.iter().all(|it| it.row() == it.column())
            || cells.iter().all(|it| it.row() + it.column() == size - 1))
}

/// What `write` writes, with a capital letter.
pub fn say(language: &Language, write: impl Fn(&mut Out<'_>) -> fmt::Result) -> String {
    let capitalised = text(|out| {
        out.capital = true;
        write(out)
    });
    language.show(capitalised).to_string()
}

/// Words or a number, as they are.
pub fn plain(words: impl ToString) -> impl Part {
    text(move |out| out.put(&words.to_string()))
}

/// The value that all items have, if they have the same.
pub fn shared<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}
