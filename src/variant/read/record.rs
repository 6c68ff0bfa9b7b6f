//! The puzzles of a record, which is judged by its keys and values.

use alloc::vec::Vec;

use super::any_side::{self, AnySide};
use super::item::{is_full, solves};
use super::keys::Role;
use super::lines::Lines;
use super::members::{Member, Object, Value, list};
use super::statements::{self, DEEPEST};
use crate::text::layout::plain_board;
use crate::variant::board::Board;
use crate::variant::format::named::{LONGEST, TOO_LONG};
use crate::variant::format::{ReadErrorKind, editors, fpuzzles, record, sudokumaker};
use crate::variant::kind::Kind;
use crate::variant::regions::Regions;
use crate::variant::rule::Variant;

/// A board of a record, or why something in it is none.
pub struct Found {
    pub board: Result<Board, ReadErrorKind>,
    /// The address of the object that it is a member of, if that is within the record.
    pub within: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Records {
    pub kind: Option<Kind>,
    pub depth: usize,
}

impl Records {
    /// Adds the puzzles of a record to `found`, and returns whether it is in a format that holds all
    /// its rules. `json` is its text if it is an object.
    pub fn read(self, members: &[Member], json: Option<&str>, found: &mut Vec<Found>) -> bool {
        let start = found.len();
        let own = json.and_then(|json| own_format(members, json));
        let is_own = own.is_some();
        match own {
            Some(Own::Editor(board)) => {
                found.push(Found { board, within: None });
                return true;
            }
            Some(Own::Record(board)) => found.push(Found { board, within: None }),
            None => self.find_puzzles(members, found),
        }
        let is_alone = found.len() == start + 1;
        for Found { board, .. } in &mut found[start..] {
            if let Ok(good) = board {
                match statements::apply(members, good, is_own) {
                    Ok(())
                        if is_alone
                            && (good.about().has_words() || good.to_classic().is_none()) =>
                    {
                        self.add_solution(members, good)
                    }
                    Ok(()) => {}
                    Err(cause) => *board = Err(cause),
                }
            }
        }
        is_own
    }

    /// The classic line under the surest key, if the record has nothing else that bears on it.
    #[inline]
    pub fn plain<'a>(self, members: impl Iterator<Item = Member<'a>>) -> Option<crate::Board> {
        let is_idle = |member: &Member| match member.role {
            Role::Solution | Role::Answer | Role::Derived => true,
            Role::Other => member.value.raw().parse::<f32>().is_ok(),
            _ => false,
        };
        let mut others = members.filter(|member| !is_idle(member));
        let (Some(only), None, None) = (others.next(), others.next(), self.kind) else {
            return None;
        };
        let line = only.value.raw().as_bytes();
        let line = if let [b'"', inside @ .., b'"'] = line { inside } else { line };
        plain_board(line).filter(|_| matches!(only.role, Role::Puzzle(_)))
    }

    fn find_puzzles(self, members: &[Member], found: &mut Vec<Found>) {
        let start = found.len();
        let has_regions =
            members.iter().any(|member| member.role == Role::Regions && !member.value.is_off());
        let rank = |member: &Member| match member.role {
            Role::Puzzle(rank)
                if member.value.may_hold_a_board() || member.value.raw().contains('+') =>
            {
                Some(rank)
            }
            _ => None,
        };
        let named = members
            .iter()
            .filter(|member| rank(member).is_some())
            .min_by_key(|member| rank(member));
        if let Some(member) = named {
            self.read_puzzle(member.value, has_regions, found);
        }
        // A name in words may stand under such a key too.
        let is_words = |member: &Member| {
            member.value.raw().contains(' ') && !member.value.raw().starts_with(['[', '{'])
        };
        let mut has_unread = false;
        if found.len() == start && named.is_none_or(is_words) {
            has_unread = self.search_others(members, named, found);
        } else if found.len() > start && found[start].board.as_ref().is_ok_and(is_full) {
            let mut others = members.iter().filter(|member| member.role == Role::Other);
            has_unread = others.any(|member| is_data(member.value));
        }
        let has_role = |is_wanted: fn(Role) -> bool| {
            members.iter().any(|member| is_wanted(member.role) && !member.value.is_off())
        };
        let is_solved = |found: &Found| found.board.as_ref().is_ok_and(is_full);
        // With the givens in some form that is not read, a full grid is their solution.
        let is_lost = has_unread && found.len() == start + 1 && is_solved(&found[start]);
        if found.len() == start && !has_unread && named.is_none() {
            let solution = members
                .iter()
                .find(|member| member.role == Role::Solution && member.value.may_hold_a_board());
            let has_no_puzzle =
                !members.iter().any(|member| matches!(member.role, Role::Puzzle(_)));
            if let Some(member) = solution.filter(|_| {
                has_no_puzzle && !has_role(|role| matches!(role, Role::Rules | Role::Clues))
            }) {
                self.read_value(member.value, found);
            }
        }
        let speaks_of_a_puzzle =
            has_role(|role| matches!(role, Role::Solution | Role::Answer | Role::Clues))
                || members.iter().any(|member| matches!(member.role, Role::Puzzle(_)))
                || self.depth == 0
                    && (has_unread || has_role(|role| matches!(role, Role::Size | Role::Rules)));
        if is_lost || found.len() == start && speaks_of_a_puzzle {
            found.truncate(start);
            let cause = match named {
                Some(member) if !is_lost => ReadErrorKind::malformed(
                    "record",
                    format_args!("{:.40?} holds no board", member.key),
                ),
                _ => ReadErrorKind::malformed(
                    "record",
                    "missing field `givens` or `puzzle`, with the cells in reading order",
                ),
            };
            found.push(Found { board: Err(cause), within: None });
        }
    }

