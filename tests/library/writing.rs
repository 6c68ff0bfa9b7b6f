//! Boards as text and as pictures.

use proptest::prelude::*;
use sudokit::{Board, Cell, Generator, Level, PencilMarks, Svg};

use crate::common::any_board;

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn every_layout_reads_back(boards in prop::collection::vec((any_board(), 0..3), 1..8)) {
        let write = |&(board, layout): &(Board, _)| match layout {
            0 => format!("{board}\n"),
            1 => format!("{board:#}\n\n"),
            _ => format!("{}\n", board.framed()),
        };
        prop_assert_eq!(Board::read(&write(&boards[0])), Ok(boards[0].0));
        let text: String = boards.iter().map(write).collect();
        let expected: Vec<_> = boards.iter().map(|&(board, _)| Ok(board)).collect();
        prop_assert_eq!(Board::read_all(&text).collect::<Vec<_>>(), expected, "{}", text);
    }
}

#[test]
fn boards_that_look_like_labels_or_regions_read_back() {
    let patterns: [fn(usize) -> usize; 7] = [
        |_| 0,
        |cell| cell % 9,
        |cell| cell % 9 + 1,
        |cell| cell / 9,
        |cell| cell / 9 + 1,
        |cell| if cell < 9 { cell + 1 } else { 0 },
        |cell| if cell % 9 == 0 { cell / 9 + 1 } else { 0 },
    ];
    let boards = patterns
        .map(|cell| Board::try_from(std::array::from_fn::<_, 81, _>(|n| cell(n) as u8)).unwrap());
    for between in ["\n", "\n\n"] {
        let lines = boards.map(|board| board.to_string());
        let grids = boards.map(|board| format!("{board:#}"));
        for texts in [lines, grids, boards.map(|board| board.framed().to_string())] {
            assert_eq!(texts.each_ref().map(|text| Board::read(text)), boards.map(Ok));
            assert_eq!(Vec::from_iter(Board::read_all(&texts.join(between))), boards.map(Ok));
        }
    }
}

/// The cell and the digit of each text of this class, in reading order.
fn shown(image: &Svg, class: &str) -> Vec<(Cell, u8)> {
    let number = |line: &str, after: &str| -> usize {
        let rest = line.split_once(after).unwrap().1;
        rest[..rest.find(['"', '<']).unwrap()].parse().unwrap()
    };
    let start = format!("<text class=\"{class}\"");
    let read = |line: &str| {
        let cell = Cell::at(number(line, " y=\"") / 60, number(line, " x=\"") / 60);
        (cell.unwrap(), number(line, "\">") as u8)
    };
    image.to_string().lines().filter(|line| line.starts_with(&start)).map(read).collect()
}

fn digits(board: Board) -> Vec<(Cell, u8)> {
    board.iter().filter_map(|(cell, digit)| Some((cell, digit?.get()))).collect()
}

#[test]
fn a_picture_tells_givens_from_entries() {
    let puzzle = Generator::new(1).generate();
    let image = Svg::new(&puzzle.givens()).entries(&puzzle.solution());
    let mut entries = digits(puzzle.solution());
    entries.retain(|&(cell, _)| puzzle.givens().get(cell).is_none());
    assert_eq!(shown(&image, "given"), digits(puzzle.givens()));
    assert_eq!(shown(&image, "entry"), entries);
    assert_eq!(shown(&Svg::new(&puzzle.givens()), "mark"), []);
}

#[test]
fn a_picture_shows_the_marks_and_what_each_step_does() {
    let puzzle = Generator::new(1).level(Level::Expert).generate();
    let mut marks = PencilMarks::new(&puzzle.givens());
    while let [step] = puzzle.next_step(&marks).steps() {
        let plain = Svg::new(&puzzle.givens()).marks(&marks);
        let candidates = |cell| marks.candidates(cell).iter().map(move |digit| (cell, digit.get()));
        assert_eq!(
            shown(&plain, "mark"),
            Vec::from_iter(Cell::ALL.into_iter().flat_map(candidates))
        );

        let image = plain.step(step);
        let number = |(cell, digit)| (cell, u8::from(digit));
        assert_eq!(shown(&image, "placed"), Vec::from_iter(step.placement().map(number)));
        assert_eq!(shown(&image, "eliminated"), Vec::from_iter(step.eliminations().map(number)));
        let arrows = step.links().filter(|link| link.from.cell != link.to.cell).count();
        assert_eq!(image.to_string().matches("class=\"link\"").count(), arrows);
        marks.apply(step);
    }
    assert_eq!(marks.board(), puzzle.solution());
}
