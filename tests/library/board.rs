//! The vocabulary, the board and its strict text forms.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sudokit::{
    Board, Cell, CellSet, ConvertBoardError, Digit, DigitSet, Generator, House, HouseKind,
    ParseBoardError, Puzzle,
};

use crate::common::{any_board, board, naive, seeded};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[test]
fn the_vocabulary_refuses_bad_values() {
    let digits: Vec<_> = (0..=255).filter_map(Digit::new).collect();
    assert_eq!(digits, Digit::ALL);
    assert_eq!(Cell::new(80), Cell::at(8, 8));
    assert_eq!([Cell::new(81), Cell::new(256), Cell::at(9, 0), Cell::at(0, 9)], [None; 4]);
    assert_eq!(House::new(HouseKind::Row, 9), None);
    assert_eq!((!CellSet::EMPTY).len(), 81);
    assert_eq!((!DigitSet::EMPTY).iter().collect::<Vec<_>>(), Digit::ALL);
}

#[test]
fn cells_parse_from_their_names() {
    for cell in Cell::ALL {
        assert_eq!(cell.to_string().parse(), Ok(cell));
        assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
    }
    for text in ["", "r0c1", "r1c10", "c1r1", "r1c"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

#[test]
fn houses_and_peers_match_the_geometry() {
    for cell in Cell::ALL {
        let peers =
            Cell::ALL.into_iter().filter(|other| naive::are_peers(cell.index(), other.index()));
        assert_eq!(cell.peers(), peers.collect());
        let holders = House::ALL.into_iter().filter(|house| house.cells().contains(cell));
        assert!(holders.eq(cell.houses()));
    }
    let names = Cell::at(3, 7).unwrap().houses().map(|house| house.to_string());
    assert_eq!(names, ["box 6", "row 4", "column 8"]);
}

#[test]
fn the_main_types_are_small_and_thread_safe() {
    fn size<T: Send + Sync>() -> usize {
        size_of::<T>()
    }
    assert_eq!([size::<Board>(), size::<Puzzle>(), size::<Option<Digit>>()], [81, 162, 1]);
    assert!(size::<Generator>() <= 48);
}

#[test]
fn a_placement_is_checked_against_each_of_the_20_peers() {
    let five = Digit::new(5).unwrap();
    for other in Cell::ALL {
        let mut board = Board::EMPTY;
        board.set(other, five);
        for cell in Cell::ALL {
            assert_eq!(board.can_place(cell, five), !naive::are_peers(cell.index(), other.index()));
        }
    }
}

#[test]
fn a_board_with_a_conflict_still_has_candidates() {
    let board = board(&format!("11{}", ".".repeat(79)));
    assert_eq!(board.conflicts().to_string(), "r1c1, r1c2");
    assert_eq!(board.candidates(Cell::ALL[2]).to_string(), "2, 3, 4, 5, 6, 7, 8, 9");
    assert_eq!(board.candidates(Cell::ALL[80]), DigitSet::ALL);
    assert_eq!(board.candidates(Cell::ALL[0]), DigitSet::EMPTY);
}

#[test]
fn solved_means_full_and_valid() {
    let mut board = Generator::new(0).solved_board();
    assert!(board.is_solved());
    board.clear(Cell::ALL[40]);
    assert!(board.is_valid() && !board.is_solved());
    assert!(!Board::try_from([1; 81]).unwrap().is_solved());
}

#[test]
fn bad_arrays_are_named_by_cell() {
    let mut numbers = [[0u8; 9]; 9];
    numbers[1][2] = 17;
    let error = Board::try_from(numbers).unwrap_err();
    assert_eq!(error, ConvertBoardError::Number { cell: Cell::ALL[11], found: 17 });
    assert!(error.to_string().starts_with("r2c3 holds 17"));

    for found in ['x', ' ', '\u{131}', '５'] {
        let mut characters = [['.'; 9]; 9];
        characters[8][0] = found;
        let expected = ConvertBoardError::Character { cell: Cell::ALL[72], found };
        assert_eq!(Board::try_from(characters), Err(expected));
    }
}

#[test]
fn text_may_have_zeros_and_surrounding_space() {
    let grid = format!("{:#}", board(LINE));
    for text in [LINE.replace('.', "0"), format!(" {LINE}\r\n"), grid.replace('\n', "\r\n  ")] {
        assert_eq!(text.parse(), Ok(board(LINE)));
    }
}

#[test]
fn bad_text_is_named_by_position() {
    let character = |line, column, found| Err(ParseBoardError::Character { line, column, found });
    assert_eq!("".parse::<Board>(), Err(ParseBoardError::Length { found: 0 }));
    assert_eq!(LINE[1..].parse::<Board>(), Err(ParseBoardError::Length { found: 80 }));
    assert_eq!(format!("{LINE}1").parse::<Board>(), Err(ParseBoardError::Length { found: 82 }));
    for found in ['/', ':', 'é'] {
        assert_eq!(
            LINE.replacen('7', &found.to_string(), 1).parse::<Board>(),
            character(1, 5, found)
        );
    }
    let grid = format!("{:#}", board(LINE));
    assert_eq!(grid.replacen('6', "x", 1).parse::<Board>(), character(2, 1, 'x'));
}

#[test]
fn damaged_text_is_refused_or_read_as_it_stands() {
    // Digits, dots and spaces come often, since little else can leave a text readable.
    const DAMAGE: &str = r"(\PC|[0-9.|\s-]|[0-9.]| ){0,3}";
    let cases = (any_board(), any::<bool>(), 0..81usize, 0..3usize, DAMAGE);
    let mut runner = TestRunner::deterministic();
    let mut read_with_changes = 0;
    for _ in 0..2000 {
        let (board, is_grid, at, cut, damage) = cases.new_tree(&mut runner).unwrap().current();
        let whole = if is_grid { format!("{board:#}") } else { board.to_string() };
        let mut text = whole.clone();
        text.replace_range(at..(at + cut).min(81), &damage);
        if let Ok(read) = text.parse::<Board>() {
            let shown: String = text.chars().filter(|c| matches!(c, '.' | '0'..='9')).collect();
            assert_eq!(read.to_string(), shown.replace('0', "."), "{text}");
            read_with_changes += usize::from(text != whole);
        }
    }
    assert!(read_with_changes >= 10, "only {read_with_changes} damaged texts were read");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_form_round_trips(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(format!("{board:#}").parse(), Ok(board));
        prop_assert_eq!(Board::try_from(<[u8; 81]>::from(board)), Ok(board));
        prop_assert_eq!(Board::try_from(<[[u8; 9]; 9]>::from(board)), Ok(board));
        prop_assert_eq!(Board::try_from(<[[char; 9]; 9]>::from(board)), Ok(board));
    }

    #[test]
    fn conflicts_and_candidates_match_the_oracle(board in any_board()) {
        let cells: [u8; 81] = board.into();
        prop_assert_eq!(board.clue_count(), board.filled().len());
        for (cell, held) in board.iter() {
            prop_assert_eq!(held.map_or(0, Digit::get), cells[cell.index()]);
            prop_assert_eq!(board.conflicts().contains(cell), naive::is_in_conflict(&cells, cell.index()));
            for digit in Digit::ALL {
                let mut tried = cells;
                tried[cell.index()] = digit.get();
                let fits = held.is_none() && !naive::is_in_conflict(&tried, cell.index());
                prop_assert_eq!(board.candidates(cell).contains(digit), fits);
            }
        }
    }

    #[test]
    fn a_wrong_number_of_cells_is_reported(board in any_board(), found in 0..81usize) {
        let (line, grid) = (board.to_string(), format!("{board:#}"));
        let is_cell = |c| matches!(c, '.' | '1'..='9');
        let (cut, _) = grid.match_indices(is_cell).nth(found).unwrap();
        prop_assert_eq!(line[..found].parse::<Board>(), Err(ParseBoardError::Length { found }));
        // One line alone is not a grid, so its spaces would be the fault.
        if found > 9 {
            prop_assert_eq!(grid[..cut].parse::<Board>(), Err(ParseBoardError::Length { found }));
        }
        let long = format!("{line}{}", &line[..=found]);
        prop_assert_eq!(long.parse::<Board>(), Err(ParseBoardError::Length { found: 82 + found }));
    }
}
