//! The `generate` command.

use std::iter;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, anyhow};
use sudokit::OrderError;
use sudokit::variant::GenerateError;

use crate::job::Job;
use crate::options::Generate;
use crate::pipeline::{Results, SLOW};
use crate::record::Field::{Number, Puzzle, Solution, Text};
use crate::record::{Columns, Layout, Records};

pub fn run(job: &Job, options: &Generate) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle", "solution", "level", "clues", "index"];
    const BATCH: usize = 1 << 12;
    let Generate { start, count, ref destination, .. } = *options;
    let seed = options.seed.map_or_else(getrandom::u64, Ok).context("cannot pick a seed")?;
    if options.seed.is_none() {
        job.tell(format_args!("seed {seed}"));
    }
    let generator = options.generator(seed);
    let order = options.order.to_order();
    let puzzle_at = |index| {
        let found = match &order {
            Some(order) => generator.search_at(index, order),
            None => generator.puzzle_at(index),
        };
        found.map_err(|error| match error {
            GenerateError::Exhausted { .. }
            | GenerateError::Order(OrderError::Exhausted { .. }) => {
                anyhow!(error).context(format!("puzzle {index}"))
            }
            _ => anyhow!("{}: {error}", options.kind),
        })
    };

    let layout = Layout::new(destination.format, COLUMNS, &[], &[]);
    let (mut output, mut results) = Results::open(job, &[], destination, &layout)?;
    job.bar.set_length(count);
    // These take only microseconds each, so a thread makes many at a time.
    let grain = if generator.to_classic().is_some() && order.is_none() { 16 * SLOW } else { 1 };
    let mut offsets = (0..count).step_by(grain);
    let batch =
        || Some(Vec::from_iter(offsets.by_ref().take(BATCH))).filter(|batch| !batch.is_empty());
    // Nothing after a missing puzzle is written, and each further one would use up its attempts.
    let first_missing = AtomicU64::new(u64::MAX);
    let add = |records: &mut Records, index| {
        if index > first_missing.load(Relaxed) {
            return Ok(());
        }
        let puzzle = puzzle_at(index).inspect_err(|_| {
            first_missing.fetch_min(index, Relaxed);
        })?;
        let givens = puzzle.givens();
        if !destination.format.has_fields() {
            return Ok(records.row(&[]).add(&givens, None, &[])?);
        }
        let level = options.level.unwrap_or_else(|| puzzle.level());
        let (solution, clues) = (puzzle.solution(), givens.clue_count());
        let fields = [
            Puzzle(&givens),
            Solution(&solution),
            Text(&level),
            Number(clues as u64),
            Number(index),
        ];
        anyhow::Ok(records.row(&[]).add(&givens, None, &fields)?)
    };
    let work = |&first: &u64| {
        let mut records = layout.records(grain);
        let outcome = (first..count).take(grain).try_for_each(|nth| add(&mut records, start + nth));
        job.advance(grain);
        (records, outcome)
    };
    job.run(iter::from_fn(batch), work, |(records, outcome)| {
        results.write(&mut output, records)?;
        outcome
    })?;
    results.finish(output)
}
