"""Puts a ruleset's caretaker to work on a sheet, through the checks that a player meets."""

from random import Random

from campaign.engine.forms import read_values
from campaign.sheets import MOST_LINES, Pen


def fill_sheet(pen: Pen, chance: Random | None = None) -> None:
    """Fill a sheet that has nothing for this window. Without `chance` it declares nothing."""
    pen.require_leader("start from the caretaker's suggestions")
    orders, caretaker = [], pen.campaign.plan.caretaker
    for kind, typed in caretaker(pen.view, pen.nation, chance) if caretaker else ():
        values = read_values(kind, pen.view, pen.nation, typed)
        if kind.name in pen.declaration_types:
            pen.declare(kind, values)
        else:
            orders.append((kind, values))
    pen.add_all(orders[: MOST_LINES - len(pen.sheet.lines)])
