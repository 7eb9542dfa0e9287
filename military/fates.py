"""What a result may say of a unit beyond its counts. Each ruleset lists its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from campaign.spelling import read_flag


@dataclass(frozen=True)
class Fate:
    """A column of a result's table, and a box in its grid."""

    key: str
    """In the unit's part of the result."""
    heading: str
    help: str
    read: Callable[[str], str | int] = read_flag
    """Raises ValidationError."""
    also: Sequence[str] = ()
    """Other spellings of the heading."""
    by_gm: bool = False
    """Players cannot report it."""

    @property
    def is_flag(self) -> bool:
        return self.read is read_flag

    def write(self, value: str | int) -> str:
        return ("yes" if value else "no") if self.is_flag else str(value)


DESTROYED = Fate("evaporated", "Destroyed", "Yes if it lost all that it had.", also=["evaporated"])
