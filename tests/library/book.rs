//! Books, judged by what their PDF shows.

use sudokit::book::{Book, BookError, Font, FontError, Length, Paper, PaperError, Section};
use sudokit::variant::{self, Board, Rule, Variant};
use sudokit::{Generator, Language, Level};

use crate::pdf::{Page, Pdf, Text};

fn classics(count: usize) -> Section {
    Section::new(Generator::new(1).level(Level::Easy).take(count))
}

fn puzzles(kind: &str, count: usize) -> Vec<variant::Puzzle> {
    let generator = variant::Generator::new(1, kind.parse().unwrap()).level(Level::Easy);
    generator.take(count).map(Result::unwrap).collect()
}

fn puzzle(kind: &str) -> variant::Puzzle {
    puzzles(kind, 1).remove(0)
}

/// A solved grid with a square number as its size, and those of the rules that it keeps.
fn solved(side: usize, rules: &[Rule]) -> Section {
    let size = side * side;
    let digit = |cell| ((cell / size * side + cell / size / side + cell % size) % size + 1) as u8;
    let digits = Vec::from_iter((0..size * size).map(digit));
    let mut board = Board::new(size).unwrap().with_digits(&digits).unwrap();
    rules.iter().for_each(|rule| board.add_rule(rule.clone()).unwrap());
    Section::with_levels([(variant::Puzzle::try_from(board).unwrap(), Level::Easy)])
}

fn book(paper: &str) -> Book {
    Book::new("Title").paper(paper.parse().unwrap())
}

fn read(book: Book) -> Pdf {
    Pdf::read(&book.to_pdf().unwrap())
}

#[test]
fn lines_and_type_keep_their_least_sizes_within_the_margins() {
    let mixed = Section::new(["4x4", "9x9 killer", "6x6 thermo kropki"].map(puzzle));
    for paper in ["6x9", "a4", "11x8.5"] {
        let book = book(paper).per_page(12).contents(true).how_to_play(true).front("Mine");
        let book = book.sections([classics(3), mixed.clone(), solved(5, &[])]);
        let pdf = read(book);
        assert!(pdf.least_line() >= 0.75 && pdf.least_type() >= 7.0, "{paper}");
        assert!(pdf.texts().all(|text| text.grey == 0.0));
        let size = pdf.structure.split_once("/MediaBox [0 0 ").unwrap().1.split([' ', ']']);
        let size = Vec::<f32>::from_iter(size.take(2).flat_map(str::parse));
        let points = pdf.pages.iter().flat_map(|page| page.points.clone());
        for (x, y) in points.chain(pdf.texts().map(|text| text.at)) {
            assert!(x.min(y).min(size[0] - x).min(size[1] - y) >= 36.0, "{paper}: {x} {y}");
        }
    }
    let error = book("a5").first_number(5).section(solved(5, &[])).to_pdf().unwrap_err();
    assert!(matches!(error, BookError::DoesNotFit { number: 5, .. }));
}

#[test]
fn large_print_applies_to_the_answers() {
    let pdf = read(
        book("6x9")
            .large_print(true)
            .title_page("More")
            .front("Mine")
            .contents(true)
            .how_to_play(true)
            .section(classics(2)),
    );
    assert!(pdf.least_type() >= 16.0 && pdf.words().contains("Answers"));
}

#[test]
fn the_gutter_is_on_the_inner_side() {
    let pdf = read(book("6x9").per_page(1).answers(false).section(classics(2)));
    assert_eq!(Vec::from_iter(pdf.pages.iter().map(Page::span)), [(63.0, 396.0), (36.0, 369.0)]);
}

#[test]
fn margins_pass_a_shop_s_check_at_any_thickness() {
    let margins = |book: Book, width: f32| {
        let (left, right) = read(book.answers(false)).pages[0].span();
        (left / 72.0, (width * 72.0 - right) / 72.0)
    };
    for (paper, width) in [("5x8", 5.0), ("letter", 8.5)] {
        let mut thinner = 0.0;
        for (last, least) in [(149, 0.375), (151, 0.5), (301, 0.625), (501, 0.75), (701, 0.875)] {
            let (inner, outer) = margins(book(paper).first_page(last).section(classics(1)), width);
            assert!(inner >= least && inner > thinner && outer >= 0.5, "{paper}, {last} pages");
            thinner = inner;
        }
    }
    let thick = book("6x9").first_page(701);
    let own = "6x9".parse::<Paper>().unwrap().with_gutter(Length::inches(0.25)).unwrap();
    assert_eq!(margins(thick.clone().paper(own).section(classics(1)), 6.0), (0.75, 0.5));
    assert_eq!(margins(thick.section(solved(5, &[])), 6.0), (0.875, 0.5));
}

