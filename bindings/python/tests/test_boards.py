"""Boards, puzzles and their errors."""

import copy
import itertools
import json
import pickle
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import sudokit
from sudokit import Board, Puzzle

KINDS = [None, "4x4", "12x12", "9x9 diagonal", "7x7 jigsaw", "6x6 killer", "6x6 thermo kropki"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_of_any_kind(kind: str | None) -> None:
    puzzle = sudokit.generate(1, "medium", kind=kind)
    givens, solution = puzzle.givens, puzzle.solution
    assert puzzle.level == "medium"
    assert (puzzle.rating is None) == (kind is not None)
    assert givens.is_valid() and not givens.is_solved() and solution.is_solved()
    assert givens.solve() == solution and givens.count_solutions(5) == 1
    assert sudokit.read(str(givens)) == sudokit.read(givens.to_json()) == givens
    assert Puzzle(givens) == Puzzle(str(givens)) == puzzle
    assert givens.verify(solution)["kind"] == "correct"
    assert givens.verify(f"It is {np.asarray(solution).tolist()}.")["kind"] == "correct"
    assert givens.verify("No idea.")["kind"] == "no-board"
    assert "row" in givens.rules_text()
    pictures = {givens.svg(), givens.svg(solution), givens._repr_svg_()}
    assert len(pictures) == 2
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in pictures)


@pytest.mark.parametrize("kind", KINDS)
def test_values_compare_hash_print_and_pickle(kind: str | None) -> None:
    puzzle, other = (sudokit.generate(seed, kind=kind) for seed in (1, 2))
    for value in puzzle, puzzle.givens:
        copies = [pickle.loads(pickle.dumps(value)), copy.deepcopy(value), eval(repr(value))]
        assert {value, *copies} == {value}
        assert value not in (other, other.givens, str(value), None)


def test_digits_in_and_out() -> None:
    board = sudokit.generate(3).givens
    array = np.asarray(board)
    assert array.shape == (9, 9) and array.dtype == np.uint8
    assert np.asarray(board, dtype=np.int64).dtype == np.int64
    for digits in board.digits, array, array.tolist(), array.ravel().astype(np.int64):
        assert Board.from_digits(digits) == board
    assert Board.from_digits(board.digits, "9x9 diagonal") != board
    assert f"{board}" == str(board) and sudokit.read(f"{board:#}") == board
    assert sudokit.read_all(f"{board}\n{board}\n") == [board, board]


def test_conflicts() -> None:
    board = sudokit.read("11" + "." * 79)
    assert not board.is_valid()
    assert board.conflicts() == ["r1c1", "r1c2"]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: sudokit.read("123"), sudokit.ReadError, "line 1"),
        (lambda: sudokit.read("." * 81).solve(), sudokit.MultipleSolutionsError, "solution"),
        (lambda: Puzzle("11" + "." * 79), sudokit.NoSolutionError, "r1c2|row 1"),
        (lambda: sudokit.generate(1, "extreme", kind="4x4"), sudokit.GenerateError, "extreme"),
        (lambda: sudokit.Language("nonsense"), sudokit.ReadError, "version"),
        (lambda: sudokit.generate(1, "harder"), ValueError, "easy"),
        (lambda: sudokit.generate(1, kind="9x9 kiler"), ValueError, "kiler"),
        (lambda: sudokit.generate(-1), OverflowError, None),
        (lambda: sudokit.generate(2**64), OverflowError, None),
        (lambda: sudokit.generate(1, time_limit=float("nan")), ValueError, "time_limit"),
        (lambda: Board.from_digits([0, 300] + [0] * 79), ValueError, "r1c2 holds 300"),
        (lambda: Board.from_digits([0] * 80), ValueError, "80"),
        (lambda: Board.from_digits([]), ValueError, "0"),
        (lambda: Board.from_digits([0] * 16, "9x9"), ValueError, "16"),
        (lambda: Board.from_digits([[0] * 8] * 2), ValueError, "row 1 has 8"),
        (lambda: Board.from_digits(itertools.count()), ValueError, "at most"),
        (lambda: Board.from_digits(np.zeros(81)), TypeError, "float"),
        (lambda: Board.from_digits([0] * 81, "9x9 killer"), ValueError, "sudokit.read"),
        (lambda: sudokit.generate(1).hint("." * 16), ValueError, "16"),
        (lambda: Puzzle(5), TypeError, "Board or its text"),  # type: ignore[arg-type]
    ],
)
def test_errors(call: Callable[[], Any], error: type[Exception], message: str | None) -> None:
    with pytest.raises(error, match=message) as caught:
        call()
    assert caught.type is type(pickle.loads(pickle.dumps(caught.value))) is error
    if error.__module__ == "sudokit":
        assert issubclass(error, sudokit.SudokuError) and issubclass(error, ValueError)


def test_the_words_of_a_puzzle_stay_with_it() -> None:
    line = str(sudokit.generate(1).givens)
    board = sudokit.read(json.dumps({"puzzle": line, "title": "Monday"}))
    assert str(board) == line
    assert json.loads(pickle.loads(pickle.dumps(board)).to_json())["title"] == "Monday"

    rules = "Digits increase along thermometers."
    board = sudokit.read(json.dumps({"puzzle": "1" + "." * 15, "rules": rules}))
    verdict = board.verify("1234341221434321")
    assert (verdict["kind"], verdict["correct"]) == ("unjudged", None)


def test_a_kind_tells_its_levels() -> None:
    assert sudokit.levels() == ["easy", "medium", "hard", "expert", "extreme"]
    kind = "6x6 anti-knight"
    made = [sudokit.generate(1, level, kind=kind).level for level in sudokit.levels(kind)]
    assert made == ["easy", "medium", "hard"]
    with pytest.raises(sudokit.GenerateError, match="there is no expert"):
        sudokit.generate(1, "expert", kind=kind)
    with pytest.raises(ValueError, match="unknown word"):
        sudokit.levels("9x9 tough")


def test_a_samurai_is_made_stored_and_solved_like_any_puzzle() -> None:
    kind = "9x9 samurai"
    puzzle = sudokit.generate(1, "medium", kind=kind)
    givens = puzzle.givens
    assert (givens.size, givens.grids) == (9, ["r1c1", "r1c13", "r7c7", "r13c1", "r13c13"])
    assert (np.asarray(givens).shape, givens.cells[9]) == ((369,), "r1c13")
    assert sudokit.read(str(givens)).solve() == puzzle.solution
    solutions, counts = sudokit.solve_batch(np.asarray(givens)[None], kind=kind)
    assert (solutions[0].tolist(), counts[0]) == (puzzle.solution.digits, 1)
