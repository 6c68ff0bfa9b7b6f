//! Joins what belongs together into entries: givens, their regions, a solution beside them, and the
//! words near them that may state a rule.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::any_side::are_regions;
use super::entry::Entry;
use super::item::{Item, Piece, Source, Words, is_full, solves};
use crate::variant::board::Board;
use crate::variant::error::BoardError;
use crate::variant::format::{ReadError, ReadErrorKind, groups};
use crate::variant::kind::Kind;
use crate::variant::prose;
use crate::variant::regions::Regions;
use crate::variant::rule::Variant;
use crate::variant::solve::Solver;

/// The most bytes of the words near a board that it carries.
const MOST_WORDS: usize = 16 << 10;

/// A puzzle to which more may yet be joined.
struct Open {
    givens: Item,
    joined: Option<Box<Joined>>,
}

#[derive(Default)]
struct Joined {
    regions: Option<Item>,
    solution: Option<Vec<u8>>,
    words: String,
}

#[derive(Default)]
pub struct Entries {
    pub kind: Option<Kind>,
    /// Those that are complete.
    pub done: Vec<Entry>,
    open: Option<Open>,
    /// Regions that stand apart from the open puzzle, and may be nearer to the next.
    regions: Option<Item>,
    /// The words since the last item that may state a rule, and those that head all boards.
    words: Option<Words>,
    heading: String,
    /// Words since the last item that are an error among records, each with whether it is one
    /// beside any puzzle that names its format.
    strays: Vec<(usize, bool)>,
    last_source: Option<Source>,
    has_classic_lines: bool,
}

impl Entries {
    pub fn push(&mut self, piece: Piece) {
        match piece {
            Piece::Item(item) => self.push_item(item),
            Piece::Words(words) => self.push_words(words),
        }
    }

    #[inline]
    pub fn push_item(&mut self, item: Item) {
        if let Some(regions) = self.regions.take() {
            self.place_regions(regions, Some(item.first_line));
        }
        let is_classic_line =
            item.source == Source::Word && item.board().is_some_and(|board| board.size() == 9);
        self.has_classic_lines |= is_classic_line;
        let is_apart =
            self.open.as_ref().is_some_and(|open| open.givens.last_line + 1 < item.first_line);
        if item.labels.is_some() && is_apart && !self.is_jigsaw() {
            self.regions = Some(item);
        } else if let Some(item) = self.join(item) {
            self.start(item);
        }
    }

    /// Whether an entry from `source`, to which nothing later can be joined, may go straight to those
    /// that are `done`. This spares most entries of a long list much work.
    #[inline]
    pub fn is_clear_for(&mut self, source: Source) -> bool {
        let is_waiting = self.regions.is_some()
            || self.words.is_some()
            || !self.strays.is_empty()
            || source.is_plain() && (self.kind.is_some() || !self.heading.is_empty())
            || self.open.as_ref().is_some_and(|open| open.givens.labels.is_some());
        if is_waiting {
            return false;
        }
        self.has_classic_lines |= source == Source::Word;
        if self.open.is_some() {
            self.close(Some(source));
        }
        self.last_source = Some(source);
        true
    }

    /// Gives regions to the open puzzle, unless what starts on the line `next` is nearer.
    fn place_regions(&mut self, regions: Item, next: Option<usize>) {
        let above = self
            .open
            .as_ref()
            .map_or(usize::MAX, |open| regions.first_line - open.givens.last_line);
        let is_nearer_next =
            next.is_some_and(|next| next.saturating_sub(regions.last_line) < above);
        if let Some(regions) = if is_nearer_next { Some(regions) } else { self.join(regions) } {
            self.start(regions);
        }
    }

    pub fn is_jigsaw(&self) -> bool {
        self.kind.is_some_and(|kind| kind.has(Variant::Jigsaw))
    }

