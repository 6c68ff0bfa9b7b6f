//! Search: guess, propagate, and learn from each dead end.
//!
//! A dead end yields a nogood, and the search jumps back to the first guess at which that nogood
//! rules something out. Now and then it starts over, keeping what it has learned.
//!
//! To list solutions, the last guess is taken back and its digit struck, as in a plain depth-first
//! search. That is only remembered on the trail, so the guesses before it become a *floor*, below
//! which no jump goes. The first solution is ruled out by a nogood instead, which leaves a proof of
//! uniqueness free to start over.
//!
//! A long search also raises the floor by one guess at each restart, and so works through one small
//! part of the tree after another. What it has finished then stays finished without nogoods, so it
//! need keep only a few.
//!
//! At each restart, a search that may find its solutions in any order lets a [`Sweeper`] take a turn
//! on the part of the tree above the floor.

#![cfg_attr(vectors = "none", allow(dead_code, reason = "the sweeper uses the rest"))]

// In layer order: a module uses only those above it.
mod schedule;
mod state;

mod houses;
mod nogoods;

mod choice;
mod network;

mod learn;
#[cfg_attr(vectors = "none", path = "sweep_without_vectors.rs")]
mod sweep;

use alloc::borrow::ToOwned;
use alloc::vec::Vec;

use self::choice::Chooser;
use self::learn::Learner;
use self::network::Network;
use self::nogoods::{Claim, Nogoods};
use self::schedule::{Schedule, Turn};
use self::state::{Reason, State};
use self::sweep::Sweeper;
use super::mask::{self, Mask};
use super::model::Model;
use super::{CellId, implied};
use crate::stop::{self, Stop, Stopped};

/// The dead ends before the first restart, at which implied constraints are added.
const FIRST_RUN: u64 = 4;
/// Later runs are as long as all before them, up to so many dead ends.
const LONGEST_RUN: u64 = 150;
/// After so many dead ends the search is stuck, and tries counting and adding up. It tries again
/// whenever they have grown fourfold.
const STUCK: u64 = 100;
/// The dead ends after which each restart raises the floor.
const EXPLORATION: u64 = 600;
/// The work of learning from a dead end and choosing a guess, as a [`Schedule`] counts it.
const DEAD_END_WORK: u64 = 1500;

/// What a search does next.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Guess,
    Sweep,
    LeaveSolution,
    Exhausted,
}

pub(crate) struct Search {
    model: Model,
    network: Network,
    state: State,
    nogoods: Nogoods,
    learner: Learner,
    chooser: Chooser,
    phase: Phase,
    /// The guesses in force, and perhaps some that have been taken back.
    guesses: Vec<Claim>,
    floor: usize,
    /// Empty until there is one.
    first_solution: Vec<Mask>,
    /// The first guess to make, while it can be made.
    wish: Option<Claim>,
    /// By cell, the digits to guess last.
    stale: Vec<Mask>,
    dead_ends: u64,
    solutions: u64,
    /// In dead ends and solutions.
    next_restart: u64,
    next_audit: u64,
    may_sweep: bool,
    sweeper: Option<Sweeper>,
    schedule: Schedule,
}

impl Search {
    /// A search for the ways to give each cell one of its digits in `grid`.
    pub fn new(model: Model, mut grid: Vec<Mask>) -> Self {
        let (network, spots) = Network::new(&model, &mut grid);
        let cell_count = grid.len();
        Self {
            phase: if grid.contains(&0) { Phase::Exhausted } else { Phase::Guess },
            state: State::new(grid, spots),
            nogoods: Nogoods::new(cell_count),
            learner: Learner::new(cell_count),
            chooser: Chooser::new(model.size, cell_count),
            guesses: Vec::new(),
            floor: 0,
            first_solution: Vec::new(),
            wish: None,
            stale: Vec::new(),
            dead_ends: 0,
            solutions: 0,
            next_restart: FIRST_RUN,
            next_audit: STUCK,
            may_sweep: true,
            sweeper: None,
            schedule: Schedule::default(),
            network,
            model,
        }
    }

