"""Orders from pasted rows or an uploaded file: all of them, or every problem and none."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from django.core.exceptions import ValidationError

from campaign.engine.forms import Values
from campaign.engine.orders import Order
from campaign.importing.files import read_csv, read_file
from campaign.importing.grids import ROWS_ABOVE_HEADINGS, Grid, ImportRefused, Problem
from campaign.importing.layout import GUIDES
from campaign.importing.limits import Limits
from campaign.models.stages import MOST_LINES, SHEET_FULL
from campaign.order_files.cells import Cells
from campaign.order_files.records import OrderRow, decimal_mark, spellings_of
from campaign.order_files.writing import ORDER, kinds_on_offer
from campaign.sheets import Pen
from campaign.spelling import Names, folded

MOST = Limits(megabytes=2, rows=2_000)

Record = Mapping[str, str]
Found = tuple[type[Order], Values]


class Reader:
    """A row's type is in its Order column, or else its worksheet's name, or else is `usual`."""

    def __init__(self, pen: Pen, usual: str = "") -> None:
        self.pen, self.usual = pen, usual
        self.cells = Cells(pen.reported, pen.nation)
        self.kinds = pen.order_types
        self.titles = Names("order", {name: kind.title for name, kind in self.kinds.items()})
        self.headings = spellings_of(self.kinds.values())
        self.problems: list[Problem] = []

    def text(self, name: str, text: str) -> list[Found]:
        return self._read([read_csv(name, text, self._is_heading, MOST)])

    def file(self, name: str, content: bytes) -> list[Found]:
        """A nation's whole workbook can be sent back: its tables of state are passed over."""
        tables = self.pen.campaign.ruleset.tables_by_name.values()
        orders = {kind.title for kind in self.kinds.values()}
        others = {model.table().title for model in tables} - orders
        return self._read(read_file(name, content, MOST, self._is_heading, {*GUIDES, *others}))

    def _is_heading(self, cell: str) -> bool:
        return folded(cell) in self.headings

    def _read(self, grids: Sequence[Grid]) -> list[Found]:
        tables = [(grid, list(self._records(grid))) for grid in grids]
        if sum(len(records) for _, records in tables) > MOST_LINES:
            raise ImportRefused.because("", SHEET_FULL)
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
                typed.append(OrderRow.of(grid.name, row, kind, record, self.problems))
        mark = decimal_mark(grid, typed)
        for order in typed:
            values, problems = order.read(self.cells, mark, self.pen.post)
            self.problems += problems
            yield order.kind, values

    def _kind(self, grid: Grid, cell: str) -> type[Order]:
        named = cell or (grid.name if folded(grid.name) in self.titles.keys else self.usual)
        if not named:
            raise ValidationError("Say which order this is, here or for all the rows.")
        kind = self.kinds[self.titles.find(named[:100])]
        if kind not in kinds_on_offer(self.pen):
            unit = self.pen.campaign.ruleset.calendar.unit
            raise ValidationError(f"Neither this {unit} nor the next has the phase for this order.")
        return kind