#[test]
fn no_tint_is_under_a_tenth() {
    let house = |(row, column): (usize, usize)| {
        let places =
            [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(down, right)| (row + down, column + right));
        let cells = places.map(|(row, column)| format!("r{row}c{column}").parse().unwrap());
        Rule::Distinct { cells: cells.into() }
    };
    let mut board = Board::new(4).unwrap();
    [(1, 1), (1, 2), (2, 1)].into_iter().for_each(|at| board.add_rule(house(at)).unwrap());
    let scattered =
        variant::Generator::with_layout(1, board).level(Level::Easy).generate().unwrap();
    let pdf = read(book("a4").section(Section::new([scattered, puzzle("4x4 windoku thermo")])));
    let tints = Vec::from_iter(pdf.pages[0].greys.iter().filter(|&&grey| 0.0 < grey && grey < 1.0));
    assert!(tints.len() >= 4 && tints.iter().all(|&&grey| grey <= 0.9), "{tints:?}");
}

#[test]
fn references_name_the_true_pages() {
    let sections = [classics(5).heading("Early"), Section::new(puzzles("4x4", 3)).heading("Late")];
    // The numbers gain a digit and the gutter grows on the way.
    let book = book("6x9").first_page(995).title_page("").contents(true).per_page(2);
    let pdf = read(book.first_number(501).sections(sections));
    let pages = Vec::from_iter((995..).zip(pdf.pages.iter().map(Page::words)));
    let with = |words: &str| Vec::from_iter(pages.iter().filter(|page| page.1.contains(words)));
    for (number, words) in &pages[1..] {
        assert!(words.starts_with(&format!("{number} Title")), "{words}");
    }
    for heading in ["Early", "Late", "Answers"] {
        let [contents, first, ..] = with(heading)[..] else { panic!("{heading}") };
        assert!(contents.1.contains(&format!("{heading} {}", first.0)), "{}", contents.1);
    }
    for number in 501..=508 {
        let title = format!(" {number} ");
        let [puzzle, answer] = with(&title)[..] else { panic!("{number}") };
        for (here, there) in [(puzzle, answer), (answer, puzzle)] {
            let reference = here.1.split_once(&title).unwrap().1.split_once("on page ").unwrap().1;
            assert!(reference.starts_with(&format!("{} ", there.0)), "{number}: {}", here.1);
        }
    }
    assert!(pdf.pages[1].span().0 < pdf.pages[2].span().0, "996 is a left-hand page");
}

#[test]
fn front_texts_keep_their_lines_and_run_on() {
    let notice = "\u{feff}© Me (a) Tj \\\r\n\tISBN\n\n# Welcome\n#1";
    let book = book("a5").front(notice).front("").front("word word word\n".repeat(60));
    let pdf = read(book.answers(false).section(classics(1)));
    let lines = &pdf.pages[0].texts;
    let words = Vec::from_iter(lines.iter().map(|line| &line.words));
    assert_eq!(words, ["© Me (a) Tj \\", "ISBN", "Welcome", "#1"]);
    assert!(lines[2].size > lines[3].size && pdf.pages[1].texts.is_empty());
    assert_eq!((pdf.pages.len(), pdf.words().matches("word").count()), (5, 180));
    assert!(!pdf.words().contains("on page"), "there are no answers to refer to");
}

#[test]
fn each_kind_is_taught_once_with_an_example() {
    let killers = Section::new(puzzles("6x6 killer", 2));
    let cells = ["r1c1", "r1c2", "r1c3"].map(|name| name.parse().unwrap());
    let unnamed = solved(3, &[Rule::Between { cells: cells.into() }]);
    let sections = [killers.clone(), unnamed, killers];
    let pdf = read(book("6x9").how_to_play(true).answers(false).sections(sections));
    assert_eq!(pdf.words().matches("How to Play").count(), 2);
    let words = pdf.pages[0].words();
    for expected in ["Killer Sudoku 6×6", "1 to 6", "dashed cage", "1 to 4", "Solved example"] {
        assert!(words.contains(expected), "{words}");
    }
    // No generator has the second kind, so its own puzzle is shown.
    assert!(pdf.pages[1].words().contains("between"));
    assert_eq!(pdf.pages[1].digit_sizes().count(), 81);
}