    /// Makes the order of the solutions, and the steps that they take, the same on every processor
    /// and in every build. That takes several times as long on a hard puzzle.
    pub fn reproducible(self) -> Self {
        Self { may_sweep: false, ..self }
    }

    /// The next solution. `stop` is asked before each guess or sweep, and after each dead end.
    pub fn next(&mut self, stop: Stop<'_>) -> Result<Option<&[Mask]>, Stopped> {
        let mut last_guess = None;
        while self.phase != Phase::Exhausted {
            stop::check(stop)?;
            if self.phase == Phase::LeaveSolution {
                self.leave_solution();
                continue;
            }
            let is_dead_end = self.network.propagate(&mut self.state, &mut self.nogoods).is_err();
            if let Some(guess) = last_guess.take() {
                let share = if is_dead_end { 1.0 } else { self.settled_share() };
                self.chooser.rate(guess, share);
            }
            if is_dead_end {
                self.recover();
            } else if self.phase == Phase::Sweep && self.open_wish().is_none() {
                if self.sweep(stop)? {
                    return Ok(self.sweeper.as_ref().map(|sweeper| &sweeper.solution[..]));
                }
            } else if self.dead_ends + self.solutions >= self.next_restart {
                self.restart(stop)?;
            } else if let Some(guess) = self.choose() {
                self.guesses.truncate(self.state.depth());
                self.guesses.push(guess);
                self.state.guess(guess.cell, guess.digits);
                last_guess = Some(guess);
            } else {
                self.phase = Phase::LeaveSolution;
                self.solutions += 1;
                if self.first_solution.is_empty() {
                    self.first_solution.clone_from(&self.state.grid);
                } else if self.first_solution == self.state.grid {
                    continue;
                } else {
                    self.schedule.drop_part();
                }
                return Ok(Some(&self.state.grid));
            }
        }
        Ok(None)
    }

    /// Gives the sweeper its turn. Returns whether it has found a new solution.
    fn sweep(&mut self, stop: Stop<'_>) -> Result<bool, Stopped> {
        let Self { sweeper, schedule, network, state, model, .. } = self;
        if sweeper.is_none() {
            *sweeper = Sweeper::new(network, model.size, state.grid.len());
        }
        let Some(sweeper) = sweeper else {
            (self.phase, self.may_sweep) = (Phase::Guess, false);
            return Ok(false);
        };
        self.floor = state.depth();
        schedule.set_learner_work(network.work + DEAD_END_WORK * self.dead_ends);
        let depth = schedule.depth().unwrap_or_else(|| {
            schedule.start_part(self.floor);
            sweeper.start(&state.grid, self.chooser.heat_by_cell());
            self.floor
        });
        match sweeper.run(network, schedule, stop)? {
            Turn::Solution if self.first_solution.is_empty() => {
                self.first_solution.clone_from(&sweeper.solution);
                return Ok(true);
            }
            Turn::Solution if self.first_solution == sweeper.solution => {}
            Turn::Solution => {
                schedule.bind_part();
                return Ok(true);
            }
            Turn::Finished => {
                schedule.drop_part();
                state.retreat(depth);
                self.strike_last_guess();
            }
            Turn::Paused => self.phase = Phase::Guess,
        }
        Ok(false)
    }

    /// Makes the next solution one with `digit` in `cell` if there is any, and with few of the
    /// `stale` digits. Solutions may then come again, so call it before every `next` or never.
    /// Returns `false` if there is plainly no such solution.
    pub fn start_over(&mut self, cell: CellId, digit: Mask, stale: &[Mask]) -> bool {
        if self.phase != Phase::Exhausted {
            self.phase = Phase::Guess;
        }
        self.retreat_to_floor(0);
        self.schedule.drop_part();
        self.first_solution.clear();
        self.wish = Some(Claim { cell, digits: digit });
        stale.clone_into(&mut self.stale);
        self.state.get(cell) & digit != 0
    }

