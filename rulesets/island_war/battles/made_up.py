"""Results for simulations, in which nobody plays the battles. The figures are ours."""

from fractions import Fraction
from random import Random

from campaign.engine.world import World
from military.models.battles import Battle
from military.results import BattleResult
from rulesets.island_war.battles.forms import RECOVERABLE, Winner
from rulesets.island_war.battles.losses import men_in, share_of_losses, total
from rulesets.island_war.battles.odds import worth_in_battle
from rulesets.island_war.battles.sides import fighters
from rulesets.island_war.models.price_list import Item

DRAWN_WITHIN = Fraction(11, 10)
WINNERS_LOSSES, LOSERS_LOSSES = (5, 25), (25, 60)
"""The least and most, as percentages."""


def make_up(world: World, battle: Battle, chance: Random) -> BattleResult:
    sides = (battle.first_side, battle.second_side)
    attack, defence = (
        worth_in_battle(world, fighters(world, battle, side)) * chance.randint(2, 6)
        for side in sides
    )
    winner, beaten = Winner.DRAW, list[str]()
    if attack > defence * DRAWN_WITHIN:
        winner, beaten = Winner.ATTACKER, battle.second_side
    elif defence > attack * DRAWN_WITHIN:
        winner, beaten = Winner.DEFENDER, battle.first_side
    result = BattleResult(units={}, pool={}, lost={}, made_up=True)
    result["verdict"], result["aftermath"] = {"winner": winner.value}, {}
    for nation in battle.owners():
        share = chance.randint(*(LOSERS_LOSSES if nation in beaten else WINNERS_LOSSES))
        lost = total(share_of_losses(fighters(world, battle, [nation]), Fraction(share, 100)))
        wrecks = (key for key in sorted(lost) if world.get(Item, key).kind in RECOVERABLE)
        result["lost"][nation] = dict(lost)
        result["aftermath"][nation] = {
            "abandoned": {key: lost[key] // 3 for key in wrecks if lost[key] >= 3},
            "prisoners": men_in(world, lost) // 4 if nation in beaten else None,
        }
    return result
