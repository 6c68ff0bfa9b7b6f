//! The rules in words: what a picture means, and what it does not show.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, slice};

use super::board::Board;
use super::picture::{Picture, Showing};
use super::regions::Regions;
use super::rule::{Rule, RuleWords, Shape};
use crate::language::words::{variant_legend as words, variant_rule};
use crate::language::{Language, Out, Part, and, text};

impl Board {
    /// The rules in a few sentences, to stand beside its [picture](super::Svg). They say what each
    /// kind of clue means, and all of a rule that has no picture. The setter's own
    /// [words](Self::about) follow, if they say more than the usual rules.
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
        let mut others = particular(language, self);
        others.retain(|sentence| !sentences.contains(sentence));
        sentences.append(&mut others);
        let own_words = self.about().rules_text.clone().filter(|_| self.about().may_state_a_rule());
        let mut text = paragraph(language, &sentences);
        text.extend(own_words.iter().flat_map(|words| [" ", words]));
        text
    }
}

/// The sentences that go for all of some boards.
pub fn general(language: &Language, boards: &[Board]) -> Vec<String> {
    let basics = shared(boards.iter().map(|board| say(language, |out| basics(out, board))));
    let mut sentences = Vec::from([basics.unwrap_or_else(|| say(language, words::any_grid))]);
    let mut names_seen = BTreeSet::new();
    let is_in_all = |rule: &Rule| boards.iter().all(|board| board.rules().contains(rule));
    for board in boards {
        for (words, showing) in rules_to_tell(board) {
            let is_general = if words.shape() == Shape::Grid {
                // One look for each name keeps a thick book from taking quadratic time.
                boards.len() == 1 || names_seen.insert(words.rule.name()) && is_in_all(words.rule)
            } else {
                showing == Showing::Clear
            };
            let sentence = is_general.then(|| say(language, |out| words.write_legend(out)));
            sentences.extend(sentence.filter(|sentence| !sentences.contains(sentence)));
        }
    }
    sentences
}

/// Rules that share a sentence, and whose picture other rules could have too.
struct Lookalikes<'a> {
    sentence: String,
    rules: Vec<&'a Rule>,
}

/// The sentences for the rules that a board's picture lacks or leaves in doubt.
pub fn particular(language: &Language, board: &Board) -> Vec<String> {
    let mut sentences = Vec::new();
    let mut sorts = Vec::<Lookalikes<'_>>::new();
    for (words, showing) in rules_to_tell(board) {
        match showing {
            Showing::Clear => {}
            Showing::Undrawn => sentences.push(say(language, |out| words.write_undrawn(out))),
            Showing::Lookalike => {
                let sentence = say(language, |out| words.write_legend(out));
                match sorts.iter_mut().find(|sort| sort.sentence == sentence) {
                    Some(sort) => sort.rules.push(words.rule),
                    None => sorts.push(Lookalikes { sentence, rules: Vec::from([words.rule]) }),
                }
            }
        }
    }
    for Lookalikes { sentence, rules } in &sorts {
        let spans = and(rules.iter().map(|rule| {
            text(|out| variant_rule::span(out, &rule.cells().first(), &rule.cells().last()))
        }));
        sentences.push(match sorts.len() {
            1 => sentence.clone(),
            _ => say(language, |out| words::placed(out, &plain(sentence), &spans)),
        });
    }
    sentences
}

/// The rules that there is something to say about, and how the picture shows each.
fn rules_to_tell(board: &Board) -> impl Iterator<Item = (RuleWords<'_>, Showing)> {
    let picture = Picture::new(board);
    let rules = board.rules().iter().enumerate();
    rules
        .map(move |(index, rule)| (RuleWords { rule, size: board.size() }, picture.showing(index)))
        // An empty circle asks nothing, but a player who sees one needs to know what it is.
        .filter(|&(words, showing)| showing != Showing::Undrawn || !words.is_idle())
}

pub fn paragraph(language: &Language, sentences: &[String]) -> String {
    let ended = |sentence| say(language, |out| words::sentence(out, &plain(sentence)));
    String::from_iter(sentences.iter().map(ended)).trim_end().into()
}

fn basics(out: &mut Out<'_>, board: &Board) -> fmt::Result {
    match board.regions() {
        _ if board.footprint().overlaps() => {
            words::overlapping(out, &board.grids().len(), &board.size())
        }
        Regions::Boxes { .. } => words::boxes(out, &board.size()),
        Regions::Irregular(_) => words::regions(out, &board.size()),
        Regions::None => words::latin(out, &board.size()),
    }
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
