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

mod choice;
mod houses;
mod learn;
mod network;
mod nogoods;
mod state;

use alloc::borrow::ToOwned;
use alloc::vec::Vec;

use self::choice::Chooser;
use self::learn::Learner;
use self::network::Network;
use self::nogoods::{Claim, Nogoods};
use self::state::{Reason, State};
use super::CellId;
use super::mask::{self, Mask};
use super::model::Model;
use crate::stop::{self, Stop, Stopped};

/// The dead ends before the first restart, at which implied constraints are added.
const FIRST_RUN: u64 = 4;
/// The dead ends between two restarts.
const RUN: u64 = 150;
/// The dead ends after which each restart raises the floor.
const EXPLORATION: u64 = 600;

/// What a search does next.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Propagate,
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
    has_solution: bool,
    /// The first guess to make, while it can be made.
    wish: Option<Claim>,
    /// By cell, the digits to guess last.
    stale: Vec<Mask>,
    dead_ends: u64,
    next_restart: u64,
}

impl Search {
    /// A search for the ways to give each cell one of its digits in `grid`.
    pub fn new(model: Model, mut grid: Vec<Mask>) -> Self {
        let (network, spots) = Network::new(&model, &mut grid);
        let cell_count = grid.len();
        Self {
            phase: if grid.contains(&0) { Phase::Exhausted } else { Phase::Propagate },
            state: State::new(grid, spots),
            nogoods: Nogoods::new(cell_count),
            learner: Learner::new(cell_count),
            chooser: Chooser::new(model.size),
            guesses: Vec::new(),
            floor: 0,
            has_solution: false,
            wish: None,
            stale: Vec::new(),
            dead_ends: 0,
            next_restart: FIRST_RUN,
            network,
            model,
        }
    }

    /// The next solution. `stop` is asked before each guess and after each dead end.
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
            } else if self.dead_ends >= self.next_restart {
                self.restart();
            } else if let Some(guess) = self.choose() {
                self.guesses.truncate(self.state.depth());
                self.guesses.push(guess);
                self.state.guess(guess.cell, guess.digits);
                last_guess = Some(guess);
            } else {
                self.phase = Phase::LeaveSolution;
                return Ok(Some(&self.state.grid));
            }
        }
        Ok(None)
    }

    /// Makes the next solution one with `digit` in `cell` if there is any, and with few of the
    /// `stale` digits. Solutions may then come again, so call it before every `next` or never.
    /// Returns `false` if there is plainly no such solution.
    pub fn start_over(&mut self, cell: CellId, digit: Mask, stale: &[Mask]) -> bool {
        if self.phase == Phase::LeaveSolution {
            self.phase = Phase::Propagate;
        }
        self.floor = 0;
        self.state.retreat(0);
        self.wish = Some(Claim { cell, digits: digit });
        stale.clone_into(&mut self.stale);
        self.state.get(cell) & digit != 0
    }

    fn choose(&mut self) -> Option<Claim> {
        let is_open = |claim: &Claim| !claim.is_false(&self.state) && !claim.is_true(&self.state);
        let wish = self.wish.filter(is_open);
        wish.or_else(|| {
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
        self.phase = Phase::Propagate;
        let depth = self.state.depth();
        if core::mem::replace(&mut self.has_solution, true) || depth == 0 {
            return self.strike_last_guess();
        }
        let denied = |guess: &Claim| Claim { digits: !guess.digits, ..*guess };
        let claims: Vec<Claim> = self.guesses[..depth].iter().rev().map(denied).collect();
        self.floor = self.floor.min(depth - 1);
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
        self.floor = depth;
        self.state.retreat(depth);
        self.state.narrow(cell, !digits, Reason::Assumed);
    }

    fn restart(&mut self) {
        if self.dead_ends > EXPLORATION {
            self.floor = (self.floor + 1).min(self.state.depth());
        }
        self.state.retreat(self.floor);
        if self.next_restart == FIRST_RUN {
            self.network.strengthen(&self.model);
        }
        self.nogoods.thin_out();
        self.next_restart = self.dead_ends + RUN;
    }
}
