"""The lines that a position's sheets open with, standing orders among them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.inputs import Input
from campaign.engine.ruleset import Ruleset
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.importing.grids import Grid, Problem
from campaign.importing.layout import POST, UNCHECKED, WHOSE, WRITER
from campaign.models import GM, Line, Nation, Row
from campaign.models.stages import MOST_LINES, SHEET_FULL
from campaign.models.state import Commander
from campaign.order_files.cells import Cells
from campaign.order_files.records import OrderRow, decimal_mark, spellings_of
from campaign.order_files.writing import ORDER
from campaign.sight import Sight
from campaign.spelling import Names, read_flag

OWN_COLUMNS = (WHOSE, WRITER, POST, UNCHECKED)


def order_headings(ruleset: Ruleset) -> dict[str, str]:
    return spellings_of(ruleset.orders.values()) | {heading: heading for heading in OWN_COLUMNS}


def sheet_owners(world: World) -> Names:
    return Names("nation", {row.key: row.name for row in world.all(Nation)} | {GM: "The GM"})


class _Unchecked(Cells):
    """For a line that could not be given now, as when what it names is gone."""

    def find(self, choice: Input[Any], text: str) -> str:
        with suppress(ValidationError):
            return super().find(choice, text)
        return text


def add_implied(turn: Turn, rows: Iterable[Row]) -> None:
    """The standing orders without which something that is under way would stop."""
    sheets = dict(turn.sheets)
    for row in rows:
        for nation in row.owners():
            if order := row.implied_order(lines := sheets.get(nation, ())):
                kind, values = turn.ruleset.orders[order[0]], order[1]
                values = {name: one.default for name, one in kind.inputs.items()} | values
                line = Line(number=len(lines) + 1, type=kind.name, values=values)
                sheets[nation] = [*lines, line]
    turn.sheets = sheets


def read_sheets(
    world: World,
    grid: Grid,
    records: Iterable[tuple[int, Mapping[str, str]]],
    problems: list[Problem],
) -> dict[str, list[Line]]:
    """Each line is checked on its own nation's view, as if it were typed there."""
    kinds, nations = world.ruleset.orders, sheet_owners(world)
    posts = Names("commander", {row.key: row.name for row in world.all(Commander)})
    titles = {
        by_gm: Names("order", {name: x.title for name, x in kinds.items() if x.by_gm == by_gm})
        for by_gm in (False, True)
    }

    @cache
    def reading(nation: str, *, unchecked: bool) -> Cells:
        return (_Unchecked if unchecked else Cells)(Sight.of_nation(nation).view(world), nation)

    rows = []
    for number, record in records:
        try:
            if not (record.get(WHOSE) and record.get(ORDER)):
                raise ValidationError(f"Fill in both “{WHOSE}” and “{ORDER}”.")
            nation, unchecked = nations.find(record[WHOSE]), read_flag(record.get(UNCHECKED, ""))
            kind = kinds[titles[nation == GM].find(record[ORDER][:100])]
            post = record.get(POST, "")
            post = post if unchecked or not post else posts.find(post)
        except ValidationError as error:
            problems += Problem.each_of(error, grid.name, number)
        else:
            cells = {column: cell for column, cell in record.items() if column not in OWN_COLUMNS}
            row = OrderRow.of(grid.name, number, kind, cells, problems)
            rows.append((row, nation, unchecked, record.get(WRITER, "")[:150], post))

    sheets: dict[str, list[Line]] = {}
    mark = decimal_mark(grid, [row for row, *_ in rows])
    for row, nation, unchecked, by, post in rows:
        values, faults = row.read(reading(nation, unchecked=unchecked), mark)
        if not (unchecked and values.keys() == row.kind.inputs.keys()):
            problems += faults
        lines = sheets.setdefault(nation, [])
        if len(lines) == MOST_LINES:
            problems.append(Problem(grid.name, SHEET_FULL, row.number))
        lines.append(
            Line(number=len(lines) + 1, type=row.kind.name, values=values, by=by, post=post)
        )
    return sheets
