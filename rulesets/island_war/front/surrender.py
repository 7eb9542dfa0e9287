"""Laying down arms, for whatever reason."""

from collections.abc import Sequence

from campaign.engine.turn import Turn
from campaign.figures import listed
from diplomacy.wars import enemies
from rulesets.island_war.battles.losses import take_prisoners
from rulesets.island_war.forces.roster import disband
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Level, Sort
from rulesets.island_war.territory import nearest


def surrender(turn: Turn, units: Sequence[Unit], why: str) -> None:
    """Some units of one nation in one sector give themselves up to the nearest enemy."""
    nation, place, strength = units[0].nation, units[0].place, Strength(turn, units)
    names, where = listed(unit.label(turn) for unit in units), turn.name(Sector, place)
    turn.tell([nation], f"Surrendered in {where} {why}: {names}.")
    hostile = enemies(turn, nation)
    captors = {sector.key: sector.nation for sector in turn.all(Sector) if sector.nation in hostile}
    captors |= {u.place: u.nation for u in turn.all(Unit) if u.nation in hostile}
    if near := nearest(turn, place, captors):
        hq = any(item.level == Level.BATTALION for item, _ in strength.items(Sort.HQ))
        take_prisoners(turn, captors[near], nation, place, strength.men, hq)
    disband(turn, units, f"Surrendered in {where}")
