"""Games, hints and the records that they give."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import sudokit
from sudokit import Game

GERMAN = Path(__file__).parents[3] / "examples" / "german.txt"


def fits(value: Any, shape: Any) -> bool:
    """Whether `value` has the type `shape`, with no key that it does not declare."""
    origin, arguments = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        fields = get_type_hints(shape)
        return (
            isinstance(value, dict)
            and shape.__required_keys__ <= value.keys() <= fields.keys()
            and all(fits(item, fields[key]) for key, item in value.items())
        )
    if origin is list:
        return isinstance(value, list) and all(fits(item, arguments[0]) for item in value)
    if origin is Literal:
        return value in arguments
    if arguments and origin is not dict:
        return any(fits(value, option) for option in arguments)
    return isinstance(value, origin or shape)


@pytest.mark.parametrize("kind", [None, "9x9 killer", "9x9 thermo arrow kropki", "9x9 jigsaw"])
def test_hints_solve_a_game_and_fit_their_types(kind: str | None) -> None:
    puzzle = sudokit.generate(4, "extreme" if kind is None else "hard", kind=kind)
    steps, game = puzzle.steps(), Game(puzzle)
    assert steps and fits(steps, list[sudokit.Step])
    assert game.hint() == puzzle.hint(puzzle.givens) == puzzle.hint(str(puzzle))
    assert game.svg("answer") != game.svg()
    while not game.is_solved():
        assert fits(game.hint(), sudokit.Hint)
        assert game.apply_hint()
    assert game.board == puzzle.solution and game.hint()["kind"] == "solved"
    assert fits(game.cells(), list[sudokit.Cell])
    assert fits(puzzle.givens.verify(puzzle.givens), sudokit.Verdict)


@pytest.mark.parametrize("kind", [None, "6x6 diagonal"])
def test_moves_undo_and_saves(kind: str | None) -> None:
    puzzle = sudokit.generate(5, kind=kind)
    game = Game(puzzle)
    start = game.cells()
    nth, cell = next((nth, it) for nth, it in enumerate(start) if len(it["candidates"]) > 1)
    name = cell["cell"]
    right = puzzle.solution.digits[nth]
    wrong = next(it for it in cell["candidates"] if it != right)

    empty = (it["cell"] for nth, it in enumerate(start) if not game.board.digits[nth])
    assert game.toggle_note(empty, right, "corner")
    assert game.toggle_note(name, right) and game.strike([name], wrong)
    cell = game.cells()[nth]
    assert (cell["corner"], cell["centre"], cell["struck"]) == ([right], [right], [wrong])
    assert game.restore(name, wrong) and game.clear_notes({name}) and game.fill_notes()
    assert game.enter(name, wrong) and not game.enter(name, wrong)
    assert (game.hint()["kind"], game.hint()["cells"]) == ("wrong-digits", [name])
    assert game.erase(name) and game.undo() and game.can_redo

    for loaded in Game.load(str(game)), pickle.loads(pickle.dumps(game)):
        assert (loaded.save(), loaded.puzzle) == (game.save(), puzzle)
    assert game.redo() and game.restart() and game.can_undo
    assert game.cells() == start


def test_a_refused_move_changes_nothing() -> None:
    game = Game(sudokit.generate(0))
    save = game.save()
    with pytest.raises(sudokit.MoveError, match="r1c2"):
        game.enter(["r1c1", "r1c2"], 1)
    with pytest.raises(sudokit.MoveError, match="10"):
        game.enter("r1c1", 10)
    with pytest.raises(ValueError, match="cell"):
        game.erase("top left")
    with pytest.raises(sudokit.ReadError):
        Game.load(save[:-5])
    assert game.save() == save


def test_a_language() -> None:
    german = sudokit.Language(GERMAN.read_text(encoding="utf-8"))
    puzzle = sudokit.generate(0)
    assert {pickle.loads(pickle.dumps(german))} == {german}
    assert puzzle.steps(german)[0]["text"] != puzzle.steps()[0]["text"]
    assert Game(puzzle).hint(german) == puzzle.hint(puzzle.givens, german) != Game(puzzle).hint()
    assert "Zeile" in puzzle.givens.rules_text(german)


def test_a_hint_is_walked_cue_by_cue() -> None:
    puzzle = sudokit.generate(1, "hard", kind="9x9 killer")
    game = sudokit.Game(puzzle)
    hint = game.hint()
    assert [cue["text"] for cue in hint["cues"]] == [step["text"] for step in hint["steps"]]
    assert hint["cues"][0]["marks"] == [cell["candidates"] for cell in game.cells()]
    assert 'class="mark"' in game.svg(cue=0)
    with pytest.raises(ValueError, match="cues"):
        game.svg(cue=len(hint["cues"]))
    assert "cage" in sudokit.Language("version = 1").lesson("cage-combinations")
    assert puzzle.effort > sudokit.generate(1, "easy", kind="9x9 killer").effort


def test_threads_take_turns_at_one_game() -> None:
    puzzle = sudokit.generate(1, "hard", kind="9x9 killer")
    shared, alone = Game(puzzle), Game(puzzle)

    def play(game: Game) -> int:
        moves = 0
        while game.apply_hint():
            moves += 1
            assert game.hint()["text"]
        return moves

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(play, [shared] * 4)) == play(alone)
    assert shared.is_solved()
    assert shared.save() == alone.save()
