"""A row's cells as a GM would type them: by name, wherever the name reads back as the key."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from campaign.engine.amending import cells_of
from campaign.engine.world import World
from campaign.models import Row
from campaign.models.columns import Column, Counts, Flag, Kind, Ref, Several
from campaign.spelling import Names, folded

BETWEEN_ITEMS = ",;|"


@lru_cache(maxsize=64)
def _readable(names: tuple[tuple[str, str], ...], separators: str) -> dict[str, str]:
    keys = Names("", dict(names)).keys
    return {
        key: name if keys[folded(name)] == {key} and not set(name) & set(separators) else key
        for key, name in names
    }


@dataclass
class Wording:
    world: World
    model: type[Row]

    def _names(self, column: Column[Any], separators: str = "") -> dict[str, str]:
        if isinstance(column, Flag):
            return {"Yes": "Yes", "No": "No"}
        if isinstance(column, Kind):
            return _readable(tuple(column.labels.items()), separators)
        assert isinstance(column, Ref)
        rows = self.world.rows(column.to)
        return _readable(tuple((key, str(row)) for key, row in rows.items()), separators)

    @cached_property
    def offered(self) -> dict[str, dict[str, str]]:
        """For each column with a list to choose from, what is shown for each stored value."""
        columns = self.model.table().columns
        return {c.name: self._names(c) for c in columns if isinstance(c, Flag | Kind | Ref)}

    @cached_property
    def _in_lists(self) -> dict[Several | Counts, dict[str, str]]:
        lists = (c for c in self.model.table().columns if isinstance(c, Several | Counts))
        return {column: self._names(column.each, BETWEEN_ITEMS) for column in lists}

    def for_form(self, row: Row) -> dict[str, str]:
        """A form has a menu for each single choice, which takes the key."""
        cells = cells_of(row, self.world)
        for column, names in self._in_lists.items():
            held: Any = getattr(row, column.name)
            named: Any = [names.get(key, key) for key in held]
            if isinstance(column, Counts):
                named = dict(zip(named, held.values(), strict=True))
            cells[column.name] = column.write(named, self.world)
        return cells

    def for_grid(self, row: Row) -> dict[str, str]:
        cells = self.for_form(row)
        for name, shown in self.offered.items():
            cells[name] = shown.get(cells[name], cells[name])
        return cells
