//! The loops of the batch calls. `_batch.py` checks the arrays, and allocates those that are filled.

use numpy::{Element, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use sudokit::variant::{Board, Puzzle, SolveError, Solver};
use sudokit_bindings::generate::{Puzzles, Settings};
use sudokit_bindings::{Stop, board};

use crate::data::order_as_json;
use crate::error::{Result, bad_argument, raised};
use crate::watch::{Watch, watched};

/// Quick work never asks whether to stop. So many boards make the cost of asking for it vanish.
const BETWEEN_CHECKS: usize = 32;

/// So few let the processor fetch the next rows while it validates these.
const SMALL_BLOCK: usize = 16;

type Digits<'py> = PyReadonlyArrayDyn<'py, u8>;
type Out<'py, T> = PyReadwriteArrayDyn<'py, T>;

/// The grid and the rules that all boards of an array share.
#[pyclass(module = "sudokit._sudokit", frozen)]
pub struct Layout {
    empty: Board,
    kind: Option<String>,
}

#[pymethods]
impl Layout {
    #[new]
    fn new(cells: usize, kind: Option<String>) -> Result<Self> {
        Ok(Self { empty: board::empty(cells, kind.as_deref())?, kind })
    }

    #[getter]
    fn size(&self) -> usize {
        self.empty.size()
    }

    #[getter]
    fn cells(&self) -> usize {
        self.empty.digits().len()
    }

    /// Fills `puzzles` with all the givens, and then all the solutions.
    fn generate(
        &self,
        mut puzzles: Out<u8>,
        seed: u64,
        start: u64,
        settings: (Option<String>, Option<String>),
        order: Option<&Bound<PyAny>>,
        time_limit: Option<f64>,
    ) -> Result<()> {
        let ((level, symmetry), order) = (settings, order.map(order_as_json).transpose()?);
        let [kind, level, symmetry, order] =
            [&self.kind, &level, &symmetry, &order].map(Option::as_deref);
        let source = Puzzles::new(seed, Settings { kind, layout: None, level, symmetry, order })?;
        let (py, puzzles) = (puzzles.py(), output(&mut puzzles)?);
        let (givens, solutions) = puzzles.split_at_mut(puzzles.len() / 2);
        let rows = self.rows_mut(givens).zip(self.rows_mut(solutions));
        watched(py, time_limit, |watch| {
            for ((givens, solution), index) in rows.zip(start..=u64::MAX) {
                watch.check()?;
                let puzzle = watch.run(|stop| source.at(index, stop))??;
                givens.copy_from_slice(puzzle.givens().digits());
                solution.copy_from_slice(puzzle.solution().digits());
            }
            Ok(())
        })
    }

    /// Checks the range of the digits itself, since a pass of its own would double the time.
    fn validate(
        &self,
        boards: Digits,
        mut valid: Out<bool>,
        time_limit: Option<f64>,
    ) -> Result<()> {
        let (py, boards, valid) = (boards.py(), input(&boards)?, output(&mut valid)?);
        watched(py, time_limit, |watch| {
            // A classic board is checked in 5 ns, so that even making a board of any kind shows.
            if self.empty.to_classic().is_none() {
                return self.each(watch, boards, valid, |board, valid, _| {
                    *valid = board.is_valid();
                });
            }
            let mut block = [sudokit::Board::EMPTY; SMALL_BLOCK];
            let blocks =
                boards.as_chunks().0.chunks(SMALL_BLOCK).zip(valid.chunks_mut(SMALL_BLOCK));
            for (nth, (rows, valid)) in blocks.enumerate() {
                // Reading the clock costs as much as several boards.
                if nth % 256 == 0 {
                    watch.check()?;
                }
                let boards = classic(rows, &mut block)?;
                valid.iter_mut().zip(boards).for_each(|(valid, board)| *valid = board.is_valid());
            }
            Ok(())
        })
    }

    /// Leaves the rows of `solutions` alone where the count is not 1.
    fn solve(
        &self,
        boards: Digits,
        mut solutions: Out<u8>,
        mut counts: Out<u8>,
        time_limit: Option<f64>,
    ) -> Result<()> {
        let (py, boards) = (boards.py(), input(&boards)?);
        let answers = self.rows_mut(output(&mut solutions)?).zip(output(&mut counts)?);
        watched(py, time_limit, |watch| {
            self.each(watch, boards, answers, |board, (row, count), stop| {
                *count = match Solver::new(board).stop_when(stop).solve() {
                    Ok(solution) => {
                        row.copy_from_slice(solution.digits());
                        1
                    }
                    Err(SolveError::MultipleSolutions(_)) => 2,
                    Err(_) => 0,
                };
            })
        })
    }

    fn count(
        &self,
        boards: Digits,
        mut counts: Out<u64>,
        limit: u64,
        time_limit: Option<f64>,
    ) -> Result<()> {
        let (py, boards, counts) = (boards.py(), input(&boards)?, output(&mut counts)?);
        watched(py, time_limit, |watch| {
            self.each(watch, boards, counts, |board, count, stop| {
                *count = Solver::new(board).stop_when(stop).count_solutions(limit).unwrap_or(0);
            })
        })
    }

    /// Numbers the levels from 1, and leaves a board that is no puzzle alone.
    fn level(&self, boards: Digits, mut levels: Out<u8>, time_limit: Option<f64>) -> Result<()> {
        let (py, boards, levels) = (boards.py(), input(&boards)?, output(&mut levels)?);
        watched(py, time_limit, |watch| {
            self.each(watch, boards, levels, |board, number, stop| {
                let level =
                    prove(board, stop).and_then(|puzzle| puzzle.stop_when(stop).level().ok());
                *number = level.map_or(*number, |level| level as u8 + 1);
            })
        })
    }

    /// Leaves a board that is no puzzle alone.
    fn rate(
        &self,
        boards: Digits,
        mut ratings: Out<f64>,
        mut bounds: Out<bool>,
        time_limit: Option<f64>,
    ) -> Result<()> {
        if self.empty.to_classic().is_none() {
            return Err(bad_argument("only plain 9x9 has ratings; use level_batch".into()));
        }
        let (py, boards) = (boards.py(), input(&boards)?);
        let answers = output(&mut ratings)?.iter_mut().zip(output(&mut bounds)?);
        watched(py, time_limit, |watch| {
            self.each(watch, boards, answers, |board, (value, is_lower_bound), stop| {
                let grade =
                    prove(board, stop).and_then(|puzzle| puzzle.stop_when(stop).grade().ok());
                if let Some(rating) = grade.and_then(|grade| grade.rating) {
                    *value = f64::from(rating.tenths()) / 10.0;
                    *is_lower_bound = rating.is_lower_bound();
                }
            })
        })
    }
}

impl Layout {
    fn rows_mut<'a>(&self, digits: &'a mut [u8]) -> std::slice::ChunksExactMut<'a, u8> {
        digits.chunks_exact_mut(self.cells())
    }

    /// Gives `work` each board with the place for its answer. Once that has been told to stop, the
    /// call fails, whatever it wrote.
    fn each<T>(
        &self,
        watch: &mut Watch,
        boards: &[u8],
        answers: impl IntoIterator<Item = T>,
        work: impl Fn(&Board, T, Stop),
    ) -> Result<()> {
        let rows = boards.chunks_exact(self.cells());
        for (nth, (digits, answer)) in rows.zip(answers).enumerate() {
            if nth % BETWEEN_CHECKS == 0 {
                watch.check()?;
            }
            let board = self.empty.with_digits(digits).map_err(raised)?;
            watch.run(|stop| work(&board, answer, stop))?;
        }
        Ok(())
    }
}

fn prove(board: &Board, stop: Stop) -> Option<Puzzle> {
    Solver::new(board).stop_when(stop).puzzle().ok()
}

/// Copies `rows` into `block`. `_batch.py` finds the place of a digit that is refused.
fn classic<'a, const N: usize>(
    rows: &[[u8; 81]],
    block: &'a mut [sudokit::Board; N],
) -> Result<&'a [sudokit::Board]> {
    for (board, &row) in block.iter_mut().zip(rows) {
        *board = row.try_into().map_err(|_| bad_argument("a digit is above 9".into()))?;
    }
    Ok(&block[..rows.len()])
}

fn input<'a>(array: &'a Digits) -> PyResult<&'a [u8]> {
    Ok(array.as_slice()?)
}

fn output<'a, T: Element>(array: &'a mut Out<T>) -> PyResult<&'a mut [T]> {
    Ok(array.as_slice_mut()?)
}