    fn open_wish(&self) -> Option<Claim> {
        self.wish.filter(|wish| !wish.is_false(&self.state) && !wish.is_true(&self.state))
    }

    fn choose(&mut self) -> Option<Claim> {
        self.open_wish().or_else(|| {
            let guess = self.chooser.choose(&self.state, &self.network.houses)?;
            let cell = usize::from(guess.cell);
            let fresh = self.stale.get(cell).map_or(0, |stale| self.state.grid[cell] & !stale);
            Some(if fresh == 0 { guess } else { Claim { digits: mask::lowest(fresh), ..guess } })
        })
    }

    /// How much of the grid's freedom the last guess has taken.
    fn settled_share(&self) -> f32 {
        // The bits of a float are nearly its logarithm.
        let freedom = |grid: &[Mask]| {
            let logarithm = |digits: &Mask| {
                ((digits.count_ones() as f32).to_bits() >> 16) - (1f32.to_bits() >> 16)
            };
            grid.iter().map(logarithm).sum::<u32>() as f32
        };
        1.0 - freedom(&self.state.grid) / freedom(self.state.grid_at(self.state.depth() - 1))
    }

    fn recover(&mut self) {
        self.dead_ends += 1;
        let Self { state, network, nogoods, learner, floor, .. } = self;
        if state.depth() > *floor
            && let Some(lesson) = learner.learn(state, network, nogoods, *floor)
        {
            state.retreat(lesson.depth.max(*floor));
            nogoods.assert(lesson.claims, false, state);
            self.chooser.heat(learner.decisive());
        } else {
            self.strike_last_guess();
        }
    }

    fn leave_solution(&mut self) {
        self.phase = Phase::Guess;
        let depth = self.state.depth();
        if self.first_solution != self.state.grid || depth == 0 {
            return self.strike_last_guess();
        }
        let denied = |guess: &Claim| Claim { digits: !guess.digits, ..*guess };
        let claims: Vec<Claim> = self.guesses[..depth].iter().rev().map(denied).collect();
        if self.floor == depth {
            self.retreat_to_floor(depth - 1);
        }
        self.state.retreat(depth - 1);
        self.nogoods.assert(&claims, true, &mut self.state);
    }

    /// The last guess has no further solution.
    fn strike_last_guess(&mut self) {
        let Some(depth) = self.state.depth().checked_sub(1) else {
            self.phase = Phase::Exhausted;
            return;
        };
        let Claim { cell, digits } = self.guesses[depth];
        self.retreat_to_floor(depth);
        self.state.narrow(cell, !digits, Reason::Assumed);
    }

    /// Takes back all guesses but the first `depth`, and makes those the floor.
    fn retreat_to_floor(&mut self, depth: usize) {
        if self.schedule.depth() > Some(depth) {
            self.schedule.drop_part();
        }
        self.floor = depth;
        self.state.retreat(depth);
    }

    fn restart(&mut self, stop: Stop<'_>) -> Result<(), Stopped> {
        let rise = usize::from(self.dead_ends > EXPLORATION);
        self.retreat_to_floor((self.floor + rise).min(self.state.depth()));
        self.nogoods.thin_out();
        if self.next_restart == FIRST_RUN {
            self.network.strengthen(&self.model);
        } else if self.may_sweep {
            self.phase = Phase::Sweep;
        }
        let leaves = self.dead_ends + self.solutions;
        self.next_restart = leaves + (leaves + FIRST_RUN).min(LONGEST_RUN);
        if self.dead_ends >= self.next_audit {
            if implied::is_refuted(&self.model, &self.state.grid, stop)? {
                self.strike_last_guess();
            }
            if self.next_audit == STUCK {
                self.network.add_matchings(&self.model);
            }
            self.next_audit *= 4;
        }
        Ok(())
    }
}
