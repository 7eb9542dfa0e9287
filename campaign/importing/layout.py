"""The names of a position's sheets and columns, which the importer and the exporter share."""

from collections.abc import Iterable, Mapping
from itertools import islice

from campaign.importing.grids import Grid
from campaign.models import Row

CAMPAIGN = "Campaign"
RULESET, TURN, FIRST, STAGE, AS_PLAYED = "Ruleset", "Turn", "Turn 1", "Stage", "As played"
BUILDS_ON = "Builds on"
CAMPAIGN_HEADINGS: Mapping[str, str] = {"Date": TURN} | {
    heading: heading for heading in (RULESET, TURN, FIRST, BUILDS_ON, STAGE, AS_PLAYED)
}

ORDERS = "Orders"
WHOSE, WRITER, POST, UNCHECKED = "Sheet of", "Written by", "Written as", "Unchecked"

ABOUT, COLUMNS, SETTINGS = "About", "Columns", "Guide to settings"
GUIDES = (ABOUT, COLUMNS, SETTINGS)
"""Sheets that explain a workbook, and are never read."""

NEEDED = "*"
"""In the blank workbook, follows the heading of a column that must be filled in."""

GONE = " [gone]"
"""Follows the key of something that a row still names, though it is in its table no more."""


def is_blank(grid: Grid) -> bool:
    """Whether it is an unused sheet of the blank workbook, which says nothing of its table."""
    filled = list(islice(filter(any, grid.rows), 2))
    return len(filled) == 1 and any(cell.endswith(f" {NEEDED}") for cell in filled[0])


def notation_of(
    model: type[Row], grid: Grid, records: Iterable[tuple[int, Mapping[str, str]]]
) -> str | None:
    """The decimal mark that a table's columns of numbers show."""
    numeric = [column.name for column in model.table().columns if column.numeric]
    return grid.notation(cells.get(name, "") for _, cells in records for name in numeric)


def headings_of(model: type[Row]) -> dict[str, str]:
    """A table's columns, by each way to spell their headings."""
    columns = model.table().columns
    titles = {column.title: column.name for column in columns}
    return {"key": "key"} | titles | {column.name: column.name for column in columns}
