"""`fortification-level`: what a sector's points come to on a battle's map."""

from fractions import Fraction
from math import floor

from campaign.engine.inputs import Count, Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number
from military.battles import brief
from military.models.battles import Battle
from military.salvage import in_words, share_of
from rulesets.island_war.models.battles import Battlefield, MapSize
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.works import Fortification
from rulesets.island_war.settings import book
from rulesets.island_war.territory import friends


class FromTheRear(Question):
    """The works face the likely way in, so an attack from the rear meets fewer of them."""

    rule = "fortification-level"

    share = Count("Share of the works that is met, %", 0, 100)


class Foxholes(Question):
    """Troops with no works fight from foxholes, and have a second line if you think it fit."""

    rule = "fortification-level"

    fallback = Tick("Fallback foxholes")


def points_in(world: World, nation: str, place: str) -> int:
    works = world.find(Fortification, f"{nation}:{place}")
    return works.points if works else 0


def level(world: World, points: int) -> int:
    figures = book(world)
    return min(-(-points // figures.level_points), max(figures.trenches))


def manned_by(world: World, battle: Battle) -> str:
    """The nation whose works the defenders have. Nobody has any in a meeting engagement."""
    holder = world.get(Sector, battle.place).nation
    if not holder or world.get(Battlefield, battle.key).meeting:
        return ""
    return holder if friends(world, holder).intersection(battle.second_side) else ""


def _items(world: World, at: int, share: Number) -> str:
    figures = book(world)
    rows = {
        "trenches": figures.trenches,
        "wire": figures.wire,
        "AP mines": figures.ap_mines,
        "daisy chains": figures.daisy_chains,
        "AT mines": figures.at_mines,
    }
    return ", ".join(f"{name} {floor(row[at] * share)}" for name, row in rows.items())


def _foxholes(turn: Turn, battle: Battle) -> str:
    text = f"{battle.name}: the defenders have no works. Do they get fallback foxholes?"
    ruled = turn.ask(Foxholes, battle.second_side[0], battle.key, text, {}, {"fallback": False})
    fallback = ", with fallback foxholes behind them" if ruled and ruled.fallback else ""
    return f"You have no works here, and fight from foxholes{fallback}."


def _met(turn: Turn, battle: Battle, works: Fortification) -> int:
    text = f"{battle.name}: the attack comes from the rear. How much of the works does it meet?"
    facts = {"Level": str(level(turn, works.points))}
    suggestion = {"share": min(100, book(turn).works_from_rear)}
    ruled = turn.ask(FromTheRear, works.nation, f"{battle.key}-rear", text, facts, suggestion)
    return ruled.share if ruled else 100


def _works(turn: Turn, battle: Battle, works: Fortification) -> str:
    field = turn.get(Battlefield, battle.key)
    met = _met(turn, battle, works) if field.rear else 100
    parts = [f"Attacked from the rear, you have {met}% of your works."] if field.rear else []
    if at := level(turn, works.points):
        items = _items(turn, at, book(turn).works_by_map[field.size] * Fraction(met, 100))
        size = MapSize(field.size).label
        parts.append(f"{works.points} points make level {at}. On this {size} map: {items}.")
    if bought := share_of(works.bought, Fraction(met, 100)):
        parts.append(f"Bought at the set-up: {in_words(turn, bought)}.")
    return " ".join(parts)


@rule("fortification-level")
def brief_works(turn: Turn, battle: Battle) -> None:
    if turn.get(Battlefield, battle.key).meeting:
        return
    works = turn.find(Fortification, f"{manned_by(turn, battle)}:{battle.place}")
    dug = works and (works.points or works.bought)
    text = _works(turn, battle, works) if works and dug else _foxholes(turn, battle)
    brief(turn, battle, battle.second_side, "Fortifications", text)
