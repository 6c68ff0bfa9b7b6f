//! The loops of the batch calls. `_batch.py` checks the arrays, and allocates those that are filled.

use numpy::{Element, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use sudokit::SolveError;
use sudokit_bindings::{Board, ErrorKind, Generator, Puzzle};

use crate::board::empty_board;
use crate::error::{Result, bad_argument};
use crate::watch::{Watch, watched};

/// So many classic boards stay in the first cache, and make the clock's cost vanish.
const BLOCK: usize = 128;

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
        Ok(Self { empty: empty_board(cells, kind.as_deref())?, kind })
    }

    #[getter]
    fn size(&self) -> usize {
        self.empty.size()
    }

    /// Fills `puzzles` with all the givens, and then all the solutions.
    fn generate(
        &self,
        mut puzzles: Out<u8>,
        seed: u64,
        start: u64,
        level: Option<&str>,
        symmetry: Option<&str>,
        time_limit: Option<f64>,
    ) -> Result<()> {
        let generator = Generator::new(seed, self.kind.as_deref(), level, symmetry)?;
        let (py, puzzles) = (puzzles.py(), output(&mut puzzles)?);
        let (givens, solutions) = puzzles.split_at_mut(puzzles.len() / 2);
        let rows = self.rows_mut(givens).zip(self.rows_mut(solutions));
        watched(py, time_limit, |watch| {
            for ((givens, solution), index) in rows.zip(start..=u64::MAX) {
                watch.check()?;
                let generator = generator.clone();
                let puzzle = watch.wait(self.is_small(), move || generator.puzzle_at(index))??;
                givens.copy_from_slice(&puzzle.givens().digits());
                solution.copy_from_slice(&puzzle.solution().digits());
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
            if let Board::Variant(_) = self.empty {
                return self.each(watch, boards, valid, |_, board, valid| {
                    *valid = board.is_valid();
                    Ok(())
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
        let mut answers = self.rows_mut(output(&mut solutions)?).zip(output(&mut counts)?);
        watched(py, time_limit, |watch| {
            if let Board::Variant(_) = self.empty {
                return self.each(watch, boards, answers, |watch, board, (row, count)| {
                    match watch.search(|stop| board.solve(stop))? {
                        Ok(solution) => {
                            row.copy_from_slice(&solution.digits());
                            *count = 1;
                        }
                        Err(error) if error.kind == ErrorKind::MultipleSolutions => *count = 2,
                        Err(_) => *count = 0,
                    }
                    Ok(())
                });
            }
            let mut block = [sudokit::Board::EMPTY; BLOCK];
            for rows in boards.as_chunks().0.chunks(BLOCK) {
                watch.check()?;
                let results = sudokit::solve_batch(classic(rows, &mut block)?.iter().copied());
                for (result, (row, count)) in results.zip(&mut answers) {
                    *count = match result {
                        Ok(solution) => {
                            row.copy_from_slice(&<[u8; 81]>::from(solution));
                            1
                        }
                        Err(SolveError::MultipleSolutions) => 2,
                        Err(_) => 0,
                    };
                }
            }
            Ok(())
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
            self.each(watch, boards, counts, |watch, board, count| {
                *count = watch.search(|stop| board.count_solutions(limit, stop))??;
                Ok(())
            })
        })
    }

    /// Numbers the levels from 1, and leaves a board that is no puzzle alone.
    fn level(&self, boards: Digits, mut levels: Out<u8>, time_limit: Option<f64>) -> Result<()> {
        let (py, boards, levels) = (boards.py(), input(&boards)?, output(&mut levels)?);
        watched(py, time_limit, |watch| {
            self.each(watch, boards, levels, |watch, board, level| {
                if let Ok(puzzle) = watch.search(|stop| Puzzle::new(&board, stop))? {
                    *level = watch.wait(self.is_small(), move || puzzle.level())? as u8 + 1;
                }
                Ok(())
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
        if let Board::Variant(_) = self.empty {
            return Err(bad_argument("only plain 9x9 has ratings; use level_batch".into()));
        }
        let (py, boards) = (boards.py(), input(&boards)?);
        let answers = output(&mut ratings)?.iter_mut().zip(output(&mut bounds)?);
        watched(py, time_limit, |watch| {
            self.each(watch, boards, answers, |watch, board, (value, is_lower_bound)| {
                let puzzle = watch.search(|stop| Puzzle::new(&board, stop))?;
                if let Some(rating) = puzzle.ok().and_then(|puzzle| puzzle.rating()) {
                    *value = f64::from(rating.tenths()) / 10.0;
                    *is_lower_bound = rating.is_lower_bound();
                }
                Ok(())
            })
        })
    }
}

impl Layout {
    /// Whether one puzzle is so quick that a thread for it would show in the time.
    fn is_small(&self) -> bool {
        self.size() <= 9
    }

    fn rows_mut<'a>(&self, digits: &'a mut [u8]) -> std::slice::ChunksExactMut<'a, u8> {
        digits.chunks_exact_mut(self.size().pow(2))
    }

    /// Gives `work` each board with the place for its answer.
    fn each<T>(
        &self,
        watch: &mut Watch,
        boards: &[u8],
        answers: impl IntoIterator<Item = T>,
        work: impl Fn(&mut Watch, Board, T) -> Result<()>,
    ) -> Result<()> {
        boards.chunks_exact(self.size().pow(2)).zip(answers).try_for_each(|(digits, answer)| {
            watch.check()?;
            work(watch, self.empty.with_digits(digits)?, answer)
        })
    }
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
