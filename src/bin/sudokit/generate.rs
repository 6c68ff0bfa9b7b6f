//! The `generate` command.

use std::iter;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, anyhow};
use sudokit::variant::{self, GenerateError, Kind};
use sudokit::{Generator, Order};

use crate::arguments::{Generate, Wishes};
use crate::job::Job;
use crate::pipeline::{Results, SLOW};
use crate::puzzle::AnyPuzzle;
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
    let source = Source::new(seed, options);

    let layout = Layout::new(destination.format, COLUMNS, &[], &[]);
    let (mut output, mut results) = Results::open(job, &[], destination, &layout)?;
    job.bar.set_length(count);
    let grain = if matches!(source, Source::Classic(_)) { 16 * SLOW } else { 1 };
    let mut offsets = (0..count).step_by(grain);
    let batch =
        || Some(Vec::from_iter(offsets.by_ref().take(BATCH))).filter(|batch| !batch.is_empty());
    // Nothing after a missing puzzle is written, and each further one would use up its attempts.
    let first_missing = AtomicU64::new(u64::MAX);
    let add = |records: &mut Records, index| {
        if index > first_missing.load(Relaxed) {
            return Ok(());
        }
        let puzzle = source.puzzle_at(index).inspect_err(|_| {
            first_missing.fetch_min(index, Relaxed);
        })?;
        let givens = puzzle.givens();
        if !destination.format.has_fields() {
            return Ok(records.row(&[]).add(&givens, None, &[])?);
        }
        let level = options.level.unwrap_or_else(|| puzzle.level());
        let (solution, clues) = (puzzle.solution(), puzzle.clue_count());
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

/// Where the puzzles come from.
enum Source {
    Classic(Generator),
    Ordered(Generator, Order),
    Variant(variant::Generator, Kind),
}

impl Source {
    fn new(seed: u64, options: &Generate) -> Self {
        let Generate { level, symmetry, .. } = *options;
        if let Some(kind) = options.variant() {
            let generator = variant::Generator::new(seed, kind).symmetry(symmetry);
            return Self::Variant(
                level.into_iter().fold(generator, variant::Generator::level),
                kind,
            );
        }
        let generator = Generator::new(seed).symmetry(symmetry);
        let generator = level.into_iter().fold(generator, Generator::level);
        if options.has_order() {
            Self::Ordered(generator, order(&options.order))
        } else {
            Self::Classic(generator)
        }
    }

    fn puzzle_at(&self, index: u64) -> anyhow::Result<AnyPuzzle> {
        let number = || format!("puzzle {index}");
        match self {
            Self::Classic(generator) => Ok(AnyPuzzle::Classic(generator.puzzle_at(index))),
            Self::Ordered(generator, order) => {
                generator.search_at(index, order).map(AnyPuzzle::Classic).with_context(number)
            }
            Self::Variant(generator, kind) => match generator.puzzle_at(index) {
                Ok(puzzle) => Ok(AnyPuzzle::Variant(puzzle)),
                Err(error @ GenerateError::Exhausted { .. }) => Err(error).with_context(number),
                Err(error) => Err(anyhow!("{kind}: {error}")),
            },
        }
    }
}

fn order(wishes: &Wishes) -> Order {
    let order = wishes.clues.into_iter().fold(Order::new(), Order::clues);
    let order = wishes.rating.into_iter().fold(order, Order::rating);
    let order = wishes.needs.into_iter().fold(order, Order::needs);
    let order = wishes.hardest.into_iter().fold(order, Order::hardest);
    let order = wishes.solution.into_iter().fold(order, Order::solution);
    wishes.attempts.into_iter().fold(order, Order::attempts)
}
