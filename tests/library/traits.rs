//! The traits that users count on. Most of this is checked by compiling it.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use sudokit::variant;

fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
fn key<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn error<T: Clone + Eq + Error + Send + Sync + 'static>() {}

macro_rules! each_is {
    ($bound:ident: $($type:ty),*) => { $(const _: fn() = $bound::<$type>;)* };
}

mod at_the_root {
    use sudokit::*;

    use super::{error, key, shared};

    each_is!(shared: Game, Game<variant::Puzzle>);
    each_is!(key: Cue, Language, Move, Node, NoteKind, Record, Stage, Subset);
    each_is!(error: MoveError, ParseGameError, ParseLanguageError);
}

mod of_variants {
    use sudokit::variant::*;

    use super::{error, key, shared};

    each_is!(shared: FoundBoard, Solver, Svg<'static>);
    each_is!(key: Board, Cell, Clue, Conflict, Digit, DigitSet, Generator, Kind, Puzzle, Rule);
    each_is!(key: Cue, Hint, House, Order, PencilMarks, Record, Step, Technique, Verdict);
    each_is!(error: BoardError, GenerateError, KindError, ReadError, SolveError, WriteError);
    each_is!(error: ParseCellError, ParseHouseError, RuleError, Undecided);
}

#[cfg(feature = "pdf")]
mod of_books {
    use sudokit::book::*;

    use super::{error, shared};

    each_is!(shared: Book, Font, Length, Paper, Section);
    each_is!(error: BookError, FontError, PaperError);
}

#[test]
fn every_variant_technique_is_listed_once_and_read_from_its_name() {
    let all = variant::Technique::ALL;
    for (index, &technique) in all.iter().enumerate() {
        assert_eq!(technique.to_string().parse(), Ok(technique));
        assert!(!all[..index].contains(&technique), "{technique}");
    }
    assert!(sudokit::Technique::ALL.iter().all(|&it| all.contains(&it.into())));
    assert!(all.contains(&variant::Technique::WideSum));
}

#[test]
fn both_boards_iterate_alike() {
    let classic = sudokit::Generator::new(1).generate().givens();
    let expected = classic.iter().map(|(cell, digit)| (cell.into(), digit.map(Into::into)));
    assert!(variant::Board::from(classic).iter().eq(expected));
}
