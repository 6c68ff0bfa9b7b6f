"""Puzzles to order."""

import json
from dataclasses import dataclass

import numpy as np

from ._sudokit import Board


@dataclass(frozen=True, kw_only=True)
class Order:
    """What `generate` is to ask of a puzzle besides its kind, level and symmetry.

    A range is one number, or the least and the greatest, of which either may be None. Each order
    has its own sequence of puzzles for a seed.
    """

    clues: int | tuple[int | None, int | None] | None = None
    """The number of givens."""
    minimal: bool = False
    """That no given, line, dot or outside clue is spare at the puzzle's level."""
    symmetric_lines: bool = False
    """That thermometers and arrows follow the symmetry."""
    needs: str | None = None
    """A technique that the solution needs, such as "xy-wing"."""
    rating: float | tuple[float | None, float | None] | None = None
    """The rating of a plain 9x9."""
    hardest: str | None = None
    """The hardest technique allowed in a plain 9x9."""
    solution: Board | str | None = None
    """The solved plain 9x9 to dig from."""
    attempts: int | None = None
    """How many tries the search gets. More never change a puzzle that fewer found."""


def to_json(order: object) -> str:
    if not isinstance(order, Order):
        raise TypeError(f"order must be an Order, not {type(order).__name__}")
    wishes = {name: wish for name, wish in vars(order).items() if wish is not None}
    for name in wishes.keys() & {"clues", "rating"}:
        if not isinstance(wishes[name], tuple | list):
            wishes[name] = [wishes[name]] * 2
    return json.dumps(wishes, default=_plain, allow_nan=False)


def _plain(value: object) -> object:
    if isinstance(value, Board):
        return str(value)
    if isinstance(value, np.generic):
        return value.item()
    raise TypeError(f"an order cannot hold a {type(value).__name__}")
