use alloc::string::ToString;
use core::iter::FusedIterator;

use rand::Rng;

use super::attempt::{Attempt, Source};
use super::failure::Failure;
use super::feasibility::{self, GenerateError};
use super::judge::Stage;
use super::order::Order;
use super::refined::{self, Recipe};
use crate::generate::stream::{Purpose, mixed, stream};
use crate::generate::{OrderError, advance};
use crate::stop::{self, Stop, Stopped};
use crate::transform::Symmetry;
use crate::variant::board::Board;
use crate::variant::kind::Kind;
use crate::variant::puzzle::Puzzle;
use crate::variant::rule::Variant;
use crate::variant::stoppable::Stoppable;
use crate::vocabulary::Level;

/// An endless, numbered sequence of puzzles that a seed and a [`Kind`] determine.
///
/// ```
/// use sudokit::{Level, variant};
///
/// let kind: variant::Kind = "9x9 diagonal killer".parse()?;
/// let puzzle = variant::Generator::new(42, kind).level(Level::Hard).puzzle_at(7)?;
/// assert_eq!((puzzle.level(), puzzle.givens().clue_count()), (Level::Hard, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # What the puzzles look like
///
/// | Variant | Clues |
/// |---|---|
/// | jigsaw | Connected, compact regions. At most a third are rectangles. |
/// | killer | Connected cages of up to six cells cover the grid. A 9x9 has at most three single cells, or five under eightfold symmetry. Only Easy has givens, unless an order asks for some. |
/// | thermo, arrow | Lines of three to six cells, which share no cell and no edge, and turn by at most a right angle. Few givens are on them. |
/// | kropki | Alone, every dot is given, and the board has the rule `AllMarked`. In a mixture, only some are. |
/// | xv | Alone, every X and V is given, and the board has the rule `AllMarked`. In a mixture, only some are. |
/// | sandwich | Sums above and left of the grid. Alone, every row and column has one up to Medium. |
/// | little-killer | Sums on all four sides, along diagonals of two cells or more. |
/// | even-odd | Squares on even cells and circles on odd ones, each a rule of its own. |
/// | whisper, renban | Lines of three to seven cells, or to five for renban, which keep apart as thermometers do. On a whisper, neighbours differ by at least half the size. |
/// | greater-than | Signs between cells, inside the regions if the symmetry allows. Each is a `Relation`. |
/// | non-consecutive, anti-king | None. |
/// | samurai and the other overlapping grids | None. From Medium up, each grid alone has several solutions. A symmetry that the outline lacks, such as a windmill's mirror, is `NoSuchSymmetry`. |
///
/// With a variant from `xv` on, or to order, the clues of a puzzle from 6x6 up and without cages
/// reach at least seven ninths of the grid, or three quarters of one below 9x9.
///
/// # Attempts
///
/// | Size | Attempts | Attempts with cages |
/// |---|---|---|
/// | 4, 5 | 10,000 | 1,000 |
/// | 6 | 100,000 | 6,000,000 / size⁴ |
/// | 7, 8 | 10,000 | 6,000,000 / size⁴ |
/// | from 9 | 3,000,000 / size³ | 6,000,000 / size⁴ |
///
/// With an order or a variant from `xv` on, a kind that has clues or is non-consecutive gets at
/// most 729,000 / size³. Overlapping grids get fewer, by the square of their cells: 198 for a
/// samurai.
///
/// # Stability
///
/// The same seed, kind, settings and number give the same puzzle, or none, on every target
/// and in every release. The plain kind `9x9` gives what the classic
/// [`Generator`](crate::Generator) does with the same settings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Generator {
    seed: u64,
    source: Source,
    level: Option<Level>,
    symmetry: Symmetry,
    next_puzzle: u64,
    next_search: u64,
}

impl Generator {
    /// A generator of Medium puzzles without symmetry. Plain `9x9` has any level, as a classic one.
    pub const fn new(seed: u64, kind: Kind) -> Self {
        Self::of(seed, Source::Kind(kind))
    }

