//! An attempt digs a minimal puzzle, then gives clues back until it fits the order.
//!
//! A clue that would make the puzzle too easy is passed over, so an attempt that starts too hard
//! often ends as a fit, and a hard puzzle stays hard while it gains clues.

use core::cmp::Ordering;

use super::{Order, OrderError, Requirement, Span};
use crate::generate::generator::advance;
use crate::generate::orbits::Orbits;
use crate::generate::stream::{Purpose, Stream, seed_for, stream};
use crate::generate::{Generator, fill};
use crate::logic;
use crate::puzzle::Puzzle;
use crate::random::below;
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::{FROZEN, Level, Technique};

/// Where an attempt failed, in the order of the checks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    TooManyClues,
    Level,
    Needs,
    Hardest,
    Rating,
    TooFewClues,
}

/// How a puzzle compares with the difficulty ordered, by the first check that it fails.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    TooEasy(Stage),
    Right,
    TooHard(Stage),
}

impl Generator {
    /// The next puzzle that meets `order`: call number `n`, from 0, gives
    /// [`search_at(n, order)`](Self::search_at).
    ///
    /// # Errors
    ///
    /// Fails at once if the order is known to be impossible, else when its attempts run out.
    pub fn search(&mut self, order: &Order) -> Result<Puzzle, OrderError> {
        let index = advance(&mut self.next_search);
        self.search_at(index, order)
    }

    /// Puzzle number `index` of those that meet `order` and this generator's level and symmetry.
    /// Each order has a sequence of its own, apart from that of [`puzzle_at`](Self::puzzle_at).
    ///
    /// # Errors
    ///
    /// Fails at once if the order is known to be impossible, else when its attempts run out.
    pub fn search_at(&self, index: u64, order: &Order) -> Result<Puzzle, OrderError> {
        stop::never(|stop| self.search_until(index, order, stop))
    }

    pub(crate) fn search_until(
        &self,
        index: u64,
        order: &Order,
        stop: Stop<'_>,
    ) -> Result<Result<Puzzle, OrderError>, Stopped> {
        if let Err(error) = order.check(self.level, self.symmetry) {
            return Ok(Err(error));
        }
        let settings = order.settings() << 8 | self.settings();
        let seed = order.solution.map_or(self.seed, |solution| seed_for(self.seed, &solution));
        let mut furthest = Stage::TooManyClues;
        for attempt in 0..order.attempts {
            stop::check(stop)?;
            match self.attempt(order, stream(seed, Purpose::Order, settings, index, attempt)) {
                Ok(puzzle) => return Ok(Ok(puzzle)),
                Err(stage) => furthest = furthest.max(stage),
            }
        }
        let unmet = match furthest {
            Stage::TooManyClues | Stage::TooFewClues => Requirement::Clues,
            Stage::Level => Requirement::Level,
            Stage::Needs => Requirement::Needs,
            Stage::Hardest => Requirement::Hardest,
            Stage::Rating => Requirement::Rating,
        };
        Ok(Err(OrderError::Exhausted { attempts: order.attempts, unmet }))
    }

    fn attempt(&self, order: &Order, mut stream: Stream) -> Result<Puzzle, Stage> {
        let Span { start: fewest, end: too_many } = order.clues.unwrap_or(Span::ANY_CLUES);
        let solution = order.solution.unwrap_or_else(|| fill::solved_board(&mut stream));
        let orbits = Orbits::shuffled(&mut stream, self.symmetry);
        let mut givens = match order.is_minimal && self.level == Some(Level::Easy) {
            true => orbits.dig_while_easy(&solution),
            false => orbits.dig_while_unique(&solution),
        };
        if givens.clue_count() >= too_many {
            return Err(Stage::TooManyClues);
        }
        let mut fit = order.fit(self.level, &Puzzle::proven(givens, solution));
        if let Fit::TooEasy(stage) = fit {
            return Err(stage);
        }

        let wanted = match order.clues {
            None => 0,
            Some(_) => fewest + below(&mut stream, (too_many - fewest) as u64) as usize,
        };
        for orbit in Orbits::shuffled(&mut stream, self.symmetry).iter() {
            if order.is_minimal || fit == Fit::Right && givens.clue_count() >= wanted {
                break;
            }
            let mut fuller = givens;
            for cell in orbit {
                solution.get(cell).into_iter().for_each(|digit| fuller.set(cell, digit));
            }
            if fuller != givens && fuller.clue_count() < too_many {
                let next = order.fit(self.level, &Puzzle::proven(fuller, solution));
                if next == Fit::Right || matches!((fit, next), (Fit::TooHard(_), Fit::TooHard(_))) {
                    (givens, fit) = (fuller, next);
                }
            }
        }
        match fit {
            Fit::Right if givens.clue_count() >= fewest => Ok(Puzzle::proven(givens, solution)),
            Fit::Right => Err(Stage::TooFewClues),
            Fit::TooEasy(stage) | Fit::TooHard(stage) => Err(stage),
        }
    }
}

impl Order {
    fn fit(&self, level: Option<Level>, puzzle: &Puzzle) -> Fit {
        let givens = &puzzle.givens();
        match level.map(|level| logic::level(givens).cmp(&level)) {
            Some(Ordering::Less) => return Fit::TooEasy(Stage::Level),
            Some(Ordering::Greater) => return Fit::TooHard(Stage::Level),
            _ => {}
        }
        if let Some(needed) = self.needs {
            let is_in_level = |technique: Technique| technique.level() <= needed.level();
            if logic::solves(givens, |other| is_in_level(other) && other != needed) {
                return Fit::TooEasy(Stage::Needs);
            } else if !logic::solves(givens, is_in_level) {
                return Fit::TooHard(Stage::Needs);
            }
        }
        if self.hardest.is_some_and(|hardest| !logic::solves(givens, |other| other <= hardest)) {
            return Fit::TooHard(Stage::Hardest);
        }
        match self.compare_rating(puzzle) {
            Ordering::Less => Fit::TooEasy(Stage::Rating),
            Ordering::Equal => Fit::Right,
            Ordering::Greater => Fit::TooHard(Stage::Rating),
        }
    }

    /// A byte for each requirement, so that different orders share no grids.
    fn settings(&self) -> u64 {
        let number = |technique: Option<Technique>| {
            FROZEN.iter().position(|&frozen| Some(frozen) == technique).map_or(0, |nth| nth + 1)
        };
        let unset = Span { start: 0, end: 0 };
        let (clues, rating) = (self.clues.unwrap_or(unset), self.rating.unwrap_or(unset));
        [clues.start, clues.end, rating.start, rating.end, number(self.needs), number(self.hardest)]
            .into_iter()
            .fold(0, |settings, byte| settings << 8 | byte as u64)
    }
}
