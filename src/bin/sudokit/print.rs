//! The command `print`. The doc comments are the help text.

use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;

use crate::arguments::Sources;
use crate::board::AnyBoard;
use crate::book::{Book, MOST_PUZZLES, Paper, PerPage, Title};
use crate::job::Job;
use crate::output::Output;
use crate::pipeline::{SLOW, each_board};

#[derive(Args)]
pub struct Print {
    #[command(flatten)]
    pub sources: Sources,
    /// The heading of every page, in the Latin letters of Western Europe
    #[arg(long, short, default_value = "Sudoku")]
    pub title: Title,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t = Paper::A4, ignore_case = true)]
    pub paper: Paper,
    /// How many puzzles stand on a page
    #[arg(long, value_enum, default_value_t = PerPage::Four, value_name = "N")]
    pub per_page: PerPage,
    /// Write to this file, which is replaced only once the work is done
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

pub fn run(job: &Job, options: &Print) -> anyhow::Result<()> {
    let mut output = Output::open(job, options.output.as_deref(), &options.sources.names())?;
    ensure!(!output.is_terminal(), "a PDF cannot be shown here; name a file with --output");
    let mut puzzles = Vec::new();
    let work = |puzzles: &mut Vec<_>, board: &AnyBoard| {
        let puzzle = sudokit::Puzzle::try_from(board.classic("print")?)?;
        puzzles.push((puzzle, puzzle.level()));
        Ok(())
    };
    let start = Vec::with_capacity;
    each_board(job, &options.sources, &mut output, 16 * SLOW, start, work, |_, mut more| {
        puzzles.append(&mut more);
        ensure!(puzzles.len() <= MOST_PUZZLES, "a book holds at most {MOST_PUZZLES} puzzles");
        Ok(())
    })?;
    ensure!(!puzzles.is_empty(), "there is no puzzle to print");
    let book = Book { title: &options.title, paper: options.paper, per_page: options.per_page };
    output.write(&book.pdf(&puzzles))?;
    output.finish()
}
