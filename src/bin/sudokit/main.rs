//! The `sudokit` command: the library's work on files.

// In layer order: a module uses only those above it.
mod draft;
mod fault;
mod job;
mod kept;
mod options;
mod source;

mod input;
mod record;

mod output;

mod pipeline;
mod setter;

// The commands.
mod check;
mod commands;
mod convert;
mod generate;
mod print;
mod verify;

mod arguments;

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;

use arguments::{Arguments, Command};
use job::Job;

fn main() -> ExitCode {
    let job = Job::new();
    let result = run(Arguments::checked(), &job);
    job.clear_progress();
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            let _ = writeln!(io::stderr(), "sudokit: {error:#}");
            ExitCode::FAILURE
        }
        _ if job.has_complaints() => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}

fn run(arguments: Arguments, job: &Job) -> anyhow::Result<()> {
    // More threads than cores gain nothing, and idle ones all search each other for work.
    let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
    let threads = arguments.threads.map_or(0, usize::from).min(cores);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    match arguments.command {
        Command::Generate(options) => generate::run(job, &options),
        Command::Check(options) => check::run(job, &options),
        Command::Solve(options) => commands::solve(job, &options),
        Command::Rate(options) => commands::rate(job, &options),
        Command::Explain(options) => commands::explain(job, &options),
        Command::Record(options) => commands::record(job, &options),
        Command::Verify(options) => verify::run(job, &options),
        Command::Convert(options) => convert::run(job, &options),
        Command::Print(options) => print::run(job, &options),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
