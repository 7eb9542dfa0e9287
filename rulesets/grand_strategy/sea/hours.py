"""Naval time, which is counted in hours from the start of the month."""

from fractions import Fraction
from math import ceil

from campaign.engine.inputs import Count
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import Number
from diplomacy.models import Act, War
from diplomacy.wars import declarations
from rulesets.grand_strategy.settings import book

DAY = 24


def month_hours(world: World) -> int:
    return ceil(book(world).month_days * DAY)


def turn_hours(world: World) -> Number:
    return Fraction(month_hours(world), book(world).month_turns)


def whole_rounds(world: World, hours: Number) -> int:
    """Hours, rounded up to the end of a round."""
    length = book(world).naval_round_hours
    return ceil(Fraction(hours, length)) * length


def day_of(hour: int) -> int:
    return hour // DAY + 1


def when(hour: int) -> str:
    return f"hour {hour} (day {day_of(hour)})"


def day_input(label: str, default: int | None = None) -> Count:
    return Count(label, most=99, default=default)


def require_day(world: World, day: int, field: str) -> None:
    if day > (last := ceil(book(world).month_days)):
        raise Refusal(f"The month ends on day {last}.", "game-calendar", field=field)


class Hostilities:
    """The days of this month on which each pair of nations is at war."""

    def __init__(self, world: World) -> None:
        self.days: dict[frozenset[str], range] = {}
        began: dict[frozenset[str], int] = {}
        for act in declarations(world):
            pair = frozenset((act.nation, act.other))
            if act.act == Act.WAR:
                began[pair] = act.day
            elif act.act == Act.PEACE:
                self.days[pair] = range(began.get(pair, 1), act.day)
        for war in world.all(War):
            first = war.day if war.began == world.now else 1
            self.days[frozenset(war.owners())] = range(first, day_of(month_hours(world)) + 1)

    def between(self, one: str, other: str, hour: int) -> bool:
        return day_of(hour) in self.days.get(frozenset((one, other)), ())

    def involve(self, nation: str) -> bool:
        return any(nation in pair for pair in self.days)