    /// Makes `next` part of the open puzzle, or else gives it back.
    #[inline]
    fn join(&mut self, mut next: Item) -> Option<Item> {
        let (kind, is_jigsaw) = (self.kind, self.is_jigsaw());
        let Some(open) = &mut self.open else { return Some(next) };
        let is_beside = open.givens.is_beside(&next);
        if !is_beside && next.labels.is_none() && open.givens.labels.is_none() {
            return Some(next);
        }
        let (is_plain, had) = (open.givens.source.is_plain(), open.joined.as_deref());
        let (lacks_regions, lacks_solution) =
            had.map_or((true, true), |had| (had.regions.is_none(), had.solution.is_none()));
        let may_pair =
            is_plain && next.source.is_plain() && lacks_regions && kind != Kind::new(9).ok();
        let fits = |givens: &Item, regions: &Item| {
            let (board, labels) = (givens.board(), regions.labels.as_deref());
            let is_same_size =
                |labels: &[u8]| board.is_none_or(|board| board.digits().len() == labels.len());
            !looks_like_regions(givens)
                && labels.is_some_and(|labels| labels.is_empty() || is_same_size(labels))
        };
        let takes = |full: &Item, givens: &Item| {
            let is_solution =
                |full| is_full(full) && givens.board().is_none_or(|givens| solves(full, givens));
            is_beside
                && lacks_solution
                && full.source.is_plain()
                && full.board().is_some_and(is_solution)
        };
        let last_line = open.givens.last_line.max(next.last_line);
        let are_regions = looks_like_regions(&next) || is_jigsaw && next.labels.is_some();
        if may_pair && are_regions && fits(&open.givens, &next) {
            open.joined.get_or_insert_default().regions = Some(next);
        } else if may_pair && looks_like_regions(&open.givens) && fits(&next, &open.givens) {
            next.entry.line = open.givens.entry.line;
            open.joined.get_or_insert_default().regions =
                Some(mem::replace(&mut open.givens, next));
        } else if takes(&next, &open.givens) {
            open.joined.get_or_insert_default().solution =
                next.board().map(|full| full.digits().into());
        } else if takes(&open.givens, &next) {
            let full = mem::replace(&mut open.givens, next);
            open.joined.get_or_insert_default().solution =
                full.board().map(|full| full.digits().into());
        } else if !(is_beside && !lacks_solution && is_canonical_form(&next, &open.givens)) {
            return Some(next);
        }
        open.givens.last_line = last_line;
        None
    }

    /// Closes the open puzzle, and opens the next.
    #[inline]
    fn start(&mut self, givens: Item) {
        let mut next = Open { givens, joined: None };
        if let Some(words) = self.words.take() {
            self.share(words, &mut next);
        } else if !self.heading.is_empty() {
            next.add_words(&self.heading);
        }
        self.close(Some(next.givens.source));
        self.last_source = Some(next.givens.source);
        self.open = Some(next);
    }

    /// Gives the words between two puzzles to the nearer, or to both. Unless they name cells, the
    /// words above a puzzle also head those after it.
    fn share(&mut self, words: Words, next: &mut Open) {
        let above =
            self.open.as_ref().map(|open| words.first_line.saturating_sub(open.givens.last_line));
        let below = next.givens.first_line.saturating_sub(words.last_line);
        let names_cells = prose::cells_named(&words.text) > 0;
        if let Some(open) = self.open.as_mut().filter(|_| above.is_some_and(|above| above <= below))
        {
            open.add_words(&words.text);
        }
        if above.is_none_or(|above| below < above || below == above && !names_cells) {
            next.add_words(&words.text);
            self.heading = if names_cells { String::new() } else { words.text };
        } else {
            next.add_words(&self.heading);
        }
    }

