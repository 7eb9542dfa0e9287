"""The week's dates, its season, and the limits that this puts on moves."""

import datetime
from typing import NamedTuple

from campaign.engine.calendar import Weekly, in_words
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import listed
from rulesets.eastern_front.settings import Book, book_in
from rulesets.eastern_front.sides import GERMANY


class Season(NamedTuple):
    winter: bool
    mud: str
    """Autumn or spring, if it is either."""

    @property
    def name(self) -> str:
        return listed(filter(None, ("winter" * self.winter, self.mud))) or "fair weather"


def _mud_since(figures: Book, day: datetime.date, month: int) -> bool:
    firsts = (datetime.date(year, month, 1) for year in (day.year - 1, day.year))
    days_in = ((day - first).days - (figures.mud_day - 1) for first in firsts)
    return any(0 <= days < 7 * figures.mud_weeks for days in days_in)


def season(world: World, turn: int) -> Season:
    """`seasons`: the turn's own date decides."""
    figures, day = book_in(world, turn), world.ruleset.calendar.day(turn)
    months = {"autumn": figures.autumn_month, "spring": figures.spring_month}
    mud = next((name for name, month in months.items() if _mud_since(figures, day, month)), "")
    first, last = figures.winter_begins, figures.winter_ends
    winter = (day.month - first) % 12 <= (last - first) % 12
    return Season(winter and (figures.seasons_overlap or mud != "spring"), mud)


def move_limits(world: World, nation: str, turn: int) -> tuple[int | None, int | None]:
    """The most road moves and train moves that a side may make, where there is a limit."""
    figures, now = book_in(world, turn), season(world, turn)
    frozen = now.winter and nation == GERMANY
    by_road = [figures.winter_road_moves] * frozen + [figures.mud_road_moves] * bool(now.mud)
    return min(by_road, default=None), figures.winter_train_moves if frozen else None


def days_covered(world: World, turn: int) -> str:
    first = world.ruleset.calendar.day(turn) - datetime.timedelta(days=Weekly.DAYS_BEFORE)
    return f"{in_words(first)} to {in_words(first + datetime.timedelta(days=6))}"


@rule("weekly-calendar")
def open_the_week(turn: Turn) -> None:
    now = turn.now
    text = f"Turn {now}, dated {turn.date(now)}, covers {days_covered(turn, now)}."
    turn.tell(None, text)


@rule("seasons")
def foretell_the_season(turn: Turn) -> None:
    if (coming := season(turn, turn.now + 1)) != season(turn, turn.now):
        turn.tell(None, f"From {turn.date(turn.now + 1)} it is {coming.name}.")
