"""The months, and the two clocks that run within them: board turns and naval impulses.

A moment on either clock is its month times 100 plus its number in that month. So moments sort in
order of time, and keep their meaning if the GM changes how many a month has.
"""

import re
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from django.core.exceptions import ValidationError

from campaign.engine.calendar import Monthly
from campaign.engine.settings import Setting, Size
from campaign.engine.world import World
from campaign.models.columns import Reading, Turns

CALENDAR = Monthly(date(1914, 8, 1))
ROOM = 100


def moment(month: int, number: int) -> int:
    return month * ROOM + number


def month_of(when: int) -> int:
    return when // ROOM


def number_of(when: int) -> int:
    return when % ROOM


def in_words(world: World, word: str, when: int) -> str:
    return f"{word} {number_of(when)} of {world.date(month_of(when))}"


@dataclass(frozen=True)
class Clock:
    """It skips the special turns, and runs on from month to month."""

    world: World
    word: str
    each_month: int

    def at(self, number: int) -> int:
        """The moment of this month that has this number."""
        return moment(self.world.now, number)

    @property
    def month(self) -> range:
        """Every moment of this month."""
        return range(self.at(1), self.at(self.each_month) + 1)

    def after(self, when: int, steps: int) -> int:
        months, place = divmod(number_of(when) - 1 + steps, self.each_month)
        return moment(month_of(when) + months, place + 1)

    def last_of(self, start: int, steps: int) -> int:
        """When work that takes so many steps ends, counting the one in which it starts."""
        return self.after(start, steps - 1)

    def between(self, first: int, last: int) -> int:
        months = month_of(last) - month_of(first)
        return months * self.each_month + number_of(last) - number_of(first)

    def date(self, when: int) -> str:
        return in_words(self.world, self.word, when)


class BoardTurn(Turns[int]):
    """A column. With a default of 0 it may be left empty."""

    word: ClassVar[str] = "turn"
    json = {"type": "integer", "description": "A month's number times 100, plus a step within it."}

    def write(self, value: int, world: World) -> str:
        return in_words(world, self.word, value) if value else ""

    def read(self, text: str, reading: Reading) -> int:
        found = re.fullmatch(rf"(?i)(?:{self.word}\s*)?([1-9]\d?)\s*(?:of|,)\s*(.+)", text)
        if not found:
            raise ValidationError(f"Write “{text}” like this: {self.word} 3 of March 1916.")
        return moment(reading.turn(found[2]), int(found[1]))


class Impulse(BoardTurn):
    word = "impulse"


class Few(Size):
    """Two of these, multiplied, must stay below ROOM."""

    most = 9


class Dated(Setting[date]):
    """A month of history, whatever the date of the campaign's first turn."""

    def read(self, text: str) -> date:
        return CALENDAR.day(CALENDAR.read(text))

    def write(self, value: date) -> str:
        return CALENDAR.date(CALENDAR.read(value.isoformat()))


def today(world: World) -> date:
    """The first day of this month."""
    return world.ruleset.calendar.day(world.now)