#[test]
fn no_variant_s_example_gives_a_puzzle_away() {
    for variant in Variant::ALL {
        let puzzle = puzzle(&format!("9x9 {variant}"));
        let solution = String::from_iter(puzzle.solution().digits().iter().map(u8::to_string));
        let section = Section::with_levels([(puzzle, Level::Easy)]);
        let pdf = read(book("a4").how_to_play(true).answers(false).section(section));
        let words = pdf.pages[0].words().replace(' ', "");
        assert!(words.contains("Solvedexample") && !words.contains(&solution), "{variant}");
        assert!(!words.contains("VariantSudoku"), "{variant}");
    }
}

#[test]
fn grids_keep_one_size_through_a_section() {
    for paper in ["6x9", "a4", "11x8.5"] {
        for per_page in [1, 2, 6, 12] {
            let pdf = read(book(paper).answers(false).section(classics(13).per_page(per_page)));
            let sizes = Vec::from_iter(pdf.pages.iter().flat_map(Page::digit_sizes));
            assert!(sizes.len() > 13 && sizes.iter().all(|&size| size == sizes[0]), "{paper}");
            let count = |page: &Page| page.texts.iter().filter(|it| it.words == "Easy").count();
            assert!(pdf.pages.iter().all(|page| count(page) <= per_page), "{paper}");
        }
    }
}

#[test]
fn a_rule_that_a_kind_shares_is_said_once() {
    let kropkis = puzzles("6x6 kropki", 3);
    let mixed = Section::new([kropkis.clone(), puzzles("6x6", 2)].concat());
    let kropkis = Section::new(kropkis);
    for (section, before) in [
        (kropkis.clone(), ". "),
        (kropkis.rules("Enjoy."), "Enjoy. "),
        (mixed, "Kropki Sudoku 6×6: "),
    ] {
        let words = read(book("a4").section(section)).words();
        let [start, _] = Vec::from_iter(words.split("Neighbours without"))[..] else {
            panic!("{words}")
        };
        assert!(start.ends_with(before), "{start}");
    }
}

#[test]
fn a_section_is_sorted_by_effort() {
    let mut puzzles = Vec::from_iter(Generator::new(1).take(5));
    let pdf = |section| book("a4").section(section).to_pdf().unwrap();
    let unsorted = Section::new(puzzles.clone());
    puzzles.sort_by_key(|puzzle| puzzle.effort());
    let sorted = pdf(Section::new(puzzles));
    assert!(pdf(unsorted.clone()) != sorted && pdf(unsorted.sort_by_effort()) == sorted);
}

#[test]
fn bookmarks_and_metadata_can_be_left_out() {
    for (has_bookmarks, has_metadata) in [(true, false), (false, true)] {
        let book = book("a4").bookmarks(has_bookmarks).metadata(has_metadata);
        let pdf = read(book.section(classics(1)));
        assert_eq!(pdf.structure.contains("/Outlines"), has_bookmarks);
        for key in ["/Info", "/Metadata", "sudokit"] {
            assert_eq!(pdf.structure.contains(key), has_metadata, "{key}");
        }
    }
}

#[test]
fn sections_have_pages_headings_rules_and_bookmarks() {
    let book = book("a4").title_page("Sub").first_number(100).section(classics(0));
    let book = book.section(classics(1)).section(Section::new([puzzle("6x6 killer")]));
    assert_eq!(book.to_pdf(), book.to_pdf());
    let pdf = read(book);
    assert_eq!((pdf.pages.len(), pdf.bookmarks()), (4, 3));
    assert_eq!(pdf.structure.matches("/FontFile2").count(), 2);
    let expected = [
        &["Title Sub"][..],
        &["Sudoku 9×9 · Easy", "1 to 9", "100 Easy"],
        &["Killer Sudoku 6×6", "1 to 6", "dashed cage", "101 Easy"],
        &["Answers", "100 Sudoku 9×9 · Easy", "101 Killer Sudoku 6×6 · Easy"],
    ];
    for (page, words) in pdf.pages.iter().zip(expected) {
        assert!(words.iter().all(|it| page.words().contains(it)), "{}", page.words());
    }
}

