"""A sheet as a table, in the shape that is read back."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from campaign.engine.inputs import Input
from campaign.engine.orders import Order
from campaign.order_files.cells import CHOICES, Cells
from campaign.spelling import folded
from campaign.spreadsheets import Cell, Tabulation

if TYPE_CHECKING:
    from campaign.sheets import Pen

ORDER = "Order"
GUIDE = "Columns"


def kinds_on_offer(pen: Pen) -> list[type[Order]]:
    return [kind for name, kind in pen.order_types.items() if name in pen.runs]


def orders_table(pen: Pen) -> Tabulation:
    """One row for each line. Types whose forms have the same label share that column."""
    cells, headings = Cells(pen.view, pen.nation), {folded(ORDER): ORDER}
    rows: list[dict[str, Cell]] = []
    for line in pen.sheet.lines:
        kind = pen.order_types[line["type"]]
        row: dict[str, Cell] = {folded(ORDER): kind.title}
        rows.append(row)
        for name, declared in kind.inputs.items():
            headings.setdefault(column := folded(declared.label), declared.label)
            row[column] = cells.write(declared, line["values"].get(name, declared.default))
    table = [[row.get(column, "") for column in headings] for row in rows]
    return Tabulation("Orders", list(headings.values()), table)


def _holds(declared: Input[Any]) -> str:
    plain = "A name" if declared.control in CHOICES else "Text"
    return {
        "boolean": "Yes or no",
        "integer": "A whole number",
        "array": "Names, with ; between",
        "object": "Counts and names: 12 × Name; 3 × Other",
    }.get(declared.json_type, "A number" if declared.control == "number" else plain)


def columns_of(kind: type[Order]) -> Iterator[tuple[str, str, str]]:
    """Each column's heading, what it holds, and whether it must be filled."""
    for declared in kind.inputs.values():
        yield declared.label, _holds(declared), "Needed" if declared.required else "Optional"


def guide_table(pen: Pen) -> Tabulation:
    rows = [[kind.title, *column] for kind in kinds_on_offer(pen) for column in columns_of(kind)]
    return Tabulation(GUIDE, [ORDER, "Column", "It holds", "It is"], rows)
