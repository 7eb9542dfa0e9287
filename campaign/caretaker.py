"""Puts a ruleset's caretaker to work on a sheet, through the checks that a player meets."""

from random import Random

from campaign.engine.forms import read_values
from campaign.engine.results import Status
from campaign.models import Line
from campaign.sheets import Pen


def fill_sheet(pen: Pen, chance: Random | None = None) -> None:
    """Fill an empty sheet. As a player would, it leaves out what the forecast refuses."""
    orders = []
    for kind, typed in pen.campaign.ruleset.caretaker(pen.view, pen.nation, chance):
        values = read_values(kind, pen.view, pen.nation, typed)
        if kind.name in pen.declaration_types:
            pen.declare(kind, values)
        else:
            orders.append((kind, values))
    trial = [
        Line(number=number, type=kind.name, values=values)
        for number, (kind, values) in enumerate(orders)
    ]
    outcomes = pen.forecast(trial).outcomes.get(pen.nation, ())
    refused = {outcome["number"] for outcome in outcomes if outcome["status"] == Status.REFUSED}
    pen.add_all([order for number, order in enumerate(orders) if number not in refused])
