//! What can be typed. The doc comments are the help text.

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, value_parser};

use crate::options::{Check, Convert, Explain, Files, Format, Generate, Search};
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
    /// Write the level and the effort of each puzzle, and the rating of a classic one
    Rate(Search),
    /// Write the steps that solve each puzzle, in words or as data
    Explain(Explain),
    /// Write each puzzle with its solution, level, rating, canonical form and steps, as JSON Lines or CSV
    #[command(mut_arg("format", |format| format.default_value("jsonl")))]
    Record(Search),
    /// Say for each record of JSON Lines or CSV whether its answer solves its puzzle, or why not
    Verify(Files),
    /// Write the boards of a file in another format
    Convert(Convert),
    /// Make a PDF book of puzzles with their answers
    Print(Box<Print>),
}

impl Command {
    /// Why options that are each fine do not go together.
    fn mistake(&self) -> Option<String> {
        let is_svg = |search: &Search| search.files.destination.format == Format::Svg;
        match self {
            Self::Generate(options) => options.mistake(),
            Self::Explain(Explain { data: true, search })
                if search.files.destination.format != Format::Jsonl =>
            {
                Some("--data needs --format jsonl".into())
            }
            Self::Record(search) if !search.files.destination.format.has_fields() => {
                Some("record needs --format jsonl or csv".into())
            }
            Self::Verify(files)
                if !matches!(
                    files.destination.format,
                    Format::Line | Format::Csv | Format::Jsonl
                ) =>
            {
                Some("verify needs --format line, csv or jsonl".into())
            }
            Self::Check(Check { search, .. })
            | Self::Explain(Explain { search, .. })
            | Self::Rate(search)
                if is_svg(search) =>
            {
                Some("--format svg is for generate, solve and convert".into())
            }
            Self::Check(Check { search, .. })
            | Self::Explain(Explain { search, .. })
            | Self::Rate(search)
            | Self::Record(search)
            | Self::Solve(search) => search.files.mistake(),
            Self::Convert(Convert { files, .. }) | Self::Verify(files) => files.mistake(),
            Self::Print(_) => None,
        }
    }
}
