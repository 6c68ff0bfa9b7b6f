//! The options of the commands. The doc comments are the help text.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::Bound::{self, Included, Unbounded};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use clap::{ArgGroup, Args, ValueEnum, value_parser};
use sudokit::variant::{Generator, Kind, Order, Technique};
use sudokit::{Board, Level, Rating, Symmetry};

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
    /// The rules, the grid and every clue as plain text, for a prompt or a screen reader
    Words,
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
        let names = self.keep.iter().map(|name| name.trim());
        names.filter(|name| seen.insert(*name)).map(Into::into).collect()
    }

    pub fn mistake(&self) -> Option<String> {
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
    /// Tells when the time is up for a board that is begun now.
    pub fn timer(&self) -> impl Fn() -> bool + Copy + use<> {
        timer(self.time_limit)
    }
}

/// Tells when so much time has passed from now, if there is a limit.
pub fn timer(limit: Option<Duration>) -> impl Fn() -> bool + Copy {
    let deadline = limit.and_then(|limit| Instant::now().checked_add(limit));
    move || deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub search: Search,
    /// Count the solutions, up to this many
    #[arg(long, value_name = "LIMIT", value_parser = value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    #[command(flatten, next_help_heading = "For a setter")]
    pub questions: Questions,
}

#[derive(Args, Clone, Copy)]
pub struct Questions {
    /// List the digits that each cell holds in some solution
    #[arg(long)]
    pub candidates: bool,
    /// List the givens and rules without any one of which the solution is still the only one
    #[arg(long)]
    pub spare: bool,
    /// If there is no solution, list givens and rules that clash, of which none can be left out
    #[arg(long)]
    pub clash: bool,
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
    /// Drop every board that is an earlier one turned, mirrored or relabelled; or, if a plain 9x9, with its rows and columns reordered
    #[arg(long, aliases = ["unique", "dedup"])]
    pub distinct: bool,
    #[command(
        flatten,
        next_help_heading = "Transforms, which apply in this order, and leave out a rules text that they could make false"
    )]
    pub transform: Transform,
}

#[derive(Args, Default, PartialEq)]
pub struct Transform {
    /// Take each board's canonical form, which all its disguises share
    #[arg(long)]
    pub canonical: bool,
    /// Exchange left and right
    #[arg(long)]
    pub mirror: bool,
    /// Turn clockwise by 90, 180 or 270 degrees
    #[arg(long, value_name = "DEGREES", value_parser = quarters)]
    pub turn: Option<i32>,
    /// Write these digits for 1, 2, 3 and so on, such as 6,5,4,3,2,1, if the rules allow
    #[arg(long, value_name = "DIGITS", value_delimiter = ',')]
    pub relabel: Vec<u8>,
    /// Turn, mirror and relabel at random, as far as the rules allow
    #[arg(long, value_name = "SEED")]
    pub disguise: Option<u64>,
}

fn quarters(degrees: &str) -> Result<i32, &'static str> {
    let degrees = degrees.parse::<i32>().ok().filter(|degrees| degrees % 90 == 0);
    degrees.map(|degrees| degrees / 90).ok_or("expected 90, 180 or 270")
}

#[derive(Args)]
pub struct Generate {
    /// A size, then any of diagonal, windoku, jigsaw, anti-knight, killer, thermo, arrow, kropki, xv, sandwich, little-killer, even-odd, whisper, renban, greater-than, non-consecutive and anti-king, such as 6x6 or "9x9 diagonal killer"; or 9x9 and one of samurai, butterfly, flower, sohei, windmill and gattai-8 [default: 9x9]
    #[arg(long, short, default_value = "9x9", hide_default_value = true)]
    pub kind: Kind,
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
    #[command(flatten, next_help_heading = "Puzzles to order")]
    pub order: Wishes,
}

impl Generate {
    pub fn generator(&self, seed: u64) -> Generator {
        let generator = Generator::new(seed, self.kind).symmetry(self.symmetry);
        self.level.into_iter().fold(generator, Generator::level)
    }

    /// Why options that are each fine do not go together.
    pub fn mistake(&self) -> Option<String> {
        if self.start.checked_add(self.count.saturating_sub(1)).is_none() {
            Some(format!("--start and --count run past the last puzzle, number {}", u64::MAX))
        } else if self.destination.format == Format::Svg && self.count != 1 {
            Some(
                "--format svg holds one board; leave out --count, and choose the puzzle with --start"
                    .into(),
            )
        } else {
            None
        }
    }
}

#[derive(Args, Default, PartialEq)]
#[command(group = ArgGroup::new("wish").multiple(true).args(["clues", "minimal", "symmetric_lines", "rating", "needs", "hardest", "solution"]))]
pub struct Wishes {
    /// The number of givens, such as 25, 22-24 or ..24. With 34-38, a medium 9x9 variant suits a beginner
    #[arg(long, value_name = "RANGE", value_parser = range::<usize>)]
    pub clues: Option<Range<usize>>,
    /// Leave no given, line, dot or outside clue that the level's techniques can do without
    #[arg(long)]
    pub minimal: bool,
    /// Make thermometers and arrows follow --symmetry, as other lines do
    #[arg(long)]
    pub symmetric_lines: bool,
    /// The Sudoku Explainer rating of a plain 9x9, such as 4.2, 7.0-7.5 or 8..
    #[arg(long, value_name = "RANGE", value_parser = range::<Rating>)]
    pub rating: Option<Range<Rating>>,
    /// A technique that the solution needs, such as xy-wing or area-sum
    #[arg(long, value_name = "TECHNIQUE")]
    pub needs: Option<Technique>,
    /// The hardest technique allowed in a plain 9x9, such as naked-pair
    #[arg(long, value_name = "TECHNIQUE")]
    pub hardest: Option<sudokit::Technique>,
    /// The solved plain 9x9 to dig the puzzles from, as 81 digits
    #[arg(long, value_name = "BOARD")]
    pub solution: Option<Board>,
    /// How many tries each puzzle gets to meet the other options here [default: 10000 for a plain 9x9; else it depends on the kind]
    #[arg(long, value_name = "N", requires = "wish")]
    pub attempts: Option<u64>,
}

impl Wishes {
    /// The order, unless nothing is wished for.
    pub fn to_order(&self) -> Option<Order> {
        let order = self.clues.into_iter().fold(Order::new(), Order::clues);
        let order = self.rating.into_iter().fold(order, Order::rating);
        let order = self.needs.into_iter().fold(order, Order::needs);
        let order = self.hardest.into_iter().fold(order, Order::hardest);
        let order = self.solution.into_iter().map(Into::into).fold(order, Order::solution);
        let order = if self.minimal { order.minimal() } else { order };
        let order = if self.symmetric_lines { order.symmetric_lines() } else { order };
        let order = self.attempts.into_iter().fold(order, Order::attempts);
        (*self != Self::default()).then_some(order)
    }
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
