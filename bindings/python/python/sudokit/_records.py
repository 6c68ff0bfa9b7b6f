"""The shapes of the dicts that the package returns."""

from typing import Any, Literal, NotRequired, TypedDict


class Candidate(TypedDict):
    """A digit in a cell."""

    cell: str
    digit: int


class Statement(Candidate):
    """That a cell holds a digit, or that it does not."""

    holds: bool


# `from` is a keyword.
Link = TypedDict("Link", {"from": Statement, "to": Statement, "house": str | None, "case": int})


class Node(TypedDict):
    """That one of the cells holds a digit, or that none does."""

    digit: int
    cells: list[str]
    holds: bool
    house: str | None


class Subset(TypedDict):
    """Cells and their digits."""

    cells: list[str]
    digits: list[int]


class Uniqueness(Subset):
    """What avoids a second solution."""

    kind: str


class Rule(TypedDict):
    """A rule beyond rows, columns and regions: its name, and the keys that such a rule has."""

    rule: str
    cells: NotRequired[list[str]]
    sum: NotRequired[int]
    by: NotRequired[int]
    count: NotRequired[int]
    circle: NotRequired[list[str]]
    digits: NotRequired[list[int]]
    differences: NotRequired[list[int]]
    ratios: NotRequired[list[int]]
    sums: NotRequired[list[int]]
    pairs: NotRequired[Literal["consecutive", "all"]]
    allowed: NotRequired[list[list[int]]]


class About(TypedDict, total=False):
    """What is published with a board. The rules text is carried, but not understood."""

    title: str
    author: str
    rules_text: str


class Clues(TypedDict):
    """Some of a board's givens, by their cells, and of its rules, by their index."""

    givens: list[str]
    rules: list[int]


class Step(TypedDict):
    """One deduction, with either a placement or eliminations."""

    version: int
    technique: str
    text: str
    eureka: str | None
    placement: Candidate | None
    eliminations: list[Candidate]
    cells: list[str]
    digits: list[int]
    houses: list[str]
    links: list[Link]
    # A classic step has all of these four.
    extras: NotRequired[list[Candidate]]
    nodes: NotRequired[list[Node]]
    subsets: NotRequired[list[Subset]]
    uniqueness: NotRequired[Uniqueness | None]
    # A variant's step has those that its technique needs.
    rules: NotRequired[list[dict[str, Any]]]
    other_cells: NotRequired[list[str]]
    house_total: NotRequired[int]
    sum: NotRequired[int]
    sets: NotRequired[list[list[int]]]
    locked: NotRequired[list[list[int]]]
    floors: NotRequired[list[Candidate]]
    ceilings: NotRequired[list[Candidate]]
    remaining: NotRequired[list[Candidate]]
    cage_sums: NotRequired[list[int]]
    known: NotRequired[list[Candidate]]
    known_outside: NotRequired[list[Candidate]]
    landmarks: NotRequired[list[list[str]]]
    steps: NotRequired[list["Step"]]
    dead_end: NotRequired[dict[str, Any]]


class Cue(TypedDict):
    """One stage of a hint: its text, and what to highlight."""

    stage: Literal["nudge", "focus", "answer"]
    text: str
    technique: str | None
    cells: list[str]
    houses: list[str]
    digits: list[int]
    candidates: list[Candidate]
    eliminations: list[Candidate]
    placement: Candidate | None
    frames: NotRequired[list[list[str]]]
    nodes: NotRequired[list[Node]]
    links: NotRequired[list[list[Node]]]
    marks: NotRequired[list[list[int]]]
    supposed: NotRequired[list[Candidate]]


class Hint(TypedDict):
    """The steps to the next digit, or the cells that are wrong."""

    version: int
    kind: Literal["steps", "wrong-digits", "wrong-marks", "other-puzzle", "solved"]
    text: str
    cells: list[str]
    steps: list[Step]
    stages: list[Cue]
    cues: list[Cue]


class Cell(TypedDict):
    """What one cell of a game shows."""

    cell: str
    digit: int | None
    given: bool
    corner: list[int]
    centre: list[int]
    struck: list[int]
    candidates: list[int]
    conflict: bool
    mistake: bool


class Verdict(TypedDict):
    """Whether an answer solves a board, and the cells at fault."""

    kind: Literal[
        "correct",
        "no-board",
        "incomplete",
        "given-changed",
        "rule-broken",
        "not-published",
        "unjudged",
    ]
    correct: bool | None
    text: str
    cells: list[str]
