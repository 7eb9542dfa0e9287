"""What a position may leave out."""

import re
from collections.abc import Collection

from campaign.engine.turn import Turn
from campaign.figures import storable
from military.units import count_fielded
from rulesets.island_war.forces.roster import drop_empty_forces, fill_in
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.map import Bridge, Link, Nation, Road, Sector
from rulesets.island_war.models.price_list import spell_kits_alike
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.price_list import worth


def _first_bridge(link: Link) -> str:
    if link.road == Road.HIGHWAY:
        return Bridge.HEAVY.value
    return Bridge.MEDIUM.value if link.rail else Bridge.LIGHT.value if link.road else ""


def _fill_in_units(turn: Turn, units: Collection[Unit]) -> None:
    for unit in turn.all(Unit):
        if number := re.search(r"\d{1,9}$", unit.code):
            nation = turn.get(Nation, unit.nation)
            nation.units_raised = max(nation.units_raised, int(number[0]))
    for unit in units:
        unit.paid = unit.paid or storable(worth(turn, unit.equipment, unit.experience))
        name, alone = unit.name, not unit.force
        fill_in(turn, unit)
        if name and alone:
            turn.get(Force, unit.force).name = name
    count_fielded(turn)


def fill_in_defaults(turn: Turn) -> None:
    for sector in turn.all(Sector):
        if sector.taken is None:
            sector.home = sector.home or sector.nation
        sector.earners = sector.earners or ([sector.home] if sector.home else [])
    for link in turn.all(Link):
        if link.river and not link.bridge:
            link.bridge = _first_bridge(link)
    for nation in turn.rows(Nation):
        if not turn.find(Treasury, nation):
            turn.add(Treasury.of(turn, nation))
    spell_kits_alike(turn)
    _fill_in_units(turn, turn.all(Unit))
    drop_empty_forces(turn)


def reconcile(turn: Turn) -> None:
    """A unit that has been in play has a code and a force, so one without was added by hand."""
    _fill_in_units(turn, [unit for unit in turn.all(Unit) if not (unit.code and unit.force)])
