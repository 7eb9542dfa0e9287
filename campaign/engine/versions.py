"""A table as one revision left it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from operator import attrgetter
from typing import Any, TypeVar

from campaign.models.state import Row

T = TypeVar("T")


class Version(dict[str, Row]):
    """It will not change, so what follows from its rows alone is worked out once."""

    def __init__(self, rows: Iterable[Row]) -> None:
        # Sorted here, since the two databases collate differently.
        super().__init__((row.key, row) for row in sorted(rows, key=attrgetter("key")))
        self.parts: dict[frozenset[str], Version] = {}
        """By the nations of a sight, the rows that it sees."""
        self._derived: dict[Hashable, Any] = {}

    @staticmethod
    def of(rows: Mapping[str, Row]) -> "Version":
        """The table itself, if it is one already."""
        return rows if isinstance(rows, Version) else Version(rows.values())

    def derive(self, work_out: Callable[[Collection[Any]], T]) -> T:
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self.values())
        found: T = self._derived[work_out]
        return found
