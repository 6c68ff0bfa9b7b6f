"""Fast sudoku: validate, solve, rate, explain, and generate the same puzzle from a seed for ever.

>>> import sudokit
>>> puzzle = sudokit.generate(seed=42, level="hard", index=0)
>>> puzzle.givens.solve() == puzzle.solution
True
"""

from ._batch import (
    count_batch,
    generate_batch,
    is_valid_batch,
    level_batch,
    rating_batch,
    solve_batch,
)
from ._order import Order
from ._records import About, Candidate, Cell, Clues, Cue, Hint, Rule, Step, Verdict
from ._sudokit import (
    Board,
    Game,
    GenerateError,
    Language,
    MoveError,
    MultipleSolutionsError,
    NoSolutionError,
    Puzzle,
    ReadError,
    SudokuError,
    UndecidedError,
    generate,
    levels,
    read,
    read_all,
    variants,
)
from ._sudokit import __version__ as __version__

__all__ = [
    "About",
    "Board",
    "Candidate",
    "Cell",
    "Clues",
    "Cue",
    "Game",
    "GenerateError",
    "Hint",
    "Language",
    "MoveError",
    "MultipleSolutionsError",
    "NoSolutionError",
    "Order",
    "Puzzle",
    "ReadError",
    "Rule",
    "Step",
    "SudokuError",
    "UndecidedError",
    "Verdict",
    "count_batch",
    "generate",
    "generate_batch",
    "is_valid_batch",
    "level_batch",
    "levels",
    "rating_batch",
    "read",
    "read_all",
    "solve_batch",
    "variants",
]