    /// Reads the digits of a record whose regions may come from another key.
    fn read_puzzle(self, value: Value, has_regions: bool, found: &mut Vec<Found>) {
        let is_jigsaw = self.kind.is_some_and(|kind| kind.has(Variant::Jigsaw));
        if !has_regions {
            return self.read_value(value, found);
        }
        let start = found.len();
        Self { kind: self.kind.filter(|_| !is_jigsaw), ..self }.read_value(value, found);
        // A side without boxes has its regions yet to come.
        if let [Found { board: board @ Err(_), .. }] = &mut found[start..]
            && let Some(square) = latin_square(&value.text())
        {
            *board = Ok(square);
        }
    }

    /// Reads every member that may hold a puzzle, and returns whether any has data that is none.
    fn search_others(
        self,
        members: &[Member],
        named: Option<&Member>,
        found: &mut Vec<Found>,
    ) -> bool {
        let (start, mut has_unread) = (found.len(), false);
        let is_open = |member: &&Member| {
            matches!(member.role, Role::Other | Role::Puzzle(_))
                && member.value.may_hold_a_board()
                && named.is_none_or(|named| !core::ptr::eq(named, *member))
        };
        for member in members.iter().filter(is_open) {
            let first = found.len();
            self.read_value(member.value, found);
            has_unread |= found.len() == first && is_data(member.value);
            // A member may show the puzzle before it again, or its solution.
            if found.len() == first + 1 && first > start {
                let later = found.remove(first);
                let kept = join(&mut found[first - 1], later);
                found.extend(kept);
            }
        }
        // A link beside a board only tells where that is from.
        let only_refers = |found: &Found| {
            matches!(
                found.board,
                Err(ReadErrorKind::NoPuzzle(_) | ReadErrorKind::Malformed { format: "line", .. })
            )
        };
        if found[start..].iter().any(|found| found.board.is_ok()) {
            found.extract_if(start.., |found| only_refers(found)).for_each(drop);
        }
        has_unread
    }

    /// Reads any value: a text, a record, or a list of those.
    #[inline]
    pub fn read_value(self, value: Value, found: &mut Vec<Found>) {
        let text = value.text();
        match plain_board(text.as_bytes()).filter(|_| self.kind.is_none()) {
            Some(board) => found.push(Found { board: Ok(board.into()), within: None }),
            None => self.read_text(&text, found),
        }
    }

    fn read_text(self, text: &str, found: &mut Vec<Found>) {
        let (inner, start) = (Self { depth: self.depth + 1, ..self }, found.len());
        let is_within = self.depth < DEEPEST;
        if let Some(object) = Object::parse(text) {
            if is_within {
                inner.read(&object.0, Some(text), found);
            } else {
                let cause =
                    ReadErrorKind::TooLarge { what: "the depth of a record", limit: DEEPEST };
                found.push(Found { board: Err(cause), within: None });
            }
            for found in &mut found[start..] {
                found.within.get_or_insert(text.as_ptr().addr());
            }
        } else if let Some(items) =
            list(text).filter(|items| is_within && is_list_of_puzzles(items))
        {
            items.into_iter().for_each(|item| inner.read_value(Value::Json(item), found));
        } else {
            let entries = Lines::read_all(text, self.kind).into_iter();
            found.extend(entries.map(|entry| Found {
                board: entry.board.map_err(|error| error.kind),
                within: None,
            }));
        }
    }

    #[inline]
    fn add_solution(self, members: &[Member], board: &mut Board) {
        let is_solution =
            |member: &&Member| member.role == Role::Solution && member.value.may_hold_a_board();
        let Some(member) = members.iter().find(is_solution) else { return };
        let text = member.value.text();
        let solution =
            plain_board(text.as_bytes()).map(Board::from).or_else(|| grid_of(board.size(), &text));
        if let Some(solution) =
            solution.filter(|full| is_full(full) && full.digits().len() == board.digits().len())
            && board.about().solution.is_none()
        {
            board.about_mut().solution = Some(solution.digits().into());
        }
    }
}