    /// A generator of puzzles with just the regions and rules of `layout`. Any digits on it are part
    /// of each solution, though not always given.
    ///
    /// ```
    /// use sudokit::variant::{Board, Generator, Rule};
    ///
    /// let mut layout = Board::new(9)?;
    /// let centres = layout.cells().filter(|cell| cell.row() % 3 == 1 && cell.column() % 3 == 1);
    /// layout.add_rule(Rule::Distinct { cells: centres.collect() })?;
    /// let puzzle = Generator::with_layout(42, layout.clone()).generate()?;
    /// assert_eq!(puzzle.givens().rules(), layout.rules());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_layout(seed: u64, layout: Board) -> Self {
        Self::of(seed, Source::Board(layout))
    }

    /// A generator whose seed is drawn from `rng`. [`Generator::seed`] tells which it was.
    pub fn from_rng<R: Rng + ?Sized>(rng: &mut R, kind: Kind) -> Self {
        Self::new(rng.next_u64(), kind)
    }

    const fn of(seed: u64, source: Source) -> Self {
        Self { seed, source, level: None, symmetry: Symmetry::None, next_puzzle: 0, next_search: 0 }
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

    /// Makes the givens of every puzzle follow this symmetry, and its clues but for dots, X and V.
    /// Thermometers and arrows follow it [to order](Order::symmetric_lines).
    #[must_use]
    pub const fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.symmetry = symmetry;
        self
    }

    /// The next puzzle: call number `n`, from 0, gives [`puzzle_at(n)`](Self::puzzle_at).
    ///
    /// # Errors
    ///
    /// Fails as that does.
    pub fn generate(&mut self) -> Result<Puzzle, GenerateError> {
        let index = advance(&mut self.next_puzzle);
        self.puzzle_at(index)
    }

    /// Puzzle number `index`, at a cost that does not depend on the number.
    ///
    /// # Errors
    ///
    /// Fails at once if it is known that no such puzzle exists, else after a fixed number of attempts.
    /// [`Kind::levels`] tells which levels to ask for.
    pub fn puzzle_at(&self, index: u64) -> Result<Puzzle, GenerateError> {
        stop::never(|stop| self.puzzle_until(index, stop))
    }

    /// The next puzzle that meets `order`: call number `n`, from 0, gives
    /// [`search_at(n, order)`](Self::search_at).
    ///
    /// # Errors
    ///
    /// Fails as that does.
    pub fn search(&mut self, order: &Order) -> Result<Puzzle, GenerateError> {
        let index = advance(&mut self.next_search);
        self.search_at(index, order)
    }

    /// Puzzle number `index` of those that meet `order` and this generator's level and symmetry.
    /// Each order has a sequence of its own, apart from that of [`puzzle_at`](Self::puzzle_at).
    ///
    /// # Errors
    ///
    /// Fails at once if the order is known to be impossible, else when its attempts run out. Then
    /// [`GenerateError::Order`] names the requirement.
    pub fn search_at(&self, index: u64, order: &Order) -> Result<Puzzle, GenerateError> {
        stop::never(|stop| self.search_until(index, order, stop))
    }

    /// A generator that gives up once `stop` returns `true`. That changes no puzzle.
    pub const fn stop_when<F: FnMut() -> bool>(&self, stop: F) -> Stoppable<'_, Self, F> {
        Stoppable::new(self, stop)
    }

    /// The classic generator with the same puzzles, if the kind is plain `9x9`.
    pub fn to_classic(&self) -> Option<crate::Generator> {
        let Source::Kind(kind) = self.source else { return None };
        kind.empty_board()?.to_classic()?;
        let mut classic = self.classic(self.level);
        (classic.next_puzzle, classic.next_search) = (self.next_puzzle, self.next_search);
        Some(classic)
    }

    fn classic(&self, level: Option<Level>) -> crate::Generator {
        let classic = crate::Generator::new(self.seed).symmetry(self.symmetry);
        level.into_iter().fold(classic, crate::Generator::level)
    }

    fn puzzle_until(&self, index: u64, stop: Stop<'_>) -> Result<Outcome, Stopped> {
        if let Some(classic) = self.to_classic() {
            return Ok(Ok(classic.puzzle_at(index).into()));
        }
        let level = self.level.unwrap_or(Level::Medium);
        if let Some(error) = self.refusal(level, stop)? {
            return Ok(Err(error));
        }
        let is_refined = self.source.kind().is_some_and(refined::is_default_for);
        let series = Series { level, wishes: &[], index, attempts: self.attempts(is_refined) };
        let (mut ground, order) = (None, Order::new().symmetric_lines());
        let found = self.first(&series, stop, |attempt| match self.source {
            _ if is_refined => {
                Recipe { source: &self.source, order: &order }.follow(attempt, &mut Stage::Drawing)
            }
            Source::Kind(kind) => attempt.of_kind(kind, &mut ground),
            Source::Board(ref board) => attempt.on_board(board, &mut ground),
        })?;
        Ok(found.ok_or(GenerateError::Exhausted { attempts: series.attempts }))
    }

    fn search_until(&self, index: u64, order: &Order, stop: Stop<'_>) -> Result<Outcome, Stopped> {
        if let Some(classic) = self.to_classic() {
            let found = match order.to_classic() {
                Ok(order) => classic.search_until(index, &order, stop)?,
                Err(error) => Err(error),
            };
            return Ok(found.map(Puzzle::from).map_err(GenerateError::Order));
        }
        let level = self.level.or(order.level()).unwrap_or(Level::Medium);
        let recipe = Recipe { source: &self.source, order };
        if let Err(error) = feasibility::check_order(&recipe, level, self.symmetry) {
            return Ok(Err(error.into()));
        } else if let Some(error) = self.refusal(level, stop)? {
            return Ok(Err(error));
        }
        let attempts = order.attempts.unwrap_or_else(|| self.attempts(true));
        let series =
            Series { level, wishes: &order.describe(self.source.cell_count()), index, attempts };
        let mut furthest = Stage::Drawing;
        let found = self.first(&series, stop, |attempt| recipe.follow(attempt, &mut furthest))?;
        Ok(found.ok_or(OrderError::Exhausted { attempts, unmet: furthest.requirement() }.into()))
    }

    /// Why there is no puzzle of this level, if that is known without trying.
    fn refusal(&self, level: Level, stop: Stop<'_>) -> Result<Option<GenerateError>, Stopped> {
        if !feasibility::has_symmetry(&self.source.footprint(), self.symmetry) {
            return Ok(Some(GenerateError::NoSuchSymmetry(self.symmetry)));
        }
        Ok(match &self.source {
            Source::Kind(kind) => feasibility::check(*kind, level).err(),
            Source::Board(board) => {
                feasibility::has_no_grid(board, stop)?.then_some(GenerateError::NoGrid)
            }
        })
    }

    fn attempts(&self, is_refined: bool) -> u64 {
        let has_cages = self.source.has(Variant::Killer);
        let usual = attempts(self.source.size(), has_cages);
        let most = if is_refined { refined::most_attempts(&self.source) } else { usual };
        // On overlapping grids, an attempt takes time with the square of the cells.
        let (one_grid, cells) = (self.source.size().pow(2) as u64, self.source.cell_count() as u64);
        usual.min(most) * one_grid.pow(2) / cells.pow(2)
    }

    /// The puzzle of the first attempt that has luck.
    fn first(
        &self,
        series: &Series<'_>,
        stop: Stop<'_>,
        mut make: impl FnMut(&mut Attempt<'_>) -> Result<Puzzle, Failure>,
    ) -> Result<Option<Puzzle>, Stopped> {
        let &Series { level, wishes, index, attempts } = series;
        let description = match &self.source {
            Source::Kind(kind) => kind.to_string().into_bytes(),
            Source::Board(board) => describe(board),
        };
        let seed = mixed(mixed(self.seed, &description), wishes);
        let settings = self.classic(Some(level)).settings();
        for number in 0..attempts {
            stop::check(stop)?;
            let stream = stream(seed, Purpose::Variant, settings, index, number);
            match make(&mut Attempt { number, stream, level, symmetry: self.symmetry, stop }) {
                Ok(puzzle) => return Ok(Some(puzzle)),
                Err(Failure::BadLuck) => {}
                Err(Failure::Stopped) => return Err(Stopped),
            }
        }
        Ok(None)
    }
}

