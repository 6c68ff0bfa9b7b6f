use core::iter::FusedIterator;
use core::mem;

use rand::Rng;

use super::fill;
use super::orbits::Orbits;
use super::stream::{Purpose, seed_for, stream};
use crate::board::Board;
use crate::logic;
use crate::puzzle::Puzzle;
use crate::solve::SolveError;
use crate::transform::Symmetry;
use crate::vocabulary::Level;

/// An endless, numbered sequence of puzzles that a seed determines.
///
/// ```
/// use sudokit::{Generator, Level, Symmetry};
///
/// let mut generator = Generator::new(42).level(Level::Hard).symmetry(Symmetry::HalfTurn);
/// let puzzle = generator.generate();
/// assert_eq!(puzzle.level(), Level::Hard);
/// assert_eq!(puzzle, generator.puzzle_at(0));
///
/// let week: Vec<_> = generator.take(7).collect();
/// ```
///
/// # Stability
///
/// The same seed, settings and number give the same result on every target, with any features,
/// in every release. Results that differ in any of these share nothing, not even the solution.
/// The mixing is not cryptographic: to keep future puzzles secret, derive a seed for each from a
/// keyed hash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generator {
    pub(super) seed: u64,
    pub(super) level: Option<Level>,
    pub(super) symmetry: Symmetry,
    pub(crate) next_puzzle: u64,
    next_solved_board: u64,
    next_completion: u64,
    pub(crate) next_search: u64,
}

impl Generator {
    /// A generator of minimal puzzles of any level, without symmetry.
    pub const fn new(seed: u64) -> Self {
        Self {
            seed,
            level: None,
            symmetry: Symmetry::None,
            next_puzzle: 0,
            next_solved_board: 0,
            next_completion: 0,
            next_search: 0,
        }
    }

    /// A generator whose seed is drawn from `rng`. [`Generator::seed`] tells which it was.
    ///
    /// ```
    /// use sudokit::Generator;
    ///
    /// let generator = Generator::from_rng(&mut rand::rng());
    /// assert_eq!(generator.puzzle_at(0), Generator::new(generator.seed()).puzzle_at(0));
    /// ```
    pub fn from_rng<R: Rng + ?Sized>(rng: &mut R) -> Self {
        Self::new(rng.next_u64())
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Makes every puzzle exactly this level.
    #[must_use]
    pub const fn level(mut self, level: Level) -> Self {
        self.level = Some(level);
        self
    }

    /// Makes the givens of every puzzle follow this symmetry.
    #[must_use]
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// The next puzzle: call number `n`, from 0, gives [`puzzle_at(n)`](Self::puzzle_at).
    pub fn generate(&mut self) -> Puzzle {
        let index = advance(&mut self.next_puzzle);
        self.puzzle_at(index)
    }

    /// Puzzle number `index`, at a cost that does not depend on the number.
    ///
    /// Unless the level is Easy, the puzzle is minimal: no given can go, together with its images
    /// under the symmetry, and leave the solution unique.
    pub fn puzzle_at(&self, index: u64) -> Puzzle {
        let mut attempt = 0;
        loop {
            let number = advance(&mut attempt);
            let mut stream = stream(self.seed, Purpose::Puzzle, self.settings(), index, number);
            let solution = fill::solved_board(&mut stream);
            let orbits = Orbits::shuffled(&mut stream, self.symmetry);
            let givens = match self.level {
                Some(Level::Easy) => orbits.dig_while_easy(&solution),
                _ => orbits.dig_while_unique(&solution),
            };
            if self.level.is_none_or(|level| logic::has_level(&givens, level)) {
                return Puzzle::proven(givens, solution);
            }
        }
    }

    /// The next of a sequence of solved boards that depends on the seed alone.
    ///
    /// Some grids are a little more likely than others. [`UniformSolution`](crate::UniformSolution)
    /// has no such bias.
    pub fn solved_board(&mut self) -> Board {
        let index = advance(&mut self.next_solved_board);
        fill::solved_board(&mut stream(self.seed, Purpose::SolvedBoard, 0, index, 0))
    }

    /// A random solution of `board`, and another at each call. Each can come up, though not
    /// equally often. The result depends on the seed, the board and the number of earlier calls.
    ///
    /// # Errors
    ///
    /// Fails if the givens conflict or there is no solution.
    pub fn complete(&mut self, board: &Board) -> Result<Board, SolveError> {
        let index = advance(&mut self.next_completion);
        let seed = seed_for(self.seed, board);
        fill::completion(&mut stream(seed, Purpose::Completion, 0, index, 0), board)
            .ok_or_else(|| SolveError::unsolvable(board))
    }

    /// The level and the symmetry as a byte. Both enums are closed, so their order is fixed.
    pub(crate) fn settings(&self) -> u64 {
        self.level.map_or(0, |level| level as u64 + 1) << 4 | self.symmetry as u64
    }
}

/// Returns a counter's value and moves it on.
pub(crate) const fn advance(counter: &mut u64) -> u64 {
    mem::replace(counter, counter.wrapping_add(1))
}

/// Calls [`Generator::generate`] for ever. Skipping puzzles costs nothing.
impl Iterator for Generator {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        Some(self.generate())
    }

    fn nth(&mut self, skipped: usize) -> Option<Puzzle> {
        self.next_puzzle = self.next_puzzle.wrapping_add(skipped as u64);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl FusedIterator for Generator {}
