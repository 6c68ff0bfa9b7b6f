//! Races the variant generator against Solo, and finds its slowest seeds.
//!
//! `sgt-solo`, from Debian's sgt-puzzles, must be on the path. Times are those on the processor, as
//! Linux counts them, so other work on the machine matters little.

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use sudokit::variant::Generator;
use sudokit::{Level, Symmetry};

/// Each kind with Solo's parameters, and the symmetry that these ask for.
const KINDS: [(&str, &str, Symmetry); 7] = [
    ("6x6", "2x3", Symmetry::HalfTurn),
    ("12x12", "3x4", Symmetry::HalfTurn),
    ("16x16", "4x4", Symmetry::HalfTurn),
    ("25x25", "5x5", Symmetry::HalfTurn),
    ("9x9 jigsaw", "9j", Symmetry::HalfTurn),
    ("9x9 diagonal", "3x3x", Symmetry::HalfTurn),
    ("9x9 killer", "3x3ka", Symmetry::None),
];
const ROUNDS: u32 = 4;
const ROUND: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(4);
const SEEDS: u32 = 200;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let mut leads = Vec::new();
    for (kind, parameters, symmetry) in KINDS {
        for (level, difficulty) in [(Level::Medium, "db"), (Level::Hard, "da")] {
            let generator = Generator::new(1, kind.parse()?).level(level).symmetry(symmetry);
            let (ours, theirs, is_bound) = race(generator, &format!("{parameters}{difficulty}"))?;
            let (lead, over) = (theirs / ours, if is_bound { "over " } else { "" });
            println!(
                "| {kind} | {level} | {over}{theirs:.2} ms | {ours:.3} ms | {over}{lead:.1}x |"
            );
            leads.push(lead.ln());
        }
    }
    println!("geometric mean: {:.0}x", (leads.iter().sum::<f64>() / leads.len() as f64).exp());

    for variant in
        ["diagonal", "windoku", "anti-knight", "jigsaw", "killer", "thermo", "arrow", "kropki"]
    {
        print!("| {variant} |");
        for level in Level::ALL {
            let times = (0..SEEDS.into()).map(|seed| -> Outcome<Duration> {
                let generator =
                    Generator::new(seed, format!("9x9 {variant}").parse()?).level(level);
                let start = own_time()?;
                generator.puzzle_at(0)?;
                Ok(own_time()? - start)
            });
            let times = times.collect::<Outcome<Vec<_>>>()?;
            let slowest = times.iter().max().copied().unwrap_or_default();
            print!(" {:.1} / {:.0} |", each(times.iter().sum(), SEEDS), each(slowest, 1));
        }
        println!();
    }
    Ok(())
}

/// The milliseconds of one puzzle, ours and Solo's, and whether Solo had to be stopped.
fn race(mut generator: Generator, parameters: &str) -> Outcome<(f64, f64, bool)> {
    let (mut ours, mut theirs) = ((Duration::ZERO, 0), (Duration::ZERO, 0));
    let mut batch = 1;
    for _ in 0..ROUNDS {
        let (start, mut count) = (own_time()?, 1);
        // The batches double, since reading the time is slow beside a small puzzle.
        while own_time()? - start < ROUND / 2 {
            (0..count).try_for_each(|_| generator.generate().map(drop))?;
            (ours.1, count) = (ours.1 + count, 2 * count);
        }
        ours.0 += own_time()? - start;
        // A trivial 4x4 takes no time beside starting the program.
        let (Some(start_up), time) = (solo(1, "2x2dt")?, solo(batch, parameters)?) else {
            return Err("Solo does not start".into());
        };
        let Some(time) = time else {
            return Ok((each(ours.0, ours.1), each(theirs.0 + PATIENCE, theirs.1 + batch), true));
        };
        theirs = (theirs.0 + time.saturating_sub(start_up), theirs.1 + batch);
        batch = ((each(ROUND, 1) / each(theirs.0, theirs.1)) as u32).clamp(1, 500);
    }
    Ok((each(ours.0, ours.1), each(theirs.0, theirs.1), false))
}

/// `None` if it takes too long.
fn solo(count: u32, parameters: &str) -> Outcome<Option<Duration>> {
    let mut solo = Command::new("sgt-solo")
        .arg("--generate")
        .args([&count.to_string(), parameters])
        .stdout(Stdio::null())
        .spawn()?;
    loop {
        // A process that has ended keeps its time until it is waited for.
        let time = time_of(&solo.id().to_string())?;
        match solo.try_wait()? {
            Some(status) if status.success() => return Ok(Some(time)),
            Some(status) => return Err(format!("Solo failed on {parameters}: {status}").into()),
            None if time < PATIENCE => thread::sleep(Duration::from_millis(2)),
            None => break,
        }
    }
    solo.kill()?;
    solo.wait()?;
    Ok(None)
}

fn own_time() -> Outcome<Duration> {
    // The scheduler brings the count up to date when it runs.
    thread::yield_now();
    time_of("self")
}

fn time_of(process: &str) -> Outcome<Duration> {
    let counts = fs::read_to_string(format!("/proc/{process}/schedstat"))?;
    Ok(Duration::from_nanos(counts.split(' ').next().unwrap_or_default().parse()?))
}

fn each(time: Duration, count: u32) -> f64 {
    time.as_secs_f64() * 1e3 / f64::from(count)
}
