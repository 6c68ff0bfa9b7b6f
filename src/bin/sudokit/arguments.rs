//! What can be typed. The doc comments are the help text.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::Bound::{self, Included, Unbounded};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use clap::error::ErrorKind;
use clap::{ArgGroup, Args, CommandFactory, Parser, Subcommand, ValueEnum, value_parser};
use sudokit::variant::Kind;
use sudokit::{Board, Level, Rating, Symmetry, Technique};

use crate::board::Deadline;
use crate::print::Print;

/// Generate, check, solve, rate, explain, convert and print sudokus.
#[derive(Parser)]
#[command(name = "sudokit", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// How many threads to work with, up to one for each core; the output is the same [default: all cores]
    #[arg(long, short = 'j', global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

impl Arguments {
    /// What was typed. A mistake ends the program with status 2.
    pub fn checked() -> Self {
        let arguments = Self::parse();
        if let Some(cause) = arguments.command.mistake() {
            Self::command().error(ErrorKind::ValueValidation, cause).exit();
        }
        arguments
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Make puzzles, the same ones for the same seed
    Generate(Box<Generate>),
    /// Say whether boards are valid, and whether they have no, one or several solutions; for answers to them, see verify
    Check(Check),
    /// Write the solution of each puzzle
    Solve(Search),
    /// Write the level of each puzzle, and the rating and effort of a classic one
    Rate(Search),
    /// Write the steps that solve each puzzle, in words or as data
    Explain(Explain),
    /// Write each puzzle with its solution, level, rating, canonical form and steps, as JSON Lines or CSV
    #[command(mut_arg("format", |it| it.default_value("jsonl")))]
    Record(Search),
    /// Say for each record of JSON Lines or CSV whether its answer solves its puzzle, or why not
    Verify(Files),
    /// Write the boards of a file in another format
    Convert(Convert),
    /// Make a PDF book of puzzles with their answers
    Print(Print),
}

impl Command {
    /// Why options that are each fine do not go together.
    fn mistake(&self) -> Option<String> {
        match self {
            Self::Generate(it) if it.start.checked_add(it.count.saturating_sub(1)).is_none() => {
                Some(format!("--start and --count run past the last puzzle, number {}", u64::MAX))
            }
            Self::Generate(it) if it.has_order() => it.variant().map(|kind| {
                format!(
                    "--clues, --rating, --needs, --hardest and --solution order only classic 9x9 \
                     puzzles; for {kind}, choose a --level"
                )
            }),
            Self::Explain(it) if it.data && it.search.files.destination.format != Format::Jsonl => {
                Some("--data needs --format jsonl".into())
            }
            Self::Generate(it) if it.destination.format == Format::Svg && it.count != 1 => Some(
                "--format svg holds one board; leave out --count, and choose the puzzle with --start"
                    .into(),
            ),
            Self::Record(it) if !it.files.destination.format.has_fields() => {
                Some("record needs --format jsonl or csv".into())
            }
            Self::Verify(Files { destination: Destination { format, .. }, .. })
                if !format.has_fields() && *format != Format::Line =>
            {
                Some("verify needs --format line, csv or jsonl".into())
            }
            Self::Check(Check { search, .. })
            | Self::Explain(Explain { search, .. })
            | Self::Rate(search)
                if search.files.destination.format == Format::Svg =>
            {
                Some("--format svg is for generate, solve and convert".into())
            }
            Self::Check(Check { search, .. })
            | Self::Explain(Explain { search, .. })
            | Self::Rate(search)
            | Self::Record(search)
            | Self::Solve(search) => search.files.mistake(),
            Self::Convert(Convert { files, .. }) | Self::Verify(files) => files.mistake(),
            _ => None,
        }
    }
}

#[derive(Args)]
pub struct Sources {
    /// Files of boards in any common layout; standard input if there is none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The size and rules of boards in plain text, such as 6x6 or "9x9 diagonal"
    #[arg(long, short)]
    pub kind: Option<Kind>,
}

impl Sources {
    /// The files to read: standard input if none is given.
    pub fn names(&self) -> Vec<PathBuf> {
        if self.files.is_empty() { vec!["-".into()] } else { self.files.clone() }
    }
}

#[derive(Args)]
pub struct Destination {
    /// How to write each board
    #[arg(long, short, value_enum, default_value_t = Format::Line, ignore_case = true)]
    pub format: Format,
    /// Leave out the header row of CSV, so that outputs can be joined
    #[arg(long)]
    pub no_header: bool,
    /// Write to this file, which is replaced only once the work is done
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// One character for each cell, with . for an empty one
    Line,
    /// Rows in ASCII
    Grid,
    /// Rows in a Unicode frame
    Frame,
    /// A table with a header row
    Csv,
    /// JSON Lines: one object on each line, not an array. The name json means this too
    #[value(aliases = ["json-lines", "ndjson", "json"])]
    Jsonl,
    /// The JSON of f-puzzles, one puzzle on each line
    #[value(alias = "f-puzzles")]
    Fpuzzles,
    /// A link that opens the puzzle in SudokuPad
    Link,
    /// A picture of a single board
    Svg,
}

impl Format {
    /// Whether the format shows the fields of a record, rather than a board and a note.
    pub fn has_fields(self) -> bool {
        matches!(self, Self::Csv | Self::Jsonl)
    }
}

#[derive(Args)]
pub struct Files {
    #[command(flatten)]
    pub sources: Sources,
    #[command(flatten)]
    pub destination: Destination,
    /// Carry these columns of CSV or keys of JSON Lines through, such as id,level; needs --format csv or jsonl
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    keep: Vec<String>,
}

impl Files {
    /// The columns to keep, each once.
    pub fn keep(&self) -> Vec<String> {
        let mut seen = BTreeSet::new();
        self.keep.iter().map(|it| it.trim()).filter(|it| seen.insert(*it)).map(Into::into).collect()
    }

