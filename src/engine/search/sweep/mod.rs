//! A plain depth-first search that works on sixteen nodes at once, one in each lane of a vector.
//!
//! It sweeps all constraints again and again. A lane in which nothing changes makes a guess, and
//! puts the other branch on a stack; one that meets a dead end takes the next node from there. It
//! learns nothing but where to guess, so its tree is larger than that of the learning search, but a
//! node costs about a twentieth as much.
//!
//! It needs AVX2, NEON or `simd128`, at most 16 digits, and no between line, quadruple, sandwich,
//! skyscraper or X-sum.

// In layer order: a module uses only those above it.
mod digits;
mod weights;

mod grids;

mod pass;

use alloc::vec;
use alloc::vec::Vec;

use self::digits::MOST_DIGITS;
use self::pass::Pass;
use self::weights::Weights;
use super::network::Network;
use super::schedule::{Schedule, Turn};
use crate::engine::{CellId, Mask};
use crate::simd::wide::Wide;
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::bits;

/// How much of a dead end is blamed on the last guess, besides the constraint that fails.
const GUESS_BLAME: f32 = 0.1;

#[derive(Clone, Copy, Default)]
struct Node {
    /// About how much of the tree lies below it.
    share: f32,
    last_guess: CellId,
}

pub struct Sweeper {
    zero: Wide,
    pass: Pass,
    weights: Weights,
    /// By cell, its candidates in each lane.
    cells: Vec<Wide>,
    /// The sum of those, which nearly always changes when they do.
    checksum: Wide,
    nodes: [Node; Wide::LANES],
    /// As bits: the lanes that have a node, that have no open cell, and in which nothing more follows.
    busy: u16,
    full: u16,
    stalled: u16,
    /// The nodes that wait for a lane, and their grids.
    waiting: Vec<Node>,
    grids: Vec<u16>,
    pub solution: Vec<Mask>,
}

impl Sweeper {
    /// `None` if the digits, a rule or the processor does not suit.
    pub fn new(network: &Network, size: usize, cell_count: usize) -> Option<Self> {
        let mut needed = network.checks[..network.needed].iter();
        let zero = Wide::zero().filter(|_| size <= MOST_DIGITS && needed.all(pass::suits_lanes))?;
        Some(Self {
            zero,
            pass: Pass::new(zero, network, size, cell_count),
            weights: Weights::new(cell_count),
            cells: vec![zero; cell_count],
            checksum: zero,
            nodes: Default::default(),
            busy: 0,
            full: 0,
            stalled: 0,
            waiting: Vec::new(),
            grids: Vec::new(),
            solution: vec![0; cell_count],
        })
    }

    /// Drops all else, and starts on the solutions in `grid`. `heat` says where to guess first.
    pub fn start(&mut self, grid: &[Mask], heat: impl Iterator<Item = f32>) {
        (self.busy, self.stalled) = (0, 0);
        self.waiting = vec![Node { share: 1.0, last_guess: 0 }];
        self.grids.clear();
        self.grids.extend(grid.iter().map(|&digits| digits as u16));
        self.weights.restart(heat);
    }

    /// Goes on for as long as the `schedule` allows.
    pub fn run(
        &mut self,
        network: &Network,
        schedule: &mut Schedule,
        stop: Stop<'_>,
    ) -> Result<Turn, Stopped> {
        self.zero.enter(
            #[inline(always)]
            move || {
                loop {
                    for lane in bits(self.stalled) {
                        self.stalled ^= 1 << lane;
                        if self.full >> lane & 1 == 1 {
                            self.take_solution(lane, schedule);
                            return Ok(Turn::Solution);
                        }
                        self.guess(lane);
                        schedule.spend(self.cells.len());
                    }
                    if self.busy == 0 && self.waiting.is_empty() {
                        return Ok(Turn::Finished);
                    } else if !schedule.may_go_on() {
                        return Ok(Turn::Paused);
                    }
                    stop::check(stop)?;
                    self.sweep(network, schedule);
                }
            },
        )
    }

    #[inline(always)]
    fn sweep(&mut self, network: &Network, schedule: &mut Schedule) {
        for lane in bits(!self.busy) {
            let Some(node) = self.waiting.pop() else { break };
            self.nodes[lane] = node;
            self.busy |= 1 << lane;
            self.load(lane);
        }
        let alive = self.zero.lanes(self.busy);
        let mut hope = self.pass.run(network, &mut self.cells, alive, &mut self.weights);
        schedule.spend(self.pass.take_work());

        let [mut checksum, mut choices] = [alive.splat(0); 2];
        for &digits in &self.cells {
            (checksum, choices) = (checksum + digits, choices | digits.without_lowest());
            hope = hope.min(digits);
        }
        for lane in bits(self.busy & hope.where_zero().bits()) {
            self.weights.add(&[self.nodes[lane].last_guess], GUESS_BLAME);
            self.free(lane, schedule);
        }
        // Only a sweep over a grid that was full before proves it a solution.
        let full = choices.where_zero().bits();
        let unchanged = (checksum ^ self.checksum).where_zero().bits();
        self.stalled = self.busy & (self.full | unchanged & !full);
        (self.checksum, self.full) = (checksum, full);
    }

    /// Moves the last of the grids into a lane.
    #[inline(always)]
    fn load(&mut self, lane: usize) {
        let (start, here) = (self.grids.len() - self.cells.len(), self.zero.lanes(1 << lane));
        for (cell, &digits) in self.cells.iter_mut().zip(&self.grids[start..]) {
            *cell = *cell & !here | here.splat(digits) & here;
        }
        self.grids.truncate(start);
        self.full &= !(1 << lane);
    }

    #[inline(always)]
    fn free(&mut self, lane: usize, schedule: &mut Schedule) {
        self.busy &= !(1 << lane);
        schedule.advance(self.nodes[lane].share);
    }

    #[inline(always)]
    fn take_solution(&mut self, lane: usize, schedule: &mut Schedule) {
        for (digit, cell) in self.solution.iter_mut().zip(&self.cells) {
            *digit = cell.get(lane).into();
        }
        self.free(lane, schedule);
    }

    /// Gives a cell its lowest candidate, and lets a node with its others wait.
    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        let start = self.grids.len();
        self.grids.resize(start + self.cells.len(), 0);
        let grid = &mut self.grids[start..];
        for (digits, cell) in grid.iter_mut().zip(&self.cells) {
            *digits = cell.get(lane);
        }
        let (cell, share) = (self.weights.heaviest(grid), self.nodes[lane].share);
        let first_share = share / grid[cell].count_ones() as f32;
        grid[cell] &= grid[cell] - 1;
        let others = self.zero.lanes(1 << lane) & self.zero.splat(grid[cell]);
        self.cells[cell] = self.cells[cell] ^ others;
        self.nodes[lane] = Node { share: first_share, last_guess: cell as CellId };
        self.waiting.push(Node { share: share - first_share, ..self.nodes[lane] });
    }
}
