"""The month's weather, which is known before the movement orders."""

from collections.abc import Iterator
from random import Random

from campaign.engine.inputs import Many, OneOf
from campaign.engine.orders import Intent, Order
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from rulesets.island_war.choices import any_sector
from rulesets.island_war.models.map import Season, Sector, Weather
from rulesets.island_war.territory import distances

MOST_NAMED = 8


@rule("weather-cost")
def follow_the_season(turn: Turn) -> None:
    if season := turn.find(Season, str(turn.ruleset.calendar.day(turn.now).month)):
        for sector in turn.all(Sector):
            sector.weather = season.weather


class SetWeather(Order):
    """Give it in the first window, for that turn. List the whole map before any sectors that
    differ. With no such line the map takes its season's weather."""

    title = "Set the weather"
    rule = "weather-cost"
    wording = ("Weather: {weather}", " in {sectors}")
    by_gm = True

    weather = OneOf("Weather", Weather)
    sectors = Many(any_sector("Only in"), required=False)

    def carry_out(self, turn: Turn) -> None:
        for sector in self.sectors or turn.all(Sector):
            sector.weather = self.weather


def _some(names: list[str]) -> str:
    return listed(names) if len(names) <= MOST_NAMED else counted(len(names), "sector")


@rule("weather-cost")
def announce(turn: Turn) -> None:
    kinds: dict[str, list[str]] = {}
    for sector in turn.all(Sector):
        kinds.setdefault(Weather(sector.weather).label.lower(), []).append(sector.label(turn))
    if kinds:
        usual, *others = sorted(kinds, key=lambda kind: -len(kinds[kind]))
        rest = "; ".join(f"{kind} in {_some(kinds[kind])}" for kind in others)
        turn.tell(None, f"The weather is {usual}" + (f", with {rest}." if rest else "."))


def local_storms(world: World, chance: Random) -> Iterator[Intent]:
    """For simulations: now and then, heavy rain around one sector."""
    if (sectors := list(world.rows(Sector))) and not chance.randrange(8):
        around = list(distances(world, chance.choice(sectors), 2))
        yield SetWeather, {"weather": Weather.HEAVY_RAIN.value, "sectors": around}
