"""Calls on arrays of boards.

`boards` has the shape (n, cells) or (n, size, size) and any integer dtype, with 0 for an empty
cell. Each call releases the GIL, and raises `UndecidedError` after `time_limit` seconds in all.
"""

import math
import operator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._order import Order
from ._sudokit import Layout

_LEVELS = np.array(["", "easy", "medium", "hard", "expert", "extreme"])


def generate_batch(
    seed: int,
    count: int,
    start: int = 0,
    level: str | None = None,
    kind: str | None = None,
    symmetry: str | None = None,
    *,
    order: Order | None = None,
    time_limit: float | None = None,
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The givens and the solutions of `count` puzzles, each as an array of shape (count, cells).

    Row `i` is the puzzle that `generate` gives for the index `start + i`.
    """
    count, start = operator.index(count), operator.index(start)
    if count < 0:
        raise ValueError(f"count is {count}; expected 0 or more")
    layout = Layout(81, kind)
    puzzles = np.empty((2, count, layout.cells), np.uint8)
    if start + count > 2**64:
        raise OverflowError("the last index is above 2**64 - 1")
    layout.generate(puzzles, seed, start, (level, symmetry), order, time_limit)
    return puzzles[0], puzzles[1]


def is_valid_batch(
    boards: ArrayLike, kind: str | None = None, *, time_limit: float | None = None
) -> NDArray[np.bool_]:
    """For each board, whether no rule is broken."""
    layout, array = _boards(boards, kind)
    # The native loop checks bytes in passing, so they are searched only to word the error.
    digits = np.ascontiguousarray(array) if array.dtype == np.uint8 else _digits(array, layout)
    valid = np.empty(len(digits), np.bool_)
    try:
        layout.validate(digits, valid, time_limit)
    except ValueError:
        _check_range(array, layout.size)
        raise
    return valid


def solve_batch(
    boards: ArrayLike, kind: str | None = None, *, time_limit: float | None = None
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The solutions, in the shape of `boards`, and for each board a count: 0, 1, or 2 for several.

    Where the count is not 1, the solution is all zeros.
    """
    layout, array = _boards(boards, kind)
    solutions, counts = np.zeros(array.shape, np.uint8), np.empty(len(array), np.uint8)
    layout.solve(_digits(array, layout), solutions, counts, time_limit)
    return solutions, counts


def count_batch(
    boards: ArrayLike, limit: int, kind: str | None = None, *, time_limit: float | None = None
) -> NDArray[np.uint64]:
    """For each board the number of solutions, counting no further than `limit`."""
    layout, array = _boards(boards, kind)
    counts = np.empty(len(array), np.uint64)
    layout.count(_digits(array, layout), counts, limit, time_limit)
    return counts


def level_batch(
    boards: ArrayLike, kind: str | None = None, *, time_limit: float | None = None
) -> NDArray[np.str_]:
    """For each board the name of its level, or "" unless it has exactly one solution."""
    layout, array = _boards(boards, kind)
    levels = np.zeros(len(array), np.uint8)
    layout.level(_digits(array, layout), levels, time_limit)
    return _LEVELS[levels]


def rating_batch(
    boards: ArrayLike, kind: str | None = None, *, time_limit: float | None = None
) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """For each classic board its rating, and whether that is only a lower bound.

    The rating is NaN unless the board has exactly one solution.
    """
    layout, array = _boards(boards, kind)
    ratings, is_lower_bound = np.full(len(array), np.nan), np.zeros(len(array), np.bool_)
    layout.rate(_digits(array, layout), ratings, is_lower_bound, time_limit)
    return ratings, is_lower_bound


def _boards(boards: ArrayLike, kind: str | None) -> tuple[Layout, NDArray[Any]]:
    """The layout of `boards`, and them as an array of integers in a shape that fits it."""
    array = np.asarray(boards)
    if array.shape == (0,):
        # An empty list has neither a dtype nor a size of its own.
        array = np.empty((0, Layout(81, kind).cells), np.uint8)
    if array.dtype.kind not in "iu":
        raise TypeError(f"boards has the dtype {array.dtype}; expected integers")
    cells = math.prod(array.shape[1:])
    if kind is not None and array.ndim == 2 and (layout := Layout(cells, kind)).cells == cells:
        return layout, array
    size = math.isqrt(cells)
    if size < 4 or array.shape[1:] not in [(size * size,), (size, size)]:
        raise ValueError(
            f"boards has the shape {array.shape}; expected (n, cells) or (n, size, size), "
            "such as (n, 81) or (n, 9, 9)"
        )
    layout = Layout(cells, kind)
    if layout.cells != cells:
        raise ValueError(f"the boards are {size}x{size}, but the kind is {kind}")
    return layout, array


def _digits(array: NDArray[Any], layout: Layout) -> NDArray[np.uint8]:
    """The digits as bytes in reading order."""
    digits = np.ascontiguousarray(array, np.uint8)
    _check_range(array, layout.size)
    return digits


def _check_range(array: NDArray[Any], size: int) -> None:
    # Seen as unsigned, a negative number is too large, so one pass finds both faults.
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    if unsigned.max(initial=0) > size:
        place = np.unravel_index(np.argmax(unsigned > size), array.shape)
        where = ", ".join(map(str, place))
        raise ValueError(f"boards[{where}] is {array[place]}; expected 0 to {size}") from None
