//! Building a board. Each call gives a new one.

use sudokit::variant::{Board, BoardError, Kind, Regions, Variant};

use crate::error::{ErrorKind, Result, named};

/// The empty board of a kind. A jigsaw has no regions until it is given some.
pub fn empty(kind: Option<&str>) -> Result<Board> {
    let kind: Kind = named(kind.unwrap_or("9x9"))?;
    let unfit = || {
        ErrorKind::Argument.because(format_args!(
            "each {kind} puzzle has its own clues; start from a plain kind, and add those as rules"
        ))
    };
    if !kind.has(Variant::Jigsaw) {
        return kind.empty_board().ok_or_else(unfit);
    }
    let mut board = Board::with_regions(kind.size(), Regions::None)?;
    for variant in kind.variants().filter(|&variant| variant != Variant::Jigsaw) {
        let alone = Kind::new(kind.size()).and_then(|plain| plain.with(variant));
        let alone = alone.ok().and_then(Kind::empty_board).ok_or_else(unfit)?;
        alone.rules().iter().try_for_each(|rule| board.add_rule(rule.clone()))?;
    }
    Ok(board)
}

/// With a further rule, which is JSON as in a record.
pub fn with_rule(mut board: Board, rule: &str) -> Result<Board> {
    // Read in two steps, an error has no place in a text that the caller never saw.
    board.add_rule(serde_json::from_value(serde_json::from_str(rule)?)?)?;
    Ok(edited(board))
}

/// Without the rule at this place.
pub fn without_rule(mut board: Board, index: u64) -> Result<Board> {
    let count = board.rules().len();
    match usize::try_from(index).ok().and_then(|index| board.remove_rule(index)) {
        Some(_) => Ok(edited(board)),
        None => Err(ErrorKind::Argument
            .because(format_args!("there is no rule {index}; the board has {count}, from 0"))),
    }
}

/// With `digit` in the named cell, or for 0 with nothing.
pub fn with_digit(board: &Board, cell: &str, digit: u8) -> Result<Board> {
    let (cell, mut digits) = (named(cell)?, board.digits().to_vec());
    let index = board.cells().position(|other| other == cell);
    digits[index.ok_or(BoardError::Outside(cell))?] = digit;
    Ok(edited(board.with_digits(&digits)?))
}

/// With these regions, one for each cell, or with none.
pub fn with_regions(board: &Board, regions: Option<Vec<u8>>) -> Result<Board> {
    if board.grids().len() > 1 {
        return Err(ErrorKind::Argument.because("overlapping grids keep their boxes"));
    }
    let mut new =
        Board::with_regions(board.size(), regions.map_or(Regions::None, Regions::Irregular))?;
    board.rules().iter().try_for_each(|rule| new.add_rule(rule.clone()))?;
    Ok(edited(new.with_digits(board.digits())?.with_about(board.about().clone())))
}

/// With this title, author and rules text. `None` leaves one as it is, and a blank takes it away.
pub fn with_about(board: Board, texts: [Option<String>; 3]) -> Board {
    let mut about = board.about().clone();
    for (old, new) in
        [&mut about.title, &mut about.author, &mut about.rules_text].into_iter().zip(texts)
    {
        *old = new.or(old.take()).filter(|text| !text.trim().is_empty());
    }
    board.with_about(about)
}

/// What was published as the solution is that of another puzzle now.
fn edited(board: Board) -> Board {
    let mut about = board.about().clone();
    about.solution = None;
    board.with_about(about)
}
