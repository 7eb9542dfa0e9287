"""Results for simulations, in which nobody plays the battles. The figures are ours."""

from random import Random

from campaign.engine.world import World
from military.models.battles import Battle
from military.results import BattleResult, UnitResult, no_losses
from rulesets.eastern_front.battles.garrisons import garrison
from rulesets.eastern_front.battles.line_ups import units_in
from rulesets.eastern_front.models.week import Attack
from rulesets.eastern_front.sides import ENEMY, GERMANY
from rulesets.eastern_front.strength import load

GERMAN_EDGE = {1941: 150, 1942: 125}
"""The percentage of its weight that a German force is worth, by year."""
WORST_LOSS = {True: 50, False: 75}
"""The percentage that an even fight can cost its winner, and its loser."""


def make_up(world: World, battle: Battle, chance: Random) -> BattleResult:
    units, attack = units_in(world, battle), world.get(Attack, battle.place)
    weight = {
        side: 1 + int(sum(load(world, unit.equipment) for unit in units if unit.nation == side))
        for side in battle.owners()
    }
    weight[ENEMY[attack.nation]] += sum(garrison(world, attack).values())
    edge = GERMAN_EDGE.get(world.ruleset.calendar.year(world.now), 100)
    weight[GERMANY] = weight[GERMANY] * edge // 100
    (winner,) = chance.choices(list(weight), [figure**2 for figure in weight.values()])
    result = no_losses()
    for unit in units:
        own, enemy = weight[unit.nation], weight[ENEMY[unit.nation]]
        worst = min(100, WORST_LOSS[unit.nation == winner] * 2 * enemy // (own + enemy))
        hit = chance.randint(worst // 3, worst)
        left = {key: count - (count * hit + 50) // 100 for key, count in unit.equipment.items()}
        result["units"][unit.key] = UnitResult(left=left)
    result["verdict"], result["made_up"] = {"winner": winner}, True
    return result