/// A format that holds the whole puzzle.
enum Own {
    Record(Result<Board, ReadErrorKind>),
    Editor(Result<Board, ReadErrorKind>),
}

fn own_format(members: &[Member], json: &str) -> Option<Own> {
    let value = |key: &str| Some(members.iter().find(|member| member.key == key)?.value.raw());
    let starts = |key, start: &str| {
        let mut bytes =
            value(key).unwrap_or_default().bytes().filter(|byte| !byte.is_ascii_whitespace());
        start.bytes().all(|byte| bytes.next() == Some(byte))
    };
    if value("formatVersion").is_some() && starts("puzzle", "{") {
        return Some(Own::Editor(editors::read(json, sudokumaker::FORMAT)));
    }
    value("size")?;
    if starts("grid", "[[{") && !starts("givens", "[") {
        return Some(Own::Editor(editors::read(json, fpuzzles::FORMAT)));
    }
    let has_digits = starts("givens", "[") && !starts("givens", "[[") && !starts("givens", "[{");
    let has_words = starts("rules", "\"") || starts("rules", "[\"") || starts("rules", "{");
    if !has_digits || has_words {
        return None;
    }
    let board = if json.len() > LONGEST { Err(TOO_LONG) } else { record::read(json) };
    // Other programs have these two keys too, with other blanks or the size of a box.
    let is_surely_own =
        value("version").is_some() || starts("grids", "[\"") || starts("rules", "[{");
    let givens = value("givens")?;
    let is_plain = || matches!(&Lines::read_all(givens, None)[..], [only] if only.board.is_ok());
    let is_foreign = !is_surely_own && board.is_err() && is_plain();
    (!is_foreign).then_some(Own::Record(board))
}

/// Whether the items are puzzles or records, and not the cells or the rows of one board.
pub fn is_list_of_puzzles(items: &[&serde_json::value::RawValue]) -> bool {
    let Some(&first) = items.first() else { return false };
    let text = Value::Json(first).text();
    match list(&text) {
        Some(inner) => {
            inner.first().is_some_and(|item| {
                item.get().starts_with(['[', '{'])
                    || item.get().len() >= 6 && inner.len() + 2 == item.get().len()
            }) || inner.len() >= 16 && inner.len().abs_diff(items.len()) > 2
        }
        None if text.starts_with('{') => true,
        None => {
            text.len() > 4 * items.len().min(25)
                || text.len() >= 16
                    && text.len().abs_diff(items.len()) > 2
                    && !text.contains([' ', ','])
        }
    }
}

/// Whether a value has many figures in it, as a puzzle in any form has.
fn is_data(value: Value) -> bool {
    let raw = value.raw();
    let is_word = !raw.contains([' ', '/']) && raw.len() >= 48;
    raw.starts_with(['[', '{']) && raw.bytes().filter(u8::is_ascii_digit).count() >= 12
        || is_word && raw.bytes().any(|byte| !byte.is_ascii_hexdigit() && byte != b'"')
}

/// Makes one of two findings if they are a puzzle twice, or with its solution. Else gives `later` back.
fn join(earlier: &mut Found, mut later: Found) -> Option<Found> {
    let is_solution = |full: &Found, givens: &Found| {
        full.board.as_ref().is_ok_and(|full| {
            is_full(full) && givens.board.as_ref().map_or(true, |givens| solves(full, givens))
        })
    };
    if let (Ok(first), Ok(second)) = (&earlier.board, &later.board)
        && first.digits() == second.digits()
    {
        if second.rules().len() >= first.rules().len() {
            *earlier = later;
        }
        return None;
    }
    if is_solution(earlier, &later) {
        core::mem::swap(earlier, &mut later);
    } else if !is_solution(&later, earlier) {
        return Some(later);
    }
    if let (Ok(givens), Ok(full)) = (&mut earlier.board, later.board) {
        givens.about_mut().solution.get_or_insert_with(|| full.digits().into());
    }
    None
}

/// The digits of the one grid of this side in `text`.
fn grid_of(size: usize, text: &str) -> Option<Board> {
    let mut findings =
        AnySide::both(size).into_iter().flat_map(|side| any_side::findings(side, text, 1));
    findings.find_map(|finding| any_side::board(&finding.result.ok()?).ok())
}

fn latin_square(text: &str) -> Option<Board> {
    let has_no_boxes = |&size: &usize| Regions::usual(size).is_none();
    (5..=23).filter(has_no_boxes).find_map(|size| grid_of(size, text))
}