type Outcome = Result<Puzzle, GenerateError>;

/// The attempts at one puzzle.
struct Series<'a> {
    level: Level,
    /// What gives an order streams of its own.
    wishes: &'a [u8],
    index: u64,
    attempts: u64,
}

impl<F: FnMut() -> bool> Stoppable<'_, Generator, F> {
    /// Like [`Generator::puzzle_at`].
    ///
    /// # Errors
    ///
    /// Also fails if the work is stopped.
    pub fn puzzle_at(&mut self, index: u64) -> Result<Puzzle, GenerateError> {
        self.run(|generator, stop| generator.puzzle_until(index, stop))?
    }

    /// Like [`Generator::search_at`].
    ///
    /// # Errors
    ///
    /// Also fails if the work is stopped.
    pub fn search_at(&mut self, index: u64, order: &Order) -> Result<Puzzle, GenerateError> {
        self.run(|generator, stop| generator.search_until(index, order, stop))?
    }
}

/// Fewer where each takes longer. On a 6x6, thousands of grids can go by without a Hard puzzle.
fn attempts(size: usize, has_cages: bool) -> u64 {
    match size as u64 {
        ..=5 if has_cages => 1_000,
        size if has_cages => 6_000_000 / size.pow(4),
        6 => 100_000,
        ..=8 => 10_000,
        size => 3_000_000 / size.pow(3),
    }
}

/// Enough of a layout to give it a stream of its own: its digits, regions, and rules with their cells.
fn describe(board: &Board) -> alloc::vec::Vec<u8> {
    let regions = board.cells().filter_map(|cell| Some(board.region(cell)? as u8));
    let rules = board.rules().iter().flat_map(|rule| {
        let cells = rule.cells().iter().flat_map(|cell| [cell.row() as u8, cell.column() as u8]);
        rule.name().bytes().chain(cells)
    });
    board.digits().iter().copied().chain(regions).chain(rules).collect()
}

/// Calls [`Generator::generate`] for ever. Skipping puzzles costs nothing.
impl Iterator for Generator {
    type Item = Result<Puzzle, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.generate())
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.next_puzzle = self.next_puzzle.wrapping_add(skipped as u64);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl FusedIterator for Generator {}
