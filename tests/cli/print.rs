//! The command `print`.

use std::io::Write;

use sudokit::{Generator, Level};

use crate::pdf::Pdf;
use crate::{lines, out, puzzles, run, run_with, start};

fn print(words: &str, more: &[&str], input: &str) -> Pdf {
    let mut child = start(words, more);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Pdf::read(&output.stdout)
}

#[test]
fn a_book_has_its_pages_and_every_digit() {
    let puzzles = puzzles(13);
    let clues: usize = puzzles.iter().map(|puzzle| puzzle.givens().clue_count()).sum();
    for (per_page, pages) in [(1, 13), (2, 7), (4, 4), (6, 3)] {
        let pdf =
            print(&format!("print --per-page {per_page} --paper letter"), &[], &lines(&puzzles));
        assert!(pdf.structure.contains("/MediaBox [0 0 612 792]"));
        assert_eq!(pdf.pages.len(), pages + 2, "{per_page} to a page");
        assert_eq!(pdf.words().matches("Answers").count(), 2);
        let digits = pdf.texts().filter(|text| matches!(text.words.as_bytes(), [b'1'..=b'9']));
        let one_digit_numbers = 2 * 9 + (pages + 2).min(9);
        assert_eq!(digits.count(), clues + 13 * 81 + one_digit_numbers);
    }
}

#[test]
fn a_title_stays_text_or_is_refused() {
    let input = lines(puzzles(1));
    for title in ["", " ", "i", "a) Tj \\", "Café €", "Судоку", &"€".repeat(80)] {
        let pdf = print("print --title", &[title], &input);
        assert!(pdf.words().replace(' ', "").contains(&title.replace(' ', "")), "{title}");
        assert!(pdf.least_type() >= 7.0, "{title}");
    }
    for title in ["数独", "two\nlines"] {
        let run = run_with("print --title", &[title], &input);
        assert!(!run.succeeded && run.out.is_empty() && run.err.contains("font has no"), "{title}");
    }
}

#[test]
fn sections_follow_the_input() {
    let classic = |level| lines(Generator::new(1).level(level).take(1));
    let small = out("generate -s 1 -k 4x4 -l easy -f jsonl", "");
    let input = small + &classic(Level::Easy) + &classic(Level::Medium);
    for (words, pages) in [("", 1), (" --sections kind", 2), (" --sections level", 3)] {
        let pdf = print(&format!("print --no-answers --heading Start{words}"), &[], &input);
        assert_eq!((pdf.pages.len(), pdf.bookmarks()), (pages, pages));
        assert!(pdf.pages[0].words().contains("Start Fill"));
    }
    assert!(run("print --heading a --heading b", &input).err.contains("given 2 times"));
}

#[test]
fn each_section_has_its_own_count_per_page() {
    let levels = [Level::Easy, Level::Medium, Level::Hard];
    let input =
        String::from_iter(levels.map(|level| lines(Generator::new(1).level(level).take(4))));
    for (counts, pages) in [("2", 6), ("4,1", 9), ("1 --per-page 4,2", 7)] {
        let words = format!("print --no-answers --sections level --per-page {counts}");
        assert_eq!(print(&words, &[], &input).pages.len(), pages, "{counts}");
    }
    assert!(run("print --per-page 4,2", &input).err.contains("--per-page is given 2 times"));
}

#[test]
fn a_paperback_has_its_parts_in_order() {
    let scratch = tempfile::tempdir().unwrap();
    let path = scratch.path().join("notice.txt");
    let (front, mut puzzles) = ([path.to_str().unwrap()], puzzles(4));
    let words = "print --title-page --contents --how-to-play --first-page 11 --sort effort \
                 --no-bookmarks --no-metadata --front";
    std::fs::write(&path, "All rights reserved.\n").unwrap();
    let pdf = print(words, &front, &lines(&puzzles));
    let parts = ["Sudoku", "All rights", "Answers 16", "How to Play", "on page 16", "on page 15"];
    assert_eq!(pdf.pages.len(), parts.len());
    for (page, part) in pdf.pages.iter().zip(parts) {
        assert!(page.words().contains(part), "{}", page.words());
    }
    assert!(pdf.bookmarks() == 0 && !pdf.structure.contains("sudokit"));
    puzzles.sort_by_key(|puzzle| puzzle.effort());
    let sorted = print(&words.replace(" --sort effort", ""), &front, &lines(&puzzles));
    assert_eq!(pdf.words(), sorted.words());

    for (text, cause) in [(&b"a\nb\xff"[..], "not UTF-8"), (b"a\n\x07", "the book's font has no")] {
        std::fs::write(&path, text).unwrap();
        let run = run_with(words, &front, lines(&puzzles));
        let message = format!("notice.txt: line 2: {cause}");
        assert!(run.out.is_empty() && run.err.contains(&message), "{}", run.err);
    }
}

#[test]
fn a_bad_font_or_language_is_named() {
    for (flag, cause) in [("--font", "not a TrueType"), ("--language", "line 1")] {
        let run = run(&format!("print {flag} Cargo.toml"), &lines(puzzles(1)));
        assert!(run.out.is_empty() && run.err.contains(&format!("Cargo.toml: {cause}")), "{flag}");
    }
}

#[test]
fn each_font_has_its_own_index() {
    let scratch = tempfile::tempdir().unwrap();
    let (single, collection) = (scratch.path().join("one.ttf"), scratch.path().join("two.ttc"));
    let font = dejavu::sans::regular();
    std::fs::write(&single, font).unwrap();
    std::fs::write(&collection, twice(font)).unwrap();
    let (single, collection) = (single.to_str().unwrap(), collection.to_str().unwrap());
    let input = lines(puzzles(1));
    let pdf = print("print --font-index 1", &["--font", collection, "--bold-font", single], &input);
    assert!(pdf.words().contains("Answers"));
    let run = run_with("print --bold-font-index 2", &["--bold-font", collection], &input);
    assert!(!run.succeeded && run.err.contains("two.ttc"), "{}", run.err);
}

/// A collection that lists one font two times.
fn twice(font: &[u8]) -> Vec<u8> {
    const HEADER: u32 = 20;
    let header = [u32::from_be_bytes(*b"ttcf"), 0x1_0000, 2, HEADER, HEADER];
    let mut font = font.to_vec();
    let tables = usize::from(u16::from_be_bytes([font[4], font[5]]));
    for entry in font[12..].as_chunks_mut::<16>().0.iter_mut().take(tables) {
        let offset = &mut entry.as_chunks_mut::<4>().0[2];
        *offset = (u32::from_be_bytes(*offset) + HEADER).to_be_bytes();
    }
    [header.map(u32::to_be_bytes).concat(), font].concat()
}