    fn push_words(&mut self, words: Words) {
        let text = words
            .text
            .trim_matches(|symbol: char| symbol.is_whitespace() || "[],`\u{feff}".contains(symbol));
        let is_comment = text.starts_with('#') || text.starts_with("//");
        let lines_between =
            self.open.as_ref().map(|open| words.first_line.saturating_sub(open.givens.last_line));
        let is_in_a_list = lines_between == Some(1) && self.last_source == Some(Source::Word);
        let cut_off = start_of_a_line(text).filter(|_| is_in_a_list && self.has_classic_lines);
        if let Some(open) = &mut self.open
            && (lines_between == Some(0)
                || lines_between == Some(1) && is_comment && !open.givens.source.is_plain())
        {
            if may_state_a_rule(text) {
                open.add_words(text);
            }
        } else if let Some(cause) = cut_off.or_else(|| lost_puzzle(text).filter(|_| !is_comment)) {
            self.push_item(Item::new(
                Entry::on(words.first_line, Err(cause)),
                words.last_line,
                Source::Named,
            ));
        } else {
            if !is_comment && !text.is_empty() && self.strays.len() < 100 {
                // Neither words, nor a path, nor the header of a table.
                let is_code = text.len() > 24
                    && !text.contains([' ', '/', '\n', ',', ';', '\t'])
                    && text.contains(char::is_alphanumeric);
                let is_debris = text.starts_with("{\"")
                    || text == "{" && self.last_source == Some(Source::OwnRecord);
                self.strays.push((words.first_line, is_code || is_debris));
            }
            if may_state_a_rule(text) {
                let all = self.words.get_or_insert(Words { text: String::new(), ..words });
                append(&mut all.text, text);
                all.last_line = words.last_line;
            }
        }
    }

    /// Whether nothing that could follow would change the open puzzle, unless it were contrived.
    pub fn is_settled(&self) -> bool {
        let Some(Open { givens, .. }) = &self.open else { return true };
        let is_puzzle =
            |board: &Board| board.to_classic().is_some_and(|board| board.solve().is_ok());
        !givens.source.is_plain() || self.kind.is_some() || givens.board().is_some_and(is_puzzle)
    }

    /// Whether the kind says that regions must follow.
    pub fn awaits_regions(&self) -> bool {
        let lacks_them = |open: &Open| {
            open.givens.source.is_plain()
                && open.joined.as_ref().is_none_or(|joined| joined.regions.is_none())
        };
        self.is_jigsaw() && self.open.as_ref().is_some_and(lacks_them)
    }

    /// Completes what is open.
    pub fn finish(&mut self) {
        if let Some(regions) = self.regions.take() {
            self.place_regions(regions, None);
        }
        if let Some(open) = &mut self.open {
            self.words.take().into_iter().for_each(|words| open.add_words(&words.text));
        }
        self.close(None);
    }

    /// Completes the open puzzle, and reports what strays between it and one from the source `next`.
    #[inline]
    fn close(&mut self, next: Option<Source>) {
        if let Some(Open { givens, joined }) = self.open.take() {
            let is_as_read = !givens.source.is_plain()
                || self.kind.is_none()
                    && givens.board().is_some_and(|board| board.to_classic().is_some());
            let entry = if is_as_read && joined.is_none() {
                givens.entry
            } else {
                self.complete(givens, joined)
            };
            self.done.push(entry);
        }
        for (line, is_code) in self.strays.drain(..) {
            let sources = [self.last_source, next];
            let is_by_named = sources.iter().flatten().any(|source| !source.is_plain());
            if is_code && is_by_named || sources == [Some(Source::OwnRecord); 2] {
                self.done.push(Entry::on(line, Err(unknown_format())));
            }
        }
    }

    fn complete(&self, givens: Item, joined: Option<Box<Joined>>) -> Entry {
        let Joined { regions, solution, words } = *joined.unwrap_or_default();
        let Item { mut entry, source, .. } = givens;
        let (line, column) = (entry.line, entry.column);
        entry.board = entry.board.and_then(|digits| {
            let regions = match regions {
                Some(Item { labels: Some(labels), .. }) if !labels.is_empty() => {
                    Some(groups::regions(&labels))
                }
                Some(damaged) => return damaged.entry.board,
                None => None,
            };
            let board =
                if source.is_plain() { self.build(digits, regions, source) } else { Ok(digits) };
            let mut board = board.map_err(|kind| ReadError { line, column, kind })?;
            if source.is_plain() && !words.is_empty() {
                board.about_mut().add_rules_text(&words);
            }
            if solution.is_some() && board.about().solution.is_none() {
                board.about_mut().solution = solution;
            }
            Ok(board)
        });
        entry
    }

