//! The command `print`. The doc comments are the help text.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use sudokit::book::{Book, BookError, Font, Length, Paper, PaperError, Section};
use sudokit::{Level, variant};

use crate::fault::prove;
use crate::job::Job;
use crate::options::{Sources, seconds, timer};
use crate::output::Output;
use crate::pipeline::{SLOW, each_board};

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    sources: Sources,
    /// Leave a board out as undecided after this long, such as 10 or 0.5 [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Write to this file, which is replaced only once the work is done
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Contents")]
    contents: Contents,
    #[command(flatten, next_help_heading = "Pages")]
    pages: Pages,
}

#[derive(Args)]
struct Contents {
    /// The words at the top of every page
    #[arg(long, short, default_value = "Sudoku")]
    title: String,
    /// Start with a title page
    #[arg(long)]
    title_page: bool,
    /// The words under the title; implies --title-page
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// Pages of your own text before the contents, such as a copyright page; may be repeated
    #[arg(long, value_name = "FILE")]
    front: Vec<PathBuf>,
    /// Add a table of contents
    #[arg(long = "contents")]
    table: bool,
    /// Add a page for each kind, with its rules and a small solved example
    #[arg(long)]
    how_to_play: bool,
    /// Start a section, with a heading, rules and a bookmark, wherever this changes
    #[arg(long, value_enum, value_name = "BY", ignore_case = true)]
    sections: Option<Change>,
    /// The heading of a section; repeat it for each in turn [default: its kind and level]
    #[arg(long, value_name = "TEXT")]
    heading: Vec<String>,
    /// The rules of a section; repeat it for each in turn [default: those of its puzzles]
    #[arg(long, value_name = "TEXT")]
    rules: Vec<String>,
    /// Order the puzzles of each section [default: as in the input]
    #[arg(long, value_enum, value_name = "BY", ignore_case = true)]
    sort: Option<Measure>,
    /// Leave the answers out
    #[arg(long)]
    no_answers: bool,
    /// The number of the first puzzle
    #[arg(long, default_value_t = 1, value_name = "N")]
    first_number: u64,
    /// A table of the words on the page in another language
    #[arg(long, value_name = "FILE")]
    language: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Change {
    /// The size or the variants
    Kind,
    /// The kind or the level
    Level,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// From the least work for a person to the most
    Effort,
}

#[derive(Args)]
struct Pages {
    /// a4, a5, letter, or a trim size such as 6x9 (inches) or 170x240mm
    #[arg(long, default_value = "a4", value_name = "SIZE")]
    paper: Paper,
    /// The extra margin at the binding, such as 0.5in or 12mm [default: 0 for a4 and letter, else 0.375in; more past 150 pages]
    #[arg(long, value_name = "LENGTH", value_parser = gutter)]
    gutter: Option<Length>,
    /// The most puzzles on a page; fewer stand there if they would be too small. Give several, as in 4,2,1, for each section in turn; the last goes for the rest
    #[arg(long, default_value = "4", value_name = "N", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6", "9", "12"]).try_map(|count| count.parse::<usize>()))]
    per_page: Vec<usize>,
    /// The number of the first page, if others will be put before it
    #[arg(long, default_value_t = 1, value_name = "N")]
    first_page: usize,
    /// Set words and digits in at least 16 pt, in the answers too
    #[arg(long)]
    large_print: bool,
    /// A TrueType or OpenType font [default: DejaVu Sans, with Latin, Greek and Cyrillic]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The font of headings and givens [default: that of --font]
    #[arg(long, value_name = "FILE")]
    bold_font: Option<PathBuf>,
    /// Which font of a .ttc collection to take for --font, from 0
    #[arg(long, default_value_t = 0, value_name = "N", requires = "font")]
    font_index: u32,
    /// The same for --bold-font
    #[arg(long, default_value_t = 0, value_name = "N", requires = "bold_font")]
    bold_font_index: u32,
    /// Leave the bookmarks out of the PDF
    #[arg(long)]
    no_bookmarks: bool,
    /// Leave the title and the maker out of the PDF's metadata
    #[arg(long)]
    no_metadata: bool,
}

fn gutter(text: &str) -> Result<Length, PaperError> {
    let length = text.parse()?;
    Paper::A4.with_gutter(length).map(|_| length)
}

pub fn run(job: &Job, options: &Print) -> anyhow::Result<()> {
    let book = empty_book(&options.contents, &options.pages)?;
    let mut output = Output::open(job, options.output.as_deref(), &options.sources.names())?;
    ensure!(!output.is_terminal(), "a PDF cannot be shown here; name a file with --output");
    let mut puzzles = Vec::new();
    let work = |puzzles: &mut Vec<_>, board: &variant::Board| {
        let is_late = timer(options.time_limit);
        let puzzle = prove(board, is_late)?;
        let level = puzzle.stop_when(is_late).level()?;
        puzzles.push((puzzle, level));
        Ok(())
    };
    let start = Vec::with_capacity;
    each_board(job, &options.sources, &mut output, 16 * SLOW, start, work, |_, mut more| {
        puzzles.append(&mut more);
        ensure!(puzzles.len() <= Book::MOST_PUZZLES, BookError::TooManyPuzzles);
        Ok(())
    })?;
    ensure!(!puzzles.is_empty(), BookError::NoPuzzles);
    let sections = sections(puzzles, &options.contents, &options.pages.per_page)?;
    let pdf = book.sections(sections).to_pdf();
    output.write(&pdf.map_err(|error| explained(error, &options.contents.front))?)?;
    output.finish()
}

/// An error in terms of the command's files and options.
fn explained(error: BookError, front: &[PathBuf]) -> anyhow::Error {
    match error {
        BookError::Front { index, line, cause, .. } => {
            explained(*cause, front).context(format!("{}: line {line}", front[index].display()))
        }
        BookError::MissingGlyph { character, .. } if !character.is_control() => {
            anyhow!("{error}; name a font that has it with --font")
        }
        _ => error.into(),
    }
}

fn empty_book(contents: &Contents, pages: &Pages) -> anyhow::Result<Book> {
    let mut book = Book::new(&contents.title)
        .paper(pages.gutter.map_or(Ok(pages.paper), |gutter| pages.paper.with_gutter(gutter))?)
        .first_page(pages.first_page)
        .bookmarks(!pages.no_bookmarks)
        .metadata(!pages.no_metadata)
        .contents(contents.table)
        .how_to_play(contents.how_to_play)
        .large_print(pages.large_print)
        .answers(!contents.no_answers)
        .first_number(contents.first_number);
    if contents.title_page || contents.subtitle.is_some() {
        book = book.title_page(contents.subtitle.as_deref().unwrap_or_default());
    }
    for path in &contents.front {
        book = book.front(load(path, utf8)?);
    }
    let font = |path, index| load(path, |bytes| Ok(Font::from_collection(bytes, index)?));
    if let Some(path) = &pages.font {
        book = book.font(font(path, pages.font_index)?);
    }
    if let Some(path) = &pages.bold_font {
        book = book.bold_font(font(path, pages.bold_font_index)?);
    }
    if let Some(path) = &contents.language {
        book = book.language(load(path, |bytes| Ok(utf8(bytes)?.parse()?))?);
    }
    Ok(book)
}

fn load<T>(path: &Path, parse: impl Fn(Vec<u8>) -> anyhow::Result<T>) -> anyhow::Result<T> {
    fs::read(path).map_err(Into::into).and_then(parse).with_context(|| path.display().to_string())
}

fn utf8(bytes: Vec<u8>) -> anyhow::Result<String> {
    String::from_utf8(bytes).map_err(|error| {
        let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        anyhow!("line {}: not UTF-8", sound.split(|&byte| byte == b'\n').count())
    })
}

fn sections(
    puzzles: Vec<(variant::Puzzle, Level)>,
    contents: &Contents,
    per_page: &[usize],
) -> anyhow::Result<Vec<Section>> {
    let is_classic = puzzles.iter().all(|(puzzle, _)| puzzle.givens().to_classic().is_some());
    let all = Section::with_levels(puzzles);
    let sections = match contents.sections {
        Some(Change::Kind) => all.split_by_kind(),
        Some(Change::Level) => all.split_by_level(),
        // Everyone knows the classic rules.
        None if is_classic && contents.heading.is_empty() => vec![all.heading("").rules("")],
        None => vec![all.heading("")],
    };
    let (Contents { heading, rules, sort, .. }, most) = (contents, sections.len());
    let counts =
        [("--heading", heading.len()), ("--rules", rules.len()), ("--per-page", per_page.len())];
    for (flag, given) in counts {
        ensure!(given <= most, "{flag} is given {given} times, but the sections number {most}");
    }
    let finished = sections.into_iter().enumerate().map(|(nth, section)| {
        let section = heading.get(nth).into_iter().fold(section, Section::heading);
        let section = rules.get(nth).into_iter().fold(section, Section::rules);
        let section = section.per_page(per_page[nth.min(per_page.len() - 1)]);
        match sort {
            Some(Measure::Effort) => section.sort_by_effort(),
            None => section,
        }
    });
    Ok(finished.collect())
}
