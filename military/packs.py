"""All that goes into a battle, as tables for a page or a workbook."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from campaign.engine.world import World, names_of
from campaign.models import Nation
from economy.models import EquipmentType
from military.battles import briefings
from military.models.forces import Unit
from military.results import Forces

BRIEFING, GUIDE = "Briefing", "How to fill in"

History = Callable[[int], Sequence[World]]
"""Gives a turn's world as each of its stages opened."""


@dataclass(frozen=True)
class Page:
    name: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | int]]
    to_fill: Sequence[str] = ()
    """Further columns, left empty for the result."""


def holdings(world: World, unit: Unit) -> str:
    return ", ".join(f"{n:,} {world.name(EquipmentType, key)}" for key, n in unit.equipment.items())


def plain_pack(forces: Forces[Unit], history: History) -> list[Page]:
    world = forces.world
    rows = [
        [unit.code, unit.name, world.name(Nation, unit.nation), holdings(world, unit)]
        for unit in forces.units
    ]
    return [Page("Order of battle", ("Code", "Name", "Nation", "Equipment"), rows)]


def _guide(forces: Forces[Unit]) -> Iterator[str]:
    yield "Fill in the yellow columns of the sheets after this one. An empty cell says nothing."
    yield "Equipment: give what each unit has Left at the end, or what it Lost."
    if forces.pooled:
        yield "Equipment: add a row for a type that a unit gained."
        yield "Totals: Left is the replacement pool at the end, and Lost is the game's own total."
    yield "If you have only totals, fill in Lost under Totals and leave Equipment empty."
    for fate in forces.fates:
        yield f"Units, {fate.heading}: {fate.help}"


def _to_fill(forces: Forces[Unit]) -> Iterator[Page]:
    world, units, counts = forces.world, forces.units, ("Left", "Lost")
    if fates := [fate.heading for fate in forces.fates]:
        yield Page("Units", ("Code", "Name"), [[unit.code, unit.name] for unit in units], fates)
    lines: list[list[str | int]] = [
        [unit.code, unit.name, world.name(EquipmentType, key), count]
        for unit in units
        for key, count in unit.equipment.items()
    ]
    yield Page("Equipment", ("Code", "Name", "Equipment", "At start"), lines, counts)
    pool, fielded = forces.replacements, forces.fielded
    heading, start = ("Pool at start", pool) if forces.pooled else ("At start", fielded)
    totals: list[list[str | int]] = [
        [world.name(Nation, nation), world.name(EquipmentType, key), start.get((nation, key), 0)]
        for nation, key in sorted({*pool, *fielded})
    ]
    yield Page("Totals", ("Nation", "Equipment", heading), totals, counts)


def workbook_pages(forces: Forces[Unit], pack: Sequence[Page]) -> list[Page]:
    world = forces.world
    told = [
        [part.name, names_of(world, part.nations) or "The GM", part.text]
        for part in briefings(world, forces.battle, forces.nation)
    ]
    return [
        Page(BRIEFING, ("Heading", "For", "Text"), told),
        *pack,
        Page(GUIDE, ("The result",), [[line] for line in _guide(forces)]),
        *_to_fill(forces),
    ]
