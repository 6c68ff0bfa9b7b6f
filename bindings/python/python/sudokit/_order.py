"""Puzzles to order."""

from dataclasses import dataclass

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


def wishes(order: object) -> dict[str, object]:
    """The order as plain data, with both ends of each range."""
    if not isinstance(order, Order):
        raise TypeError(f"order must be an Order, not {type(order).__name__}")
    plain = {name: wish for name, wish in vars(order).items() if wish is not None}
    for name in plain.keys() & {"clues", "rating"}:
        if not isinstance(plain[name], tuple | list):
            plain[name] = [plain[name]] * 2
    if isinstance(order.solution, Board):
        plain["solution"] = str(order.solution)
    return plain
