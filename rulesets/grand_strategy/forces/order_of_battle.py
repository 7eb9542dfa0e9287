"""A nation's forces as its player reads them: the tree, and the summary for the report."""

from collections import defaultdict
from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from campaign.engine.ruleset import Summary
from campaign.engine.world import World
from campaign.figures import Number, figure
from military.models.map import Theatre
from rulesets.grand_strategy.forces.composition import handicaps
from rulesets.grand_strategy.forces.depots import Crews, held_by
from rulesets.grand_strategy.forces.hierarchy import Tree, lacks_hq
from rulesets.grand_strategy.forces.proficiency import (
    force_proficiency,
    mean_proficiency,
    proficiency,
)
from rulesets.grand_strategy.forces.readiness import FULL, from_when, turns_to_wait
from rulesets.grand_strategy.forces.span import load_of
from rulesets.grand_strategy.forces.units import is_called_up
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.forces import (
    Duty,
    Formation,
    Icon,
    Level,
    Service,
    Skill,
    Template,
    Unit,
)


class Command(NamedTuple):
    depth: int
    formation: Formation
    about: str
    flags: list[str]


class Entry(NamedTuple):
    depth: int
    unit: Unit
    about: str
    flags: list[str]
    manpower: Number
    strength: int | None
    """Its manpower, in per cent of its template's."""
    proficiency: int
    place: str
    duty: str
    equipment: str


def entries(world: World, nation: str) -> Iterator[Command | Entry]:
    tree, crews = Tree(world, nation), Crews(world)
    names = {item.key: item.name for item in world.all(Equipment)}
    full = {one.key: crews.heads(one.equipment) for one in world.of(Template, nation)}
    for depth, row in tree.walk():
        if isinstance(row, Formation):
            yield _command(world, tree, depth, row)
            continue
        manpower, city = crews.heads(row.equipment), world.get(City, row.place)
        away = row.theatre != city.theatre
        place = world.name(Theatre, row.theatre) if away else city.name
        yield Entry(
            depth,
            row,
            ", ".join(_description(world, row)),
            list(_flags(world, row)),
            0 if row.service == Service.STATIC_AA else manpower,
            100 * manpower // full[row.template] if full.get(row.template) else None,
            floor(proficiency(world, row)),
            f"{place} ({row.position})" if row.position else place,
            _duty(world, row),
            ", ".join(f"{count:,} {names[key]}" for key, count in row.equipment.items()),
        )


def _command(world: World, tree: Tree, depth: int, formation: Formation) -> Command:
    about = f"{Level(formation.level).label}, {formation.support} support"
    flags = [*(["No HQ"] if lacks_hq(formation) else []), *load_of(world, tree, formation).flags()]
    if formation.penalty:
        flags.append(f"−{formation.penalty} formation proficiency")
    return Command(depth, formation, about + (", border force" if formation.border else ""), flags)


def _description(world: World, unit: Unit) -> Iterator[str]:
    yield f"{Icon(unit.icon).label} {unit.size}"
    if unit.service != Service.REGULAR:
        yield "reserve" if unit.service == Service.RESERVE else "static"
    if unit.origin:
        yield f"from {world.name(Nation, unit.origin)}"
    yield from (f"{Skill(one).label.lower()} training" for one in unit.skills if one != unit.icon)


def _flags(world: World, unit: Unit) -> Iterator[str]:
    if not unit.formation and unit.icon != Icon.AIR:
        yield "No formation"
    yield from (text.capitalize() for text in handicaps(world, unit))


def _duty(world: World, unit: Unit) -> str:
    if unit.duty:
        return str(Duty(unit.duty).label)
    if not is_called_up(world, unit):
        return "Not called up"
    if wait := turns_to_wait(world, unit):
        return f"Ready {from_when(world, wait)}"
    return "Committed" if unit.committed else ""


def summary(world: World, nation: str) -> Summary:
    groups: defaultdict[str, list[Unit]] = defaultdict(list)
    for unit in world.of(Unit, nation):
        arm = "air" if unit.icon == Icon.AIR else "ground"
        kind = "static AA" if unit.service == Service.STATIC_AA else f"{unit.service} {arm}"
        where = world.name(Theatre, unit.theatre)
        groups[f"{where}: {kind}" if where else kind[0].upper() + kind[1:]].append(unit)
    crews, force, rows = Crews(world), force_proficiency(world, nation), []
    for title, units in sorted(groups.items()):
        static = units[0].service == Service.STATIC_AA
        mean = mean_proficiency(world, units)
        unready = sum(u.readiness < FULL or turns_to_wait(world, u) > 0 for u in units)
        manpower = 0 if static else crews.heads(held_by(units))
        rows.append(
            [
                title,
                *(figure(n) for n in (len(units), floor(manpower), round(mean), force, unready)),
            ]
        )
    columns = [
        "Forces",
        "Units",
        "Manpower",
        "Mean proficiency",
        "Force proficiency",
        "Not fully ready",
    ]
    return Summary(title="Forces", columns=columns, rows=rows)
