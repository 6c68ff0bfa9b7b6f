"""Calls on arrays."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pytest

import sudokit

CALLS: list[Callable[..., Any]] = [
    sudokit.is_valid_batch,
    sudokit.solve_batch,
    partial(sudokit.count_batch, limit=2),
    sudokit.level_batch,
    sudokit.rating_batch,
]


@pytest.mark.parametrize("kind", [None, "4x4", "6x6 diagonal", "6x6 boxes-3x2", "12x12"])
def test_batches_agree_with_single_calls(kind: str | None) -> None:
    count = 5 if kind else 300
    givens, solutions = sudokit.generate_batch(7, count, 10, "easy", kind)
    puzzles = [sudokit.generate(7, "easy", 10 + nth, kind) for nth in range(count)]
    assert givens.tolist() == [puzzle.givens.digits for puzzle in puzzles]
    assert solutions.tolist() == [puzzle.solution.digits for puzzle in puzzles]

    givens[1], givens[-2, :2] = 0, 1
    counts = np.ones(count, int)
    counts[1], counts[-2] = 2, 0
    solutions[counts != 1] = 0
    np.testing.assert_equal(sudokit.solve_batch(givens, kind), (solutions, counts))
    np.testing.assert_equal(sudokit.count_batch(givens, 2, kind), counts)
    np.testing.assert_equal(sudokit.is_valid_batch(givens, kind), counts > 0)
    np.testing.assert_equal(sudokit.level_batch(givens, kind), np.where(counts == 1, "easy", ""))


def test_levels_and_ratings() -> None:
    levels = ["easy", "medium", "hard", "expert", "extreme"]
    puzzles = [sudokit.generate(1, level) for level in levels]
    boards = [*(puzzle.givens.digits for puzzle in puzzles), [0] * 81]
    assert sudokit.level_batch(boards).tolist() == [*levels, ""]
    ratings, _ = sudokit.rating_batch(boards)
    np.testing.assert_equal(ratings, [*(puzzle.rating for puzzle in puzzles), np.nan])
    with pytest.raises(ValueError, match="level_batch"):
        sudokit.rating_batch(boards, "9x9 diagonal")


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4"])
def test_any_dtype_and_strides(dtype: str) -> None:
    givens, solutions = (it.reshape(-1, 9, 9) for it in sudokit.generate_batch(1, 6))
    views: list[Callable[[Any], Any]] = [
        lambda it: it.reshape(-1, 81),
        lambda it: it[::-2],
        lambda it: it.transpose(0, 2, 1),
        np.asfortranarray,
        lambda it: np.broadcast_to(it[0], (3, 9, 9)),
    ]
    for view in views:
        boards = view(givens.astype(dtype))
        np.testing.assert_equal(sudokit.solve_batch(boards)[0], view(solutions))
        assert sudokit.is_valid_batch(boards).all()


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(("dtype", "value"), [("i8", 300), ("u2", 256), ("i1", -1), ("u1", 10)])
def test_a_value_out_of_range(call: Callable[..., Any], dtype: str, value: int) -> None:
    boards = np.zeros((200, 9, 9), dtype)
    boards[150, 2, 8] = value
    with pytest.raises(ValueError, match=rf"boards\[150, 2, 8\] is {value}; expected 0 to 9"):
        call(boards)


@pytest.mark.parametrize("call", CALLS)
def test_shapes_and_kinds(call: Callable[..., Any]) -> None:
    for result in call([]), call(np.zeros((0, 81), int)), call(np.zeros((0, 9, 9), np.uint8)):
        assert len(result[0] if isinstance(result, tuple) else result) == 0
    for shape in (), (81,), (9, 9), (2, 80), (2, 3, 27), (2, 0), (1, 1, 9, 9):
        with pytest.raises(ValueError, match="shape"):
            call(np.zeros(shape, int))
    with pytest.raises(TypeError, match="float64"):
        call(np.zeros((1, 81)))
    with pytest.raises(ValueError, match="6x6"):
        call(np.zeros((1, 81), int), kind="6x6")
    with pytest.raises(ValueError, match="is 5; expected 0 to 4"):
        call(np.full((1, 16), 5, np.uint8))
    with pytest.raises((MemoryError, ValueError)):
        call(np.broadcast_to(np.uint8(0), (2**55, 81)))


@pytest.mark.parametrize("variant", ["killer", "jigsaw", "thermo", "arrow", "diagonal kropki"])
def test_a_kind_that_digits_cannot_hold(variant: str) -> None:
    calls = [partial(call, np.zeros((1, 81), int)) for call in CALLS]
    for call in [*calls, partial(sudokit.generate_batch, 1, 1)]:
        with pytest.raises(ValueError, match=r"sudokit\.generate or sudokit\.read"):
            call(kind=f"9x9 {variant}")


def test_counts_at_the_limits() -> None:
    assert sudokit.generate_batch(1, 0)[0].shape == (0, 81)
    last = sudokit.generate_batch(1, 1, 2**64 - 1)[0]
    assert last.tolist() == [sudokit.generate(1, index=2**64 - 1).givens.digits]
    with pytest.raises(OverflowError):
        sudokit.generate_batch(1, 2, 2**64 - 1)
    for count in -1, 2**50, 2**63, 2**80:
        with pytest.raises((MemoryError, ValueError)):
            sudokit.generate_batch(1, count)