#[test]
fn a_rule_without_a_picture_is_said_at_its_puzzle() {
    let cells = ["r1c1", "r4c4"].map(|it| it.parse().unwrap()).to_vec();
    let scattered = solved(2, &[Rule::Cage { sum: 4, cells }]);
    let knights = Section::new([puzzle("6x6 anti-knight")]);
    let pdf = read(book("a4").sections([scattered, knights].map(|it| it.rules("Enjoy."))));
    assert!(pdf.pages[0].words().contains("r1c1, r4c4 hold different numbers that add up to 4."));
    assert!(pdf.pages[1].words().contains("knight's move"));
}

#[test]
fn a_language_replaces_the_words() {
    let german: Language = include_str!("../../examples/german.txt").parse().unwrap();
    let section = Section::new([puzzle("6x6 anti-knight killer")]);
    let book = book("a4").language(german).contents(true).how_to_play(true);
    let words = read(book.section(section)).words();
    for english in ["Contents", "How", "xample", "solution", "page"] {
        assert!(!words.contains(english), "{words}");
    }
    for word in ["Anti-Springer-Killer-Sudoku 6×6 · Leicht", "Käfig", "Springerzugs", "Lösungen"]
    {
        assert!(words.contains(word), "{words}");
    }
}

#[test]
fn long_texts_wrap_and_lose_nothing() {
    let (title, rules) = ("W".repeat(150), "word ".repeat(1200));
    let book = Book::new(&title).paper(Paper::A5).title_page("").first_number(u64::MAX);
    let pdf = read(book.section(classics(1).rules(rules)));
    assert!(pdf.pages.iter().all(|page| page.words().matches('W').count() == 150));
    assert_eq!(pdf.words().matches("word").count(), 1200);
    assert!(pdf.least_type() >= 7.0 && pdf.words().contains(&u64::MAX.to_string()));
    // A W is about as wide as its size.
    let fits = |it: &Text| it.words.matches('W').count() as f32 * it.size * 0.98 < 323.0;
    assert!(pdf.texts().all(fits));
}

#[test]
fn what_cannot_be_printed_is_an_error() {
    let error = |book: Book| book.section(classics(2)).to_pdf().unwrap_err();
    assert!(matches!(error(Book::new("a 数独")), BookError::MissingGlyph { character: '数', .. }));
    assert!(matches!(error(Book::new("x".repeat(10_001))), BookError::TextTooLong { .. }));
    assert_eq!(error(book("a4").first_number(u64::MAX)), BookError::NumberTooLarge);
    assert_eq!(error(book("a4").per_page(0)), BookError::NonePerPage);
    for number in [0, usize::MAX] {
        assert_eq!(error(book("a4").first_page(number)), BookError::FirstPage);
    }
    let front = error(book("a4").front("Sound").front("One\r\n\r\n数"));
    let BookError::Front { index: 1, line: 3, cause, .. } = front else { panic!("{front}") };
    assert!(matches!(*cause, BookError::MissingGlyph { character: '数', .. }));
    assert_eq!(book("a4").to_pdf(), Err(BookError::NoPuzzles));
}

#[test]
fn a_font_is_used_as_far_as_it_goes() {
    let serif = Font::new(dejavu::serif::regular()).unwrap();
    let pdf = read(Book::new("Судоку ☃").font(serif).section(classics(1)));
    assert!(pdf.structure.contains("+DejaVuSerif\n") && pdf.structure.contains("+DejaVuSans\n"));
    assert!(pdf.words().contains("Судоку") && pdf.words().contains('☃'));
    assert_eq!(Font::new(*b"no font").unwrap_err(), FontError::Unreadable);
    assert!(Font::new(&dejavu::serif::regular()[..30_000]).is_err());
    let second = Font::from_collection(dejavu::serif::regular(), 1);
    assert!(matches!(second, Err(FontError::NoSuchIndex { count: 1, .. })));
}

#[test]
fn paper_is_read_within_its_limits() {
    let metric = Paper::new(Length::millimetres(170.0), Length::millimetres(240.0));
    for text in ["170x240mm", "170 mm × 240 MM"] {
        assert_eq!(text.parse(), metric);
    }
    for text in ["170x240", "3x9", "nanx9", "-6x9"] {
        assert_eq!(text.parse::<Paper>(), Err(PaperError::Size));
    }
    assert_eq!("6".parse::<Paper>(), Err(PaperError::UnknownPaper));
    assert_eq!(Paper::A4.with_gutter(Length::inches(2.0)), Err(PaperError::Gutter));
}
