"""`weather-and-recon`."""

from campaign.engine.calendar import MONTHS
from campaign.engine.inputs import Count, Maybe, Prose, Tick, Words
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import listed
from campaign.models import GM
from military.battles import brief
from military.models.battles import Battle
from military.models.map import Theatre
from rulesets.grand_strategy.forces.units import count_of
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.equipment import AIRCRAFT
from rulesets.grand_strategy.scenarios.opening import sides_of, units_in
from rulesets.grand_strategy.settings import book


class Conditions(Question):
    """The suggestion follows the theatre's climate and the month, but the weather is yours. Each
    force is told only its own recon."""

    rule = "weather-and-recon"

    temperature = Words("Temperature")
    first_recon = Count("Recon of Force 1, %", 0, 100)
    second_recon = Count("Recon of Force 2, %", 0, 100)
    rain = Tick("Rainy weather")
    shock = Tick("Shock is used")
    refugees = Tick("Refugees are used")
    release = Tick("A theatre option frees garrisons")
    remarks = Maybe(Prose("Other theatre options and remarks, for both forces"))


def _within(month: int, first: int, last: int) -> bool:
    return (month - first) % 12 <= (last - first) % 12


def _edges(world: World, battle: Battle, own: list[str], enemy: list[str]) -> list[str]:
    """What raises a force's recon."""
    aircraft = [count_of(world, units_in(world, battle, side), AIRCRAFT) for side in (own, enemy)]
    holders = [city.nation for city in world.all(City) if city.theatre == battle.theatre]
    edges = {
        "air superiority": 0 < aircraft[0] >= aircraft[1] * book(world).air_superiority,
        "friendly ground": 2 * sum(holder in own for holder in holders) > len(holders),
    }
    return [edge for edge, held in edges.items() if held]


@rule("weather-and-recon")
def set_conditions(turn: Turn, battle: Battle) -> Conditions:
    figures, climate = book(turn), turn.get(Theatre, battle.theatre).climate
    month = MONTHS.index(turn.date(turn.now).split()[0]) + 1
    rains = figures.rains_begin[climate], figures.rains_end[climate]
    season = figures.season_begins[climate], figures.season_ends[climate]
    temperature = {
        "north": figures.north_temperature,
        "centre": figures.centre_temperature,
        "south": figures.south_temperature,
    }[climate]
    facts = {
        "Climate": f"{climate.capitalize()}: {temperature}",
        "Rains": " to ".join(MONTHS[number - 1] for number in rains),
        "Campaign season": " to ".join(MONTHS[number - 1] for number in season),
    }
    sides, recon = sides_of(battle), []
    for (force, own), enemy in zip(sides.items(), reversed(sides.values()), strict=True):
        edges = _edges(turn, battle, own, enemy)
        facts[force] = names_of(turn, own) + (f", with {listed(edges)}" if edges else "")
        recon.append(min(100, figures.usual_recon + figures.recon_bonus * len(edges)))
    suggestion = {
        "temperature": temperature[: Words.longest],
        "first_recon": recon[0],
        "second_recon": recon[1],
        "rain": _within(month, *rains),
        "shock": False,
        "refugees": False,
        "release": True,
        "remarks": None,
    }
    text = f"What are the weather and the recon in {battle.name}?"
    ruled = turn.ask(Conditions, GM, battle.key, text, facts, suggestion)
    assert ruled
    weather = (
        f"Temperature: {ruled.temperature}. The month is {'rainy' if ruled.rain else 'dry'}, and "
        f"{'in' if _within(month, *season) else 'outside'} the campaign season. Shock is "
        f"{'on' if ruled.shock else 'off'}, and refugees are {'on' if ruled.refugees else 'off'}."
    )
    for side, level in zip(sides.values(), (ruled.first_recon, ruled.second_recon), strict=True):
        told = f"{weather} Your theatre recon is {level}%. {ruled.remarks or ''}".strip()
        brief(turn, battle, side, "Weather and recon", told)
        turn.tell(side, f"{battle.name}: {told}")
    return ruled
