"""Tables of state as worksheets: for the GM to import again, or for a player to read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.ruleset import HOUSE_TABLES, Ruleset
from campaign.engine.world import World
from campaign.figures import plain
from campaign.importing.layout import GONE, NEEDED, headings_of
from campaign.importing.naming import names_in
from campaign.importing.rows import Cells, needs_completing
from campaign.models import Account, Nation, Row
from campaign.models.columns import (
    Column,
    Counts,
    Flag,
    Kind,
    Ref,
    SeenBy,
    Several,
    Text,
)
from campaign.models.state import Project
from campaign.sight import Sight
from campaign.spelling import folded, in_order
from campaign.spreadsheets import LONGEST_CELL, Cell, Tabulation

KEY, HIDDEN = "Key", "†"
BETWEEN_ITEMS = re.compile(r"[,;|\n]")


class Part(StrEnum):
    """Of a workbook, in order."""

    NATIONS = "The nations"
    HELD = "What they hold"
    UNDER_WAY = "What is under way"
    AFFAIRS = "Forces and affairs"
    PUBLIC = "The map, the book and what all know"
    HOUSE = "House rules"

    @classmethod
    def of(cls, model: type[Row]) -> Part:
        if model in HOUSE_TABLES:
            return cls.HOUSE
        for base, part in ((Nation, cls.NATIONS), (Account, cls.HELD), (Project, cls.UNDER_WAY)):
            if issubclass(model, base):
                return part
        return cls.PUBLIC if model.seen_by is SeenBy.ALL else cls.AFFAIRS


def models_of(ruleset: Ruleset) -> list[type[Row]]:
    """In the order of their sheets, and without the sums that follow from other tables."""
    own = (model for model in ruleset.tables_by_name.values() if not getattr(model, "follows", ""))
    return sorted(own, key=lambda model: list(Part).index(Part.of(model)))


@cache
def columns_in_order(model: type[Row]) -> list[Column[Any]]:
    """First those that say whose a row is and what, and last those that are seldom wanted."""
    first = ("name", "nation") if model.seen_by is SeenBy.ALL else ("nation", "name")

    def place(column: Column[Any]) -> int:
        if column.name in first:
            return first.index(column.name)
        if column.name == "commander" or not column.for_people:
            return 4
        return 2 if column.name in model.identity else 3

    return sorted(model.table().columns, key=place)


def heading(model: type[Row], column: Column[Any]) -> str:
    """Its title, unless that would be taken for another column."""
    known = {folded(spelling): name for spelling, name in headings_of(model).items()}
    title = column.title
    if known[folded(title)] != column.name:
        title = column.name.replace("_", " ").capitalize()
    return f"{title} {HIDDEN}" if SeenBy.GM in (column.seen_by, model.seen_by) else title


def sheet_of(model: type[Row], rows: Iterable[list[Cell]], *, blank: bool = False) -> Tabulation:
    """Under the headings that are imported. Those of a blank sheet mark what must be filled in."""
    columns = columns_in_order(model)
    headings = [
        f"{heading(model, column)} {NEEDED}"
        if blank and column.required
        else heading(model, column)
        for column in columns
    ]
    keys = [] if model.identity else [KEY]
    quiet = {at for at, column in enumerate(columns) if not column.for_people} | {len(columns)}
    return Tabulation(
        model.table().title,
        [*headings, *keys],
        list(rows),
        figures={at for at, column in enumerate(columns) if column.numeric},
        quiet=quiet,
        marked={at for at, title in enumerate(headings) if HIDDEN in title},
    )


def _sorted(rows: Iterable[list[Cell]]) -> list[list[Cell]]:
    """By their first cells, which say whose a row is and what."""
    return sorted(rows, key=lambda row: [in_order(str(cell).casefold()) for cell in row[:3]])


class Typist:
    """Writes rows as a GM would type them. A name stands for a key where it leads back to it."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.names = names_in(world)
        self.reading = Cells(world.ruleset.calendar, self.names)

    def _name(self, column: Kind | Ref, key: str) -> str:
        if isinstance(column, Kind):
            return column.names.name(key)
        names = self.names(column.to)
        return names.name(key) if key in names.names else f"{key}{GONE}"

    def _item(self, column: Kind | Ref, key: str) -> str:
        return key if BETWEEN_ITEMS.search(name := self._name(column, key)) else name

    def cell(self, column: Column[Any], value: Any) -> Cell:
        if value is None or value == "" or (isinstance(column, Flag) and not value):
            return ""
        if column.numeric:
            number: Cell = value
            return number
        if isinstance(column, Kind | Ref):
            return self._name(column, value)
        if isinstance(column, Several):
            return "; ".join(self._item(column.each, key) for key in value)
        if isinstance(column, Counts):
            return "; ".join(f"{self._item(column.each, key)}: {n}" for key, n in value.items())
        return column.write(value, self.world)

    def _in_words(self, row: Row, cells: dict[str, Cell]) -> dict[str, Cell]:
        """The same with its codes in words, if the row completes itself from those."""
        model, world = type(row), self.world
        coded = (one for one in model.table().columns if isinstance(one, Text) and one.for_people)
        worded = cells | {column.name: column.cell(row, world) for column in coded}
        if worded != cells:
            with suppress(ValidationError):
                texts = {
                    name: cell if isinstance(cell, str) else plain(cell)
                    for name, cell in worded.items()
                }
                twin = self.reading.row(model, texts | {"key": row.key})
                twin.complete(world)
                if model.table().values(twin)[1:] == model.table().values(row)[1:]:
                    return worded
        return cells

    def _row(self, row: Row) -> list[Cell]:
        cells = {
            one.name: self.cell(one, getattr(row, one.name)) for one in columns_in_order(type(row))
        }
        if needs_completing(row):
            cells = self._in_words(row, cells)
        return [*cells.values(), *([] if row.identity else [row.key])]

    def sheets(self) -> Iterator[tuple[type[Row], Tabulation]]:
        for model in models_of(self.world.ruleset):
            if rows := [self._row(row) for row in self.world.all(model) if not row.spent]:
                yield model, sheet_of(model, _sorted(rows))


def sheets_to_read(view: World, sight: Sight) -> Iterator[tuple[type[Row], Tabulation]]:
    """What pages show of each table. `view` is that sight's view."""

    def cell(row: Row, column: Column[Any]) -> Cell:
        value: Cell | None = getattr(row, column.name)
        if column.numeric and value is not None:
            return value
        text = column.cell(row, view)
        return text if len(text) <= LONGEST_CELL else f"{text[: LONGEST_CELL - 1]}…"

    for model in models_of(view.ruleset):
        seen = sight.columns(model)
        columns = [
            column for column in columns_in_order(model) if column.for_people and column in seen
        ]
        if rows := [[cell(row, column) for column in columns] for row in view.all(model)]:
            headings = [column.title for column in columns]
            figures = {at for at, column in enumerate(columns) if column.numeric}
            yield model, Tabulation(model.table().title, headings, _sorted(rows), figures=figures)
