"""The rows of a table of orders, as the values of one nation's orders."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.forms import InputForm, Values
from campaign.engine.orders import Order
from campaign.importing.grids import Grid, Problem
from campaign.order_files.cells import Cells
from campaign.order_files.writing import ORDER
from campaign.spelling import folded


def spellings_of(kinds: Iterable[type[Order]]) -> dict[str, str]:
    """Each heading that a table of these orders may have, by its folded spelling."""
    inputs = [item for kind in kinds for item in kind.inputs.items()]
    spellings = [ORDER, *(one.label for _, one in inputs), *(name for name, _ in inputs)]
    return {folded(spelling): spelling for spelling in reversed(spellings)}


@dataclass(frozen=True)
class OrderRow:
    table: str
    number: int
    kind: type[Order]
    cells: Mapping[str, tuple[str, str]]
    """The filled cells, each after its column, by the input that it is for."""

    @classmethod
    def of(
        cls,
        table: str,
        number: int,
        kind: type[Order],
        record: Mapping[str, str],
        problems: list[Problem],
    ) -> OrderRow:
        names = {folded(name): name for name in kind.inputs}
        names |= {folded(declared.label): name for name, declared in kind.inputs.items()}
        cells: dict[str, tuple[str, str]] = {}
        for column, cell in record.items():
            if not cell or column == ORDER:
                continue
            if (name := names.get(folded(column))) is None:
                own = ", ".join(declared.label for declared in kind.inputs.values()) or "none"
                message = f"“{kind.title}” has no such column. It has: {own}."
                problems.append(Problem(table, message, number, column))
            elif name in cells:
                problems.append(Problem(table, f"{cells[name][0]} says this too.", number, column))
            else:
                cells[name] = column, cell
        return cls(table, number, kind, cells)

    def read(
        self, reading: Cells, mark: str | None, post: str = ""
    ) -> tuple[Values, list[Problem]]:
        kind, cells, problems = self.kind, self.cells, []
        data: dict[str, Any] = {}
        for name, (column, cell) in cells.items():
            try:
                data[name] = reading.read(kind.inputs[name], cell, mark)
            except ValidationError as error:
                problems += Problem.each_of(error, self.table, self.number, column)
        unread = cells.keys() - data.keys()
        form = InputForm(kind, reading.world, reading.nation, data, post)
        for name, errors in form.errors.items():
            declared = kind.inputs.get(name)
            if name not in unread and (declared or not unread):
                column = cells[name][0] if name in cells else declared.label if declared else ""
                problems += (Problem(self.table, str(text), self.number, column) for text in errors)
        return {name: one for name, one in form.values.items() if name not in unread}, problems


def decimal_mark(grid: Grid, rows: Sequence[OrderRow]) -> str | None:
    """Only numbers can show it: the hex 12,40 is no evidence."""
    numbers = [
        cell
        for row in rows
        for name, (_, cell) in row.cells.items()
        if row.kind.inputs[name].control == "number"
    ]
    return grid.notation(numbers)
