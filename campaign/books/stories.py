"""How one row came to be as it is, for figures that no ledger keeps."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from campaign.access import Access
from campaign.books.comparing import Cell, cells_changed
from campaign.models import Row

TURNS_AT_ONCE = 12


class Chapter(NamedTuple):
    turn: int
    cells: list[Cell]
    came: bool = False
    went: bool = False
    """Into the seat's sight and out of it, which need not be the row's beginning or end."""


def turns_told(shown: Access, present: Access) -> range:
    now = shown.world.now
    return range(max(present.turns.start, now - TURNS_AT_ONCE), now + (not shown.past))


def story(shown: Access, present: Access, model: type[Row], key: str) -> Iterator[Chapter]:
    """Each turn in which the row changed, as the seat saw it then."""
    moments = [*map(present.at_turn, turns_told(shown, present)), shown]
    for then, now in pairwise(moment.world for moment in moments):
        old, new = then.find(model, key), now.find(model, key)
        if old and new:
            if cells := list(cells_changed(model.table().columns, old, new, then, now)):
                yield Chapter(then.now, cells)
        elif old or new:
            yield Chapter(then.now, [], came=not old, went=not new)
