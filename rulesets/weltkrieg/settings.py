"""Every figure of the book, and our default for each blank that it leaves."""

from datetime import date
from fractions import Fraction
from typing import cast

from campaign.engine.settings import Figures, Origin, Switch
from campaign.engine.world import World
from diplomacy.settings import DiplomacyFigures
from rulesets.weltkrieg.calendar import Dated, Few
from rulesets.weltkrieg.economy.settings import EconomyFigures
from rulesets.weltkrieg.politics.settings import PoliticalFigures
from rulesets.weltkrieg.shipping.settings import ShippingFigures

OURS = Origin.OURS
QUARTER = Fraction(1, 4)


class Book(ShippingFigures, EconomyFigures, PoliticalFigures, DiplomacyFigures):
    board_turns = Few(7, "Board turns in a month", "month-and-turns", OURS)
    impulses = Few(2, "Naval impulses in a board turn", "month-and-turns")
    last_month = Dated(date(1919, 12, 1), "The last month", "month-and-turns", OURS)
    open_books = Switch(False, "Every nation sees the others' books", "month-and-turns", OURS)
    equivalents = Figures(
        {"division": 1, "brigade": 2 * QUARTER, "regiment": QUARTER, "hq": 0},
        "Division equivalents of each size",
        "division-equivalents",
        OURS,
    )


def book(world: World) -> Book:
    return cast(Book, world.settings)
