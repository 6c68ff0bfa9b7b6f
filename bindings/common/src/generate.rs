//! Making puzzles from a seed.

use std::ops::Bound::{self, Included, Unbounded};

use serde::de::{Deserialize, DeserializeOwned};
use serde_json::Value;
use sudokit::Rating;
use sudokit::variant::{Board, Generator, Kind, Order, Puzzle, Technique, Variant};

use crate::error::{ErrorKind, Result, named};
use crate::{Stop, board};

/// What is asked of the puzzles of a seed. Without a `kind` or a `layout`, they are classic.
#[derive(Debug, Default)]
#[allow(missing_docs, reason = "they are the generator's settings, by name")]
pub struct Settings<'a> {
    pub kind: Option<&'a str>,
    pub layout: Option<Board>,
    pub level: Option<&'a str>,
    pub symmetry: Option<&'a str>,
    /// As JSON.
    pub order: Option<&'a str>,
}

/// The puzzles of a seed.
#[derive(Debug)]
pub struct Puzzles {
    generator: Generator,
    order: Option<Order>,
}

impl Puzzles {
    /// Fails on a setting that means nothing.
    pub fn new(seed: u64, settings: Settings) -> Result<Self> {
        let mut generator = match (settings.kind, settings.layout) {
            (kind, None) => Generator::new(seed, named(kind.unwrap_or("9x9"))?),
            (None, Some(layout)) => Generator::with_layout(seed, layout),
            _ => return Err(ErrorKind::Argument.because("give a kind or a layout, not both")),
        };
        if let Some(level) = settings.level {
            generator = generator.level(named(level)?);
        }
        if let Some(symmetry) = settings.symmetry {
            generator = generator.symmetry(named(symmetry)?);
        }
        Ok(Self { generator, order: settings.order.map(order).transpose()? })
    }

    /// The puzzle with this number.
    pub fn at(&self, index: u64, stop: Stop) -> Result<Puzzle> {
        let mut generator = self.generator.stop_when(stop);
        Ok(match &self.order {
            Some(order) => generator.search_at(index, order)?,
            None => generator.puzzle_at(index)?,
        })
    }
}

/// The names of the levels that a kind is known to have. Without a `kind`, it is classic.
pub fn levels(kind: Option<&str>) -> Result<Vec<String>> {
    let kind: Kind = named(kind.unwrap_or("9x9"))?;
    Ok(kind.levels().iter().map(ToString::to_string).collect())
}

/// The words that may follow the size in a kind.
pub fn variants() -> Vec<String> {
    Variant::ALL.iter().map(ToString::to_string).collect()
}

/// A range is its least and its greatest value, either of which may be open.
fn order(json: &str) -> Result<Order> {
    let wishes: Value = serde_json::from_str(json)?;
    let mut order = wish(&wishes, "attempts")?.into_iter().fold(Order::new(), Order::attempts);
    if let Some(ends) = wish(&wishes, "clues")? {
        order = order.clues(range::<usize, _>(ends, Ok)?);
    }
    if let Some(ends) = wish(&wishes, "rating")? {
        let rating = |number: f64| named::<Rating>(&Value::from(number).to_string());
        order = order.rating(range(ends, rating)?);
    }
    if let Some(technique) = wish::<String>(&wishes, "needs")? {
        order = order.needs(named::<Technique>(&technique)?);
    }
    if let Some(technique) = wish::<String>(&wishes, "hardest")? {
        order = order.hardest(named(&technique)?);
    }
    if let Some(solution) = wish::<String>(&wishes, "solution")? {
        order = order.solution(board::read(&solution, None)?);
    }
    if wish(&wishes, "minimal")? == Some(true) {
        order = order.minimal();
    }
    if wish(&wishes, "symmetric_lines")? == Some(true) {
        order = order.symmetric_lines();
    }
    Ok(order)
}

fn wish<T: DeserializeOwned>(wishes: &Value, name: &str) -> Result<Option<T>> {
    let unfit = |_| ErrorKind::Argument.because(format_args!("{name} cannot be {}", wishes[name]));
    Deserialize::deserialize(&wishes[name]).map_err(unfit)
}

fn range<N: PartialOrd, T>(
    [least, most]: [Option<N>; 2],
    value: impl Fn(N) -> Result<T>,
) -> Result<(Bound<T>, Bound<T>)> {
    if most.is_some() && least > most {
        return Err(ErrorKind::Argument.because("the range runs backwards"));
    }
    let bound = |end: Option<N>| end.map_or(Ok(Unbounded), |end| value(end).map(Included));
    Ok((bound(least)?, bound(most)?))
}
