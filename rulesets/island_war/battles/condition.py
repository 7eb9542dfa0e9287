"""`troop-condition`: what it costs troops to do another arm's work."""

from fractions import Fraction

from django.db import models

from campaign.engine.inputs import Count, OneOf, Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from military.battles import brief, open_battles
from military.salvage import in_words
from rulesets.island_war.battles.losses import share_of_losses, total
from rulesets.island_war.battles.sides import units_in
from rulesets.island_war.forces.roster import lose
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Landing, Role, Unit
from rulesets.island_war.models.map import SNOWS, Sector, Terrain
from rulesets.island_war.models.price_list import ON_FOOT
from rulesets.island_war.movement.mobility import trained

BY_SEA = "landing from the sea"
SEA_DELAY = 5


class Fitness(models.TextChoices):
    FRESH = "fresh"
    TIRED = "tired"
    EXHAUSTED = "exhausted"


class Condition(Question):
    """These troops are not trained for what they are doing. The book has them tired, with perhaps
    a few losses, and makes the penalty moderate to severe in a landing from the sea."""

    rule = "troop-condition"

    fitness = OneOf("They are", Fitness, default=Fitness.TIRED.value)
    losses = Count("Losses, %", 0, 100, default=0)
    delay = Count("Game turns late", 0, default=0)
    scattered = Tick("Scattered")


def _strains(world: World, unit: Unit, fights: bool) -> tuple[str, ...]:
    landing = unit.landed_by if unit.landed == world.now else ""
    sector = world.get(Sector, unit.place)
    walks = fights and Strength(world, [unit]).count(*ON_FOOT)
    strains = {
        "landing by glider": landing == Landing.GLIDER and unit.role != Role.AIRBORNE,
        BY_SEA: landing == Landing.SEA and unit.role != Role.MARINE,
        "fighting in rough ground": walks
        and sector.terrain == Terrain.ROUGH
        and not trained(world, unit, "mountain"),
        "fighting in snow": walks and sector.weather in SNOWS and not trained(world, unit, "ski"),
    }
    return tuple(strain for strain, applies in strains.items() if applies)


@rule("troop-condition")
def judge_condition(turn: Turn) -> None:
    battles = {unit.key: battle for battle in open_battles(turn) for unit in units_in(turn, battle)}
    groups: dict[tuple[str, str, bool, tuple[str, ...]], list[Unit]] = {}
    for unit in turn.all(Unit):
        fights = unit.key in battles
        if (fights or unit.landed == turn.now) and (strains := _strains(turn, unit, fights)):
            groups.setdefault((unit.place, unit.nation, fights, strains), []).append(unit)
    for (place, nation, _, strains), units in sorted(groups.items()):
        names, by_sea = listed(unit.label(turn) for unit in units), BY_SEA in strains
        text = f"In what condition is {names}, {listed(strains)} in {turn.name(Sector, place)}?"
        facts = {"Troops": str(Strength(turn, units))}
        usual = {"fitness": Fitness.TIRED.value, "losses": 0, "delay": SEA_DELAY * by_sea}
        ruled = turn.ask(
            Condition, nation, units[0].key, text, facts, usual | {"scattered": by_sea}
        )
        assert ruled
        losses = share_of_losses(units, Fraction(ruled.losses, 100))
        state = [ruled.fitness, *["scattered"] * ruled.scattered]
        state += [f"{counted(ruled.delay, 'game turn')} late"] * bool(ruled.delay)
        told = f"{names}, {listed(strains)}: {listed(state)}."
        told += f" Lost: {in_words(turn, total(losses))}." if losses else ""
        if battle := battles.get(units[0].key):
            brief(turn, battle, [nation], "Condition", told)
        else:
            turn.tell([nation], told)
        lose(turn, losses, f"Lost in {listed(strains)}")
