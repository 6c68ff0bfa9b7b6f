//! Books, judged by what their PDF shows.

use sudokit::book::{Book, BookError, Font, FontError, Length, Paper, PaperError, Section};
use sudokit::variant::{self, Board, Rule};
use sudokit::{Generator, Language, Level};

use crate::pdf::{Page, Pdf, Text};

fn classics(count: usize) -> Section {
    Section::new(Generator::new(1).level(Level::Easy).take(count))
}

fn puzzle(kind: &str) -> variant::Puzzle {
    variant::Generator::new(1, kind.parse().unwrap()).level(Level::Easy).puzzle_at(0).unwrap()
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
        let book = book(paper).per_page(12).sections([classics(3), mixed.clone(), solved(5, &[])]);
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
    let pdf = read(book("6x9").large_print(true).title_page("More").section(classics(2)));
    assert!(pdf.least_type() >= 16.0 && pdf.words().contains("Answers"));
}

#[test]
fn the_gutter_is_on_the_inner_side() {
    let pdf = read(book("6x9").per_page(1).answers(false).section(classics(2)));
    let span = |page: &Page| (page.points[0].0, page.points[1].0);
    assert_eq!(Vec::from_iter(pdf.pages.iter().map(span)), [(63.0, 396.0), (36.0, 369.0)]);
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
        &["Answers", "100 Easy", "101 Easy"],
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
    let words = read(book("a4").language(german).section(section)).words();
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
