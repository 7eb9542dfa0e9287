"""The tables from which a scenario is built."""

from collections.abc import Iterator
from math import floor

from campaign.engine.world import World
from campaign.figures import listed, signed
from military.models.battles import Battle
from military.models.map import Theatre
from military.packs import History, Page, holdings
from military.results import Forces
from rulesets.grand_strategy.forces.composition import handicaps
from rulesets.grand_strategy.forces.proficiency import proficiency
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.forces import Duty, Formation, Icon, Unit
from rulesets.grand_strategy.scenarios.briefings import GARRISON_DUTIES
from rulesets.grand_strategy.scenarios.opening import units_in

LONGEST_NAME = 16
"""What the game keeps of a unit's name."""


def _status(world: World, unit: Unit) -> str:
    if unit.duty in GARRISON_DUTIES:
        return f"Garrison: {Duty(unit.duty).label.lower()}"
    if unit.duty:
        return str(Duty(unit.duty).label)
    status = "Committed" if unit.committed else "Not committed"
    late = unit.ready == world.now and unit.ready_turn
    return f"{status}, ready on turn {unit.ready_turn}" if late else status


def order_of_battle(forces: Forces[Unit]) -> Page:
    world = forces.world
    rows: list[list[str | int]] = [
        [
            f"{unit.code} {unit.name}"[:LONGEST_NAME].strip(),
            unit.name,
            world.name(Nation, unit.nation),
            world.name(Formation, unit.formation),
            ", ".join([f"{Icon(unit.icon).label} {unit.size}", *handicaps(world, unit)]),
            _status(world, unit),
            unit.position or world.name(City, unit.place),
            floor(proficiency(world, unit)),
            unit.readiness,
            holdings(world, unit),
        ]
        for unit in forces.units
    ]
    headings = ("Name in the game", "Name", "Nation", "Formation", "Icon", "Status", "Position")
    return Page("Order of battle", (*headings, "Proficiency", "Readiness", "Equipment"), rows)


def formations(forces: Forces[Unit]) -> Page:
    world, found = forces.world, dict[str, Formation]()
    for unit in forces.units:
        key = unit.formation
        while key not in found and (formation := world.find(Formation, key)):
            found[key], key = formation, formation.parent
    rows = [
        [
            one.name,
            world.name(Nation, one.nation),
            world.name(Formation, one.parent),
            world.name(Unit, one.hq),
            one.support.capitalize(),
            str(one.penalty or ""),
        ]
        for one in found.values()
    ]
    return Page(
        "Formations",
        ("Formation", "Nation", "Under", "HQ", "Support level", "Proficiency lost"),
        rows,
    )


def replacements(forces: Forces[Unit]) -> Page:
    world = forces.world
    rows: list[list[str | int]] = [
        [world.name(Equipment, key), world.name(Nation, nation), count]
        for (nation, key), count in forces.replacements.items()
    ]
    return Page("Replacements", ("Equipment", "Nation", "On hand"), rows)


def _differences(world: World, old: Unit, new: Unit, before: World) -> Iterator[str]:
    for key in sorted({*old.equipment, *new.equipment}):
        if change := new.equipment.get(key, 0) - old.equipment.get(key, 0):
            yield f"{signed(change)} {world.name(Equipment, key)}"
    for what, was, now in (
        ("name", old.name, new.name),
        ("hex", old.position, new.position),
        ("formation", before.name(Formation, old.formation), world.name(Formation, new.formation)),
        ("proficiency", floor(proficiency(before, old)), floor(proficiency(world, new))),
        ("readiness", old.readiness, new.readiness),
        ("status", _status(before, old).lower(), _status(world, new).lower()),
    ):
        if was != now:
            yield f"{what} {was or 'none'} → {now or 'none'}"


def changes(forces: Forces[Unit], before: World, last_scenario: World) -> Page:
    """Against `before`, the books as last month's result left them.

    `last_scenario` is the world in which that scenario was built, if there was one.
    """
    world, battle, rows = forces.world, forces.battle, []
    last = last_scenario.find(Battle, f"{battle.fought - 1}-{battle.theatre}")
    if last:
        fought = (before.find(Unit, unit.key) for unit in units_in(last_scenario, last))
        earlier = {unit.key: unit for unit in fought if unit}
    else:
        here = (unit for unit in before.all(Unit) if unit.theatre == battle.theatre)
        earlier = {unit.key: unit for unit in here if unit.nation in battle.owners()}
    for unit in forces.units:
        if old := earlier.pop(unit.key, None):
            what = listed(_differences(world, old, unit, before))
        elif old := before.find(Unit, unit.key):
            what = f"Joins from {world.name(Theatre, old.theatre)}"
        else:
            what = "Newly formed"
        if what:
            rows.append([unit.label(world), world.name(Nation, unit.nation), what])
    rows += ([u.label(world), world.name(Nation, u.nation), "Leaves"] for u in earlier.values())
    was, now = Forces(before, battle, ()).replacements, forces.replacements
    for nation, key in sorted({*was, *now}):
        if change := now.get((nation, key), 0) - was.get((nation, key), 0):
            what = f"{signed(change)} {world.name(Equipment, key)}"
            rows.append(["Replacements", world.name(Nation, nation), what])
    return Page("Changes", ("What", "Nation", "Change since last month"), rows)


def scenario_pack(forces: Forces[Unit], history: History) -> list[Page]:
    pages = [order_of_battle(forces), formations(forces), replacements(forces)]
    if forces.nation:  # Only the GM carries last month's scenario forward.
        return pages
    before, last_month = history(forces.battle.fought)[0], history(forces.battle.fought - 1)
    return [changes(forces, before, last_month[-1] if last_month else before), *pages]
