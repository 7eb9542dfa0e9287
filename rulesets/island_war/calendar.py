"""The campaign's months, which follow a turn of set-up, and the months of the price list."""

from datetime import date

from campaign.engine.calendar import Monthly
from campaign.engine.settings import Setting
from campaign.engine.world import World
from campaign.models.columns import Reading, Turns
from campaign.spelling import folded

START = date(1941, 6, 1)
SET_UP = "Set-up"

TECH = Monthly(START)
"""Numbers the tech dates, whatever the date of a campaign's first turn."""


class AfterSetUp(Monthly):
    def date(self, turn: int) -> str:
        return super().date(turn) if turn else f"{SET_UP} for {super().date(1)}"

    def occasion(self, turn: int) -> str:
        return self.date(turn) if turn else f"the {SET_UP.lower()}"

    def read(self, text: str) -> int:
        return 0 if text == "0" or folded(text).startswith(folded(SET_UP)) else super().read(text)


def in_play(world: World) -> bool:
    return world.now > 0


class TechDate(Turns[int]):
    json = {"type": "integer", "description": f"A month, counted from {TECH.date(1)} as 1."}

    def write(self, value: int, world: World) -> str:
        return TECH.date(value)

    def read(self, text: str, reading: Reading) -> int:
        return TECH.read(text)


class TechMonth(Setting[int]):
    def read(self, text: str) -> int:
        return TECH.read(text)

    def write(self, value: int) -> str:
        return TECH.date(value)
