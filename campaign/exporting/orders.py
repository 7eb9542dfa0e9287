"""Every nation's sheet in one table, as `importing.orders` reads it."""

from collections.abc import Mapping, Sequence

from campaign.engine.refusals import Refusal
from campaign.engine.standing import by_caretaker
from campaign.engine.world import World
from campaign.importing.layout import ORDERS, POST, UNCHECKED, WHOSE, WRITER
from campaign.importing.orders import sheet_owners
from campaign.models import Line
from campaign.models.state import Commander
from campaign.order_files.writing import Written, in_columns, written
from campaign.sight import Sight
from campaign.spreadsheets import Tabulation


def _could_be_given(view: World, nation: str, line: Line) -> bool:
    try:
        view.ruleset.orders[line["type"]](view, nation, line["values"])
    except Refusal:
        return False
    return not line.get("post") or line["post"] in view.rows(Commander)


def all_orders(world: World, sheets: Mapping[str, Sequence[Line]]) -> Tabulation:
    rows, nations = list[Written](), sheet_owners(world)
    for nation, lines in sorted(sheets.items()):
        view, whose = Sight.of_nation(nation).view(world), nations.name(nation)
        for line, cells in zip(lines, written(view, nation, lines), strict=True):
            # The GM's name on a player's sheet would make the line pass for the player's own.
            by = line.get("by", "") if by_caretaker(line) or not line.get("by_gm") else ""
            unchecked = "" if _could_be_given(view, nation, line) else "Yes"
            rows.append(
                {
                    WHOSE: whose,
                    **cells,
                    WRITER: by,
                    POST: line.get("post", ""),
                    UNCHECKED: unchecked,
                }
            )
    return in_columns(ORDERS, rows, first=[WHOSE], last=[WRITER, POST, UNCHECKED])
