"""Building boards, a setter's questions, transforms, orders and `find`."""

import pickle

import numpy as np
import pytest

import sudokit
from sudokit import Board, Order

CAGE: sudokit.Rule = {"rule": "cage", "sum": 7, "cells": ["r1c2", "r1c3"]}


def test_a_board_is_built_changed_and_written_as_a_link():
    empty = Board.empty("4x4")
    board = empty.with_rule(CAGE).with_rule({"rule": "anti_king"}).with_digit("r4c4", 2)
    assert (empty.rules, board.rules) == ([], [CAGE, {"rule": "anti_king"}])
    board = board.without_rule(1).with_about(title="First", author="A setter")
    for text in [board.to_link(), board.to_fpuzzles()]:
        assert sudokit.read(text).to_json() == board.to_json()
    assert board.without_rule(0).with_digit("r4c4", 0) == empty
    assert board.with_about(title="").about == {"author": "A setter"}
    assert empty.with_rule({**CAGE, "sum": np.int64(7)}).rules == [CAGE]
    assert len(Board.empty("9x9 jigsaw diagonal").rules) == 2
    assert "The cells r1c2, r1c3 hold different numbers that add up to 7." in board.to_words()

    jigsaw = sudokit.generate(1, kind="5x5 jigsaw").givens
    assert Board.empty("5x5 jigsaw").regions is None
    assert Board.empty("5x5 jigsaw").with_regions(jigsaw.regions).regions == jigsaw.regions
    assert jigsaw.with_regions(None).digits == jigsaw.digits


def test_a_setter_s_questions_are_answered():
    board = Board.empty("4x4").with_rule(CAGE).with_digit("r1c4", 1)
    assert board.clash() is None and len(board.differences()) >= 2
    assert board.true_candidates()[:4] == [[2], [3, 4], [3, 4], [1]]
    broken = board.with_digit("r1c1", 4)
    assert broken.clash() == {"givens": ["r1c1"], "rules": [0]}
    assert broken.differences() == [] and broken.true_candidates() == [[]] * 16
    with pytest.raises(sudokit.MultipleSolutionsError):
        board.spare_clues()
    solved = sudokit.read("2341412312343412").with_rule(CAGE)
    assert solved.spare_clues() == {"givens": solved.cells, "rules": [0]}
    for ask in [Board.true_candidates, Board.differences, Board.spare_clues, Board.clash]:
        with pytest.raises(sudokit.UndecidedError):
            ask(Board.empty("25x25"), time_limit=0)


@pytest.mark.parametrize("kind", ["9x9", "6x6 killer", "9x9 windmill"])
def test_disguises_share_a_form_and_carry_the_solution(kind):
    puzzle = sudokit.generate(1, kind=kind)
    board = puzzle.givens
    backwards = np.arange(board.size, 0, -1)
    for other in [board.turned(), board.mirrored(), board.relabelled(backwards)]:
        assert other != board and other.canonical() == board.canonical()
    assert board.disguised(3).solve() == puzzle.solution.disguised(3)
    assert board.turned(-1) == board.turned(3)


def test_orders_are_met():
    order = Order(clues=(24, 26), needs="xy-wing")
    puzzle = sudokit.generate(9, index=2, order=pickle.loads(pickle.dumps(order)))
    assert 24 <= np.count_nonzero(puzzle.givens.digits) <= 26
    givens, _ = sudokit.generate_batch(9, 1, start=2, order=order)
    assert givens[0].tolist() == puzzle.givens.digits
    assert (sudokit.generate(1, order=Order(rating=(7, None))).rating or 0) >= 7
    assert sudokit.generate(1, order=Order(solution=puzzle.solution)).solution == puzzle.solution
    thermo = sudokit.generate(1, kind="9x9 thermo", order=Order(clues=35))
    assert np.count_nonzero(thermo.givens.digits) == 35
    layout = Board.empty("6x6").with_rule(CAGE)
    assert sudokit.generate(1, "easy", layout=layout).givens.rules == [CAGE]
    assert {"killer", "samurai"} < set(sudokit.variants())
    with pytest.raises(sudokit.GenerateError, match="17 to 81"):
        sudokit.generate(1, order=Order(clues=(None, 16)))


def test_find_lists_a_technique_s_instances():
    puzzle = sudokit.generate(42, kind="9x9 killer")
    steps = puzzle.find(puzzle.givens, "cage-combinations")
    assert len(steps) > 5 and {step["technique"] for step in steps} == {"cage-combinations"}
    assert sudokit.Game(puzzle).find("cage-combinations") == steps
    english = sudokit.Language.ENGLISH
    assert "cage" in english.lesson("cage-combinations") and "r4c5" in english.notation()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda board: board.with_rule({**CAGE, "sum": 40}), ValueError, "the sum is 40"),
        (lambda board: board.with_rule({"rule": "fog"}), ValueError, "fog"),
        (lambda board: board.with_rule("cage"), TypeError, "dict"),
        (lambda board: board.without_rule(1), ValueError, "no rule 1"),
        (lambda board: board.with_digit("r5c1", 1), ValueError, "r5c1 is outside"),
        (lambda board: board.with_digit("r1c1", 5), ValueError, "too large"),
        (lambda board: board.with_regions([0] * 16), ValueError, "region 0"),
        (lambda board: board.relabelled([2, 1, 3, 4]), ValueError, "does not allow"),
        (lambda board: board.relabelled([1, 2, 3, 400]), ValueError, "400"),
        (lambda _: Board.empty("9x9 samurai").to_link(), ValueError, "overlapping"),
        (lambda _: Board.empty("9x9 killer"), ValueError, "its own clues"),
        (lambda _: sudokit.generate(1, order=Order(clues=(30, 20))), ValueError, "backwards"),
        (lambda _: sudokit.generate(1, order=Order(clues=-1)), ValueError, "clues cannot be"),
        (lambda _: sudokit.generate(1, order=Order(needs="luck")), ValueError, "technique"),
        (lambda board: sudokit.generate(1, order=board), TypeError, "must be an Order"),
        (lambda board: sudokit.generate(1, kind="4x4", layout=board), ValueError, "not both"),
    ],
)
def test_a_wrong_argument_has_the_crate_s_message(call, error, message):
    with pytest.raises(error, match=message):
        call(Board.empty("4x4").with_rule(CAGE))