    fn mistake(&self) -> Option<String> {
        (!self.keep.is_empty() && !self.destination.format.has_fields())
            .then(|| "--keep needs a format with columns: --format csv or jsonl".into())
    }
}

#[derive(Args)]
pub struct Search {
    #[command(flatten)]
    pub files: Files,
    /// Leave a board undecided after this long, such as 10 or 0.5 [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl Search {
    /// The deadline of a board that is begun now.
    pub fn deadline(&self) -> Deadline {
        self.time_limit.and_then(|limit| Instant::now().checked_add(limit))
    }
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub search: Search,
    /// Count the solutions, up to this many
    #[arg(long, value_name = "LIMIT", value_parser = value_parser!(u64).range(1..))]
    pub count: Option<u64>,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub search: Search,
    /// Write each step as a JSON object, with its technique, cells and digits; needs --format jsonl
    #[arg(long)]
    pub data: bool,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub files: Files,
    /// Write each board's canonical form, which all its isomorphs share
    #[arg(long)]
    pub canonical: bool,
    /// Drop every board that is an isomorph of an earlier one
    #[arg(long, aliases = ["unique", "dedup"])]
    pub distinct: bool,
}

#[derive(Args)]
pub struct Generate {
    /// A size, then any of diagonal, windoku, jigsaw, anti-knight, killer, thermo, arrow and kropki, such as 6x6 or "9x9 diagonal killer" [default: 9x9]
    #[arg(long, short)]
    kind: Option<Kind>,
    /// The number that determines the puzzles [default: a random one, which is reported]
    #[arg(long, short)]
    pub seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, short = 'n', default_value_t = 1)]
    pub count: u64,
    /// The index of the first puzzle, to split a run into parts
    #[arg(long, default_value_t = 0, value_name = "INDEX")]
    pub start: u64,
    /// easy, medium, hard, expert or extreme [default: any for 9x9, medium for other kinds]
    #[arg(long, short)]
    pub level: Option<Level>,
    #[arg(long, default_value_t, help = Symmetry::ALL.map(|each| each.to_string()).join(", "))]
    pub symmetry: Symmetry,
    #[command(flatten)]
    pub destination: Destination,
    #[command(flatten, next_help_heading = "Classic puzzles to order")]
    pub order: Wishes,
}

impl Generate {
    /// The kind, unless it is plain 9x9.
    pub fn variant(&self) -> Option<Kind> {
        self.kind.filter(|&kind| Ok(kind) != Kind::new(9))
    }

    pub fn has_order(&self) -> bool {
        self.order != Wishes::default()
    }
}

#[derive(Args, Default, PartialEq)]
#[command(group = ArgGroup::new("wish").multiple(true).args(["clues", "rating", "needs", "hardest", "solution"]))]
pub struct Wishes {
    /// The number of clues, such as 25, 22-24 or ..24
    #[arg(long, value_name = "RANGE", value_parser = range::<usize>)]
    pub clues: Option<Range<usize>>,
    /// The Sudoku Explainer rating, such as 4.2, 7.0-7.5 or 8..
    #[arg(long, value_name = "RANGE", value_parser = range::<Rating>)]
    pub rating: Option<Range<Rating>>,
    /// A technique that the solution needs, such as xy-wing
    #[arg(long, value_name = "TECHNIQUE")]
    pub needs: Option<Technique>,
    /// The hardest technique allowed, such as naked-pair
    #[arg(long, value_name = "TECHNIQUE")]
    pub hardest: Option<Technique>,
    /// The solved board to dig the puzzles from, as 81 digits
    #[arg(long, value_name = "BOARD")]
    pub solution: Option<Board>,
    /// How many tries each puzzle gets to meet the other options here [default: 10000]
    #[arg(long, value_name = "N", requires = "wish")]
    pub attempts: Option<u64>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

type Range<T> = (Bound<T>, Bound<T>);

/// One value, or a range that includes its ends, of which one may be left out. `7.0+` is `7.0..`.
fn range<T: FromStr<Err: Display> + PartialOrd>(text: &str) -> Result<Range<T>, String> {
    let ends = ["..=", "..", "-"].into_iter().find_map(|between| text.split_once(between));
    let value = |end: &str| end.trim().parse::<T>().map_err(|e| format!("{e}"));
    let at_least = text.trim_end().strip_suffix('+').map(|low| (low, ""));
    match ends.or(at_least).unwrap_or((text, text)) {
        (low, "") => Ok((Included(value(low)?), Unbounded)),
        ("", high) => Ok((Unbounded, Included(value(high)?))),
        (low, high) if value(low)? > value(high)? => {
            Err(format!("the range runs backwards; write {}-{}", high.trim(), low.trim()))
        }
        (low, high) => Ok((Included(value(low)?), Included(value(high)?))),
    }
}
