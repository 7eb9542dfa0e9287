"""A campaign's clocks within the month, and the input that names a board turn."""

from typing import Any

from campaign.engine.inputs import Count
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.weltkrieg.calendar import Clock, moment, month_of, number_of
from rulesets.weltkrieg.settings import book


def board_turns(world: World) -> Clock:
    return Clock(world, "turn", book(world).board_turns)


def impulses(world: World) -> Clock:
    return Clock(world, "impulse", book(world).board_turns * book(world).impulses)


def first_impulse(world: World, board_turn: int) -> int:
    return moment(month_of(board_turn), (number_of(board_turn) - 1) * book(world).impulses + 1)


def turn_of(world: World, impulse: int) -> int:
    return moment(month_of(impulse), (number_of(impulse) - 1) // book(world).impulses + 1)


class TurnOfMonth(Count):
    """Loads as the turn's number, which `Clock.at` makes a moment."""

    def __init__(self, label: str = "Board turn", **more: Any) -> None:
        super().__init__(label, **{"default": 1} | more)

    def load(self, world: World, nation: str, stored: int) -> int:
        if stored > (most := book(world).board_turns):
            raise Refusal(f"A month has board turns 1 to {most}.", "month-and-turns")
        return stored
