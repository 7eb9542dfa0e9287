"""Orders from pasted rows or an uploaded file: all of them, or every problem and none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError

from campaign.engine.forms import InputForm, Values
from campaign.engine.orders import Order
from campaign.importing.files import read_csv, read_file
from campaign.importing.grids import ROWS_ABOVE_HEADINGS, Grid, ImportRefused, Problem
from campaign.importing.limits import Limits
from campaign.order_files.cells import Cells
from campaign.order_files.writing import GUIDE, ORDER, kinds_on_offer
from campaign.sheets import MOST_LINES, Pen
from campaign.spelling import Names, folded

MOST = Limits(megabytes=2, rows=2_000)

Record = Mapping[str, str]
Found = tuple[type[Order], Values]


class Reader:
    """A row's type is in its Order column, or else its worksheet's name, or else is `usual`."""

    def __init__(self, pen: Pen, usual: str = "") -> None:
        self.pen, self.usual = pen, usual
        self.cells = Cells(pen.view, pen.nation)
        self.kinds = pen.order_types
        self.titles = Names("order", {name: kind.title for name, kind in self.kinds.items()})
        inputs = [item for kind in self.kinds.values() for item in kind.inputs.items()]
        spellings = [ORDER, *(one.label for _, one in inputs), *(name for name, _ in inputs)]
        self.headings = {folded(spelling): spelling for spelling in reversed(spellings)}
        self.problems: list[Problem] = []

    def text(self, name: str, text: str) -> list[Found]:
        return self._read([read_csv(name, text, self._is_heading, MOST)])

    def file(self, name: str, content: bytes) -> list[Found]:
        return self._read(read_file(name, content, MOST, self._is_heading, [GUIDE]))

    def _is_heading(self, cell: str) -> bool:
        return folded(cell) in self.headings

    def _read(self, grids: Sequence[Grid]) -> list[Found]:
        tables = [(grid, list(self._records(grid))) for grid in grids]
        if sum(len(records) for _, records in tables) > MOST_LINES:
            raise ImportRefused.because("", f"A sheet holds at most {MOST_LINES} lines.")
        orders = [order for grid, records in tables for order in self._orders(grid, records)]
        if self.problems:
            places = {grid.name: place for place, grid in enumerate(grids)}
            raise ImportRefused(sorted(self.problems, key=lambda p: (places[p.table], p.row or 0)))
        if not orders:
            raise ImportRefused.because("", "There are no orders under the headings.")
        return orders

    def _records(self, grid: Grid) -> Iterator[tuple[int, Record]]:
        top = (cell for row in grid.rows[:ROWS_ABOVE_HEADINGS] for cell in row)
        if any(map(self._is_heading, top)):
            yield from grid.records(self.headings, self.problems)
        elif any(cell.strip() for row in grid.rows for cell in row):
            message = f"It has no row of headings. Begin with “{ORDER}” and the form's labels."
            self.problems.append(Problem(grid.name, message))

    def _orders(self, grid: Grid, records: Sequence[tuple[int, Record]]) -> Iterator[Found]:
        typed = []
        for row, record in records:
            try:
                kind = self._kind(grid, record.get(ORDER, ""))
            except ValidationError as error:
                self.problems += Problem.each_of(error, grid.name, row, ORDER)
            else:
                typed.append((row, kind, self._by_input(grid.name, row, kind, record)))
        # Only numbers can show the decimal mark: the hex 12,40 is no evidence.
        numbers = [
            cell
            for _, kind, cells in typed
            for name, (_, cell) in cells.items()
            if kind.inputs[name].control == "number"
        ]
        mark = replace(grid, rows=[numbers]).notation()
        for row, kind, cells in typed:
            yield kind, self._values(grid.name, row, kind, cells, mark)

    def _kind(self, grid: Grid, cell: str) -> type[Order]:
        named = cell or (grid.name if folded(grid.name) in self.titles.keys else self.usual)
        if not named:
            raise ValidationError("Say which order this is, here or for all the rows.")
        kind = self.kinds[self.titles.find(named[:100])]
        if kind not in kinds_on_offer(self.pen):
            unit = self.pen.campaign.ruleset.calendar.unit
            raise ValidationError(f"Neither this {unit} nor the next has the phase for this order.")
        return kind

    def _by_input(
        self, table: str, row: int, kind: type[Order], record: Record
    ) -> dict[str, tuple[str, str]]:
        """The filled cells, each with its column, by the input that it is for."""
        names = {folded(name): name for name in kind.inputs}
        names |= {folded(declared.label): name for name, declared in kind.inputs.items()}
        cells: dict[str, tuple[str, str]] = {}
        for column, cell in record.items():
            if not cell or column == ORDER:
                continue
            if (name := names.get(folded(column))) is None:
                own = ", ".join(declared.label for declared in kind.inputs.values()) or "none"
                message = f"“{kind.title}” has no such column. It has: {own}."
                self.problems.append(Problem(table, message, row, column))
            elif name in cells:
                self.problems.append(
                    Problem(table, f"{cells[name][0]} says this too.", row, column)
                )
            else:
                cells[name] = column, cell
        return cells

    def _values(
        self,
        table: str,
        row: int,
        kind: type[Order],
        cells: Mapping[str, tuple[str, str]],
        mark: str | None,
    ) -> Values:
        data: dict[str, Any] = {}
        for name, (column, cell) in cells.items():
            try:
                data[name] = self.cells.read(kind.inputs[name], cell, mark)
            except ValidationError as error:
                self.problems += Problem.each_of(error, table, row, column)
        unread = cells.keys() - data.keys()
        form = InputForm(kind, self.pen.view, self.pen.nation, data, self.pen.post)
        for name, errors in form.errors.items():
            declared = kind.inputs.get(name)
            if name not in unread and (declared or not unread):
                column = cells[name][0] if name in cells else declared.label if declared else ""
                self.problems += (Problem(table, str(text), row, column) for text in errors)
        return form.values
