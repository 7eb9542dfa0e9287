"""Results for simulations, in which nobody plays the scenarios. The figures are ours."""

from collections import Counter
from random import Random

from campaign.engine.world import World
from military.models.battles import Battle
from military.results import BattleResult, no_losses
from rulesets.grand_strategy.scenarios.fates import UnitFate
from rulesets.grand_strategy.scenarios.opening import forces_in

HEAVIEST_WEAR = 16
"""The percentage of a unit that a force's month can cost it, on average."""
EVAPORATES_ONE_IN = 60


def make_up(world: World, battle: Battle, chance: Random) -> BattleResult:
    forces, result = forces_in(world, battle), no_losses()
    wear = {nation: chance.randint(2, HEAVIEST_WEAR) for nation in battle.owners()}
    pool, returned = Counter(forces.replacements), Counter[tuple[str, str]]()
    for unit in forces.units:
        hit = chance.randint(0, 2 * wear[unit.nation]) // (1 if unit.committed else 3)
        if unit.committed and not chance.randrange(EVAPORATES_ONE_IN):
            strength, supplied = chance.randint(10, 50), bool(chance.randrange(3))
            said = UnitFate(evaporated=True, strength=strength, supplied=supplied)
        else:
            left = {}
            for key, count in unit.equipment.items():
                out = count * hit // 100
                drawn = min(out, pool[unit.nation, key])
                pool[unit.nation, key] -= drawn
                returned[unit.nation, key] += out // 2
                left[key] = count - out + drawn
            said = UnitFate(left=left, experience=str(hit // 10))
        result["units"][unit.key] = said
    pool.update(returned)
    for (nation, key), count in sorted(pool.items()):
        result["pool"].setdefault(nation, {})[key] = count
    result["made_up"] = True
    return result