    /// The board of the kind with these digits and regions.
    fn build(
        &self,
        digits: Board,
        regions: Option<Regions>,
        source: Source,
    ) -> Result<Board, ReadErrorKind> {
        let size = digits.size();
        let empty = match (self.kind, regions) {
            (Some(kind), regions) => {
                let is_missing = |variant: &Variant| {
                    variant.has_clues() || *variant == Variant::Jigsaw && regions.is_none()
                };
                if size != kind.size() {
                    let problem = format_args!("it is {size}x{size}, but the kind is {kind}");
                    return Err(ReadErrorKind::malformed("grid", problem));
                } else if let Some(variant) = kind.variants().find(is_missing) {
                    return Err(ReadErrorKind::MissingClues(variant));
                }
                kind.base(regions)?
            }
            (None, Some(regions)) => Board::with_regions(size, regions)?,
            (None, None) => {
                let may_be_cut_off = source == Source::Word && size < 9 && self.has_classic_lines;
                let is_puzzle = || Solver::new(&digits).max_steps(1000).solve().is_ok();
                if may_be_cut_off && (*digits.regions() == Regions::None || !is_puzzle()) {
                    let problem = format_args!(
                        "found {} cells among 9x9 boards; if they are a board, give the kind {size}x{size}",
                        size * size
                    );
                    return Err(ReadErrorKind::malformed("line", problem));
                } else if *digits.regions() == Regions::None {
                    return Err(BoardError::NoBoxes(size).into());
                }
                return Ok(digits);
            }
        };
        Ok(empty.with_digits(digits.digits())?)
    }
}

impl Open {
    fn add_words(&mut self, words: &str) {
        if !words.is_empty() {
            append(&mut self.joined.get_or_insert_default().words, words);
        }
    }
}

fn append(all: &mut String, words: &str) {
    if all.len() < MOST_WORDS {
        all.extend((!all.is_empty()).then_some('\n'));
        all.extend(words.chars().take(MOST_WORDS - all.len()));
    }
}

fn looks_like_regions(item: &Item) -> bool {
    let labels = item.labels.as_deref();
    labels.is_some_and(|labels| labels.is_empty() || are_regions(labels, labels.len().isqrt()))
}

/// A whole record has that form beside the puzzle and its solution.
fn is_canonical_form(next: &Item, givens: &Item) -> bool {
    let is_form = |(form, givens): (&Board, &Board)| {
        form.clue_count() == givens.clue_count()
            && givens
                .to_classic()
                .is_some_and(|givens| form.to_classic() == Some(givens.canonical()))
    };
    next.board().zip(givens.board()).is_some_and(is_form)
}

/// Whether the words name a variant, are headed as rules, or list cells as the clues of a killer do.
fn may_state_a_rule(text: &str) -> bool {
    let lists_cells = |line: &str| {
        prose::cells_named(line) >= 2 && prose::words(line).all(|word| word.len() == 1)
    };
    let is_headed = |line: &str| {
        prose::words(line).next().is_some_and(|word| word.eq_ignore_ascii_case("rules"))
    };
    prose::names_a_rule(text)
        || text.lines().any(lists_cells)
        || text.lines().any(is_headed) && !prose::is_ordinary(text)
}

/// The error for what is too short to be known for a board by itself, but is below others.
fn start_of_a_line(text: &str) -> Option<ReadErrorKind> {
    let line = text.lines().next()?.trim_end();
    let is_cells = line.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    let is_start = is_cells && line.contains("..") && !line.trim_matches('.').is_empty();
    is_start.then_some(ReadErrorKind::Classic(crate::ReadErrorKind::BoardLength(line.len())))
}

/// Why the words are a puzzle that cannot be read, if they have a word that no sentence has.
fn lost_puzzle(text: &str) -> Option<ReadErrorKind> {
    let has_figures =
        |word: &&str| word.len() >= 15 && word.contains(|symbol: char| symbol.is_ascii_digit());
    text.split_whitespace().filter(has_figures).find_map(|word| {
        let is_packed = word.len() >= 100
            && word.contains(char::is_uppercase)
            && word.contains(char::is_lowercase)
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=%-_".contains(&byte));
        let is_damaged = word.contains(char::REPLACEMENT_CHARACTER) && word.trim_end() == text;
        is_damaged.then_some(ReadErrorKind::NotText).or_else(|| is_packed.then(unknown_format))
    })
}

pub fn unknown_format() -> ReadErrorKind {
    ReadErrorKind::malformed("line", "it is cut short, or in no known format")
}
