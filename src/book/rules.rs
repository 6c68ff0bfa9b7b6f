//! The rules in words: once for a section where pictures say the rest, or else at their puzzle.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::wording::{Name, plain, say, shared};
use crate::language::words::{book_rule as words, house, list, variant_rule};
use crate::language::{Language, Out, Part, and, joined, or, text};
use crate::variant::picture::Picture;
use crate::variant::{Board, Cell, Digit, Pairs, Regions, Rule};

/// What is said under a section's heading.
pub fn of_section(language: &Language, boards: &[Board]) -> String {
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
    paragraph(language, &sentences)
}

/// Looks only once for each name of a rule, and is false after that.
fn is_in_all(rule: &Rule, boards: &[Board], seen: &mut BTreeSet<&str>) -> bool {
    seen.insert(rule.name()) && boards.iter().all(|board| board.rules().contains(rule))
}

/// What is said under a puzzle: the rules that its picture lacks or leaves in doubt.
pub fn of_puzzle(language: &Language, board: &Board) -> String {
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
    paragraph(language, &sentences)
}

fn paragraph(language: &Language, sentences: &[String]) -> String {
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
        Rule::Distinct { .. } if Name::of(rule, size) == Name::Diagonal => words::diagonal(out),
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
