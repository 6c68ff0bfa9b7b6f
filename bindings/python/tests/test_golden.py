"""The seed promise: the values that the crate pins, read from its own tests."""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import pytest

import sudokit

GOLDEN = Path(__file__).parents[3] / "tests" / "golden"
LEVELS = ["easy", "medium", "hard", "expert", "extreme"]
SYMMETRIES = [
    "none",
    "half-turn",
    "quarter-turn",
    "left-right",
    "top-bottom",
    "diagonal",
    "anti-diagonal",
    "both-axes",
    "both-diagonals",
    "eightfold",
]
KINDS = re.findall(
    r'\("(.+)", &Level::ALL(?:\[(\d?)\.\.(\d)\])?, (0x\w+)\)', (GOLDEN / "variants.rs").read_text()
)


def fnv(data: Iterable[int]) -> int:
    digest = 0xCBF29CE484222325
    for byte in data:
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return digest


def test_single_seeds() -> None:
    last = 2**64 - 1
    puzzles = [
        sudokit.generate(0),
        sudokit.generate(seed=42, level="hard", index=0, symmetry="half-turn"),
        sudokit.generate(last, "easy", last),
    ]
    pinned = re.findall(r'"([.1-9]{81})"', (GOLDEN / "mod.rs").read_text())
    assert [str(puzzle.givens) for puzzle in puzzles] == pinned[:3]


@pytest.mark.parametrize(
    ("level", "index", "digest"),
    [
        (None, 1, 0x2CE90240B3FFC5B2),
        ("easy", 2**40, 0x860E7BD3E5B65D95),
        ("medium", 2**40, 0x724CD64B1CD2ECF9),
        ("hard", 2**40, 0xCB451CFE9BCB6C66),
        ("expert", 2**40, 0xA13918E147E28E53),
        ("extreme", 2**40, 0x2B454173B381E657),
    ],
)
def test_levels_and_symmetries(level: str | None, index: int, digest: int) -> None:
    puzzles = (sudokit.generate(2026, level, index, symmetry=it) for it in SYMMETRIES)
    assert fnv(chain.from_iterable(puzzle.givens.digits for puzzle in puzzles)) == digest
    rows = (sudokit.generate_batch(2026, 1, index, level, symmetry=it)[0] for it in SYMMETRIES)
    assert fnv(b"".join(row.tobytes() for row in rows)) == digest


def test_the_pinned_kinds_are_found() -> None:
    assert len(KINDS) >= 16


@pytest.mark.parametrize(("kind", "first", "end", "digest"), KINDS)
def test_variants(kind: str, first: str, end: str, digest: str) -> None:
    texts = (
        str(sudokit.generate(2026, level, 2**40, kind, symmetry))
        for level in LEVELS[int(first or 0) : int(end or 5)]
        for symmetry in SYMMETRIES[:2]
    )
    assert fnv("".join(texts).encode()) == int(digest, 16)


def test_ratings() -> None:
    lines = [line.split() for line in (GOLDEN / "ratings.txt").read_text().splitlines()]
    puzzles = [sudokit.Puzzle(givens) for givens, _ in lines]
    ratings = [ratings.split("/")[0] for _, ratings in lines]
    pinned = [(float(rating.rstrip("+")), rating.endswith("+")) for rating in ratings]
    assert [(puzzle.rating, puzzle.rating_is_lower_bound) for puzzle in puzzles] == pinned
    batch = sudokit.rating_batch([puzzle.givens.digits for puzzle in puzzles])
    assert list(zip(*batch, strict=True)) == pinned
    assert batch[1].any()
