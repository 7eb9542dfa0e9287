"""Reads a pasted board report into lines of the GM's sheet: all of it, or none."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.forms import Values, read_values
from campaign.engine.inputs import Input, OneOf, Pick
from campaign.engine.orders import Order
from campaign.engine.reported import take_in
from campaign.engine.results import Status
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.importing.files import read_csv
from campaign.importing.grids import ImportRefused, Problem
from campaign.models import GM, Line, Row
from campaign.order_files.cells import Cells
from campaign.spelling import Names, folded
from military.models.map import Connection
from rulesets.weltkrieg.board.changes import Change
from rulesets.weltkrieg.board.ground import Control
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Power

TABLE = "The report"
LONGEST = 200_000
MOST_ROWS = 500
CHANGE, SUBJECT, VALUE, TURN = "Change", "Subject", "Value", "Turn"


def changes(world: World) -> list[type[Change]]:
    return [kind for kind in world.ruleset.orders.values() if issubclass(kind, Change)]


def columns_of(kind: type[Order]) -> dict[str, str]:
    """Each input's name, by the heading under which a table gives it."""
    names = [name for name in kind.inputs if name != "turn"]
    first = [SUBJECT, VALUE] if names and isinstance(kind.inputs[names[0]], Pick) else [VALUE]
    headings = [*first, *(kind.inputs[name].label for name in names[len(first) :])]
    columns = dict(zip(headings, names, strict=False))
    return columns | {TURN: "turn"} if "turn" in kind.inputs else columns


def _spellings(world: World, row: Row) -> list[str]:
    if isinstance(row, Connection) and row.start in world.rows(Site):
        ends = world.name(Site, row.start), world.name(Site, row.end)
        return [joint.join(pair) for pair in (ends, ends[::-1]) for joint in (" ", " to ")]
    if isinstance(row, Site):
        return [row.hex] if row.hex else []
    owners = (world.name(Power, key) for key in row.owners())
    return [str(row), *(f"{owner} {row}" for owner in owners)]


@dataclass(frozen=True)
class Reported:
    row: int
    kind: type[Order]
    values: Values


class _BoardCells(Cells):
    """The board's things also go by their hex, their ends or their owner."""

    between_items = re.compile("[,;]")

    def __init__(self, world: World) -> None:
        super().__init__(world, GM)
        self.names: Callable[[type[Row]], Names] = cache(self._names)

    def _names(self, model: type[Row]) -> Names:
        rows = self.world.rows(model)
        labels = {key: row.label(self.world) for key, row in rows.items()}
        owned = {key: _spellings(self.world, row)[-1] for key, row in rows.items() if model is Unit}
        names = Names(model.table().noun, labels | owned, labels)
        for key, row in rows.items():
            for spelling in _spellings(self.world, row):
                names.keys.setdefault(folded(spelling), set()).add(key)
        return names

    def find(self, choice: Input[Any], text: str) -> str:
        match choice:
            case Pick():
                return self.names(choice.model).find(text)
            case OneOf():
                return Names(choice.label.lower(), choice.labels).find(text)
        return text


class _Reader:
    def __init__(self, world: World, text: str) -> None:
        self.world, self.problems = world, list[Problem]()
        self.kinds = {kind.name: kind for kind in changes(world)}
        self.titles = Names("change", {name: kind.title for name, kind in self.kinds.items()})
        further = (heading for kind in self.kinds.values() for heading in columns_of(kind))
        self.headings = {heading: heading for heading in (CHANGE, SUBJECT, VALUE, TURN, *further)}
        known = {*map(folded, self.headings), *self.titles.keys}
        self.grid = read_csv(TABLE, text, lambda cell: folded(cell) in known)
        self.headless = not any(folded(CHANGE) in map(folded, row) for row in self.grid.rows)
        if self.headless:
            self.grid.rows.insert(0, [CHANGE, SUBJECT, VALUE, TURN])
        self.mark = self.grid.notation()
        self.cells = _BoardCells(world)

    def _values(self, kind: type[Order], cells: Mapping[str, str]) -> Values:
        columns, typed, wrong = columns_of(kind), {}, {}
        for heading, text in cells.items():
            try:
                if text and heading in columns:
                    name = columns[heading]
                    typed[name] = self.cells.read(kind.inputs[name], text, self.mark)
                elif text and heading not in (CHANGE, TURN):
                    raise ValidationError(f"“{kind.title}” takes nothing here.")
            except ValidationError as error:
                wrong[heading] = error.messages
        if wrong:
            raise ValidationError(wrong)
        try:
            return read_values(kind, self.world, GM, typed)
        except ValidationError as error:
            headings = {name: heading for heading, name in columns.items()}
            by_column = {headings.get(name, ""): said for name, said in error.message_dict.items()}
            raise ValidationError(by_column) from error

    def rows(self) -> list[Reported]:
        found, records = [], list(self.grid.records(self.headings, self.problems))
        if len(records) > MOST_ROWS:
            raise ImportRefused([Problem(TABLE, f"It may have up to {MOST_ROWS} rows.")])
        for number, cells in records:
            try:
                if not cells.get(CHANGE):
                    raise ValidationError("Say what kind of change this is.")
                kind = self.kinds[self.titles.find(cells[CHANGE])]
                found.append(Reported(number, kind, self._values(kind, cells)))
            except ValidationError as error:
                self.problems += Problem.each_of(error, TABLE, number, CHANGE)
        if not (records or self.problems):
            self.problems.append(Problem(TABLE, "It has no rows under its headings."))
        return found


def _contradictions(world: World, sheet: Sequence[Line], new: list[Reported]) -> list[Problem]:
    """Try the report on a copy of the world. A new line's number is its row, negated."""
    lines = [Line(number=-one.row, type=one.kind.name, values=one.values) for one in new]
    turn = take_in(Turn(world, {GM: [*sheet, *lines]}))
    return [
        Problem(TABLE, outcome["reason"], -outcome["number"])
        for outcome in turn.outcomes.get(GM, ())
        if outcome["number"] < 0 and outcome["status"] == Status.REFUSED
    ]


def read_report(world: World, sheet: Sequence[Line], text: str) -> list[Reported]:
    """The rows that the sheet does not have yet, or ImportRefused with all that is wrong."""
    if len(text) > LONGEST:
        raise ImportRefused([Problem(TABLE, f"It may be up to {LONGEST:,} letters long.")])
    reader = _Reader(world, text)
    given = [(line["type"], line["values"]) for line in sheet]
    new = [one for one in reader.rows() if (one.kind.name, one.values) not in given]
    # A site's captures must come in order of time, however the table has them.
    captures = iter(sorted(filter(_is_capture, new), key=lambda one: one.values["turn"]))
    new = [next(captures) if _is_capture(one) else one for one in new]
    if problems := reader.problems + _contradictions(world, sheet, new):
        typed = (replace(one, row=one.row and one.row - reader.headless) for one in problems)
        raise ImportRefused(sorted(typed, key=lambda problem: problem.row or 0))
    return new


def _is_capture(reported: Reported) -> bool:
    return reported.kind is Control
