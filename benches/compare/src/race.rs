//! Times several ways to do one job, in a way that stands up to a noisy machine.

use std::hint::black_box;
use std::ops::Range;
use std::time::Instant;

const ROUNDS: usize = 9;
/// Each slice of the inputs is timed apart, so that one interruption spoils little.
const SLICES: usize = 20;

pub struct Race<'a> {
    inputs: usize,
    rounds: usize,
    runners: Vec<Box<dyn FnMut(Range<usize>) + 'a>>,
}

impl<'a> Race<'a> {
    pub fn over(inputs: usize) -> Self {
        Self { inputs, rounds: ROUNDS, runners: Vec::new() }
    }

    /// For work too slow to repeat as often as the rest.
    pub fn rounds(self, rounds: usize) -> Self {
        Self { rounds, ..self }
    }

    /// Adds a runner that takes the number of one input.
    pub fn each<R>(mut self, mut work: impl FnMut(usize) -> R + 'a) -> Self {
        let runner = move |slice: Range<usize>| slice.for_each(|index| _ = black_box(&work(index)));
        self.runners.push(Box::new(runner));
        self
    }

    /// Nanoseconds an input for each runner. They take turns, and a slice counts at its fastest.
    pub fn run(mut self) -> Vec<f64> {
        let mut best = vec![[f64::INFINITY; SLICES]; self.runners.len()];
        for _ in 0..self.rounds {
            for (runner, best) in self.runners.iter_mut().zip(&mut best) {
                for (slice, best) in best.iter_mut().enumerate() {
                    let start = Instant::now();
                    runner(slice * self.inputs / SLICES..(slice + 1) * self.inputs / SLICES);
                    *best = best.min(start.elapsed().as_secs_f64());
                }
            }
        }
        best.iter().map(|slices| slices.iter().sum::<f64>() * 1e9 / self.inputs as f64).collect()
    }
}

/// Prints a row of a Markdown table: the first time, then each other with its lead over that.
pub fn print_row(name: &str, nanoseconds: &[f64]) {
    print!("| {name} | {} |", duration(nanoseconds[0]));
    for time in &nanoseconds[1..] {
        print!(" {} ({:.1}x) |", duration(*time), nanoseconds[0] / time);
    }
    println!();
}

pub fn print_head(columns: &[&str]) {
    println!("\n| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}

fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..100.0 => format!("{nanoseconds:.1} ns"),
        ..1e3 => format!("{nanoseconds:.0} ns"),
        ..1e4 => format!("{:.2} µs", nanoseconds / 1e3),
        ..1e5 => format!("{:.1} µs", nanoseconds / 1e3),
        _ => format!("{:.0} µs", nanoseconds / 1e3),
    }
}
