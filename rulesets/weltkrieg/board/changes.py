"""The base of the board report's lines, and what the report leaves for later steps."""

from dataclasses import dataclass, field

from campaign.engine.orders import Order


class Change(Order):
    """Something that happened on the board last month. Its first input is its subject."""

    by_gm = True
    foreseen = True


@dataclass(frozen=True)
class Capture:
    site: str
    loser: str
    when: int
    """A board turn of last month."""


@dataclass
class Upheavals:
    captures: list[Capture] = field(default_factory=list)
    """Sites that passed to another side, in order of time."""
    disturbed: dict[str, int] = field(default_factory=dict)
    """Units that moved, were disturbed or were lost, each with the first board turn of that."""
