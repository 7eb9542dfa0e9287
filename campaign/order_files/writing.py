"""A sheet as a table, in the shape that is read back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from campaign.engine.inputs import Input
from campaign.engine.orders import Order
from campaign.engine.world import World
from campaign.importing.layout import COLUMNS, ORDERS
from campaign.models import Line
from campaign.order_files.cells import CHOICES, Cells
from campaign.spelling import folded
from campaign.spreadsheets import Cell, Tabulation

if TYPE_CHECKING:
    from campaign.open_sheets import OpenSheet

ORDER = "Order"

Written = dict[str, Cell]
"""One line's cells, by their headings."""


def kinds_on_offer(opened: OpenSheet) -> list[type[Order]]:
    return [kind for name, kind in opened.order_types.items() if name in opened.runs]


def written(view: World, nation: str, lines: Iterable[Line]) -> Iterator[Written]:
    cells = Cells(view, nation)
    for line in lines:
        kind, values = view.ruleset.orders[line["type"]], line["values"]
        yield {ORDER: kind.title} | {
            declared.label: cells.write(declared, values.get(name, declared.default))
            for name, declared in kind.inputs.items()
        }


def in_columns(
    name: str, rows: Sequence[Written], first: Sequence[str] = (), last: Sequence[str] = ()
) -> Tabulation:
    """Types whose forms have the same label share that column."""
    headings: dict[str, str] = {}
    for label in (*first, ORDER, *(one for row in rows for one in row if one not in last), *last):
        headings.setdefault(folded(label), label)
    filled = ({folded(label): cell for label, cell in row.items()} for row in rows)
    table = [[row.get(column, "") for column in headings] for row in filled]
    return Tabulation(name, list(headings.values()), table)


def lines_table(view: World, nation: str, lines: Iterable[Line]) -> Tabulation:
    return in_columns(ORDERS, list(written(view, nation, lines)))


def orders_table(opened: OpenSheet) -> Tabulation:
    return lines_table(opened.view, opened.nation, opened.sheet.lines)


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


def guide_table(opened: OpenSheet) -> Tabulation:
    rows = [[kind.title, *column] for kind in kinds_on_offer(opened) for column in columns_of(kind)]
    return Tabulation(COLUMNS, [ORDER, "Column", "It holds", "It is"], rows)
